"""Why that enemy: what sets a move's target apart from the others that it could have had."""

from collections.abc import Callable, Iterator

from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.reading import summary_of
from .aims import is_hostile
from .claims import Claim

# A smaller difference in probability is no reason to prefer a target.
_LIKELIER = 0.03


def choice_of(position: Position, move: Move) -> Claim | None:
    """The fact in which it leads most rivals, beside the nearest. None if there was no choice."""
    target = move.target
    assert target is not None
    same = (one.target for one in position.moves() if one.action == move.action)
    rivals = [row for row in same if row is not None and row != target]
    if not rivals:
        team = position.game.team(position.game.sides[target])
        has_company = sum(not position.status(row).out for row in team) > 1
        return Claim("sole", target) if has_company and move.action == "approach" else None
    held = position.status(target).holds
    if held is not None and all(position.status(row).holds is None for row in rivals):
        return Claim("holder", target, (held,))
    found = [*_advantages(position, move, rivals)] or [*_neither(position, target, rivals)]
    best = max(found, key=lambda claim: len(claim.others))
    return best._replace(others=best.others[:1])


def _compared(
    kind: str, target: int, rivals: list[int], measure: Callable[[int], float], margin: float
) -> Iterator[Claim]:
    """With the rivals that the target leads by `margin`, which is negative where less is better.

    The nearest comes first, and `against` is its measure.
    """
    value, measures = measure(target), {row: measure(row) for row in rivals}
    behind = [row for row in rivals if (value - measures[row]) / margin >= 1]
    behind.sort(key=lambda row: abs(value - measures[row]))
    if behind:
        yield Claim(kind, target, tuple(behind), value, measures[behind[0]])


def _advantages(position: Position, move: Move, rivals: list[int]) -> Iterator[Claim]:
    target, me, weapons = move.target, position.mover, position.game.rules.weapons
    assert target is not None

    def damage(row: int) -> int:
        weapon = position.status(row).weapon
        return weapons[weapon].damage if weapon else 0

    def is_busy(row: int) -> bool:
        return bool({*position.status(row).contacts} - {me})

    def lets_in(row: int) -> bool:
        return position.play("approach", row).phase != "meet"

    yield from _compared("weaker", target, rivals, lambda row: position.status(row).health, -1)
    yield from _easier(position, move, rivals)
    if move.action == "approach":
        yield from _compared("unopposed", target, rivals, lets_in, 1)
    yield from _compared("deadlier", target, rivals, damage, 1)
    yield from _compared("busy", target, rivals, is_busy, 1)
    yield from _compared("unattended", target, rivals, is_busy, -1)


def _easier(position: Position, move: Move, rivals: list[int]) -> Iterator[Claim]:
    """For an approach, by the likeliest attack that can follow it."""
    assert move.target is not None
    chances = {row: _chances(position, move.action, row) for row in (move.target, *rivals)}
    own = chances[move.target]
    action = max(own, key=own.__getitem__, default="") if move.action == "approach" else move.action
    alike = [row for row in rivals if action in chances[row]]
    if action in own:
        for claim in _compared(
            "easier", move.target, alike, lambda r: chances[r][action], _LIKELIER
        ):
            yield claim._replace(actions=(action,))


def _chances(position: Position, action: str, target: int) -> dict[str, float]:
    if action == "approach":
        position = arrival(position, target)
    aimed = (move for move in position.moves() if move.target == target)
    summaries = (summary_of(position, move) for move in aimed if move.action != "approach")
    return {one.move.action: one.chance for one in summaries if is_hostile(one)}


def arrival(position: Position, target: int) -> Position:
    """After an approach that meets no intercept."""
    ahead = position.play("approach", target)
    return ahead.play("let_in") if ahead.phase == "meet" else ahead


def _neither(position: Position, target: int, rivals: list[int]) -> Iterator[Claim]:
    """Nothing speaks for the target, and the claim owns up to it."""
    health = position.status(target).health
    yield from _compared("sturdier", target, rivals, lambda row: position.status(row).health, 1)
    if equals := tuple(row for row in rivals if position.status(row).health == health):
        yield Claim("alike", target, equals, health)

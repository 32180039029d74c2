"""What a move leads to, found by playing it out over every fall of the dice.

No rule is restated here, so the facts stay true under any rules file.
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ...env.edits import skip_turn
from ...env.fight import Roll, Step
from ...env.moves import Move, Pool
from ...env.position import Position
from .happenings import happening


@dataclass(frozen=True)
class Facts:
    """One move up to the end of its contest, against the answer with the best odds."""

    move: Move
    pool: Pool | None
    chance: float
    """That an action lands, a defence holds, or an approach gets through."""
    finish: float
    """That it puts an enemy out."""
    damage: float
    """The health that the enemy can expect to lose."""
    breath: float
    """The breath that the enemy can expect to lose."""
    hurt: float
    """The health that the mover can expect to lose, to an intercept or through a defence."""
    tokens: int
    """The penalty tokens that the mover is left with."""
    opens: tuple[str, ...]
    """Actions that the mover gains if it works."""
    denies: tuple[str, ...]
    """Actions that the enemy loses if it works."""
    if_works: Position | None
    """The likeliest position after it has worked; None if it cannot."""
    if_fails: Position | None


class _End(NamedTuple):
    position: Position
    worked: bool


@functools.lru_cache(maxsize=256)
def facts(position: Position, move: Move) -> Facts:
    """The facts of a legal move."""
    move = position.move_of(position.code(move))
    me = position.mover
    enemy = enemy_in(position, move)
    ends: dict[_End, float] = defaultdict(float)
    for end, chance in _play_out(position.play(move), me, worked=True):
        ends[end] += chance

    def expected(figure: Callable[[Position], float]) -> float:
        return sum(chance * figure(end.position) for end, chance in ends.items())

    def likeliest(worked: bool) -> Position | None:
        found = [end for end in ends if end.worked == worked]
        return max(found, key=ends.__getitem__).position if found else None

    mine, theirs = position.status(me), position.status(enemy)
    works, fails = likeliest(True), likeliest(False)
    return Facts(
        move=move,
        pool=next(option.pool for option in position.options() if option.move == move),
        chance=min(sum(chance for end, chance in ends.items() if end.worked), 1.0),
        finish=expected(lambda end: end.status(enemy).out is not None),
        damage=expected(lambda end: theirs.health - end.status(enemy).health),
        breath=expected(lambda end: max(theirs.breath - end.status(enemy).breath, 0)),
        hurt=expected(lambda end: mine.health - end.status(me).health),
        tokens=max(end.position.status(me).tokens for end in ends),
        opens=_gained(position, works, me) if works else (),
        denies=_gained(works, position, enemy) if works else (),
        if_works=works,
        if_fails=fails,
    )


def enemy_in(position: Position, move: Move) -> int:
    """The enemy whom a move concerns: the one it names or answers, or else the nearest."""
    me = position.mover
    if contest := position.contest:
        return contest.actor if contest.target == me else contest.target
    if move.target is not None:
        return move.target
    enemies = position.game.team(1 - position.game.sides[me])
    return next(r for r in (*position.status(me).contacts, *enemies) if not position.status(r).out)


def _play_out(position: Position, me: int, worked: bool) -> Iterator[tuple[_End, float]]:
    """Every way in which the contest under way can end, with its chance."""
    if position.contest is None:
        yield _End(position, worked), 1.0
    elif not position.needs_roll:
        answer = max(position.options(), key=lambda option: (bool(option.pool), option.chance))
        yield from _play_out(position.play(answer.move), me, worked)
    else:
        # Most results of a defence lead to the same position, which is then followed once.
        results: dict[Position, tuple[int, float]] = {}
        for successes, chance in enumerate(position.odds()):
            if chance > 0:
                first, so_far = results.get(after := position.roll(successes), (successes, 0.0))
                results[after] = first, so_far + chance
        for after, (successes, chance) in results.items():
            event = happening(Step(position, Roll(successes), after))
            for end, further in _play_out(
                after, me, (event.kind == "landed") == (event.actor == me)
            ):
                yield end, chance * further


def _gained(before: Position, after: Position, row: int) -> tuple[str, ...]:
    had, has = _actions(before, row), _actions(after, row)
    if had is None or has is None:
        return ()
    return tuple(action for action in has if action not in had and action != "wait")


def _actions(position: Position, row: int) -> list[str] | None:
    """What a fighter could do if its turn came with nothing changed. None if it never comes."""
    while not position.is_over and not position.status(row).out:
        if position.turn == row and position.phase == "act" and not position.approached:
            return list(dict.fromkeys(move.action for move in position.moves()))
        position = skip_turn(position)
    return None

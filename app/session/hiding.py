"""Hidden fighters: what brings one into the open, and how the fight looks without them.

The players must see what could have happened with no such fighter. So they see a hidden one's turn
as passed already, and they see the fight end when a side has nobody left but hidden ones.
"""

from collections.abc import Set
from contextlib import suppress
from dataclasses import replace

from ...env import edits
from ...env.errors import IllegalError
from ...env.kernel import effects
from ...env.kernel.layout import FLED, IN
from ...env.model.scenes import Role
from ...env.play.fight import Edit, Step
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.play.settling import carried, settled
from ...eval.coach.happenings import calls_a_contest


def involved(step: Step) -> set[int]:
    """The rows that a step brings into the open. Waiting does not."""
    if calls_a_contest(step) and (contest := step.after.contest):
        return {contest.actor, contest.target}
    if isinstance(step.event, Edit):
        rows = range(len(step.after.game.fighters))
        return {row for row in rows if step.after.status(row).contacts}
    if not isinstance(step.event, Move) or step.event.action == "wait":
        return set()
    return {step.before.mover} | ({step.event.target} if step.event.target is not None else set())


def skips_a_turn(step: Step) -> bool:
    is_ruling = isinstance(step.event, Edit) and not step.before.is_over
    return is_ruling and step.after == edits.skip_turn(step.before)


def without(position: Position, hidden: Set[int]) -> Position:
    """With the hidden out of the fight and its goals. They keep their rows."""
    game, count = position.game, len(position.game.fighters)
    roles = tuple(
        Role() if row in hidden else replace(role, behind=tuple(set(role.behind) - hidden))
        for row, role in enumerate(game.roles)
    )
    game = replace(game, roles=roles, starts_at=None, initiative=None)
    states = carried(position, game)
    for row in hidden & set(range(count)):
        effects.put_out(states[0], row, FLED)
    return settled(position, game, states)


def as_seen(position: Position, hidden: Set[int]) -> Position:
    """What the players take a position for, when nothing is known of how it came about."""
    ahead = _past_hidden_turns(position, hidden)
    return without(ahead, hidden) if _seems_won(ahead, hidden) and not ahead.is_over else ahead


def seen_after(seen: Position, step: Step, hidden: Set[int]) -> Position:
    """What the players see after a step, given what they saw before it."""
    resumes = seen.is_called_off and not step.after.is_over
    if resumes and _visible(seen, hidden) == _visible(step.after, hidden):
        return seen  # Whoever has taken the fight up again is hidden.
    ahead = _past_hidden_turns(step.after, hidden)
    if not _seems_won(ahead, hidden):
        return ahead
    # Play has gone on to another turn, where without the hidden it would have stopped.
    is_move, kept = not isinstance(step.event, Edit), ["round", "turn", "acted"]
    if seen.is_over:
        unchanged = _visible(step.before, hidden) == _visible(step.after, hidden)
        if is_move or unchanged or skips_a_turn(step):
            return seen
        kept += ["phase", "action", "ending"]
    elif is_move or skips_a_turn(step):
        known = without(seen, hidden)
        with suppress(IllegalError):  # A wait may have been open only for a hidden ward's sake.
            end = Step.of(known, step.event).after if is_move else edits.skip_turn(known)
            if end.is_over:
                return end
    states = step.after.states.copy()
    for field in kept:
        states[field] = seen.states[field]
    return without(Position(step.after.game, states), hidden)


def tidied(position: Position, hidden: Set[int]) -> Position:
    """Without the weapons that the hidden have dropped, which a player would be offered."""
    if not hidden & set(position.floor):
        return position
    states = position.states.copy()
    states["floor"] = sum(1 << row for row in position.floor if row not in hidden)
    return Position(position.game, states)


def clock(position: Position, hidden: Set[int]) -> tuple[int, int, set[int]]:
    """The round, the turn and those who have acted, as the players see them."""
    seen = as_seen(position, hidden)
    return seen.round, seen.turn, set(filter(seen.has_acted, seen.game.order)) - hidden


def _past_hidden_turns(position: Position, hidden: Set[int]) -> Position:
    while position.turn in hidden and not position.is_over and _standing(position, hidden):
        position = edits.skip_turn(position)
    return position


def _standing(position: Position, hidden: Set[int]) -> set[int]:
    """The sides that the players see in the fight."""
    rows = zip(position.game.sides, position.states["fighters"]["out"][0].tolist(), strict=False)
    return {side for row, (side, out) in enumerate(rows) if out == IN and row not in hidden}


def _seems_won(position: Position, hidden: Set[int]) -> bool:
    """A side that is hidden whole is not beaten: the players only wait for something to happen."""
    known = {side for row, side in enumerate(position.game.sides) if row not in hidden}
    return bool(hidden) and len(known) == 2 and len(_standing(position, hidden)) == 1


def _visible(position: Position, hidden: Set[int]) -> object:
    game = position.game
    rows = [row for row in game.order if row not in hidden]
    return game.rules, [(game.fighters[r], game.modifiers[r], position.status(r)) for r in rows]

"""The positions that a strategy map is of: one for each situation, at any pair of healths."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from ...agents.perfect import exact_search
from ...env.arena import take
from ...env.errors import IllegalError, RandoriError, TooLargeError, suggest
from ...env.kernel.layout import Array
from ...env.play.game import Game, Position
from ...env.words import Message
from .situations import SITUATIONS, situations

USUAL = "contact"


def position_of(start: Game | Position, situation: str | None = None, side: int = 0) -> Position:
    """The position that `strategy_map` would map."""
    if isinstance(start, Position):
        if situation is not None:
            raise RandoriError(Message("map.error.both"))
        _check(start)
        return start
    if (name := situation or USUAL) not in SITUATIONS:
        hint = suggest(name[:40], SITUATIONS)
        raise RandoriError(Message("map.error.no_situation", word=name[:40], hint=hint))
    if name not in (positions := positions_of(start, side)):
        raise RandoriError(Message("map.error.never", word=name, found=list(positions)))
    return positions[name]


def with_healths(position: Position, health: int, enemy_health: int) -> Position:
    """A duel's position with another health for the fighter who must decide, and for its enemy.

    Raises TooLargeError unless it can be solved.
    """
    _check(position)
    game, me = position.game, position.mover
    for row, asked in ((me, health), (1 - me, enemy_health)):
        if not 1 <= asked <= (most := game.fighters[row].health):
            name = game.names[row]
            raise RandoriError(Message("map.error.health", name=name, most=most, found=asked))
    found = Position(game, states_at(position, (health,), (enemy_health,)))
    if breaks(found):
        raise IllegalError(Message("map.error.breaks", name=game.names[me], health=health))
    with exactly():
        exact_search(game.rulebook, found.states)
    return found


def positions_of(game: Game, side: int = 0) -> dict[str, Position]:
    """For each situation that one side of a duel can meet, the position that stands for it."""
    if not game.is_duel:
        raise RandoriError(Message("map.error.group"))
    if side not in (0, 1):
        raise RandoriError(Message("map.error.side", found=repr(side)))
    # Where initiative is to be rolled, the map is of the order in which the duel lists them.
    game = replace(game, initiative=None, starts_at=None)
    with exactly():
        found = situations(game, game.team(side)[0])
    if not (found := {name: one for name, one in found.items() if not breaks(one)}):
        raise IllegalError(Message("map.error.no_turn", name=game.names[game.team(side)[0]]))
    return found


@contextmanager
def exactly() -> Iterator[None]:
    """Advice falls back on a network's estimates. A map, which judges networks, must not."""
    try:
        yield
    except TooLargeError as error:
        raise TooLargeError(Message("map.error.too_large", why=error)) from None


def _check(position: Position) -> None:
    if not position.game.is_duel:
        raise RandoriError(Message("map.error.group"))
    if position.is_over or position.needs_roll:
        raise IllegalError(Message("agent.no_decision"))


def breaks(position: Position) -> bool:
    """Whether the fighter would have left the fight as this turn began."""
    begins = position.phase == "act" and not (position.approached or position.used_quick)
    return begins and position.wavers(position.mover)


def states_at(position: Position, healths: tuple[int, ...], theirs: tuple[int, ...]) -> Array:
    """(rows × columns,): a position's state with each pair of healths."""
    states = take(position.states, np.zeros(len(healths) * len(theirs), int))
    states["fighters"]["health"][:, position.mover] = np.repeat(healths, len(theirs))
    states["fighters"]["health"][:, 1 - position.mover] = np.tile(theirs, len(healths))
    return states

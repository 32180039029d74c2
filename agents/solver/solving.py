"""Solving a fight on request, with the graphs and solutions of recent ones kept for reuse."""

import functools
import threading
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Protocol

import numpy as np
from cachetools import LRUCache

from ...env.arena import joined
from ...env.errors import IllegalError, MalformedError, RandoriError, TooLargeError, suggest
from ...env.kernel.codes import GET_FREE, bits
from ...env.kernel.dice import pool_odds
from ...env.kernel.endings import last_round
from ...env.kernel.layout import NONE, Array
from ...env.play.game import Game, Position
from ...env.words import Message
from .budget import memory_budget
from .building import Limits
from .graph import Graph
from .keys import fight_key, lined_up
from .solution import Induction, Solution
from .strategies import Strategy
from .value_tables import tables_for

KEPT_BYTES = 100 << 20


class Strategist(Protocol):
    def strategy(self, graph: Graph, side: int) -> Strategy: ...


# Graphs with their free play. One that is past the limit is kept, but alone.
_cache = LRUCache[bytes, Induction](KEPT_BYTES, lambda kept: min(kept.nbytes, KEPT_BYTES))
# Duels whose graphs were refused, by budget. Each move of one would otherwise try again.
_refusals = LRUCache[tuple[bytes, int, Limits], tuple[Any, ...]](256)
_lock = threading.Lock()


def solve(
    start: Game | Position,
    *,
    banned: tuple[Iterable[str], Iterable[str]] = ((), ()),
    players: tuple[Strategist | None, Strategist | None] = (None, None),
) -> Solution:
    """Solve a fight from its start or from a position.

    A side given an agent in `players` follows it. A side given None plays its best against what
    the other does, without the actions `banned` to it; when all its moves are banned it waits, but
    it never goes without a defence. Raises TooLargeError for a fight past the memory budget.
    """
    if isinstance(start, Position) and start.is_over:
        raise IllegalError(Message("solver.over_already"))
    game = start if isinstance(start, Game) else start.game
    bans, starts = (_ban(banned[0], game), _ban(banned[1], game)), []
    for chance, position in openings(start) if isinstance(start, Game) else [(1.0, start)]:
        induction = _free_play(game.rulebook, position.states, bans, players != (None, None))
        if bans != (0, 0) or players != (None, None):
            graph = induction.graph
            graph.check_budget(tables=2, traces=players != (None, None))
            one, other = (p.strategy(graph, side) if p else None for side, p in enumerate(players))
            induction = Induction(graph, (one, other), bans)
            if one or other:
                induction.value(position.states)  # so that a faulty policy is refused here
        starts.append((chance, position, induction))
    return Solution(starts)


def openings(game: Game) -> list[tuple[float, Position]]:
    """A game's start, or where a duel rolls initiative, both of them with their chances."""
    if game.initiative is None:
        return [(1.0, game.start())]
    if not game.is_duel:
        raise RandoriError(Message("solver.initiative"))
    dice = game.initiative_dice
    pools = pool_odds(game.rules, max(dice))
    both = np.outer(pools[dice[0]], pools[dice[1]])
    tied = game.ordered((0, 0)).order[0]
    second = float(np.triu(both, 1 - tied).sum())
    orders = ((1 - second, (0, 1)), (second, (1, 0)))
    return [(p, replace(game, order=o, initiative=None).start()) for p, o in orders if p > 1e-15]


def forget() -> None:
    """Free the graphs and solutions that are kept for reuse."""
    with _lock:
        _cache.clear()
        _refusals.clear()


def cached_free_play(rules: Array, states: Array) -> Induction | None:
    """The best play of both sides in the first state's fight, if its graph is at hand."""
    with _lock:
        return _cache.get(fight_key(rules, states))


def free_play(rules: Array, states: Array, *, every_round: bool = True) -> Induction:
    """The same over a graph that has all (n,) states, which share their sheets.

    One who needs the values of `every_round` is refused as soon as they plainly cannot fit.
    """
    limits = Limits(tables=tables_for(last_round(rules[0], states[0]) * every_round))
    if states["count"][0] == 2:
        _check_duel(rules, lined_up(states), limits)
    return _free_play(rules, states, (0, 0), as_roots=False, limits=limits)


def _check_duel(rules: Array, opening: Array, limits: Limits) -> None:
    """A duel's graph always has its opening, so one refusal there holds for all its positions."""
    key = fight_key(rules, opening), memory_budget(), limits
    with _lock:
        if key in _refusals:
            raise TooLargeError(*_refusals[key])
    try:
        _free_play(rules, opening, (0, 0), as_roots=False, limits=limits)
    except TooLargeError as refusal:
        with _lock:
            _refusals[key] = refusal.args
        raise


def graph_of(game: Game, *, every_round: bool = False) -> Graph:
    """A fight's graph. Raises TooLargeError if not even its value fits the memory budget."""
    return free_play(game.rulebook, game.opening, every_round=every_round).graph


def _free_play(
    rules: Array, states: Array, bans: tuple[int, int], as_roots: bool, limits: Limits | None = None
) -> Induction:
    """Of a graph that has the states, and where those under the bans can wait.

    A policy is asked only about what it can meet from the roots, so its value needs `as_roots`.
    """
    if (found := cached_free_play(rules, states)) and all(map(found.graph.allows, bans)):
        graph = found.graph
        if graph.has_roots(states) if as_roots else (graph.locate(states)[0] != NONE).all():
            return found
    waits = bans[0] | bans[1] | (found.graph.spare_waits if found else 0)
    # Spare waits everywhere would double a graph. Most bans need them only where a fighter can do
    # nothing but attack or approach.
    escapes = np.flatnonzero(rules["actions"]["does"][0] >> GET_FREE & 1).tolist()
    waits |= int(rules["aimed"][0]) & ~sum(1 << action for action in escapes) if waits else 0
    # A duel is solved from its opening too, so that one solution serves its whole review.
    if states["count"][0] == 2:
        states = joined([lined_up(states), states])
    found = Induction(Graph(rules, states, spare_waits=waits, limits=limits))
    key = fight_key(rules, states)
    found.on_growth = functools.partial(_measure_again, key)
    with _lock:
        _cache[key] = found
    return found


def _measure_again(key: bytes) -> None:
    """The cache takes an entry's size when it is stored, and tables are added later."""
    with _lock:
        if key in _cache:
            _cache[key] = _cache[key]


def _ban(names: Iterable[str], game: Game) -> int:
    names, known = (names,) if isinstance(names, str) else tuple(names), game.rules.numbered_actions
    for name in names:
        if name not in known:
            raise MalformedError(Message("solver.ban", word=name, hint=suggest(name, game.actions)))
    return bits(names, known)

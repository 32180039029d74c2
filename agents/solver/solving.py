"""Solving a fight on request, with the graphs and solutions of recent ones kept for reuse."""

import threading
from collections import OrderedDict
from collections.abc import Iterable
from typing import Protocol

import numpy as np

from ...env.errors import IllegalError, MalformedError, suggest
from ...env.kernel.layout import SETTINGS, Array
from ...env.kernel.techniques import ACTIONS, bits
from ...env.kernel.turns import begin
from ...env.play.game import Game, rulebook
from ...env.play.position import Position
from .graph import ATTACKS, Graph
from .solution import Solution
from .strategies import Strategy

KEPT_BYTES = 200 << 20


class Player(Protocol):
    def strategy(self, graph: Graph, side: int) -> Strategy: ...


class _Shelf:
    """The most recently used graphs and their free solutions, within a memory limit."""

    def __init__(self) -> None:
        self._kept: OrderedDict[bytes, tuple[Graph, Solution | None]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: bytes) -> tuple[Graph | None, Solution | None]:
        with self._lock:
            if key not in self._kept:
                return None, None
            self._kept.move_to_end(key)
            return self._kept[key]

    def put(self, key: bytes, graph: Graph, solution: Solution | None = None) -> None:
        with self._lock:
            self._kept[key] = graph, solution
            self._kept.move_to_end(key)
            sizes = [g.nbytes + (s.worth.nbytes if s else 0) for g, s in self._kept.values()]
            while len(sizes) > 1 and sum(sizes) > KEPT_BYTES:
                self._kept.popitem(last=False)
                sizes.pop(0)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


_shelf = _Shelf()


def solve(
    start: Game | Position,
    *,
    banned: tuple[Iterable[str], Iterable[str]] = ((), ()),
    players: tuple[Player | None, Player | None] = (None, None),
) -> Solution:
    """Solve a fight from its start or from a position.

    A side given an agent in `players` follows it. A side given None plays its best against what
    the other does, without the actions `banned` to it; when all its moves are banned it waits, but
    it never goes without a defence. Raises TooLargeError for a fight past the memory budget.
    """
    position = start.start() if isinstance(start, Game) else start
    if position.is_over:
        raise IllegalError("The fight is over: there is nothing to solve.")
    rules, bans = rulebook(position.game.rules), (_ban(banned[0]), _ban(banned[1]))
    if bans == (0, 0) and players == (None, None):
        return best_play(rules, position.states).starting_at(position.states)
    graph = _graph(rules, position.states, bans)
    first, second = (p.strategy(graph, side) if p else None for side, p in enumerate(players))
    return Solution(graph, position.states, (first, second), bans)


def is_solved(position: Position) -> bool:
    """Whether perfect play from a position can be had without waiting for a solve."""
    if position.is_over:
        return True
    _, solution = _shelf.get(fight_key(rulebook(position.game.rules), position.states))
    return solution is not None and _covers(solution, position.states)


def forget() -> None:
    """Free the graphs and solutions that are kept for reuse."""
    _shelf.clear()


def best_play(rules: Array, states: Array) -> Solution:
    """A solution for two free sides that can judge the given states, which share their sheets."""
    key = fight_key(rules, states)
    _, solution = _shelf.get(key)
    if solution is None or not _covers(solution, states):
        graph = _graph(rules, states, (0, 0))
        solution = Solution(graph, states)
        _shelf.put(key, graph, solution)
    return solution


def _covers(solution: Solution, states: Array) -> bool:
    return not np.isnan(solution.outlook(states).trace.worth).any()


def _graph(rules: Array, states: Array, bans: tuple[int, int]) -> Graph:
    key = fight_key(rules, states)
    graph, _ = _shelf.get(key)
    if graph is None or not all(map(graph.allows, bans)) or not graph.find(states).all():
        waits = ATTACKS | bans[0] | bans[1] | (graph.spare_waits if graph else 0)
        # A duel is solved from its opening too, so that one solution serves its whole review.
        roots = np.concatenate([_opening(states), states]) if states["count"][0] == 2 else states
        graph = Graph(rules, roots, spare_waits=waits)
        _shelf.put(key, graph)
    return graph


def _opening(states: Array) -> Array:
    opening = states[:1].copy()
    begin(opening[0])
    return opening


def fight_key(rules: Array, states: Array) -> bytes:
    """What the first of some states shares with all others of its fight: rules, sheets, order."""
    settings = [rules[name][0] for name in SETTINGS] + [rules["odds"][0, 1, 1]]
    return np.array(settings).tobytes() + _opening(states).tobytes()


def _ban(names: Iterable[str]) -> int:
    names = (names,) if isinstance(names, str) else tuple(names)
    for name in names:
        if name not in ACTIONS:
            raise MalformedError(f"Cannot ban '{name}': no such action. {suggest(name, ACTIONS)}")
    return bits(names)

"""The same expectimax from every position of a fight at once, as an exact gap needs it.

The trees of a fight's positions overlap. Over its graph, one pass takes the values of a search of
some depth to those of a search one turn deeper, so each position is evaluated only once.
"""

import functools

import numpy as np
from cachetools import LRUCache

from ...env.arena import take
from ...env.kernel.layout import NONE, Array
from ..solver.backups import back_up
from ..solver.graph import FREE, Graph, Table
from ..solver.records import ENDED, OPENING, UNTRACED, Trace
from .depth import MAX_DEPTH, depths
from .expectimax import Evaluator

# A pass needs two rounds of every lesser depth, while those of the last pass are still held.
KEPT_ROUNDS = 3 * MAX_DEPTH


class WholeFightSearch:
    def __init__(self, graph: Graph, evaluator: Evaluator) -> None:
        self.graph, self._evaluator = graph, evaluator
        self.openings = np.flatnonzero(graph.nodes["stage"] == OPENING)
        tables = graph.rounds + 2 * KEPT_ROUNDS
        graph.check_budget(tables=4 + tables * len(self.openings) // graph.size + 1, traces=3)
        self._addresses = graph.addresses(1), graph.addresses(None)
        self._values, self._lengths = Table(graph, 2), Table(graph, 2, ended=False)
        self._kept = LRUCache[tuple[int, int], Array](KEPT_ROUNDS)

    def depths(self, budget: int) -> Array:
        """(nodes,): the turns that a budget buys, and 0 at an ending."""
        graph, found = self.graph, np.zeros(self.graph.size, int)
        live = np.flatnonzero(graph.nodes["stage"] != ENDED)
        found[live] = depths(graph.rules, take(graph.states, live), budget)
        return found

    def trace(self, by_node: Array, round_: int) -> Trace:
        """What each node's own search finds of its moves in a round, given (nodes,) depths."""
        graph, whole = self.graph, self.graph.blank_trace()
        by_edge = by_node[graph.node_of_edge]
        by_alternative = by_edge[graph.edge_of_choice].repeat(graph.parts.choices["alternatives"])
        deepest, *others = np.unique(by_edge)[::-1].tolist()
        self._sweep(deepest, round_, whole)
        for depth in others:
            self._sweep(depth, round_, part := graph.blank_trace())
            owners = by_edge, by_alternative, by_edge, by_edge
            for sink, source, owner in zip(whole, part, owners, strict=True):
                sink[owner == depth] = source[owner == depth]
        return whole

    def _sweep(self, depth: int, round_: int, trace: Trace) -> None:
        graph, rounds = self.graph, range(round_, min(round_ + 1, self.graph.rounds) + 1)
        # Found before any is written, as finding them uses the same tables.
        shallower = [self.at_openings(depth - 1, each) for each in rounds]
        for row, (values, lengths) in enumerate(shallower):
            self._values.rounds[row, self.openings] = values
            self._lengths.rounds[row, self.openings] = lengths
        layer = self._values.layer(0, self._addresses[round_ == graph.rounds], self._lengths)
        back_up(graph.parts, graph.forwards, layer, FREE, trace)

    def at_openings(self, depth: int, round_: int) -> Array:
        """(2, openings, cells): the values and lengths by a search of some depth."""
        if depth == 0:
            return self._estimates[:, round_ - 1]
        if (found := self._kept.get((depth, round_))) is None:
            self._sweep(depth, round_, UNTRACED)
            found = np.array([t.rounds[0, self.openings] for t in (self._values, self._lengths)])
            self._kept[depth, round_] = found
        return found

    @functools.cached_property
    def _estimates(self) -> Array:
        """(2, rounds, openings, cells): the evaluator's, at the cells that play can reach."""
        graph, rounds = self.graph, np.arange(self.graph.rounds) + 1
        estimates = np.zeros((2, graph.rounds, len(self.openings), graph.width), np.float32)
        rows, cells = np.nonzero(graph.reachable[self.openings])
        for some, states in graph.states_at(self.openings[rows], cells, 256):
            found = over_rounds(self._evaluator, graph.rules, states, rounds)
            estimates[:, :, rows[some], cells[some]] = found.transpose(2, 0, 1)
        return estimates


class Lookahead:
    """An evaluator: what a search of some depth finds from each turn of a whole fight."""

    def __init__(self, graph: Graph, evaluator: Evaluator, depth: int) -> None:
        whole, self.graph = WholeFightSearch(graph, evaluator), graph
        graph.check_budget(tables=3 * graph.rounds * len(whole.openings) // graph.size)
        self._rows = np.full(graph.size, NONE)
        self._rows[whole.openings] = np.arange(len(whole.openings))
        self._found = np.empty((graph.rounds, 2, len(whole.openings), graph.width))
        for round_ in range(graph.rounds, 0, -1):
            self._found[round_ - 1] = whole.at_openings(depth, round_)
        self.nbytes = graph.nbytes + self._found.nbytes

    def reaches(self, states: Array) -> Array:
        """(n,): whether play from the graph's roots can come to each of (n,) states."""
        nodes, cells = self.graph.locate(states)
        is_reached: Array = (nodes != NONE) & self.graph.reachable[nodes, cells * (nodes != NONE)]
        return is_reached

    def __call__(self, rules: Array, states: Array) -> Array:
        """(n, 2), and NaN but at the start of a turn that it `reaches`."""
        nodes, cells = self.graph.locate(states)
        rows, found = self._rows[nodes], np.full((len(states), 2), np.nan)
        known = self.reaches(states) & (rows != NONE)
        found[known] = self._found[states["round"][known] - 1, :, rows[known], cells[known]]
        return found


def over_rounds(evaluator: Evaluator, rules: Array, states: Array, rounds: Array) -> Array:
    """(rounds, n, 2): the estimates of (n,) states in each of some rounds.

    An evaluator that can share work between the rounds has a method of this name.
    """
    if method := getattr(evaluator, "over_rounds", None):
        return np.asarray(method(rules, states, rounds))
    copies = take(states, np.tile(np.arange(len(states)), len(rounds)))
    copies["round"] = rounds.repeat(len(states))
    return evaluator(rules, copies).reshape(len(rounds), len(states), 2)

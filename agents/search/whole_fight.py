"""The same expectimax from every position of a fight at once, as an exact gap needs it.

The trees of a fight's positions overlap. Over its graph, one pass takes the values of a search of
some depth to those of a search one turn deeper, so each position is evaluated only once.
"""

import functools

import numpy as np
from cachetools import LRUCache

from ...env.arena import take
from ...env.kernel.layout import Array
from ..solver.backups import back_up
from ..solver.graph import FREE, Graph, Table
from ..solver.records import ENDED, OPENING, UNTRACED, Trace
from .depth import MAX_DEPTH, depths
from .expectimax import Evaluator

# Passes go round by round, and each needs two rounds of every lesser depth.
KEPT_ROUNDS = 4 * MAX_DEPTH


class WholeFightSearch:
    def __init__(self, graph: Graph, evaluator: Evaluator) -> None:
        self.graph, self._evaluator = graph, evaluator
        self._openings = np.flatnonzero(graph.nodes["stage"] == OPENING)
        tables = graph.rounds + 2 * KEPT_ROUNDS
        graph.check_budget(tables=4 + tables * len(self._openings) // graph.size + 1, traces=3)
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
        shallower = [self._at_openings(depth - 1, each) for each in rounds]
        for row, (values, lengths) in enumerate(shallower):
            self._values.rounds[row, self._openings] = values
            self._lengths.rounds[row, self._openings] = lengths
        layer = self._values.layer(0, self._addresses[round_ == graph.rounds], self._lengths)
        back_up(graph.parts, graph.forwards, layer, FREE, trace)

    def _at_openings(self, depth: int, round_: int) -> Array:
        """(2, openings, cells): the values and lengths by a search of some depth."""
        if depth == 0:
            return self._estimates[:, round_ - 1]
        if (found := self._kept.get((depth, round_))) is None:
            self._sweep(depth, round_, UNTRACED)
            found = np.array([t.rounds[0, self._openings] for t in (self._values, self._lengths)])
            self._kept[depth, round_] = found
        return found

    @functools.cached_property
    def _estimates(self) -> Array:
        """(2, rounds, openings, cells): the evaluator's, at the cells that play can reach."""
        graph, rounds = self.graph, np.arange(self.graph.rounds) + 1
        estimates = np.zeros((2, graph.rounds, len(self._openings), graph.width), np.float32)
        rows, cells = np.nonzero(graph.reachable[self._openings])
        for some, states in graph.states_at(self._openings[rows], cells, 256):
            found = over_rounds(self._evaluator, graph.rules, states, rounds)
            estimates[:, :, rows[some], cells[some]] = found.transpose(2, 0, 1)
        return estimates


def over_rounds(evaluator: Evaluator, rules: Array, states: Array, rounds: Array) -> Array:
    """(rounds, n, 2): the estimates of (n,) states in each of some rounds.

    An evaluator that can share work between the rounds has a method of this name.
    """
    if method := getattr(evaluator, "over_rounds", None):
        return np.asarray(method(rules, states, rounds))
    copies = take(states, np.tile(np.arange(len(states)), len(rounds)))
    copies["round"] = rounds.repeat(len(states))
    return evaluator(rules, copies).reshape(len(rounds), len(states), 2)

"""Expectimax over the dice for a few turns, from whatever judges the positions after them."""

import copy
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from ...env.batch.arena import take
from ...env.kernel.layout import Array
from ...env.kernel.techniques import N_ACTIONS, N_MOVES
from .expansion import ENDINGS, OPENING
from .graph import BEST, FREE, UNTRACED, Graph
from .sweeps import VALUE, Players, Trace, back_up, flow

Judge: TypeAlias = Callable[[Array, Array], Array]
"""From a rulebook and states at the start of a turn, to each one's value and turns left."""


class Outlook:
    """The worth of some states and of their moves. Values are side 0's wins minus its losses."""

    def __init__(
        self,
        rules: Array,
        states: Array,
        judge: Judge,
        turns: int = 1,
        banned: tuple[int, int] = (0, 0),
    ) -> None:
        self.graph = graph = Graph(rules, states, turns, banned[0] | banned[1])
        self.node_worth = worth = graph.blank_worth()[0]
        self._players = Players((BEST, BEST), banned)
        self.leaves = leaves = ENDINGS + np.flatnonzero(graph.nodes["edges"][ENDINGS:] == 0)
        if len(leaves):
            worth[leaves] = judge(rules, take(graph.states, leaves))
        self.trace = graph.blank_trace()
        back_up(graph.web, graph.backwards, worth, self._players, self.trace)
        self.worth: Array = worth[graph.roots]

    def visits(self) -> Array:
        """The chance of reaching each node from its root, with the best play on the way."""
        graph, visits, uses = self.graph, np.zeros(self.graph.size), np.zeros((2, N_ACTIONS))
        visits[graph.roots] = 1.0
        flow(graph.web, graph.backwards, self.node_worth, self._players, self.trace, visits, uses)
        return visits

    def by_move(self, of_edges: Array, fill: float = 0.0) -> Array:
        """A figure for each edge, as a table by state and move."""
        graph = self.graph
        table = np.full((len(graph.roots), N_MOVES), fill)
        # Live roots are the first nodes, so their edges are the first edges.
        live = graph.roots >= ENDINGS
        rows = np.repeat(np.flatnonzero(live), graph.nodes["edges"][graph.roots[live]])
        moves = graph.edges["move"][: len(rows)]
        table[rows[moves >= 0], moves[moves >= 0]] = of_edges[: len(rows)][moves >= 0]
        return table


class Survey:
    """The same lookahead from every position of a whole fight at once."""

    def __init__(self, graph: Graph, judge: Judge) -> None:
        self.graph = graph
        self.worth = graph.blank_worth(graph.rounds + 1)
        openings = ENDINGS + np.flatnonzero(graph.nodes["stage"][ENDINGS:] == OPENING)
        states = take(graph.states, openings)
        for round_ in range(1, graph.rounds + 1):
            states["round"] = round_
            self.worth[round_ - 1, openings] = judge(graph.rules, states)

    def deepened(self, turns: int) -> "Survey":
        """A survey of one turn, made to look that many ahead."""
        graph, deeper = self.graph, copy.copy(self)
        deeper.worth = self.worth.copy()
        for _ in range(turns - 1):
            for round_ in range(1, graph.rounds + 1):
                back_up(graph.web, graph.deepening, window(deeper.worth, round_), FREE, UNTRACED)
        return deeper

    def trace(self, round_: int) -> Trace:
        trace, worth = self.graph.blank_trace(), window(self.worth, round_).copy()
        back_up(self.graph.web, self.graph.deepening, worth, FREE, trace)
        return trace


def finishes(graph: Graph) -> Array:
    """Each edge's chance to end the fight within its turn, as a value for side 0."""
    trace = graph.blank_trace()
    back_up(graph.web, graph.deepening, window(graph.blank_worth(2), 1), FREE, trace)
    return trace.worth[:, VALUE].copy()


def window(table: Array, round_: int) -> Array:
    """A round's rows of a table by round and node, followed by the next round's."""
    return table[round_ - 1 : round_ + 1].reshape(-1, *table.shape[2:])

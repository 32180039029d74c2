"""Expectimax over the dice for a few turns, from whatever judges the positions after them."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

import numpy as np

from ...env.batch.arena import move_count, take
from ...env.kernel.layout import Array
from .backups import back_up
from .graph import BEST, FREE, Graph, Table
from .records import ENDED, OPENING, Players, Trace
from .worths import Worths

VALUE, LENGTH = range(2)

Judge: TypeAlias = Callable[[Array, Array], Array]
"""From a rulebook and states at the start of a turn, to each one's value and turns left."""


class ClockJudge(Protocol):
    def over_rounds(self, rules: Array, states: Array, rounds: int) -> Array:
        """What a `Judge` would say in each round from the first, by round and state."""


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
        self._moves = move_count(rules, states)
        values, lengths = Table(graph, 1), Table(graph, 1, ended=False)
        self.values, self.lengths = values.rounds[0, :, 0], lengths.rounds[0, :, 0]
        leaves = np.flatnonzero((graph.nodes["edges"] == 0) & (graph.nodes["stage"] != ENDED))
        if len(leaves):
            self.values[leaves], self.lengths[leaves] = judge(rules, take(graph.states, leaves)).T
        self.is_judged = not np.isnan(self.values).any()
        self.trace, layer = graph.blank_trace(), values.layer(0, graph.addresses(0), lengths)
        back_up(graph.parts, graph.backwards, layer, Players((BEST, BEST), banned), self.trace)

    @property
    def worth(self) -> Array:
        """Each state's value and length."""
        return np.column_stack([self.values[self.graph.roots], self.lengths[self.graph.roots]])

    def by_move(self, of_edges: Array, fill: float = 0.0) -> Array:
        """A figure for each edge, as a table by state and move."""
        graph = self.graph
        table = np.full((len(graph.roots), self._moves), fill)
        # The roots are the first nodes with edges, so theirs are the first edges.
        rows = np.repeat(np.arange(len(graph.roots)), graph.nodes["edges"][graph.roots])
        moves = graph.edges["move"][: len(rows)]
        table[rows[moves >= 0], moves[moves >= 0]] = of_edges[: len(rows), 0][moves >= 0]
        return table


class Lookaheads:
    """The same lookahead from every position of a whole fight at once."""

    def __init__(self, graph: Graph, judge: ClockJudge) -> None:
        self.graph, self._judged = graph, Worths(graph)
        nodes, cells = np.nonzero(graph.reachable & (graph.nodes["stage"] == OPENING)[:, None])
        for some, states in graph.states_at(nodes, cells, 256):
            worth = judge.over_rounds(graph.rules, states, graph.rounds)
            self._judged.values.rounds[:, nodes[some], cells[some]] = worth[..., VALUE]
            self._judged.lengths.rounds[:, nodes[some], cells[some]] = worth[..., LENGTH]
        self._by_depth = [self._judged]

    def trace(self, turns: int, round_: int, trace: Trace) -> Trace:
        """The worth of every edge in a round, to one who looks that many turns ahead."""
        while len(self._by_depth) < turns:
            last, deeper = self._by_depth[-1], Worths(self.graph)
            deeper.values.rounds[:], deeper.lengths.rounds[:] = (
                last.values.rounds,
                last.lengths.rounds,
            )
            for each in range(1, self.graph.rounds + 1):
                deeper.sweep(each, self.graph.deepening)
            self._by_depth.append(deeper)
        worths = self._by_depth[turns - 1]
        tables = worths.values.rounds[round_ - 1], worths.lengths.rounds[round_ - 1]
        before = [table.copy() for table in tables]
        worths.sweep(round_, self.graph.deepening, trace)
        tables[0][:], tables[1][:] = before
        return trace


def finishes(graph: Graph, *, in_last_round: bool = False) -> Array:
    """Each edge's chance to end the fight within its turn, as a value for side 0."""
    trace, values, lengths = graph.blank_trace(), Table(graph, 2), Table(graph, 2, ended=False)
    layer = values.layer(0, graph.addresses(None if in_last_round else 1), lengths)
    back_up(graph.parts, graph.deepening, layer, FREE, trace)
    return trace.values

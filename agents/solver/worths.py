"""The values and lengths of a whole fight in every round, and the passes that need them all."""

import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ...env.kernel.layout import MAX_ACTIONS, NONE, Array
from .backups import back_up, back_up_values, mark_open
from .flows import flow
from .graph import FREE, UNTRACED, Graph, Table
from .lanes import LANES
from .records import MAX_RESULTS, Layer, Players, Trace

Conduct = Callable[[int], Players]
"""How both sides play in each round."""


class Passage(NamedTuple):
    """One round of a fight. The arrays are reused for the next."""

    round: int
    visits: Array  # by node and cell
    trace: Trace  # which holds where there are visits
    uses: Array  # by side and action, so far


def first_values(
    graph: Graph, players: Conduct, banned: tuple[int, int], round_: int, node: int
) -> Array:
    """A node's values in one round, found while keeping only two rounds."""
    table, marks = Table(graph, 2), np.zeros(graph.size, np.int8)
    marks[node] = 1
    mark_open(graph.parts, graph.backwards, banned, marks)
    order = graph.backwards[marks[graph.backwards] > 0]
    layers = [table.layer(row, graph.addresses(1 - 2 * row)) for row in (0, 1)]
    for at in range(graph.rounds, round_ - 1, -1):
        layer = layers[at % 2] if at < graph.rounds else table.layer(at % 2, graph.addresses(None))
        back_up_values(graph.parts, order, layer, players(at), UNTRACED)
    values: Array = table.rounds[round_ % 2, node]
    return values


class Worths:
    """A value and a length for every round, node and cell. At first only endings have them."""

    def __init__(self, graph: Graph, players: Conduct = lambda _: FREE) -> None:
        self.check_budget(graph)
        self.graph, self.players = graph, players
        self.values = Table(graph, graph.rounds)
        self.lengths = Table(graph, graph.rounds, ended=False)
        self._addresses = graph.addresses(1), graph.addresses(None)

    @staticmethod
    def check_budget(graph: Graph) -> None:
        graph.check_budget(tables=2 * graph.rounds + 2, traces=1)

    @property
    def nbytes(self) -> int:
        return 2 * self.values.flat.nbytes

    def layer(self, round_: int) -> Layer:
        layer = self.values.layer(
            round_ - 1, self._addresses[round_ == self.graph.rounds], self.lengths
        )
        return layer._replace(scratch=np.empty(2 * MAX_RESULTS * LANES))  # threads may share tables

    def sweep(self, round_: int, order: Array, trace: Trace = UNTRACED) -> None:
        back_up(self.graph.parts, order, self.layer(round_), self.players(round_), trace)

    def solve(self) -> "Worths":
        for round_ in range(self.graph.rounds, 0, -1):
            self.sweep(round_, self.graph.backwards)
        return self

    def trace(self, round_: int, trace: Trace | None = None) -> Trace:
        """What both sides choose in a round of a solved fight, and the worth of every edge."""
        trace = trace or self.graph.blank_trace()
        self.sweep(round_, self.graph.backwards, trace)
        return trace

    def __call__(self, rules: Array, states: Array) -> Array:
        """The value and length of each state, or NaN for one that is not in the graph."""
        nodes, cells = self.graph.locate(states)
        at = states["round"].astype(int) - 1, nodes, np.where(nodes == NONE, 0, cells)
        worth = np.column_stack([self.values.rounds[at], self.lengths.rounds[at]])
        worth[nodes == NONE] = np.nan
        return worth

    def passages(self, start: Array) -> Iterator[Passage]:
        """How the fight goes from a state, round by round."""
        graph, uses = self.graph, np.zeros((2, MAX_ACTIONS))
        visits, trace, first = (
            Table(graph, 2, ended=False),
            graph.blank_trace(),
            int(start["round"][0]),
        )
        visits.rounds[first % 2][graph.locate(start)] = 1.0
        addresses = functools.cache(graph.addresses)
        for round_ in range(first, graph.rounds + 1):
            row = round_ % 2
            onward = addresses(None if round_ == graph.rounds else 1 - 2 * row)
            flow(
                graph.parts, graph.backwards, self.layer(round_), self.players(round_), trace,
                visits.flat, visits.start(row), onward, uses,
            )  # fmt: skip
            yield Passage(round_, visits.rounds[row], trace, uses)
            visits.rounds[row] = 0.0

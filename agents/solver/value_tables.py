"""The values of a whole fight: in one round, or with their lengths in every round."""

from collections.abc import Callable

import numpy as np

from ...env.kernel.layout import NONE, Array
from .backups import back_up, back_up_values, has_plan, mark_open
from .graph import FREE, Graph, Table
from .records import UNTRACED, Layer, Players, Trace

PlayersByRound = Callable[[int], Players]


def first_values(
    graph: Graph, players: PlayersByRound, banned: tuple[int, int], round_: int, node: int
) -> Array:
    """(cells,): a node's values in one round, found without keeping the later rounds."""
    rows, marks = graph.rounds_at_once, np.zeros(graph.size, np.int8)
    marks[node] = 1
    mark_open(graph.parts, graph.backwards, banned, marks)
    table, order = Table(graph, rows), graph.backwards[marks[graph.backwards] > 0]
    for at in range(graph.rounds, round_ - 1, -1):
        layer, now = table.layer(at % rows, graph.addresses_in(at, rows)), players(at)
        if at < graph.rounds and rows == 1 and graph.is_quick and not has_plan(now):
            # The rounds that are left are all alike, and one call for them spares a tenth.
            back_up_values(graph.parts, np.tile(order, at - round_ + 1), layer, now)
            break
        back_up_values(graph.parts, order, layer, now)
    values: Array = table.rounds[round_ % rows, node]
    return values


def tables_for(rounds: int) -> int:
    """How many (nodes, cells) tables the `ValueTables` of a fight take."""
    return 2 * rounds + 2


class ValueTables:
    """The exact `values` and `lengths` of a fight, each (rounds, nodes, cells)."""

    def __init__(self, graph: Graph, players: PlayersByRound = lambda _: FREE) -> None:
        self.check_budget(graph)
        self.graph, self.players = graph, players
        self.values = Table(graph, graph.rounds)
        self.lengths = Table(graph, graph.rounds, ended=False)
        self._addresses = graph.addresses(1), graph.addresses(None)
        for round_ in range(graph.rounds, 0, -1):
            self._sweep(round_, UNTRACED)

    @staticmethod
    def check_budget(graph: Graph) -> None:
        graph.check_budget(tables=tables_for(graph.rounds), traces=1)

    @property
    def nbytes(self) -> int:
        return 2 * self.values.flat.nbytes

    def layer(self, round_: int) -> Layer:
        layer = self.values.layer(
            round_ - 1, self._addresses[round_ == self.graph.rounds], self.lengths
        )
        return layer._replace(scratch=self.graph.blank_scratch())  # threads may share tables

    def _sweep(self, round_: int, trace: Trace) -> None:
        graph = self.graph
        back_up(graph.parts, graph.backwards, self.layer(round_), self.players(round_), trace)

    def trace(self, round_: int, trace: Trace | None = None) -> Trace:
        """What both sides choose in a round, and the value and length of every edge."""
        trace = trace or self.graph.blank_trace()
        self._sweep(round_, trace)
        return trace

    def __call__(self, rules: Array, states: Array) -> Array:
        """As an evaluator, (n, 2): each state's value and length, or NaN outside the graph."""
        nodes, cells = self.graph.locate(states)
        at = states["round"].astype(int) - 1, nodes, np.where(nodes == NONE, 0, cells)
        found = np.column_stack([self.values.rounds[at], self.lengths.rounds[at]])
        found[nodes == NONE] = np.nan
        return found

"""Every choice in a fight, and the probability with which those choices reach each position."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...env.kernel.layout import MAX_ACTIONS, Array
from .backups import back_up
from .flows import flow
from .graph import Graph, Table
from .lanes import LANES
from .records import UNTRACED, Trace
from .value_tables import PlayersByRound


class Occupancy(NamedTuple):
    """One round of a fight. The arrays are reused for the next."""

    round: int
    visits: Array  # (nodes, cells): the probability of being there
    trace: Trace  # its action probabilities hold where there are visits
    uses: Array  # (2, actions): the expected counts so far


class OutcomeStatistics:
    """A free side's choices are kept as one bit each, so the values of later rounds need not be."""

    def __init__(self, graph: Graph, players: PlayersByRound) -> None:
        rows = len(graph.edges) + len(graph.parts.alternatives)
        graph.check_budget(tables=4 + graph.rounds * rows // (64 * graph.size) + 1)
        self.graph, self.players = graph, players
        self.marks = np.zeros((graph.rounds, rows, graph.width // LANES), np.uint16)
        held = graph.rounds_at_once
        values, lengths = Table(graph, held), Table(graph, held, ended=False)
        for round_ in range(graph.rounds, 0, -1):
            layer = values.layer(round_ % held, graph.addresses_in(round_, held), lengths)
            layer = layer._replace(marks=self.marks[round_ - 1].ravel())
            back_up(graph.parts, graph.backwards, layer, players(round_), UNTRACED)
        self.first_values = values.rounds[1 % held]
        """(nodes, cells), in the first round."""

    @property
    def nbytes(self) -> int:
        return int(self.marks.nbytes + self.first_values.nbytes)

    def best_move(self, state: Array) -> int:
        """What a free side does in a state of the graph."""
        (node,), (cell,) = self.graph.locate(state)
        first, count = self.graph.nodes[["first", "edges"]][node].tolist()
        marks = self.marks[state["round"][0] - 1, first : first + count, cell // LANES]
        return int(self.graph.edges["move"][first + (marks >> int(cell % LANES) & 1).argmax()])

    def can_spare(self, side: int, actions: int) -> bool:
        """Whether a free side does as well without some actions, because it never chooses them."""
        graph, edges = self.graph, self.graph.edges
        mine = graph.nodes["side"][graph.node_of_edge] == side
        moves = (1 << edges["action"].astype(np.int64))[mine & self._is_ever_chosen]
        # Defences are marked only against the best attacks, so any that is open counts.
        return not (np.bitwise_or.reduce(np.append(moves, edges["defences"][~mine])) & actions)

    @functools.cached_property
    def _is_ever_chosen(self) -> Array:
        chosen: Array = self.marks[:, : len(self.graph.edges)].max(axis=0).any(axis=1)
        return chosen

    def occupancies(self, start: Array, *, traced: bool = False) -> Iterator[Occupancy]:
        """How the fight goes from a state, round by round."""
        graph, uses, first = self.graph, np.zeros((2, MAX_ACTIONS)), int(start["round"][0])
        graph.check_budget(tables=2, traces=traced)
        visits, trace = Table(graph, 2, ended=False), graph.blank_trace() if traced else UNTRACED
        visits.rounds[first % 2][graph.locate(start)] = 1.0
        for round_ in range(first, graph.rounds + 1):
            layer = visits.layer(round_ % 2, graph.addresses_in(round_, 2))
            layer = layer._replace(marks=self.marks[round_ - 1].ravel())
            flow(graph.parts, graph.backwards, layer, self.players(round_), trace, uses)
            yield Occupancy(round_, visits.rounds[round_ % 2], trace, uses)
            visits.rounds[round_ % 2] = 0.0

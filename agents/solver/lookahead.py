"""Expectimax over the dice for a few turns, from whatever judges the positions after them."""

import functools
from collections.abc import Callable
from typing import Protocol, TypeAlias

import numpy as np

from ...env.arena import move_count, take
from ...env.kernel.layout import Array
from .backups import back_up
from .graph import BEST, FREE, Graph, Table
from .records import ENDED, OPENING, UNTRACED, Players, Trace

VALUE, LENGTH = range(2)
NEAR_BY = 32

Judge: TypeAlias = Callable[[Array, Array], Array]
"""From a rulebook and states at the start of a turn, to each one's value and turns left."""


class ClockJudge(Protocol):
    def __call__(self, rules: Array, states: Array) -> Array: ...

    def over_rounds(self, rules: Array, states: Array, rounds: Array) -> Array:
        """What a `Judge` would say in each of some rounds, by round and state."""


def judged(graph: Graph, openings: Array, judge: ClockJudge) -> Array:
    """The value and the length of some of a graph's openings, by round, node and cell."""
    worth = np.zeros((2, graph.rounds, len(openings), graph.width), np.float32)
    rows, cells = np.nonzero(graph.reachable[openings])
    for some, states in graph.states_at(openings[rows], cells, 256):
        found = judge.over_rounds(graph.rules, states, np.arange(graph.rounds) + 1)
        worth[:, :, rows[some], cells[some]] = found.transpose(2, 0, 1)
    return worth


class Outlook:
    """The worth of some states and of their moves. Values are side 0's wins minus its losses."""

    def __init__(
        self,
        rules: Array,
        states: Array,
        judge: Judge,
        turns: int = 1,
        banned: tuple[int, int] = (0, 0),
        narrow: Callable[[Graph], Graph] = lambda graph: graph,
    ) -> None:
        self.graph = narrow(Graph(rules, states, turns, banned[0] | banned[1]))
        self._moves, nodes = move_count(rules, states), self.graph.nodes
        self.leaves = np.flatnonzero((nodes["edges"] == 0) & (nodes["stage"] != ENDED))
        self.back_up(judge, Players((BEST, BEST), banned))

    def back_up(self, judge: Judge, players: Players) -> None:
        """Work all out anew, by another judge or for other players."""
        graph, rules = self.graph, self.graph.rules
        values, lengths = Table(graph, 1), Table(graph, 1, ended=False)
        self.values, self.lengths = values.rounds[0, :, 0], lengths.rounds[0, :, 0]
        if len(leaves := self.leaves):
            self.values[leaves], self.lengths[leaves] = judge(rules, take(graph.states, leaves)).T
        self.is_judged = not np.isnan(self.values).any()
        self.trace, layer = graph.blank_trace(), values.layer(0, graph.addresses(0), lengths)
        back_up(graph.parts, graph.backwards, layer, players, self.trace)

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
    """The same lookahead from every position of a whole fight at once.

    A turn here is a place in the round. Only the turns and depths that are needed are worked out.
    """

    def __init__(self, graph: Graph, judge: ClockJudge) -> None:
        self.graph, self._judge = graph, judge
        times, stages = graph.nodes["time"], graph.nodes["stage"]
        self._orders = {
            turn: graph.backwards[times[graph.backwards] == turn]
            for turn in np.unique(times[graph.backwards]).tolist()
        }
        self._openings = {t: order[stages[order] == OPENING] for t, order in self._orders.items()}
        pieces, source = graph.parts.pieces, graph.node_of_piece
        passes_on = stages[pieces["node"]] == OPENING
        links = np.column_stack([times[source], pieces["later"], times[pieces["node"]]])[passes_on]
        self._links: list[list[int]] = np.unique(links, axis=0).tolist()
        """Each turn, whether one that follows it is in the next round, and that turn."""
        self._addresses = graph.addresses(1), graph.addresses(None)
        self._judged: dict[int, Array] = {}
        # Passes go round by round, so in a large fight only the rounds near by are worth keeping.
        self._worth = functools.lru_cache(None if graph.is_quick else NEAR_BY)(self._look)

    def trace(self, depth: int, round_: int, side: int, trace: Trace) -> None:
        """Write the worth of a side's edges to one who looks so many turns ahead."""
        for turn, order in self._orders.items():
            if (self.graph.nodes["side"][order] == side).any():
                self._sweep(depth, turn, round_, trace)

    def _look(self, depth: int, turn: int, round_: int) -> Array:
        """The value and the length of a turn's openings in one round, by node and cell."""
        graph, openings = self.graph, self._openings[turn]
        if depth:
            return np.array([each.rounds[0, openings] for each in self._sweep(depth, turn, round_)])
        if turn not in self._judged:
            graph.check_budget(tables=2 * graph.rounds // len(self._orders) + 12, traces=2)
            self._judged[turn] = judged(graph, openings, self._judge)
        return self._judged[turn][:, round_ - 1]

    @functools.cached_property
    def _tables(self) -> tuple[Table, Table]:
        return Table(self.graph, 2), Table(self.graph, 2, ended=False)

    def _sweep(
        self, depth: int, turn: int, round_: int, trace: Trace = UNTRACED
    ) -> tuple[Table, Table]:
        graph, (values, lengths) = self.graph, self._tables
        after = [
            (later, to, self._worth(depth - 1, to, round_ + later))
            for its, later, to in self._links
            if its == turn and round_ + later <= graph.rounds
        ]
        for later, to, worth in after:
            values.rounds[later, self._openings[to]] = worth[VALUE]
            lengths.rounds[later, self._openings[to]] = worth[LENGTH]
        layer = values.layer(0, self._addresses[round_ == graph.rounds], lengths)
        back_up(graph.parts, self._orders[turn], layer, FREE, trace)
        return values, lengths


def within_the_turn(graph: Graph, worth: Array | None = None, *, is_last: bool = False) -> Array:
    """Each edge's value if only an ending within its turn counts, at its usual worth or at this.

    `is_last` says whether the round is the fight's last.
    """
    trace, values, lengths = graph.blank_trace(), Table(graph, 2), Table(graph, 2, ended=False)
    if worth is not None:
        values.rounds[:, graph.endings] = worth[:, None]
    layer = values.layer(0, graph.addresses(None if is_last else 1), lengths)
    back_up(graph.parts, graph.deepening, layer, FREE, trace)
    return trace.values

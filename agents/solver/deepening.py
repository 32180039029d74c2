"""A judge of small fights that is made better by searching some gains ahead before it answers.

A gain can leave almost any healths, so it is quickest to search from all of them at once,
over the fight's health grid.
"""

import contextlib
from dataclasses import dataclass

import numpy as np

from ...env.arena import joined, take
from ...env.batch.sampling import line_up_all
from ...env.errors import TooLargeError
from ...env.kernel.layout import NONE, Array
from .budget import memory_budget
from .graph import Graph
from .keys import distinct_states
from .lookahead import ClockJudge
from .shelf import Shelf, fight_key, lined_up
from .standoffs import Standoffs, gainful, openings_after

# A fight of this many positions takes ten seconds and a gigabyte, once. In a larger one the judge
# answers at once.
LARGEST = 1_000_000
# Worth changes ever more slowly with the rounds that are left, so only these are judged. The
# networks tell apart no more than the last.
ROUNDS_LEFT = np.array([0, 1, 2, 4, 7, 12, 19, 29])


@dataclass(frozen=True)
class _Interpolated:
    """A judge that is asked about a few rounds, with straight lines between them."""

    judge: ClockJudge

    def __call__(self, rules: Array, states: Array) -> Array:
        return self.judge(rules, states)

    def over_rounds(self, rules: Array, states: Array, rounds: Array) -> Array:
        asked = np.unique(np.maximum(rounds[-1] - ROUNDS_LEFT, rounds[0]))
        shares = [np.interp(rounds, asked, row) for row in np.eye(len(asked))]
        return np.tensordot(shares, self.judge.over_rounds(rules, states, asked), axes=(0, 0))


@dataclass(frozen=True)
class _Searched:
    """Only what follows a gain is kept, and in half precision, which is finer than any judge."""

    graph: Graph
    rows: Array  # each node's row in `worth`, or NONE
    worth: Array  # a value and a length, by round, row and cell

    @classmethod
    def of(cls, graph: Graph, judge: ClockJudge, gains: int) -> "_Searched":
        # A run needs no dice, so a runner could use up the whole search at will. It is not counted.
        runs, gained = graph.states["fighters"]["runs"].sum(axis=1), gainful(graph)
        ran = runs[graph.parts.pieces["node"]] > runs[graph.node_of_piece]
        found = Standoffs(graph, _Interpolated(judge), gained & ~ran, gains)
        kept = np.union1d(openings_after(graph, gained), graph.roots)
        rows = np.full(graph.size, NONE)
        rows[kept] = np.arange(len(kept))
        tables = [table.rounds[: graph.rounds, kept] for table in (found.values, found.lengths)]
        return cls(graph, rows, np.stack(tables, axis=-1, dtype=np.float16))

    @property
    def nbytes(self) -> int:
        return int(self.graph.nbytes + self.worth.nbytes)

    def lacks(self, states: Array) -> Array:
        """Those of some states that no gain leads to from its roots, as after an edit by hand."""
        nodes, cells = self.graph.locate(states)
        is_new = (nodes == NONE) | (self.rows[nodes] == NONE)
        is_new[~is_new] = ~self.graph.reachable[nodes[~is_new], cells[~is_new]]
        return take(states, np.flatnonzero(is_new))

    def at(self, rounds: Array, states: Array) -> Array:
        nodes, cells = self.graph.locate(states)
        worth: Array = self.worth[rounds - 1, self.rows[nodes], cells]
        return worth


class _TooLarge:
    nbytes = 1 << 20  # so that these too leave the shelf in time


class Deepened:
    def __init__(self, judge: ClockJudge, gains: int) -> None:
        self._judge, self._gains = judge, gains
        self._shelf = Shelf[_Searched | _TooLarge](memory_budget() // 8)

    def __call__(self, rules: Array, states: Array) -> Array:
        openings, worth = take(states, np.arange(len(states))), np.empty((len(states), 2))
        line_up_all(openings)
        _, fights = distinct_states(openings, np.arange(len(states)))
        for fight in np.unique(fights):
            some = take(states, rows := np.flatnonzero(fights == fight))
            found = self._searched(rules, some)
            worth[rows] = found.at(some["round"], some) if found else self._judge(rules, some)
        return worth

    def over_rounds(self, rules: Array, states: Array, rounds: Array) -> Array:
        """For states of one fight."""
        if found := self._searched(rules, states):
            return found.at(rounds[:, None], states)
        return self._judge.over_rounds(rules, states, rounds)

    def _searched(self, rules: Array, states: Array) -> _Searched | None:
        found = self._shelf.get(key := fight_key(rules, states))
        if found is None:
            self._shelf.put(key, found := self._search(rules, lined_up(states)))
        if isinstance(found, _Searched) and len(new := found.lacks(states)):
            roots = joined([found.graph.starts, new])
            self._shelf.put(key, found := self._search(rules, roots))
        return found if isinstance(found, _Searched) else None

    def _search(self, rules: Array, roots: Array) -> _Searched | _TooLarge:
        with contextlib.suppress(TooLargeError):
            graph = Graph(rules, roots)
            if len(roots) > 1 or graph.positions <= LARGEST:  # an edit leaves the search as it was
                return _Searched.of(graph, self._judge, self._gains)
        return _TooLarge()

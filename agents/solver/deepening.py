"""A judge of duels that is made better by searching as far as the next gain before it answers.

A search that ends in such a judge sees two gains ahead. The first gain can leave almost any pair of
healths, so it is quickest to search from all of them at once, over the fight's health grid.
"""

from dataclasses import dataclass

import numpy as np

from ...env.batch.arena import as_bytes, take
from ...env.batch.sampling import line_up_all
from ...env.errors import TooLargeError
from ...env.kernel.layout import NONE, STATE, Array
from .budget import memory_budget
from .graph import Graph
from .keys import distinct_states
from .lookahead import ClockJudge
from .shelf import Shelf, fight_key, lined_up
from .standoffs import Standoffs

# In a duel of more positions, as in a group, that would keep a person waiting. There the judge
# answers at once.
LARGEST = 400_000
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
    def of(cls, graph: Graph, judge: ClockJudge) -> "_Searched":
        found, rows = Standoffs(graph, _Interpolated(judge)), np.full(graph.size, NONE)
        kept = np.union1d(found.leaves, graph.roots)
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
        return self.worth[rounds - 1, self.rows[nodes], cells]


class _TooLarge:
    nbytes = 1 << 20  # so that these too leave the shelf in time


class Deepened:
    def __init__(self, judge: ClockJudge) -> None:
        self._judge, self._shelf = judge, Shelf[_Searched | _TooLarge](memory_budget() // 8)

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
        if states["count"][0] > 2:
            return None
        key = fight_key(rules, states)
        found = self._shelf.get(key)
        try:
            if found is None:
                graph = Graph(rules, lined_up(states))
                if graph.positions > LARGEST:
                    raise TooLargeError
                self._shelf.put(key, found := _Searched.of(graph, self._judge))
            if isinstance(found, _TooLarge):
                return None
            if len(new := found.lacks(states)):
                roots = np.concatenate([as_bytes(found.graph.starts), as_bytes(new)]).view(STATE)
                self._shelf.put(key, found := _Searched.of(Graph(rules, roots), self._judge))
        except TooLargeError:
            self._shelf.put(key, _TooLarge())
            return None
        return found

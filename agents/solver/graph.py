"""The shapes of a whole fight, or the positions of the next few turns, and the moves between."""

import functools
import math
from collections.abc import Iterator

import numpy as np

from ...env.kernel.codes import WAIT
from ...env.kernel.endings import last_round
from ...env.kernel.layout import ACT, MAX_FIGHTERS, NONE, STATE, Array
from . import shapes
from .budget import check_budget
from .building import Limits, build
from .flows import spread
from .lanes import LANES
from .records import (
    ENDED,
    MAX_RESULTS,
    MAX_STEP,
    NODES,
    Layer,
    Parts,
    Plan,
    Players,
    Trace,
)
from .shapes import WHOLE_FIGHT

BEST = Plan(np.empty((0, 0)), np.empty((0, 0)))
FREE = Players((BEST, BEST), (0, 0))
NO_LENGTHS, NO_MARKS = np.empty(0), np.empty(0, np.uint16)

_NO_HEIGHTS = np.zeros((MAX_FIGHTERS, LANES))


class Graph:
    """What follows from some roots, which are kernel states under one rulebook.

    With no `horizon` it is a whole fight: the roots share their sheets, and one node serves every
    round and a grid of healths. With one, each root grows a tree of its own, that many turns deep.
    Raises TooLargeError for a whole fight past the memory budget, and for trees past `limits`.
    """

    def __init__(
        self,
        rules: Array,
        roots: Array,
        horizon: int = WHOLE_FIGHT,
        spare_waits: int = 0,
        limits: Limits | None = None,
    ) -> None:
        self.rules, self.spare_waits, self.starts = rules, spare_waits, np.ascontiguousarray(roots)
        self.is_whole, self._addresses = horizon == WHOLE_FIGHT, dict[int | None, Array]()
        limits = limits or Limits()
        store, self.roots, self.extents = build(rules, self.starts, horizon, spare_waits, limits)
        self.cells = math.prod(self.extents)
        self.width = -(-self.cells // LANES) * LANES if self.is_whole else 1
        self._shapes, used = store.shapes, store.shapes.used.tolist()
        self.parts = Parts(*(part[:count] for part, count in zip(store.parts, used, strict=False)))
        self.nodes, self.edges, self.size = self.parts.nodes, self.parts.edges, used[NODES]
        self.states = store.shapes.states[: self.size]
        if self.is_whole:
            self.check_budget(tables=2)

    @functools.cached_property
    def rounds(self) -> int:
        return last_round(self.rules[0], self.starts[0])

    @property
    def positions(self) -> int:
        """How many cells the live shapes have. Play need not reach them all."""
        return int(np.count_nonzero(self.nodes["stage"] != ENDED)) * self.cells

    @property
    def is_quick(self) -> bool:
        """Whether solving it takes less time than a person would notice."""
        return len(self.parts.pieces) * self.width * self.rounds < 100_000_000

    @property
    def nbytes(self) -> int:
        """The parts count twice, for the arrays by piece and by edge that passes derive."""
        return self.states.nbytes + 2 * sum(part.nbytes for part in self.parts)

    def check_budget(self, tables: int, traces: int = 0) -> None:
        """Raise TooLargeError unless so many (nodes, cells) tables and traces fit in memory."""
        rows = tables * self.size + traces * (3 * len(self.edges) + len(self.parts.alternatives))
        check_budget(self.nbytes + 8 * rows * self.width, self.positions)

    @functools.cached_property
    def backwards(self) -> Array:
        """The nodes that have moves, each after all that it leads to in its round."""
        return self._sorted(-1)

    @functools.cached_property
    def forwards(self) -> Array:
        """The turns first to last, so that one pass in place looks exactly one turn further."""
        return self._sorted(1)

    def _sorted(self, direction: int) -> Array:
        inner = np.flatnonzero(self.nodes["edges"])
        key = direction * MAX_STEP * self.nodes["time"][inner] - self.nodes["step"][inner]
        return inner[np.argsort(key, kind="stable")]

    @functools.cached_property
    def rounds_at_once(self) -> int:
        """How many rounds a backward pass must hold. One can overwrite the next, if all that leads
        into the next leads to an earlier turn, which the pass has yet to come to."""
        times, pieces = self.nodes["time"], self.parts.pieces
        goes_on = (pieces["later"] != 0) & (self.nodes["stage"][pieces["node"]] != ENDED)
        return 1 if (times[pieces["node"]] < times[self.node_of_piece])[goes_on].all() else 2

    @functools.cached_property
    def node_of_piece(self) -> Array:
        return np.repeat(self.node_of_edge, self.edges["results"]).repeat(
            self.parts.results["pieces"]
        )

    @functools.cached_property
    def endings(self) -> Array:
        return np.flatnonzero(self.nodes["stage"] == ENDED)

    @functools.cached_property
    def node_of_edge(self) -> Array:
        return np.repeat(np.arange(self.size), self.nodes["edges"])

    @functools.cached_property
    def edge_of_choice(self) -> Array:
        return np.repeat(np.arange(len(self.edges)), self.edges["choices"])

    @functools.cached_property
    def heights(self) -> Array:
        """(fighters, cells): how far each health is above the lowest of its band."""
        if not self.is_whole:
            return _NO_HEIGHTS
        heights = np.zeros((len(self.extents), self.width))
        heights[:, : self.cells] = np.indices(self.extents).reshape(len(self.extents), -1)
        return heights

    def allows(self, banned: int) -> bool:
        """Whether a fighter under these bans has a move, or a spare wait, in all its turns."""
        return not banned or not (self._menus & ~banned == 0).any()

    @functools.cached_property
    def _menus(self) -> Array:
        """The different sets of actions open at the turns that have no spare wait."""
        inner = self.nodes["edges"] > 0
        firsts = self.nodes["first"][inner]
        menus = np.bitwise_or.reduceat(1 << self.edges["action"].astype(np.int64), firsts)
        may_wait = menus >> WAIT & 1 == 1
        return np.unique(menus[(self.states["phase"][inner] == ACT) & ~may_wait])

    def locate(self, states: Array) -> tuple[Array, Array]:
        """The (n,) nodes and cells of (n,) states in a whole fight. A shape it lacks gets NONE."""
        nodes, cells = np.empty((2, len(states)), np.int64)
        shapes.locate(self._shapes, np.ascontiguousarray(states), np.empty(1, STATE), nodes, cells)
        return nodes, cells

    def has_roots(self, states: Array) -> bool:
        """Whether those states are among the ones that it grew from, in whatever round."""
        mine, theirs = (set(zip(*self.locate(each), strict=True)) for each in (self.starts, states))
        return theirs <= mine

    def states_at(
        self, nodes: Array, cells: Array, size: int = 4096
    ) -> Iterator[tuple[slice, Array]]:
        """The converse, in batches that share one array. Set their round before use."""
        states = np.zeros(min(len(nodes), size), STATE)
        for start in range(0, len(nodes), size):
            some = slice(start, start + size)
            these = np.ascontiguousarray(nodes[some]), np.ascontiguousarray(cells[some])
            shapes.write_states(self._shapes, self.heights, *these, states)
            yield some, states[: len(these[0])]

    @functools.cached_property
    def reachable(self) -> Array:
        """(nodes, cells): whether some play from the roots can come to it."""
        return (
            self.reachable_by(BEST.move_probs) if self.is_whole else np.ones((self.size, 1), bool)
        )

    def reachable_by(self, taken: Array) -> Array:
        """The same by only some moves: those above 0 in `taken`, (edges, cells)."""
        marks = Table(self, 1, ended=False)
        marks.rounds[0][self.locate(self.starts)] = 1.0
        layer, count = marks.layer(0, self.addresses(0)), -1.0
        while count != (count := spread(self.parts, self.backwards, layer, taken)):
            pass
        reachable: Array = marks.rounds[0] > 0
        return reachable

    def addresses(self, next_round: int | None) -> Array:
        """(pieces,): where each is read, if the next round's table lies that many rounds away."""
        pieces = self.parts.pieces
        usual: Array = pieces["node"].astype(np.int64) * self.width + pieces["shift"]
        if next_round is None:
            return np.where(pieces["later"], pieces["last"].astype(np.int64) * self.width, usual)
        usual += pieces["later"] * np.int64(next_round * self.size * self.width)
        return usual

    @functools.cached_property
    def _most_per_node(self) -> int:
        """No node has more edges and results than this."""
        return int(self.nodes["edges"].max(initial=0)) * int(
            self.edges["results"].max(initial=0) + 1
        )

    def blank_scratch(self) -> Array:
        scratch = np.empty((MAX_RESULTS + self._most_per_node + 1) * LANES)
        return scratch[-scratch.ctypes.data // 8 % 8 :]  # from the start of a cache line

    def addresses_in(self, round_: int, rows: int) -> Array:
        """The same for a table whose rows take the rounds by turns."""
        ahead = None if round_ == self.rounds else (round_ + 1) % rows - round_ % rows
        if ahead not in self._addresses:
            self._addresses[ahead] = self.addresses(ahead)
        return self._addresses[ahead]

    def blank_trace(self) -> Trace:
        edges, alternatives = len(self.edges), len(self.parts.alternatives)
        return Trace(*(np.zeros((n, self.width)) for n in (edges, alternatives, edges, edges)))


class Table:
    """`rounds` is (rounds, nodes, cells): values, lengths or probabilities."""

    def __init__(self, graph: Graph, rounds: int, *, ended: bool = True) -> None:
        """With `ended`, the finished fights have their values."""
        self.graph, self._size = graph, graph.size * graph.width
        # A shifted read may overrun either end by a node's cells. The start is on a cache line.
        margin = graph.width + 2 * LANES
        self.flat = np.zeros(rounds * self._size + 2 * margin)
        self._first = graph.width + LANES - self.flat[graph.width :].ctypes.data // 8 % 8
        whole = self.flat[self._first : self._first + rounds * self._size]
        self.rounds = whole.reshape(rounds, graph.size, graph.width)
        self._scratch = graph.blank_scratch()
        if ended:
            winners = graph.nodes["side"][graph.endings, None]
            self.rounds[:, graph.endings] = np.where(winners == NONE, 0.0, 1.0 - 2 * winners)

    def start(self, row: int) -> int:
        return int(self._first + row * self._size)

    def layer(self, row: int, addresses: Array, lengths: "Table | None" = None) -> Layer:
        """One round of these values, and of lengths in a table of the same size."""
        graph, start = self.graph, self.start(row)
        timed = lengths.flat[lengths._first - graph.width :] if lengths else NO_LENGTHS
        values, start = self.flat[self._first - graph.width :], start - self._first + graph.width
        shared = graph.width, graph.heights, self._scratch, NO_MARKS
        return Layer(values, timed, start, addresses, *shared)

"""The shapes of a whole fight, or the positions of the next few turns, and the moves between."""

import functools
import math
import sys
from collections.abc import Iterator

import numpy as np

from ...env.errors import TooLargeError
from ...env.kernel.codes import WAIT
from ...env.kernel.endings import last_round
from ...env.kernel.layout import ACT, IN, MAX_FIGHTERS, NONE, STATE, Array
from ...env.model.vocabulary import MAX_HEALTH
from ...env.words import Message
from . import expansion, shapes
from .budget import check_budget
from .expansion import Store
from .flows import spread
from .lanes import LANES
from .records import (
    ENDED,
    EXPANDED,
    FULL,
    KINDS,
    MAX_RESULTS,
    NODES,
    Grid,
    Layer,
    Parts,
    Plan,
    Players,
    Trace,
)
from .shapes import WHOLE_FIGHT, Shapes

BEST = Plan(np.empty((0, 0)), np.empty((0, 0)))
FREE = Players((BEST, BEST), (0, 0))
NO_LENGTHS, NO_MARKS = np.empty(0), np.empty(0, np.uint16)

# About how many of each kind of part there are in a duel, and in one turn from a root.
_DUEL = np.array([384, 1536, 6144, 12288, 3072, 3072, 6144])
_TURN = np.array([32, 12, 64, 64, 32, 32, 64])
# A graph of so few shapes and bytes takes a moment, so it is finished even if it will be refused,
# and the refusal can give its size. Past either, a refusal gives a lower bound.
ALWAYS_COUNTED, ALWAYS_HELD = 20_000, 32 << 20

# Limits of work, in the units of `expansion`. Either takes a few seconds.
MAX_FIGHT_WORK, MAX_TREE_WORK = 1 << 19, 200_000

_ITEM_SIZES = np.array([kind.itemsize for kind in KINDS])
_HEALTHS = np.tile(np.arange(MAX_HEALTH + 1), (MAX_FIGHTERS, 1))
_ONE_CELL = Grid(_HEALTHS, _HEALTHS, np.zeros(MAX_FIGHTERS, np.int64))
_NO_HEIGHTS = np.zeros((MAX_FIGHTERS, LANES))


class Graph:
    """What follows from some roots, which are kernel states under one rulebook.

    With no `horizon` it is a whole fight: the roots share their sheets, and one node serves every
    round and a grid of healths. With one, each root grows a tree of its own, that many turns deep.
    Raises TooLargeError for a whole fight past the memory budget, and for trees of more than one
    turn past `max_work`.
    """

    def __init__(
        self,
        rules: Array,
        roots: Array,
        horizon: int = WHOLE_FIGHT,
        spare_waits: int = 0,
        max_work: int = MAX_TREE_WORK,
    ) -> None:
        self.rules, self.spare_waits, self.starts = rules, spare_waits, np.ascontiguousarray(roots)
        self.is_whole, self._addresses = horizon == WHOLE_FIGHT, dict[int | None, Array]()
        grid, self.extents = _grid(rules, roots) if self.is_whole else (_ONE_CELL, [1])
        self.cells = math.prod(self.extents)
        self.width = -(-self.cells // LANES) * LANES if self.is_whole else 1
        if self.is_whole:
            counts, max_work = _DUEL, MAX_FIGHT_WORK
        elif horizon == 1:  # no move can be chosen with less
            counts, max_work = _TURN * len(roots), sys.maxsize
        else:
            counts = _TURN * min(len(roots) * 8 ** (horizon - 1), max_work // _TURN[NODES] + 1)
        store = _store(counts + len(roots), grid, horizon, spare_waits, max_work)
        self.roots = np.empty(len(roots), np.int64)
        shapes.plant(store.shapes, self.starts, store.scratch, self.roots)
        while not expansion.expand(rules[0], store):
            if not store.shapes.used[FULL]:
                raise TooLargeError(Message("solver.too_many_ways"))
            if self.is_whole:
                self._check_growth(store)
            store = _grown(store)
        self._adopt(store)
        if self.is_whole:
            self.check_budget(tables=2)

    def _check_growth(self, store: Store) -> None:
        """Refuse a fight as soon as the shapes found so far show that it will not fit."""
        used = store.shapes.used
        live = store.parts.nodes["stage"][: used[NODES]] != ENDED
        found, expanded = int(live.sum()), max(int(live[: used[EXPANDED]].sum()), 1)
        states, parts = STATE.itemsize * int(used[NODES]), int(_ITEM_SIZES @ used[:EXPANDED])
        # The shapes that wait for their moves will take about as much room as those that have them.
        finished = states + 2 * parts * found // expanded
        counts = _larger(store)
        grown = int(_ITEM_SIZES @ counts + STATE.itemsize * counts[NODES])
        held = max(grown, 2 * (states + parts))  # the old arrays live until they are copied
        if used[NODES] > ALWAYS_COUNTED:
            finished += 16 * int(used[NODES]) * self.width  # the least that a solve needs
        elif held <= ALWAYS_HELD:
            return
        check_budget(max(finished, held), found * self.cells, counted=False)

    def _adopt(self, store: Store) -> None:
        self._shapes, used = store.shapes, store.shapes.used.tolist()
        self.parts = Parts(*(part[:count] for part, count in zip(store.parts, used, strict=False)))
        self.nodes, self.edges, self.size = self.parts.nodes, self.parts.edges, used[NODES]
        self.states = store.shapes.states[: self.size]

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
        key = direction * 4 * self.nodes["time"][inner] - self.nodes["stage"][inner]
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
        return self.reachable_by(BEST.odds) if self.is_whole else np.ones((self.size, 1), bool)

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


def _grid(rules: Array, roots: Array) -> tuple[Grid, list[int]]:
    """A grid wide enough for each fighter's largest band."""
    fighters = roots["fighters"][:, : roots["count"][0]]
    tops = np.where(fighters["out"] == IN, fighters["health"], 1).max(axis=0).astype(np.int64)
    grid = Grid(_HEALTHS.copy(), _HEALTHS.copy(), np.zeros(MAX_FIGHTERS, np.int64))
    shapes.mark_bands(rules[0], roots[0], tops, grid)
    extents = ((grid.highest - grid.lowest)[: len(tops)].max(axis=1) + 1).tolist()
    check_budget(16 * math.prod(extents), math.prod(extents), counted=False)
    grid.steps[: len(tops)] = [math.prod(extents[row + 1 :]) for row in range(len(tops))]
    return grid, extents


def _store(counts: Array, grid: Grid, horizon: int, spare_waits: int, max_work: int) -> Store:
    parts = Parts(*(np.empty(n + 2, kind) for n, kind in zip(counts.tolist(), KINDS, strict=True)))
    table = np.full(2 << len(parts.nodes).bit_length(), NONE, np.int32)
    states, used = np.zeros(len(parts.nodes), STATE), np.zeros(FULL + 1, np.int64)
    found = Shapes(states, parts.nodes, table, used, grid, horizon)
    scratch = np.empty(2, STATE), np.empty(8 * MAX_RESULTS, np.int64), np.empty((2, MAX_RESULTS))
    return Store(found, parts, *scratch, spare_waits, max_work)


def _larger(store: Store) -> Array:
    """The next room for each kind of part. All grow, as any may be what the last node filled."""
    rooms = np.array([len(part) for part in store.parts])
    counts: Array = np.maximum(2 * store.shapes.used[:EXPANDED], rooms + rooms // 4 + 256)
    return counts


def _grown(old: Store) -> Store:
    used = old.shapes.used
    new = _store(_larger(old), old.shapes.grid, old.shapes.horizon, old.spare_waits, old.max_work)
    new.shapes.used[:FULL] = used[:FULL]
    sources, sinks = ((*store.parts, store.shapes.states) for store in (old, new))
    for source, sink, count in zip(sources, sinks, (*used[:EXPANDED], used[NODES]), strict=True):
        sink[:count].view(np.uint8)[:] = source[:count].view(np.uint8)
    shapes.plant(new.shapes, new.scratch[:0], new.scratch, np.empty(0, np.int64))
    return new

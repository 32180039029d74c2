"""Making room for a graph while `expansion` discovers it, within limits of memory and work."""

import math
import sys
from typing import NamedTuple

import numpy as np

from ...env.errors import TooLargeError
from ...env.kernel.layout import IN, MAX_FIGHTERS, NONE, STATE, Array
from ...env.model.vocabulary import MAX_HEALTH
from ...env.words import Message
from . import expansion, shapes
from .budget import check_budget
from .lanes import LANES
from .records import ENDED, EXPANDED, FULL, KINDS, MAX_RESULTS, NODES, Grid, Parts
from .results import MEMO_SIZE, Store
from .shapes import WHOLE_FIGHT, Shapes

# About how many of each kind of part there are in a duel, and in one turn from a root.
_DUEL = np.array([384, 1536, 6144, 12288, 3072, 3072, 6144])
_TURN = np.array([32, 12, 64, 64, 32, 32, 64])
# A graph of so few shapes and bytes takes a moment, so it is finished even if it will be refused,
# and the refusal can give its size. Past either, a refusal gives a lower bound.
ALWAYS_COUNTED, ALWAYS_HELD = 20_000, 32 << 20

# Limits of work, in the units of `expansion`. Either takes a few seconds.
MAX_FIGHT_WORK, MAX_TREE_WORK = 1 << 19, 200_000


class Limits(NamedTuple):
    """How far a graph may grow."""

    work: int = MAX_TREE_WORK
    """For all the trees. Past it they are refused."""
    results: int = sys.maxsize
    """For each. Past it, the position after a quick technique is a leaf."""
    tables: int = 2
    """For a whole fight: the (nodes, cells) tables that must fit in memory beside it."""


_ITEM_SIZES = np.array([kind.itemsize for kind in KINDS])
_HEALTHS = np.tile(np.arange(MAX_HEALTH + 1), (MAX_FIGHTERS, 1))
_ONE_CELL = Grid(_HEALTHS, _HEALTHS, np.zeros(MAX_FIGHTERS, np.int64))


def build(
    rules: Array, roots: Array, horizon: int, spare_waits: int, limits: Limits
) -> tuple[Store, Array, list[int]]:
    """The filled arrays, the (n,) nodes of (n,) roots, and the health grid's extent by fighter."""
    grid, extents = _grid(rules, roots) if horizon == WHOLE_FIGHT else (_ONE_CELL, [1])
    if horizon == WHOLE_FIGHT:
        counts, limits = _DUEL, limits._replace(work=MAX_FIGHT_WORK)
    else:
        counts = _TURN * min(len(roots) * 8 ** (horizon - 1), limits.work // _TURN[NODES] + 1)
    allowances = np.full(len(roots), limits.results)
    store = _store(counts + len(roots), grid, horizon, spare_waits, limits.work, allowances)
    nodes = np.empty(len(roots), np.int64)
    shapes.plant(store.shapes, roots, store.scratch, nodes)
    while not expansion.expand(rules[0], store):
        if not store.shapes.used[FULL]:
            raise TooLargeError(Message("solver.too_many_ways"))
        if horizon == WHOLE_FIGHT:
            _check_growth(store, math.prod(extents), limits.tables)
        store = _grown(store)
    return store, nodes, extents


def _check_growth(store: Store, cells: int, tables: int) -> None:
    """Refuse a fight as soon as the shapes found so far show that it will not fit."""
    used = store.shapes.used
    live = store.parts.nodes["stage"][: used[NODES]] != ENDED
    found, expanded = int(live.sum()), max(int(live[: used[EXPANDED]].sum()), 1)
    states, parts = STATE.itemsize * int(used[NODES]), int(_ITEM_SIZES @ used[:EXPANDED])
    # The shapes that wait for their moves will take about as much room as those that have them.
    finished = states + 2 * parts * found // expanded
    counts = _larger(store) + [len(part) for part in store.parts]  # the old live until copied
    held = int(_ITEM_SIZES @ counts + STATE.itemsize * counts[NODES])
    if used[NODES] > ALWAYS_COUNTED:
        finished += 8 * tables * int(used[NODES]) * max(cells, LANES)
    elif held <= ALWAYS_HELD:
        return
    check_budget(max(finished, held), found * cells, counted=False)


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


def _store(
    counts: Array, grid: Grid, horizon: int, spare_waits: int, max_work: int, allowances: Array
) -> Store:
    parts = Parts(*(np.empty(n + 2, kind) for n, kind in zip(counts.tolist(), KINDS, strict=True)))
    table = np.full(2 << len(parts.nodes).bit_length(), NONE, np.int32)
    states, used = np.zeros(len(parts.nodes), STATE), np.zeros(FULL + 1, np.int64)
    found = Shapes(states, parts.nodes, table, used, grid, horizon)
    scratch = np.empty(3, STATE), np.zeros((MEMO_SIZE, 2), np.int64), np.empty((2, MAX_RESULTS))
    return Store(found, parts, *scratch, spare_waits, max_work, allowances)


def _larger(store: Store) -> Array:
    """The next room for each kind of part. All grow, as any may be what the last node filled."""
    rooms = np.array([len(part) for part in store.parts])
    counts: Array = np.maximum(2 * store.shapes.used[:EXPANDED], rooms + rooms // 4 + 256)
    return counts


def _grown(old: Store) -> Store:
    used, settings = old.shapes.used, (old.spare_waits, old.max_work, old.allowances)
    new = _store(_larger(old), old.shapes.grid, old.shapes.horizon, *settings)
    new.shapes.used[:FULL] = used[:FULL]
    sources, sinks = ((*store.parts, store.shapes.states) for store in (old, new))
    for source, sink, count in zip(sources, sinks, (*used[:EXPANDED], used[NODES]), strict=True):
        sink[:count].view(np.uint8)[:] = source[:count].view(np.uint8)
    shapes.plant(new.shapes, new.scratch[:0], new.scratch, np.empty(0, np.int64))
    return new

"""The positions of a whole fight, or of the next few turns, with the moves between them."""

import functools
import os

import numpy as np

from ...env.errors import RandoriError, TooLargeError
from ...env.kernel.layout import ACT, IN, STATE, WORDS, Array
from ...env.kernel.techniques import AIMED, GET_FREE, N_ACTIONS, WAIT, bits
from . import expansion
from .expansion import (
    DRAW,
    EDGE,
    EDGES,
    ENDINGS,
    EXPANDED,
    NODE,
    NODES,
    OUTCOME,
    OUTCOMES,
    ROOM,
    WHOLE_FIGHT,
    Store,
)
from .sweeps import VALUE, Plan, Players, Trace, Web

DEFAULT_BUDGET_MB = 2048

# This many positions take a moment to count. Past them a refusal gives a lower bound on the size.
ALWAYS_COUNTED = 50_000

# Spare waits everywhere would double a graph. Most bans need them only where a fighter can do
# nothing but attack or approach.
ATTACKS = bits(tuple(technique.name for technique in AIMED if technique.effect != GET_FREE))

BEST = Plan(np.empty(0), np.empty(0))
FREE = Players((BEST, BEST), (0, 0))
UNTRACED = Trace(np.empty(0), np.empty(0), np.empty((0, 2)))


def memory_budget() -> int:
    """The bytes that one solve may take: RANDORI_MEMORY_MB, or 2,048 MB."""
    text = os.environ.get("RANDORI_MEMORY_MB") or str(DEFAULT_BUDGET_MB)
    if not text.isdecimal():
        raise RandoriError(f"RANDORI_MEMORY_MB must be a whole number of megabytes, not '{text}'.")
    return int(text) << 20


class Graph:
    """What follows from some roots, which are kernel states under one rulebook.

    With no `horizon` it is a whole fight: the roots share their sheets, and one node serves every
    round. With one, each root grows a tree of its own, that many turns deep.
    """

    def __init__(
        self, rules: Array, roots: Array, horizon: int = WHOLE_FIGHT, spare_waits: int = 0
    ) -> None:
        self.rules = rules
        self.spare_waits = spare_waits
        if horizon == WHOLE_FIGHT:
            counts = measure(rules, roots, spare_waits)
        else:
            counts = np.array([64, 16, 96]) * len(roots) * 8 ** (horizon - 1)
        store, self.roots = _explore(rules, roots, counts, horizon, spare_waits, shape_only=False)
        self._store = store
        self.size = int(store.used[NODES])
        self.states = store.states[: self.size]
        self.nodes = store.nodes[: self.size]
        self.edges = store.edges[: store.used[EDGES]]
        self.outcomes = store.outcomes[: store.used[OUTCOMES]]
        self.least = store.least[: store.used[OUTCOMES]]
        self.web = Web(self.nodes, self.edges, self.outcomes)
        if horizon == WHOLE_FIGHT:
            expansion.link_rounds(self.outcomes, self.size)

    @property
    def rounds(self) -> int:
        return int(self.rules["round_limit"][0])

    @property
    def nbytes(self) -> int:
        return _bytes(self._store.used, rounds=0)

    @functools.cached_property
    def backwards(self) -> Array:
        """The nodes that have moves, each after all that it leads to."""
        return self._sorted(-1)

    @functools.cached_property
    def deepening(self) -> Array:
        """The turns first to last, so that one pass in place looks exactly one turn further."""
        return self._sorted(1)

    def _sorted(self, direction: int) -> Array:
        inner = np.flatnonzero(self.nodes["edges"])
        key = direction * 4 * self.nodes["time"][inner] - self.nodes["stage"][inner]
        return inner[np.argsort(key, kind="stable")]

    @functools.cached_property
    def node_of_edge(self) -> Array:
        return np.repeat(np.arange(self.size), self.nodes["edges"])

    @functools.cached_property
    def edge_of_outcome(self) -> Array:
        return np.repeat(np.arange(len(self.edges)), self.edges["outcomes"])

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

    def blank_worth(self, rounds: int = 1) -> Array:
        """A table by round and node in which only finished fights have their values."""
        worth = np.zeros((rounds, self.size, 2))
        worth[:, :N_ACTIONS, VALUE] = 1.0
        worth[:, N_ACTIONS:DRAW, VALUE] = -1.0
        return worth

    def blank_trace(self) -> Trace:
        edges = len(self.edges)
        return Trace(np.zeros(edges), np.zeros(len(self.outcomes)), np.zeros((edges, 2)))

    def find(self, states: Array) -> Array:
        """The nodes of live states in a whole fight, with 0 for one that it never reaches."""
        states, found = states.copy(), np.empty(len(states), np.int64)
        states["round"] = 0
        expansion.find(self._store, _words(states), int(self.states["count"][-1]), found)
        return found


def measure(rules: Array, roots: Array, spare_waits: int = 0) -> Array:
    """About how many nodes, edges and outcomes a whole fight has. Refuses one past the budget.

    It counts the positions that differ in more than health, and multiplies by the healths.
    """
    fighters = roots["fighters"][:, : roots["count"][0]]
    healths = np.where(fighters["out"] == IN, fighters["health"], 1).max(axis=0)
    scale = float(np.prod(healths, dtype=float))
    store, _ = _explore(rules, roots, np.zeros(3), WHOLE_FIGHT, spare_waits, True, scale)
    counts: Array = (store.used[:EXPANDED] - [ENDINGS, 0, 0]) * scale
    _check_budget(counts, rules, "about")
    return counts


def _bytes(counts: Array, rounds: int) -> int:
    node = STATE.itemsize + NODE.itemsize + 32 + 24 * (rounds + 1)
    edge, outcome = EDGE.itemsize + 24, OUTCOME.itemsize + 9
    return int(counts[NODES] * node + counts[EDGES] * edge + counts[OUTCOMES] * outcome)


def _check_budget(counts: Array, rules: Array, about: str) -> None:
    needed, budget = _bytes(counts, int(rules["round_limit"][0])), memory_budget()
    if needed > budget:
        raise TooLargeError(
            f"This fight is too large to solve: it has {about} {counts[NODES]:,.0f} positions and "
            f"needs {about} {needed >> 20:,} MB, where the budget is {budget >> 20:,} MB. Use the "
            "`learned` agent and sampled fights (`randori eval`, `randori forecast`), lower the "
            "health or the round limit, or raise RANDORI_MEMORY_MB."
        )


def _explore(
    rules: Array,
    roots: Array,
    counts: Array,
    horizon: int,
    spare_waits: int,
    shape_only: bool,
    scale: float = 1.0,
) -> tuple[Store, Array]:
    store = _store(counts + len(roots), horizon, spare_waits, shape_only)
    found = np.empty(len(roots), np.int64)
    expansion.plant(store, np.ascontiguousarray(roots), found)
    while not expansion.expand(rules[0], store):
        if horizon == WHOLE_FIGHT and store.used[NODES] > ALWAYS_COUNTED:
            _check_budget(store.used * scale, rules, "over")
        store = _grown(store)
    return store, found


def _store(counts: Array, horizon: int, spare_waits: int, shape_only: bool) -> Store:
    nodes, edges, outcomes = (int(count) + 2 * ROOM for count in counts)
    states, scratch = np.empty(nodes, STATE), np.empty(3, STATE)
    store = Store(
        states=states,
        words=_words(states),
        nodes=np.empty(nodes, NODE),
        edges=np.empty(edges, EDGE),
        outcomes=np.empty(outcomes, OUTCOME),
        least=np.empty(outcomes, np.int8),
        table=np.zeros(2 << nodes.bit_length(), np.int32),
        scratch=scratch,
        scratch_words=_words(scratch),
        used=np.array([ENDINGS, 0, 0, ENDINGS]),
        horizon=horizon,
        spare_waits=spare_waits,
        shape_only=shape_only,
    )
    store.words[:ENDINGS] = 0
    store.nodes[:ENDINGS] = np.zeros(1, NODE)
    return store


def _grown(old: Store) -> Store:
    counts = np.maximum(2 * old.used[:EXPANDED], [0, len(old.edges), len(old.outcomes)])
    new = _store(counts, old.horizon, old.spare_waits, old.shape_only)
    new.used[:] = old.used
    for kind, names in ((NODES, "words nodes"), (EDGES, "edges"), (OUTCOMES, "outcomes least")):
        for name in names.split():
            source, sink = (getattr(store, name)[: old.used[kind]] for store in (old, new))
            sink.view(np.uint8)[:] = source.view(np.uint8)
    expansion.rehash(new)
    return new


def _words(states: Array) -> Array:
    return states.view(np.int64).reshape(-1, WORDS)

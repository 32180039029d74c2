"""The search from many positions of one duel, as matches and maps ask for it.

Their trees overlap, so past a few of them it is less work to search the whole fight once, as an
exact gap does. Each tree then stops after one turn, and reads the rest from there.
"""

import contextlib
import threading
from collections.abc import Iterator

import numpy as np
from cachetools import LRUCache

from ...env.arena import joined, take
from ...env.errors import TooLargeError
from ...env.kernel.layout import DEFEND, Array
from ..solver.graph import Graph
from ..solver.keys import fight_key, line_ups_of, lined_up
from ..solver.solving import KEPT_BYTES, free_play
from .depth import ONE_TURN, depths, search
from .expectimax import Evaluator, Expectimax
from .whole_fight import Lookahead

# A position of a whole fight costs as much as so many of a tree.
WHOLE_COST = 4
# Trees of fewer positions than this are not worth a look at the size of the fight.
LEAST_WORK = 100_000

_kept = LRUCache[tuple[bytes, Evaluator, int], Lookahead](
    KEPT_BYTES, lambda kept: min(kept.nbytes, KEPT_BYTES)
)
_lock = threading.Lock()


def search_together(
    rules: Array, states: Array, evaluator: Evaluator, budget: int
) -> Iterator[tuple[Array, Expectimax]]:
    """The same values as `search` gives for (n,) states of any fights."""
    is_left, duels = np.ones(len(states), bool), np.flatnonzero(states["count"] == 2)
    line_ups, copies = line_ups_of(take(states, duels))
    for at in range(len(line_ups)):
        alike = take(states, rows := duels[copies == at])
        if lookahead := _lookahead(rules, alike, evaluator, budget):
            for some, trees in search(rules, alike, lookahead, ONE_TURN):
                if not np.isnan(trees.values).any():
                    is_left[rows[some]] = False
                    yield rows[some], trees
    left = np.flatnonzero(is_left)
    for some, trees in search(rules, take(states, left), evaluator, budget):
        yield left[some], trees


def _lookahead(rules: Array, states: Array, evaluator: Evaluator, budget: int) -> Lookahead | None:
    """For (n,) states of one duel, if it is at hand or is less work than their trees."""
    key, work = (fight_key(rules, states), evaluator, budget), len(states) * budget
    with _lock:
        kept = _kept.get(key)
    # A whole fight has no nodes for defences.
    if work < LEAST_WORK or (kept and (kept.reaches(states) | (states["phase"] == DEFEND)).all()):
        return kept
    with contextlib.suppress(TooLargeError):
        opening = lined_up(states)
        if WHOLE_COST * free_play(rules, opening).graph.positions <= work:
            graph = Graph(rules, joined([opening, states]))
            kept = Lookahead(graph, evaluator, depths(rules, opening, budget)[0] - 1)
            with _lock:
                _kept[key] = kept
    return kept

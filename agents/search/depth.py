"""How many turns a budget of work buys.

The depth is measured once for each line-up: the rules, the sheets, the order and who is still in.
So it grows as fighters fall, it never depends on the machine, and the search from every position
of a fight can still be made in a few passes over its graph.
"""

import threading
from collections.abc import Callable, Iterator

import numpy as np
from cachetools import LRUCache, cached

from ...env.arena import take
from ...env.errors import TooLargeError
from ...env.kernel.layout import IN, Array
from ..solver.building import Limits
from ..solver.graph import Graph
from ..solver.keys import line_ups_of, state_key
from .expectimax import TURN_RESULTS, Evaluator, Expectimax
from .rounding import coarse

# A budget is the positions that a move's tree may hold, on average. A position takes 8 to 25 µs.
BUDGET = 16_000
# For advice and reviews, which judge every decision of a fight while somebody waits.
ADVICE_BUDGET = 2000
# For forecasts and environments, which ask for moves by the hundred thousand.
BULK_BUDGET = 300
# The turn in progress is always searched, so this buys that and no more.
ONE_TURN = 0

# Where little can happen the tree hardly grows, and each turn is still a pass in an exact gap.
MAX_DEPTH = 8
# About how many positions the trees of one batch hold. More would leave the processor's cache.
BATCH_POSITIONS = 16_000
# The same for one turn that can hold several actions. Each tree then has its whole limit.
LONG_TURN = 500


def depths(rules: Array, states: Array, budget: int) -> Array:
    """(n,) turns, for (n,) states that have one number of fighters."""
    if budget == ONE_TURN:
        return np.ones(len(states), int)
    line_ups, copies = line_ups_of(states)
    found = [_depth(rules, line_ups[at : at + 1], budget) for at in range(len(line_ups))]
    by_state: Array = np.array(found)[copies]
    return by_state


@cached(
    LRUCache(16_384),
    key=lambda rules, line_up, budget: (state_key(rules, line_up), budget),
    lock=threading.Lock(),
)
def _depth(rules: Array, line_up: Array, budget: int) -> int:
    """By iterative deepening, from the first turn of each side."""
    order = line_up["order"][0, : line_up["count"][0]].astype(int)
    fighters = line_up["fighters"][0, order]
    still_in = np.flatnonzero(fighters["out"] == IN)
    places = still_in[np.unique(fighters["side"][still_in], return_index=True)[1]]
    roots = take(line_up, np.zeros(len(places), int))
    roots["turn"], roots["acted"] = order[places], ((1 << order).cumsum() - (1 << order))[places]
    for depth in range(1, MAX_DEPTH):
        try:
            Graph(rules, roots, depth + 1, limits=Limits(budget * len(roots)))
        except TooLargeError:
            return depth
    return MAX_DEPTH


def search(
    rules: Array,
    states: Array,
    evaluator: Evaluator,
    budget: int,
    restrict: Callable[[Graph], Graph] | None = None,
) -> Iterator[tuple[Array, Expectimax]]:
    """Search (n,) states in batches. Gives each batch's rows in `states`, and its trees."""

    def batch(rows: Array, depth: int) -> Iterator[tuple[Array, Expectimax]]:
        try:
            trees = Expectimax(rules, take(states, rows), evaluator, depth, restrict)
        except TooLargeError:  # a hundred times wider than its line-up, so memory comes first
            if len(rows) > 1 or depth > 1:
                for half in filter(len, np.array_split(rows, 2)):
                    yield from batch(half, depth - (len(rows) == 1))
                return
            limits = Limits(results=TURN_RESULTS)
            trees = Expectimax(coarse(rules), take(states, rows), evaluator, 1, restrict, limits)
        yield rows, trees

    for count in np.unique(states["count"]).tolist():
        alike = np.flatnonzero(states["count"] == count)
        by_state = depths(rules, take(states, alike), budget)
        for depth in np.unique(by_state).tolist():
            rows = alike[by_state == depth]
            one_turn = max(16 + 2 * count**2, LONG_TURN * bool(rules["quick"][0]))
            size = max(BATCH_POSITIONS // (one_turn if depth == 1 else budget), 1)
            for start in range(0, len(rows), size):
                yield from batch(rows[start : start + size], depth)

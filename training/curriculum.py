"""Which fights to learn from. In a lopsided one no move matters, so it teaches little."""

from collections.abc import Callable

import numpy as np

from ..env.arena import take
from ..env.dealing import Dealer
from ..env.kernel.layout import Array

# Each new fight is picked from this many. A lopsided one has this weight, an even one 1 more.
CANDIDATES, LOPSIDED = 3, 0.12
# The share of fights that start in a later round, so that the clock is learned too.
LATE = 0.3


def instructive(deal: Dealer, round_limit: int, value: Callable[[Array], Array]) -> Dealer:
    """A dealer that prefers the openings which the learner's own `value` thinks even."""

    def picky(rng: np.random.Generator, count: int) -> Array:
        states = deal(rng, CANDIDATES * count)
        late = rng.random(len(states)) < LATE
        states["round"][late] = rng.integers(round_limit, size=late.sum()) + 1
        interest = 1 + LOPSIDED - value(states) ** 2
        return take(states, np.argsort(rng.exponential(size=len(states)) / interest)[:count])

    return picky

"""Which fights to learn from. In a lopsided one no move matters, so it teaches little."""

import numpy as np

from ..env.arena import take
from ..env.kernel.layout import Array

# Each new fight is picked from this many. A lopsided one has this weight, an even one 1 more.
CANDIDATES, LOPSIDED = 3, 0.12


def mostly_even(states: Array, values: Array, rng: np.random.Generator) -> Array:
    """One in CANDIDATES of some openings, by the values that the learner itself gives them."""
    interest = 1 + LOPSIDED - values.clip(-1, 1) ** 2
    order = np.argsort(rng.exponential(size=len(states)) / interest)
    return take(states, order[: len(states) // CANDIDATES])

"""Sampled figures with their 95% intervals."""

import math
from dataclasses import dataclass

from scipy.special import ndtri, stdtrit

from ..env.kernel.layout import Array

CONFIDENCE = 0.95
_UPPER = (1 + CONFIDENCE) / 2


@dataclass(frozen=True)
class Estimate:
    """A sampled figure and the ends of its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1f} ({self.low:.1f}–{self.high:.1f})"


def percentage(count: float, total: int) -> Estimate:
    """A share from 0 to 100 with Wilson's interval, which keeps its width at 0 and at 100.

    It serves a score too, with a draw counted as half. Draws, and pairings of unequal odds, only
    lessen the variance, so there the interval errs on the wide side.
    """
    share, spread = count / total, float(ndtri(_UPPER)) ** 2 / total
    middle = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    # Rounding must not push an end past the share itself, or off the scale.
    low, high = min(max(middle - half, 0.0), share), max(min(middle + half, 1.0), share)
    return Estimate(100 * share, 100 * low, 100 * high)


def average(counts: Array) -> Estimate:
    """The mean of 0, 1, 2, … from how often each was seen, with Student's interval.

    The interval stays on that scale, and after one sighting it is all of it.
    """
    total, most = int(counts.sum()), float(len(counts) - 1)
    seen = counts.nonzero()[0]
    mean = float(seen @ counts[seen]) / total
    if total == 1:
        return Estimate(mean, 0.0, most)
    variance = float((seen - mean) ** 2 @ counts[seen]) / (total - 1)
    half = float(stdtrit(total - 1, _UPPER)) * math.sqrt(variance / total)
    return Estimate(mean, max(mean - half, 0.0), min(mean + half, most))

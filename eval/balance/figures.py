"""Averages over pairings, with a 95% interval where the pairs are only a sample."""

import math
from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean

from scipy import special

from .study import Corner, Pair

Z = 1.959964


class Figure(float):
    """A number that is exact, or else has an interval."""

    interval: tuple[float, float] | None = None

    def within(self, low: float, high: float) -> "Figure":
        self.interval = (low, high)
        return self


def mean(values: Mapping[Corner, float], sampled: bool) -> Figure | None:
    """The pairings of one pair rise and fall together, so the pairs are what is counted."""
    if not values:
        return None
    average = Figure(fmean(values.values()))
    excess: dict[Pair, float] = defaultdict(float)
    for pairing, value in values.items():
        excess[pairing.pair] += value - average
    pairs = len(excess)
    # A sample with no spread says nothing of how far off it may be.
    if not sampled or pairs < 2 or len(set(values.values())) < 2:
        return average
    error = math.sqrt(sum(e * e for e in excess.values()) * pairs / (pairs - 1)) / len(values)
    reach = float(special.stdtrit(pairs - 1, 0.975)) * error
    return average.within(average - reach, average + reach)


def percent(holds: Mapping[Corner, bool], sampled: bool) -> Figure | None:
    """In how many of a hundred pairings something holds. The interval is Wilson's, by pairs."""
    if not holds:
        return None
    share, pairs = fmean(holds.values()), len({pairing.pair for pairing in holds})
    figure = Figure(100 * sum(holds.values()) / len(holds))
    if not sampled:
        return figure
    pull = Z * Z / pairs
    centre = (share + pull / 2) / (1 + pull)
    reach = Z * math.sqrt((share * (1 - share) + pull / 4) / pairs) / (1 + pull)
    return figure.within(max(0, 100 * (centre - reach)), min(100, 100 * (centre + reach)))

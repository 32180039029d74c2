"""Averages over pairings, with a 95% interval where the pairs are only a sample."""

import math
from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean
from typing import TypeVar

from scipy import special

from ..compare.estimates import percentage
from .study import Pair, Pairing

Number = TypeVar("Number", bound=float)


class Statistic(float):
    """A number that is exact, or else has an interval."""

    interval: tuple[float, float] | None = None

    def within(self, low: float, high: float) -> "Statistic":
        self.interval = (low, high)
        return self


def mean(values: Mapping[Pairing, float], sampled: bool) -> Statistic:
    """The pairings of one pair rise and fall together, so the pairs are what is counted."""
    average = Statistic(fmean(values.values()))
    excess: dict[Pair, float] = defaultdict(float)
    for pairing, value in values.items():
        excess[pairing.pair] += value - average
    pairs = len(excess)
    # A sample with no spread says nothing of how far off it may be.
    if not sampled or pairs < 2 or len(set(values.values())) < 2:
        return average
    error = math.sqrt(sum(e * e for e in excess.values()) * pairs / (pairs - 1)) / len(values)
    margin = float(special.stdtrit(pairs - 1, 0.975)) * error
    return average.within(average - margin, average + margin)


def percent(holds: Mapping[Pairing, bool], sampled: bool) -> Statistic:
    """In how many of a hundred pairings something holds. The interval is Wilson's, by pairs."""
    share = Statistic(100 * sum(holds.values()) / len(holds))
    if not sampled:
        return share
    pairs = len({pairing.pair for pairing in holds})
    wilson = percentage(fmean(holds.values()) * pairs, pairs)
    return share.within(wilson.low, wilson.high)


def average_by(role: str, values: Mapping[Pairing, float]) -> dict[str, float]:
    """The average for each `fighter`, or for each `opponent`."""
    groups = defaultdict(list)
    for pairing, value in values.items():
        groups[getattr(pairing, role)].append(value)
    return {name: fmean(group) for name, group in groups.items()}


def by_pair(values: Mapping[Pairing, float]) -> dict[str, dict[str, float]]:
    """By fighter and opponent, the average over both orders of turns."""
    cells: dict[str, dict[str, float]] = defaultdict(dict)
    for (fighter, opponent, _), value in values.items():
        cells[fighter][opponent] = cells[fighter].get(opponent, 0) + value / 2
    return dict(cells)


def best_first(values: Mapping[str, Number]) -> dict[str, Number]:
    return dict(sorted(values.items(), key=lambda item: -item[1]))

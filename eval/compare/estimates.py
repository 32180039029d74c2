"""Estimates from samples, with their 95% confidence intervals."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri, stdtrit

from ...env.kernel.layout import Array
from ...env.words import phrases

CONFIDENCE = 0.95
_UPPER = (1 + CONFIDENCE) / 2

# What a win, a draw and a loss count for in a score.
_CREDIT = np.array([1.0, 0.5, 0.0])

# The square of a control that turns a sure win into a loss. A small sample of a lopsided fight has
# no such upset and seems lucky throughout, so the regression counts one more.
_UPSET = 4.0


@dataclass(frozen=True)
class Estimate:
    """A point estimate and the ends of its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{phrases().score(self.value)} ({self.interval})"

    @property
    def interval(self) -> str:
        """Rounding must not close it on 0 or on 100, which would read as a certainty."""
        low = min(self.low, 99.9) if self.high <= 100 else self.low
        return f"{phrases().points(low)}–{phrases().points(max(self.high, 0.1))}"


def percentage(count: float, total: float) -> Estimate:
    """A share from 0 to 100 with Wilson's interval, which keeps its width at 0 and at 100."""
    share, spread = count / total, float(ndtri(_UPPER)) ** 2 / total
    middle = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    # Rounding must not push an end past the share itself, or off the scale.
    low, high = min(max(middle - half, 0.0), share), max(min(middle + half, 1.0), share)
    return Estimate(100 * share, 100 * low, 100 * high)


def score(results: Array) -> Estimate:
    """The score from counts of wins, draws and losses, shape (match-ups, 3).

    The match-ups are fixed and only the dice are sampled, so only the variance within a row
    counts. The interval is Wilson's, for the number of coin tosses that would vary as much.
    """
    fights, credit = results.sum(axis=1), results @ _CREDIT
    total, share = float(fights.sum()), float(credit.sum() / fights.sum())
    tosses = total
    if fights.min() > 1:
        variances = (results @ _CREDIT**2 - credit**2 / fights) / (fights - 1)
        # One even fight more keeps a run of like results from passing for certainty.
        variance = (float(fights @ variances) + 0.25) / total**2
        tosses = max(total, share * (1 - share) / variance)
    interval = percentage(share * tosses, tosses)
    return Estimate(100 * share, min(interval.low, 100 * share), max(interval.high, 100 * share))


def mean(count: int, total: float, squares: float) -> Estimate:
    """The mean of amounts that are never negative, from their sum and the sum of their squares.

    The interval is Student's. One amount shows no variance, so it is given the widest of its size.
    """
    value = total / count
    half = value
    if count > 1:
        variance = max(squares - total * value, 0.0) / (count - 1)
        half = float(stdtrit(count - 1, _UPPER)) * math.sqrt(variance / count)
    return Estimate(value, max(value - half, 0.0), value + half)


def average(counts: Array) -> Estimate:
    """The mean of 0, 1, 2, … from how often each was seen, shape (largest + 1,)."""
    amounts = np.arange(len(counts), dtype=float)
    return mean(int(counts.sum()), float(counts @ amounts), float(counts @ amounts**2))


class ControlVariate:
    """Means of a sample, corrected by ridge regression on an (n,) `control` whose true mean is 0.

    The correction is one weight for each draw, and none is negative. So shares stay on the scale
    and add up as counts do. A control that tells nothing, or is all zeros, leaves the plain mean.
    """

    def __init__(self, control: Array) -> None:
        self._count, self._mean = len(control), float(control.mean())
        self._centred = control - self._mean
        shifts = self._count * self._mean * self._centred
        self._squares = max(float(self._centred @ self._centred) + _UPSET, float(shifts.max()))
        self._weights = 1 - shifts / self._squares
        # The slope takes a part of one degree of freedom.
        self._freedom = self._count - 1 - float(self._centred @ self._centred) / self._squares

    def percentage(self, credits: Array) -> Estimate:
        """From (n,) credits between 0 and 1, with an interval like that of a `score`."""
        share, variance = self._moments(credits)
        share = min(max(share, 0.0), 1.0)
        tosses = self._count**2 / float(self._weights @ self._weights)
        if self._count > 1:
            # What the control leaves is skewed, so a sample may lack the fights that vary most.
            tosses = max(tosses, share * (1 - share) / (variance + 0.25 / self._count**2))
        interval, value = percentage(share * tosses, tosses), 100 * share
        return Estimate(value, min(interval.low, value), max(interval.high, value))

    def mean(self, amounts: Array) -> Estimate:
        """From (n,) amounts that are never negative, with an interval like that of a `mean`."""
        value, variance = self._moments(amounts)
        half = float(stdtrit(self._freedom, _UPPER)) * variance**0.5 if self._count > 1 else value
        return Estimate(value, max(value - half, 0.0), value + half)

    def _moments(self, amounts: Array) -> tuple[float, float]:
        """The weighted mean and its variance."""
        plain = float(amounts.mean())
        slope = float((amounts - plain) @ self._centred) / self._squares
        residuals = self._weights * (amounts - plain - slope * self._centred)
        variance = float(residuals @ residuals) / self._count / (self._freedom or 1)
        return plain - slope * self._mean, variance

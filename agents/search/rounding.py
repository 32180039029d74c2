"""Rulebooks whose dice fall in fewer ways, for searches that cannot afford them all."""

import threading
from collections.abc import Callable
from typing import cast

import numpy as np
from cachetools import LRUCache, cached

from ...env.kernel.layout import Array
from ...env.kernel.tables import Tables

QUANTILES = 5
# The probability of the highest results of a pool that self-play does not tell apart.
TAIL = 0.004
# Each rounding changes the digest in its own way, so that no cache takes one book for another.
_COARSE, _TRIMMED = 1, 2


@cached(LRUCache(2), key=lambda rules: rules["digest"].tobytes(), lock=threading.Lock())
def coarse(rules: Array) -> Array:
    """The same rulebook, but each pool gives one of its `QUANTILES`, all equally likely."""
    points = (np.arange(QUANTILES) + 0.5) / QUANTILES

    def rounded(odds: Array) -> Array:
        return np.bincount(odds.cumsum().searchsorted(points), minlength=len(odds)) / QUANTILES

    return _with_pools(rules, rounded, _COARSE)


def trimmed(rules: Array) -> Array:
    """The same rulebook, but each pool's `TAIL` counts as the highest result short of it."""

    def rounded(odds: Array) -> Array:
        below = odds.cumsum()
        return np.diff(np.where(below > 1 - TAIL, 1.0, below), prepend=0.0)

    return _with_pools(rules, rounded, _TRIMMED)


def _with_pools(rules: Array, rounded: Callable[[Array], Array], mark: int) -> Array:
    books = cast(Tables, rules.copy())
    books.source, book = cast(Tables, rules).source, books[0]
    book["digest"][0] ^= mark
    for first, most in zip(book["first_odds"][: book["guards"]], book["most"], strict=False):
        odds = book["odds"][first : first + most + 1]
        odds[:] = rounded(odds)
    return books

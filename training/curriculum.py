"""Which fights to learn from. In a lopsided one no move matters, so it teaches little."""

from collections.abc import Callable

import numpy as np

from ..env.batch.arena import take
from ..env.batch.dealing import Dealer
from ..env.kernel.layout import NONE, Array
from ..env.model.rules import Rules

# Each new fight is picked from this many. A lopsided one has this weight, an even one 1 more.
CANDIDATES, LOPSIDED = 3, 0.12
# The share of fights that start in a later round, so that the clock is learned too.
LATE = 0.3
# The share of a policy's fights that start in mid-fight.
UNDER_WAY = 0.5


def instructive(deal: Dealer, round_limit: int, value: Callable[[Array], Array]) -> Dealer:
    """A dealer that prefers the openings which the learner's own `value` thinks even."""

    def picky(rng: np.random.Generator, count: int) -> Array:
        states = deal(rng, CANDIDATES * count)
        late = rng.random(len(states)) < LATE
        states["round"][late] = rng.integers(round_limit, size=late.sum()) + 1
        interest = 1 + LOPSIDED - value(states) ** 2
        return take(states, np.argsort(rng.exponential(size=len(states)) / interest)[:count])

    return picky


def under_way(deal: Dealer, rules: Rules) -> Dealer:
    """A dealer of duels, some of them under way: in contact, hurt, and perhaps held or prone.

    A policy that starts only from openings never sees the positions that its own play avoids, and
    a cunning opponent leads it straight to them.
    """

    def midway(rng: np.random.Generator, count: int) -> Array:
        states = deal(rng, count)
        rows, chosen = states["fighters"][:, :2], rng.random((count, 1)) < UNDER_WAY

        def some(share: float) -> Array:
            return chosen & (rng.random((count, 2)) < share)

        holds, other = some(0.35), np.array([1, 0])
        rows["contacts"] = chosen << other
        rows["grip"], rows["on_throat"] = np.where(holds, other, NONE), holds & some(0.4)
        rows["breath_lost"] = rows["on_throat"][:, other] * rng.integers(
            rules.breath, size=(count, 2)
        )
        rows["prone"] = some(0.25)
        rows["tokens"] = some(0.8) & (states["turn"][:, None] == other) & rules.action_gives_token
        rows["health"] -= some(0.7) * rng.integers(rows["health"])
        return states

    return midway

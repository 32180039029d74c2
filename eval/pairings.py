"""Sets of pairings to judge agents on."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from ..agents.solver import solve
from ..env import dealing
from ..env.game import Game
from ..env.rules import Rules

CONTESTED = (5.0, 95.0)

# Training's own checks draw from one stream of random pairings and published figures from another,
# so that no pairing behind a figure had a say in a recipe.
TUNING, HELD_OUT = 1, 2


def both_orders(game: Game) -> tuple[Game, Game]:
    """A duel with its first fighter moving first, and moving second."""
    first, second = (Game.duel(*game.fighters, game.rules, opener=row) for row in (0, 1))
    return first, second


def perfect_score(game: Game) -> float:
    """The first fighter's score when both play perfectly, averaged over who begins."""
    return sum(solve(ordered).score for ordered in both_orders(game)) / 2


def is_contested(game: Game) -> bool:
    return CONTESTED[0] <= perfect_score(game) <= CONTESTED[1]


def random_pairings(stream: int, rules: Rules | None = None) -> Iterator[Game]:
    """Endless duels of random sheets: skills 1-14, health 4-20, any weapon and clothing."""
    rules, rng = rules or Rules(), np.random.default_rng([stream, 0x5EED])
    deal = dealing.duels("random", "random", rules, first=True)
    while True:
        yield dealing.game_of(deal(rng, 1)[0], rules)


def contested_pairings(count: int, stream: int, rules: Rules | None = None) -> list[Game]:
    """The first `count` random pairings of a stream that are contested."""
    return list(islice(filter(is_contested, random_pairings(stream, rules)), count))

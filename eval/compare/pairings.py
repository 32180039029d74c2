"""Sets of pairings to judge agents on."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, islice

import numpy as np

from ...agents.solver import solve
from ...env.batch import dealing
from ...env.errors import RandoriError
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import Message
from ..workers import Progress, spread

CONTESTED = (5.0, 95.0)

# Training's own checks draw from one stream of random pairings and published results from another,
# so that no pairing behind a result had a say in a recipe.
TUNING, HELD_OUT = 1, 2

# The lopsided pairings to try for each contested one, before giving up.
PATIENCE = 100


def both_orders(game: Game) -> tuple[Game, Game]:
    """A duel with its first fighter moving first, and moving second."""
    first, second = (replace(game, order=(row, 1 - row), initiative=None) for row in (0, 1))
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


def contested_pairings(
    count: int,
    stream: int,
    rules: Rules | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> list[Game]:
    """The first `count` random pairings of a stream that are contested."""
    pairings, found, tried = random_pairings(stream, rules), list[Game](), 0
    while len(found) < count:
        if tried > PATIENCE * (len(found) + 1):
            raise RandoriError(Message("compare.error.lopsided", found=len(found), tried=tried))
        games = list(islice(pairings, count - len(found)))
        found += compress(games, spread(is_contested, games, jobs))
        tried += len(games)
        if progress:
            progress(len(found), count)
    return found

"""Positions that a fight might come to."""

from collections.abc import Iterator

import numpy as np

from ...env.play.game import Position

_STEPS = 30


def random_walk(position: Position, rng: np.random.Generator) -> Iterator[Position]:
    """The choices met in random play."""
    for _ in range(_STEPS):
        if position.is_over:
            return
        if position.needs_roll:
            chances = np.array(position.odds())
            position = position.roll(int(rng.choice(len(chances), p=chances / chances.sum())))
            continue
        moves = position.moves()
        if len(moves) > 1:
            yield position
        position = position.play(moves[rng.integers(len(moves))])

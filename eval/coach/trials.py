"""Other positions of a duel, solved, on which to try a rule of thumb."""

from collections.abc import Sequence

import numpy as np

from ...agents import appraise
from ...env.play.game import Position
from .choices import Choice
from .grading import earns_mark
from .reviewing import Review
from .situations import features_of, situation_of
from .walks import random_walk

_WALKS, _MOST_TRIALS = 60, 60


def trials_for(review: Review, costly: Sequence[Position]) -> list[Choice]:
    """Solved decisions of the same kinds that the fight might have come to, but did not."""
    if not review.exact:
        return []
    met = [decision.verdict.position for decision in review.counted]
    starts = [position for position in met if position.game == costly[0].game]
    seen, room = set(map(_looks, met)), dict.fromkeys(map(situation_of, costly), _MOST_TRIALS)
    trials, rng = [], np.random.default_rng(review.seed)
    for walk in range(_WALKS):
        pool = starts if walk % 2 else [position for position in costly if position in starts]
        for position in random_walk(pool[rng.integers(len(pool))], rng):
            if position.game.sides[position.mover] != review.side:
                continue
            if room.get(situation := situation_of(position)) and _looks(position) not in seen:
                seen.add(_looks(position))
                room[situation] -= 1
                found = appraise(position)
                if found.exact and earns_mark(found.moves[0].score - found.moves[-1].score):
                    trials.append(Choice.of(position, found.moves, 0.0, exact=True))
    return trials


def _looks(position: Position) -> tuple[object, ...]:
    """The same spot in another round is no new trial."""
    return (
        situation_of(position),
        position.contest,
        *features_of(position).values(),
        *position.moves(),
    )

"""Many fights begun from one game, and the count of how they ended."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ...env.arena import Arena
from ...env.batch import sampling
from ...env.kernel.layout import DOWN, FLED, KNOCKED_OUT, NONE, YIELDED, Array
from ...env.play.game import Game
from ...env.play.status import ending_names

FATES = {"down": (DOWN, KNOCKED_OUT), "fled": (FLED,), "yielded": (YIELDED,)}


class Outcome(NamedTuple):
    """A way for a fight to end. `ending` is as `Position.ending` gives it."""

    winner: int | None
    ending: str


def count_outcomes(game: Game, arena: Arena, fights: slice = slice(None)) -> Counter[Outcome]:
    names, states = ending_names(game.rules), arena.states[fights]
    endings = np.empty(len(states), np.int64)
    sampling.note_endings(states, endings)
    pairs = Counter(zip(states["winner"].tolist(), endings.tolist(), strict=True))
    return Counter(
        {Outcome(None if won == NONE else won, names[how]): n for (won, how), n in pairs.items()}
    )


def count_fates(game: Game, states: Array) -> Counter[tuple[int, str]]:
    """By row and fate, how many final states, of shape (n,), left the fighter so."""
    out = states["fighters"]["out"][:, : len(game.fighters)]
    counts = {fate: np.isin(out, ways).sum(axis=0).tolist() for fate, ways in FATES.items()}
    return Counter({(row, fate): n for fate in FATES for row, n in enumerate(counts[fate])})

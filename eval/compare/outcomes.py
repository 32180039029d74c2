"""Many fights begun from one game, and the count of how they ended."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ...env.batch import sampling
from ...env.batch.arena import Arena
from ...env.kernel.layout import DOWN, FLED, KNOCKED_OUT, NONE, YIELDED, Array
from ...env.play.game import Game
from ...env.play.status import ending_names

FATES = {"down": (DOWN, KNOCKED_OUT), "fled": (FLED,), "yielded": (YIELDED,)}


class Outcome(NamedTuple):
    """A way for a fight to end. `ending` is as `Position.ending` gives it."""

    winner: int | None
    ending: str


def openings(game: Game, fights: int, rng: np.random.Generator) -> Array:
    """The first state of each fight. Where there is initiative, each rolls its own."""
    states = np.repeat(game.opening, fights)
    if game.initiative is not None:
        skill, keys = game.rules.all_skills.index(game.initiative), np.empty(len(game.sides), int)
        streams = sampling.new_streams(rng, fights)
        sampling.roll_initiative(game.rulebook[0], states, skill, streams, keys)
    return states


def count_outcomes(game: Game, arena: Arena, fights: slice = slice(None)) -> Counter[Outcome]:
    names = ending_names(game.rules)
    pairs = Counter(
        zip(arena.winners[fights].tolist(), arena.endings[fights].tolist(), strict=True)
    )
    return Counter(
        {Outcome(None if won == NONE else won, names[how]): n for (won, how), n in pairs.items()}
    )


def count_fates(game: Game, states: Array) -> Array:
    """By row and by each of `FATES`, how many of the fights left the fighter so."""
    out = states["fighters"]["out"][:, : len(game.fighters)]
    return np.stack([np.isin(out, ways).sum(axis=0) for ways in FATES.values()], axis=1)

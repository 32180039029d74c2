"""What can happen in a fight: a move, a roll or a ruling; and the dice that a seed gives."""

from dataclasses import dataclass

import numpy as np

from ..kernel import dice
from ..model.rules import Rules
from .game import Game, Position
from .moves import Move

# Initiative takes its dice from streams that no roll of the fight itself can reach.
_INITIATIVE = 2**31


@dataclass(frozen=True)
class Roll:
    """The result of a pool. `faces` is None when the successes came from real dice.

    The dice that explosions added come after the pool's own.
    """

    successes: int
    faces: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Initiative:
    """The rolls that gave a fight its order, by row."""

    skill: str
    rolls: tuple[Roll, ...]


@dataclass(frozen=True)
class Edit:
    """A GM's ruling: the position that it left, and a note for the log."""

    position: Position
    note: str = ""


Event = Move | Roll | Edit


@dataclass(frozen=True)
class Step:
    """One event with the positions on either side of it."""

    before: Position
    event: Event
    after: Position

    @classmethod
    def of(cls, before: Position, event: Event) -> "Step":
        if isinstance(event, Edit):
            return cls(before, event, event.position)
        after = before.roll(event.successes) if isinstance(event, Roll) else before.play(event)
        return cls(before, event, after)


def seeded_roll(rules: Rules, pool: int, seed: int, number: int) -> Roll:
    # A stream for each roll, so that a saved fight goes on with the dice it would have had.
    # Raw output, unlike NumPy's distributions, is promised not to change between versions.
    stream, faces = np.random.PCG64([seed, number]), list[int]()
    while pool:
        rolled = [int(bits) % rules.sides + 1 for bits in stream.random_raw(pool)]
        faces += rolled
        pool = sum(dice.explodes(rules, face) for face in rolled)
    return Roll(dice.successes_of(rules, faces), tuple(faces))


def initiative_rolls(game: Game, seed: int) -> tuple[Roll, ...]:
    """What each fighter rolls for the order in a fight with that seed."""
    pools = enumerate(game.initiative_dice)
    return tuple(seeded_roll(game.rules, pool, seed, _INITIATIVE + row) for row, pool in pools)

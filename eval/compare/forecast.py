"""How an encounter is likely to go, sampled by playing it out many times."""

import functools
from dataclasses import dataclass

import numpy as np

from ...agents import Agent
from ...env.batch.arena import Arena
from ...env.errors import RandoriError
from ...env.kernel.layout import DOWN, MAX_SIDE, Array
from ...env.play.game import Game, Position
from ...env.play.seating import alternating
from ...env.words import Message
from ..workers import Progress, spread
from .estimates import Estimate, average, percentage, score

FIGHTS = 1000

# Fights are played in about this many batches, which pace the progress and share out the cores.
# A small batch wastes time between decisions, and a large one memory.
BATCHES, BATCH_SIZES = 16, (64, 4096)


@dataclass(frozen=True)
class Forecast:
    """Chances run from 0 to 100. Every figure is sampled."""

    fights: int
    wins: tuple[Estimate, Estimate]
    """Each side's chance to win."""
    draw: Estimate
    score: Estimate
    """Side 0's chance to win plus half its chance to draw."""
    down: tuple[Estimate, ...]
    """By row, the chance to be beaten or choked out by the end. One who has fled is not down."""
    rounds: Estimate
    """The round in which the fight ends, on average, counted from its very start."""


@dataclass(frozen=True)
class EvenFight:
    """One side against each number of copies of a foe."""

    foe: str
    forecasts: dict[int, Forecast]
    """By the number of copies. Side 0 is the party, and its fighters take the first rows."""

    @property
    def count(self) -> int:
        """The number of copies that brings the party's score nearest to 50."""
        return min(self.forecasts, key=lambda count: abs(self.forecasts[count].score.value - 50))


def forecast(
    position: Position,
    agents: tuple[Agent, Agent],
    fights: int = FIGHTS,
    seed: int = 0,
    progress: Progress | None = None,
    jobs: int | None = 1,
) -> Forecast:
    """Play a fight out many times from any position, with an agent for each side.

    `jobs` is the most processes to use, or None for one a core. It does not change the result.
    """
    if fights < 1:
        raise RandoriError(Message("compare.error.fights", n=fights))
    size = int(np.clip(fights // BATCHES, *BATCH_SIZES))
    batches = [(min(size, fights - done), done) for done in range(0, fights, size)]
    counts = spread(functools.partial(_play, position, agents, seed), batches, jobs, progress)
    results, down, rounds = (np.sum(part, axis=0) for part in zip(*counts, strict=True))
    draws, first, second = results.tolist()
    return Forecast(
        fights=fights,
        wins=(percentage(first, fights), percentage(second, fights)),
        draw=percentage(draws, fights),
        score=score(np.array([[first, draws, second]])),
        down=tuple(percentage(count, fights) for count in down.tolist()),
        rounds=average(rounds),
    )


def even_fight(
    game: Game,
    agents: tuple[Agent, Agent],
    foe: int | str | None = None,
    fights: int = FIGHTS,
    seed: int = 0,
    progress: Progress | None = None,
    jobs: int | None = 1,
) -> EvenFight:
    """How many copies of a foe make an even fight for the other side?

    `foe` is a row or a name, by default the first of side 1. Its copies stand in for its whole
    side, and each fight is fresh. `agents` are by the game's sides.
    """
    row = game.team(1)[0] if foe is None else game.row_of(foe)
    players = agents if game.sides[row] else agents[::-1]
    forecasts = {}
    for count in range(1, MAX_SIDE + 1):
        start, dice = against_copies(game, row, count).start(), seed * MAX_SIDE + count
        forecasts[count] = forecast(start, players, fights, dice, jobs=jobs)
        if progress:
            progress(count, MAX_SIDE)
    return EvenFight(game.names[row], forecasts)


def against_copies(game: Game, foe: int, count: int) -> Game:
    """The foe's enemies, as side 0, against copies of it, in the game's own order.

    The copies take their side's places in the order, the earliest first. Any more follow the last
    of those, unless the sides were taking turns, which they then go on doing.
    """
    party = game.team(1 - game.sides[foe])
    rows, sides = party + (foe,) * count, (0,) * len(party) + (1,) * count
    turns = [int(row not in party) for row in game.order]
    if turns == [turns[at] for at in alternating(turns, turns[0])]:
        turns = [sides[row] for row in alternating(sides, turns[0])]
    else:
        last = max(at for at, side in enumerate(turns) if side)
        turns[last:last] = [1] * (count - sum(turns))
    waiting = (
        (party.index(row) for row in game.order if row in party),
        iter(range(len(party), len(rows))),
    )
    order = tuple(row for side in turns if (row := next(waiting[side], None)) is not None)
    fighters = tuple(game.fighters[row] for row in rows)
    return Game(fighters, sides, order, game.rules, tuple(game.modifiers[row] for row in rows))


def _play(
    position: Position, agents: tuple[Agent, Agent], seed: int, batch: tuple[int, int]
) -> tuple[Array, Array, Array]:
    """Counts for one batch: the draws and each side's wins, who is down, and the last rounds."""
    (fights, number), game = batch, position.game
    states, rng = np.repeat(position.states, fights), np.random.default_rng([seed, number])
    arena, limit = Arena(game.rulebook, states, rng).play_out(agents), game.rules.round_limit
    return (
        np.bincount(arena.winners + 1, minlength=3),
        (arena.states["fighters"]["out"][:, : len(game.fighters)] == DOWN).sum(axis=0),
        np.bincount(arena.states["round"].clip(max=limit), minlength=limit + 1),
    )

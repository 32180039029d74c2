"""How an encounter is likely to go, sampled by playing it out many times."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..agents import Agent
from ..env.arena import Arena
from ..env.errors import RandoriError
from ..env.game import Game, rulebook
from ..env.kernel.layout import DOWN, MAX_SIDE
from ..env.position import Position
from .estimates import Estimate, average, percentage

FIGHTS = 1000

# The fights played side by side. It bounds the memory, and paces the reports of progress.
BATCH = 4096

Seed = int | np.random.SeedSequence
Progress = Callable[[int, int], None]
"""Told how much work is done, and how much there is."""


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
    seed: Seed = 0,
    progress: Progress | None = None,
) -> Forecast:
    """Play a fight out many times from any position, with an agent for each side."""
    game = position.game
    results = np.zeros(3, int)  # draws, then each side's wins
    down = np.zeros(len(game.fighters), int)
    rounds = np.zeros(game.rules.round_limit + 1, int)
    for arena in play_many(position, agents, fights, seed):
        results += np.bincount(arena.winners + 1, minlength=3)
        down += (arena.states["fighters"]["out"][:, : len(down)] == DOWN).sum(axis=0)
        rounds += np.bincount(arena.states["round"].clip(max=len(rounds) - 1), None, len(rounds))
        if progress:
            progress(int(results.sum()), fights)
    draws, first, second = results.tolist()
    return Forecast(
        fights=fights,
        wins=(percentage(first, fights), percentage(second, fights)),
        draw=percentage(draws, fights),
        score=percentage(first + draws / 2, fights),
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
) -> EvenFight:
    """How many copies of a foe make an even fight for the other side?

    `foe` is a row or a name, by default the first of side 1. Its copies stand in for its whole
    side, and each fight is fresh. `agents` are by the game's sides.
    """
    row = game.team(1)[0] if foe is None else game.row_of(foe)
    players = agents if game.sides[row] else agents[::-1]
    forecasts = {}
    for count, dice in enumerate(np.random.SeedSequence(seed).spawn(MAX_SIDE), 1):
        forecasts[count] = forecast(against_copies(game, row, count).start(), players, fights, dice)
        if progress:
            progress(count, MAX_SIDE)
    return EvenFight(game.names[row], forecasts)


def against_copies(game: Game, foe: int, count: int) -> Game:
    """The foe's enemies, as side 0, against copies of it. The side that began still begins."""
    party = game.team(1 - game.sides[foe])
    rows, sides = party + (foe,) * count, (0,) * len(party) + (1,) * count
    teams = [
        [party.index(row) for row in game.order if row in party],
        list(range(len(party), len(rows))),
    ]
    if game.order[0] not in party:
        teams.reverse()
    order = tuple(team[turn] for turn in range(MAX_SIDE) for team in teams if turn < len(team))
    fighters = tuple(game.fighters[row] for row in rows)
    return Game(fighters, sides, order, game.rules, tuple(game.modifiers[row] for row in rows))


def play_many(
    position: Position, agents: tuple[Agent, Agent], fights: int, seed: Seed
) -> Iterator[Arena]:
    """Finished fights from one position, a batch at a time, each on its own dice."""
    if fights < 1:
        raise RandoriError(f"The number of fights must be 1 or more, not {fights}.")
    rules, rng = rulebook(position.game.rules), np.random.default_rng(seed)
    for done in range(0, fights, BATCH):
        states = np.repeat(position.states, min(BATCH, fights - done))
        yield Arena(rules, states, rng).play_out(agents)

"""How an encounter is likely to go, sampled by playing it out many times."""

import functools
from dataclasses import dataclass, field

import numpy as np

from ..agents import Agent
from ..env.errors import RandoriError
from ..env.kernel.layout import NONE
from ..env.play.game import Game, Position
from ..env.play.status import ending_names
from ..env.words import Message
from .compare.copies import against_copies, most_copies, principals, usual_foe
from .compare.estimates import ControlVariate, Estimate
from .compare.outcomes import FATES, Outcome
from .compare.samples import Sample, pooled, sample_fights
from .workers import Progress, spread

__all__ = ["EvenFight", "Forecast", "against_copies", "even_fight", "forecast"]

FIGHTS = 1000

# Fights are played in about this many batches, which pace the progress and share out the cores.
# A small batch wastes time between decisions, and a large one memory.
BATCHES, BATCH_SIZES = 16, (64, 4096)

# So many copies are always tried. More are tried until the party's score is surely below `LOST`.
ALWAYS_TRIED, LOST = 4, 25.0


@dataclass(frozen=True)
class Forecast:
    """Chances run from 0 to 100. All of it is sampled, and corrected for the sample's luck."""

    fights: int
    wins: tuple[Estimate, Estimate]
    """Each side's chance to win."""
    draw: Estimate
    score: Estimate
    """Side 0's chance to win plus half its chance to draw."""
    down: tuple[Estimate, ...]
    """By row, the chance to be beaten, choked or knocked out by the end."""
    rounds: Estimate
    """The round in which the fight ends, on average, counted from its very start."""
    endings: dict[Outcome, Estimate] = field(default_factory=dict)
    """The chance of each way of ending that was seen, the likeliest first."""
    fled: tuple[Estimate, ...] = ()
    yielded: tuple[Estimate, ...] = ()


@dataclass(frozen=True)
class EvenFight:
    """One side against each number of copies of a foe."""

    foe: str
    forecasts: dict[int, Forecast]
    """By the number of copies. Side 0 is the party, and its fighters take the first rows."""
    beside: tuple[str, ...] = ()
    """Those who stay with the copies because the scene is about them, such as a leader."""

    @property
    def count(self) -> int:
        """The number of copies that brings the party's score nearest to 50."""
        return min(self.forecasts, key=lambda count: abs(self.forecasts[count].score.value - 50))


def forecast(
    position: Position | Game,
    agents: tuple[Agent, Agent],
    fights: int = FIGHTS,
    seed: int = 0,
    progress: Progress | None = None,
    jobs: int | None = 1,
) -> Forecast:
    """Play a fight out many times from any position, with an agent for each side.

    A game that has initiative, or its start, rolls it anew for each fight.
    `jobs` is the most processes to use, or None for one a core. It does not change the result.
    """
    if fights < 1:
        raise RandoriError(Message("compare.error.fights", n=fights))
    position = position.start() if isinstance(position, Game) else position
    size = int(np.clip(fights // BATCHES, *BATCH_SIZES))
    batches = [range(done, min(done + size, fights)) for done in range(0, fights, size)]
    play = functools.partial(sample_fights, position, agents, seed)
    if progress:
        progress(0, len(batches))
    return forecast_from(position.game, pooled(spread(play, batches, jobs, progress)))


def forecast_from(game: Game, sample: Sample) -> Forecast:
    """What some fights of a game show. Those that were unlucky in a lucky sample weigh more."""
    luck, winners, names = ControlVariate(sample.luck), sample.winners, ending_names(game.rules)
    endings = {
        Outcome(None if side == NONE else side, names[how]): luck.percentage(
            (winners == side) & (sample.endings == how)
        )
        for side in (0, 1, NONE)
        for how in np.unique(sample.endings[winners == side])
    }
    down, fled, yielded = (
        tuple(map(luck.percentage, np.isin(sample.out.T, ways))) for ways in FATES.values()
    )
    return Forecast(
        fights=sample.fights,
        wins=(luck.percentage(winners == 0), luck.percentage(winners == 1)),
        draw=luck.percentage(winners == NONE),
        score=luck.percentage((winners == 0) + (winners == NONE) / 2),
        down=down,
        rounds=luck.mean(sample.rounds),
        endings=dict(sorted(endings.items(), key=lambda ending: -ending[1].value)),
        fled=fled,
        yielded=yielded,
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

    `foe` is a row or a name, by default the first of side 1's rank and file. Its copies stand in
    for its side, but for those whom the scene is about. `agents` are by the game's sides.
    """
    row = usual_foe(game) if foe is None else game.row_of(foe)
    players, most = agents if game.sides[row] else agents[::-1], most_copies(game, row)
    forecasts = {}
    for count in range(1, most + 1):
        copies, dice = against_copies(game, row, count), seed * ALWAYS_TRIED + count
        forecasts[count] = forecast(copies, players, fights, dice, jobs=jobs)
        is_lost = count >= ALWAYS_TRIED and forecasts[count].score.high < LOST
        if progress:
            progress(most if is_lost else count, most)
        if is_lost:
            break
    beside = tuple(game.names[other] for other in principals(game, row))
    return EvenFight(game.names[row], forecasts, beside)

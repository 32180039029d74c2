"""How an encounter is likely to go, sampled by playing it out many times."""

import functools
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ..agents import Agent
from ..env.arena import Arena, checked_odds
from ..env.batch.dealing import initial_states
from ..env.errors import RandoriError
from ..env.kernel.layout import Array
from ..env.play.game import Game, Position
from ..env.words import Message
from .compare.copies import against_copies, most_copies, principals, usual_foe
from .compare.estimates import Estimate, average, percentage, score
from .compare.outcomes import FATES, Outcome, count_fates, count_outcomes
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
    """Chances run from 0 to 100. All of it is sampled."""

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
    batches = [(min(size, fights - done), done) for done in range(0, fights, size)]
    counts = spread(functools.partial(_play, position, agents, seed), batches, jobs, progress)
    outcomes = sum((each for each, _, _ in counts), Counter[Outcome]())
    fates = sum((each for _, each, _ in counts), Counter[tuple[int, str]]())
    rounds = np.sum([each for _, _, each in counts], axis=0)
    first, draws, second = (
        sum(n for outcome, n in outcomes.items() if outcome.winner == side) for side in (0, None, 1)
    )
    rows = range(len(position.game.fighters))
    down, fled, yielded = (
        tuple(percentage(fates[r, fate], fights) for r in rows) for fate in FATES
    )
    return Forecast(
        fights=fights,
        wins=(percentage(first, fights), percentage(second, fights)),
        draw=percentage(draws, fights),
        score=score(np.array([[first, draws, second]])),
        down=down,
        rounds=average(rounds),
        endings={outcome: percentage(n, fights) for outcome, n in outcomes.most_common()},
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


@dataclass(frozen=True)
class _Checked:
    """An agent that is refused if it gives an illegal move any probability."""

    agent: Agent

    def policy(self, rules: Array, states: Array) -> Array:
        return checked_odds(self.agent.policy, rules, states)


def _play(
    position: Position, agents: tuple[Agent, Agent], seed: int, batch: tuple[int, int]
) -> tuple[Counter[Outcome], Counter[tuple[int, str]], Array]:
    """Counts for one batch: the outcomes, the fates, and the last rounds, shape (limit + 1,)."""
    (fights, number), game = batch, position.game
    rng, limit = np.random.default_rng([seed, number]), game.rules.round_limit
    is_fresh = position == game.start()
    states = initial_states(game, fights, rng) if is_fresh else np.repeat(position.states, fights)
    arena = Arena(game.rulebook, states, rng).play_out((_Checked(agents[0]), _Checked(agents[1])))
    return (
        count_outcomes(game, arena),
        count_fates(game, arena.states),
        np.bincount(arena.states["round"].clip(max=limit), minlength=limit + 1),
    )

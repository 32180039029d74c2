"""How far an agent is from perfect play. Every result here is exact."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from statistics import fmean

import numpy as np

from ...agents import Agent, Solution, solve
from ...agents.solver.solving import graph_of, openings
from ...agents.solver.value_tables import ValueTables
from ...env.errors import RandoriError, TooLargeError
from ...env.kernel.layout import Array
from ...env.places import at
from ...env.play.game import Game
from ...env.words import Message
from ..schedules import CASES, Fixture, Pairing, Schedule, Seat
from ..workers import Progress, spread
from .mistakes import Mistake, costliest, regrets
from .pairings import CONTESTED, both_orders


@dataclass(frozen=True)
class Gap:
    """One agent's gaps over some pairings, in points."""

    by_pairing: dict[str, float]
    by_case: dict[str, float]
    """The mean over the pairings of each armed or unarmed case that has any."""
    mistakes: tuple[Mistake, ...]
    """The costliest first, each with its mean cost over the pairings."""

    @property
    def mean(self) -> float:
        return fmean(self.by_pairing.values())

    @property
    def worst(self) -> float:
        return max(self.by_pairing.values())

    @property
    def worst_pairing(self) -> str:
        return max(self.by_pairing, key=self.by_pairing.__getitem__)


@dataclass(frozen=True)
class Gaps:
    """Several agents' gaps over the same pairings."""

    title: str
    """Of the schedule that they come from."""
    agents: dict[str, Gap]
    perfect_scores: dict[str, float]
    """For each pairing that counts, its score when both sides play perfectly."""
    lopsided: tuple[str, ...]
    """Pairings left out because they are not contested."""
    too_large: tuple[str, ...]
    """Pairings left out because they cannot be solved within the memory budget."""
    with_initiative: tuple[str, ...] = ()
    """Group scenes left out because they roll initiative, which only a duel's solve weighs."""


def shortfall(agent: Agent, game: Game, side: int = 0) -> float:
    """The points that one side loses when its best counter-strategy meets the agent."""
    free = solve(game)
    return _lost(exploit(agent, game, side), free, side)


def gap(agent: Agent, game: Game) -> float:
    """The shortfall with a duel's first sheet, averaged over moving first and second."""
    return sum(shortfall(agent, ordered) for ordered in both_orders(game)) / 2


def exploit(agent: Agent, game: Game, side: int) -> Solution:
    """The fight in which the agent plays one side, and its best counter-strategy the other."""
    return solve(game, players=(None, agent) if side else (agent, None))


def measure_gaps(
    agents: Sequence[Agent],
    schedule: Schedule,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Gaps:
    """Each agent's gaps and costliest mistakes. Raises TooLargeError if nothing can be solved."""
    fixtures, too_large = solvable(schedule)
    work = functools.partial(_measure, agents, schedule.contested_only)
    measured = [one for some in spread(work, fixtures, jobs, progress) for one in some]
    if not measured:  # a gap over lopsided pairings says little, but more than none at all
        work = functools.partial(_measure, agents, False)
        measured = [one for some in spread(work, fixtures, jobs, progress) for one in some]
    scores = {one.name: one.perfect_score for one in measured}
    solved = (pairing.name for fixture in fixtures for pairing in fixture)
    return Gaps(
        title=schedule.title,
        agents={agent.name: _gap(measured, row) for row, agent in enumerate(agents)},
        perfect_scores=scores,
        lopsided=tuple(name for name in solved if name not in scores),
        too_large=too_large,
        with_initiative=tuple(p.name for p in schedule.pairings if _is_unordered(p.seats[0].game)),
    )


def solvable(schedule: Schedule) -> tuple[list[Fixture], tuple[str, ...]]:
    """The fixtures within the memory budget, and the names of the pairings past it."""
    fixtures, too_large, errors = [], [], []
    for fixture in schedule.fixtures:
        if _is_unordered(fixture[0].seats[0].game):
            continue
        try:
            for game in games_of(fixture):
                ValueTables.check_budget(graph_of(openings(game)[0][1].game, every_round=True))
            fixtures.append(fixture)
        except TooLargeError as error:
            too_large += [pairing.name for pairing in fixture]
            errors.append(error)
    if not (fixtures or errors):
        raise RandoriError(at(schedule.pairings[0].name, Message("solver.initiative")))
    if not fixtures:
        raise TooLargeError(at(too_large[0], errors[0].args[0]))
    return fixtures, tuple(too_large)


def _is_unordered(game: Game) -> bool:
    return game.initiative is not None and not game.is_duel


def games_of(fixture: Fixture) -> dict[Game, list[int]]:
    """A fixture's games, each with the sides that the agent takes in it."""
    games: dict[Game, list[int]] = {}
    for pairing in fixture:
        for game, side in pairing.seats:
            games.setdefault(game, []).append(side)
    return games


def score_of(solution: Solution, side: int) -> float:
    return 100 - solution.score if side else solution.score


@dataclass(frozen=True)
class _Measured:
    """One pairing. `gaps` has shape (agents,), and `regrets` a list for each."""

    name: str
    case: str | None
    perfect_score: float
    gaps: Array
    regrets: list[list[Mistake]]


def _measure(agents: Sequence[Agent], contested_only: bool, fixture: Fixture) -> list[_Measured]:
    games = games_of(fixture)
    perfect = {Seat(g, side): score_of(solve(g), side) for g in games for side in games[g]}

    def perfect_score(pairing: Pairing) -> float:
        return fmean(perfect[seat] for seat in pairing.seats)

    # A fixture's pairings score x and 100 - x, so they are contested together or not at all.
    if contested_only and not CONTESTED[0] <= perfect_score(fixture[0]) <= CONTESTED[1]:
        return []
    lost = {seat: np.zeros(len(agents)) for seat in perfect}
    tables: dict[Seat, list[list[Mistake]]] = {seat: [[] for _ in agents] for seat in perfect}
    # Game by game and then agent by agent, as a network's pass is kept for one graph only.
    for game, sides in games.items():
        for (chance, start), (row, agent), side in product(
            openings(game), enumerate(agents), sides
        ):
            free, played = solve(start.game), exploit(agent, start.game, side)
            lost[Seat(game, side)][row] += chance * _lost(played, free, side)
            tables[Seat(game, side)][row] += _scaled(regrets(played, free, side), chance)
    return [
        _Measured(
            pairing.name,
            pairing.case,
            perfect_score(pairing),
            np.mean([lost[seat] for seat in pairing.seats], axis=0),
            [_mean([tables[seat][row] for seat in pairing.seats]) for row in range(len(agents))],
        )
        for pairing in fixture
    ]


def _mean(lists: Sequence[list[Mistake]]) -> list[Mistake]:
    return [one for some in lists for one in _scaled(some, 1 / len(lists))]


def _scaled(mistakes: list[Mistake], share: float) -> list[Mistake]:
    return [replace(one, points=share * one.points) for one in mistakes]


def _lost(played: Solution, free: Solution, side: int) -> float:
    lost = score_of(free, side) - score_of(played, side)
    return round(max(lost, 0.0), 9)  # rounding error is no gap


def _gap(measured: Sequence[_Measured], agent: int) -> Gap:
    cases = {case: [one.gaps[agent] for one in measured if one.case == case] for case in CASES}
    return Gap(
        by_pairing={one.name: float(one.gaps[agent]) for one in measured},
        by_case={case: fmean(gaps) for case, gaps in cases.items() if gaps},
        mistakes=costliest(_mean([one.regrets[agent] for one in measured])),
    )

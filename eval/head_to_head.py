"""Agents' scores against each other, computed and not sampled."""

import functools
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

from ..agents import Agent, solve
from ..env.play.game import Game
from .compare.gaps import games_of, solvable
from .schedules import Fixture, Schedule
from .workers import Progress, spread

Table = dict[str, dict[str, float]]
"""By an agent's name and then its opponent's."""


def exact_table(
    agents: Sequence[Agent],
    schedule: Schedule,
    jobs: int | None = None,
    progress: Progress | None = None,
    *,
    matches: Sequence[tuple[int, int]] | None = None,
) -> Table:
    """Each agent's exact score against each other one, over the pairings that can be solved.

    `matches` keeps to some of them, each as the places of an agent and its opponent in `agents`.
    With `Schedule.mirrors()` the sheets are alike, so a score over 50 comes from play alone.
    """
    matches = list(permutations(range(len(agents)), 2)) if matches is None else matches
    work = functools.partial(_meet, agents, matches)
    seats = [seat for some in spread(work, solvable(schedule)[0], jobs, progress) for seat in some]
    table: Table = {}
    for (agent, opponent), scores in zip(matches, zip(*seats, strict=True), strict=True):
        table.setdefault(agents[agent].name, {})[agents[opponent].name] = fmean(scores)
    return table


def _meet(
    agents: Sequence[Agent], matches: Sequence[tuple[int, int]], fixture: Fixture
) -> list[list[float]]:
    """For each seat of a fixture, the score of each match."""

    @functools.cache  # one solve serves a match on one side and its reverse on the other
    def first_score(game: Game, first: int, second: int) -> float:
        return solve(game, players=(agents[first], agents[second])).score

    return [
        [100 - first_score(game, b, a) if side else first_score(game, a, b) for a, b in matches]
        for game, sides in games_of(fixture).items()
        for side in sides
    ]

"""Agents' scores against each other, computed and not sampled."""

import functools
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

from ..agents import Agent, solve
from .compare.gaps import games_of, score_of, solvable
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
    seats = []
    for game, sides in games_of(fixture).items():
        # One solve serves a match on one side and its reverse on the other.
        scores: dict[tuple[int, int], tuple[float, float]] = {}
        for side in sides:
            seatings = [
                (opponent, agent) if side else (agent, opponent) for agent, opponent in matches
            ]
            for first, second in seatings:
                if (first, second) not in scores:
                    solution = solve(game, players=(agents[first], agents[second]))
                    scores[first, second] = score_of(solution, 0), score_of(solution, 1)
            seats.append([scores[seating][side] for seating in seatings])
    return seats

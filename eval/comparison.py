"""Agents compared against the same opponents and against each other.

comparison = compare(["learned", "tactician"], Schedule.duel("abel", "baker"), exact=True)
comparison.standings[0].score        # sampled, with its interval
comparison.gaps.agents["learned"]    # exact
"""

import functools
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations, product
from pathlib import Path

import numpy as np

from ..agents import BOTS, Agent, load_agent, warn_of_caveats
from ..env.errors import RandoriError
from ..env.words import Message
from .compare.estimates import Estimate, average, mean, percentage, score
from .compare.gaps import Gaps, measure_gaps, solvable
from .compare.matches import Meeting, MeetingCounts, affordable, play_matches
from .compare.outcomes import FATES
from .head_to_head import Table, exact_table
from .schedules import CASES, Schedule, Seat
from .workers import Progress

AgentSource = Agent | str | Path

# Against each opponent. A network's decision in a group costs ten times that in a duel.
DUEL_FIGHTS, GROUP_FIGHTS = 2000, 400

ORDERS = (Message("compare.order.first"), Message("compare.order.second"))


@dataclass(frozen=True)
class Standing:
    """How one agent did against the opponents. All of it is sampled; chances run to 100."""

    name: str
    fights: int
    score: Estimate
    win: Estimate
    draw: Estimate
    loss: Estimate
    by_opponent: dict[str, Estimate]
    by_case: dict[str, Estimate]
    by_order: dict[str, Estimate]
    by_pairing: dict[str, Estimate]
    wins_by: dict[str, Estimate]
    """The chance to win by each action, or in each other way."""
    losses_by: dict[str, Estimate]
    rounds: Estimate
    """The round in which a fight ends, on average."""
    by_round: tuple[int, ...]
    """How many fights ended in each round, from the first."""
    uses: dict[str, Estimate]
    """How often its side takes each action in a fight."""
    draws_by: dict[str, Estimate] = field(default_factory=dict)
    fates: dict[str, dict[str, dict[str, Estimate]]] = field(default_factory=dict)
    """By scene and fighter, the chance to end `down`, `fled` and `yielded` under this agent."""


@dataclass(frozen=True)
class Comparison:
    schedule: Schedule
    opponents: tuple[str, ...]
    seed: int
    standings: tuple[Standing, ...]
    """In the order in which the agents were given."""
    table: dict[str, dict[str, Estimate]]
    """Each agent's sampled score against each of the others."""
    gaps: Gaps | None
    exact_table: Table | None
    agents: tuple[Agent, ...] = field(default=(), compare=False)
    """Those that `standings` are of."""


def compare(
    agents: Sequence[AgentSource],
    schedule: Schedule | None = None,
    *,
    against: Sequence[AgentSource] | None = None,
    fights: int | None = None,
    seed: int = 0,
    exact: bool | Schedule = False,
    jobs: int | None = None,
    progress: Callable[[str], Progress] | None = None,
) -> Comparison:
    """Score agents over a schedule, by default the shipped roster.

    Each plays `fights` fights against each opponent: by default the scripted bots, and in group
    fights `duellists` too. `exact` adds the gaps, over the same schedule or over the one given;
    for a single fixture or for mirror matches, also the agents' exact scores against each other.
    `progress` is given the name of each stage as it begins.
    """
    schedule = schedule or Schedule.roster(seed=seed)
    if against is None:
        against = (*BOTS, "duellists") if schedule.has_groups else BOTS
    players: dict[str, Agent] = {}
    names, opponents = _enter(agents, players), _enter(against, players)
    if not (names and opponents):
        raise RandoriError(Message("compare.error.no_agents"))
    solved = schedule if exact is True else exact or None
    if solved:
        solvable(solved)  # a refusal should come before the long work
    for player, game in product(players.values(), schedule.games):
        warn_of_caveats(player, game)

    def stage(name: str) -> Progress | None:
        return progress(name) if progress else None

    if fights is None:
        fights = affordable(GROUP_FIGHTS, players.values()) if schedule.has_groups else DUEL_FIGHTS
    matches = list(dict.fromkeys([*product(names, opponents), *permutations(names, 2)]))
    tallies = play_matches(
        players, matches, schedule, fights, seed, jobs, stage(Message("compare.stage.fighting"))
    )
    seats = [seat for pairing in schedule.pairings for seat in pairing.seats]
    table = {
        name: {other: _score(tallies, name, seats, [other]) for other in names if other != name}
        for name in names
    }
    compared, gaps, exact_scores = [players[name] for name in names], None, None
    if solved:
        gaps = measure_gaps(compared, solved, jobs, stage(Message("compare.stage.solving")))
        # Two solves for each pair of agents in every pairing are too many for a whole roster.
        if solved is schedule and len(names) > 1 and _is_small(schedule):
            exact_scores = exact_table(
                compared, schedule, jobs, stage(Message("compare.stage.matches"))
            )
    standings = tuple(_standing(tallies, name, schedule, opponents) for name in names)
    return Comparison(
        schedule, tuple(opponents), seed, standings, table, gaps, exact_scores, tuple(compared)
    )


def _enter(sources: Sequence[AgentSource], players: dict[str, Agent]) -> list[str]:
    """Load agents into `players`, and give their names without repeats."""
    names = []
    for source in sources:
        name = source.name if isinstance(source, Agent) else str(source)
        if name not in players:
            players[name] = load_agent(source)
        elif isinstance(source, Agent) and source is not players[name]:
            raise RandoriError(Message("compare.error.namesakes", name=name))
        names.append(name)
    return list(dict.fromkeys(names))


def _is_small(schedule: Schedule) -> bool:
    mirrors = all(game.is_duel and len(set(game.fighters)) == 1 for game in schedule.games)
    return mirrors or len(schedule.fixtures) == 1


def _score(
    tallies: Mapping[Meeting, MeetingCounts],
    name: str,
    seats: Iterable[Seat],
    opponents: Iterable[str],
) -> Estimate:
    meetings = (Meeting(seat, name, opponent) for seat, opponent in product(seats, opponents))
    return score(np.array([tallies[meeting].results for meeting in meetings]))


def _standing(
    tallies: Mapping[Meeting, MeetingCounts],
    name: str,
    schedule: Schedule,
    opponents: Sequence[str],
) -> Standing:
    seats = [seat for pairing in schedule.pairings for seat in pairing.seats]
    meetings = (Meeting(seat, name, opponent) for seat, opponent in product(seats, opponents))
    whole = functools.reduce(operator.add, (tallies[meeting] for meeting in meetings))
    fights, actions = sum(whole.results), schedule.actions

    def scores(groups: Mapping[str, Sequence[Seat]]) -> dict[str, Estimate]:
        return {key: _score(tallies, name, some, opponents) for key, some in groups.items() if some}

    def endings(winner: int | None) -> dict[str, Estimate]:
        counts = whole.endings(winner)
        return {way: percentage(counts[way], fights) for way in schedule.endings if way in counts}

    def fates(seat: Seat) -> dict[str, dict[str, Estimate]]:
        met = (tallies[Meeting(seat, name, opponent)] for opponent in opponents)
        counts = functools.reduce(operator.add, met)
        return {
            seat.game.names[row]: {
                fate: percentage(counts.fates[row, fate], sum(counts.results)) for fate in FATES
            }
            for row in seat.game.team(seat.side)
        }

    win, draw, loss = (percentage(count, fights) for count in whole.results)
    by_round = [whole.rounds[round_] for round_ in range(max(whole.rounds) + 1)]
    uses = ((action, whole.uses[0][action], whole.squares[0][action]) for action in actions)
    first, second = ([seat for seat in seats if seat.begins is begins] for begins in (True, False))
    return Standing(
        name=name,
        fights=fights,
        score=_score(tallies, name, seats, opponents),
        win=win,
        draw=draw,
        loss=loss,
        by_opponent={other: _score(tallies, name, seats, [other]) for other in opponents},
        by_case=scores({case: [seat for seat in seats if seat.case == case] for case in CASES}),
        by_order=scores(dict(zip(ORDERS, (first, second), strict=True))),
        by_pairing=scores({pairing.name: pairing.seats for pairing in schedule.pairings}),
        wins_by=endings(0),
        losses_by=endings(1),
        rounds=average(np.array(by_round)),
        by_round=tuple(by_round[1:]),
        uses={action: mean(fights, total, squares) for action, total, squares in uses if total},
        draws_by=endings(None),
        fates={
            scene.name: fates(scene.seats[0]) | fates(scene.seats[1])
            for scene in (schedule.pairings if schedule.of_scenes else ())
        },
    )

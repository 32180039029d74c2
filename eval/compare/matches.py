"""Sampled fights between agents, and the counts that they leave."""

import functools
import math
import operator
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...agents import Agent
from ...agents.search.depth import ADVICE_BUDGET
from ...env.arena import Arena, as_bytes, checked_odds, take
from ...env.batch.dealing import initial_states
from ...env.errors import RandoriError
from ...env.kernel.layout import STATE, Array
from ...env.words import Message
from ..schedules import Schedule, Seat
from ..workers import Progress, spread
from .outcomes import Outcome, count_fates, count_outcomes

# The fights in one task. A network takes far longer over a group, so those tasks are smaller.
DUELS_AT_ONCE, GROUP_FIGHTS_AT_ONCE = 16384, 512


class Meeting(NamedTuple):
    """An agent in a seat against an opponent, both by name."""

    seat: Seat
    agent: str
    opponent: str

    @property
    def reverse(self) -> "Meeting":
        """The same fights as the opponent sees them."""
        return Meeting(Seat(self.seat.game, 1 - self.seat.side), self.opponent, self.agent)


@dataclass(frozen=True)
class MeetingCounts:
    """Counts over a meeting's fights. The agent's side counts as side 0.

    Actions are known by name, since scenes may number them differently.
    """

    outcomes: Counter[Outcome]
    rounds: Counter[int]
    """How many fights ended in each round."""
    uses: tuple[Counter[str], ...]
    """For each side, how often it took each action."""
    squares: tuple[Counter[str], ...]
    """The same with each fight's count squared, for the variance."""
    fates: Counter[tuple[int, str]]
    """By row and fate."""

    def endings(self, winner: int | None) -> dict[str, int]:
        return {way.ending: n for way, n in self.outcomes.items() if way.winner == winner}

    @property
    def results(self) -> tuple[int, ...]:
        """Wins, draws and losses."""
        return tuple(sum(self.endings(winner).values()) for winner in (0, None, 1))

    @property
    def reverse(self) -> "MeetingCounts":
        other = {0: 1, 1: 0, None: None}
        turned = Counter({Outcome(other[won], how): n for (won, how), n in self.outcomes.items()})
        return MeetingCounts(turned, self.rounds, self.uses[::-1], self.squares[::-1], self.fates)

    def __add__(self, other: "MeetingCounts") -> "MeetingCounts":
        return MeetingCounts(
            self.outcomes + other.outcomes,
            self.rounds + other.rounds,
            tuple(map(operator.add, self.uses, other.uses)),
            tuple(map(operator.add, self.squares, other.squares)),
            self.fates + other.fates,
        )


class _Task(NamedTuple):
    meetings: list[Meeting]
    fights: int
    seed: tuple[int, ...]


def affordable(fights: int, players: Iterable[Agent]) -> int:
    """So many group fights, or as many fewer as the deepest search is slower."""
    return math.ceil(fights / max(1, *(player.budget / ADVICE_BUDGET for player in players)))


def play_matches(
    players: Mapping[str, Agent],
    matches: Sequence[tuple[str, str]],
    schedule: Schedule,
    fights: int,
    seed: int = 0,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> dict[Meeting, MeetingCounts]:
    """Play each match, an agent and an opponent, `fights` times over the seats of a schedule.

    Every seat gets the same number of fights, so `fights` is rounded up. Every fight has its own
    dice, and the number of jobs does not change them.
    """
    if fights < 1:
        raise RandoriError(Message("compare.error.fights", n=fights))
    each, tasks = math.ceil(fights / (2 * len(schedule.pairings))), []
    for number, fixture in enumerate(schedule.fixtures):
        meetings: dict[Meeting, None] = {}
        for seat in (seat for pairing in fixture for seat in pairing.seats):
            for meeting in (Meeting(seat, *match) for match in matches):
                # Against itself an agent needs other fights for each seat, or they would cancel.
                if meeting.reverse not in meetings or meeting.agent == meeting.opponent:
                    meetings[meeting] = None
        is_duel = fixture[0].seats[0].game.is_duel
        at_once = DUELS_AT_ONCE if is_duel else affordable(GROUP_FIGHTS_AT_ONCE, players.values())
        size = max(at_once // len(meetings), 1)
        for done in range(0, each, size):
            tasks.append(_Task(list(meetings), min(size, each - done), (seed, number, done)))

    tallies: dict[Meeting, MeetingCounts] = {}
    results = spread(functools.partial(_play, players), tasks, jobs, progress)
    for task, counted in zip(tasks, results, strict=True):
        for meeting, tally in zip(task.meetings, counted, strict=True):
            tallies[meeting] = tallies[meeting] + tally if meeting in tallies else tally
    return {meeting.reverse: tally.reverse for meeting, tally in tallies.items()} | tallies


def _play(players: Mapping[str, Agent], task: _Task) -> list[MeetingCounts]:
    """All of a task's meetings in one arena, so that an agent is asked once for all its fights."""
    names, rng = list(players), np.random.default_rng(task.seed)
    games = [meeting.seat.game for meeting in task.meetings]
    of_fight = np.repeat(np.arange(len(games)), task.fights)
    starts = np.concatenate([as_bytes(initial_states(game, task.fights, rng)) for game in games])
    seated = np.empty((len(task.meetings), 2), int)
    for at, ((_, side), agent, opponent) in enumerate(task.meetings):
        seated[at, side], seated[at, 1 - side] = names.index(agent), names.index(opponent)

    arena = Arena(games[0].rulebook, starts.view(STATE), rng)
    while len(live := np.flatnonzero(arena.due >= 0)):
        deciding = seated[of_fight[live], arena.due[live]]
        for player in np.unique(deciding):
            fights = live[deciding == player]
            policy = players[names[player]].policy
            arena.decide(fights, checked_odds(policy, arena.rules, take(arena.states, fights)))
        arena.advance()
    return [
        _count(meeting.seat, arena, slice(at * task.fights, (at + 1) * task.fights))
        for at, meeting in enumerate(task.meetings)
    ]


def _count(seat: Seat, arena: Arena, fights: slice) -> MeetingCounts:
    game, states, uses = seat.game, arena.states[fights], arena.uses[fights].astype(np.int64)

    def by_name(counts: Array) -> tuple[Counter[str], ...]:
        rows = counts.sum(axis=0).tolist()
        return tuple(
            +Counter(dict(zip(game.rules.numbered_actions, r, strict=False))) for r in rows
        )

    counts = MeetingCounts(
        count_outcomes(game, arena, fights),
        Counter(states["round"].clip(max=game.rules.round_limit).tolist()),
        by_name(uses),
        by_name(uses**2),
        count_fates(game, states),
    )
    return counts.reverse if seat.side else counts

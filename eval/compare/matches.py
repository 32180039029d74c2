"""Sampled fights between agents, and the counts that they leave."""

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...agents import Agent
from ...env.batch.arena import Arena, take
from ...env.errors import RandoriError
from ...env.kernel.layout import MAX_ACTIONS, Array
from ...env.kernel.tables import rulebook
from ...env.model.vocabulary import ENDINGS
from ...env.words import Message
from ..workers import Progress, spread
from .schedules import Schedule, Seat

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
    """Counts over a meeting's fights. In a table by side, the agent's comes first."""

    endings: Array
    """Wins by side and by the action that ended the fight."""
    rounds: Array
    """How many fights ended in each round, from round 0."""
    uses: Array
    """By side and action, how often it was taken."""
    squares: Array
    """The same with each fight's count squared, for the variance."""

    @property
    def results(self) -> tuple[int, int, int]:
        """Wins, draws and losses."""
        wins, losses = self.endings.sum(axis=1).tolist()
        return wins, int(self.rounds.sum()) - wins - losses, losses

    @property
    def reverse(self) -> "MeetingCounts":
        return MeetingCounts(self.endings[::-1], self.rounds, self.uses[::-1], self.squares[::-1])

    def __add__(self, other: "MeetingCounts") -> "MeetingCounts":
        rounds = np.zeros(max(len(self.rounds), len(other.rounds)), int)
        for counts in (self.rounds, other.rounds):
            rounds[: len(counts)] += counts
        return MeetingCounts(
            self.endings + other.endings,
            rounds,
            self.uses + other.uses,
            self.squares + other.squares,
        )


class _Task(NamedTuple):
    meetings: list[Meeting]
    fights: int
    seed: tuple[int, ...]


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
        at_once = DUELS_AT_ONCE if fixture[0].seats[0].game.is_duel else GROUP_FIGHTS_AT_ONCE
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
    names, rules = list(players), task.meetings[0].seat.game.rules
    of_fight = np.repeat(np.arange(len(task.meetings)), task.fights)
    openings = np.concatenate([meeting.seat.game.opening for meeting in task.meetings])
    seated = np.empty((len(task.meetings), 2), int)
    for at, ((_, side), agent, opponent) in enumerate(task.meetings):
        seated[at, side], seated[at, 1 - side] = names.index(agent), names.index(opponent)

    arena = Arena(rulebook(rules), take(openings, of_fight), np.random.default_rng(task.seed))
    while len(live := np.flatnonzero(arena.due >= 0)):
        deciding = seated[of_fight[live], arena.due[live]]
        for player in np.unique(deciding):
            fights = live[deciding == player]
            odds = players[names[player]].policy(arena.rules, take(arena.states, fights))
            arena.decide(fights, odds)
        arena.advance()

    tallies, winners = [], arena.winners
    for at, meeting in enumerate(task.meetings):
        its = slice(at * task.fights, (at + 1) * task.fights)
        won, states, uses = winners[its] >= 0, arena.states[its], arena.uses[its].astype(np.int64)
        uses = np.pad(uses, ((0, 0), (0, 0), (0, MAX_ACTIONS - uses.shape[2])))
        endings = np.zeros((2, MAX_ACTIONS + len(ENDINGS)), int)
        np.add.at(endings, (winners[its][won], arena.endings[its][won]), 1)
        rounds = np.bincount(states["round"].clip(max=rules.round_limit))
        tally = MeetingCounts(endings, rounds, uses.sum(axis=0), (uses**2).sum(axis=0))
        tallies.append(tally.reverse if meeting.seat.side else tally)
    return tallies

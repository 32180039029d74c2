"""An agent's tactics in brief: what it mostly does in the situations that it mostly meets."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...agents import Agent
from ...env.arena import Arena, joined, legal_masks
from ...env.batch.dealing import initial_states
from ...env.kernel.layout import DEFEND, Array
from ...env.kernel.tables import rules_of
from ..schedules import Schedule, Seat
from .mistakes import SITUATIONS, situations_of

# For each armed or unarmed case.
FIGHTS, LINES = 4000, 5
# An action is named if it has this share of a situation's choices, and so many are at most.
NOTABLE, NAMED = 0.15, 3


class UsualMoves(NamedTuple):
    situation: str
    """One of SITUATIONS."""
    shares: dict[str, float]
    """Of its choices there, by action, the commonest first."""


def usual_moves(
    agent: Agent, schedule: Schedule, case: str, seed: int = 0, fights: int = FIGHTS
) -> list[UsualMoves]:
    """From sampled fights against itself, in the seats of one armed or unarmed case.

    The situations come in the order in which a fight tends to reach them.
    """
    seats = [seat for one in schedule.pairings for seat in one.seats if seat.case == case]
    if not seats:
        return []
    counts = _count(agent, seats, -(-fights // len(seats)), np.random.default_rng(seed))
    names, totals = seats[0].game.rules.numbered_actions, counts.sum(axis=1)
    commonest = [at for at in np.argsort(-totals, kind="stable")[:LINES] if totals[at]]
    found = []
    for at in sorted(commonest, reverse=True):
        shares = counts[at] / totals[at]
        first, *others = np.argsort(-shares, kind="stable")[:NAMED]
        named = [first, *(action for action in others if shares[action] >= NOTABLE)]
        found.append(UsualMoves(SITUATIONS[at], {names[one]: float(shares[one]) for one in named}))
    return found


def _count(agent: Agent, seats: Sequence[Seat], each: int, rng: np.random.Generator) -> Array:
    """(situations, actions): the agent's choices in `each` fights from every seat."""
    rules = seats[0].game.rulebook
    watched = _Watched(agent, len(rules_of(rules).numbered_actions))
    for side in (0, 1):
        starts = [initial_states(seat.game, each, rng) for seat in seats if seat.side == side]
        if starts:
            Arena(rules, joined(starts), rng).play_out(
                (agent, watched) if side else (watched, agent)
            )
    return watched.counts


class _Watched:
    """Plays as an agent does, and counts what it picks wherever it has a choice but a defence."""

    def __init__(self, agent: Agent, actions: int) -> None:
        self.agent, self.counts = agent, np.zeros((len(SITUATIONS), actions))

    def policy(self, rules: Array, states: Array) -> Array:
        probabilities = self.agent.policy(rules, states)
        chooses = (legal_masks(rules, states).sum(axis=1) > 1) & (states["phase"] != DEFEND)
        rows, moves = np.nonzero(probabilities * chooses[:, None])
        places = situations_of(states)[rows], rules["move_action"][0, moves]
        np.add.at(self.counts, places, probabilities[rows, moves])
        return probabilities

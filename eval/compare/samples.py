"""Fights played out from one position: how each ended, and how lucky it was."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...agents import Agent
from ...agents.perfect import Perfect
from ...agents.search.agent import SearchAgent
from ...env.arena import Arena, checked_odds
from ...env.batch.dealing import initial_states
from ...env.kernel.layout import Array
from ...env.play.game import Position
from .luck import luck_of_initiative, play_out


class Sample(NamedTuple):
    """Each array has a row for each fight."""

    winners: Array  # a side, or NONE
    endings: Array  # places in `ending_names`
    rounds: Array
    out: Array  # (fights, fighters)
    luck: Array  # side 0's, or zeros where it was not measured

    @property
    def fights(self) -> int:
        return len(self.winners)


def pooled(samples: Sequence[Sample]) -> Sample:
    return Sample(*map(np.concatenate, zip(*samples, strict=True)))


def sample_fights(
    position: Position,
    agents: tuple[Agent, Agent],
    seed: int,
    batch: range,
    checkpoint: Callable[[], None] = lambda: None,
) -> Sample:
    """Play the fights of these numbers. `checkpoint` is called often, and may wait or raise.

    Luck is measured only if an agent searches. Others play many more fights in the time it takes.
    """
    game, fights, rng = position.game, len(batch), np.random.default_rng([seed, batch.start])
    is_fresh = position == game.start()
    states = initial_states(game, fights, rng) if is_fresh else np.repeat(position.states, fights)
    arena, luck = Arena(game.rulebook, states, rng), np.zeros(fights)
    if any(isinstance(agent, SearchAgent | Perfect) for agent in agents):
        luck += play_out(arena, agents, checkpoint)
        if is_fresh:
            luck += luck_of_initiative(game, states, rng)
    else:
        arena.play_out((_Checked(agents[0], checkpoint), _Checked(agents[1], checkpoint)))
    return Sample(
        arena.winners.astype(np.int8),
        arena.endings.astype(np.int16),
        arena.states["round"].clip(max=game.rules.round_limit),
        arena.states["fighters"]["out"][:, : len(game.fighters)].copy(),
        luck,
    )


@dataclass(frozen=True)
class _Checked:
    """An agent that is refused if it gives an illegal move any probability."""

    agent: Agent
    checkpoint: Callable[[], None]

    def policy(self, rules: Array, states: Array) -> Array:
        self.checkpoint()
        return checked_odds(self.agent.policy, rules, states)

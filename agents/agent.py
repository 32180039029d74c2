"""What every agent can do."""

import functools
import logging
from abc import ABC, abstractmethod

import numpy as np

from ..env.arena import checked_odds
from ..env.bots import Script
from ..env.errors import IllegalError
from ..env.kernel.layout import Array
from ..env.play.game import Game, Position
from ..env.play.moves import Move
from ..env.words import Message
from .solver.graph import Graph
from .solver.strategies import Strategy, tabulate


@functools.lru_cache(maxsize=256)
def say_once(caveat: str) -> None:
    logging.getLogger("randori").warning(caveat)


class Agent(ABC):
    """Whatever picks a move. A new kind needs only `policy`."""

    reads_clock = True
    """Whether the round can change its choice. If not, exact evaluation asks it only once."""
    budget = 0
    """The positions that it may search for a move."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"

    @abstractmethod
    def policy(self, rules: Array, states: Array) -> Array:
        """Action probabilities (n, moves) for kernel `states` (n,) that wait for a decision.

        There are as many moves as `legal_masks` has columns: 45, unless the fight has more.
        """

    def caveats(self, game: Game) -> list[str]:
        """Why it may play worse than usual in a game. Raises RandoriError if it cannot play it."""
        return []

    def odds(self, position: Position) -> dict[Move, float]:
        """The moves that it might make, with their probabilities."""
        if position.is_over or position.needs_roll:
            raise IllegalError(Message("agent.no_decision"))
        probabilities = checked_odds(self.policy, position.game.rulebook, position.states)[0]
        return {
            position.move_of(int(code)): float(probabilities[code])
            for code in probabilities.nonzero()[0]
        }

    def choose(self, position: Position, rng: np.random.Generator | None = None) -> Move:
        odds = self.odds(position)
        probabilities = np.array(list(odds.values()))
        return list(odds)[
            np.random.default_rng(rng).choice(len(odds), p=probabilities / probabilities.sum())
        ]

    def strategy(self, graph: Graph, side: int) -> Strategy:
        """Its play for one side at every decision of a fight, for exact policy evaluation."""
        return tabulate(self.policy, graph, side, self.reads_clock)


class Scripted(Agent):
    """Follows a list of conditions and actions."""

    def __init__(self, name: str, script: Script) -> None:
        super().__init__(name)
        self.script, self.reads_clock = script, script.reads_clock

    def policy(self, rules: Array, states: Array) -> Array:
        return self.script.policy(rules, states)

    def caveats(self, game: Game) -> list[str]:
        self.script.bound(game.rules)
        return []

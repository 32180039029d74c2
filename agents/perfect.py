"""Perfect play, from the solver."""

import numpy as np

from ..env.arena import as_bytes, move_count, take
from ..env.batch.sampling import line_up_all
from ..env.errors import TooLargeError
from ..env.kernel.layout import Array
from ..env.play.game import Game
from ..env.words import Message
from .agent import Agent, say_once
from .networks.expectimax import LookaheadAgent
from .solver.graph import Graph
from .solver.records import Plan
from .solver.solving import graph_of, perfect_outlook
from .solver.strategies import Strategy
from .solver.worths import Worths

BATCH = 1024

STANDS_IN = Message("agent.stands_in")


def stand_in() -> Agent:
    """The shipped networks with a look of a few turns, which never keeps anybody waiting."""
    return LookaheadAgent("learned", second_thoughts=True, believable=True)


class Perfect(Agent):
    """Makes the best move, and of equally good ones the one that ends the fight soonest.

    It solves each new pairing when it first meets it. In a group fight, or a duel too large to
    solve, the learned agent stands in.
    """

    def __init__(self, name: str = "perfect") -> None:
        super().__init__(name)
        self._stand_in = stand_in()

    def caveats(self, game: Game) -> list[str]:
        if not game.is_duel:
            return [Message("agent.solves_duels", name=self.name)]
        try:
            Worths.check_budget(graph_of(game))
        except TooLargeError:
            return [STANDS_IN, *self._stand_in.caveats(game)]
        return []

    def policy(self, rules: Array, states: Array) -> Array:
        openings = take(states, np.arange(len(states)))
        line_up_all(openings)
        _, pairings = np.unique(as_bytes(openings), return_inverse=True)
        odds = np.zeros((len(states), move_count(rules, states)))
        for pairing in range(pairings.max(initial=-1) + 1):
            rows = np.flatnonzero(pairings == pairing)
            for batch in np.split(rows, range(BATCH, len(rows), BATCH)):
                found = self._policy(rules, take(states, batch))
                odds[batch, : found.shape[1]] = found
        return odds

    def _policy(self, rules: Array, states: Array) -> Array:
        if states["count"][0] == 2:
            try:
                outlook = perfect_outlook(rules, states)
                return outlook.by_move(outlook.trace.odds)
            except TooLargeError:
                say_once(STANDS_IN)
        return self._stand_in.policy(rules, states)

    def strategy(self, graph: Graph, side: int) -> Strategy:
        worths = Worths(graph).solve()
        return lambda round_: Plan(*worths.trace(round_)[:2])

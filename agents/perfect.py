"""Perfect play, from the solver."""

import numpy as np

from ..env.batch.arena import as_bytes, take
from ..env.batch.sampling import begin_all
from ..env.errors import TooLargeError
from ..env.kernel.layout import Array
from ..env.kernel.techniques import N_MOVES
from ..env.play.game import Game, rulebook
from .agent import Agent, say_once
from .networks.learned import LookaheadAgent
from .solver.graph import Graph, measure
from .solver.solution import Solution
from .solver.solving import best_play
from .solver.strategies import Strategy
from .solver.sweeps import Plan

BATCH = 1024

STANDS_IN = "This duel is too large to solve: the learned agent stands in, and gives estimates."


class Perfect(Agent):
    """Makes the best move, and of equally good ones the one that ends the fight soonest.

    It solves each new pairing when it first meets it. In a group fight, or a duel too large to
    solve, the learned agent stands in.
    """

    def __init__(self, name: str = "perfect") -> None:
        super().__init__(name)
        self._stand_in = LookaheadAgent("learned", second_thoughts=True)

    def caveats(self, game: Game) -> list[str]:
        if not game.is_duel:
            return [f"'{self.name}' solves only duels: here the learned agent stands in."]
        try:
            measure(rulebook(game.rules), game.opening)
        except TooLargeError:
            return [STANDS_IN, *self._stand_in.caveats(game)]
        return []

    def policy(self, rules: Array, states: Array) -> Array:
        openings = take(states, np.arange(len(states)))
        begin_all(openings)
        _, pairings = np.unique(as_bytes(openings), return_inverse=True)
        odds = np.empty((len(states), N_MOVES))
        for pairing in range(pairings.max(initial=-1) + 1):
            rows = np.flatnonzero(pairings == pairing)
            for batch in np.split(rows, range(BATCH, len(rows), BATCH)):
                odds[batch] = self._policy(rules, take(states, batch))
        return odds

    def _policy(self, rules: Array, states: Array) -> Array:
        if states["count"][0] == 2:
            try:
                outlook = best_play(rules, states).outlook(states)
                return outlook.by_move(outlook.trace.odds)
            except TooLargeError:
                say_once(STANDS_IN)
        return self._stand_in.policy(rules, states)

    def strategy(self, graph: Graph, side: int) -> Strategy:
        solution = Solution(graph, graph.states[-1:])
        return lambda round_: Plan(*solution.trace(round_)[:2])

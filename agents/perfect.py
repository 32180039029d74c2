"""Perfect play, from the solver."""

import sys

import numpy as np

from ..env.arena import as_bytes, move_count, take
from ..env.batch.sampling import line_up_all
from ..env.errors import TooLargeError
from ..env.kernel.layout import Array
from ..env.play.game import Game, Position
from ..env.words import Message
from .agent import Agent, say_once
from .learned import Learned
from .search.depth import BUDGET, BULK_BUDGET
from .search.expectimax import Expectimax
from .search.softmax import Softmax
from .solver.building import Limits
from .solver.graph import Graph
from .solver.records import Plan
from .solver.solving import cached_free_play, free_play, graph_of
from .solver.strategies import Strategy
from .solver.value_tables import ValueTables

BATCH = 1024
# A solved fight has a value after each quick technique too, so its trees can stop there.
EXACT = Limits(work=sys.maxsize, results=0)

# It makes no mistakes, but gives up a little rather than make a move that looks senseless.
STANDING_IN = Softmax(worst=3.0, haste=0.5)

STANDS_IN = Message("agent.stands_in")


def stand_in(budget: int = BULK_BUDGET) -> Agent:
    """The strongest play that an onlooker would believe, for fights that cannot be solved."""
    return Learned(budget=budget, softmax=STANDING_IN, believable=True)


def exact_search(rules: Array, states: Array) -> Expectimax:
    """One turn from (n,) states that share their sheets, with exact values at the leaves."""
    if found := cached_free_play(rules, states):
        trees = Expectimax(rules, states, found.value_tables, limits=EXACT)
        if _is_complete(trees):
            return trees
    return Expectimax(rules, states, free_play(rules, states).value_tables, limits=EXACT)


def is_solved(position: Position) -> bool:
    """Whether perfect play from a position can be had without waiting for a solve."""
    if position.is_over:
        return True
    rules, states = position.game.rulebook, position.states
    found = cached_free_play(rules, states)
    if found is None or not (found.has_value_tables or found.graph.is_quick):
        return False
    return _is_complete(Expectimax(rules, states, found.value_tables, limits=EXACT))


def _is_complete(trees: Expectimax) -> bool:
    """An edited position can lead outside the graph that was solved."""
    return not np.isnan(trees.values).any()


class Perfect(Agent):
    """Makes the best move, and of equally good ones the one that ends the fight soonest.

    It solves each new pairing when it first meets it. In a group fight, or a duel too large to
    solve, the learned agent stands in, with that `budget`.
    """

    def __init__(self, name: str = "perfect", budget: int = BUDGET) -> None:
        super().__init__(name)
        self.budget, self._stand_in = budget, stand_in(budget)

    def caveats(self, game: Game) -> list[str]:
        if not game.is_duel:
            return [Message("agent.solves_duels", name=self.name)]
        try:
            ValueTables.check_budget(graph_of(game, every_round=True))
        except TooLargeError:
            return [STANDS_IN, *self._stand_in.caveats(game)]
        return []

    def policy(self, rules: Array, states: Array) -> Array:
        openings = take(states, np.arange(len(states)))
        line_up_all(openings)
        _, pairings = np.unique(as_bytes(openings), return_inverse=True)
        probabilities = np.zeros((len(states), move_count(rules, states)))
        for pairing in range(pairings.max(initial=-1) + 1):
            rows = np.flatnonzero(pairings == pairing)
            for batch in np.split(rows, range(BATCH, len(rows), BATCH)):
                found = self._policy(rules, take(states, batch))
                probabilities[batch, : found.shape[1]] = found
        return probabilities

    def _policy(self, rules: Array, states: Array) -> Array:
        if states["count"][0] == 2:
            try:
                trees = exact_search(rules, states)
                return trees.by_move(trees.trace.move_probs)
            except TooLargeError:
                say_once(STANDS_IN)
        return self._stand_in.policy(rules, states)

    def strategy(self, graph: Graph, side: int) -> Strategy:
        tables = ValueTables(graph)
        return lambda round_: Plan(*tables.trace(round_)[:2])

"""Agents that play by a trained network."""

import functools
from collections.abc import Callable

import numpy as np

from ...env.batch.arena import as_bytes, legal_masks, take
from ...env.bots import Script
from ...env.errors import RandoriError
from ...env.kernel.layout import DEFEND, STATE, Array
from ...env.kernel.techniques import N_ACTIONS, N_MOVES
from ...env.play.game import Game
from ..agent import Agent
from ..solver.graph import Graph
from ..solver.lookahead import Outlook, Survey, finishes
from ..solver.strategies import Strategy, tabulate_defences, tabulate_moves
from ..solver.sweeps import Plan
from . import features
from .models import Model, forward
from .softmax import Softmax, note_close_calls, weigh
from .valuation import Valuation

# How many states share one lookahead, by the turns that it looks ahead. It bounds the memory.
BATCH = {1: 256, 2: 32, 4: 4}

# Where a duel's two best moves are close, an agent with second thoughts looks this far.
SECOND_THOUGHTS = 4

# With no lines, a script takes the defence with the most dice.
_BY_DICE = Script(())


@functools.cache
def shipped_model(name: str) -> Model:
    return Model.load(name)


@functools.lru_cache(maxsize=1)
def _surveys(graph: Graph, model: Model) -> Callable[[int], Survey]:
    """By depth. Both sides of a fight, and every level, can share the network's pass over it."""
    return functools.cache(Survey(graph, Valuation(model.stacks)).deepened)


class LookaheadAgent(Agent):
    """Looks ahead over the dice, and lets a value network judge the positions where it stops.

    One network serves duels and another group fights; by default they are the shipped ones. It
    always defends with its larger pool.
    """

    def __init__(
        self,
        name: str,
        model: Model | None = None,
        softmax: Softmax | None = None,
        turns: int = 2,
        *,
        second_thoughts: bool = False,
    ) -> None:
        super().__init__(name)
        self.model, self.softmax, self.turns = model, softmax or Softmax(), turns
        self.second_thoughts = second_thoughts

    def _model(self, fighters: int) -> Model:
        if self.model is None:
            return shipped_model("learned" if fighters == 2 else "team")
        if fighters > 2 and self.model.card.kind != "team":
            raise RandoriError(_duels_only(self.name))
        return self.model

    def _depth(self, fighters: int) -> int:
        # A second turn multiplies the positions, which larger fights cannot afford.
        return self.turns if fighters <= 3 else 1

    def caveats(self, game: Game) -> list[str]:
        name = self.name if self.model else "learned" if game.is_duel else "team"
        return self._model(len(game.fighters)).caveats(game, name)

    def outlook(self, rules: Array, states: Array) -> Outlook:
        """The worth of states with the same number of fighters, and of each of their moves."""
        fighters = int(states["count"][0])
        judge = Valuation(self._model(fighters).stacks)
        return Outlook(rules, states, judge, self._depth(fighters))

    def policy(self, rules: Array, states: Array) -> Array:
        odds = _BY_DICE.policy(rules, states)
        thinks = (states["phase"] != DEFEND) & (legal_masks(rules, states).sum(axis=1) > 1)
        for fighters in np.unique(states["count"][thinks]):
            rows = np.flatnonzero(thinks & (states["count"] == fighters))
            distinct, copies = np.unique(as_bytes(states)[rows], return_inverse=True)
            distinct = distinct.view(states.dtype)
            chosen, close = self._think(rules, distinct, self._depth(fighters))
            if self.second_thoughts and fighters == 2 and close.any():
                doubted = take(distinct, np.flatnonzero(close))
                chosen[close] = self._think(rules, doubted, SECOND_THOUGHTS)[0]
            odds[rows] = chosen[copies]
        return odds

    def _think(self, rules: Array, states: Array, turns: int) -> tuple[Array, Array]:
        """The odds of each state's moves, and whether its choice was a close one."""
        judge, odds, close = Valuation(self._model(states["count"][0]).stacks), [], []
        for start in range(0, len(states), BATCH[turns]):
            outlook = Outlook(rules, states[start : start + BATCH[turns]], judge, turns)
            graph, worth = outlook.graph, outlook.trace.worth
            odds.append(
                outlook.by_move(self._weigh(graph, graph.roots, worth, self._finishes(graph)))
            )
            close.append(_close_calls(graph, graph.roots, worth))
        return np.concatenate(odds), np.concatenate(close)

    def strategy(self, graph: Graph, side: int) -> Strategy:
        fighters = int(graph.states["count"][-1])
        survey = _surveys(graph, self._model(fighters))
        nodes = graph.backwards[graph.nodes["side"][graph.backwards] == side]
        holds, finishing = graph.outcomes["holds"].max(axis=1), self._finishes(graph)

        def plan(round_: int) -> Plan:
            worth = survey(self._depth(fighters)).trace(round_).worth
            if self.second_thoughts and fighters == 2:
                close = np.zeros(graph.size, bool)
                close[nodes] = _close_calls(graph, nodes, worth)
                deeper = survey(SECOND_THOUGHTS).trace(round_).worth
                worth = np.where(close[graph.node_of_edge, None], deeper, worth)
            return Plan(self._weigh(graph, nodes, worth, finishing), holds)

        return plan

    def _finishes(self, graph: Graph) -> Array:
        return finishes(graph) if self.softmax.noise else np.zeros(len(graph.edges))

    def _weigh(self, graph: Graph, nodes: Array, worth: Array, finishing: Array) -> Array:
        odds = np.zeros(len(graph.edges))
        weigh(graph.web, nodes, worth, finishing, self.softmax, odds)
        return odds


class PolicyAgent(Agent):
    """A policy network: it makes the legal move that it rates highest, with no lookahead.

    It picks a defence as if the fight had just begun. Defences are most of a fight's decisions, so
    that makes its exact gap many times cheaper.
    """

    def __init__(self, name: str, model: Model, *, explores: bool = False) -> None:
        """With `explores` it samples its moves, as it did in training."""
        super().__init__(name)
        self.model, self.explores = model, explores

    def caveats(self, game: Game) -> list[str]:
        if not game.is_duel:
            raise RandoriError(_duels_only(self.name))
        return self.model.caveats(game, self.name)

    def policy(self, rules: Array, states: Array) -> Array:
        if (states["count"] != 2).any():
            raise RandoriError(_duels_only(self.name))
        asked = as_bytes(states).copy().view(STATE)
        asked["round"][asked["phase"] == DEFEND] = 1
        ratings = forward(self.model.stacks["main"], sight(rules, asked))
        ratings[~legal_masks(rules, states)[:, :N_ACTIONS]] = -np.inf
        odds = np.zeros((len(states), N_MOVES))
        if self.explores:
            weights = np.exp(ratings - ratings.max(axis=1, keepdims=True))
            odds[:, :N_ACTIONS] = weights / weights.sum(axis=1, keepdims=True)
        else:
            odds[np.arange(len(states)), ratings.argmax(axis=1)] = 1.0
        return odds

    def strategy(self, graph: Graph, side: int) -> Strategy:
        holds = tabulate_defences(self.policy, graph, side, 1)
        return functools.cache(lambda at: Plan(tabulate_moves(self.policy, graph, side, at), holds))


def sight(rules: Array, states: Array) -> Array:
    """A policy network's input."""
    seen = np.empty((len(states), features.DECISION_FEATURES), np.float32)
    features.describe_decisions(rules[0], states, np.empty(1, STATE), seen)
    return seen


def _close_calls(graph: Graph, nodes: Array, worth: Array) -> Array:
    close = np.empty(len(nodes), bool)
    note_close_calls(graph.web, nodes, worth, close)
    return close


def agent_of(name: str, model: Model) -> Agent:
    return (
        PolicyAgent(name, model)
        if model.card.kind == "policy"
        else LookaheadAgent(name, model, second_thoughts=True)
    )


def _duels_only(name: str) -> str:
    return f"'{name}' plays only duels. For a group fight use `learned`, a level or a scripted bot."

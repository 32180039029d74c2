"""Agents that play by a trained network."""

import functools

import numpy as np

from ...env.batch.arena import as_bytes, legal_masks, take
from ...env.errors import RandoriError
from ...env.kernel.codes import ACTIONS
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import DEFEND, FIGHTER_WORDS, HEADER_WORDS, STATE, Array, Rulebook
from ...env.kernel.legality import pending_defences
from ...env.kernel.prospects import safest_defence
from ...env.play.game import Game
from ...env.words import Message
from ..agent import Agent
from ..solver.graph import Graph
from ..solver.lookahead import Lookaheads, Outlook, finishes
from ..solver.records import Plan, Trace
from ..solver.strategies import (
    ALWAYS_SAFEST,
    Strategy,
    remembered,
    tabulate_defences,
    tabulate_moves,
)
from . import features
from .general import GeneralValuation
from .models import Model, forward
from .softmax import Softmax, note_close_calls, weigh
from .valuation import Valuation

# How many states share one lookahead, by the turns that it looks ahead. It bounds the memory.
BATCH = {1: 256, 2: 32, 4: 4}

# Where a duel's two best moves are close, an agent with second thoughts looks this far.
SECOND_THOUGHTS = 4


@functools.cache
def shipped_model(name: str) -> Model:
    return Model.load(name)


def judge_of(model: Model) -> Valuation:
    return (GeneralValuation if model.card.kind == "general" else Valuation)(model.stacks)


@functools.lru_cache(maxsize=1)
def _lookaheads(graph: Graph, model: Model) -> Lookaheads:
    """Both sides of a fight, and every level, can share the network's pass over it."""
    return Lookaheads(graph, judge_of(model))


@compiled
def _defend_safely(rules: Rulebook, states: Array, odds: Array) -> None:
    for at in range(len(states)):
        if states[at].phase == DEFEND:
            defence = safest_defence(rules, states[at], pending_defences(rules, states[at]))
            for move in range(odds.shape[1]):
                odds[at, move] = move == rules.move_code[defence, 0]


class LookaheadAgent(Agent):
    """Looks ahead over the dice, and lets a value network judge the positions where it stops.

    One network serves duels and another group fights; by default they are the shipped ones. It
    always takes its safest defence.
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
        if fighters > 2 and self.model.card.kind == "value":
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
        judge = judge_of(self._model(fighters))
        return Outlook(rules, states, judge, self._depth(fighters))

    def policy(self, rules: Array, states: Array) -> Array:
        odds = legal_masks(rules, states).astype(float)
        _defend_safely(rules[0], states, odds)
        thinks = odds.sum(axis=1) > 1
        for fighters in np.unique(states["count"][thinks]):
            rows = np.flatnonzero(thinks & (states["count"] == fighters))
            distinct, copies = _distinct(states, rows)
            chosen, close = self._think(rules, distinct, self._depth(fighters), odds.shape[1])
            if self.second_thoughts and fighters == 2 and close.any():
                doubted = take(distinct, np.flatnonzero(close))
                chosen[close] = self._think(rules, doubted, SECOND_THOUGHTS, odds.shape[1])[0]
            odds[rows] = chosen[copies]
        return odds

    def _think(self, rules: Array, states: Array, turns: int, moves: int) -> tuple[Array, Array]:
        """The odds of each state's moves, and whether its choice was a close one."""
        fighters = int(states["count"][0])
        judge, size = (
            judge_of(self._model(fighters)),
            max(BATCH[turns] // (1 + fighters**2 // 36), 1),
        )
        odds, close = np.zeros((len(states), moves)), np.empty(len(states), bool)
        for start in range(0, len(states), size):
            some = slice(start, start + size)
            outlook = Outlook(rules, states[some], judge, turns)
            graph, chances = outlook.graph, np.zeros_like(outlook.trace.odds)
            places = graph.roots, np.zeros_like(graph.roots)
            weigh(graph.parts, *places, outlook.trace, self._finishes(graph), self.softmax, chances)
            table = outlook.by_move(chances)
            odds[some, : table.shape[1]] = table
            close[some] = _close_calls(graph, *places, outlook.trace)
        return odds, close

    def strategy(self, graph: Graph, side: int) -> Strategy:
        fighters, trace = int(graph.states["count"][0]), graph.blank_trace()
        looks = _lookaheads(graph, self._model(fighters))
        mine = (graph.nodes["side"] == side) & (graph.nodes["edges"] > 0)
        nodes, cells = map(np.ascontiguousarray, np.nonzero(graph.reachable & mine[:, None]))
        finishing = functools.cache(lambda last: self._finishes(graph, in_last_round=last))

        def plan(round_: int) -> Plan:
            odds, ends = np.zeros_like(trace.odds), finishing(round_ == graph.rounds)
            looks.trace(self._depth(fighters), round_, trace)
            weigh(graph.parts, nodes, cells, trace, ends, self.softmax, odds)
            if self.second_thoughts and fighters == 2:
                close = _close_calls(graph, nodes, cells, trace)
                looks.trace(SECOND_THOUGHTS, round_, trace)
                weigh(graph.parts, nodes[close], cells[close], trace, ends, self.softmax, odds)
            return Plan(odds, ALWAYS_SAFEST)

        return remembered(plan, graph)

    def _finishes(self, graph: Graph, *, in_last_round: bool = False) -> Array:
        return (
            finishes(graph, in_last_round=in_last_round) if self.softmax.noise else np.empty((0, 0))
        )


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
        legal = legal_masks(rules, states)
        if not legal[:, : len(ACTIONS)].any(axis=1).all():
            raise RandoriError(Message("agent.fixed_actions", name=self.name))
        ratings[~legal[:, : len(ACTIONS)]] = -np.inf
        odds = np.zeros(legal.shape)
        if self.explores:
            weights = np.exp(ratings - ratings.max(axis=1, keepdims=True))
            odds[:, : len(ACTIONS)] = weights / weights.sum(axis=1, keepdims=True)
        else:
            odds[np.arange(len(states)), ratings.argmax(axis=1)] = 1.0
        return odds

    def strategy(self, graph: Graph, side: int) -> Strategy:
        holds = tabulate_defences(self.policy, graph, side, 1)
        return remembered(
            lambda at: Plan(tabulate_moves(self.policy, graph, side, at), holds), graph
        )


def sight(rules: Array, states: Array) -> Array:
    """A policy network's input."""
    seen = np.empty((len(states), features.DECISION_FEATURES), np.float32)
    features.describe_decisions(rules[0], states, np.empty(1, STATE), seen)
    return seen


def _distinct(states: Array, rows: Array) -> tuple[Array, Array]:
    """The different states among some with one count of fighters, and each row's place in them."""
    used = 8 * (HEADER_WORDS + FIGHTER_WORDS * int(states["count"][rows[0]]))
    keys = as_bytes(states)[:, None].view(np.uint8)[rows, :used].view(f"V{used}")[:, 0]
    _, firsts, copies = np.unique(keys, return_index=True, return_inverse=True)
    return take(states, rows[firsts]), copies


def _close_calls(graph: Graph, nodes: Array, cells: Array, trace: Trace) -> Array:
    close = np.empty(len(nodes), bool)
    note_close_calls(graph.parts, nodes, cells, trace.values, close)
    return close


def agent_of(name: str, model: Model) -> Agent:
    return (
        PolicyAgent(name, model)
        if model.card.kind == "policy"
        else LookaheadAgent(name, model, second_thoughts=True)
    )


def _duels_only(name: str) -> str:
    return Message("agent.duels_only", name=name)

"""Agents that look a few turns ahead, and let a value network judge where that stops."""

import functools
from collections.abc import Callable

import numpy as np

from ...env.arena import legal_masks, take
from ...env.errors import RandoriError, TooLargeError
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import DEFEND, Array, Rulebook
from ...env.kernel.legality import pending_defences
from ...env.kernel.prospects import safest_defence
from ...env.kernel.tables import rules_of
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import Message
from ..agent import Agent
from ..solver.graph import Graph
from ..solver.keys import distinct_states
from ..solver.lookahead import Lookaheads, Outlook, within_the_turn
from ..solver.records import Plan, Trace
from ..solver.strategies import (
    ALWAYS_SAFEST,
    Strategy,
    decisions,
    remembered,
    undecided,
)
from .general import GeneralValuation
from .manners import deadliness, well_mannered
from .models import Model
from .shipped import SHIPPED, network_for, networks_for, shipped_model
from .softmax import POINTS, Softmax, Stakes, note_close_calls, weigh
from .valuation import Valuation

# How many states share one lookahead, by the turns that it looks ahead. It bounds the memory.
BATCH = {1: 256, 2: 32, 3: 4, 4: 4}

# Where its two best moves in a duel are close, an agent with second thoughts looks this far.
FURTHER = 4


def judge_of(model: Model) -> Valuation:
    return (GeneralValuation if model.card.kind == "general" else Valuation)(model.stacks)


def kinds_of(rules: Array, states: Array) -> Array:
    """States of one kind have as many fighters and the same network, and can share a search."""
    kinds: Array = states["count"] * len(SHIPPED) + networks_for(rules_of(rules), states)
    return kinds


@functools.lru_cache(maxsize=1)
def _lookaheads(graph: Graph, model: Model, believable: bool) -> Lookaheads:
    """Both sides of a fight, and every level, can share the network's pass over it."""
    return Lookaheads(well_mannered(graph) if believable else graph, judge_of(model))


@compiled
def _defend_safely(rules: Rulebook, states: Array, odds: Array) -> None:
    for at in range(len(states)):
        if states[at].phase == DEFEND:
            defence = safest_defence(rules, states[at], pending_defences(rules, states[at]))
            for move in range(odds.shape[1]):
                odds[at, move] = move == rules.move_code[defence, 0]


class LookaheadAgent(Agent):
    """Looks ahead over the dice, and lets a value network judge the positions where it stops.

    With no `model` it takes the shipped network that suits each fight. It takes its safest defence.
    A `believable` one keeps to `manners`, and `leanings` give it a style under any rules.
    """

    def __init__(
        self,
        name: str,
        model: Model | None = None,
        softmax: Softmax | None = None,
        turns: int = 2,
        *,
        second_thoughts: bool = False,
        believable: bool = False,
        leanings: Callable[[Rules], Array] | None = None,
    ) -> None:
        super().__init__(name)
        self.model, self.softmax, self.turns = model, softmax or Softmax(), turns
        self.second_thoughts, self.believable, self.leanings = second_thoughts, believable, leanings

    def _model(self, rules: Array, states: Array) -> Model:
        """The network for the first of some states."""
        if self.model is None:
            return shipped_model(network_for(rules_of(rules), states))
        if states["count"][0] > 2 and self.model.card.kind == "value":
            raise RandoriError(Message("agent.duels_only", name=self.name))
        return self.model

    def _depth(self, states: Array) -> int:
        # A second turn multiplies the positions, which larger fights cannot afford.
        return self.turns if states["count"][0] <= 3 else 1

    def _softmax(self, rules: Array) -> Softmax:
        if self.leanings is None:
            return self.softmax
        leaning = self.leanings(rules_of(rules))
        return self.softmax._replace(
            leaning=leaning, worst=self.softmax.worst + POINTS * float(np.ptp(leaning))
        )

    def caveats(self, game: Game) -> list[str]:
        self._softmax(game.rulebook)  # a style may name what these rules lack
        name = self.name if self.model else network_for(game.rules, game.opening)
        return self._model(game.rulebook, game.opening).caveats(game, name)

    def outlook(self, rules: Array, states: Array) -> Outlook:
        """The worth of some states of one fight, and of each of their moves."""
        judge = judge_of(self._model(rules, states))
        try:
            return Outlook(rules, states, judge, self._depth(states))
        except TooLargeError:
            return Outlook(rules, states, judge)

    def policy(self, rules: Array, states: Array) -> Array:
        odds = legal_masks(rules, states).astype(float)
        # Only on need, so that a first move does not wait for it to compile.
        if (states["phase"] == DEFEND).any():
            _defend_safely(rules[0], states, odds)
        thinks = np.flatnonzero(odds.sum(axis=1) > 1)
        if not len(thinks):
            return odds
        kinds = kinds_of(rules, states)[thinks]
        for kind in np.unique(kinds):
            rows = thinks[kinds == kind]
            distinct, copies = distinct_states(states, rows)
            chosen, close = self._think(rules, distinct, self._depth(distinct), odds.shape[1])
            if close.any():
                doubted = take(distinct, np.flatnonzero(close))
                chosen[close] = self._think(rules, doubted, FURTHER, odds.shape[1])[0]
            odds[rows] = chosen[copies]
        return odds

    def _think(self, rules: Array, states: Array, turns: int, moves: int) -> tuple[Array, Array]:
        """The odds of each state's moves, and whether its choice was a close one."""
        judge = judge_of(self._model(rules, states))
        size = max(BATCH[turns] // (1 + int(states["count"][0]) ** 2 // 36), 1)
        narrow = well_mannered if self.believable else lambda graph: graph
        odds, close = np.zeros((len(states), moves)), np.zeros(len(states), bool)
        for start in range(0, len(states), size):
            some = slice(start, start + size)
            try:
                outlook = Outlook(rules, states[some], judge, turns, narrow=narrow)
            except TooLargeError:  # one at a time, and failing that less far
                for at in range(len(states))[some]:
                    less, one = turns // 2 if len(states) == 1 else turns, slice(at, at + 1)
                    odds[one], close[one] = self._think(rules, states[one], less, moves)
                continue
            table, graph = self._choose(outlook), outlook.graph
            odds[some, : table.shape[1]] = table
            if self.second_thoughts and states["count"][0] == 2:
                close[some] = _close_calls(graph, graph.roots, 0 * graph.roots, outlook.trace)
        return odds, close

    def _choose(self, outlook: Outlook) -> Array:
        """The odds of the moves of an outlook's states."""
        graph, chances = outlook.graph, np.zeros_like(outlook.trace.odds)
        places = graph.roots, np.zeros_like(graph.roots), graph.starts["round"].astype(int)
        choice = self._stakes(graph), self._softmax(graph.rules), chances
        weigh(graph.parts, *places, outlook.trace, *choice)
        return outlook.by_move(chances)

    def strategy(self, graph: Graph, side: int) -> Strategy:
        start, softmax, trace = graph.starts, self._softmax(graph.rules), graph.blank_trace()
        count, (nodes, cells) = int(start["count"][0]), decisions(graph, side)
        looks = _lookaheads(graph, self._model(graph.rules, start), self.believable and count > 2)
        stakes = functools.cache(functools.partial(self._stakes, looks.graph))

        def plan(round_: int) -> Plan:
            odds, rounds = undecided(graph), np.full(len(nodes), round_)
            choice = stakes(round_ == graph.rounds), softmax, odds
            looks.trace(self._depth(start), round_, side, trace)
            weigh(looks.graph.parts, nodes, cells, rounds, trace, *choice)
            if self.second_thoughts and count == 2:
                close = _close_calls(graph, nodes, cells, trace)
                looks.trace(FURTHER, round_, side, trace)
                weigh(looks.graph.parts, nodes[close], cells[close], rounds, trace, *choice)
            return Plan(odds, ALWAYS_SAFEST)

        return remembered(plan, graph)

    def _stakes(self, graph: Graph, is_last: bool = False) -> Stakes:
        none = np.empty((0, 0))
        finishes = within_the_turn(graph, is_last=is_last) if self.softmax.noise else none
        return Stakes(finishes, deadliness(graph) if self.believable else none)


def _close_calls(graph: Graph, nodes: Array, cells: Array, trace: Trace) -> Array:
    close = np.empty(len(nodes), bool)
    note_close_calls(graph.parts, nodes, cells, trace.values, close)
    return close

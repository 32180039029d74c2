"""Agents that play by a trained network."""

import functools
from collections.abc import Callable

import numpy as np

from ...env.batch.arena import as_bytes, legal_masks, take
from ...env.errors import RandoriError, TooLargeError
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import DEFEND, FIGHTER_WORDS, HEADER_WORDS, Array, Rulebook
from ...env.kernel.legality import pending_defences
from ...env.kernel.prospects import safest_defence
from ...env.kernel.tables import rules_of
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import Message
from ..agent import Agent
from ..solver.graph import Graph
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
from .policies import PolicyAgent
from .shipped import DUELS, SHIPPED, networks_for, shipped_model
from .softmax import POINTS, Softmax, Stakes, note_close_calls, weigh
from .valuation import Valuation

# How many states share one lookahead, by the turns that it looks ahead. It bounds the memory.
BATCH = {1: 256, 2: 32, 4: 4}

# Where a duel's two best moves are close, an agent with second thoughts looks this far.
SECOND_THOUGHTS = 4


def judge_of(model: Model) -> Valuation:
    return (GeneralValuation if model.card.kind == "general" else Valuation)(model.stacks)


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

    With no `model` it takes the shipped network that suits each fight. It takes its safest
    defence, unless it `weighs_defences`: now and then it is better to be thrown than to stay held.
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
        weighs_defences: bool = False,
        believable: bool = False,
        leanings: Callable[[Rules], Array] | None = None,
    ) -> None:
        super().__init__(name)
        self.model, self.softmax, self.turns = model, softmax or Softmax(), turns
        self.second_thoughts, self.believable, self.leanings = second_thoughts, believable, leanings
        self.weighs_defences = weighs_defences

    def _model(self, rules: Array, states: Array) -> Model:
        """The network for the first of some states."""
        if self.model is None:
            return shipped_model(SHIPPED[networks_for(rules_of(rules), states[:1])[0]])
        if states["count"][0] > 2 and self.model.card.kind == "value":
            raise RandoriError(Message("agent.duels_only", name=self.name))
        return self.model

    def _weighs_defences(self, rules: Array, states: Array) -> Array:
        """Not in the shipped game's duels, where it gains little and doubles the cost of a gap."""
        is_plain = self.model is None and networks_for(rules_of(rules), states) == DUELS
        return np.broadcast_to(self.weighs_defences & ~np.array(is_plain), len(states))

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
        name = self.name if self.model else SHIPPED[networks_for(game.rules, game.opening)[0]]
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
        if len(rows := np.flatnonzero(states["phase"] == DEFEND)):
            rows = rows[~self._weighs_defences(rules, take(states, rows))]
            safest = odds[rows]
            _defend_safely(rules[0], take(states, rows), safest)
            odds[rows] = safest
        thinks = np.flatnonzero(odds.sum(axis=1) > 1)
        if not len(thinks):
            return odds
        kinds = (states["count"] * len(SHIPPED) + networks_for(rules_of(rules), states))[thinks]
        for kind in np.unique(kinds):
            rows = thinks[kinds == kind]
            distinct, copies = _distinct(states, rows)
            chosen, close = self._think(rules, distinct, self._depth(distinct), odds.shape[1])
            if self.second_thoughts and distinct["count"][0] == 2 and close.any():
                doubted = take(distinct, np.flatnonzero(close))
                chosen[close] = self._think(rules, doubted, SECOND_THOUGHTS, odds.shape[1])[0]
            odds[rows] = chosen[copies]
        return odds

    def _think(self, rules: Array, states: Array, turns: int, moves: int) -> tuple[Array, Array]:
        """The odds of each state's moves, and whether its choice was a close one."""
        judge, softmax = judge_of(self._model(rules, states)), self._softmax(rules)
        size = max(BATCH[turns] // (1 + int(states["count"][0]) ** 2 // 36), 1)
        narrow = well_mannered if self.believable else lambda graph: graph
        odds, close = np.zeros((len(states), moves)), np.empty(len(states), bool)
        for start in range(0, len(states), size):
            some = slice(start, start + size)
            try:
                outlook = Outlook(rules, states[some], judge, turns, narrow=narrow)
            except TooLargeError:  # one at a time, and failing that less far
                for at in range(len(states))[some]:
                    less, one = turns // 2 if len(states) == 1 else turns, slice(at, at + 1)
                    odds[one], close[one] = self._think(rules, states[one], less, moves)
                continue
            graph, trace, chances = outlook.graph, outlook.trace, np.zeros_like(outlook.trace.odds)
            places, rounds = (
                (graph.roots, np.zeros_like(graph.roots)),
                states["round"][some].astype(int),
            )
            weigh(graph.parts, *places, rounds, trace, self._stakes(graph), softmax, chances)
            defends = states["phase"][some] == DEFEND
            table = outlook.by_move(chances)
            if defends.any():  # plainly the best, as the solver's passes choose within an edge
                table[defends] = outlook.by_move(trace.odds)[defends]
            odds[some, : table.shape[1]] = table
            close[some] = self.second_thoughts and _close_calls(graph, *places, trace) & ~defends
        return odds, close

    def strategy(self, graph: Graph, side: int) -> Strategy:
        start, softmax = graph.starts, self._softmax(graph.rules)
        is_duel, trace = start["count"][0] == 2, graph.blank_trace()
        looks = _lookaheads(graph, self._model(graph.rules, start), self.believable and not is_duel)
        nodes, cells = decisions(graph, side)
        defends = self._weighs_defences(graph.rules, start)[0]
        parts, stakes = (
            looks.graph.parts,
            functools.cache(functools.partial(self._stakes, looks.graph)),
        )

        def plan(round_: int) -> Plan:
            odds, rounds = undecided(graph), np.full(len(nodes), round_)
            choice = stakes(round_ == graph.rounds), softmax, odds
            looks.trace(self._depth(start), round_, None if defends else side, trace)
            shares = trace.shares.copy() if defends else ALWAYS_SAFEST
            weigh(parts, nodes, cells, rounds, trace, *choice)
            if self.second_thoughts and is_duel:
                close = _close_calls(graph, nodes, cells, trace)
                looks.trace(SECOND_THOUGHTS, round_, side, trace)
                weigh(parts, nodes[close], cells[close], rounds, trace, *choice)
            return Plan(odds, shares)

        return remembered(plan, graph)

    def _stakes(self, graph: Graph, is_last: bool = False) -> Stakes:
        none = np.empty((0, 0))
        finishes = within_the_turn(graph, is_last=is_last) if self.softmax.noise else none
        return Stakes(finishes, deadliness(graph) if self.believable else none)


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
    if model.card.kind == "policy":
        return PolicyAgent(name, model)
    # The kinds of the first release go on defending as they did there.
    is_new = model.card.kind == "general"
    return LookaheadAgent(name, model, second_thoughts=True, weighs_defences=is_new)

"""The agent `learned`: which search it makes in which fight."""

import functools

import numpy as np

from ...env.arena import legal_masks, take
from ...env.batch.sampling import line_up_all
from ...env.errors import TooLargeError
from ...env.kernel.layout import DEFEND, Array
from ..agent import Agent
from ..solver.deepening import Deepened
from ..solver.graph import Graph
from ..solver.keys import distinct_states, keys_of
from ..solver.records import Plan
from ..solver.shapes import NEXT_GAIN
from ..solver.standoffs import Standoffs, StandoffSearch
from ..solver.strategies import Strategy, decisions, remembered, undecided
from .expectimax import BATCH, LookaheadAgent, judge_of, kinds_of
from .models import Model
from .policies import PolicyAgent
from .softmax import weigh

# With more fighters, or more positions between two gains, a move would keep a person waiting.
MOST_FIGHTERS, WIDEST_STANDOFF = 3, 6000
# At two, a network's rare large errors still cost many points.
GAINS = 3
KEPT_FIGHTS = 10_000


@functools.lru_cache(maxsize=2)
def _deepened(model: Model) -> Deepened:
    return Deepened(judge_of(model), GAINS - 1)


@functools.lru_cache(maxsize=2)
def _search(model: Model) -> StandoffSearch:
    return StandoffSearch(_deepened(model))


@functools.lru_cache(maxsize=1)
def _standoffs(graph: Graph, model: Model) -> Standoffs:
    """Both sides of a fight can share them."""
    return Standoffs(graph, _deepened(model))


class Learned(LookaheadAgent):
    """In a small fight it looks ahead by gains, and weighs its defences too: now and then it is
    better to be thrown than to stay held."""

    def __init__(self, name: str, model: Model | None = None) -> None:
        super().__init__(name, model, second_thoughts=True)
        self._verdicts: dict[bytes, bool] = {}

    def policy(self, rules: Array, states: Array) -> Array:
        odds = legal_masks(rules, states).astype(float)
        undone = odds.sum(axis=1) > 1
        deep = np.zeros(len(states), bool)
        for count in range(2, MOST_FIGHTERS + 1):
            rows = np.flatnonzero(undone & (states["count"] == count))
            deep[rows] = self._goes_by_gains(rules, take(states, rows))
        kinds = kinds_of(rules, states) if deep.any() else deep
        for kind in np.unique(kinds[deep]):
            alike = np.flatnonzero(deep & (kinds == kind))
            for rows in np.split(alike, range(BATCH[1], len(alike), BATCH[1])):
                distinct, copies = distinct_states(states, rows)
                try:
                    found = self._by_gains(rules, distinct)
                except TooLargeError:
                    continue
                odds[rows, : found.shape[1]], undone[rows] = found[copies], False
        if len(rest := np.flatnonzero(undone)):
            found = super().policy(rules, take(states, rest))
            odds[rest, : found.shape[1]] = found
        return odds

    def _by_gains(self, rules: Array, states: Array) -> Array:
        outlook = _search(self._model(rules, states)).outlook(rules, states)
        # The plainly best defence, as the solver's passes choose one within an edge.
        defends = (states["phase"] == DEFEND)[:, None]
        return np.where(defends, outlook.by_move(outlook.trace.odds), self._choose(outlook))

    def strategy(self, graph: Graph, side: int) -> Strategy:
        start = graph.starts[:1]
        if start["count"][0] > MOST_FIGHTERS or not self._goes_by_gains(graph.rules, start)[0]:
            return super().strategy(graph, side)
        found = _standoffs(graph, self._model(graph.rules, start))
        (nodes, cells), stakes = decisions(graph, side), self._stakes(graph)

        def plan(round_: int) -> Plan:
            odds, trace, rounds = undecided(graph), found.trace(round_), np.full(len(nodes), round_)
            weigh(graph.parts, nodes, cells, rounds, trace, stakes, self.softmax, odds)
            return Plan(odds, trace.shares)

        return remembered(plan, graph)

    def _goes_by_gains(self, rules: Array, states: Array) -> Array:
        """For states of as many fighters. It goes by a fight's opening, and so holds throughout."""
        openings, answers = take(states, np.arange(len(states))), []
        line_up_all(openings)
        if len(self._verdicts) > KEPT_FIGHTS:
            self._verdicts.clear()
        for at, key in enumerate(keys_of(rules, openings)):
            if (answer := self._verdicts.get(key)) is None:
                answer = self._verdicts[key] = _can_go_by_gains(rules, openings[at : at + 1])
            answers.append(answer)
        return np.array(answers, bool)


def _can_go_by_gains(rules: Array, opening: Array) -> bool:
    try:
        return bool(Graph(rules, opening, NEXT_GAIN).size <= WIDEST_STANDOFF)
    except TooLargeError:
        return False


def agent_of(name: str, model: Model) -> Agent:
    if model.card.kind == "policy":
        return PolicyAgent(name, model)
    if model.card.kind == "general":
        return Learned(name, model)
    return LookaheadAgent(name, model, second_thoughts=True)  # as in the first release

"""The agent that searches, and the one place where its move is chosen."""

import functools
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from ...env.arena import legal_masks
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import DEFEND, Array, Rulebook
from ...env.kernel.legality import pending_defences
from ...env.kernel.prospects import safest_defence
from ...env.kernel.tables import rules_of
from ...env.model.rules import Rules
from ...env.play.game import Game
from ..agent import Agent
from ..solver.backups import TIE
from ..solver.graph import Graph
from ..solver.keys import distinct_states
from ..solver.records import Plan, Trace
from ..solver.strategies import ALWAYS_SAFEST, Strategy, decisions, remembered, undecided
from .depth import BUDGET, search
from .duels import search_together
from .expectimax import Evaluator, Expectimax
from .manners import well_mannered
from .prior import NO_STYLE, Prior, natural, uniform
from .softmax import Softmax, weigh
from .whole_fight import WholeFightSearch

Watcher: TypeAlias = Callable[[Expectimax, Array, Array], None]
"""Sees each batch of trees, the (n,) rows of the states that it serves, and their (n,) trees."""


class SearchAgent(Agent):
    """Searches as deep as its budget buys, and chooses among the results by its `softmax`.

    A `believable` one weighs its moves by the `natural` prior too, and takes its safest defence
    unless one that is open has a price or effects. Any other always searches its defences: it can
    be better to be thrown than to stay held.
    `leanings` gives (actions,) log-odds under any rules, and so a style.
    """

    def __init__(
        self,
        name: str,
        evaluator: Evaluator,
        budget: int = BUDGET,
        softmax: Softmax | None = None,
        *,
        believable: bool = False,
        leanings: Callable[[Rules], Array] | None = None,
    ) -> None:
        super().__init__(name)
        self.evaluator, self.budget, self.softmax = evaluator, budget, softmax or Softmax()
        self.believable, self.leanings = believable, leanings

    def caveats(self, game: Game) -> list[str]:
        self._leaning(game.rulebook)  # a style may name what these rules lack
        return []

    def search(self, rules: Array, states: Array) -> Iterator[tuple[Array, Expectimax]]:
        """Its trees from (n,) states, in batches, each with its rows in `states`."""
        if self.believable:
            return search(rules, states, self.evaluator, self.budget, well_mannered)
        return search_together(rules, states, self.evaluator, self.budget)

    def action_values(self, rules: Array, states: Array, fill: float = np.nan) -> Array:
        """(n, moves): each move's value for side 0, and `fill` where it is illegal."""
        values = np.full(legal_masks(rules, states).shape, fill)
        for rows, trees in self.search(rules, states):
            found = trees.by_move(trees.trace.values, fill)
            values[rows, : found.shape[1]] = found
        return values

    def policy(self, rules: Array, states: Array, watcher: Watcher | None = None) -> Array:
        probabilities = legal_masks(rules, states).astype(float)
        # Only on need, so that a first move does not wait for it to compile.
        if self.believable and (states["phase"] == DEFEND).any():
            _defend_safely(rules[0], states, probabilities, False)
        has_choice = probabilities.sum(axis=1) > 1
        for count in np.unique(states["count"][has_choice]):
            asked = np.flatnonzero(has_choice & (states["count"] == count))
            distinct, copies = distinct_states(states, asked)
            chosen = np.zeros((len(distinct), probabilities.shape[1]))
            for rows, trees in self.search(rules, distinct):
                graph = trees.graph
                places = graph.roots, np.zeros_like(graph.roots)
                prior = self._prior(graph, *places)
                found = trees.by_move(self._choose(graph, trees.trace, prior, *places))
                if (graph.starts["phase"] == DEFEND).any():
                    _prefer_the_safest(trees, found)
                chosen[rows, : found.shape[1]] = found
                if watcher:
                    served = np.flatnonzero(np.isin(copies, rows))
                    watcher(trees, asked[served], np.searchsorted(rows, copies[served]))
            probabilities[asked] = chosen[copies]
        return probabilities

    def strategy(self, graph: Graph, side: int) -> Strategy:
        whole = _whole_fight_search(graph, self.evaluator, self.believable)
        depths, places = whole.depths(self.budget), decisions(graph, side)
        prior = functools.cache(functools.partial(self._prior, whole.graph, *places))
        has_stakes = graph.edges["defences"] & ~graph.rules["plain"][0] != 0
        weighed = has_stakes[graph.edge_of_choice].repeat(graph.parts.choices["alternatives"])

        def plan(round_: int) -> Plan:
            trace = whole.trace(depths, round_)
            chosen = self._choose(whole.graph, trace, prior(round_ == graph.rounds), *places)
            if not self.believable:
                return Plan(chosen, trace.defence_probs)
            return Plan(
                chosen, trace.defence_probs * weighed[:, None] if weighed.any() else ALWAYS_SAFEST
            )

        return remembered(plan, graph)

    def _choose(
        self, graph: Graph, trace: Trace, prior: Prior, nodes: Array, cells: Array
    ) -> Array:
        """(edges, cells): the action probabilities at (n,) nodes and cells."""
        chosen = undecided(graph)
        weigh(graph.parts, nodes, cells, trace, prior, self.softmax, chosen)
        # A whole fight chooses defences inside its edges, as the search's own pass does.
        defends = (graph.states["phase"] == DEFEND)[graph.node_of_edge]
        chosen[defends] = trace.move_probs[defends]
        return chosen

    def _prior(self, graph: Graph, nodes: Array, cells: Array, is_last: bool = False) -> Prior:
        if not self.believable:
            return uniform(graph)
        return natural(graph, nodes, cells, self._leaning(graph.rules), is_last)

    def _leaning(self, rules: Array) -> Array:
        return self.leanings(rules_of(rules)) if self.leanings else NO_STYLE


@functools.lru_cache(maxsize=1)
def _whole_fight_search(graph: Graph, evaluator: Evaluator, has_manners: bool) -> WholeFightSearch:
    """Both sides of a fight, and every level, can share the evaluator's pass over it."""
    return WholeFightSearch(well_mannered(graph) if has_manners else graph, evaluator)


def safest_defences(rules: Array, states: Array, moves: int) -> Array:
    """(n, moves): 1 at the safest defence, in those of (n,) states that wait for one."""
    safest = np.zeros((len(states), moves))
    _defend_safely(rules[0], states, safest, True)
    return safest


def _prefer_the_safest(trees: Expectimax, probabilities: Array) -> None:
    """Of equally good defences take the safest, as a whole fight does, and not the first."""
    safest = safest_defences(trees.graph.rules, trees.graph.starts, probabilities.shape[1])
    is_tie = safest.any(axis=1)
    for of_edges in (trees.trace.values, trees.trace.lengths):
        is_tie &= abs(((safest - probabilities) * trees.by_move(of_edges)).sum(axis=1)) <= TIE
    probabilities[is_tie] = safest[is_tie]


@compiled
def _defend_safely(rules: Rulebook, states: Array, probabilities: Array, always: bool) -> None:
    """Write the safest defence: `always`, or only where no open one has a price or effects."""
    for at in range(len(states)):
        defences = pending_defences(rules, states[at]) if states[at].phase == DEFEND else 0
        if defences and (always or defences & ~rules.plain == 0):
            defence = safest_defence(rules, states[at], defences)
            for move in range(probabilities.shape[1]):
                probabilities[at, move] = move == rules.move_code[defence, 0]

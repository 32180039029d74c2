"""Expectimax over the dice for some turns, with an evaluator's estimates at the leaves."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from ...env.arena import move_count, take
from ...env.kernel.layout import Array
from ..solver.backups import back_up
from ..solver.building import MAX_TREE_WORK, Limits
from ..solver.graph import FREE, Graph, Table
from ..solver.records import ENDED, Players

Evaluator: TypeAlias = Callable[[Array, Array], Array]
"""From a rulebook and (n,) states at the start of a turn to (n, 2) estimates: the value, which is
side 0's probability of winning minus that of losing, and the turns that the fight has left."""

# A turn of many quick techniques is searched breadth first, up to so many results of its dice.
TURN_RESULTS = 4000
# The work that trees of one turn may take: so much, and so much more for each.
TURN_WORK = 10_000, 5000


def limits_for(roots: int, depth: int) -> Limits:
    """So many trees at once share some memory, so past fifty of them each gets less."""
    if depth > 1:
        return Limits()
    return Limits(TURN_WORK[0] + TURN_WORK[1] * roots, min(TURN_RESULTS, MAX_TREE_WORK // roots))


class Expectimax:
    """A tree from each of (n,) states, which have one number of fighters.

    It is `depth` turns deep, counting the turn in progress. `restrict` closes moves to both sides.
    Raises TooLargeError past the `limits`, which by default are `limits_for` these trees.
    """

    def __init__(
        self,
        rules: Array,
        states: Array,
        evaluator: Evaluator,
        depth: int = 1,
        restrict: Callable[[Graph], Graph] | None = None,
        limits: Limits | None = None,
    ) -> None:
        graph = Graph(rules, states, depth, limits=limits or limits_for(len(states) or 1, depth))
        self.graph = restrict(graph) if restrict else graph
        self._moves, nodes = move_count(rules, states), graph.nodes
        self.leaves = np.flatnonzero((nodes["edges"] == 0) & (nodes["stage"] != ENDED))
        self.back_up(evaluator, FREE)

    def back_up(self, evaluator: Evaluator, players: Players) -> None:
        """Fill in `values` and `lengths`, each (nodes,), and the `trace`. It can be done again,
        with another evaluator or for other players."""
        graph, leaves, self.evaluator = self.graph, self.leaves, evaluator
        values, lengths = Table(graph, 1), Table(graph, 1, ended=False)
        self.values, self.lengths = values.rounds[0, :, 0], lengths.rounds[0, :, 0]
        if len(leaves):
            estimates = evaluator(graph.rules, take(graph.states, leaves))
            self.values[leaves], self.lengths[leaves] = estimates.T
        self.trace, layer = graph.blank_trace(), values.layer(0, graph.addresses(0), lengths)
        back_up(graph.parts, graph.backwards, layer, players, self.trace)

    @property
    def estimates(self) -> Array:
        """(n, 2): each root's value and length."""
        return np.column_stack([self.values[self.graph.roots], self.lengths[self.graph.roots]])

    def by_move(self, of_edges: Array, fill: float = 0.0) -> Array:
        """The roots' part of an (edges, 1) array, as (n, moves), with `fill` for illegal moves."""
        graph = self.graph
        table = np.full((len(graph.roots), self._moves), fill)
        # The roots are the first nodes with edges, so theirs are the first edges.
        rows = np.repeat(np.arange(len(graph.roots)), graph.nodes["edges"][graph.roots])
        moves = graph.edges["move"][: len(rows)]
        table[rows[moves >= 0], moves[moves >= 0]] = of_edges[: len(rows), 0][moves >= 0]
        return table

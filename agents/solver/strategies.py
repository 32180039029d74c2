"""Any policy, written out for every decision of a whole fight so that it can be judged exactly."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from ...env.batch.arena import take
from ...env.kernel.compiling import compiled, wide
from ...env.kernel.layout import MAX_DICE, STATE, Array, Rulebook
from ...env.kernel.pools import pending_dice
from ...env.kernel.turns import play, roll
from .expansion import hold_chances
from .graph import Graph
from .sweeps import Plan, Web

Strategy: TypeAlias = Callable[[int], Plan]
"""One side's plan in each round."""

Policy: TypeAlias = Callable[[Array, Array], Array]

CHUNK = 16384
DEFENCE = np.dtype([("outcome", "i8"), ("defences", "i8", (2,)), ("holds", "f8", (2,))])


def tabulate(policy: Policy, graph: Graph, side: int, round_: int) -> Plan:
    """Ask a policy about each decision that one side can face in a round."""
    odds = tabulate_moves(policy, graph, side, round_)
    return Plan(odds, tabulate_defences(policy, graph, side, round_))


def tabulate_moves(policy: Policy, graph: Graph, side: int, round_: int) -> Array:
    """The chance of each edge. Defences are not edges, and are left out."""
    odds = np.zeros(len(graph.edges))
    rolls = graph.edges["move"] < 0  # a root that waits for dice has no choice
    mine = np.flatnonzero((graph.nodes["side"][graph.node_of_edge] == side) & ~rolls)
    for start in range(0, len(mine), 4 * CHUNK):
        edges = mine[start : start + 4 * CHUNK]
        nodes, rows = np.unique(graph.node_of_edge[edges], return_inverse=True)
        states = take(graph.states, nodes)
        states["round"] = round_
        odds[edges] = policy(graph.rules, states)[rows, graph.edges["move"][edges]]
    odds[rolls] = 1.0
    return odds


def tabulate_defences(policy: Policy, graph: Graph, side: int, round_: int) -> Array:
    """The share of each outcome that the side's chosen defence holds."""
    holds: Array = graph.outcomes["holds"][:, 0].copy()
    two_ways = graph.edges["defences"][:, 0] != graph.edges["defences"][:, 1]
    edges = np.flatnonzero(two_ways & (graph.nodes["side"][graph.node_of_edge] != side))
    states, found = np.empty(CHUNK, STATE), np.empty(CHUNK, DEFENCE)
    while len(edges):
        done, count = _defences(
            graph.rules[0], graph.web, graph.states, graph.least, graph.node_of_edge, edges,
            states, found,
        )  # fmt: skip
        edges, these = edges[done:], found[:count]
        if count:
            states["round"] = round_
            second = policy(graph.rules, states[:count])[np.arange(count), these["defences"][:, 1]]
            gain = second * (these["holds"][:, 1] - these["holds"][:, 0])
            np.add.at(holds, these["outcome"], gain)
    return holds


@compiled
def _defences(
    rules: Rulebook, web: Web, nodes: Array, least: Array, node_of_edge: Array, edges: Array,
    states: Array, found: Array,
) -> tuple[int, int]:  # fmt: skip
    """List the choices of defence on as many of the edges as fit. Gives both counts."""
    count, moved = 0, len(states) - 1
    for done in range(len(edges)):
        if count + MAX_DICE >= moved:
            return done, count
        edge = web.edges[edges[done]]
        states[moved] = nodes[node_of_edge[edges[done]]]
        if edge.move >= 0:
            play(rules, states[moved], edge.move)
        dice, outcome = pending_dice(rules, states[moved]), wide(edge.first)
        defences = wide(edge.defences[0]), wide(edge.defences[1])
        for successes in range(1, dice + 1):
            if outcome + 1 < edge.first + edge.outcomes and least[outcome + 1] <= successes:
                outcome += 1
            states[count] = states[moved]
            roll(rules, states[count], successes)
            first, second = hold_chances(rules, states[count], defences)
            chance, entry = rules.odds[dice, successes], found[count]
            if chance > 0 and first != second:
                entry.outcome = outcome
                entry.defences[0], entry.defences[1] = defences
                entry.holds[0], entry.holds[1] = chance * first, chance * second
                count += 1
    return len(edges), count

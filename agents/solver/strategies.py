"""Any policy, written out for every decision of a whole fight, for exact policy evaluation."""

import functools
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from ...env.arena import checked_odds
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import NONE, Array, Rulebook
from ...env.kernel.pools import odds as roll_odds
from ...env.kernel.pools import pending_dice
from ...env.kernel.prospects import hold_chance
from ...env.kernel.turns import play, roll
from .budget import memory_budget
from .graph import Graph
from .records import Parts, Plan

Strategy: TypeAlias = Callable[[int], Plan]
"""One side's plan in each round."""

Policy: TypeAlias = Callable[[Array, Array], Array]

ALWAYS_SAFEST = np.empty((0, 0))
CHUNK = 4096


def remembered(strategy: Strategy, graph: Graph) -> Strategy:
    """Each pass over a fight asks for every round's plan, so they are kept if they are small."""
    return functools.cache(strategy) if _is_small(graph) else strategy


def _is_small(graph: Graph) -> bool:
    size = 8 * graph.rounds * graph.width * (len(graph.edges) + len(graph.parts.alternatives))
    return size < memory_budget() // 8


def tabulate(policy: Policy, graph: Graph, side: int, reads_clock: bool) -> Strategy:
    """Ask a policy about each decision that one side can face.

    Most of those are defences, and it is spared the ones that its own moves never let arise.
    """
    rounds = range(1, graph.rounds + 1 if reads_clock else 2)
    moves: Callable[[int], Array] = functools.partial(tabulate_moves, policy, graph, side)
    moves = functools.cache(moves) if _is_small(graph) or not reads_clock else moves
    taken = np.zeros((len(graph.edges), graph.width))
    taken[graph.nodes["side"][graph.node_of_edge] != side] = 1.0
    for round_ in rounds:
        taken[moves(round_) > 0] = 1.0
    arises = graph.reachable_by(taken)

    def plan(round_: int) -> Plan:
        return Plan(moves(round_), tabulate_defences(policy, graph, side, round_, arises))

    if reads_clock:
        return remembered(plan, graph)
    always = plan(1)
    return lambda _: always


def decisions(graph: Graph, side: int) -> tuple[Array, Array]:
    """The (n,) nodes and cells at which a side can come to choose a move."""
    mine = (graph.nodes["side"] == side) & (graph.nodes["edges"] > 0)
    mine[graph.node_of_edge[graph.edges["move"] == NONE]] = False
    nodes, cells = np.nonzero(graph.reachable & mine[:, None])
    return nodes.copy(), cells.copy()


def undecided(graph: Graph) -> Array:
    """(edges, cells) probabilities with no move chosen. A root that waits for dice has none."""
    probs = np.zeros((len(graph.edges), graph.width))
    probs[graph.edges["move"] == NONE] = 1.0
    return probs


def tabulate_moves(policy: Policy, graph: Graph, side: int, round_: int) -> Array:
    """(edges, cells): the action probabilities. Defences are not edges, and are left out."""
    probs, (nodes, cells) = undecided(graph), decisions(graph, side)
    for some, states in graph.states_at(nodes, cells):
        states["round"] = round_
        chances = checked_odds(policy, graph.rules, states)
        _note_moves(graph.parts, nodes[some], cells[some], chances, probs)
    return probs


def tabulate_defences(policy: Policy, graph: Graph, side: int, round_: int, arises: Array) -> Array:
    """(alternatives, cells): the probability of each defence but the safest.

    The policy is asked only where `arises`, (nodes, cells), is true.
    """
    parts, edge_of = graph.parts, graph.edge_of_choice
    probs = np.zeros((len(parts.alternatives), graph.width))
    theirs = np.flatnonzero(graph.nodes["side"][graph.node_of_edge[edge_of]] != side)
    # One choice can stand for several rolls, and the policy is asked about each.
    spans = parts.choices["most"][theirs] - parts.choices["least"][theirs] + 1
    choices = np.repeat(theirs, spans)
    rolled = parts.choices["least"][choices] + np.arange(len(choices))
    rolled -= np.repeat(spans.cumsum() - spans, spans)
    places, cells = np.nonzero(arises[graph.node_of_edge[edge_of[choices]]])
    choices, rolled = choices[places], rolled[places]
    edges, weights = edge_of[choices], np.empty(CHUNK)
    for some, states in graph.states_at(graph.node_of_edge[edges], cells, CHUNK):
        states["round"] = round_
        _to_defences(
            graph.rules[0], parts, edges[some], choices[some], rolled[some], states, weights
        )
        chances = checked_odds(policy, graph.rules, states)
        _note_defences(
            graph.rules[0], parts, choices[some], cells[some].copy(), weights, chances, probs
        )
    return probs


@compiled
def _note_moves(parts: Parts, nodes: Array, cells: Array, chances: Array, probs: Array) -> None:
    for at in range(len(nodes)):
        node = parts.nodes[nodes[at]]
        for edge in range(node.first, node.first + node.edges):
            probs[edge, cells[at]] = chances[at, parts.edges[edge].move]


@compiled
def _to_defences(
    rules: Rulebook, parts: Parts, edges: Array, choices: Array, rolled: Array, states: Array,
    weights: Array,
) -> None:  # fmt: skip
    """Play each state on to its choice of defence, and note that roll's weight in the choice."""
    for at in range(len(states)):
        state, choice = states[at], parts.choices[choices[at]]
        if parts.edges[edges[at]].move != NONE:
            play(rules, state, parts.edges[edges[at]].move)
        chance, weights[at] = roll_odds(rules, pending_dice(rules, state), rolled[at]), 1.0
        roll(rules, state, rolled[at])
        if choice.least < choice.most:
            other = parts.alternatives[choice.first]
            lost = hold_chance(rules, state, choice.safest) - hold_chance(
                rules, state, other.defence
            )
            weights[at] = chance * abs(lost / parts.amendments[other.first + 1].chance)


@compiled
def _note_defences(
    rules: Rulebook, parts: Parts, choices: Array, cells: Array, weights: Array, chances: Array,
    probs: Array,
) -> None:  # fmt: skip
    for at in range(len(choices)):
        choice = parts.choices[choices[at]]
        for other in range(choice.first, choice.first + choice.alternatives):
            move = rules.move_code[parts.alternatives[other].defence, 0]
            probs[other, cells[at]] += weights[at] * chances[at, move]

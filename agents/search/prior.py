"""How natural each move looks to an onlooker: the prior by which a level weighs its moves.

A move is as natural as what it visibly does by the end of the turn, for the fighter and its part in
the scene, and less so if it is out of a person's way. A style adds its liking. What `manners`
rules out has a prior of 0.
"""

import math
from typing import NamedTuple

import numpy as np

from ...env.kernel.codes import APPROACH, GET_FREE, GRIP_BODY, GRIP_THROAT, WAIT
from ...env.kernel.compiling import compiled, inlined, lowest, real, wide
from ...env.kernel.effects import make_contact
from ...env.kernel.layout import Array, Rulebook, State
from ...env.kernel.legality import open_actions
from ...env.kernel.memory import copy_state
from ...env.kernel.prospects import land_chance
from ...env.summary.outcomes import scratch_state
from ..solver.graph import Graph
from ..solver.records import ENDED, OPENING, Parts
from .glance import glance_at, timidity
from .manners import mannerly
from .one_turn import within_the_turn

# Below this probability of working, a move looks the less natural the less likely it is.
FAIR_CHANCE = 0.3
# Doing nothing, beside a move that does just as little.
IDLING = 0.1
# What keeping out of the fight seems to gain for one who is wholly outmatched.
SAFETY = 0.2
# A throat in hand is as hard to give up as a weapon of this damage.
THROAT = 4
# No open move's weight is 0, in case there is no other.
LEAST = 1e-9
# The gains of a move that does nothing, and of one that visibly loses. They rank such moves.
NO_GAIN, LOSS = 1e-12, 1e-16

NO_STYLE = np.zeros(0)
_GRIPS = 1 << GRIP_BODY | 1 << GRIP_THROAT


class Prior(NamedTuple):
    weights: Array  # (edges, cells): about 1 for the most natural move, and 0 for a closed one
    likings: Array  # (edges,): a style's, in log-odds of winning


def uniform(graph: Graph) -> Prior:
    weights = np.repeat(graph.edges["spare"][:, None] == 0, graph.width, axis=1)
    return Prior(weights.astype(float), np.zeros(len(graph.edges)))


def natural(graph: Graph, nodes: Array, cells: Array, leaning: Array, is_last: bool) -> Prior:
    """The prior at (n,) nodes and cells, given a style's (actions,) log-odds or `NO_STYLE`.

    `is_last` says that a whole fight is in its last round.
    """
    prior = Prior(mannerly(graph, is_last).astype(float), np.zeros(len(graph.edges)))
    leads = within_the_turn(graph, _leads(graph), is_last)
    idle_leads = _glance(graph, nodes, cells, idles=True, is_last=is_last)
    _weigh(
        graph.rules[0], graph.parts, graph.states, nodes, cells, leads, idle_leads, leaning, prior
    )
    return prior


def _leads(graph: Graph) -> Array:
    """(nodes, cells): side 0's seeming lead wherever one turn can end."""
    leads, nodes = np.zeros((graph.size, graph.width)), graph.nodes
    ends = nodes["stage"] == OPENING
    if not graph.is_whole:  # a turn of many quick techniques may have been cut short
        ends = np.where(ends, nodes["time"] == 1, (nodes["time"] == 0) & (nodes["edges"] == 0))
    places = np.nonzero(graph.reachable & ends[:, None] & (nodes["stage"] != ENDED)[:, None])
    leads[places] = _glance(graph, *places)
    leads[graph.endings] = _glance(graph, graph.endings, np.zeros_like(graph.endings))[:, None]
    return leads


def _glance(
    graph: Graph, nodes: Array, cells: Array, *, idles: bool = False, is_last: bool = False
) -> Array:
    leads = np.empty(len(nodes))
    for some, states in graph.states_at(nodes, cells):
        if is_last:
            states["round"] = graph.rounds
        glance_at(graph.rules[0], states, idles, leads[some])
    return leads


@compiled
def _weigh(
    rules: Rulebook, parts: Parts, states: Array, nodes: Array, cells: Array, leads: Array,
    idle_leads: Array, leaning: Array, prior: Prior,
) -> None:  # fmt: skip
    """Scale the weights of the open moves, which are 1, and write their likings."""
    for place in range(len(nodes)):
        node, weights = parts.nodes[nodes[place]], prior.weights[:, cells[place]]
        sign, edges = -1.0 if node.side else 1.0, range(node.first, node.first + node.edges)
        best = -1.0
        for at in edges:
            if weights[at]:
                best = max(best, sign * leads[at, cells[place]])
        # Gains count from doing nothing. Where every move loses by that, from as far below.
        nothing, top = best - abs(best - sign * idle_leads[place]) - NO_GAIN, 0.0
        state = states[nodes[place]]
        timid = 0.0 if state.fighters[state.turn].contacts else timidity(rules, state, state.turn)
        for at in edges:
            gain = max(sign * leads[at, cells[place]] - nothing, LOSS)
            readiness = _readiness(rules, state, parts.edges[at])
            if parts.edges[at].action == WAIT:
                gain, readiness = gain + SAFETY * timid, readiness + timid
            elif parts.edges[at].action == APPROACH:
                readiness *= (1 - timid) ** 4 + LEAST
            weights[at] *= readiness * math.sqrt(gain)  # a small gain is still seen as one
            top = max(top, weights[at])
        for at in edges:
            edge, liking = parts.edges[at], 0.0
            if len(leaning):
                liking = min(leaning[edge.action], leaning[edge.action] * _hope(real(edge.lands)))
            prior.likings[at] = liking
            if weights[at]:
                weights[at] = max(weights[at] / top + liking, LEAST)


@inlined
def _hope(chance: float) -> float:
    return min(chance / FAIR_CHANCE, 1.0) ** 2 + LEAST


@inlined
def _wasting(points: int) -> float:
    """The share of its readiness that a move keeps, if it wastes so many of a weapon's points."""
    return 1 / (1 + max(points, 0) ** 3)


@compiled
def _readiness(rules: Rulebook, state: State, edge: State) -> float:
    """How readily a person makes a move, whatever it gains. Unless it stops a runner, a charge is
    made as readily as the attack that can follow, and less so if it cramps the better weapon."""
    row, target = wide(edge.attacker), wide(edge.victim)
    if edge.action == WAIT:
        return IDLING
    if edge.action != APPROACH or state.fighters[target].must_run:
        return _readiness_of(rules, state, row, target, edge.action, real(edge.lands))
    closed_in, best = scratch_state(), LEAST
    copy_state(closed_in, state)
    make_contact(closed_in, row, target)
    closed_in.approached = 1
    actions = open_actions(rules, closed_in, row, target) & rules.aimed
    while actions:
        chance = land_chance(rules, closed_in, row, target, lowest(actions))
        best = max(best, _readiness_of(rules, closed_in, row, target, lowest(actions), chance))
        actions &= actions - 1
    me, foe = state.fighters[row], state.fighters[target]
    has_room = wide(me.reach == 1 and me.contacts == 0 and foe.captive == 0)
    return best * _wasting(has_room * (wide(me.close_penalty) - foe.close_penalty))


@compiled
def _readiness_of(
    rules: Rulebook, state: State, row: int, target: int, action: int, chance: float
) -> float:
    """People shun a long shot. Unless the enemy is wanted alive, they also shun a grip that will
    not hold, and any grip while they have a good weapon or a throat in hand."""
    does, readiness = rules.actions[action].does, _hope(chance)
    if does & _GRIPS and not (does >> GET_FREE & 1 or state.fighters[target].captive):
        me, holds = state.fighters[row], 1 - _breaks_free(rules, state, target, row)
        readiness *= _hope(holds**2) * _wasting(me.damage + THROAT * me.on_throat)
    return readiness


@compiled
def _breaks_free(rules: Rulebook, state: State, row: int, holder: int) -> float:
    """The probability of a fighter's best try at getting free, were it held."""
    held, best = scratch_state(), 0.0
    copy_state(held, state)
    make_contact(held, row, holder)
    held.fighters[holder].grip = row
    actions = open_actions(rules, held, row, holder)
    while actions:
        if rules.actions[lowest(actions)].does >> GET_FREE & 1:
            best = max(best, land_chance(rules, held, row, holder, lowest(actions)))
        actions &= actions - 1
    return best

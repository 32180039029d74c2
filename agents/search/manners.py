"""What a believable NPC never does, whatever it might gain by it."""

import copy

import numpy as np

from ...env.kernel.codes import APPROACH, CAPTIVE_KILLED
from ...env.kernel.layout import IN, MAX_FIGHTERS, NONE, Array
from ..solver.graph import Graph
from ..solver.records import CLOSED
from .expectimax import within_the_turn

# A captor does not take a greater chance than this of killing, if it has a safer move.
DEADLY = 0.02


def well_mannered(graph: Graph) -> Graph:
    """The same graph, with the moves closed that no onlooker would believe."""
    if graph.states["count"].max(initial=0) <= 2:
        return graph
    narrowed = copy.copy(graph)
    narrowed.edges = graph.edges.copy()
    closed = _turning_from_the_charged(graph) | _leaving_cover(graph)
    has_another = np.bincount(graph.node_of_edge[~closed], minlength=graph.size) > 0
    narrowed.edges["spare"][closed & has_another[graph.node_of_edge]] = CLOSED
    narrowed.parts = graph.parts._replace(edges=narrowed.edges)
    return narrowed


def _turning_from_the_charged(graph: Graph) -> Array:
    """(edges,): whether it names another enemy though it could name the one who was charged."""
    edges, nodes = graph.edges, graph.node_of_edge
    charged = graph.states["charged"][nodes]
    aimed = (graph.rules["aimed"][0] >> edges["action"].astype(int) & 1 == 1) & (charged != NONE)
    aimed &= edges["move"] != NONE
    at_it = aimed & (edges["victim"] == charged)
    can = np.bincount(nodes[at_it], minlength=graph.size) > 0
    turning: Array = aimed & ~at_it & can[nodes]
    return turning


def _leaving_cover(graph: Graph) -> Array:
    """(edges,): whether it is a charge by a ward or a runner whose bodyguard is still in."""
    rows = graph.states["fighters"]
    own = np.arange(len(rows)), graph.states["turn"]
    still_in = (rows["out"] == IN) @ (1 << np.arange(MAX_FIGHTERS))
    guarded = rows["behind"][own] & still_in != 0
    guarded &= (rows["protected"][own] == 1) | (rows["must_run"][own] > 0)
    charges = (graph.edges["action"] == APPROACH) & (graph.edges["move"] != NONE)
    leaving: Array = charges & guarded[graph.node_of_edge]
    return leaving


def deadliness(graph: Graph) -> Array:
    """(edges, cells): a captor's probability of killing its captive in this turn, at the least."""
    ends = graph.states[graph.endings]
    killed = ends["ending"] == CAPTIVE_KILLED
    if not killed.any():
        return np.empty((0, 0))
    rows = ends["fighters"]
    for_the_captive = 1 - 2 * (rows["captive"] * rows["side"]).max(axis=1)
    signs = 1 - 2 * graph.nodes["side"][graph.node_of_edge, None]
    chances: Array = -signs * within_the_turn(graph, killed * for_the_captive)
    return chances

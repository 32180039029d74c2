"""What a believable NPC never does, whatever it might gain by it."""

import copy

import numpy as np

from ...env.kernel.codes import CAPTIVE_KILLED
from ...env.kernel.layout import NONE, Array
from ..solver.graph import Graph
from ..solver.lookahead import within_the_turn
from ..solver.records import CLOSED

# A captor does not take a greater chance than this of killing, if it has a safer move.
DEADLY = 0.02


def keeping_to_the_charged(graph: Graph) -> Graph:
    """The same graph, where one who has charged an enemy names no other if it can name that one."""
    edges, states, nodes = graph.edges, graph.states, graph.node_of_edge
    if states["count"].max(initial=0) <= 2:
        return graph
    charged = states["charged"][nodes]
    aimed = (graph.rules["aimed"][0] >> edges["action"].astype(int) & 1 == 1) & (charged != NONE)
    aimed &= edges["move"] != NONE
    at_it = aimed & (edges["victim"] == charged)
    can = np.bincount(nodes[at_it], minlength=graph.size) > 0
    narrowed = copy.copy(graph)
    narrowed.edges = edges.copy()
    narrowed.edges["spare"][aimed & ~at_it & can[nodes]] = CLOSED
    narrowed.parts = graph.parts._replace(edges=narrowed.edges)
    return narrowed


def deadliness(graph: Graph) -> Array:
    """By edge and cell, a captor's chance to kill its captive in this turn, at the least."""
    ends = graph.states[graph.endings]
    killed = ends["ending"] == CAPTIVE_KILLED
    if not killed.any():
        return np.empty((0, 0))
    rows = ends["fighters"]
    for_the_captive = 1 - 2 * (rows["captive"] * rows["side"]).max(axis=1)
    signs = 1 - 2 * graph.nodes["side"][graph.node_of_edge, None]
    chances: Array = -signs * within_the_turn(graph, killed * for_the_captive)
    return chances

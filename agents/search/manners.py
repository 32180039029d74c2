"""What an NPC never does while it has another move: the zeros of the prior."""

import copy

import numpy as np

from ...env.kernel.codes import APPROACH, CAPTIVE_KILLED
from ...env.kernel.layout import ACT, IN, MAX_FIGHTERS, NONE, Array
from ..solver.backups import TIE
from ..solver.graph import Graph
from ..solver.records import CLOSED
from .one_turn import within_the_turn

# A captor does not take a greater chance than this of killing, if it has a safer move.
DEADLY = 0.02
# A move this likely to win the fight in its turn is never passed up.
SURE_FINISH = 0.85


def mannerly(graph: Graph, is_last: bool) -> Array:
    """(edges, cells): which moves are open, in a graph that is `well_mannered`."""
    spare = graph.edges["spare"][:, None]
    is_open = np.repeat((spare == 0) | (spare == CLOSED), graph.width, axis=1)
    ends = graph.states[["ending", "winner"]][graph.endings]
    if (killed := ends["ending"] == CAPTIVE_KILLED).any():
        rows = graph.states["fighters"][graph.endings]
        captors = 1 - (rows["captive"] * rows["side"]).max(axis=1)
        risks = -_chances(graph, killed * (2 * captors - 1), is_last)
        is_open = _least(graph, is_open, np.maximum(risks, DEADLY))
    is_open = _least(graph, is_open, spare == CLOSED)
    if (won := ends["winner"] != NONE).any():
        finishes = _chances(graph, won * (1 - 2 * ends["winner"]), is_last)
        is_open = _least(graph, is_open, finishes < SURE_FINISH)
    return is_open


def _chances(graph: Graph, of_endings: Array, is_last: bool) -> Array:
    """(edges, cells): each edge's value for its mover, if only these (endings,) values count."""
    values = np.zeros((graph.size, 1))
    values[graph.endings, 0] = of_endings
    signs = 1 - 2 * graph.nodes["side"][graph.node_of_edge, None]
    chances: Array = signs * within_the_turn(graph, values, is_last)
    return chances


def _least(graph: Graph, is_open: Array, faults: Array) -> Array:
    """(edges, cells): the open moves whose fault is the least at their node."""
    inner = graph.nodes[graph.nodes["edges"] > 0]
    least = np.minimum.reduceat(np.where(is_open, faults, np.inf), inner["first"])
    kept: Array = is_open & (faults <= least.repeat(inner["edges"], axis=0) + TIE)
    return kept


def well_mannered(graph: Graph) -> Graph:
    """The same graph with some moves closed, so that a search does not count on them either."""
    closed = _turning_from_the_charged(graph) | _leaving_cover(graph)
    if not closed.any():
        return graph
    narrowed = copy.copy(graph)
    narrowed.edges = graph.edges.copy()
    has_another = np.bincount(graph.node_of_edge[~closed], minlength=graph.size) > 0
    narrowed.edges["spare"][closed & has_another[graph.node_of_edge]] = CLOSED
    narrowed.parts = graph.parts._replace(edges=narrowed.edges)
    return narrowed


def _turning_from_the_charged(graph: Graph) -> Array:
    """(edges,): whether it names another enemy, or ends the turn with nothing done, though it
    could name the one who was charged."""
    edges, nodes = graph.edges, graph.node_of_edge
    charged, actions = graph.states["charged"][nodes], edges["action"].astype(int)
    follows = (charged != NONE) & (edges["move"] != NONE) & (graph.states["phase"][nodes] == ACT)
    aimed, quick = (graph.rules[key][0] >> actions & 1 == 1 for key in ("aimed", "quick"))
    at_it = follows & aimed & (edges["victim"] == charged)
    can = np.bincount(nodes[at_it], minlength=graph.size) > 0
    idles = ~quick & (graph.states["quick"][nodes] == 0)
    turning: Array = follows & can[nodes] & ~at_it & (aimed | idles)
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

"""A position that stands for each situation into which a duel can come.

They are found in the duel's own graph, so a situation is there exactly if the techniques of its
rules can bring it about between these two sheets.
"""

import numpy as np

from ...agents.solver.graph import Graph
from ...agents.solver.keys import lined_up
from ...agents.solver.records import OPENING
from ...agents.solver.solving import graph_of
from ...env.arena import take
from ...env.kernel.layout import CHANGING_FIELDS, NONE, Array
from ...env.play.game import Game, Position

SITUATIONS = ("apart", "contact", "holding", "choking", "held", "choked", "prone")


def situations(game: Game, row: int) -> dict[str, Position]:
    """For one fighter of a duel, the start of its turn in each situation that it can meet.

    Each is the one that the fewest moves lead to, and of those the one in which least else has
    changed. It is set in the first round, with both at full health.
    """
    graph, opening = graph_of(game, every_round=True), lined_up(game.opening)
    distances = _distances(graph, game.opening)
    is_its_turn = (graph.nodes["stage"] == OPENING) & (graph.states["turn"] == row)
    nodes = np.flatnonzero(is_its_turn & (graph.nodes["edges"] > 0) & (distances != NONE))
    states = take(graph.states, nodes)
    states["round"] = 1
    states["fighters"]["health"] = opening["fighters"]["health"]
    names, changes = _names(states, row), _changes(states, opening)
    found = {}
    for name in (name for name in SITUATIONS if name in names):
        some = np.flatnonzero(names == name)
        some = some[distances[nodes[some]] == distances[nodes[some]].min()]
        plainest = some[changes[some] == changes[some].min()]
        # By text, since the order of a graph's nodes depends on what was asked of it before.
        found[name] = min((Position(game, take(states, at[None])) for at in plainest), key=str)
    return found


def _distances(graph: Graph, start: Array) -> Array:
    """(nodes,): the fewest moves from the start to each, or NONE.

    A kept graph may also hold what follows from an edited position, or from a ban.
    """
    edge_of_piece = np.repeat(np.arange(len(graph.edges)), graph.edges["results"]).repeat(
        graph.parts.results["pieces"]
    )
    is_legal = graph.edges["spare"][edge_of_piece] == 0
    sources, targets = graph.node_of_piece[is_legal], graph.parts.pieces["node"][is_legal]
    distances, latest, moves = np.full(graph.size, NONE), graph.locate(start)[0], 0
    while len(latest):
        distances[latest] = moves
        following = targets[distances[sources] == moves]
        latest, moves = following[distances[following] == NONE], moves + 1
    return distances


def _names(states: Array, row: int) -> Array:
    """(n,): the situation of one fighter in (n,) states. Where several hold, the most pressing."""
    me, foe = states["fighters"][:, row], states["fighters"][:, 1 - row]
    holds = {
        "choked": foe["on_throat"] == 1,
        "prone": me["prone"] == 1,
        "held": foe["grip"] != NONE,
        "choking": me["on_throat"] == 1,
        "holding": me["grip"] != NONE,
        "contact": me["contacts"] != 0,
    }
    return np.select(list(holds.values()), list(holds), "apart")


def _changes(states: Array, opening: Array) -> Array:
    """(n,): how far the two fighters of (n,) states are from how they were lined up."""
    total = np.zeros(len(states), int)
    for field in CHANGING_FIELDS:
        now, then = (each["fighters"][field][:, :2].astype(int) for each in (states, opening))
        total += np.abs(now - then).sum(axis=tuple(range(1, now.ndim)))
    return total

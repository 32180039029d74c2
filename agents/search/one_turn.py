"""What each move of a graph comes to by the end of its own turn."""

from ...env.kernel.layout import Array
from ..solver.backups import back_up
from ..solver.graph import FREE, Graph, Table


def within_the_turn(graph: Graph, values: Array, is_last: bool) -> Array:
    """(edges, cells): each edge's value for side 0, given the (nodes, cells) `values` of the places
    where a turn ends. A tree has them only for its first turn.

    `is_last` says that a whole fight is in its last round.
    """
    trace, table, lengths = graph.blank_trace(), Table(graph, 2), Table(graph, 2, ended=False)
    table.rounds[:], order = values, graph.forwards
    if not graph.is_whole:
        order = order[graph.nodes["time"][order] == 0]
    layer = table.layer(0, graph.addresses(None if is_last else 1), lengths)
    back_up(graph.parts, order, layer, FREE, trace)
    return trace.values

"""Forward passes: where a fight can go, and with what probability it gets there."""

from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.layout import Array, State
from .backups import covers, heights_of, mark_of
from .lanes import LANES, Lanes, load, packed, store, total, unpacked, where
from .records import Layer, Parts, Plan, Players, Trace


@inlined
def _send(parts: Parts, layer: Layer, edge: State, result: State, cell: int, mass: Lanes) -> None:
    """Add each cell's mass to the cell that a result takes it to."""
    for piece in range(result.first + result.pieces - 1, result.first - 1, -1):
        part = mass
        if piece > result.first:
            lower = covers(layer, heights_of(layer, edge, cell), parts.pieces[piece])
            part, mass = where(lower, mass, 0.0), where(lower, 0.0, mass)
        address = layer.start + layer.addresses[piece] + cell
        store(layer.values, address, load(layer.values, address) + part, LANES)


@inlined
def _share(layer: Layer, planned: Array, at: int, row: int, cell: int) -> Lanes:
    """How often each cell takes an edge or an alternative: as planned, or else as marked."""
    if len(planned):
        return load(planned, at * layer.width + cell)
    return where(unpacked(wide(layer.marks[mark_of(layer.width, row, cell)])), 1.0, 0.0)


@compiled
def flow(
    parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace, uses: Array
) -> None:  # fmt: skip
    """Push the probability of being at each cell through a round, and count the actions taken.

    The layer's values hold those, and `uses` is (2, actions). A trace gets the choices at the
    cells that are reached.
    """
    width, visits = layer.width, layer.values
    for index in order[::-1]:
        node = parts.nodes[index]
        mine, theirs = players.plans[node.side], players.plans[1 - node.side]
        for cell in range(0, width, LANES):
            here = load(visits, layer.start + index * width + cell)
            for at in range(node.first, node.first + node.edges * (packed(here > 0) != 0)):
                if len(trace.move_probs):
                    probs = _share(layer, mine.move_probs, at, at, cell)
                    store(trace.move_probs, at * width + cell, probs, width)
                if len(mine.move_probs) or layer.marks[mark_of(width, at, cell)]:
                    taken = here * _share(layer, mine.move_probs, at, at, cell)
                    if packed(taken > 0):
                        _take(parts, layer, node, parts.edges[at], cell, taken, theirs, trace, uses)


@inlined
def _take(
    parts: Parts, layer: Layer, node: State, edge: State, cell: int, taken: Lanes, theirs: Plan,
    trace: Trace, uses: Array,
) -> None:  # fmt: skip
    """Share out the mass that takes an edge among the defences, and then among the results."""
    scratch, in_all, width = layer.scratch, total(taken), layer.width
    uses[node.side, edge.action] += in_all
    for one in range(edge.results):
        store(scratch, one * LANES, taken * parts.results[edge.first + one].chance, LANES)
    for choice in parts.choices[edge.first_choice : edge.first_choice + edge.choices]:
        safest = taken
        for other in range(choice.first, choice.first + choice.alternatives):
            way = parts.alternatives[other]
            share = _share(layer, theirs.defence_probs, other, len(parts.edges) + other, cell)
            if len(trace.move_probs):
                store(trace.defence_probs, other * width + cell, share, width)
            share *= taken
            if packed(share > 0):
                uses[1 - node.side, way.defence] += choice.chance * total(share)
                safest -= share
                for change in parts.amendments[way.first : way.first + way.amendments]:
                    amended = load(scratch, change.result * LANES) + share * change.chance
                    store(scratch, change.result * LANES, where(amended > 0, amended, 0.0), LANES)
        uses[1 - node.side, choice.safest] += choice.chance * total(safest)
    for one in range(edge.results):
        _send(parts, layer, edge, parts.results[edge.first + one], cell, load(scratch, one * LANES))


@compiled
def spread(parts: Parts, order: Array, layer: Layer, taken: Array) -> float:
    """Mark, in the layer's values, what a round can reach from the marks. Gives their number.

    Only the moves that are above 0 in `taken`, (edges, cells), count, unless that is empty.
    """
    width, marks, count = layer.width, layer.values, 0.0
    for index in order[::-1]:
        node = parts.nodes[index]
        for cell in range(0, width, LANES):
            here = layer.start + index * width + cell
            marked = where(load(marks, here) > 0, 1.0, 0.0)
            store(marks, here, marked, LANES)
            count += total(marked)
            for at in range(node.first, node.first + node.edges * (total(marked) > 0)):
                edge = parts.edges[at]
                goes = marked * load(taken, at * width + cell) if len(taken) else marked
                for result in parts.results[edge.first : edge.first + edge.results]:
                    _send(parts, layer, edge, result, cell, goes)
    return count

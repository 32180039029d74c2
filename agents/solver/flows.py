"""Forward passes: where a fight can go, and with what chance it gets there."""

from ...env.kernel.compiling import compiled, inlined
from ...env.kernel.layout import Array, State
from .backups import back_up
from .lanes import LANES, Lanes, fill, load, store, total, where
from .records import Layer, Parts, Players, Trace


@inlined
def _send(
    parts: Parts, layer: Layer, edge: State, result: State, cell: int, mass: Lanes, to: Array,
    addresses: Array, start: int,
) -> None:  # fmt: skip
    """Add each cell's mass to the cell that a result takes it to."""
    heights = load(layer.heights, edge.victim * layer.width + cell)
    for piece in range(result.first + result.pieces - 1, result.first - 1, -1):
        part = mass
        if piece > result.first:
            lower = heights < parts.pieces[piece].below
            part, mass = where(lower, mass, 0.0), where(lower, 0.0, mass)
        address = start + addresses[piece] + cell
        store(to, address, load(to, address) + part, LANES)


@compiled
def flow(
    parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace, visits: Array,
    start: int, addresses: Array, uses: Array,
) -> None:  # fmt: skip
    """Push the chance of being at each cell through a round, and count the actions taken.

    `visits` is laid out as values are, with its own start and addresses. The trace is written for
    the nodes that the fight comes to.
    """
    width, scratch = layer.width, layer.scratch
    for place in range(len(order) - 1, -1, -1):
        node, here, anywhere = parts.nodes[order[place]], start + order[place] * width, fill(0.0)
        for cell in range(0, width, LANES):
            anywhere += load(visits, here + cell)
        if total(anywhere) == 0:
            continue
        back_up(parts, order[place : place + 1], layer, players, trace)
        for at in range(node.first, node.first + node.edges):
            edge = parts.edges[at]
            for cell in range(0, width, LANES):
                taken = load(visits, here + cell) * load(trace.odds, at * width + cell)
                if total(taken) == 0:
                    continue
                uses[node.side, edge.action] += total(taken)
                for one in range(edge.results):
                    store(
                        scratch, one * LANES, taken * parts.results[edge.first + one].chance, LANES
                    )
                for choice in parts.choices[edge.first_choice : edge.first_choice + edge.choices]:
                    safest = taken
                    for other in range(choice.first, choice.first + choice.alternatives):
                        way = parts.alternatives[other]
                        share = taken * load(trace.shares, other * width + cell)
                        uses[1 - node.side, way.defence] += choice.chance * total(share)
                        safest -= share
                        for change in parts.amendments[way.first : way.first + way.amendments]:
                            amended = load(scratch, change.result * LANES) + share * change.chance
                            store(scratch, change.result * LANES, amended, LANES)
                    uses[1 - node.side, choice.safest] += choice.chance * total(safest)
                for one in range(edge.results):
                    result, mass = parts.results[edge.first + one], load(scratch, one * LANES)
                    mass = where(mass > 0, mass, 0.0)
                    _send(parts, layer, edge, result, cell, mass, visits, addresses, start)


@compiled
def spread(parts: Parts, order: Array, layer: Layer) -> float:
    """Mark, in the layer's values, what a round can reach from the marks. Gives their number."""
    width, marks, count = layer.width, layer.values, 0.0
    for index in order[::-1]:
        node = parts.nodes[index]
        for cell in range(0, width, LANES):
            here = layer.start + index * width + cell
            marked = where(load(marks, here) > 0, 1.0, 0.0)
            store(marks, here, marked, LANES)
            count += total(marked)
            for edge in parts.edges[node.first : node.first + node.edges * (total(marked) > 0)]:
                for result in parts.results[edge.first : edge.first + edge.results]:
                    _send(
                        parts,
                        layer,
                        edge,
                        result,
                        cell,
                        marked,
                        marks,
                        layer.addresses,
                        layer.start,
                    )
    return count

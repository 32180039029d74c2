"""Backward induction: a node's values from those that follow it, sixteen cells at once."""

from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.layout import NONE, Array, State
from .lanes import LANES, Lanes, fill, load, store, where
from .records import INDEX, MAX_RESULTS, OPENING, Layer, Parts, Plan, Players, Trace

# Moves whose values differ by no more than rounding error are equally good.
TIE = 1e-13

WORST = 9.0


@inlined
def _follow(
    parts: Parts, layer: Layer, edge: State, cell: int, sign: float, plan: Plan, banned: int,
    trace: Trace, timed: bool,
) -> tuple[Lanes, Lanes]:  # fmt: skip
    """An edge's value and length against a defender with that plan and those bans.

    `sign` is 1 if side 0 moves, and otherwise -1.
    """
    start, scratch, width = layer.start + cell, layer.scratch, layer.width
    heights = load(layer.heights, edge.victim * layer.heights.shape[1] + cell)
    value, length = fill(0.0), fill(0.0)
    for at in range(edge.results):
        result = parts.results[edge.first + at & INDEX]
        address = start + layer.addresses[result.first & INDEX]
        its_value = load(layer.values, address)
        its_length = load(layer.lengths, address) if timed else length
        for piece in range(result.first + 1, result.first + result.pieces):
            address = start + layer.addresses[piece & INDEX]
            lower = heights < parts.pieces[piece & INDEX].below
            its_value = where(lower, load(layer.values, address), its_value)
            if timed:
                its_length = where(lower, load(layer.lengths, address), its_length)
        value += result.chance * its_value
        store(scratch, at * LANES, its_value, LANES)
        if timed:
            length += result.chance * its_length
            store(scratch, (MAX_RESULTS + at) * LANES, its_length, LANES)

    planned, traced = len(plan.odds) > 0, timed and len(trace.odds) > 0
    if planned and len(plan.shares) == 0 and not traced:
        return value, length
    if edge.defences & ~banned == 0:
        banned = 0  # it must still defend
    for at in range(edge.first_choice, edge.first_choice + edge.choices):
        choice = parts.choices[at & INDEX]
        gain = fill(sign * WORST if banned >> choice.safest & 1 and not planned else 0.0)
        delay, taken = fill(0.0), fill(NONE)
        for other in range(choice.first, choice.first + choice.alternatives):
            alternative = parts.alternatives[other & INDEX]
            its_gain, its_delay = fill(0.0), fill(0.0)
            for place in range(alternative.first, alternative.first + alternative.amendments):
                change = parts.amendments[place & INDEX]
                its_gain += change.chance * load(scratch, change.result * LANES)
                if timed:
                    its_delay += change.chance * load(
                        scratch, (MAX_RESULTS + change.result) * LANES
                    )
            if planned:
                share = load(plan.shares, other * width + cell) if len(plan.shares) else fill(0.0)
                gain += share * its_gain
                delay += share * its_delay
                if traced:
                    store(trace.shares, other * width + cell, share, width)
            elif banned >> alternative.defence & 1:
                continue
            elif timed:
                lead, tie = sign * (gain - its_gain), TIE * choice.chance * 0.01
                better = (lead > tie) | ((lead >= -tie) & (its_delay < delay - tie))
                gain, delay = where(better, its_gain, gain), where(better, its_delay, delay)
                taken = where(better, other, taken)
            elif sign > 0:
                gain = where(its_gain < gain, its_gain, gain)
            else:
                gain = where(its_gain > gain, its_gain, gain)
        value += gain
        length += delay
        if traced and not planned:
            for other in range(choice.first, choice.first + choice.alternatives):
                store(trace.shares, other * width + cell, where(taken == other, 1.0, 0.0), width)
    return value, length


@inlined
def _closed(parts: Parts, node: State, banned: int) -> tuple[int, bool]:
    """The bans that count at a node, and whether they leave it only its spare wait.

    Bans that would leave no move at all do not count.
    """
    for at in range(node.first, node.first + node.edges):
        edge = parts.edges[at]
        if edge.spare or edge.move == NONE or not banned >> edge.action & 1:
            return banned * (edge.move != NONE), edge.spare == 1
    return 0, False


@inlined
def _back_up(
    parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace, timed: bool
) -> None:
    width, traced = layer.width, timed and len(trace.odds) > 0
    for index in order:
        node = parts.nodes[index]
        mine, theirs = players.plans[node.side], players.plans[1 - node.side]
        banned, waits = _closed(parts, node, players.banned[node.side])
        their_bans, sign = players.banned[1 - node.side], -1.0 if node.side else 1.0
        planned = len(mine.odds) > 0
        for cell in range(0, width, LANES):
            value, length = fill(0.0 if planned else -sign * WORST), fill(0.0)
            chosen = fill(NONE)
            for at in range(node.first, node.first + node.edges):
                edge, place = parts.edges[at & INDEX], at * width + cell
                is_open = planned or (waits if edge.spare else not banned >> edge.action & 1)
                if not (is_open or traced):
                    continue
                its_value, its_length = _follow(
                    parts, layer, edge, cell, sign, theirs, their_bans, trace, timed
                )
                if traced:
                    store(trace.values, place, its_value, width)
                    store(trace.lengths, place, its_length, width)
                if planned:
                    value += load(mine.odds, place) * its_value
                    length += load(mine.odds, place) * its_length
                elif not is_open:
                    continue
                elif timed:  # of equally good moves, the best ends the fight soonest
                    lead = sign * (its_value - value)
                    better = (lead > TIE) | ((lead >= -TIE) & (its_length < length - TIE))
                    value = where(better, its_value, value)
                    length, chosen = where(better, its_length, length), where(better, at, chosen)
                elif sign > 0:
                    value = where(its_value > value, its_value, value)
                else:
                    value = where(its_value < value, its_value, value)
            place = layer.start + wide(index) * width + cell
            store(layer.values, place, value, width)
            if timed:
                store(layer.lengths, place, length + wide(node.stage == OPENING), width)
            for at in range(node.first, node.first + node.edges * traced):
                place = at * width + cell
                share = load(mine.odds, place) if planned else where(chosen == at, 1.0, 0.0)
                store(trace.odds, place, share, width)


@compiled
def mark_open(parts: Parts, order: Array, banned: tuple[int, int], marks: Array) -> None:
    """Mark the nodes that a fight under some bans can come to from those that are marked."""
    is_done = False
    while not is_done:
        is_done = True
        for index in order[::-1]:
            node = parts.nodes[index]
            if marks[index] != 1:
                continue
            closed, waits = _closed(parts, node, banned[node.side])
            marks[index], is_done = 2, False
            for edge in parts.edges[node.first : node.first + node.edges]:
                if waits if edge.spare else not closed >> edge.action & 1:
                    last = parts.results[edge.first + edge.results - 1]
                    for at in range(parts.results[edge.first].first, last.first + last.pieces):
                        marks[parts.pieces[at].node] = max(marks[parts.pieces[at].node], 1)


@compiled
def back_up_values(
    parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace
) -> None:
    """Work out the values of the nodes in `order`, and nothing else."""
    _back_up(parts, order, layer, players, trace, False)


@compiled
def back_up(parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace) -> None:
    """The same with their lengths, and with the choices made if there is a trace to write."""
    _back_up(parts, order, layer, players, trace, True)

"""Backward induction: a node's values from those that follow it, sixteen cells at once.

Values come first. Lengths only part moves of equal value, so they are found afterwards, and only
for the moves that are among the best.
"""

from typing import NamedTuple

from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.layout import NONE, Array, State
from .lanes import LANES, Lanes, fill, load, packed, store, where
from .records import (
    INDEX,
    MAX_RESULTS,
    NO_BOUND,
    OPENING,
    UNTRACED,
    Layer,
    Parts,
    Plan,
    Players,
    Trace,
)

# Moves whose values differ by no more than rounding error are equally good.
TIE = 1e-13

WORST, ENDLESS = 9.0, 1e300

# The scratch has the lengths of one edge's results, and then a node's edges in turn: the value of
# each, followed by those of its results.
LENGTHS_AT, VALUES_AT = 0, MAX_RESULTS * LANES


@inlined
def heights_of(layer: Layer, edge: State, cell: int) -> tuple[int, int]:
    """Where the heights of an edge's victim and attacker are, for sixteen cells."""
    width = layer.heights.shape[1]
    return edge.victim * width + cell, edge.attacker * width + cell


@inlined
def covers(layer: Layer, heights: tuple[int, int], piece: State) -> Lanes:
    """Which cells a piece takes over from the pieces before it."""
    height = load(layer.heights, heights[0])
    if piece.attacker_below != NO_BOUND:  # a branch costs less over numbers than over truths
        height = where(load(layer.heights, heights[1]) < piece.attacker_below, height, NO_BOUND)
    return height < piece.below


@inlined
def _average(parts: Parts, layer: Layer, table: Array, edge: State, cell: int, keep: int) -> Lanes:
    """A table's mean over an edge's dice, against the safest defence.

    If there are other defences, each result's entry goes to the scratch from `keep` on.
    """
    start, mean, keeps = layer.start + cell, fill(0.0), edge.choices > 0
    at, heights = edge.first & INDEX, heights_of(layer, edge, cell)
    end, piece = at + edge.results, parts.results[at].first & INDEX
    while True:  # every edge has a result, and their pieces follow one another
        result = parts.results[at & INDEX]
        entry = load(table, start + layer.addresses[piece & INDEX])
        last, piece, at = piece + result.pieces, piece + 1, at + 1
        while piece < last:
            lower = covers(layer, heights, parts.pieces[piece & INDEX])
            entry = where(lower, load(table, start + layer.addresses[piece & INDEX]), entry)
            piece += 1
        mean += result.chance * entry
        if keeps:
            store(layer.scratch, keep, entry, LANES)
            keep += LANES
        if at == end:
            return mean


@inlined
def _difference(parts: Parts, scratch: Array, kept: int, other: int) -> Lanes:
    """What an alternative adds to the mean, when it is taken in place of the safest defence."""
    alternative, more = parts.alternatives[other & INDEX], fill(0.0)
    for place in range(alternative.first, alternative.first + alternative.amendments):
        change = parts.amendments[place & INDEX]
        more += change.chance * load(scratch, kept + change.result * LANES)
    return more


@inlined
def _as_planned(parts: Parts, layer: Layer, edge: State, cell: int, plan: Plan, kept: int) -> Lanes:
    """What a plan's defences add to the mean."""
    more = fill(0.0)
    for at in range(
        edge.first_choice, edge.first_choice + edge.choices * (len(plan.defence_probs) > 0)
    ):
        choice = parts.choices[at & INDEX]
        for other in range(choice.first, choice.first + choice.alternatives):
            share = load(plan.defence_probs, other * layer.width + cell)
            more += share * _difference(parts, layer.scratch, kept, other)
    return more


@inlined
def _at_best(
    parts: Parts, layer: Layer, edge: State, sign: float, banned: int, kept: int
) -> Lanes:  # fmt: skip
    """What the best defences add to the value. `sign` is 1 if side 0 attacks, and otherwise -1."""
    more = fill(0.0)
    for at in range(edge.first_choice, edge.first_choice + edge.choices):
        choice = parts.choices[at & INDEX]
        least = fill(WORST if banned >> choice.safest & 1 else 0.0)
        for other in range(choice.first, choice.first + choice.alternatives):
            if not banned >> parts.alternatives[other & INDEX].defence & 1:
                gain = sign * _difference(parts, layer.scratch, kept, other)
                least = where(gain < least, gain, least)
        more += least
    return sign * more


@inlined
def _choose_defences(
    parts: Parts, layer: Layer, edge: State, cell: int, sign: float, banned: int, kept: int,
    trace: Trace, traced: bool,
) -> Lanes:  # fmt: skip
    """Note the best defences, the quickest of equals. Gives what they add to the length."""
    more, width = fill(0.0), layer.width
    for at in range(edge.first_choice, edge.first_choice + edge.choices):
        choice = parts.choices[at & INDEX]
        least = fill(WORST if banned >> choice.safest & 1 else 0.0)
        delay, taken, tie = fill(0.0), fill(NONE), TIE * choice.chance * 0.01
        for other in range(choice.first, choice.first + choice.alternatives):
            gain = sign * _difference(parts, layer.scratch, kept, other)
            lead, is_open = least - gain, not banned >> parts.alternatives[other].defence & 1
            if is_open and packed(lead >= -tie):
                its_delay = _difference(parts, layer.scratch, LENGTHS_AT, other)
                better = (lead > tie) | ((lead >= -tie) & (its_delay < delay - tie))
                least, delay = where(better, gain, least), where(better, its_delay, delay)
                taken = where(better, other, taken)
        more += delay
        for other in range(choice.first, choice.first + choice.alternatives):
            _note(layer, len(parts.edges) + other, cell, taken == other)
            if traced:
                store(
                    trace.defence_probs,
                    other * width + cell,
                    where(taken == other, 1.0, 0.0),
                    width,
                )
    return more


@inlined
def mark_of(width: int, row: int, cell: int) -> int:
    """The place in a round's marks for an edge, or after those for an alternative."""
    return (row * width + cell) // LANES


@inlined
def _note(layer: Layer, row: int, cell: int, chosen: Lanes) -> None:
    if len(layer.marks):
        layer.marks[mark_of(layer.width, row, cell)] = packed(chosen)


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


class Pass(NamedTuple):
    """What a pass may have to do. Each kind is compiled without the code that it cannot need."""

    timed: bool
    planned: bool
    traced: bool


class Turn(NamedTuple):
    """What holds for every cell of a node."""

    first: int  # its edges
    end: int
    sign: float  # 1 if side 0 moves, and otherwise -1
    banned: int
    waits: bool
    their_bans: int
    mine: Plan
    theirs: Plan
    is_planned: bool
    meets_plan: bool
    is_traced: bool


@inlined
def _back_up(
    parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace, kind: Pass
) -> None:
    for index in order:
        node = parts.nodes[index & INDEX]
        mine, theirs = players.plans[node.side], players.plans[1 - node.side]
        banned, waits = _closed(parts, node, players.banned[node.side])
        turn = Turn(
            wide(node.first), node.first + node.edges, -1.0 if node.side else 1.0, banned, waits,
            players.banned[1 - node.side], mine, theirs, kind.planned and len(mine.move_probs) > 0,
            kind.planned and len(theirs.move_probs) > 0, kind.traced and len(trace.move_probs) > 0,
        )  # fmt: skip
        for cell in range(0, layer.width, LANES):
            place = layer.start + wide(index) * layer.width + cell
            value = _value(parts, layer, turn, cell, kind.timed)
            store(layer.values, place, value, layer.width)
            if kind.timed:
                length = _length(parts, layer, turn, cell, value, trace)
                store(layer.lengths, place, length + wide(node.stage == OPENING), layer.width)


@inlined
def _is_open(edge: State, turn: Turn, place: int) -> bool:
    if turn.is_planned:
        return packed(load(turn.mine.move_probs, place) > 0) != 0
    return bool(turn.waits if edge.spare else not turn.banned >> edge.action & 1)


@inlined
def _binding(edge: State, banned: int) -> int:
    """A defender whose every defence is banned must still defend."""
    return banned * int(edge.defences & ~banned != 0)


@inlined
def _value(parts: Parts, layer: Layer, turn: Turn, cell: int, timed: bool) -> Lanes:
    """If `timed`, it leaves the values of the open edges in the scratch, or in a trace of all."""
    value, kept = fill(0.0 if turn.is_planned else -WORST), VALUES_AT
    for at in range(turn.first, turn.end):
        edge, place = parts.edges[at & INDEX], at * layer.width + cell
        is_open = _is_open(edge, turn, place)
        if is_open or turn.is_traced:
            its_value = _average(parts, layer, layer.values, edge, cell, kept + LANES)
            if edge.choices and turn.meets_plan:
                its_value += _as_planned(parts, layer, edge, cell, turn.theirs, kept + LANES)
            elif edge.choices:
                banned = _binding(edge, turn.their_bans)
                its_value += _at_best(parts, layer, edge, turn.sign, banned, kept + LANES)
            if timed:
                store(layer.scratch, kept, its_value, LANES)
            its_value *= turn.sign
            if turn.is_planned:
                value += load(turn.mine.move_probs, place) * its_value
            elif is_open:
                value = where(its_value > value, its_value, value)
        kept += timed * LANES * (1 + edge.results * (edge.choices > 0))
    return turn.sign * value


@inlined
def _length(parts: Parts, layer: Layer, turn: Turn, cell: int, value: Lanes, trace: Trace) -> Lanes:
    """Note the choices: of equally good moves, the best ends the fight soonest."""
    length, chosen = fill(0.0 if turn.is_planned else ENDLESS), fill(NONE)
    kept, width = VALUES_AT, layer.width
    for at in range(turn.first, turn.end):
        edge, place = parts.edges[at & INDEX], at * width + cell
        is_open, its_length = _is_open(edge, turn, place), fill(0.0)
        as_good = packed(turn.sign * (value - load(layer.scratch, kept)) <= TIE)
        if turn.is_traced or (is_open and (turn.is_planned or as_good)):
            its_length = _average(parts, layer, layer.lengths, edge, cell, LENGTHS_AT)
            if edge.choices and turn.meets_plan:
                its_length += _as_planned(parts, layer, edge, cell, turn.theirs, LENGTHS_AT)
            elif edge.choices:
                its_length += _choose_defences(
                    parts, layer, edge, cell, turn.sign, _binding(edge, turn.their_bans),
                    kept + LANES, trace, turn.is_traced,
                )  # fmt: skip
            if turn.is_planned:
                length += load(turn.mine.move_probs, place) * its_length
            elif is_open:
                better = turn.sign * (value - load(layer.scratch, kept)) <= TIE
                better = better & (its_length < length - TIE)
                length, chosen = where(better, its_length, length), where(better, at, chosen)
        if turn.is_traced:
            store(trace.values, place, load(layer.scratch, kept), width)
            store(trace.lengths, place, its_length, width)
        kept += LANES * (1 + edge.results * (edge.choices > 0))
    for at in range(turn.first, turn.end):
        _note(layer, at, cell, chosen == at)
        if turn.is_traced:
            place = at * width + cell
            share = (
                load(turn.mine.move_probs, place)
                if turn.is_planned
                else where(chosen == at, 1.0, 0.0)
            )
            store(trace.move_probs, place, share, width)
    return length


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


def back_up_values(parts: Parts, order: Array, layer: Layer, players: Players) -> None:
    """Work out the values of the nodes in `order`, and nothing else."""
    (_planned_values if has_plan(players) else _free_values)(parts, order, layer, players, UNTRACED)


def back_up(parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace) -> None:
    """The same with their lengths. The choices made go to the marks and the trace, if any."""
    work = (
        _anything if has_plan(players) else _free_trace if len(trace.move_probs) else _free_lengths
    )
    work(parts, order, layer, players, trace)


def has_plan(players: Players) -> bool:
    return any(len(plan.move_probs) for plan in players.plans)


@compiled
def _free_values(parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace) -> None:
    _back_up(parts, order, layer, players, trace, Pass(False, False, False))


@compiled
def _planned_values(
    parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace
) -> None:
    _back_up(parts, order, layer, players, trace, Pass(False, True, False))


@compiled
def _free_lengths(parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace) -> None:
    _back_up(parts, order, layer, players, trace, Pass(True, False, False))


@compiled
def _free_trace(parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace) -> None:
    _back_up(parts, order, layer, players, trace, Pass(True, False, True))


@compiled
def _anything(parts: Parts, order: Array, layer: Layer, players: Players, trace: Trace) -> None:
    _back_up(parts, order, layer, players, trace, Pass(True, True, True))

"""Where one fall of an edge's dice leads, for every health of the two fighters in its contest."""

from typing import NamedTuple, TypeAlias

from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.endings import last_round
from ...env.kernel.layout import (
    DEFENCE_ROLL,
    DEFEND,
    IN,
    NONE,
    OVER,
    ROLL,
    SOAK_ROLL,
    Array,
    Rulebook,
    State,
)
from ...env.kernel.memory import copy_state, mix
from ...env.kernel.turns import act, roll
from .records import (
    EDGES,
    EXPANDED,
    FULL,
    MAX_RESULTS,
    NO_BOUND,
    PIECES,
    RESULTS,
    WORK,
    Grid,
    Parts,
)
from .shapes import WHOLE_FIGHT, Shapes, claim, node_of

# The scratch states: after the edge's move, after its roll too, and played to the end.
MOVED, ROLLED, PLAYED = range(3)
MEMO_SIZE = 512
# Soak rolls multiply the falls to play out, and each takes as long as this many remembered ones.
PLAYING_OUT = 16

# The actor's successes, the defence or NONE, the defence's successes, and the soak roll's.
Fall: TypeAlias = tuple[int, int, int, int]


class Store(NamedTuple):
    """A graph under construction."""

    shapes: Shapes
    parts: Parts
    scratch: Array  # (3,) states
    memo: Array  # (MEMO_SIZE, 2), zeros at first: a key, and twice its result plus 1 if it is fatal
    chances: Array  # scratch, (2, MAX_RESULTS)
    spare_waits: int  # actions that may all be banned at once
    max_work: int
    allowances: Array  # (trees,): the results that each may gain before its quick techniques end it


@inlined
def result_of(
    rules: Rulebook, store: Store, edge: State, fall: Fall, holds: bool, amount: int
) -> int:
    """A fall's place among its edge's results. Few falls need playing out, as little of each
    matters: the `amount` of successes that land, or that a defence which `holds` has to spare."""
    action, defence = rules.actions[max(store.scratch[MOVED].action, 0)], fall[1]
    if not holds and not action.counts:
        amount = wide(amount >= action.critical_at)
    aftermath = 0 if defence == NONE else 1 if rules.plain >> defence & 1 else defence + 2
    key = ((store.shapes.used[EDGES] * 128 + aftermath) * 2 + holds) << 28 | fall[3] << 14 | amount
    place = mix(0, key) & MEMO_SIZE - 1
    if store.memo[place, 0] != key:
        fewer = mix(0, key - 1) & MEMO_SIZE - 1
        was_fatal = store.memo[fewer, 0] == key - 1 and store.memo[fewer, 1] & 1 == 1
        if was_fatal and action.only_grows and not holds:
            store.memo[place, 1] = store.memo[fewer, 1]
        else:
            store.memo[place, 1] = _add_result(rules, store, edge, fall)
            store.shapes.used[WORK] += PLAYING_OUT * (fall[3] > 0)
        store.memo[place, 0] = key
    return wide(store.memo[place, 1] >> 1)


@inlined
def _add_result(rules: Rulebook, store: Store, edge: State, fall: Fall) -> int:
    """Add what follows a fall, unless the edge has that result already. Gives it as the memo does.

    It is fatal if it ends the fight by leaving the victim no health, whatever that had.
    """
    shapes, parts, played = store.shapes, store.parts, store.scratch[PLAYED]
    used, grid, state = shapes.used, shapes.grid, shapes.states[shapes.used[EXPANDED]]
    node, victim, attacker = shapes.nodes[used[EXPANDED]], wide(edge.victim), wide(edge.attacker)
    first, fatal = used[PIECES], True
    its_health = its_top = wide(state.fighters[attacker].health)
    its_least = wide(grid.lowest[attacker, its_top])
    while its_health >= its_least:
        health, its_next = wide(state.fighters[victim].health), -1
        least = wide(grid.lowest[victim, health]) if state.fighters[victim].out == IN else health
        while health >= least:
            piece = parts.pieces[claim(used, PIECES, len(parts.pieces))]
            piece.below, piece.shift, piece.later, piece.last = health - least + 1, 0, 0, 0
            piece.attacker_below = NO_BOUND if its_health == its_top else its_health - its_least + 1
            for in_last_round in range(2):
                copy_state(played, state)
                played.fighters[attacker].health = its_health
                played.fighters[victim].health = health
                played.round = last_round(rules, state) if in_last_round else state.round
                _play_out(rules, played, edge, fall)
                if in_last_round:
                    piece.last = node_of(shapes, played, 0, 0)
                    break
                shift, lower = _wound(grid, played, victim, health)
                its_shift, its_lower = _wound(grid, played, attacker, its_health)
                piece.shift, its_next = shift + its_shift, max(its_next, its_lower)
                fatal &= played.fighters[victim].health == 0 and played.phase == OVER
                piece.later = shapes.horizon == WHOLE_FIGHT and played.round > 0
                piece.node = node_of(shapes, played, node.tree, node.time)
                if not piece.later:
                    break
            health, before = lower, parts.pieces[used[PIECES] - 2]
            if used[PIECES] - first > 1 and _same_piece(piece, before):
                used[PIECES] -= piece.below <= before.below
        its_health = its_next
    return 2 * _keep(store, edge, first) + fatal


@inlined
def _wound(grid: Grid, played: State, row: int, health: int) -> tuple[int, int]:
    """How far a fighter's cell has moved from that of a health, and the next lower health that the
    same damage would take into another band."""
    left, is_over, shift = wide(played.fighters[row].health), played.phase == OVER, 0
    if played.fighters[row].out == IN and not is_over:
        height = health - grid.lowest[row, health]
        shift = (left - grid.lowest[row, left] - height) * grid.steps[row]
    return shift, grid.lowest[row, left] + health - left - 1 if left or not is_over else -1


@inlined
def _keep(store: Store, edge: State, first: int) -> int:
    """Make a result of the pieces from `first` on, or find the edge's that has the same."""
    parts, used = store.parts, store.shapes.used
    count = used[PIECES] - first
    if used[FULL] or edge.results == MAX_RESULTS:
        return 0
    for index in range(edge.results - 1, -1, -1):
        known = parts.results[edge.first + index]
        same = known.pieces == count
        for at in range(count * same):
            one, other = parts.pieces[first + at], parts.pieces[known.first + at]
            same = _same_piece(one, other) and one.below == other.below
            same = same and one.attacker_below == other.attacker_below
            if not same:
                break
        if same:
            used[PIECES] = first
            return index
    result = parts.results[claim(used, RESULTS, len(parts.results))]
    if used[FULL]:
        return 0
    result.chance, result.first, result.pieces = 0.0, first, count
    store.chances[0, edge.results] = store.chances[1, edge.results] = 0.0
    edge.results += 1
    return wide(edge.results - 1)


@inlined
def _same_piece(one: State, other: State) -> bool:
    same = one.node == other.node and one.shift == other.shift
    return bool(same and one.later == other.later and one.last == other.last)


@compiled
def _play_out(rules: Rulebook, state: State, edge: State, fall: Fall) -> None:
    if edge.move != NONE:
        act(rules, state, edge.action, edge.slot)
    if state.phase == ROLL:
        roll(rules, state, fall[0])
    if state.phase == DEFEND:
        act(rules, state, fall[1], 0)
    if state.phase == DEFENCE_ROLL:
        roll(rules, state, fall[2])
    if state.phase == SOAK_ROLL:
        roll(rules, state, fall[3])

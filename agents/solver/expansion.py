"""Compiled discovery of the shapes that follow from some roots.

Every transition is the kernel's, and no rule is known here. See `records` for the words.
"""

from typing import NamedTuple

from ...env.kernel.codes import WAIT
from ...env.kernel.compiling import compiled, inlined, lowest, wide
from ...env.kernel.endings import last_round
from ...env.kernel.layout import (
    ACT,
    DEFENCE_ROLL,
    DEFEND,
    IN,
    MEET,
    NONE,
    OVER,
    ROLL,
    Array,
    Rulebook,
    State,
)
from ...env.kernel.legality import legal_moves, pending_defences, slots
from ...env.kernel.memory import copy_state
from ...env.kernel.pools import defence_outcome, defence_pool, odds, pending_dice, successes_left
from ...env.kernel.roles import defender
from ...env.kernel.turns import act, roll
from .records import (
    ALTERNATIVES,
    AMENDMENTS,
    CHOICES,
    EDGES,
    ENDED,
    EXPANDED,
    FULL,
    NODES,
    PIECES,
    RESULTS,
    WORK,
    Parts,
)
from .shapes import WHOLE_FIGHT, Shapes, claim, node_of

# Work is counted in positions of a tree. Opposed pools of hundreds of dice can fall in millions of
# ways at every move, and this many of those take as long as one position.
ROLLS_PER_POSITION = 1024

# A roll this unlikely cannot change a sum of float64.
NEVER = 1e-30

MOVED, PLAYED = range(2)  # the scratch states


class Store(NamedTuple):
    """A graph under construction."""

    shapes: Shapes
    parts: Parts
    scratch: Array
    result_of: Array  # for the edge at hand, by the successes that land; 0 for a defended roll
    chances: Array  # scratch, (2, results)
    spare_waits: int  # actions that may all be banned at once
    max_work: int


@compiled
def expand(rules: Rulebook, store: Store) -> bool:
    """Give every node short of the horizon its edges.

    False if the arrays must grow first, or the work has passed its limit.
    """
    shapes, used, is_tree = store.shapes, store.shapes.used, store.shapes.horizon != WHOLE_FIGHT
    while used[EXPANDED] < used[NODES]:
        node, state = shapes.nodes[used[EXPANDED]], shapes.states[used[EXPANDED]]
        if node.stage != ENDED and not (is_tree and node.time >= shapes.horizon):
            if is_tree * used[NODES] + used[WORK] // ROLLS_PER_POSITION > store.max_work:
                return False
            before = used[1], used[2], used[3], used[4], used[5], used[6]
            moves, anywhere, first = legal_moves(rules, state), 0, used[EDGES]
            for slot in range(slots(state) + 1):
                actions = moves[slot] if slot < slots(state) else 0
                anywhere |= actions
                spare = slot == slots(state) and _needs_spare_wait(store, state, anywhere)
                actions |= wide(spare) << WAIT
                dice_only = slot == slots(state) and anywhere == 0
                while actions or dice_only:
                    action = NONE if dice_only else lowest(actions)
                    _add_edge(rules, store, node, state, action, slot % slots(state), spare)
                    actions, dice_only = actions & actions - 1, False
            if used[FULL]:
                for kind in range(len(before)):
                    used[EDGES + kind] = before[kind]
                return False
            node.first, node.edges = first, used[EDGES] - first
        used[EXPANDED] += 1
    return True


@inlined
def _needs_spare_wait(store: Store, state: State, actions: int) -> bool:
    return bool(state.phase == ACT and not actions & (~store.spare_waits | 1 << WAIT))


@inlined
def _add_edge(
    rules: Rulebook, store: Store, node: State, state: State, action: int, slot: int, spare: bool
) -> None:
    parts, used, moved = store.parts, store.shapes.used, store.scratch[MOVED]
    edge = parts.edges[claim(used, EDGES, len(parts.edges))]
    edge.first, edge.first_choice, edge.results, edge.choices = used[RESULTS], used[CHOICES], 0, 0
    edge.move = NONE if action == NONE else rules.move_code[action, slot]
    edge.action, edge.spare, edge.defences = WAIT if action == NONE else action, spare, 0
    if state.phase == ACT:
        edge.victim = state.fighters[state.turn].enemies[slot]
    else:
        edge.victim = state.turn if state.phase == MEET else defender(state)
    copy_state(moved, state)
    if action != NONE:
        act(rules, moved, action, slot)
    rolls = (moved.phase == ROLL) | (moved.phase == DEFENCE_ROLL)
    dice = pending_dice(rules, moved) if rolls else 0
    edge.defences = pending_defences(rules, moved) if moved.phase == ROLL else 0
    each_counts = moved.phase == DEFENCE_ROLL or rules.actions[max(moved.action, 0)].counts == 1

    # No success comes first, then a roll that is defended, then each number that lands.
    store.result_of[0], settled = 0, False
    for step in range(-1, rules.most[dice] + 1):
        if not settled and (step != 0 or edge.defences):
            dice_shown = (0, 0) if step < 0 else (1, 1) if step == 0 else (step, 0)
            fatal = _add_result(rules, store, node, state, edge, slot, dice_shown)
            settled = step > 0 and moved.phase == ROLL and (fatal or not each_counts)
        store.result_of[max(step, 0)] = edge.results - 1
    if used[FULL]:
        return
    edge.lands = 0.0 if edge.defences else rules.any_success[dice] if rolls else 1.0
    for successes in range(rules.most[dice] + 1):
        chance = odds(rules, dice, successes)
        if successes == 0 or edge.defences == 0:
            parts.results[
                edge.first + store.result_of[successes] * (successes > 0)
            ].chance += chance
        elif chance > NEVER:
            _add_choice(rules, store, edge, successes, chance)


@inlined
def _add_result(
    rules: Rulebook, store: Store, node: State, state: State, edge: State, slot: int,
    dice_shown: tuple[int, int],
) -> bool:  # fmt: skip
    """Add what follows some dice, unless it is the edge's last result again.

    True if they end the fight by leaving the victim no health, whatever it had.
    """
    shapes, parts, played = store.shapes, store.parts, store.scratch[PLAYED]
    used, grid, victim = shapes.used, shapes.grid, wide(edge.victim)
    health, first, fatal = wide(state.fighters[victim].health), used[PIECES], True
    least = wide(grid.lowest[victim, health]) if state.fighters[victim].out == IN else health
    while health >= least:
        piece = parts.pieces[claim(used, PIECES, len(parts.pieces))]
        piece.below, piece.shift, piece.later, piece.last = health - least + 1, 0, 0, 0
        for in_last_round in range(2):
            copy_state(played, state)
            played.fighters[victim].health = health
            played.round = last_round(rules, state) if in_last_round else state.round
            _play_out(rules, played, edge, slot, dice_shown)
            if in_last_round:
                piece.last = node_of(shapes, played, 0, 0)
                break
            left, is_over = wide(played.fighters[victim].health), played.phase == OVER
            if played.fighters[victim].out == IN and not is_over:
                piece.shift = (left - grid.lowest[victim, left] - health + least) * grid.steps[
                    victim
                ]
            piece.later = shapes.horizon == WHOLE_FIGHT and played.round > 0
            piece.node = node_of(shapes, played, node.tree, node.time)
            if not piece.later:
                break
        fatal &= left == 0 and is_over
        # The same damage takes every health down to here into the same band.
        health = grid.lowest[victim, left] + health - left - 1 if left or not is_over else -1
        if used[PIECES] - first > 1 and _same_piece(piece, parts.pieces[used[PIECES] - 2]):
            used[PIECES] -= 1

    count, last = used[PIECES] - first, parts.results[max(used[RESULTS] - 1, 0)]
    again = edge.results > 0 and last.pieces == count and not used[FULL]
    for at in range(count * again):
        one, other = parts.pieces[first + at], parts.pieces[last.first + at]
        again &= _same_piece(one, other) and one.below == other.below
    if again:
        used[PIECES] = first
    else:
        result = parts.results[claim(used, RESULTS, len(parts.results))]
        result.chance, result.first, result.pieces = 0.0, first, count
        edge.results += 1
    return fatal


@inlined
def _same_piece(one: State, other: State) -> bool:
    same = one.node == other.node and one.shift == other.shift
    return bool(same and one.later == other.later and one.last == other.last)


@compiled
def _play_out(
    rules: Rulebook, state: State, edge: State, slot: int, dice_shown: tuple[int, int]
) -> None:
    if edge.move != NONE:
        act(rules, state, edge.action, slot)
    if (state.phase == ROLL) | (state.phase == DEFENCE_ROLL):
        roll(rules, state, dice_shown[0])
    if state.phase == DEFEND:
        act(rules, state, lowest(edge.defences), 0)
        roll(rules, state, dice_shown[1])


@inlined
def _add_choice(rules: Rulebook, store: Store, edge: State, successes: int, chance: float) -> None:
    """Share out one roll's chance by the safest defence, and list how the others would differ."""
    parts, used, moved = store.parts, store.shapes.used, store.scratch[MOVED]
    safest, its_dice, least, differ, rest = NONE, 0, 2.0, False, wide(edge.defences)
    while rest:
        dice = defence_pool(rules, moved, lowest(rest), successes)
        differ |= safest != NONE and dice != its_dice
        fails = defence_outcome(rules, dice, successes)[0]
        if fails < least or (rules.larger_is_better and dice > its_dice):
            safest, its_dice, least = lowest(rest), dice, fails
        rest &= rest - 1
    edge.lands += chance * least
    _share_out(rules, store, edge, 0, its_dice, successes)
    for at in range(edge.results):
        parts.results[edge.first + at].chance += chance * store.chances[0, at]
    if not differ:
        return

    first, first_amendment, rest = used[ALTERNATIVES], used[AMENDMENTS], edge.defences ^ 1 << safest
    while rest:
        other = parts.alternatives[claim(used, ALTERNATIVES, len(parts.alternatives))]
        other.first, other.defence = used[AMENDMENTS], lowest(rest)
        dice = defence_pool(rules, moved, lowest(rest), successes)
        _share_out(rules, store, edge, 1, dice, successes)
        for at in range(edge.results):
            if store.chances[1, at] != store.chances[0, at]:
                change = parts.amendments[claim(used, AMENDMENTS, len(parts.amendments))]
                change.chance = chance * (store.chances[1, at] - store.chances[0, at])
                change.result = at
        other.amendments = used[AMENDMENTS] - other.first
        rest &= rest - 1

    # A choice between the same two results is made alike after every roll, so it is one choice.
    count, last = used[AMENDMENTS] - first_amendment, parts.choices[max(used[CHOICES] - 1, 0)]
    again = edge.choices > 0 and count == 2 and used[ALTERNATIVES] == first + 1 and not used[FULL]
    again = again and last.safest == safest and parts.alternatives[last.first].amendments == 2
    for at in range(first_amendment, first_amendment + 2 * again):
        again &= parts.amendments[at].result == parts.amendments[at - 2].result
    if again:
        for at in range(first_amendment, first_amendment + 2):
            parts.amendments[at - 2].chance += parts.amendments[at].chance
        last.chance, last.most = last.chance + chance, successes
    if again or count == 0:
        used[ALTERNATIVES], used[AMENDMENTS] = first, first_amendment
        return
    choice = parts.choices[claim(used, CHOICES, len(parts.choices))]
    choice.chance, choice.first, choice.alternatives = chance, first, used[ALTERNATIVES] - first
    choice.safest, choice.least, choice.most = safest, successes, successes
    edge.choices += 1


@inlined
def _share_out(
    rules: Rulebook, store: Store, edge: State, row: int, dice: int, successes: int
) -> None:
    """Write the chance of each result, when so many dice defend against a roll."""
    for at in range(edge.results):
        store.chances[row, at] = 0.0
    holds = 1.0
    for defended in range(rules.most[dice] + 1):
        left = successes_left(rules, successes, defended)
        if left == 0:
            break
        store.chances[row, store.result_of[left]] += odds(rules, dice, defended)
        holds -= odds(rules, dice, defended)
        store.shapes.used[WORK] += rules.opposed
    store.chances[row, store.result_of[0]] += max(holds, 0.0)

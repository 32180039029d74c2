"""Compiled discovery of the shapes that follow from some roots.

Every transition is the kernel's, and no rule is known here. See `records` for the words.
"""

from ...env.kernel.codes import WAIT
from ...env.kernel.compiling import compiled, inlined, lowest, wide
from ...env.kernel.layout import (
    ACT,
    DEFENCE_ROLL,
    DEFEND,
    MAX_SUCCESSES,
    MEET,
    NO_NUMBER,
    NONE,
    ROLL,
    Rulebook,
    State,
)
from ...env.kernel.legality import legal_moves, pending_defences, slots
from ...env.kernel.memory import copy_state
from ...env.kernel.pools import (
    defence_pool,
    odds,
    pending_dice,
    pending_threshold,
    soak_dice,
    successes_left,
    successes_spare,
)
from ...env.kernel.prospects import safest_defence
from ...env.kernel.roles import actor, defender, dice_are_due
from ...env.kernel.turns import act, roll
from .records import (
    ALTERNATIVES,
    AMENDMENTS,
    CHOICES,
    EDGES,
    ENDED,
    EXPANDED,
    FULL,
    MAX_RESULTS,
    NODES,
    RESULTS,
    WORK,
)
from .results import MOVED, ROLLED, Store, result_of
from .shapes import WHOLE_FIGHT, claim

# Work is counted in positions of a tree. Opposed pools of hundreds of dice can fall in millions of
# ways at every move, and this many of those take as long as one position.
ROLLS_PER_POSITION = 1024

# A roll this unlikely cannot change a sum of float64.
NEVER = 1e-30


@compiled
def expand(rules: Rulebook, store: Store) -> bool:
    """Give every node short of the horizon its edges.

    False if the arrays must grow first, the work has passed its limit, or one move has more results
    than there is room for.
    """
    shapes, used, is_tree = store.shapes, store.shapes.used, store.shapes.horizon != WHOLE_FIGHT
    while used[EXPANDED] < used[NODES]:
        node, state = shapes.nodes[used[EXPANDED]], shapes.states[used[EXPANDED]]
        if node.stage != ENDED and not (is_tree and _is_leaf(store, node, state)):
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
                    edge = _begin_edge(rules, store, state, action, slot % slots(state), spare)
                    if not _roll_edge(rules, store, edge):
                        return False
                    actions, dice_only = actions & actions - 1, False
            if used[FULL]:
                for kind in range(len(before)):
                    used[EDGES + kind] = before[kind]
                return False
            node.first, node.edges = first, used[EDGES] - first
            store.allowances[node.tree] -= used[RESULTS] - before[RESULTS - EDGES]
        used[EXPANDED] += 1
    return True


@inlined
def _is_leaf(store: Store, node: State, state: State) -> bool:
    is_cut = state.quick == 1 and state.phase == ACT and store.allowances[node.tree] < 0
    return bool(is_cut or node.time >= store.shapes.horizon)


@inlined
def _needs_spare_wait(store: Store, state: State, actions: int) -> bool:
    return bool(state.phase == ACT and not actions & (~store.spare_waits | 1 << WAIT))


@inlined
def _begin_edge(
    rules: Rulebook, store: Store, state: State, action: int, slot: int, spare: bool
) -> State:
    """Claim an edge, and leave the state after its move in the scratch."""
    parts, used, moved = store.parts, store.shapes.used, store.scratch[MOVED]
    edge = parts.edges[claim(used, EDGES, len(parts.edges))]
    edge.first, edge.first_choice, edge.results, edge.choices = used[RESULTS], used[CHOICES], 0, 0
    edge.move = NONE if action == NONE else rules.move_code[action, slot]
    edge.action, edge.slot, edge.spare = WAIT if action == NONE else action, slot, spare
    edge.defences, edge.lands = 0, 0.0
    if state.phase == ACT:
        edge.victim, edge.attacker = state.fighters[state.turn].enemies[slot], state.turn
    elif state.phase == MEET:
        edge.victim, edge.attacker = state.turn, state.other
    else:
        edge.victim, edge.attacker = defender(state), actor(state)
    copy_state(moved, state)
    if action != NONE:
        act(rules, moved, action, slot)
    return edge


@inlined
def _roll_edge(rules: Rulebook, store: Store, edge: State) -> bool:
    """Go through the actor's rolls. A move with none has one way to fall, which is certain.

    False if it stops short, at the limit of work or of results.
    """
    moved, rolled, used = store.scratch[MOVED], store.scratch[ROLLED], store.shapes.used
    rolls, defends = moved.phase == ROLL, moved.phase == DEFENCE_ROLL
    least = pending_threshold(rules, moved) if rolls or defends else 0
    dice, first = (pending_dice(rules, moved), 0) if rolls else (0, wide(moved.successes))
    answers = 1 << moved.defence if defends else 0
    copy_state(rolled, moved)
    if rolls and rules.actions[moved.action].defences:
        roll(rules, rolled, least)  # the roll itself can change what a defence reads
        answers = edge.defences = pending_defences(rules, rolled) if rolled.phase == DEFEND else 0
    for count in range(rules.most[dice] + 1):
        chance, successes = odds(rules, dice, count), first + count
        if chance > NEVER and not used[FULL]:
            rolled.successes = successes
            _add_roll(rules, store, edge, answers * (successes >= least), successes, least, chance)
            if edge.results == MAX_RESULTS or used[WORK] // ROLLS_PER_POSITION > store.max_work:
                return False
    return True


@inlined
def _add_roll(
    rules: Rulebook, store: Store, edge: State, answers: int, successes: int, least: int,
    chance: float,
) -> None:  # fmt: skip
    """Share out one roll's chance by the safest defence, and list how the others would differ."""
    parts, used, rolled = store.parts, store.shapes.used, store.scratch[ROLLED]
    safest = lowest(answers) if answers else NONE
    if answers & answers - 1:
        safest = safest_defence(rules, rolled, answers)
    its_dice = defence_pool(rules, rolled, safest, successes) if answers else 0
    first, first_amendment = used[ALTERNATIVES], used[AMENDMENTS]
    defence, dice, rest, row = safest, its_dice, answers & ~(1 << max(safest, 0)), 0
    while True:
        lands = _share_out(rules, store, edge, row, (successes, defence, dice), least)
        if row == 0:
            edge.lands += chance * lands
            for at in range(edge.results):
                parts.results[edge.first + at].chance += chance * store.chances[0, at]
        else:
            _add_alternative(store, edge, defence, chance)
        if rest == 0:
            break
        defence, rest, row = lowest(rest), rest & rest - 1, 1
        dice = defence_pool(rules, rolled, defence, successes)
    if used[AMENDMENTS] == first_amendment or _joins_the_last_choice(
        rules, store, edge, safest, first, chance
    ):
        used[ALTERNATIVES], used[AMENDMENTS] = first, first_amendment
        return
    choice = parts.choices[claim(used, CHOICES, len(parts.choices))]
    choice.chance, choice.first, choice.alternatives = chance, first, used[ALTERNATIVES] - first
    choice.safest, choice.least, choice.most = safest, successes, successes
    edge.choices += 1


@inlined
def _share_out(
    rules: Rulebook, store: Store, edge: State, row: int, contest: tuple[int, int, int], least: int
) -> float:
    """Write the probability of each result of a roll, a defence or NONE, and that defence's dice.

    Gives the probability that the action lands.
    """
    (successes, defence, dice), moved = contest, store.scratch[MOVED]
    for at in range(edge.results):
        store.chances[row, at] = 0.0
    counts, lands = defence != NONE and rules.actions[defence].counts == 1, 0.0
    for defended in range(rules.most[dice] + 1):
        left, chance = successes_left(rules, successes, defended), odds(rules, dice, defended)
        holds, soak = left < least, 0
        if not holds:
            lands += chance
            soak = soak_dice(rules, moved, left) if dice_are_due(moved) else 0
        elif not counts:  # all the better rolls come to the same
            chance = max(1.0 - lands, 0.0)
        amount = successes_spare(rules, successes, defended) * counts if holds else left
        for soaked in range((rules.most[soak] + 1) * (chance > 0)):
            if odds(rules, soak, soaked) == 0:
                continue
            at = result_of(
                rules, store, edge, (successes, defence, defended, soaked), holds, amount
            )
            store.chances[row, at] += chance * odds(rules, soak, soaked)
            store.shapes.used[WORK] += rules.opposed | (soak > 0)
        if holds and not counts:
            break
    return lands


@inlined
def _add_alternative(store: Store, edge: State, defence: int, chance: float) -> None:
    parts, used = store.parts, store.shapes.used
    other = parts.alternatives[claim(used, ALTERNATIVES, len(parts.alternatives))]
    other.first, other.defence = used[AMENDMENTS], defence
    for at in range(edge.results):
        if store.chances[1, at] != store.chances[0, at]:
            change = parts.amendments[claim(used, AMENDMENTS, len(parts.amendments))]
            change.chance = chance * (store.chances[1, at] - store.chances[0, at])
            change.result = at
    other.amendments = used[AMENDMENTS] - other.first


@inlined
def _joins_the_last_choice(
    rules: Rulebook, store: Store, edge: State, safest: int, first: int, chance: float
) -> bool:
    """A choice of two defences that differ only in how often they hold, between the same two
    results as after the last roll, is made alike after both. So it is one choice."""
    parts, used, rolled = store.parts, store.shapes.used, store.scratch[ROLLED]
    if edge.choices == 0 or used[ALTERNATIVES] != first + 1 or used[FULL]:
        return False
    last, new, action = parts.choices[used[CHOICES] - 1], parts.alternatives[first], rolled.action
    by_degrees = rules.actions[action].counts or rules.actions[action].critical_at != NO_NUMBER
    again = new.amendments == 2 and parts.alternatives[last.first].amendments == 2
    again &= last.safest == safest and last.most == rolled.successes - 1
    again &= edge.defences & ~rules.plain == 0 and not (rules.opposed and by_degrees)
    again &= soak_dice(rules, rolled, MAX_SUCCESSES) == 0
    for at in range(new.first, new.first + 2 * again):
        again &= parts.amendments[at].result == parts.amendments[at - 2].result
    if again:
        for at in range(new.first, new.first + 2):
            parts.amendments[at - 2].chance += parts.amendments[at].chance
        last.chance, last.most = last.chance + chance, rolled.successes
    return bool(again)

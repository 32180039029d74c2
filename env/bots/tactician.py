"""The tactician's search: expectimax over the rest of one turn, against one foe.

Each move is played through the kernel once for each way that its contest can go, so nothing here
knows a technique by name. Health is left as it is, and so are breath and second healths. In place
of lowering them, a blow has a chance of being the last.
"""

import numpy as np

from ..kernel.codes import APPROACH, INTERCEPT, LET_IN, WAIT
from ..kernel.compiling import compiled, inlined, lowest, separate, wide
from ..kernel.endings import health_until_out
from ..kernel.layout import (
    DEFEND,
    FAILS,
    IN,
    LANDS,
    MAX_ACTIONS,
    MEET,
    NONE,
    OVER,
    ROLL,
    SOAK_ROLL,
    STATE,
    Row,
    Rulebook,
    State,
)
from ..kernel.legality import open_actions, pending_defences
from ..kernel.memory import copy_state, moment_hash, same_moment
from ..kernel.pools import (
    action_pool,
    odds,
    pending_dice,
    pending_threshold,
    successes_left,
    threshold,
)
from ..kernel.prospects import footing, hold_chance, safest_defence
from ..kernel.roles import dice_are_due, mover
from ..kernel.turns import act, roll
from ..summary.outcomes import on_the_stack, scratch_state
from .evaluation import RACE, evaluate, finishing, last_blow, must_live, start_race

# The decisions of a turn that are searched; any more are evaluated as if the turn were over.
MAX_NODES = 16
# Most moves end in the same few positions, so this many values are remembered.
MAX_LEAVES = 32
# What an approach must gain to be made for its own sake, and a defence to be paid for.
RELUCTANCE = 5e-4
# A move is played out at this health, so that only the chance of a last blow ends the fight.
AMPLE = 127

# An attack LANDS, FAILS by its own roll, or is STOPPED by a defence.
STOPPED, WAYS = 2, 3

# A move is worth `sure`, plus the values of the nodes after each of those, by their chances.
EDGE = np.dtype(
    [("node", "i8"), ("action", "i8"), ("sure", "f8"), ("to", "i8", WAYS), ("chances", "f8", WAYS)]
)
TREE = np.dtype(
    [
        ("race", RACE),
        *((count, "i8") for count in ("node_count", "edge_count", "leaf_count")),
        ("states", STATE, (MAX_NODES,)),
        ("values", "f8", (MAX_NODES,)),
        ("edges", EDGE, (MAX_NODES * MAX_ACTIONS,)),
        ("leaf_hashes", "i8", (MAX_LEAVES,)),
        ("leaf_values", "f8", (MAX_LEAVES,)),
    ],
    align=True,
)
scratch_tree = on_the_stack(TREE)


@separate
def best_action(rules: Rulebook, state: State, foe: int, actions: int) -> int:
    """The action of a set that gives the mover the best chance against one foe."""
    if actions & actions - 1 == 0:
        return wide(lowest(actions))
    tree, node = scratch_tree(), wide(0)
    start_race(rules, state, foe, tree.race)
    tree.node_count, tree.edge_count, tree.leaf_count = 1, 0, 0
    copy_state(tree.states[0], state)
    tree.states[0].round = 0  # so that the clock cannot run out
    while node < tree.node_count:
        _expand(rules, tree, node, actions)
        node += 1
    # A node's edges come after the edge that leads to it, so one backward pass is enough.
    chosen = wide(NONE)
    for at in range(tree.edge_count - 1, -1, -1):
        edge = tree.edges[at]
        value = edge.sure - RELUCTANCE * (edge.action == APPROACH)
        for way in range(WAYS):
            value += edge.chances[way] * tree.values[edge.to[way]]
        sign = 1 if mover(tree.states[edge.node]) == tree.race.me else -1
        if sign * (value - tree.values[edge.node]) > -1e-12:
            tree.values[edge.node], chosen = value, edge.action
    return chosen


@inlined
def _expand(rules: Rulebook, tree: State, node: int, actions: int) -> None:
    """Add a node's edges: one for each open action, or at the root for each of `actions`."""
    state = tree.states[node]
    row = mover(state)
    target = tree.race.me + tree.race.foe - row
    if node and state.phase == MEET:
        actions = 1 << INTERCEPT | 1 << LET_IN
    elif node:
        actions = open_actions(rules, state, row, target)
        actions |= wide(actions & ~rules.quick == 0) << WAIT
    tree.values[node] = -1e9 if row == tree.race.me else 1e9
    between = footing(rules, state, row, target)
    while actions:
        action, edge = wide(lowest(actions)), tree.edges[tree.edge_count]
        actions &= actions - 1
        tree.edge_count += 1
        edge.node, edge.action, edge.sure = node, action, 0.0
        if state.phase == DEFEND:
            stopped = hold_chance(rules, state, action)
            chances = 1 - stopped, 0.0, stopped
            edge.sure = -RELUCTANCE * (rules.paid >> action & 1)
        else:
            chance, last = finishing(rules, state, between, action)
            if rules.actions[action].blows:
                last = _score_wound(tree, edge, target, chance, last)
            elif row == tree.race.me:
                edge.sure = last
            # A defence that neither costs nor does anything is as good as a miss.
            has_stakes = rules.actions[action].defences & between[4] & ~rules.plain
            stopped = _reaches(rules, state, row, target, action) - chance if has_stakes else 0.0
            chances = chance - last, 1 - chance - stopped, stopped
        for way in range(WAYS):
            edge.to[way], edge.chances[way] = 0, 0.0
            if chances[way] >= 1e-9:
                _follow(rules, tree, edge, target, way, chances[way])


@compiled
def _reaches(rules: Rulebook, state: State, row: int, target: int, action: int) -> float:
    """The chance that an action's roll is good enough to be defended against."""
    dice, chance = max(action_pool(rules, state, row, target, action), 0), 0.0
    for successes in range(threshold(rules, state, row, target, action), rules.most[dice] + 1):
        chance += odds(rules, dice, successes)
    return chance


@inlined
def _score_wound(tree: State, edge: State, target: int, chance: float, last: float) -> float:
    """Count a wound that is the last one for the edge, and give its chance."""
    if target == tree.race.foe and last > 0:
        if must_live(tree.states[0].fighters[target]):
            # A captor stops short, so only a wound that is large for the captive risks its life.
            return last * (last / chance) ** 2
        edge.sure += last
    return last


@separate
def _follow(
    rules: Rulebook, tree: State, edge: State, target: int, way: int, chance: float
) -> None:
    """Add to an edge what comes of one way for its contest to go."""
    before, after = tree.states[edge.node], scratch_state()
    _play(rules, before, edge.action, target, way, after)
    for row in (mover(before), target):
        last = _heal(rules, before.fighters[row], after.fighters[row])
        if last and not (row == target and way == LANDS and before.phase != DEFEND):
            chance -= _score_wound(tree, edge, row, chance, chance * last * (after.phase != OVER))
    goes_on = after.turn == before.turn and after.fighters[target].out == IN
    node = _node_of(tree, edge.node, after) if goes_on and after.phase != OVER else NONE
    if after.phase == OVER:
        edge.sure += chance * (after.winner == before.fighters[tree.race.me].side)
    elif node != NONE:
        edge.to[way], edge.chances[way] = node, chance
    else:
        edge.sure += chance * _leaf_value(rules, tree, after)


@inlined
def _play(rules: Rulebook, before: State, action: int, target: int, way: int, after: State) -> None:
    """Write the next decision's state. An attack rolls just enough, or nothing."""
    row, slot = mover(before), wide(0)
    while before.fighters[row].enemies[slot] != target:
        slot += 1
    copy_state(after, before)
    after.fighters[row].health = after.fighters[target].health = AMPLE
    act(rules, after, action, slot)
    while dice_are_due(after) or after.phase == DEFEND:
        if after.phase == DEFEND:
            defences = pending_defences(rules, after)
            has_stakes = defences & ~rules.plain
            defence = safest_defence(rules, after, defences) if has_stakes else lowest(defences)
            act(rules, after, wide(defence), wide(0))
        elif after.phase == ROLL:
            roll(rules, after, pending_threshold(rules, after) * (way != FAILS))
        else:
            is_read = way == STOPPED or before.phase == DEFEND or after.phase == SOAK_ROLL
            roll(rules, after, _typical_roll(rules, after, way == STOPPED) if is_read else 0)


@compiled
def _typical_roll(rules: Rulebook, state: State, holds: bool) -> int:
    """The mean of a soak roll, or of those rolls of a defence that hold, or that do not."""
    dice, least = pending_dice(rules, state), pending_threshold(rules, state)
    if state.phase == SOAK_ROLL:
        return int(rules.mean_successes[dice])
    share = mean = 0.0
    for count in range(rules.most[dice] + 1):
        if (successes_left(rules, wide(state.successes), count) < least) == holds:
            share, mean = share + odds(rules, dice, count), mean + odds(rules, dice, count) * count
    return int(mean / share + 0.5) if share else 0


@inlined
def _heal(rules: Rulebook, was: Row, now: Row) -> float:
    """Give back what a move took of health, breath and second healths.

    Gives the chance that such a loss is a fighter's last.
    """
    last = _last_loss(AMPLE - wide(now.health), health_until_out(was))
    breath = rules.breath - was.breath_lost
    last = max(last, _last_loss(wide(now.breath_lost) - was.breath_lost, breath))
    now.health, now.breath_lost = was.health, min(now.breath_lost, was.breath_lost)
    for counter in range(rules.counter_count):
        if rules.knocks_out >> counter & 1:
            life = wide(was.counters[counter])
            last = max(last, _last_loss(life - now.counters[counter], life))
            now.counters[counter] = max(now.counters[counter], life)
    return last


@inlined
def _last_loss(taken: int, life: int) -> float:
    if taken <= 0:
        return 0.0
    return 1.0 if taken >= life else last_blow(1.0, float(taken), life)


@inlined
def _node_of(tree: State, parent: int, state: State) -> int:
    """A later node with this state, added if there is none; or NONE if there is no room."""
    for node in range(parent + 1, tree.node_count):
        if same_moment(tree.states[node], state):
            return node
    if tree.node_count == MAX_NODES:
        return NONE
    copy_state(tree.states[tree.node_count], state)
    tree.node_count += 1
    return wide(tree.node_count - 1)


@inlined
def _leaf_value(rules: Rulebook, tree: State, state: State) -> float:
    digest = moment_hash(state)
    for at in range(tree.leaf_count):
        if tree.leaf_hashes[at] == digest:
            return float(tree.leaf_values[at])
    value = evaluate(rules, state, tree.race)
    if tree.leaf_count < MAX_LEAVES:
        tree.leaf_hashes[tree.leaf_count], tree.leaf_values[tree.leaf_count] = digest, value
        tree.leaf_count += 1
    return value

"""The tactician's search: expectimax over the rest of one turn, against one foe.

Each move is played through the kernel twice, landing and failing, so nothing here knows a technique
by name. Health is left as it is. In place of lowering it, a blow has a chance of being the last.
"""

import numpy as np

from ..kernel.codes import APPROACH, INTERCEPT, LET_IN, WAIT
from ..kernel.compiling import compiled, inlined, lowest, wide
from ..kernel.endings import health_until_out
from ..kernel.layout import (
    DEFEND,
    FAILS,
    LANDS,
    MAX_ACTIONS,
    MEET,
    NONE,
    OVER,
    ROLL,
    STATE,
    Rulebook,
    State,
)
from ..kernel.legality import open_actions, pending_defences
from ..kernel.memory import copy_state, moment_hash
from ..kernel.pools import pending_threshold
from ..kernel.prospects import footing
from ..kernel.roles import dice_are_due, mover
from ..kernel.turns import act, roll
from ..summary.outcomes import on_the_stack, scratch_state
from .evaluation import RACE, evaluate, finishing, last_blow, must_live, start_race

# The decisions of a turn that are searched; any more are evaluated as if the turn were over.
MAX_NODES = 8
# Most moves end in the same few positions, so this many values are remembered.
MAX_LEAVES = 32
# What an approach must gain to be made for its own sake.
RELUCTANCE = 5e-4
# A move is played out at this health, so that only the chance of a last blow ends the fight.
AMPLE = 127

# A move is worth `sure`, plus the values of the nodes after it lands and fails, by their chances.
EDGE = np.dtype(
    [("node", "i8"), ("action", "i8"), ("sure", "f8"), ("to", "i8", (2,)), ("chances", "f8", (2,))]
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


@compiled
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
        for when in range(2):
            value += edge.chances[when] * tree.values[edge.to[when]]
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
        actions = open_actions(rules, state, row, target) or 1 << WAIT
    tree.values[node] = -1e9 if row == tree.race.me else 1e9
    between = footing(rules, state, row, target)
    while actions:
        action, edge = wide(lowest(actions)), tree.edges[tree.edge_count]
        actions &= actions - 1
        tree.edge_count += 1
        edge.node, edge.action, edge.sure = node, action, 0.0
        chance, last = finishing(rules, state, between, action)
        if rules.actions[action].blows:
            last = _score_wound(tree, edge, target, chance, last)
        elif row == tree.race.me:
            edge.sure = last
        for when in range(2):
            _follow(rules, tree, edge, target, when, 1 - chance if when == FAILS else chance - last)


@inlined
def _score_wound(tree: State, edge: State, target: int, chance: float, last: float) -> float:
    """Count a wound that is the last one for the edge, and give its chance."""
    if target == tree.race.foe and last > 0:
        if must_live(tree.states[0].fighters[target]):
            # A captor stops short, so only a wound that is large for the captive risks its life.
            return last * (last / chance) ** 2
        edge.sure += last
    return last


@compiled
def _follow(
    rules: Rulebook, tree: State, edge: State, target: int, when: int, chance: float
) -> None:
    """Add to an edge what comes of its action's landing, or failing."""
    edge.to[when], edge.chances[when] = 0, 0.0
    if chance < 1e-9:
        return
    before, after = tree.states[edge.node], scratch_state()
    wounds = _play(rules, before, edge.action, target, when, after)
    if wounds and when == FAILS:
        life = health_until_out(before.fighters[target])
        chance -= _score_wound(tree, edge, target, chance, last_blow(chance, chance * wounds, life))
    if after.phase == OVER:
        edge.sure += chance * (after.winner == before.fighters[tree.race.me].side)
    elif after.turn == before.turn and tree.node_count < MAX_NODES:
        copy_state(tree.states[tree.node_count], after)
        edge.to[when], edge.chances[when] = tree.node_count, chance
        tree.node_count += 1
    else:
        edge.sure += chance * _leaf_value(rules, tree, after)


@inlined
def _play(rules: Rulebook, before: State, action: int, target: int, when: int, after: State) -> int:
    """Write the next decision's state, with no health or breath lost; give the target's wounds."""
    row, slot = mover(before), wide(0)
    while before.fighters[row].enemies[slot] != target:
        slot += 1
    copy_state(after, before)
    after.fighters[row].health = after.fighters[target].health = AMPLE
    act(rules, after, action, slot)
    while dice_are_due(after) or after.phase == DEFEND:
        if after.phase == DEFEND:
            act(rules, after, wide(lowest(pending_defences(rules, after))), wide(0))
        else:
            lands = after.phase == ROLL and when == LANDS
            roll(rules, after, pending_threshold(rules, after) if lands else 0)
    wounds = AMPLE - wide(after.fighters[target].health)
    for one in (row, target):
        was, now = before.fighters[one], after.fighters[one]
        now.health, now.breath_lost = was.health, min(now.breath_lost, was.breath_lost)
    return wounds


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

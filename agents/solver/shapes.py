"""The nodes of a graph: a hash table from states, with their healths reduced to bands."""

from typing import NamedTuple

from ...env.kernel.codes import INTERCEPT
from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.layout import ACT, IN, MEET, NONE, OVER, Array, Rulebook, State
from ...env.kernel.memory import copy_state, erase, mix, moment_hash, same_moment
from ...env.kernel.pools import health_band
from ...env.kernel.roles import mover
from ...env.model.vocabulary import MAX_COUNTERS, MAX_FULL
from .records import ENDED, FULL, MIDDLE, NODES, OPENING, UNDER_WAY, Grid

# In place of a horizon. The round is then left out of every state.
WHOLE_FIGHT = 0


class Shapes(NamedTuple):
    states: Array  # (nodes,)
    nodes: Array
    table: Array  # open addressing, from a hash to a node, or NONE
    used: Array  # how many there are of each kind of part
    grid: Grid
    horizon: int  # in turns, or WHOLE_FIGHT


@inlined
def claim(used: Array, kind: int, room: int) -> int:
    """The next free place for a part. When there is none it notes so, and gives the last."""
    if used[kind] == room - 1:
        used[FULL] = 1
        return room - 1
    used[kind] += 1
    return wide(used[kind] - 1)


@inlined
def _reduce(shapes: Shapes, state: State) -> None:
    """Forget, in place, all that a shape leaves out. Of an ending only who is out is kept."""
    is_over = state.phase == OVER
    if shapes.horizon != WHOLE_FIGHT and not is_over:
        return
    state.round = 0
    if is_over:
        state.turn = state.acted = state.floor = state.approached = 0
    for row in range(state.count):
        me = state.fighters[row]
        if is_over:
            out = me.out
            erase(me)
            me.out = out
        elif me.out == IN:
            me.health = shapes.grid.highest[row, me.health]
        else:  # of a fighter who is out, it only matters whether it lives
            me.health, me.prone, me.tokens = min(me.health, 1), 0, 0
            for counter in range(MAX_COUNTERS):
                me.counters[counter] = 0


@inlined
def _bucket(shapes: Shapes, state: State, tree: int, time: int) -> int:
    """Where a shape is in the table, or the empty place where it belongs."""
    place = mix(moment_hash(state), tree * 64 + time)
    while True:
        place &= len(shapes.table) - 1
        found = shapes.table[place]
        if found == NONE:
            return place
        node, other = shapes.nodes[found], shapes.states[found]
        alike = node.tree == tree and node.time == time and other.count == state.count
        if alike and same_moment(state, other):
            return place
        place += 1


@inlined
def _turns_taken(state: State) -> int:
    acted, count = wide(state.acted), 0
    while acted:
        acted, count = acted & acted - 1, count + 1
    return count


@inlined
def _opens(state: State) -> bool:
    return bool((state.phase == ACT) & (state.approached == 0) & (state.quick == 0))


@inlined
def _step(state: State) -> int:
    """A turn has one approach, and before and after it each quick technique spends something."""
    approach = 2 if state.approached else wide(state.phase == MEET or state.action == INTERCEPT)
    spent = MAX_COUNTERS * MAX_FULL
    for counter in range(MAX_COUNTERS):
        spent -= state.fighters[state.turn].counters[counter]
    return 2 * (approach * (MAX_COUNTERS * MAX_FULL + 1) + spent) + wide(state.phase == ACT)


@inlined
def node_of(shapes: Shapes, state: State, tree: int, time: int) -> int:
    """The node of a state, which it reduces. `time` is that of the node before it."""
    stage = OPENING if _opens(state) else UNDER_WAY if state.phase == ACT else MIDDLE
    _reduce(shapes, state)
    time += stage == OPENING
    if state.phase == OVER:
        stage, tree, time = ENDED, 0, 0
    elif shapes.horizon == WHOLE_FIGHT:
        tree, time = 0, _turns_taken(state)
    place = _bucket(shapes, state, tree, time)
    if shapes.table[place] != NONE:
        return wide(shapes.table[place])
    found = claim(shapes.used, NODES, len(shapes.nodes))
    if found < shapes.used[NODES]:
        shapes.table[place] = found
        copy_state(shapes.states[found], state)
        node = shapes.nodes[found]
        node.first, node.edges, node.stage, node.tree, node.time = 0, 0, stage, tree, time
        node.step = _step(state)
        node.side = state.winner if stage == ENDED else state.fighters[mover(state)].side
    return found


@compiled
def plant(shapes: Shapes, roots: Array, scratch: Array, found: Array) -> None:
    """Enter the nodes that there are in the table. Then add roots, each as a tree of its own."""
    for at in range(shapes.used[NODES]):
        node = shapes.nodes[at]
        shapes.table[_bucket(shapes, shapes.states[at], node.tree, node.time)] = at
    for tree in range(len(roots)):
        copy_state(scratch[0], roots[tree])
        found[tree] = node_of(shapes, scratch[0], tree, -wide(_opens(roots[tree])))


@compiled
def locate(shapes: Shapes, states: Array, scratch: Array, nodes: Array, cells: Array) -> None:
    """Write the (n,) nodes and cells of (n,) states in a whole fight, with NONE for no node."""
    grid = shapes.grid
    for at in range(len(states)):
        state, cells[at] = scratch[0], 0
        copy_state(state, states[at])
        for row in range(state.count * (state.phase != OVER)):
            health = state.fighters[row].health
            if state.fighters[row].out == IN:
                cells[at] += (health - grid.lowest[row, health]) * grid.steps[row]
        _reduce(shapes, state)
        nodes[at] = shapes.table[_bucket(shapes, state, 0, _turns_taken(state))]


@compiled
def write_states(shapes: Shapes, heights: Array, nodes: Array, cells: Array, out: Array) -> None:
    """The converse: the states at (n,) nodes and cells, in round 0."""
    for at in range(len(nodes)):
        copy_state(out[at], shapes.states[nodes[at]])
        for row in range(out[at].count):
            me = out[at].fighters[row]
            if me.out == IN:
                me.health = shapes.grid.lowest[row, me.health] + wide(heights[row, cells[at]])


@compiled
def mark_bands(rules: Rulebook, state: State, tops: Array, grid: Grid) -> None:
    """Split each fighter's healths, up to its top, into bands that the rules treat alike."""
    for row in range(state.count):
        me, first = state.fighters[row], 1
        for health in range(1, tops[row] + 1):
            if health_band(rules, me, health) != health_band(rules, me, first):
                first = health
            grid.lowest[row, health] = first
            for other in range(first, health + 1):
                grid.highest[row, other] = health

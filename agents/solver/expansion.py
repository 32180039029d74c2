"""Compiled discovery of the positions that follow from some roots.

A node is a position where somebody chooses within a turn. An edge is one move from it. An outcome
is a way that the move's dice can fall, with the defence folded in: the defender holds with one of
two chances, and the fight goes on at `held` or at `lands`. Rolls that lead to the same pair of
nodes share an outcome. Every transition is the kernel's; no rule is known here.
"""

from typing import NamedTuple

import numpy as np

from ...env.kernel.compiling import compiled, inlined, lowest, wide
from ...env.kernel.layout import (
    ACT,
    DEFENCE_ROLL,
    DEFEND,
    FIGHTER_WORDS,
    FIRST_FIGHTER_WORD,
    IN,
    MAX_DICE,
    NONE,
    OVER,
    ROLL,
    Array,
    Rulebook,
    State,
)
from ...env.kernel.legality import legal_moves, pending_defences
from ...env.kernel.pools import any_success, defence_pool, pending_dice
from ...env.kernel.roles import mover, winner
from ...env.kernel.techniques import MOVE_ACTION, N_ACTIONS, N_MOVES, WAIT
from ...env.kernel.turns import place_of, play, roll

NODE = np.dtype(
    [
        ("first", "i4"),
        ("edges", "i1"),
        ("side", "i1"),  # of whoever chooses
        ("stage", "i1"),
        ("time", "i1"),  # turns from the root, or in a whole fight the place in the order
        ("tree", "i4"),  # which root it follows from
    ]
)
EDGE = np.dtype(
    [
        ("first", "i4"),
        ("outcomes", "i1"),
        ("move", "i1"),
        ("action", "i1"),
        ("spare", "i1"),  # a wait for a fighter whose every legal move is banned
        ("defences", "i1", (2,)),
    ],
    align=True,
)
OUTCOME = np.dtype([("chance", "f8"), ("holds", "f8", (2,)), ("held", "i4"), ("lands", "i4")])

# A turn passes through its stages in this order.
OPENING, MIDDLE, CLOSED_IN = range(3)

# The first nodes stand for all finished fights: one for each winning side and action, and a draw.
DRAW = 2 * N_ACTIONS
ENDINGS = DRAW + 1

# The most that expanding one node can add to any array.
ROOM = 2 * N_MOVES * (MAX_DICE + 1)

NODES, EDGES, OUTCOMES, EXPANDED = range(4)
MOVED, ROLLED, DEFENDED = range(3)  # the scratch states
WHOLE_FIGHT = 0


class Store(NamedTuple):
    """A graph under construction. `words` and `scratch_words` view states as integers."""

    states: Array
    words: Array
    nodes: Array
    edges: Array
    outcomes: Array
    least: Array  # the fewest successes that give each outcome
    table: Array  # open addressing, from a position's hash to its node
    scratch: Array
    scratch_words: Array
    used: Array
    horizon: int  # in turns; for WHOLE_FIGHT the round is left out of every position
    spare_waits: int  # actions that may all be banned at once
    shape_only: bool  # ignore health, to count positions without visiting them


@inlined
def bucket(store: Store, words: Array, at: int, count: int, tree: int, time: int) -> int:
    """Where a position is in the table, or the empty place where it belongs."""
    mixed = words[at, 0] + (tree * 16 + time) * 0x2545F4914F6CDD1D
    for row in range(count):
        mixed = (mixed ^ mixed >> 29) * 0x5851F42D4C957F2D
        mixed += words[at, FIRST_FIGHTER_WORD + row * FIGHTER_WORDS]
    mixed = (mixed ^ mixed >> 29) * 0x5851F42D4C957F2D
    place = mixed >> 32
    while True:
        place &= len(store.table) - 1
        node = store.table[place]
        if node == 0:
            return wide(place)
        differs = store.words[node, 0] ^ words[at, 0]
        for row in range(count):
            word = FIRST_FIGHTER_WORD + row * FIGHTER_WORDS
            differs |= store.words[node, word] ^ words[at, word]
        if differs == 0 and (
            store.horizon == WHOLE_FIGHT
            or (store.nodes[node].tree == tree and store.nodes[node].time == time)
        ):
            return wide(place)
        place += 1


@inlined
def ending(state: State) -> int:
    side = winner(state)
    if side == NONE:
        return DRAW
    return side * N_ACTIONS + (WAIT if state.action == NONE else wide(state.action))


@inlined
def stage_of(state: State) -> int:
    if state.phase != ACT:
        return MIDDLE
    return CLOSED_IN if state.approached else OPENING


@inlined
def node_of(store: Store, at: int, tree: int, time: int) -> int:
    """The node of a scratch state, added if new. Its complement if that is in the next round."""
    state = store.scratch[at]
    if state.phase == OVER:
        return ending(state)
    stage, later = stage_of(state), False
    if store.horizon == WHOLE_FIGHT:
        later, state.round, tree, time = state.round > 0, 0, 0, 0
    elif stage == OPENING:
        time += 1
    if store.shape_only:
        for row in range(state.count):
            if state.fighters[row].out == IN:
                state.fighters[row].health = state.fighters[row].full_health
    place = bucket(store, store.scratch_words, at, state.count, tree, time)
    index = wide(store.table[place])
    if index == 0:
        index = store.table[place] = store.used[NODES]
        store.used[NODES] += 1
        store.states[index] = state
        node = store.nodes[index]
        node.first, node.edges, node.stage, node.tree = 0, 0, stage, tree
        node.side = state.fighters[mover(state)].side
        node.time = place_of(state, state.turn) if store.horizon == WHOLE_FIGHT else time
    return ~index if later else index


@inlined
def add_outcome(
    store: Store, edge: State, successes: int, chance: float, holds: tuple[float, float],
    held: int, lands: int,
) -> None:  # fmt: skip
    """Holds are kept as shares of the whole edge, so that merging outcomes only adds."""
    last = store.outcomes[store.used[OUTCOMES] - 1]
    merges = (
        edge.outcomes > 0
        and not store.shape_only
        and last.lands == lands
        and (held == last.held or held == lands)
        and (last.holds[0] - last.holds[1]) * (holds[0] - holds[1]) >= 0
    )
    if not merges:
        store.least[store.used[OUTCOMES]] = successes
        last = store.outcomes[store.used[OUTCOMES]]
        last.chance = last.holds[0] = last.holds[1] = 0.0
        last.held, last.lands = held, lands
        store.used[OUTCOMES] += 1
        edge.outcomes += 1
    last.chance += chance
    last.holds[0] += chance * holds[0]
    last.holds[1] += chance * holds[1]


@inlined
def hold_chances(rules: Rulebook, state: State, defences: tuple[int, int]) -> tuple[float, float]:
    return (
        any_success(rules, defence_pool(rules, state, defences[0])),
        any_success(rules, defence_pool(rules, state, defences[1])),
    )


@inlined
def add_edge(rules: Rulebook, store: Store, index: int, move: int, spare: bool) -> None:
    """Add a move, or with NONE the roll that a root is waiting for."""
    node, edge, scratch = store.nodes[index], store.edges[store.used[EDGES]], store.scratch
    store.used[EDGES] += 1
    node.edges += 1
    edge.first, edge.outcomes, edge.move, edge.spare = store.used[OUTCOMES], 0, move, spare
    edge.action = WAIT if move == NONE else MOVE_ACTION[move]
    edge.defences[0] = edge.defences[1] = NONE
    scratch[MOVED] = store.states[index]
    if move != NONE:
        play(rules, scratch[MOVED], move)
    rolls = (scratch[MOVED].phase == ROLL) | (scratch[MOVED].phase == DEFENCE_ROLL)
    dice = pending_dice(rules, scratch[MOVED]) if rolls else 0
    for successes in range(dice + 1):
        chance, holds, held = rules.odds[dice, successes], (0.0, 0.0), 0
        if chance == 0.0:
            continue
        scratch[ROLLED] = scratch[MOVED]
        if rolls:
            roll(rules, scratch[ROLLED], successes)
        if scratch[ROLLED].phase == DEFEND:
            if edge.defences[0] == NONE:
                edge.defences[0], edge.defences[1] = pending_defences(rules, scratch[ROLLED])
            defences = wide(edge.defences[0]), wide(edge.defences[1])
            holds = hold_chances(rules, scratch[ROLLED], defences)
            play(rules, scratch[ROLLED], defences[0])
            if holds[0] + holds[1] > 0:
                scratch[DEFENDED] = scratch[ROLLED]
                roll(rules, scratch[DEFENDED], 1)
                held = node_of(store, DEFENDED, node.tree, node.time)
            roll(rules, scratch[ROLLED], 0)
        lands = node_of(store, ROLLED, node.tree, node.time)
        held = held if holds[0] + holds[1] > 0 else lands
        add_outcome(store, edge, successes, chance, holds, held, lands)


@inlined
def needs_spare_wait(store: Store, state: State, moves: int) -> bool:
    if state.phase != ACT or store.spare_waits == 0 or moves >> WAIT & 1:
        return False
    for move in range(N_MOVES):
        if moves >> move & 1 and not store.spare_waits >> MOVE_ACTION[move] & 1:
            return False
    return True


@compiled
def expand(rules: Rulebook, store: Store) -> bool:
    """Give every node short of the horizon its edges. False if the arrays must grow first."""
    used = store.used
    while used[EXPANDED] < used[NODES]:
        if (
            used[NODES] + ROOM > len(store.nodes)
            or used[EDGES] + ROOM > len(store.edges)
            or used[OUTCOMES] + ROOM > len(store.outcomes)
        ):
            return False
        index = used[EXPANDED]
        used[EXPANDED] += 1
        node, state = store.nodes[index], store.states[index]
        if store.horizon != WHOLE_FIGHT and node.time >= store.horizon:
            continue
        node.first = used[EDGES]
        moves = legal_moves(rules, state)
        spare, done = needs_spare_wait(store, state, moves), False
        while not done:
            move = lowest(moves) if moves else WAIT if spare else NONE
            add_edge(rules, store, index, move, spare and not moves)
            done = moves == 0 or (moves & moves - 1 == 0 and not spare)
            moves &= moves - 1
    return True


@compiled
def plant(store: Store, roots: Array, found: Array) -> None:
    """Add the roots, each as a tree of its own, and note their nodes."""
    for tree in range(len(roots)):
        store.scratch[MOVED] = roots[tree]
        if store.horizon == WHOLE_FIGHT:
            store.scratch[MOVED].round = 0
        found[tree] = node_of(store, MOVED, tree, -1 if stage_of(roots[tree]) == OPENING else 0)


@compiled
def rehash(store: Store) -> None:
    for index in range(ENDINGS, store.used[NODES]):
        node, whole = store.nodes[index], store.horizon == WHOLE_FIGHT
        count, time = store.states[index].count, 0 if whole else wide(node.time)
        store.table[bucket(store, store.words, index, count, node.tree, time)] = index


@compiled
def find(store: Store, words: Array, count: int, found: Array) -> None:
    """The nodes of some live positions in a whole fight, with 0 for one that it never reaches."""
    for at in range(len(words)):
        found[at] = store.table[bucket(store, words, at, count, 0, 0)]


@compiled
def link_rounds(outcomes: Array, nodes: int) -> None:
    """Point into the next round's values, which lie right after this round's."""
    for outcome in outcomes:
        if outcome.held < 0:
            outcome.held = nodes + ~outcome.held
        if outcome.lands < 0:
            outcome.lands = nodes + ~outcome.lands

"""The compiled reader of scripts: the first line whose conditions hold and whose move is legal."""

import numpy as np

from ..kernel.compiling import compiled, inlined, lowest, wide
from ..kernel.layout import ACT, DEFEND, IN, MAX_SIDE, NONE, Array, Rulebook, State
from ..kernel.legality import legal_moves
from ..kernel.pools import defence_pool
from ..kernel.prospects import land_chance
from ..kernel.roles import mover
from ..kernel.techniques import N_ACTIONS, N_AIMED, N_MOVES, SKILL, SLOT_START
from .gauges import read_gauge
from .tactics import gains

MAX_CONDITIONS = 8
BELOW, EQUAL, ABOVE = 1, 2, 4
LIKELIEST, BEST, RANDOM = range(3)
AIMED = (1 << N_AIMED) - 1
EVERY_ACTION = (1 << N_ACTIONS) - 1

CONDITION = np.dtype([("gauge", "i2"), ("accepts", "i2"), ("other", "i4"), ("figure", "f8")])
LINE = np.dtype(
    [("actions", "i8"), ("pick", "i4"), ("count", "i4"), ("tests", CONDITION, (MAX_CONDITIONS,))]
)


@compiled
def follow(rules: Rulebook, state: State, legal: int, lines: Array) -> int:
    """The moves that a script would make, each as likely as the others. Mostly there is one."""
    if legal & legal - 1 == 0:
        return legal
    for at in range(len(lines)):
        line = lines[at]
        if state.count == 2 and line.actions & legal == 0:
            continue
        moves = _pick(rules, state, legal, line)
        if moves:
            return moves
    if state.phase == DEFEND:
        return 1 << _most_dice(rules, state, legal)
    # With no line to follow: the likeliest roll, or else the first move there is.
    best, most = lowest(legal), 0.0
    for slot in range(MAX_SIDE):
        foe, actions = _open_against(state, legal, slot)
        if actions:
            action, chance = _likeliest(rules, state, foe, actions)
            if SKILL[action] != NONE and chance > most:
                best, most = _move(action, slot), chance
    return 1 << best


@inlined
def _pick(rules: Rulebook, state: State, legal: int, line: State) -> int:
    row, moves, most = mover(state), 0, -1e9
    for slot in range(min(MAX_SIDE, state.count - 1)):
        foe, actions = _open_against(state, legal, slot)
        actions &= line.actions
        if actions == 0 or not _holds(rules, state, row, foe, line):
            continue
        if line.pick == RANDOM:
            moves |= (actions & AIMED) << SLOT_START[slot] | actions & ~AIMED
            continue
        if state.phase == DEFEND:
            return 1 << _most_dice(rules, state, actions)
        if line.pick == BEST:
            action, merit = gains(rules, state, row, foe, actions)
        elif state.count == 2 and actions & actions - 1 == 0:
            return wide(actions)
        else:
            action, chance = _likeliest(rules, state, foe, actions)
            merit = chance / 2 - state.fighters[foe].health  # finish the weakest
        if merit > most:
            moves, most = 1 << _move(action, slot), merit
    return moves


@inlined
def _open_against(state: State, legal: int, slot: int) -> tuple[int, int]:
    """The foe in a slot, and the legal actions that name it or nobody. A reaction has one foe."""
    row = mover(state)
    if state.phase != ACT:
        return state.turn + state.other - row, legal if slot == 0 else 0
    foe = state.fighters[row].enemies[slot]
    if foe == NONE or state.fighters[foe].out != IN:
        return NONE, 0
    return foe, legal >> SLOT_START[slot] & AIMED | legal & EVERY_ACTION & ~AIMED


@inlined
def _move(action: int, slot: int) -> int:
    return action + (SLOT_START[slot] if action < N_AIMED else 0)


@inlined
def _holds(rules: Rulebook, state: State, row: int, foe: int, line: State) -> bool:
    for at in range(line.count):
        test = line.tests[at]
        left = read_gauge(rules, state, row, foe, test.gauge)
        right = (
            test.figure if test.other == NONE else read_gauge(rules, state, row, foe, test.other)
        )
        if not test.accepts & (BELOW if left < right else ABOVE if left > right else EQUAL):
            return False
    return True


@compiled
def _likeliest(rules: Rulebook, state: State, foe: int, actions: int) -> tuple[int, float]:
    """The rolled action of a set that is likeliest to land, or else its first."""
    best, most = lowest(actions), -1.0
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        if SKILL[action] != NONE:
            chance = land_chance(rules, state, mover(state), foe, action)
            if chance > most:
                best, most = action, chance
    return best, max(most, 0.0)


@inlined
def _most_dice(rules: Rulebook, state: State, defences: int) -> int:
    first, rest = lowest(defences), defences & defences - 1
    if rest and defence_pool(rules, state, lowest(rest)) > defence_pool(rules, state, first):
        return lowest(rest)
    return first


@compiled
def follow_all(rules: Rulebook, states: Array, lines: Array, odds: Array) -> None:
    """Write the chance of each move for every state into zeroed rows."""
    for at in range(len(states)):
        moves, count = follow(rules, states[at], legal_moves(rules, states[at]), lines), 0
        for move in range(N_MOVES):
            count += moves >> move & 1
        while moves:
            odds[at, lowest(moves)] = 1 / count
            moves &= moves - 1

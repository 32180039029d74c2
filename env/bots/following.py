"""The compiled reader of scripts: the first line whose conditions hold and whose move is legal."""

import numpy as np

from ..batch.sampling import count_moves
from ..kernel.compiling import compiled, inlined, lowest, separate, wide
from ..kernel.layout import ACT, DEFEND, IN, NONE, Array, Rulebook, State
from ..kernel.legality import NO_MOVES, Moves, legal_moves, slots
from ..kernel.memory import replaced
from ..kernel.prospects import land_chance, safest_defence
from ..kernel.roles import mover
from .duties import dutiful, only
from .evaluation import priority
from .features import read_feature
from .tactician import best_action

MAX_CONDITIONS = 8
BELOW, EQUAL, ABOVE = 1, 2, 4
# No script names the last, which is the line that minds the goal.
LIKELIEST, BEST, RANDOM, DUTY = range(4)

CONDITION = np.dtype([("feature", "i2"), ("accepts", "i2"), ("other", "i4"), ("number", "f8")])
LINE = np.dtype(
    [
        ("actions", "i8"),
        ("pick", "i4"),
        ("count", "i4"),
        ("tests", CONDITION, (MAX_CONDITIONS,)),
    ]
)


@separate
def follow(rules: Rulebook, state: State, legal: Moves, lines: Array) -> Moves:
    """The moves that a script would make, each as likely as the others. Mostly there is one."""
    if count_moves(state, legal) <= 1:
        return legal
    for at in range(len(lines)):
        line = lines[at]
        if line.pick == DUTY:
            if not state.has_roles or state.phase == DEFEND:
                continue
            legal, urgent = dutiful(rules, state, legal)
            if count_moves(state, legal) == 1:
                return legal
            if not urgent:
                continue
        elif state.count == 2 and line.actions & legal[0] == 0:
            continue
        found, moves = _pick(rules, state, legal, line)
        if found:
            return moves
    if state.phase == DEFEND:
        return only(rules, safest_defence(rules, state, legal[0]), 0)
    # With no line to follow: the likeliest roll, or else the first move there is.
    best, its_slot, most = NONE, 0, 0.0
    for slot in range(slots(state)):
        if best == NONE and legal[slot]:
            best, its_slot = lowest(legal[slot]), slot
        foe, actions = _open_against(rules, state, legal, slot)
        if actions:
            action, chance = _likeliest(rules, state, foe, actions)
            if rules.rolled >> action & 1 and chance > most:
                best, its_slot, most = action, slot, chance
    return only(rules, best, its_slot)


@inlined
def _pick(rules: Rulebook, state: State, legal: Moves, line: State) -> tuple[bool, Moves]:
    row, found, moves, most = mover(state), False, NO_MOVES, -1e9
    rival, its_slot, its_actions = wide(NONE), wide(0), wide(0)
    for slot in range(slots(state)):
        foe, actions = _open_against(rules, state, legal, slot)
        actions &= line.actions
        if actions == 0 or not _holds(rules, state, row, foe, line):
            continue
        if line.pick == RANDOM:
            found, moves = True, replaced(moves, slot, actions & rules.aimed)
            moves = replaced(moves, 0, moves[0] | actions & ~rules.aimed)
            continue
        if state.phase == DEFEND and (line.pick == LIKELIEST or actions & ~rules.plain == 0):
            return True, only(rules, safest_defence(rules, state, actions), 0)
        if state.count == 2 and actions & actions - 1 == 0:
            return True, replaced(moves, 0, actions)
        if line.pick == LIKELIEST:
            action, chance = _likeliest(rules, state, foe, actions)
            merit = chance / 2 - state.fighters[foe].health  # finish the weakest
        else:
            # The foe is chosen first, so that one search is enough.
            merit = priority(rules, state, foe) if slots(state) > 1 else 0.0
            merit = merit if actions & rules.aimed else -1 / (1 + merit)
            if merit > most:
                rival, its_slot, its_actions, most = foe, slot, actions, merit
            continue
        if merit > most:
            found, moves, most = True, only(rules, action, slot), merit
    if rival != NONE:
        return True, only(rules, best_action(rules, state, rival, its_actions), its_slot)
    return found, moves


@inlined
def _open_against(rules: Rulebook, state: State, legal: Moves, slot: int) -> tuple[int, int]:
    """The foe in a slot, and the legal actions that name it or nobody. A reaction has one foe."""
    row = mover(state)
    if state.phase != ACT:
        return state.turn + state.other - row, legal[0]
    foe = wide(state.fighters[row].enemies[slot])
    if state.fighters[foe].out != IN:
        return NONE, 0
    return foe, legal[slot] | legal[0] & ~rules.aimed


@inlined
def _holds(rules: Rulebook, state: State, row: int, foe: int, line: State) -> bool:
    for at in range(line.count):
        test = line.tests[at]
        left = read_feature(rules, state, row, foe, wide(test.feature))
        right = (
            test.number
            if test.other == NONE
            else read_feature(rules, state, row, foe, wide(test.other))
        )
        if not test.accepts & (BELOW if left < right else ABOVE if left > right else EQUAL):
            return False
    return True


@separate
def _likeliest(rules: Rulebook, state: State, foe: int, actions: int) -> tuple[int, float]:
    """The rolled action of a set that is likeliest to land, or else its first."""
    best, most = lowest(actions), -1.0
    while actions:
        action = wide(lowest(actions))
        actions &= actions - 1
        if rules.rolled >> action & 1:
            chance = land_chance(rules, state, mover(state), foe, action)
            if chance > most:
                best, most = action, chance
    return best, max(most, 0.0)


@compiled
def follow_all(rules: Rulebook, states: Array, lines: Array, probabilities: Array) -> None:
    """Write action probabilities for `states` (n,) into zeros of shape (n, moves)."""
    for at in range(len(states)):
        moves = follow(rules, states[at], legal_moves(rules, states[at]), lines)
        share = 1 / max(count_moves(states[at], moves), 1)
        for slot in range(slots(states[at])):
            actions = moves[slot]
            while actions:
                probabilities[at, rules.move_code[lowest(actions), slot]] = share
                actions &= actions - 1

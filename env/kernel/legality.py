"""Which moves are legal.

A set of actions is an integer with a bit for each. A set of moves is one of those for each slot
among the mover's enemies; the first also holds the actions that name nobody.
"""

from typing import Annotated, TypeAlias

from .codes import INTERCEPT, LET_IN, WAIT
from .compiling import inlined, lowest, separate, wide
from .facts import facts, pair_facts
from .layout import ACT, DEFEND, FACT_BYTES, IN, MAX_SIDE, MEET, Row, Rulebook, State
from .memory import replaced
from .pools import action_pool, action_terms, pool, total
from .roles import actor, defender

Moves: TypeAlias = Annotated[tuple[int, ...], MAX_SIDE]
NO_MOVES: Moves = (0,) * MAX_SIDE


@inlined
def allowed(rules: Rulebook, met: int) -> int:
    """The actions whose needs are among these facts."""
    actions = -1
    for byte in range(FACT_BYTES):
        actions &= rules.allowed[byte, met >> 8 * byte & 255]
    return actions


@inlined
def affordable(rules: Rulebook, me: Row) -> int:
    """The actions that a fighter can pay for."""
    actions = -1
    for counter in range(rules.counter_count):
        actions &= rules.affordable[counter, me.counters[counter]]
    return actions


@inlined
def usable(rules: Rulebook, me: Row, met: int) -> int:
    """The actions that a fighter knows, can pay for, and meets the needs of."""
    return wide(allowed(rules, met) & ~me.untrained & affordable(rules, me))


@inlined
def open_actions(rules: Rulebook, state: State, row: int, target: int) -> int:
    """What a fighter could do in its own turn to one enemy, or to nobody."""
    me, foe = state.fighters[row], state.fighters[target]
    actions = usable(rules, me, facts(rules, state, row, target)) & rules.own
    rolled, terms = actions & rules.rolled, action_terms(rules, state, row, target)
    while rolled:
        actions ^= wide(pool(rules, me, foe, lowest(rolled), terms) <= 0) << lowest(rolled)
        rolled &= rolled - 1
    return wide(actions)


@separate
def may_intercept(rules: Rulebook, state: State, row: int, approacher: int) -> bool:
    me, foe = state.fighters[row], state.fighters[approacher]
    if not usable(rules, me, pair_facts(state, row, approacher)) >> INTERCEPT & 1:
        return False
    if total(rules.actions[INTERCEPT].skill, me, foe) + max(me.modifier, 0) <= 0:
        return False  # no weapon or condition lends dice to one who has no skill
    return action_pool(rules, state, row, approacher, INTERCEPT) > 0


@inlined
def with_endure(rules: Rulebook, defences: int) -> int:
    """One who would have to pay for some defence may make none."""
    return wide(defences | rules.endure if defences & rules.paid else defences)


@separate
def pending_defences(rules: Rulebook, state: State) -> int:
    """The answers open to the pending action."""
    row = defender(state)
    can_use = usable(rules, state.fighters[row], pair_facts(state, row, actor(state)))
    return with_endure(rules, rules.actions[state.action].defences & can_use)


@separate
def legal_moves(rules: Rulebook, state: State) -> Moves:
    """The moves open now. There are none while dice are due or once the fight is over."""
    moves, first = NO_MOVES, 0
    if state.phase == DEFEND:
        first = pending_defences(rules, state)
    elif state.phase == MEET:
        first = 1 << INTERCEPT | 1 << LET_IN
    elif state.phase == ACT:
        me, anywhere = state.fighters[state.turn], 0
        for slot in range(me.foes):
            if state.fighters[me.enemies[slot]].out == IN:
                actions = open_actions(rules, state, state.turn, me.enemies[slot])
                anywhere |= actions
                if slot:
                    moves = replaced(moves, slot, actions & rules.aimed)
                first |= actions & ~rules.aimed if slot else actions
        first |= wide(anywhere & ~rules.quick == 0) << WAIT
    return replaced(moves, 0, first)


@inlined
def slots(state: State) -> int:
    """How many slots the moves open now can take."""
    return wide(state.fighters[state.turn].foes) if state.phase == ACT else 1


@inlined
def is_among(rules: Rulebook, moves: Moves, move: int) -> bool:
    return bool(moves[rules.move_slot[move]] >> rules.move_action[move] & 1)

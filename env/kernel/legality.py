"""Which moves are legal. A set of moves is an integer with a bit for each."""

from .compiling import compiled, inlined, wide
from .layout import ACT, DEFEND, IN, MAX_SIDE, MEET, NONE, Rulebook, State
from .pools import action_pool, action_terms, pool
from .roles import actor, defender, in_contact, is_held, is_throat_held
from .techniques import (
    ANSWERS,
    INTERCEPT,
    LET_IN,
    N_AIMED,
    N_OWN,
    NEEDS,
    SKILL,
    SLOT_START,
    WAIT,
)


@inlined
def facts(rules: Rulebook, state: State, row: int, target: int) -> int:
    """Which of the needs in `techniques.NEED_NAMES` are met, a bit for each."""
    me, foe = state.fighters[row], state.fighters[target]
    contact = in_contact(state, row, target)
    met = (
        contact,
        not contact,
        contact | (me.armed == 1),
        me.contacts != 0,
        me.prone == 0,
        me.prone == 1,
        foe.prone == 0,
        not is_held(state, row),
        foe.grip == row,
        me.grip == NONE,
        me.grip != target,
        me.grip == target,
        (me.grip == target) & (me.on_throat == 1),
        not is_throat_held(state, target),
        state.approached == 0,
        me.armed == 1,
        foe.armed == 0,
        rules.control_zone == 1,
        rules.melee_escape == 1,
        rules.allow_wait == 1,
    )
    found = 0
    for index in range(len(met)):
        found |= wide(met[index]) << index
    return found


@inlined
def unmet(action: int, met: int) -> int:
    return wide(NEEDS[action] & ~met)


@inlined
def own_moves(rules: Rulebook, state: State, row: int) -> int:
    """The approaches and actions that a fighter has in its own turn."""
    me = state.fighters[row]
    moves = 0
    for slot in range(MAX_SIDE):
        target = me.enemies[slot]
        if target == NONE:
            break
        if state.fighters[target].out != IN:
            continue
        met = facts(rules, state, row, target)
        terms = action_terms(rules, state, row, target)
        actions = 0
        for action in range(N_OWN):
            has_dice = SKILL[action] == NONE or pool(me, action, terms) > 0
            actions |= wide((unmet(action, met) == 0) & has_dice) << action
        aimed = actions & ((1 << N_AIMED) - 1)
        moves |= aimed << SLOT_START[slot] | (actions - aimed)
    return moves if moves else 1 << WAIT


@compiled
def may_intercept(rules: Rulebook, state: State, row: int, approacher: int) -> bool:
    if unmet(INTERCEPT, facts(rules, state, row, approacher)):
        return False
    return action_pool(rules, state, row, approacher, INTERCEPT) > 0


@inlined
def open_defences(attack: int, met: int) -> tuple[int, int]:
    """The two defences open against an attack. Where there is only one, it is given twice."""
    first, second = ANSWERS[attack, 0], ANSWERS[attack, 1]
    return second if unmet(first, met) else first, first if unmet(second, met) else second


@inlined
def pending_defences(rules: Rulebook, state: State) -> tuple[int, int]:
    return open_defences(state.action, facts(rules, state, defender(state), actor(state)))


@compiled
def legal_moves(rules: Rulebook, state: State) -> int:
    """The moves open now. There are none while dice are due or once the fight is over."""
    if state.phase == ACT:
        return own_moves(rules, state, state.turn)
    if state.phase == DEFEND:
        first, second = pending_defences(rules, state)
        return 1 << first | 1 << second
    return 1 << INTERCEPT | 1 << LET_IN if state.phase == MEET else 0

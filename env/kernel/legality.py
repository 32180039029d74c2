"""Which moves are legal.

A set of actions is an integer with a bit for each. A set of moves is one of those for each slot
among the mover's enemies; the first also holds the actions that name nobody.
"""

from typing import TypeAlias

from .codes import (
    CONDITIONS_BYTE,
    COVERED_FACT,
    INTERCEPT,
    LET_IN,
    MAY_WAIT_FACT,
    OWN_BYTE,
    RUNNER_FACT,
    TARGET_BYTE,
    TARGET_CONDITIONS_BYTE,
    WAIT,
)
from .compiling import compiled, inlined, lowest, wide
from .layout import ACT, DEFEND, FACT_BYTES, IN, MAX_SIDE, MEET, MELEE, NONE, Rulebook, State
from .memory import replaced
from .pools import action_pool, action_terms, pool
from .roles import can_cover, defender, holders, in_contact

Moves: TypeAlias = tuple[int, ...]
NO_MOVES: Moves = (0,) * MAX_SIDE


@inlined
def own_facts(state: State, row: int) -> int:
    """The facts about one fighter, in the order of `OWN_FACTS`."""
    me = state.fighters[row]
    held, throat_held = holders(state, row)
    found = wide(me.prone) | wide(me.armed) << 1 | wide(held > 0) << 2 | throat_held << 3
    return found | wide(me.grip != NONE) << 4


@compiled
def is_covered(state: State, row: int) -> bool:
    allies = wide(state.fighters[row].behind)
    while allies:
        if can_cover(state, lowest(allies)):
            return True
        allies &= allies - 1
    return False


@compiled
def scene_facts(state: State, row: int, target: int) -> int:
    """The facts that only goals and cover bring."""
    me, covered = state.fighters[row], is_covered(state, row)
    may_wait = covered or me.protected == 1 or me.captive == 1 or me.holds_out > 0
    may_wait |= me.grip != NONE and state.fighters[me.grip].captive == 1
    for other in range(state.count):
        ward = state.fighters[other]
        if ward.out == IN and wide(ward.behind) >> row & 1:
            may_wait |= can_cover(state, row)
    found = (wide(may_wait) << MAY_WAIT_FACT | wide(me.must_run > 0) << RUNNER_FACT) << OWN_BYTE
    if not in_contact(state, row, target):
        found |= wide(covered) << OWN_BYTE + COVERED_FACT
        found |= wide(is_covered(state, target)) << TARGET_BYTE + COVERED_FACT
    return found


@inlined
def facts(rules: Rulebook, state: State, row: int, target: int) -> int:
    """Which of `codes.FACTS` hold, a bit for each, and then both fighters' conditions."""
    me, foe = state.fighters[row], state.fighters[target]
    contact = wide(in_contact(state, row, target))
    found = (
        contact
        | (contact | wide(me.reach)) << 1
        | wide(me.grip == target) << 2
        | wide((me.grip == target) & (me.on_throat == 1)) << 3
        | wide(foe.grip == row) << 4
        | wide(me.contacts != 0) << 5
        | wide(state.approached) << 6
        | wide(state.floor != 0) << 7
        | (own_facts(state, row) | rules.allow_wait << MAY_WAIT_FACT) << OWN_BYTE
        | own_facts(state, target) << TARGET_BYTE
        | wide(me.conditions) << CONDITIONS_BYTE
        | wide(foe.conditions) << TARGET_CONDITIONS_BYTE
    )
    return wide(found | scene_facts(state, row, target) if state.has_roles else found)


@inlined
def allowed(rules: Rulebook, met: int) -> int:
    """The actions whose needs are among these facts."""
    actions = -1
    for byte in range(FACT_BYTES):
        actions &= rules.allowed[byte, met >> 8 * byte & 255]
    return actions


@inlined
def open_actions(rules: Rulebook, state: State, row: int, target: int) -> int:
    """What a fighter could do in its own turn to one enemy, or to nobody."""
    me = state.fighters[row]
    actions = allowed(rules, facts(rules, state, row, target)) & rules.own & ~me.untrained
    rolled, terms = actions & rules.rolled, action_terms(rules, state, row, target)
    while rolled:
        actions ^= wide(pool(rules, me, lowest(rolled), terms) <= 0) << lowest(rolled)
        rolled &= rolled - 1
    return wide(actions)


@compiled
def may_intercept(rules: Rulebook, state: State, row: int, approacher: int) -> bool:
    if not allowed(rules, facts(rules, state, row, approacher)) >> INTERCEPT & 1:
        return False
    if state.fighters[row].skills[MELEE] + max(state.fighters[row].modifier, 0) == 0:
        return False  # no weapon or condition lends dice to one who has no melee
    return action_pool(rules, state, row, approacher, INTERCEPT) > 0


@inlined
def usable_defences(rules: Rulebook, state: State, row: int) -> int:
    """The defences that a fighter can make now. They depend on nothing but its own state."""
    by_facts = rules.allowed[OWN_BYTE // 8, own_facts(state, row)]
    return wide(by_facts & rules.allowed[CONDITIONS_BYTE // 8, state.fighters[row].conditions])


@inlined
def pending_defences(rules: Rulebook, state: State) -> int:
    """The defences open against the pending action."""
    usable = usable_defences(rules, state, defender(state))
    return wide(rules.actions[state.action].defences & usable)


@compiled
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
        first = first if anywhere else 1 << WAIT
    return replaced(moves, 0, first)


@inlined
def slots(state: State) -> int:
    """How many slots the moves open now can take."""
    return wide(state.fighters[state.turn].foes) if state.phase == ACT else 1


@inlined
def is_among(rules: Rulebook, moves: Moves, move: int) -> bool:
    return bool(moves[rules.move_slot[move]] >> rules.move_action[move] & 1)

"""How much of each enemy's life each fighter could take with one action in its next turn."""

import numpy as np

from ...env.kernel.codes import APPROACH, INTERCEPT, KNOCK_OUT
from ...env.kernel.compiling import compiled, inlined, lowest, separate, wide
from ...env.kernel.effects import make_contact
from ...env.kernel.facts import facts, is_covered, own_facts
from ...env.kernel.layout import (
    BREATH,
    FIGHTER_WORDS,
    FIRST_COUNTER,
    HEALTH,
    IN,
    MAX_FIGHTERS,
    MAX_SIDE,
    NO_LIFE,
    STATE,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.legality import allowed, may_intercept
from ...env.kernel.memory import copy_state, word
from ...env.kernel.prospects import footing, land_chance, prospect
from ...env.summary.outcomes import on_the_stack

# The shares by row and by the enemy's slot, and their state, whose count must start at 0.
THREATS = np.dtype([("state", STATE), ("shares", "f8", (MAX_FIGHTERS, MAX_SIDE))], align=True)
scratch_threats = on_the_stack(THREATS)


@separate
def update_threats(rules: Rulebook, state: State, threats: State) -> None:
    """Bring a THREATS record to another state. The leaves of a search differ in a fighter or two,
    so only the pairs that have changed are worked out again."""
    changed = _changed(state, threats.state)
    for row in range(state.count):
        me = state.fighters[row]
        for slot in range(me.foes):
            foe = wide(me.enemies[slot])
            if changed & (1 << row | 1 << foe):
                both_in = me.out == IN and state.fighters[foe].out == IN
                threats.shares[row, slot] = _threat(rules, state, row, foe) if both_in else 0.0
    copy_state(threats.state, state)


@inlined
def _changed(state: State, before: State) -> int:
    """A bit for each row that differs, in itself or in what others do for it and to it."""
    if state.count != before.count or state.floor != before.floor:
        return -1
    changed = 0
    for row in range(state.count):
        differs = own_facts(state, row) != own_facts(before, row)
        differs |= is_covered(state, row) != is_covered(before, row)
        for at in range(FIGHTER_WORDS):
            differs |= word(state.fighters[row], at) != word(before.fighters[row], at)
        changed |= wide(differs) << row
    return changed


@inlined
def full_life(me: Row) -> int:
    """The health that a whole fighter can lose before it breaks or goes down."""
    return max(wide(me.full_health) - max(wide(me.breaks_at), 0), 1)


@compiled
def _threat(rules: Rulebook, state: State, row: int, target: int) -> float:
    """The most of a target's life that one action takes, from here or after an approach."""
    me, foe = state.fighters[row], state.fighters[target]
    actions = _known(rules, state, row, target)
    threat = _worst(rules, state, row, target, actions)
    if actions >> APPROACH & 1:
        arrives, contacts = 1.0, (me.contacts, foe.contacts)
        if may_intercept(rules, state, target, row):
            arrives -= land_chance(rules, state, target, row, INTERCEPT)
        make_contact(state, row, target)
        closed_in = _worst(rules, state, row, target, _known(rules, state, row, target))
        me.contacts, foe.contacts = contacts
        threat = max(threat, arrives * closed_in)
    return threat


@compiled
def _known(rules: Rulebook, state: State, row: int, target: int) -> int:
    """What a fighter could do in its turn, whatever the price."""
    actions = allowed(rules, facts(rules, state, row, target)) & rules.aimed
    return wide(actions & rules.own & ~state.fighters[row].untrained)


@compiled
def _worst(rules: Rulebook, state: State, row: int, target: int, actions: int) -> float:
    worst, foe = 0.0, state.fighters[target]
    if actions & ~(1 << APPROACH) == 0:
        return worst
    between = footing(rules, state, row, target)
    while actions:
        action, technique = wide(lowest(actions)), rules.actions[lowest(actions)]
        actions &= actions - 1
        if technique.takes != NO_LIFE or technique.does >> KNOCK_OUT & 1:
            chance, taken = prospect(rules, state, between, action)
            if technique.does >> KNOCK_OUT & 1:
                taken = chance
            elif technique.takes == HEALTH:
                taken /= full_life(foe)
            elif technique.takes == BREATH:
                taken /= rules.breath
            else:
                taken /= foe.full_counters[technique.takes - FIRST_COUNTER]
            worst = max(worst, min(taken, chance))
    return worst

"""More figures for each fighter's row, which a general network of one rulebook may also read.

They are the rest of its sheet, its conditions by their numbers, and what further wounds would do to
its odds. The last are against the next enemy to act, and so say most in a duel.
"""

import math

from ...env.kernel.compiling import compiled, inlined, real, wide
from ...env.kernel.effects import make_contact
from ...env.kernel.layout import (
    ARMED,
    CLOSE_PENALTY,
    DAMAGE,
    IN,
    MAX_SKILLS,
    Array,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.memory import copy_state
from ...env.kernel.pools import wound_dice
from ...env.kernel.turns import place_of
from ...env.model.vocabulary import MAX_CONDITIONS, SKILLS
from .inputs import MEMBER_FEATURES, dice
from .suppositions import settle
from .threats import life, put, root, share, threat

# The observation version of a network that reads them.
VERSION = 3

ADDED_SKILLS = MAX_SKILLS - len(SKILLS)
FEATURES = ADDED_SKILLS + MAX_CONDITIONS + 8 + 6 + 12


@compiled
def describe(rules: Rulebook, states: Array, scratch: Array, members: Array) -> None:
    """Fill in the end of each row. The rows are in the order of `inputs.describe`."""
    rows = 0
    for index in range(len(states)):
        state = states[index]
        first, mover = place_of(state, state.turn), state.fighters[state.turn]
        for theirs in range(2):
            for step in range(state.count):
                row = wide(state.order[(first + step) % state.count])
                me = state.fighters[row]
                if me.out == IN and me.side ^ mover.side == theirs:
                    out, rows = members[rows], rows + 1
                    at = _describe_sheet(me, out, MEMBER_FEATURES)
                    for place in range(at, len(out)):
                        out[place] = 0
                    if rules.has_wounds:
                        copy_state(scratch[0], state)
                        _describe_wounds(rules, scratch[0], row, out, at)


@inlined
def _describe_sheet(me: Row, out: Array, at: int) -> int:
    for added in range(ADDED_SKILLS):
        skill = me.skills[MAX_SKILLS - ADDED_SKILLS + added]
        at = put((dice(skill + me.modifier - 6) * (skill > 0),), out, at)
    for condition in range(MAX_CONDITIONS):
        at = put((real(wide(me.conditions) >> condition & 1),), out, at)
    own = me.own_weapon
    at = put((dice(me.body_cover), dice(me.throat_cover), math.log(me.health) - 2), out, at)
    at = put((dice(me.weapon_dice), dice(me.weapon_block)), out, at)
    return put((real(own[ARMED]), dice(own[DAMAGE]), dice(own[CLOSE_PENALTY])), out, at)


@inlined
def _next_enemy(state: State, row: int) -> int:
    first = place_of(state, row)
    for step in range(state.count):
        other = wide(state.order[(first + step) % state.count])
        foe = state.fighters[other]
        if foe.out == IN and foe.side != state.fighters[row].side:
            break
    return other


@inlined
def _describe_wounds(rules: Rulebook, scratch: State, row: int, out: Array, at: int) -> None:
    other = _next_enemy(scratch, row)
    me, foe = scratch.fighters[row], scratch.fighters[other]
    health, full = wide(me.health), wide(me.full_health)
    lost, most = wound_dice(rules, health, full), wound_dice(rules, 1, full)
    # The highest healths at which it has lost more dice than now, and all that it can.
    worse, worst = health, 1
    while worse and wound_dice(rules, worse, full) == lost:
        worse -= 1
    while worst < health and wound_dice(rules, worst + 1, full) == most:
        worst += 1
    margin = min(health - worse, 32)
    at = put((dice(2 * lost), 2 / (1 + margin), margin / 4 - 1), out, at)
    at = put((2 * worse / health, 2 * worst / health, min(full, 32) / 8 - 1.5), out, at)
    settle(rules, me)
    settle(rules, foe)
    make_contact(scratch, row, other)
    for left in (max(worse, 1), 1):
        me.health = left
        for actor, target in ((row, other), (other, row)):
            found = threat(rules, scratch, actor, target)
            wound = share(found.harm, found.lands, life(scratch, target))
            at = put((root(wound), root(found.throat), root(found.body)), out, at)

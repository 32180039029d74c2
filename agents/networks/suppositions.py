"""The threats between two fighters as they might come to be: apart, in a grip, thrown, disarmed.

Each footing is set up on a scratch state, and the kernel says what is open there. The positions of
one lookahead differ mostly in health, which none of this depends on, so the answers are memoised.
"""

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, real, wide
from ...env.kernel.effects import make_contact, part, wield
from ...env.kernel.layout import (
    DAMAGE,
    FIGHTER_WORDS,
    HEADER_WORDS,
    LANDS,
    NONE,
    Array,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.legality import facts, is_covered, may_intercept
from ...env.kernel.memory import mix, word
from ...env.kernel.pools import wound_dice
from ...env.kernel.prospects import footing, prospect
from .threats import put, root, threat

# An answer is some blows at the foe and some at the fighter, each as its harm and its chance, and
# then figures that are ready for the network.
BLOWS_DEALT, BLOWS_TAKEN, READY = 9, 5, 30
TAKEN_AT, READY_AT = 2 * BLOWS_DEALT, 2 * (BLOWS_DEALT + BLOWS_TAKEN)
ANSWER = READY_AT + READY
MEMO = 128


@inlined
def settle(rules: Rulebook, me: Row) -> None:
    """Put a fighter as it is in the run of a fight: standing, with no grip, with the token of its
    last action, and with only the conditions that last."""
    me.prone, me.tokens, me.grip, me.on_throat = 0, rules.action_gives_token, NONE, 0
    me.conditions = wide(me.conditions) & rules.ends[codes.CLEARED]


@compiled
def supposed(
    rules: Rulebook, scratch: State, row: int, other: int, keys: Array, answers: Array
) -> int:
    """The place in `answers` of those for two fighters. It leaves their rows changed."""
    part(scratch, row, other)
    key = wide(scratch.floor)
    for one, foe in ((row, other), (other, row)):
        me = scratch.fighters[one]
        settle(rules, me)
        key = mix(mix(key, facts(rules, scratch, one, foe)), wide(is_covered(scratch, one)))
        key = mix(key, 64 * wound_dice(rules, me.health, me.full_health) + me.breath_lost)
        for at in range(1, FIGHTER_WORDS):
            key = mix(key, word(scratch, HEADER_WORDS + one * FIGHTER_WORDS + at))
    for owner in range(scratch.count * (scratch.floor != 0)):
        key = mix(key, wide(scratch.fighters[owner].own_weapon[DAMAGE]))
    place = key & MEMO - 1
    if keys[place] != key:
        keys[place] = key
        _suppose(rules, scratch, row, other, answers[place])
    return place


@inlined
def _suppose(rules: Rulebook, state: State, row: int, other: int, out: Array) -> None:
    me, foe = state.fighters[row], state.fighters[other]
    far, stops, hurts = threat(rules, state, row, other), 0.0, 0.0
    foe.tokens = 0
    if may_intercept(rules, state, row, other):
        stops, hurts = prospect(rules, state, footing(rules, state, row, other), codes.INTERCEPT)
    make_contact(state, row, other)
    fresh, foe.tokens = threat(rules, state, row, other), wide(me.tokens)
    near, me.grip = threat(rules, state, row, other), other
    holding, held = threat(rules, state, row, other), threat(rules, state, other, row)
    me.on_throat, lost, foe.breath_lost = 1, wide(foe.breath_lost), 0
    choking = threat(rules, state, row, other)
    me.grip, me.on_throat, foe.breath_lost = NONE, 0, lost
    dealt = put((near.harm, near.lands, far.harm, far.lands, hurts, stops), out, 0)
    put((fresh.harm, fresh.lands, holding.harm, holding.lands), out, dealt)
    put((held.harm, held.lands), out, TAKEN_AT)
    at = put((2 * stops, 2 * near.lands, root(near.subdue), root(near.body)), out, READY_AT + 8)
    at = put((root(near.throat), 2 * near.topple, 2 * near.disarm, 2 * near.afflict), out, at)
    at = put((near.part, root(fresh.throat), root(holding.throat), 2 * holding.topple), out, at)
    at = put((2 * holding.afflict, 2 * holding.disarm, root(holding.subdue)), out, at)
    at = put((2 * held.escape, root(held.throat), 2 * choking.subdue, 2 * far.lands), out, at)

    foe.prone = 1
    _exchange(rules, state, row, other, True, out, 0)
    giving = holding.giving if holding.afflict > near.afflict else near.giving
    given, lasting, foe.prone = _conditions_of(rules, giving, codes.GIVE), wide(foe.conditions), 0
    foe.conditions, me.grip = lasting | given, other if given & rules.ends[codes.FREE] else NONE
    _exchange(rules, state, row, other, given != 0, out, 1)
    at = put((real(given & rules.ends[codes.CLEARED] != 0), real(me.grip != NONE)), out, at)
    foe.conditions, me.grip, lasting = lasting, NONE, wide(me.conditions)
    me.conditions = lasting | _conditions_of(rules, near.taking, codes.TAKE)
    _exchange(rules, state, row, other, me.conditions != lasting, out, 2)
    me.conditions, rearmed = lasting, foe.armed == 1 and max(near.disarm, holding.disarm) > 0
    put((real(rearmed),), out, at)
    if rearmed:
        wield(state, other, NONE)
    elif state.floor and not me.armed and near.recover > 0:
        for owner in range(state.count):
            better = not me.armed or state.fighters[owner].own_weapon[DAMAGE] > me.damage
            if wide(state.floor) >> owner & 1 and better:
                wield(state, row, owner)
                rearmed = True
    _exchange(rules, state, row, other, rearmed, out, 3)


@compiled
def _exchange(
    rules: Rulebook, state: State, row: int, other: int, can_be: bool, out: Array, number: int
) -> None:
    """Both fighters' threats in one of the four last footings; none if it cannot come about."""
    for one, foe, blow, side in ((row, other, 10, 0), (other, row, TAKEN_AT + 2, 1)):
        harm = lands = holds = 0.0
        if can_be:
            found = threat(rules, state, one, foe)
            harm, lands, holds = found.harm, found.lands, max(found.throat, found.subdue)
        put((harm, lands), out, blow + 2 * number)
        out[READY_AT + 2 * number + side] = root(holds)


@compiled
def _conditions_of(rules: Rulebook, action: int, effect: int) -> int:
    """The conditions that an action gives or takes when it lands."""
    found, technique = 0, rules.actions[action]
    for at in range(technique.lengths[LANDS] * (action != NONE)):
        if technique.effects[LANDS, at, 0] == effect:
            found |= 1 << technique.effects[LANDS, at, 1]
    return found

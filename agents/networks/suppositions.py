"""What one fighter could do to another, as things are and as they might come to be.

Each supposed footing (apart, in a grip, thrown, disarmed) is set up on a scratch state, and the
kernel says what is open there. The positions of one search differ mostly in health, which none of
this depends on, so the answers are memoised.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, lowest, wide
from ...env.kernel.effects import make_contact, part, wield
from ...env.kernel.facts import facts, is_covered
from ...env.kernel.layout import (
    DAMAGE,
    FAILS,
    FIGHTER_WORDS,
    HEADER_WORDS,
    LANDS,
    NONE,
    Array,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.legality import may_intercept, open_actions
from ...env.kernel.memory import mix, word
from ...env.kernel.pools import wound_dice
from ...env.kernel.prospects import footing, prospect
from . import features as f

# Blows are kept as their mean harm and their chance, to be weighed against any health.
SUPPOSITION = np.dtype(
    [
        ("key", "i8"),
        ("dealt", "f8", (*f.FIGHTER["supposed_wounds"].shape, 2)),
        ("taken", "f8", (*f.FIGHTER["supposed_wounds_taken"].shape, 2)),
        ("features", f.SUPPOSED),
    ]
)
MEMO_SIZE = 128

_OWN_GAINS = 1 << codes.TAKE | 1 << codes.CLEAR | 1 << codes.PICK_UP | 1 << codes.RISE
_DISARMS = 1 << codes.DISARM | 1 << codes.SEIZE
_PARTS = 1 << codes.PUSH | 1 << codes.WITHDRAW


class Options(NamedTuple):
    """The best that one open action can do of each kind, whatever the target's health."""

    harm: float  # the health that a blow takes, on average
    lands: float  # that blow's probability
    risk: float  # its probability of a failure that has effects
    subdue: float  # the share of breath, or the probability of a knock-out
    body: float  # from here on, probabilities
    throat: float
    topple: float
    escape: float
    disarm: float
    afflict: float
    part: float
    recover: float
    approach: float
    gives: int  # the conditions behind `afflict`
    takes: int  # and those that it can take


@inlined
def root(share: float) -> float:
    """Spreads out small probabilities as a logarithm would, at a fraction of its cost."""
    return 3 * math.sqrt(math.sqrt(min(share, 1.5))) - 1.5


@compiled
def options(rules: Rulebook, state: State, row: int, target: int) -> Options:
    """The kernel's `prospect` of each open action, gathered by what the actions do."""
    actions, between = open_actions(rules, state, row, target), footing(rules, state, row, target)
    approach, gives, takes = float(actions >> codes.APPROACH & 1), 0, 0
    harm = lands = risk = subdue = body = throat = topple = 0.0
    escape = disarm = afflict = parts = recover = 0.0
    breath = max(rules.breath - state.fighters[target].breath_lost, 1)
    actions &= ~(1 << codes.APPROACH | 1 << codes.WAIT | 1 << codes.RUN)
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        technique = rules.actions[action]
        does, (chance, taken) = wide(technique.does), prospect(rules, state, between, action)
        if technique.blows:
            if taken > harm:
                harm, lands = taken, chance
                risk = (1 - chance) * (technique.lengths[FAILS] > 0)
        elif does >> codes.STRANGLE & 1:
            subdue = max(subdue, min(chance, taken / breath))
        subdue = max(subdue, chance * (does >> codes.KNOCK_OUT & 1))
        body = max(body, chance * (does >> codes.GRIP_BODY & 1))
        throat = max(throat, chance * (does >> codes.GRIP_THROAT & 1))
        topple = max(topple, chance * (does >> codes.TOPPLE & 1))
        escape = max(escape, chance * (does >> codes.GET_FREE & 1))
        disarm = max(disarm, chance * (does & _DISARMS != 0))
        parts = max(parts, chance * (does & _PARTS != 0))
        recover = max(recover, chance * (does & _OWN_GAINS != 0))
        if chance * (does >> codes.GIVE & 1) > afflict:
            afflict, gives = chance, _conditions_of(technique, wide(codes.GIVE))
        if does >> codes.TAKE & 1:
            takes = _conditions_of(technique, wide(codes.TAKE))
    return Options(
        harm, lands, risk, subdue, body, throat, topple, escape, disarm, afflict,
        parts, recover, approach, gives, takes,
    )  # fmt: skip


@compiled
def _conditions_of(technique: Any, effect: int) -> int:
    """The conditions that a technique gives or takes when it lands, a bit for each."""
    found = 0
    for at in range(technique.lengths[LANDS]):
        if technique.effects[at].kind == effect:
            found |= 1 << technique.effects[at].index
    return found


@inlined
def settle(rules: Rulebook, me: Row) -> None:
    """Put a fighter as it is in the run of a fight: standing, with no grip, with the token of its
    last action, and with only the conditions that last."""
    me.prone, me.tokens, me.grip, me.on_throat = 0, rules.action_gives_token, NONE, 0
    me.conditions = wide(me.conditions) & rules.ends[codes.CLEARED]


@compiled
def supposition(rules: Rulebook, scratch: State, row: int, other: int, memo: Array) -> Any:
    """The SUPPOSITION for two fighters, out of `memo` (MEMO_SIZE,). It changes the state."""
    part(scratch, row, other)
    key = wide(scratch.floor)
    for one, foe in ((row, other), (other, row)):
        me = scratch.fighters[one]
        settle(rules, me)
        key = mix(mix(key, facts(rules, scratch, one, foe)), wide(is_covered(scratch, one)))
        health, me.health = wide(me.health), 0
        key = mix(key, wide(wound_dice(rules, health, wide(me.full_health))))
        for at in range(FIGHTER_WORDS):
            key = mix(key, word(scratch, HEADER_WORDS + one * FIGHTER_WORDS + at))
        me.health = health
    for owner in range(scratch.count * (scratch.floor != 0)):
        key = mix(key, wide(scratch.fighters[owner].own_weapon[DAMAGE]))
    found = memo[key & MEMO_SIZE - 1]
    if found.key != key:
        found.key = key
        _suppose(rules, scratch, row, other, found)
    return found


@compiled
def _suppose(rules: Rulebook, state: State, row: int, other: int, found: Any) -> None:
    me, foe, out = state.fighters[row], state.fighters[other], found.features
    far, stops, hurts = options(rules, state, row, other), 0.0, 0.0
    foe.tokens = 0
    if may_intercept(rules, state, row, other):
        between = footing(rules, state, row, other)
        stops, hurts = prospect(rules, state, between, wide(codes.INTERCEPT))
    make_contact(state, row, other)
    fresh, foe.tokens = options(rules, state, row, other), me.tokens
    near, me.grip = options(rules, state, row, other), other
    holding, held = options(rules, state, row, other), options(rules, state, other, row)
    me.on_throat, lost, foe.breath_lost = 1, foe.breath_lost, 0
    out.choking_subdue = 2 * options(rules, state, row, other).subdue
    me.grip, me.on_throat, foe.breath_lost = NONE, 0, lost

    dealt = found.dealt
    for at, blow in ((f.NEAR, near), (f.FAR, far), (f.FOE_FRESH, fresh), (f.HOLDING, holding)):
        dealt[at, 0], dealt[at, 1] = blow.harm, blow.lands
    dealt[f.INTERCEPTING, 0], dealt[f.INTERCEPTING, 1] = hurts, stops
    found.taken[0, 0], found.taken[0, 1] = held.harm, held.lands
    out.intercept_lands, out.near_lands, out.far_lands = 2 * stops, 2 * near.lands, 2 * far.lands
    out.near_subdue, out.near_body = root(near.subdue), root(near.body)
    out.near_throat, out.near_topple, out.near_part = root(near.throat), 2 * near.topple, near.part
    out.near_disarm, out.near_afflict = 2 * near.disarm, 2 * near.afflict
    out.fresh_throat, out.holding_throat = root(fresh.throat), root(holding.throat)
    out.holding_topple, out.holding_afflict = 2 * holding.topple, 2 * holding.afflict
    out.holding_disarm, out.holding_subdue = 2 * holding.disarm, root(holding.subdue)
    out.foe_escapes, out.held_foe_throat = 2 * held.escape, root(held.throat)

    given = holding.gives if holding.afflict > near.afflict else near.gives
    out.affliction_lasts = given & rules.ends[codes.CLEARED] != 0
    out.affliction_needs_grip = given & rules.ends[codes.FREE] != 0
    out.can_disarm = foe.armed == 1 and max(near.disarm, holding.disarm) > 0
    mine, theirs = wide(me.conditions), wide(foe.conditions)
    for exchange in range(f.EXCHANGES):
        if exchange == f.FOE_PRONE:
            possible, foe.prone = True, 1
        elif exchange == f.FOE_AFFLICTED:
            possible, foe.conditions = given != 0, theirs | given
            me.grip = other if out.affliction_needs_grip else NONE
        elif exchange == f.BOOSTED:
            possible, me.conditions = near.takes & ~mine != 0, mine | near.takes
        elif out.can_disarm:
            possible = True
            wield(state, other, wide(NONE))
        else:
            possible = near.recover > 0 and _pick_up_the_best(state, row)
        for side, (one, target) in enumerate(((row, other), (other, row))):
            harm = lands = holds = 0.0
            if possible:
                then = options(rules, state, one, target)
                harm, lands, holds = then.harm, then.lands, max(then.throat, then.subdue)
            blows = found.taken[1 + exchange] if side else dealt[f.HOLDING + 1 + exchange]
            blows[0], blows[1], out.exchange_holds[exchange, side] = harm, lands, root(holds)
        foe.prone, foe.conditions, me.grip, me.conditions = 0, theirs, NONE, mine


@inlined
def _pick_up_the_best(state: State, row: int) -> bool:
    me, floor = state.fighters[row], wide(state.floor)
    if me.armed:
        return False
    for owner in range(wide(state.count)):
        better = not me.armed or state.fighters[owner].own_weapon[DAMAGE] > me.damage
        if floor >> owner & 1 and better:
            wield(state, row, owner)
    return floor != 0

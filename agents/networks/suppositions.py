"""What one fighter could do to another, as things are and as they might come to be.

Each supposed footing (apart, in a grip, thrown, disarmed) is set up on a scratch state, and the
kernel says what is open there. The positions of one search differ mostly in health, which none of
this depends on, so the answers are memoised.
"""

from typing import Any

import numpy as np

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, separate, wide
from ...env.kernel.effects import make_contact, part, wield
from ...env.kernel.facts import facts, is_covered
from ...env.kernel.layout import (
    DAMAGE,
    NONE,
    Array,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.legality import may_intercept
from ...env.kernel.memory import mix
from ...env.kernel.prospects import footing, prospect
from . import features as f
from .options import root, usual_options
from .pairs import row_hash
from .trade_offs import trade_offs

# Blows are kept as their mean harm and their chance, to be weighed against any health.
SUPPOSITION = np.dtype(
    [
        ("key", "i8"),
        ("dealt", "f4", (*f.FIGHTER["supposed_wounds"].shape, 2)),
        ("taken", "f4", (*f.FIGHTER["supposed_wounds_taken"].shape, 2)),
        ("features", f.SUPPOSED),
        ("blows", "f4", (*f.FIGHTER["blows"].shape, 2)),
        ("answers", "f4", (*f.FIGHTER["answers"].shape, 2)),
        ("trade_offs", f.TRADE_OFFS),
    ]
)


@inlined
def settle(rules: Rulebook, me: Row) -> None:
    """Put a fighter as it is in the run of a fight: standing, with no grip, with the token of its
    last action, with only the conditions that last, and with all counters full but reserves."""
    me.prone, me.tokens, me.grip, me.on_throat = 0, rules.action_gives_token, NONE, 0
    me.conditions = wide(me.conditions) & rules.ends[codes.CLEARED]
    for counter in range(rules.counter_count):
        if (rules.knocks_out | ~rules.refills[codes.NEVER]) >> counter & 1:
            me.counters[counter] = me.full_counters[counter]


@compiled
def supposition(rules: Rulebook, scratch: State, row: int, other: int, memo: Array) -> Any:
    """The SUPPOSITION for two fighters, out of `memo`. It changes the state."""
    part(scratch, row, other)
    key = mix(wide(rules.digest[0]), wide(scratch.floor))
    for one, foe in ((row, other), (other, row)):
        me = scratch.fighters[one]
        settle(rules, me)
        key = mix(mix(key, facts(rules, scratch, one, foe)), wide(is_covered(scratch, one)))
        key = mix(key, row_hash(rules, scratch, one))
    for owner in range(scratch.count * (scratch.floor != 0)):
        key = mix(key, wide(scratch.fighters[owner].own_weapon[DAMAGE]))
    found = memo[key & len(memo) - 1]
    if found.key != key:
        found.key = key
        _suppose(rules, scratch, row, other, found)
    return found


@separate
def _suppose(rules: Rulebook, state: State, row: int, other: int, found: Any) -> None:
    me, foe, out = state.fighters[row], state.fighters[other], found.features
    far, stops, hurts = usual_options(rules, state, row, other), 0.0, 0.0
    foe.tokens = 0
    if may_intercept(rules, state, row, other):
        between = footing(rules, state, row, other)
        stops, hurts = prospect(rules, state, between, wide(codes.INTERCEPT))
    make_contact(state, row, other)
    fresh, foe.tokens = usual_options(rules, state, row, other), me.tokens
    trade_offs(rules, state, row, other, found)
    near, me.grip = usual_options(rules, state, row, other), other
    holding, held = usual_options(rules, state, row, other), usual_options(rules, state, other, row)
    me.on_throat, lost, foe.breath_lost = 1, foe.breath_lost, 0
    out.choking_subdue = 2 * usual_options(rules, state, row, other).subdue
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
                then = usual_options(rules, state, one, target)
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

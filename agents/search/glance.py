"""Who seems to be ahead at a glance: what an onlooker sees, with no thought of what comes next.

A fighter counts for its life, less the worst that one enemy's next turn would take of it, and less
for being held, down or exposed. All is in shares of one fighter's life.
"""

from collections.abc import Callable
from typing import cast

from ...env.kernel.codes import APPROACH, CAPTIVE_KILLED, INTERCEPT, KNOCK_OUT
from ...env.kernel.compiling import compiled, inlined, lowest, wide
from ...env.kernel.effects import make_contact
from ...env.kernel.endings import health_until_out
from ...env.kernel.facts import facts
from ...env.kernel.layout import (
    BREATH,
    FIRST_COUNTER,
    HEALTH,
    IN,
    MAX_FIGHTERS,
    NO_LIFE,
    NONE,
    OVER,
    Array,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.legality import allowed, may_intercept
from ...env.kernel.memory import copy_state, replaced
from ...env.kernel.prospects import footing, land_chance, prospect
from ...env.kernel.roles import holders
from ...env.kernel.turns import end_turn
from ...env.summary.outcomes import scratch_state
from ...env.summary.totals import progress

# What a fighter counts for by being in the fight at all.
PRESENCE = 0.8
# How much a harm that only threatens counts, beside one that is done.
THREAT = 0.7
# Each grip on a fighter, and its being down, whatever else comes of them.
HAMPERED = 0.05
# Contact with an enemy, for a runner, or for one who may keep away and can do no harm.
EXPOSED = 0.3
# A wound to one who is wanted alive, beside a wound to anybody else.
SOFTENING = 0.25

_NOBODY = (0.0,) * MAX_FIGHTERS
_replaced = cast(Callable[[tuple[float, ...], int, float], tuple[float, ...]], replaced)


@compiled
def glance_at(rules: Rulebook, states: Array, idles: bool, leads: Array) -> None:
    """Write side 0's seeming lead in (n,) states, from -1 to 1, into (n,) `leads`.

    With `idles`, it is the lead once the turn has ended with nothing more done.
    """
    state = scratch_state()
    for at in range(len(states)):
        copy_state(state, states[at])
        if idles:
            end_turn(rules, state)
        leads[at] = _result(state) if state.phase == OVER else _lead(rules, state)


@inlined
def _result(state: State) -> float:
    winner = wide(state.winner)
    for row in range(state.count * (state.ending == CAPTIVE_KILLED)):
        if state.fighters[row].captive:  # it is a draw, but it looks like the captors' failure
            winner = wide(state.fighters[row].side)
    return 0.0 if winner == NONE else 1.0 - 2 * winner


@compiled
def _lead(rules: Rulebook, state: State) -> float:
    """It changes the state."""
    state.approached = 0
    for row in range(state.count):  # tokens come and go, so they are no part of the picture
        state.fighters[row].tokens = rules.action_gives_token
    dangers = threats = champions = _NOBODY  # the most to a row, by a row, and by a side
    for row in range(state.count):
        me = state.fighters[row]
        for slot in range(me.foes * (me.out == IN)):
            foe = wide(me.enemies[slot])
            threat = _threat(rules, state, row, foe) if state.fighters[foe].out == IN else 0.0
            dangers = _replaced(dangers, foe, max(dangers[foe], threat))
            threats = _replaced(threats, row, max(threats[row], threat))
        champions = _replaced(champions, me.side, max(champions[me.side], threats[row]))
    lead = progress(rules, state, 0)
    whole = abs(lead)
    for row in range(state.count):
        me = state.fighters[row]
        if me.out == IN:
            life = _life(rules, me)
            worth = life - THREAT * min(dangers[row], life)
            worth *= SOFTENING if me.captive and me.breaks_at == NONE else 1.0
            worth -= HAMPERED * (holders(state, row)[0] + me.prone)
            if me.contacts and _may_keep_away(rules, state, row):
                outmatched = 1 - 2 * threats[row] / max(dangers[row], champions[me.side], 1e-9)
                crowd = 2 if me.contacts & me.contacts - 1 else 1
                worth -= EXPOSED * crowd * (1.0 if me.must_run else max(outmatched, 0.0))
            lead += (PRESENCE + worth) * (1 - 2 * me.side)
            whole += abs(PRESENCE + worth)
    return lead / whole


@inlined
def _full(me: Row) -> int:
    """The health that a whole fighter can lose before it breaks or goes down."""
    return max(wide(me.full_health) - max(wide(me.breaks_at), 0), 1)


@inlined
def _life(rules: Rulebook, me: Row) -> float:
    life = health_until_out(me) / _full(me) * (1 - me.breath_lost / rules.breath)
    for counter in range(rules.counter_count):
        if rules.knocks_out >> counter & 1:
            life *= me.counters[counter] / me.full_counters[counter]
    return float(life)


@inlined
def _may_keep_away(rules: Rulebook, state: State, row: int) -> bool:
    me = state.fighters[row]
    has_a_part = wide(me.protected) | me.captive | me.must_run | me.holds_out | me.behind
    for other in range(state.count * state.has_roles):
        has_a_part |= wide(state.fighters[other].behind) >> row & 1
    return bool(has_a_part | rules.allow_wait)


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
                taken /= _full(foe)
            elif technique.takes == BREATH:
                taken /= rules.breath
            else:
                taken /= foe.full_counters[technique.takes - FIRST_COUNTER]
            worst = max(worst, min(taken, chance))
    return worst

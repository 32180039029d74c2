"""Who seems to be ahead at a glance: what an onlooker sees, with no thought of what comes next.

A fighter counts for its life, less the worst that one enemy's next turn would take of it, and less
for being held, down or exposed. All is in shares of one fighter's life.
"""

from collections.abc import Callable
from typing import cast

from ...env.kernel.codes import CAPTIVE_KILLED
from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.endings import health_until_out
from ...env.kernel.layout import (
    IN,
    MAX_FIGHTERS,
    NONE,
    OVER,
    Array,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.memory import copy_state, replaced
from ...env.kernel.roles import holders
from ...env.kernel.turns import end_turn
from ...env.summary.outcomes import scratch_state
from ...env.summary.totals import progress
from .threats import full_life, scratch_threats, update_threats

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
    state, threats = scratch_state(), scratch_threats()
    threats.state.count = 0
    for at in range(len(states)):
        copy_state(state, states[at])
        if idles:
            end_turn(rules, state)
        leads[at] = _result(state) if state.phase == OVER else _lead(rules, state, threats)


@inlined
def _result(state: State) -> float:
    winner = wide(state.winner)
    for row in range(state.count * (state.ending == CAPTIVE_KILLED)):
        if state.fighters[row].captive:  # it is a draw, but it looks like the captors' failure
            winner = wide(state.fighters[row].side)
    return 0.0 if winner == NONE else 1.0 - 2 * winner


@compiled
def _lead(rules: Rulebook, state: State, threats: State) -> float:
    """It changes the state, and brings a THREATS record up to date with it."""
    state.approached = 0
    for row in range(state.count):  # tokens come and go, so they are no part of the picture
        state.fighters[row].tokens = rules.action_gives_token
    update_threats(rules, state, threats)
    dangers = menaces = champions = _NOBODY  # the greatest threat to a row, by a row, by a side
    for row in range(state.count):
        me = state.fighters[row]
        for slot in range(me.foes):
            foe, threat = wide(me.enemies[slot]), threats.shares[row, slot]
            dangers = _replaced(dangers, foe, max(dangers[foe], threat))
            menaces = _replaced(menaces, row, max(menaces[row], threat))
        champions = _replaced(champions, me.side, max(champions[me.side], menaces[row]))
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
                outmatched = 1 - 2 * menaces[row] / max(dangers[row], champions[me.side], 1e-9)
                crowd = 2 if me.contacts & me.contacts - 1 else 1
                worth -= EXPOSED * crowd * (1.0 if me.must_run else max(outmatched, 0.0))
            lead += (PRESENCE + worth) * (1 - 2 * me.side)
            whole += abs(PRESENCE + worth)
    return lead / whole


@inlined
def _life(rules: Rulebook, me: Row) -> float:
    life = health_until_out(me) / full_life(me) * (1 - me.breath_lost / rules.breath)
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

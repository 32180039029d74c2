"""Who seems to be ahead at a glance: what an onlooker sees, with no thought of what comes next.

A fighter counts for its life, less the worst that one enemy's next turn would take of it, and less
for being held, down or exposed. All is in shares of one fighter's life.
"""

from collections.abc import Callable
from typing import TypeAlias, cast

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

ByRow: TypeAlias = tuple[float, ...]
_NOBODY: ByRow = (0.0,) * MAX_FIGHTERS
_replaced = cast(Callable[[ByRow, int, float], ByRow], replaced)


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
def timidity(rules: Rulebook, state: State, row: int) -> float:
    """From 0 to 1, how far a fighter who may keep away is outmatched."""
    if not _may_keep_away(rules, state, row):
        return 0.0
    seen, threats = scratch_state(), scratch_threats()
    copy_state(seen, state)
    threats.state.count = 0
    return _size_up(rules, seen, threats)[1][row]


@compiled
def _size_up(rules: Rulebook, state: State, threats: State) -> tuple[ByRow, ByRow]:
    """The greatest threat to each fighter, and how far each is outmatched: by that threat, or by
    the best of its own side. It changes the state, and brings a THREATS record up to date."""
    state.approached = 0
    for row in range(state.count):  # tokens come and go, so they are no part of the picture
        state.fighters[row].tokens = rules.action_gives_token
    update_threats(rules, state, threats)
    dangers = menaces = champions = outmatched = _NOBODY
    for row in range(state.count):
        me = state.fighters[row]
        for slot in range(me.foes):
            foe, threat = wide(me.enemies[slot]), threats.shares[row, slot]
            dangers = _replaced(dangers, foe, max(dangers[foe], threat))
            menaces = _replaced(menaces, row, max(menaces[row], threat))
        champions = _replaced(champions, me.side, max(champions[me.side], menaces[row]))
    for row in range(state.count):
        better = max(dangers[row], champions[state.fighters[row].side], 1e-9)
        outmatched = _replaced(outmatched, row, max(1 - 2 * menaces[row] / better, 0.0))
    return dangers, outmatched


@compiled
def _lead(rules: Rulebook, state: State, threats: State) -> float:
    dangers, outmatched = _size_up(rules, state, threats)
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
                crowd = 2 if me.contacts & me.contacts - 1 else 1
                worth -= EXPOSED * crowd * (1.0 if me.must_run else outmatched[row])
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

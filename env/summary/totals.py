"""A move's outcomes summed up, for compiled code: its chance, what it takes and what it changes.

The summary is the mover's, against one foe. An approach lands if it arrives, and a defence if it
holds.
"""

import numpy as np

from ..kernel.codes import CAPTIVE_KILLED, DRAW, FACTS
from ..kernel.compiling import compiled, inlined, separate, wide
from ..kernel.facts import facts, is_covered
from ..kernel.layout import (
    ACT,
    DOWN,
    FAILS,
    IN,
    KNOCKED_OUT,
    LANDS,
    NONE,
    OVER,
    STATE,
    Rulebook,
    State,
)
from ..kernel.memory import copy_state
from ..kernel.roles import holders, in_contact, mover
from .outcomes import begin_walk, next_outcome, on_the_stack, scratch_walk

# The mildest way to land, or to fail. Where there is none, nothing has changed.
OUTCOME = np.dtype(
    [
        ("state", STATE),
        ("gained", "i8"),  # bits as in `legality.facts`, with both fighters' conditions
        ("lost", "i8"),
        ("progress", "f8"),  # of the mover's side; see `progress`
    ],
    align=True,
)
# Expectations over all rolls; `reading.MoveSummary` says what each is.
TOTALS = (
    "chance", "damage", "breath", "finishes", "own_damage", "own_breath", "finished",
    "wins", "loses", "spoils", "critical",
)  # fmt: skip
SUMMARY = np.dtype(
    [*((name, "f8") for name in TOTALS), ("foe", "i8"), ("outcomes", OUTCOME, (2,))], align=True
)
scratch_summary = on_the_stack(SUMMARY)

_APPROACHED = 1 << FACTS.index("approached")


@compiled
def summarise(rules: Rulebook, state: State, action: int, slot: int, summary: State) -> None:
    """Fill a SUMMARY record for a legal move of whoever must decide."""
    walk = scratch_walk()
    begin_walk(rules, state, action, slot, walk)
    sum_up(rules, state, counterpart(rules, state, action, slot), walk, summary)


@separate
def sum_up(rules: Rulebook, state: State, foe: int, walk: State, summary: State) -> None:
    """The same from a walk that has been begun at that state."""
    row = mover(state)
    summary.chance = summary.damage = summary.breath = summary.finishes = 0.0
    summary.own_damage = summary.own_breath = summary.finished = 0.0
    summary.wins = summary.loses = summary.spoils = summary.critical = 0.0
    summary.foe, noted = foe, 0
    while True:
        at = next_outcome(rules, walk)
        if at == NONE:
            break
        node = walk.nodes[at]
        summary.chance += node.probability * node.landed
        summary.critical += node.probability * node.critical
        _add_losses(state, node.state, row, foe, node.probability, summary)
        when = LANDS if node.landed else FAILS
        if not noted >> when & 1:
            noted |= 1 << when
            _note_outcome(rules, state, node.state, row, foe, summary.outcomes[when])
    for when in range(2):
        if not noted >> when & 1:
            _note_outcome(rules, state, state, row, foe, summary.outcomes[when])


@compiled
def counterpart(rules: Rulebook, state: State, action: int, slot: int) -> int:
    """The foe that a move concerns. For one that names nobody, it is the closest."""
    row = mover(state)
    me = state.fighters[row]
    if state.phase != ACT:
        return wide(state.turn + state.other - row)
    if rules.aimed >> action & 1:
        return wide(me.enemies[slot])
    closest, most = NONE, -1
    for at in range(me.foes):
        foe = wide(me.enemies[at])
        closeness = wide(state.fighters[foe].out == IN) + wide(in_contact(state, row, foe))
        closeness += wide(me.grip == foe) + 2 * wide(state.fighters[foe].grip == row)
        if closeness > most:
            closest, most = foe, closeness
    return closest


@compiled
def progress(rules: Rulebook, state: State, side: int) -> float:
    """How a side stands by the scene's goals: 1 once it has won, and -1 once it has lost."""
    if state.phase == OVER and state.ending != DRAW:
        return 0.0 if state.winner == NONE else 1.0 if state.winner == side else -1.0
    lead = 0.0
    for row in range(state.count * state.has_roles):
        me = state.fighters[row]
        share = me.runs / max(me.must_run, 1)
        if me.captive:
            share -= 0.25 * min(holders(state, row)[0], 2) + 0.5 * me.breath_lost / rules.breath
        if me.protected:
            share -= 0.5 * (1 - me.health / me.full_health)
        if me.protected or me.captive or me.must_run:
            share += 0.25 * is_covered(state, row)
        lead += share if me.side == side else -share
    return max(min(lead, 1.0), -1.0)


@inlined
def _add_losses(
    state: State, after: State, row: int, foe: int, chance: float, summary: State
) -> None:
    was, now = state.fighters[foe], after.fighters[foe]
    summary.damage += chance * (was.health - now.health)
    summary.breath += chance * max(now.breath_lost - was.breath_lost, 0)
    summary.finishes += chance * (now.out == DOWN or now.out == KNOCKED_OUT)
    was, now = state.fighters[row], after.fighters[row]
    summary.own_damage += chance * (was.health - now.health)
    summary.own_breath += chance * max(now.breath_lost - was.breath_lost, 0)
    summary.finished += chance * (now.out == DOWN or now.out == KNOCKED_OUT)
    if after.phase == OVER:
        summary.wins += chance * (after.winner == was.side)
        summary.loses += chance * (after.winner == 1 - was.side)
        summary.spoils += chance * (after.ending == CAPTIVE_KILLED)


@compiled
def _note_outcome(
    rules: Rulebook, state: State, after: State, row: int, foe: int, outcome: State
) -> None:
    was, now = _facts(rules, state, row, foe), _facts(rules, after, row, foe)
    outcome.gained, outcome.lost = now & ~was, was & ~now
    copy_state(outcome.state, after)
    side = wide(state.fighters[row].side)
    outcome.progress = progress(rules, after, side) - progress(rules, state, side)


@compiled
def _facts(rules: Rulebook, state: State, row: int, foe: int) -> int:
    return facts(rules, state, row, foe) & ~_APPROACHED

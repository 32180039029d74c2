"""The one summary of a move: its chance, what it takes, what it changes, opens and closes.

It is the mover's, against one foe and that foe's safest defence. An approach is taken to be
intercepted where it can be, and it lands if it arrives. A defence lands if it holds.
"""

import numpy as np

from ..batch.sampling import size_of
from ..kernel.codes import CONDITIONS_BYTE, FACTS, INTERCEPT, TARGET_CONDITIONS_BYTE
from ..kernel.compiling import compiled, inlined, real, wide
from ..kernel.layout import ACT, FAILS, IN, LANDS, MEET, NONE, OVER, Array, Rulebook, State
from ..kernel.legality import facts, is_covered, open_actions
from ..kernel.memory import copy_state
from ..kernel.pools import ON_ACTIONS, ON_DEFENCES
from ..kernel.roles import actor, holders, in_contact, mover
from ..kernel.turns import act
from .outcomes import (
    make_move,
    needs_roll,
    on_the_stack,
    play_out,
    scratch_spread,
    scratch_state,
    spread_of,
)

MOVER, FOE = range(2)

# What holds after the mildest way to land, or after a failure.
OUTCOME = np.dtype(
    [
        ("gained", "i8"),  # bits as in `legality.facts`, with both fighters' conditions
        ("lost", "i8"),
        ("opens", "i8", (2,)),  # the actions of the MOVER and of the FOE against each other
        ("closes", "i8", (2,)),
        ("dice", "f8", (2,)),  # the change in what their conditions add to actions and defences
        ("progress", "f8"),  # of the mover's side; see `progress`
    ]
)
# Each is an average over all rolls: the chance to land; the health and breath that the foe loses,
# and the chance that it is out; the same three for the mover; and the chances that the fight ends
# with a win, a loss or (a captive killed) a draw.
TOTALS = (
    "chance", "damage", "breath", "finishes", "own_damage", "own_breath", "finished",
    "wins", "loses", "spoils",
)  # fmt: skip
SUMMARY = np.dtype(
    [*((name, "f8") for name in TOTALS), ("foe", "i8"), ("outcomes", OUTCOME, (2,))], align=True
)
scratch_summary = on_the_stack(SUMMARY)

CHANGES = (
    "contact", "grip", "throat_grip", "held_by_target", "prone", "armed",
    "target_prone", "target_armed", "target_holding",
)  # fmt: skip
_CHANGE_BITS = tuple(FACTS.index(fact) for fact in CHANGES)
_OF_AN_OUTCOME = (
    *CHANGES, "condition_dice", "target_condition_dice",
    "opens", "closes", "target_opens", "target_closes", "progress",
)  # fmt: skip
FIGURES = (*TOTALS, *(f"{when}_{name}" for when in ("lands", "fails") for name in _OF_AN_OUTCOME))
"""What `write_figures` writes, each from -1 to 1. Losses are shares of what was left."""
FIGURE_COUNT = len(FIGURES)
_TOTAL_COUNT, _OUTCOME_COUNT = len(TOTALS), len(_OF_AN_OUTCOME)

_APPROACHED = 1 << FACTS.index("approached")
# So many dice, or moves opened or closed, make a figure of 1.
MANY = 8


@compiled
def summarise(rules: Rulebook, state: State, action: int, slot: int, summary: State) -> None:
    """Fill a SUMMARY record for a legal move of whoever must decide."""
    pending, after, spread = scratch_state(), scratch_state(), scratch_spread().odds
    row, foe = mover(state), counterpart(rules, state, action, slot)
    make_move(rules, state, action, slot, pending)
    if pending.phase == MEET:
        act(rules, pending, INTERCEPT, 0)
    is_mine = needs_roll(pending) and actor(pending) == row
    summary.chance = summary.damage = summary.breath = summary.finishes = 0.0
    summary.own_damage = summary.own_breath = summary.finished = 0.0
    summary.wins = summary.loses = summary.spoils = 0.0
    summary.foe = foe
    _note_outcome(rules, state, state, row, foe, summary.outcomes[LANDS])
    summary.outcomes[FAILS] = summary.outcomes[LANDS]
    counts, noted = needs_roll(pending) and rules.actions[pending.action].counts != 0, 0
    for left in range(spread_of(rules, pending, spread) + 1):
        if left <= 1 or counts:
            play_out(rules, pending, left, after)
        if spread[left] == 0:
            continue
        when = LANDS if (left > 0) == is_mine else FAILS
        summary.chance += spread[left] * (when == LANDS)
        _add_losses(state, after, row, foe, spread[left], summary)
        if not noted >> when & 1:
            noted |= 1 << when
            _note_outcome(rules, state, after, row, foe, summary.outcomes[when])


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
    if state.phase == OVER:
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
    summary.finishes += chance * (now.out != IN)
    was, now = state.fighters[row], after.fighters[row]
    summary.own_damage += chance * (was.health - now.health)
    summary.own_breath += chance * max(now.breath_lost - was.breath_lost, 0)
    summary.finished += chance * (now.out != IN)
    if after.phase == OVER:
        summary.wins += chance * (after.winner == was.side)
        summary.loses += chance * (after.winner == 1 - was.side)
        summary.spoils += chance * (after.winner == NONE)


@compiled
def _note_outcome(
    rules: Rulebook, state: State, after: State, row: int, foe: int, outcome: State
) -> None:
    was, now = _facts(rules, state, row, foe), _facts(rules, after, row, foe)
    outcome.gained, outcome.lost = now & ~was, was & ~now
    for who, byte in ((MOVER, CONDITIONS_BYTE), (FOE, TARGET_CONDITIONS_BYTE)):
        one, other = (row, foe) if who == MOVER else (foe, row)
        could, can = _open(rules, state, one, other), _open(rules, after, one, other)
        outcome.opens[who], outcome.closes[who] = can & ~could, could & ~can
        outcome.dice[who] = _dice(rules, now >> byte & 255) - _dice(rules, was >> byte & 255)
    side = wide(state.fighters[row].side)
    outcome.progress = progress(rules, after, side) - progress(rules, state, side)


@compiled
def _facts(rules: Rulebook, state: State, row: int, foe: int) -> int:
    return facts(rules, state, row, foe) & ~_APPROACHED


@inlined
def _dice(rules: Rulebook, conditions: int) -> int:
    dice = rules.condition_dice
    return wide(dice[ON_ACTIONS, conditions] + dice[ON_DEFENCES, conditions])


@compiled
def _open(rules: Rulebook, state: State, row: int, foe: int) -> int:
    """What a fighter could do if its turn began now."""
    if state.fighters[row].out != IN or state.fighters[foe].out != IN:
        return 0
    fresh = scratch_state()
    copy_state(fresh, state)
    fresh.approached = 0
    return open_actions(rules, fresh, row, foe)


@compiled
def write_figures(rules: Rulebook, state: State, action: int, slot: int, out: Array) -> None:
    """A legal move's summary as the first FIGURE_COUNT numbers of `out`."""
    summary = scratch_summary()
    summarise(rules, state, action, slot, summary)
    me, foe = state.fighters[mover(state)], state.fighters[summary.foe]
    totals = (
        summary.chance,
        summary.damage / max(foe.health, 1),
        summary.breath / max(rules.breath - foe.breath_lost, 1),
        summary.finishes,
        summary.own_damage / max(me.health, 1),
        summary.own_breath / max(rules.breath - me.breath_lost, 1),
        summary.finished,
        summary.wins,
        summary.loses,
        summary.spoils,
    )
    for at in range(_TOTAL_COUNT):
        out[at] = min(totals[at], 1.0)
    for when in range(2):
        outcome, at = summary.outcomes[when], _TOTAL_COUNT + when * _OUTCOME_COUNT
        for bit in _CHANGE_BITS:
            out[at] = (outcome.gained >> bit & 1) - (outcome.lost >> bit & 1)
            at += 1
        for figure in (
            outcome.dice[MOVER] / MANY,
            outcome.dice[FOE] / MANY,
            real(size_of(outcome.opens[MOVER])) / MANY,
            real(size_of(outcome.closes[MOVER])) / MANY,
            real(size_of(outcome.opens[FOE])) / MANY,
            real(size_of(outcome.closes[FOE])) / MANY,
            outcome.progress,
        ):
            out[at] = max(min(figure, 1.0), -1.0)
            at += 1

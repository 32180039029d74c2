"""What the general network sees: a row for each fighter who is in, and one for the whole fight.

No figure depends on a technique's name or number, so one network can read any rulebook.
"""

import math
from typing import NamedTuple

import numpy as np

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, real, wide
from ...env.kernel.effects import make_contact
from ...env.kernel.endings import last_round, lost_nerve
from ...env.kernel.layout import IN, NONE, Array, Rulebook, State
from ...env.kernel.legality import is_covered
from ...env.kernel.memory import copy_state
from ...env.kernel.pools import wound_dice
from ...env.kernel.roles import can_cover, holders, in_contact
from ...env.kernel.turns import place_of
from .suppositions import BLOWS_DEALT, BLOWS_TAKEN, READY, READY_AT, supposed
from .threats import life, put, root, share, threat

# A change to any figure here needs a new version, and a way to open models of the old one.
VERSION = 2

CLOCK = 4
FIGHT_FEATURES = CLOCK + 12
MEMBER_FEATURES = 125
# The first figure of a fighter's row says whether a goal turns on it.
IS_KEY = 0

# The network tells apart no more rounds than the default rules have.
HORIZON = 30

WOUND, SUBDUE, BODY, THROAT, NOW = range(5)
PAIR_FIGURES = 5


class Scratch(NamedTuple):
    states: Array
    pairs: Array
    keys: Array  # the memo of `supposed`
    answers: Array


@inlined
def dice(count: int) -> float:
    return max(min(count * 0.25, 3.0), -3.0)


@compiled
def clock(rules: Rulebook, state: State, round_: int) -> tuple[float, ...]:
    rest = 1 - place_of(state, state.turn) / state.count
    left = max(min(last_round(rules, state) - round_, HORIZON - 1), 0) + rest
    return 2 * left / HORIZON - 1, 0.7 * math.log(left) - 1.5, 1 / (0.5 + left), rest / left


@compiled
def note_clocks(rules: Rulebook, states: Array, out: Array) -> None:
    """Each state's clock as it would be in every round, by round and state."""
    for round_ in range(len(out)):
        for index in range(len(states)):
            put(clock(rules, states[index], round_ + 1), out[round_, index], 0)


@compiled
def describe(
    rules: Rulebook, states: Array, scratch: Scratch, members: Array, sizes: Array,
    fights: Array,
) -> int:  # fmt: skip
    """For states at the start of a turn. The rows of the mover's side come first, then the other's,
    each in turn order; `sizes` gets how many there are of each. Gives the number of rows."""
    rows, pairs = 0, scratch.pairs
    for index in range(len(states)):
        state = states[index]
        copy_state(scratch.states[0], state)
        _note_pairs(rules, state, scratch.states[0], pairs)
        first, fight = place_of(state, state.turn), fights[index]
        at = put(clock(rules, state, wide(state.round)), fight, 0)
        tokens = (
            rules.token_penalty * rules.action_gives_token,
            rules.token_penalty * rules.defence_gives_token,
        )
        at = put(
            (dice(tokens[0]), dice(tokens[1]), real(rules.allow_wait), real(state.floor != 0)),
            fight,
            at,
        )
        for theirs in range(2):
            wait, size, holds_out, health, harm = 0, 0, 0, 0.0, 0.0
            for step in range(state.count):
                row = wide(state.order[(first + step) % state.count])
                me = state.fighters[row]
                if me.out == IN and me.side ^ state.fighters[state.turn].side == theirs:
                    out = members[rows + size]
                    place = _describe_alone(rules, state, row, wait, out)
                    place, its_harm = _describe_among_foes(rules, state, row, pairs, out, place)
                    _describe_against_one(rules, state, scratch, row, wait, out, place)
                    size, holds_out = size + 1, holds_out | me.holds_out
                    health, harm = health + life(state, row), harm + its_harm
                wait += me.out == IN
            sizes[index, theirs], rows = size, rows + size
            strength = math.log(size), 0.6 * math.log(health) - 1.5, 0.5 * math.log(harm + 0.03)
            at = put((real(holds_out > 0),), fight, put(strength, fight, at))
    return rows


@compiled
def _note_pairs(rules: Rulebook, state: State, scratch: State, pairs: Array) -> None:
    """What each fighter could do to each enemy once in contact, by [row, enemy's row, figure]."""
    for row in range(state.count):
        me = state.fighters[row]
        for slot in range(me.foes * (me.out == IN)):
            foe = wide(me.enemies[slot])
            if state.fighters[foe].out == IN:
                make_contact(scratch, row, foe)
                if row != state.turn:
                    scratch.fighters[foe].tokens = max(
                        rules.action_gives_token, state.fighters[foe].tokens
                    )
                near = threat(rules, scratch, row, foe)
                scratch.fighters[row], scratch.fighters[foe] = me, state.fighters[foe]
                reaches = in_contact(state, row, foe) or (
                    me.reach == 1 and not is_covered(state, foe)
                )
                put(
                    (
                        share(near.harm, near.lands, life(state, foe)),
                        near.subdue,
                        near.body,
                        near.throat,
                        real(reaches),
                    ),
                    pairs[row, foe],
                    0,
                )


@compiled
def _describe_alone(rules: Rulebook, state: State, row: int, wait: int, out: Array) -> int:
    me, left = state.fighters[row], life(state, row)
    held, throat_held = holders(state, row)
    to_run, breath = wide(me.must_run) - me.runs, rules.breath - me.breath_lost
    covers = False
    for other in range(state.count * state.has_roles):
        ward = state.fighters[other]
        covers |= ward.out == IN and wide(ward.behind) >> row & 1 == 1
    at = put((real(me.protected == 1 or me.captive == 1 or to_run > 0),), out, IS_KEY)
    at = put((real(me.protected), real(me.captive), real(me.leader), real(to_run > 0)), out, at)
    at = put(
        (real(to_run == 1), real(to_run == 2), min(to_run, 8) / 3, real(me.holds_out > 0)), out, at
    )
    at = put((real(me.breaks_at != NONE), 2 * real(lost_nerve(state, row) != IN)), out, at)
    at = put(
        (real(is_covered(state, row)), real(covers), real(covers and can_cover(state, row))),
        out,
        at,
    )
    at = put(
        (min(left, 32) / 8 - 1, 2 / (1 + left), min(left, 8) / 4 - 1, min(me.health, 32) / 8 - 1),
        out,
        at,
    )
    at = put(
        (real(me.armed), real(me.reach), dice(me.damage), dice(me.close_penalty), dice(me.soak)),
        out,
        at,
    )
    at = put(
        (2 * me.breath_lost / rules.breath, 2 / breath, dice(rules.token_penalty * me.tokens)),
        out,
        at,
    )
    at = put(
        (real(me.prone), real(me.grip != NONE), real(me.on_throat), real(me.contacts != 0)), out, at
    )
    at = put(
        (real(held > 0), real(held > 1), real(throat_held), real(wait == 0), real(wait == 1)),
        out,
        at,
    )
    at = put(
        (
            wait / state.count,
            dice(me.skills[0] + me.modifier - 6),
            dice(me.skills[1] + me.modifier - 6),
        ),
        out,
        at,
    )
    at = put((dice(me.skills[2] + me.modifier - 6), dice(me.skills[3] + me.modifier - 6)), out, at)
    lasting, while_held = rules.ends[codes.CLEARED], rules.ends[codes.FREE]
    for kinds in (lasting, while_held, ~(lasting | while_held)):
        has = wide(me.conditions) & kinds
        at = put(
            (real(has != 0), dice(rules.condition_dice[0, has] + rules.condition_dice[1, has])),
            out,
            at,
        )
    now, soon = (
        wound_dice(rules, me.health, me.full_health),
        wound_dice(rules, max(me.health - 3, 1), me.full_health),
    )
    return put(
        (dice(2 * (soon - now)), dice(2 * (wound_dice(rules, 1, me.full_health) - now))), out, at
    )


@compiled
def _describe_among_foes(
    rules: Rulebook, state: State, row: int, pairs: Array, out: Array, at: int
) -> tuple[int, float]:
    """Also gives the health that it takes from a foe in a turn, on average over the foes."""
    me, first = state.fighters[row], place_of(state, state.turn)
    foes = contacts = wound = harm = best = body = throat = 0.0
    taken = taken_now = subdued = seized = throttled = 0.0
    for step in range(state.count):  # in turn order, so that even rounding ignores the listing
        other = wide(state.order[(first + step) % state.count])
        foe, mine, theirs = state.fighters[other], pairs[row, other], pairs[other, row]
        if foe.side != me.side and foe.out == IN:
            foes, contacts = foes + 1, contacts + in_contact(state, row, other)
            wound, best = wound + mine[WOUND], max(best, mine[WOUND] * mine[NOW])
            harm += max(mine[WOUND], mine[SUBDUE], mine[THROAT] / 4) * life(state, other)
            body, throat = body + mine[BODY], throat + mine[THROAT]
            taken, taken_now = taken + theirs[WOUND], taken_now + theirs[WOUND] * theirs[NOW]
            subdued, seized = subdued + theirs[SUBDUE], seized + theirs[BODY]
            throttled += theirs[THROAT]
    at = put((math.log(foes), math.sqrt(contacts), root(wound / foes), root(best)), out, at)
    at = put(
        (2 * body / foes, 2 * throat / foes, root(taken), root(taken / foes), root(taken_now)),
        out,
        at,
    )
    return put((root(subdued), root(seized), root(throttled)), out, at), harm / foes


@inlined
def _main_foe(state: State, row: int, pairs: Array) -> int:
    """The enemy that matters most to a fighter: by grips, then goals, contact and threats."""
    me, best, most = state.fighters[row], 0, -1.0
    for step in range(state.count):
        other = wide(state.order[step])
        foe = state.fighters[other]
        if foe.side != me.side and foe.out == IN:
            claim = (
                32.0 * (me.grip == other)
                + 16 * (foe.grip == row)
                + 4 * in_contact(state, row, other)
            )
            claim += 8 * (
                (foe.protected | foe.captive | foe.must_run) != 0 and not is_covered(state, other)
            )
            claim += pairs[row, other, WOUND] + pairs[other, row, WOUND]
            if claim > most:
                best, most = other, claim
    return best


@compiled
def _describe_against_one(
    rules: Rulebook, state: State, scratch: Scratch, row: int, wait: int, out: Array, at: int
) -> None:
    """Its threats against its main foe as things are, and as they might come to be."""
    other, trial = _main_foe(state, row, scratch.pairs), scratch.states[0]
    foe, left = trial.fighters[other], life(state, other)
    at = put(
        (real(foe.protected | foe.must_run != 0), real(foe.captive), real(foe.leader)), out, at
    )
    at = put((real(in_contact(state, row, other)), real(is_covered(state, other))), out, at)
    if wait:
        foe.tokens = max(rules.action_gives_token, foe.tokens)
    now = threat(rules, trial, row, other)
    wound, blow = share(now.harm, now.lands, left), min(now.harm / (left * now.lands + 1e-9), 1.5)
    at = put((root(wound), 2 * wound, 2 * now.lands, blow, now.risk, 2 * now.subdue), out, at)
    at = put((2 * now.body, 2 * now.throat, 2 * now.topple, 2 * now.escape), out, at)
    at = put((2 * now.disarm, 2 * now.afflict, now.part, now.recover, now.approach), out, at)
    answer = scratch.answers[supposed(rules, trial, row, other, scratch.keys, scratch.answers)]
    at = put((min(answer[0] / (left * answer[1] + 1e-9), 1.5),), out, at)
    for each in range(BLOWS_DEALT + BLOWS_TAKEN):
        whose = left if each < BLOWS_DEALT else life(state, row)
        out[at + each] = root(share(answer[2 * each], answer[2 * each + 1], whose))
    for each in range(READY):
        out[at + BLOWS_DEALT + BLOWS_TAKEN + each] = answer[READY_AT + each]
    trial.fighters[row], trial.fighters[other] = state.fighters[row], state.fighters[other]
    trial.floor = state.floor
    for one in (row, other):  # a grip that was let go may have given a third its breath back
        if state.fighters[one].grip != NONE:
            held = wide(state.fighters[one].grip)
            trial.fighters[held].breath_lost = state.fighters[held].breath_lost


@compiled
def pool_sides(members: Array, encoded: Array, sizes: Array, pooled: Array) -> None:
    """For each side, the sum of its encoded rows after a ReLU, over the root of their number; then
    the start of the same sum over those on whom a goal turns."""
    row, width = 0, encoded.shape[1]
    for side in range(len(sizes)):
        total, scale = pooled[side], np.float32(1 / math.sqrt(sizes[side]))
        for column in range(len(total)):
            total[column] = 0
        for _ in range(sizes[side]):
            member = encoded[row]
            for column in range(width):
                total[column] += scale * max(member[column], np.float32(0))
            for column in range((len(total) - width) * (members[row, IS_KEY] > 0)):
                total[width + column] += max(member[column], np.float32(0))
            row += 1

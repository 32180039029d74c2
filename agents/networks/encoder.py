"""The encoder: it works out the `features` of states at the start of a turn."""

import math
import threading
from typing import Any, NamedTuple

import numpy as np

from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.endings import last_round
from ...env.kernel.layout import IN, MAX_FIGHTERS, NONE, STATE, Array, Row, Rulebook, State
from ...env.kernel.memory import copy_state
from ...env.kernel.roles import in_contact, is_held
from ...env.kernel.turns import place_of
from .features import CLOCK, FIGHT, FIGHTER, NEAR, VERSION, WIDTHS, Encoder, Features
from .options import best_blow, dice, life, root, share
from .own_features import counters, own, particulars, role
from .pairs import NOTE, PAIR, REMEMBERED, is_key, note_pairs, remembered
from .suppositions import SUPPOSITION, supposition
from .wounds import WOUNDED, further_wounds

# The network tells apart no more rounds than the default rules have.
HORIZON = 30
MEMO_SIZE = 4096


class Scratch(NamedTuple):
    """What the encoder works in. Its memos last, and are a power of 2 long."""

    trial: Array  # (1,) states
    notes: Array
    pairs: Array
    options: Array
    suppositions: Array
    wounds: Array


class _ThreadsOwn(threading.local):
    def __init__(self) -> None:
        notes, pairs = np.zeros(MAX_FIGHTERS, NOTE), np.zeros((MAX_FIGHTERS, MAX_FIGHTERS), PAIR)
        memos = (np.zeros(MEMO_SIZE, kind) for kind in (REMEMBERED, SUPPOSITION, WOUNDED))
        self.scratch = Scratch(np.zeros(1, STATE), notes, pairs, *memos)


_thread = _ThreadsOwn()


def encode(rules: Array, states: Array) -> Features:
    most = int(states["count"].sum())
    fighters, fights = np.zeros(most, FIGHTER), np.zeros(len(states), FIGHT)
    pooling, sizes = np.empty((most, 2), np.float32), np.empty((len(states), 2), np.int64)
    rows = _encode(rules[0], states, _thread.scratch, fighters, pooling, sizes, fights)
    by_fighter, by_fight = (each[:, None].view(np.float32) for each in (fighters[:rows], fights))
    return Features(by_fighter, pooling[:rows], sizes, by_fight)


def clocks(rules: Array, states: Array, rounds: Array) -> Array:
    out = np.empty((len(rounds), len(states), CLOCK), np.float32)
    _clocks(rules[0], states, rounds, out)
    return out


ENCODER = Encoder(*WIDTHS[VERSION], encode, clocks)


@inlined
def _in_turn(state: State, first: int, step: int) -> int:
    """Fighters are read in turn order, so that not even rounding depends on how they are listed."""
    return wide(state.order[(first + step) % state.count])


@compiled
def _clock(rules: Rulebook, state: State, round_: int, out: Array) -> None:
    rest = 1 - place_of(state, wide(state.turn)) / state.count
    left = max(min(last_round(rules, state) - round_, HORIZON - 1), 0) + rest
    out[0], out[1] = 2 * left / HORIZON - 1, 0.7 * math.log(left) - 1.5
    out[2], out[3] = 1 / (0.5 + left), rest / left


@compiled
def _clocks(rules: Rulebook, states: Array, rounds: Array, out: Array) -> None:
    for at in range(len(rounds)):
        for index in range(len(states)):
            _clock(rules, states[index], rounds[at], out[at, index])


@compiled
def _encode(
    rules: Rulebook, states: Array, scratch: Scratch,
    fighters: Array, pooling: Array, sizes: Array, fights: Array,
) -> int:  # fmt: skip
    """Fill the last four arrays, and give the number of fighters' rows."""
    rows, trial, notes, pairs = 0, scratch.trial[0], scratch.notes, scratch.pairs
    for index in range(len(states)):
        state, fight = states[index], fights[index]
        note_pairs(rules, state, trial, notes, pairs, scratch.options)
        _clock(rules, state, wide(state.round), fight.clock)
        fight.action_token = dice(rules.token_penalty * rules.action_gives_token)
        fight.defence_token = dice(rules.token_penalty * rules.defence_gives_token)
        fight.may_wait, fight.weapon_on_floor = rules.allow_wait, state.floor != 0
        fight.mid_turn, fight.approached = state.quick, state.approached
        fight.opposed, fight.token_penalty = rules.opposed, dice(rules.token_penalty)
        first = place_of(state, wide(state.turn))
        for theirs in range(2):
            side, wait, size, health = fight.others if theirs else fight.movers, 0, 0, 0
            harm = strength = 0.0
            for step in range(wide(state.count)):
                row = _in_turn(state, first, step)
                me = state.fighters[row]
                if me.out == IN and me.side ^ state.fighters[state.turn].side == theirs:
                    out = fighters[rows + size]
                    role(state, row, out)
                    own(rules, state, row, wait, out)
                    its_harm = _against_all_foes(state, row, first, pairs, out)
                    harm, strength = harm + its_harm, strength + its_harm * life(me)
                    _in_the_group(rules, state, row, first, notes, pairs, out)
                    _against_foe(rules, state, row, scratch, out)
                    particulars(me, out)
                    if rules.counter_count:
                        counters(rules, state, row, out)
                    if rules.has_wounds:
                        further_wounds(rules, state, trial, row, notes, scratch.wounds, out)
                    size, health = size + 1, health + life(me)
                    side.holds_out = max(side.holds_out, out.holds_out)
                wait += me.out == IN
            side.size, side.health = math.log(size), 0.6 * math.log(health) - 1.5
            side.harm = 0.5 * math.log(harm + 0.03)
            fight.strengths[theirs] = 0.5 * math.log(strength * size + 0.1) - 1.5
            for at in range(rows, rows + size):
                pooling[at, 0], pooling[at, 1] = 1 / math.sqrt(size), fighters[at].is_key
            sizes[index, theirs], rows = size, rows + size
    return rows


@compiled
def _against_all_foes(state: State, row: int, first: int, pairs: Array, out: Any) -> float:
    """Also gives the health that it takes from a foe in a turn, on average over the foes."""
    foes = contacts = wound = harm = best = body = throat = 0.0
    taken = taken_now = subdued = seized = throttled = 0.0
    for step in range(wide(state.count)):
        other = _in_turn(state, first, step)
        foe, mine, theirs = state.fighters[other], pairs[row, other], pairs[other, row]
        if foe.side != state.fighters[row].side and foe.out == IN:
            foes, contacts = foes + 1, contacts + in_contact(state, row, other)
            wound, best = wound + mine.wound, max(best, mine.wound * mine.reaches)
            harm += max(mine.wound, mine.subdue, mine.throat / 4) * life(foe)
            body, throat = body + mine.body, throat + mine.throat
            taken, taken_now = taken + theirs.wound, taken_now + theirs.wound * theirs.reaches
            subdued, seized = subdued + theirs.subdue, seized + theirs.body
            throttled += theirs.throat
    out.foes, out.contacts = math.log(foes), math.sqrt(contacts)
    out.mean_wound, out.best_wound_now = root(wound / foes), root(best)
    out.mean_body, out.mean_throat = 2 * body / foes, 2 * throat / foes
    out.wounds_taken, out.mean_wound_taken = root(taken), root(taken / foes)
    out.wounds_taken_now, out.subdues_taken = root(taken_now), root(subdued)
    out.body_taken, out.throat_taken = root(seized), root(throttled)
    out.harm = 0.5 * math.log(harm / foes + 0.03)
    return harm / foes


@compiled
def _in_the_group(
    rules: Rulebook, state: State, row: int, first: int, notes: Array, pairs: Array, out: Any
) -> None:
    """Who is after it, what it can do to the enemy's key fighter, and how its main foe stands."""
    sooner, attackers, wounds = True, 0, 0.0
    for step in range(wide(state.count)):
        other = _in_turn(state, first, step)
        foe, mine, theirs = state.fighters[other], pairs[row, other], pairs[other, row]
        sooner &= other != row
        if foe.side == state.fighters[row].side or foe.out != IN:
            continue
        is_after_it = notes[other].main_foe == row
        attackers, wounds = attackers + is_after_it, wounds + sooner * theirs.wound
        if is_key(foe):
            out.key_wound, out.reaches_key = root(mine.wound) + 1.5, mine.reaches
            out.key_body, out.key_throat = 2 * mine.body, 2 * mine.throat
        if notes[row].main_foe == other:
            out.mutual, out.foe_acts_sooner = is_after_it, sooner
            out.foe_life, out.foe_frailty = math.log(life(foe)) - 2, 2 / (1 + life(foe))
            out.foe_threat, out.foe_tokens = (
                root(theirs.wound),
                dice(rules.token_penalty * foe.tokens),
            )
            out.foe_prone, out.foe_held = foe.prone, is_held(state, other)
            out.foe_holding = foe.grip != NONE
    out.attackers, out.wounds_before_turn = math.sqrt(attackers), root(wounds)


@inlined
def _against_foe(rules: Rulebook, state: State, row: int, scratch: Scratch, out: Any) -> None:
    notes, trial = scratch.notes, scratch.trial[0]
    other = notes[row].main_foe
    me, foe = state.fighters[row], state.fighters[other]
    out.foe_is_ward = foe.protected != 0 or foe.must_run != 0
    out.foe_captive, out.foe_leader = foe.captive, foe.leader
    out.foe_in_contact, out.foe_covered = in_contact(state, row, other), notes[other].covered
    now = remembered(rules, state, trial, row, other, False, notes, scratch.options)
    harm, lands = best_blow(now, notes[other].per_point)
    wound = share(harm, lands, foe)
    out.wound_root, out.wound, out.lands, out.risk = root(wound), 2 * wound, 2 * lands, now.risk
    out.subdue, out.body, out.throat = 2 * now.subdue, 2 * now.body, 2 * now.throat
    out.topple, out.escape, out.disarm = 2 * now.topple, 2 * now.escape, 2 * now.disarm
    out.afflict, out.part, out.recover = 2 * now.afflict, now.part, now.recover
    out.approach, out.blow = now.approach, min(harm / (life(foe) * lands + 1e-9), 1.5)
    copy_state(trial, state)
    found = supposition(rules, trial, row, other, scratch.suppositions)
    out.supposed, out.trade_offs, near = found.features, found.trade_offs, found.dealt[NEAR]
    out.near_blow = min(near[0] / (life(foe) * near[1] + 1e-9), 1.5)
    _as_shares(found.dealt, foe, -1.5, out.supposed_wounds)
    _as_shares(found.taken, me, -1.5, out.supposed_wounds_taken)
    _as_shares(found.blows, foe, 0.0, out.blows)  # from 0, which most are under most rules
    _as_shares(found.answers, me, 0.0, out.answers)


@inlined
def _as_shares(blows: Array, target: Row, least: float, out: Array) -> None:
    """`root` of the `share` of each of (n, 2) blows, in single precision, which is quicker."""
    part = np.float32(1 / life(target))
    for at in range(len(blows)):
        out[at] = 3 * math.sqrt(math.sqrt(min(blows[at, 1], blows[at, 0] * part))) + least

"""The encoder: it works out the `features` of states at the start of a turn."""

import math
from typing import Any

import numpy as np

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.effects import make_contact
from ...env.kernel.endings import health_until_out, last_round, lost_nerve
from ...env.kernel.facts import is_covered
from ...env.kernel.layout import (
    ARMED,
    CLOSE_PENALTY,
    DAMAGE,
    IN,
    MAX_FIGHTERS,
    NONE,
    STATE,
    Array,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.memory import copy_state
from ...env.kernel.pools import wound_dice
from ...env.kernel.roles import can_cover, holders, in_contact
from ...env.kernel.turns import place_of
from .features import CLOCK, FIGHT, FIGHTER, NEAR, VERSION, WIDTHS, Encoder, Features
from .suppositions import MEMO_SIZE, SUPPOSITION, options, root, settle, supposition

# The network tells apart no more rounds than the default rules have.
HORIZON = 30

# What a fighter could do to an enemy once in contact, and whether it can reach that enemy now.
_PAIR = np.dtype([(name, "f8") for name in ("wound", "subdue", "body", "throat", "reaches")])


def encode(rules: Array, states: Array) -> Features:
    most = int(states["count"].sum())
    fighters, fights = np.zeros(most, FIGHTER), np.zeros(len(states), FIGHT)
    pooling, sizes = np.empty((most, 2), np.float32), np.empty((len(states), 2), np.int64)
    pairs, memo = np.empty((MAX_FIGHTERS, MAX_FIGHTERS), _PAIR), np.zeros(MEMO_SIZE, SUPPOSITION)
    trial = np.empty(1, STATE)[0]
    rows = _encode(rules[0], states, trial, pairs, memo, fighters, pooling, sizes, fights)
    by_fighter, by_fight = (each[:, None].view(np.float32) for each in (fighters[:rows], fights))
    return Features(by_fighter, pooling[:rows], sizes, by_fight)


def clocks(rules: Array, states: Array, rounds: Array) -> Array:
    out = np.empty((len(rounds), len(states), CLOCK), np.float32)
    _clocks(rules[0], states, rounds, out)
    return out


ENCODER = Encoder(*WIDTHS[VERSION], encode, clocks)


@inlined
def _dice(count: int) -> float:
    return max(min(count * 0.25, 3.0), -3.0)


@inlined
def _life(me: Row) -> int:
    """Never 0, so that harm can be a share of it."""
    return max(health_until_out(me), 1)


@inlined
def _share(harm: float, lands: float, target: Row) -> float:
    """The share of a life that a blow takes, on average."""
    return min(lands, harm / _life(target))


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
    rules: Rulebook, states: Array, trial: State, pairs: Array, memo: Array,
    fighters: Array, pooling: Array, sizes: Array, fights: Array,
) -> int:  # fmt: skip
    """Fill the last four arrays, and give the number of fighters' rows."""
    rows = 0
    for index in range(len(states)):
        state, fight = states[index], fights[index]
        _note_pairs(rules, state, trial, pairs)
        _clock(rules, state, wide(state.round), fight.clock)
        fight.action_token = _dice(rules.token_penalty * rules.action_gives_token)
        fight.defence_token = _dice(rules.token_penalty * rules.defence_gives_token)
        fight.may_wait, fight.weapon_on_floor = rules.allow_wait, state.floor != 0
        first = place_of(state, wide(state.turn))
        for theirs in range(2):
            side, wait, size, health, harm = fight.others if theirs else fight.movers, 0, 0, 0, 0.0
            for step in range(wide(state.count)):
                row = _in_turn(state, first, step)
                me = state.fighters[row]
                if me.out == IN and me.side ^ state.fighters[state.turn].side == theirs:
                    out = fighters[rows + size]
                    _role(state, row, out)
                    _own(rules, state, row, wait, out)
                    harm += _against_all_foes(state, row, first, pairs, out)
                    copy_state(trial, state)
                    _against_foe(rules, trial, row, _main_foe(state, row, pairs), wait, memo, out)
                    _particulars(me, out)
                    if rules.has_wounds:
                        copy_state(trial, state)
                        _further_wounds(rules, trial, row, out)
                    size, health = size + 1, health + _life(me)
                    side.holds_out = max(side.holds_out, out.holds_out)
                wait += me.out == IN
            side.size, side.health = math.log(size), 0.6 * math.log(health) - 1.5
            side.harm = 0.5 * math.log(harm + 0.03)
            for at in range(rows, rows + size):
                pooling[at, 0], pooling[at, 1] = 1 / math.sqrt(size), fighters[at].is_key
            sizes[index, theirs], rows = size, rows + size
    return rows


@compiled
def _note_pairs(rules: Rulebook, state: State, trial: State, pairs: Array) -> None:
    """Fill `pairs`, by a fighter's row and its enemy's."""
    copy_state(trial, state)
    for row in range(wide(state.count)):
        me = state.fighters[row]
        for slot in range(me.foes * (me.out == IN)):
            other = wide(me.enemies[slot])
            foe, pair = state.fighters[other], pairs[row, other]
            if foe.out == IN:
                make_contact(trial, row, other)
                if row != state.turn:  # by its turn the foe will have acted
                    trial.fighters[other].tokens = max(rules.action_gives_token, foe.tokens)
                near = options(rules, trial, row, other)
                trial.fighters[row], trial.fighters[other] = me, foe
                pair.wound, pair.subdue = _share(near.harm, near.lands, foe), near.subdue
                pair.body, pair.throat = near.body, near.throat
                from_afar = me.reach == 1 and not is_covered(state, other)
                pair.reaches = from_afar or in_contact(state, row, other)


@compiled
def _role(state: State, row: int, out: Any) -> None:
    me, covers = state.fighters[row], False
    for other in range(state.count * state.has_roles):
        ward = state.fighters[other]
        covers |= ward.out == IN and wide(ward.behind) >> row & 1 == 1
    runs = wide(me.must_run) - wide(me.runs)
    out.is_key = me.protected == 1 or me.captive == 1 or runs > 0
    out.protected, out.captive, out.leader = me.protected, me.captive, me.leader
    out.must_run, out.last_run, out.two_runs_left = runs > 0, runs == 1, runs == 2
    out.runs_left, out.holds_out = min(runs, 8) / 3, me.holds_out > 0
    out.has_morale, out.breaking = me.breaks_at != NONE, 2 * (lost_nerve(state, row) != IN)
    out.covered, out.gives_cover = is_covered(state, row), covers
    out.can_cover = covers and can_cover(state, row)


@inlined
def _conditions(rules: Rulebook, held: int) -> tuple[bool, float]:
    return held != 0, _dice(rules.condition_dice[0, held] + rules.condition_dice[1, held])


@compiled
def _own(rules: Rulebook, state: State, row: int, wait: int, out: Any) -> None:
    me, (held, throat_held) = state.fighters[row], holders(state, row)
    life, health, full = _life(me), wide(me.health), wide(me.full_health)
    out.life, out.low_life = min(life, 32) / 8 - 1, min(life, 8) / 4 - 1
    out.frailty = 2 / (1 + life)
    out.health, out.armed, out.reach = min(health, 32) / 8 - 1, me.armed, me.reach
    out.damage, out.close_penalty = _dice(me.damage), _dice(me.close_penalty)
    out.soak, out.tokens = _dice(me.soak), _dice(rules.token_penalty * me.tokens)
    out.breath_lost = 2 * me.breath_lost / rules.breath
    out.breathless = 2 / (rules.breath - me.breath_lost)
    out.prone, out.holding, out.on_throat = me.prone, me.grip != NONE, me.on_throat
    out.in_contact, out.held, out.held_twice = me.contacts != 0, held > 0, held > 1
    out.throat_held, out.acts_now, out.acts_next = throat_held, wait == 0, wait == 1
    out.wait, skills, edge = wait / state.count, me.skills, me.modifier - 6
    out.melee, out.dodge = _dice(skills[0] + edge), _dice(skills[1] + edge)
    out.athletics, out.acrobatics = _dice(skills[2] + edge), _dice(skills[3] + edge)
    has, lasting, gripped = wide(me.conditions), rules.ends[codes.CLEARED], rules.ends[codes.FREE]
    out.lasting_condition, out.lasting_dice = _conditions(rules, has & lasting)
    out.grip_condition, out.grip_dice = _conditions(rules, has & gripped)
    out.brief_condition, out.brief_dice = _conditions(rules, has & ~(lasting | gripped))
    now = wound_dice(rules, health, full)
    out.wound_dice_soon = _dice(2 * (wound_dice(rules, max(health - 3, 1), full) - now))
    out.wound_dice_at_worst = _dice(2 * (wound_dice(rules, wide(1), full) - now))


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
            harm += max(mine.wound, mine.subdue, mine.throat / 4) * _life(foe)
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
    return harm / foes


@compiled
def _main_foe(state: State, row: int, pairs: Array) -> int:
    """The enemy that matters most to a fighter: by grips, then goals, contact and threats."""
    me, best, most = state.fighters[row], 0, -1.0
    for step in range(state.count):
        other = wide(state.order[step])
        foe = state.fighters[other]
        if foe.side != me.side and foe.out == IN:
            is_key = foe.protected != 0 or foe.captive != 0 or foe.must_run != 0
            claim = 32.0 * (me.grip == other) + 16 * (foe.grip == row)
            claim += 8 * (is_key and not is_covered(state, other))
            claim += 4 * in_contact(state, row, other)
            claim += pairs[row, other].wound + pairs[other, row].wound
            if claim > most:
                best, most = other, claim
    return best


@compiled
def _against_foe(
    rules: Rulebook, trial: State, row: int, other: int, wait: int, memo: Array, out: Any
) -> None:
    me, foe = trial.fighters[row], trial.fighters[other]
    out.foe_is_ward = foe.protected != 0 or foe.must_run != 0
    out.foe_captive, out.foe_leader = foe.captive, foe.leader
    out.foe_in_contact, out.foe_covered = in_contact(trial, row, other), is_covered(trial, other)
    if wait:
        foe.tokens = max(rules.action_gives_token, foe.tokens)
    now = options(rules, trial, row, other)
    wound = _share(now.harm, now.lands, foe)
    out.wound_root, out.wound, out.lands, out.risk = root(wound), 2 * wound, 2 * now.lands, now.risk
    out.subdue, out.body, out.throat = 2 * now.subdue, 2 * now.body, 2 * now.throat
    out.topple, out.escape, out.disarm = 2 * now.topple, 2 * now.escape, 2 * now.disarm
    out.afflict, out.part, out.recover = 2 * now.afflict, now.part, now.recover
    out.approach, out.blow = now.approach, min(now.harm / (_life(foe) * now.lands + 1e-9), 1.5)
    found = supposition(rules, trial, row, other, memo)
    dealt, taken, out.supposed = found.dealt, found.taken, found.features
    out.near_blow = min(dealt[NEAR, 0] / (_life(foe) * dealt[NEAR, 1] + 1e-9), 1.5)
    for at in range(len(dealt)):
        out.supposed_wounds[at] = root(_share(dealt[at, 0], dealt[at, 1], foe))
    for at in range(len(taken)):
        out.supposed_wounds_taken[at] = root(_share(taken[at, 0], taken[at, 1], me))


@compiled
def _particulars(me: Row, out: Any) -> None:
    for added in range(len(out.added_skills)):
        skill = me.skills[4 + added]
        out.added_skills[added] = _dice(skill + me.modifier - 6) * (skill > 0)
    for condition in range(len(out.conditions)):
        out.conditions[condition] = wide(me.conditions) >> condition & 1
    out.body_cover, out.throat_cover = _dice(me.body_cover), _dice(me.throat_cover)
    out.weapon_dice, out.weapon_block = _dice(me.weapon_dice), _dice(me.weapon_block)
    out.log_health, own = math.log(wide(me.health)) - 2, me.own_weapon
    out.own_armed, out.own_damage = own[ARMED], _dice(own[DAMAGE])
    out.own_close_penalty = _dice(own[CLOSE_PENALTY])


@compiled
def _further_wounds(rules: Rulebook, trial: State, row: int, out: Any) -> None:
    """What they would do to its odds against the next enemy to act. It says most in a duel."""
    me, first = trial.fighters[row], place_of(trial, row)
    for step in range(wide(trial.count)):
        other = _in_turn(trial, first, step)
        if trial.fighters[other].out == IN and trial.fighters[other].side != me.side:
            break
    health, full = wide(me.health), wide(me.full_health)
    lost, most = wound_dice(rules, health, full), wound_dice(rules, wide(1), full)
    # The highest healths at which it has lost more dice than now, and all that it can.
    worse, worst = health, wide(1)
    while worse and wound_dice(rules, worse, full) == lost:
        worse -= 1
    while worst < health and wound_dice(rules, worst + 1, full) == most:
        worst += 1
    margin = min(health - worse, 32)
    out.penalty_near, out.penalty_margin = 2 / (1 + margin), margin / 4 - 1
    out.next_penalty_at, out.last_penalty_at = 2 * worse / health, 2 * worst / health
    out.wound_dice, out.full_health = _dice(2 * lost), min(full, 32) / 8 - 1.5
    settle(rules, me)
    settle(rules, trial.fighters[other])
    make_contact(trial, row, other)
    for stage in range(2):
        me.health = 1 if stage else max(worse, 1)
        for side, (actor, target) in enumerate(((row, other), (other, row))):
            then, odds = options(rules, trial, actor, target), out.when_wounded[stage, side]
            odds[0] = root(_share(then.harm, then.lands, trial.fighters[target]))
            odds[1], odds[2] = root(then.throat), root(then.body)

"""The frozen inputs of observation version 1, which stored models of three kinds read.

Nothing here may change its value, and nothing is added. They know the shipped techniques by name,
which is why today's networks read `features` instead.
"""

import math

import numpy as np

from ...env.gym.v0 import first_footing, scaled, write
from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, lowest, real, wide
from ...env.kernel.layout import (
    DEFEND,
    IN,
    MAX_FIGHTERS,
    MEET,
    NONE,
    OVER,
    STATE,
    Array,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.legality import pending_defences
from ...env.kernel.memory import copy_state
from ...env.kernel.prospects import hold_chance, prospect
from ...env.kernel.roles import in_contact, is_held, is_throat_held, mover
from ...env.kernel.turns import place_of
from .features import CLOCK, Encoder, Features

VERSION = 1

DUEL_WIDTH, DECISION_WIDTH, MEMBER_WIDTH = 123, 135, 51
HORIZON = 30

BLOW, HOLD, THROAT, FALL, BREATH, ESCAPE, STOP = range(7)


def encode_decisions(rules: Array, states: Array) -> Array:
    """(n, DECISION_WIDTH): a policy network's input, for duels at any decision."""
    out = np.empty((len(states), DECISION_WIDTH), np.float32)
    describe_duels(rules[0], states, np.empty(1, STATE)[0], out)
    out[states["phase"] == OVER] = 0  # a fight that ended before the learner's first decision
    return out


def encode_duels(rules: Array, states: Array) -> Features:
    """It has no rows for fighters: both are in the fight's."""
    out, sizes = np.empty((len(states), DUEL_WIDTH), np.float32), np.zeros((len(states), 2), int)
    describe_duels(rules[0], states, np.empty(1, STATE)[0], out)
    return Features(np.empty((0, 0), np.float32), np.empty((0, 2), np.float32), sizes, out)


def encode_teams(rules: Array, states: Array) -> Features:
    fighters = np.empty((int(states["count"].sum()), MEMBER_WIDTH), np.float32)
    sizes, fights = np.zeros((len(states), 2), int), np.empty((len(states), CLOCK), np.float32)
    threats = np.zeros((MAX_FIGHTERS, MAX_FIGHTERS, STOP + 1))
    rows = describe_teams(rules[0], states, fighters, sizes, fights, threats)
    return Features(fighters[:rows], np.full((rows, 2), (1, 0), np.float32), sizes, fights)


def clocks(rules: Array, states: Array, rounds: Array) -> Array:
    out = np.empty((len(rounds), len(states), CLOCK), np.float32)
    note_clocks(rules[0], states, rounds, out)
    return out


DUELS = Encoder(0, DUEL_WIDTH, encode_duels, clocks)
TEAMS = Encoder(MEMBER_WIDTH, CLOCK, encode_teams, clocks)


@compiled
def odds(rules: Rulebook, state: State, row: int, target: int, action: int) -> tuple[float, float]:
    return prospect(rules, state, first_footing(rules, state, row, target), action)


@compiled
def prospects(rules: Rulebook, state: State, row: int, target: int) -> tuple[float, ...]:
    """The chance to land each rolled action, then the share of life that three of them take."""
    foe, strike = state.fighters[target], odds(rules, state, row, target, wide(codes.STRIKE))
    throw = odds(rules, state, row, target, wide(codes.THROW))
    choke = odds(rules, state, row, target, wide(codes.CHOKE))
    return (
        strike[0],
        odds(rules, state, row, target, wide(codes.GRAB))[0],
        odds(rules, state, row, target, wide(codes.GRAB_THROAT))[0],
        throw[0],
        choke[0],
        odds(rules, state, row, target, wide(codes.OVERPOWER))[0],
        odds(rules, state, row, target, wide(codes.WRIGGLE))[0],
        odds(rules, state, row, target, wide(codes.BREAK_GRIP))[0],
        odds(rules, state, row, target, wide(codes.INTERCEPT))[0] * state.fighters[row].armed,
        scaled(strike[1], max(foe.health, 1)),
        scaled(throw[1], max(foe.health, 1)),
        scaled(choke[1], max(rules.breath - foe.breath_lost, 1)),
    )


@compiled
def sheet(rules: Rulebook, me: Row) -> tuple[float, ...]:
    health, skills, modifier = real(me.health), me.skills, real(me.modifier)
    return (
        3 * scaled(skills[0] + modifier, 18.0) - 1, 3 * scaled(skills[1] + modifier, 18.0) - 1,
        3 * scaled(skills[2] + modifier, 18.0) - 1, 3 * scaled(skills[3] + modifier, 18.0) - 1,
        4 * scaled(health, 32.0) - 1, 2 / (1 + health),
        scaled(health, 4.0), 2 * scaled(health, 8.0) - 1,
        real(me.armed), 2 * scaled(me.damage, 6.0), 2 * scaled(me.damage, 20.0),
        2 * scaled(me.close_penalty, 8.0),
        2 * scaled(me.body_cover, 12.0), 2 * scaled(me.throat_cover, 12.0),
        2 * scaled(me.breath_lost, real(rules.breath)), real(rules.breath - me.breath_lost == 1),
        3 * scaled(me.tokens, 3.0), real(me.prone),
        real((me.grip != NONE) & (me.on_throat == 0)), real(me.on_throat),
    )  # fmt: skip


@inlined
def rate(amount: float) -> float:
    """A small chance or share on a log scale, where ratios of them become differences."""
    return 0.5 * math.log(min(amount, 1.0) + 0.004) + 1


@compiled
def clock(rules: Rulebook, state: State, round_: int) -> tuple[float, ...]:
    rest = 1 - place_of(state, wide(state.turn)) / state.count
    left = min(rules.round_limit - round_, HORIZON - 1) + rest
    return 2 * left / HORIZON - 1, 0.7 * math.log(left) - 1.5, 1 / (0.5 + left), rest / left


@compiled
def note_clocks(rules: Rulebook, states: Array, rounds: Array, out: Array) -> None:
    for at in range(len(rounds)):
        for index in range(len(states)):
            write(clock(rules, states[index], rounds[at]), out[at, index], wide(0))


@compiled
def steady(rules: Rulebook, state: State, row: int) -> tuple[float, ...]:
    """The odds of a fighter in the run of a fight, whatever this moment's grips and falls."""
    found, health = prospects(rules, state, row, 1 - row), state.fighters[1 - row].health
    near, grab, throat, throw, _, overpower, wriggle, break_grip, _, struck, thrown, _ = found
    far, stopped = odds(rules, state, row, 1 - row, wide(codes.INTERCEPT))
    escape = max(overpower, wriggle, break_grip * rules.melee_escape)
    return (
        rate(near), rate(min(near, struck)), rate(far), rate(min(far, stopped / health)),
        rate(grab), rate(throat), rate(min(throw, thrown)),
        2 * near, 2 * far, 2 * throat, 2 * throw, 2 * escape,
    )  # fmt: skip


@compiled
def threat(rules: Rulebook, state: State, row: int) -> tuple[float, ...]:
    """How fast a fighter wounds from near and from far, and its chance at the throat."""
    near = odds(rules, state, row, 1 - row, wide(codes.STRIKE))
    far = odds(rules, state, row, 1 - row, wide(codes.INTERCEPT))
    throat, _ = odds(rules, state, row, 1 - row, wide(codes.GRAB_THROAT))
    health = state.fighters[1 - row].health
    return rate(min(near[0], near[1] / health)), rate(min(far[0], far[1] / health)), rate(throat)


@compiled
def what_ifs(rules: Rulebook, state: State, row: int, out: Array, at: int) -> int:
    """The threats were the foe without a token, held by the fighter, or thrown."""
    me, foe = state.fighters[row], state.fighters[1 - row]
    foe.tokens = 0
    at = write(threat(rules, state, row), out, at)
    foe.tokens, me.grip = me.tokens, 1 - row
    at = write(threat(rules, state, row) + threat(rules, state, 1 - row), out, at)
    me.grip, foe.prone = NONE, 1
    at = write(threat(rules, state, row) + threat(rules, state, 1 - row), out, at)
    foe.prone = 0
    return at


@compiled
def describe_duel(rules: Rulebook, state: State, me: int, out: Array) -> None:
    """It tries things out on the state, so give it a copy."""
    at = write(clock(rules, state, wide(state.round)), out, wide(0))
    at = write((real(in_contact(state, 0, 1)),), out, at)
    for row in (me, 1 - me):
        at = write(sheet(rules, state.fighters[row]), out, at)
        at = write(prospects(rules, state, row, 1 - row), out, at)
        # By the time the other strikes back, this one will have acted.
        state.fighters[me].tokens = rules.action_gives_token
    for row in range(2):
        fighter = state.fighters[row]
        fighter.tokens, fighter.prone = rules.action_gives_token, 0
        fighter.grip, fighter.on_throat, fighter.contacts = NONE, 0, 2 - row
    for row in (me, 1 - me):
        at = write(steady(rules, state, row), out, at)
    for row in (me, 1 - me):
        at = what_ifs(rules, state, row, out, at)


@compiled
def describe_duels(rules: Rulebook, states: Array, scratch: State, out: Array) -> None:
    """From the side of whoever must decide. A row that has room also gets what it is asked."""
    for index in range(len(states)):
        state, row = states[index], max(mover(states[index]), 0)
        copy_state(scratch, state)
        describe_duel(rules, scratch, row, out[index])
        if out.shape[1] == DECISION_WIDTH:
            write(decision(rules, state, row), out[index], wide(DUEL_WIDTH))


@compiled
def decision(rules: Rulebook, state: State, row: int) -> tuple[float, ...]:
    defends, action, first, second = state.phase == DEFEND, state.action, 0.0, 0.0
    if defends:
        defences = pending_defences(rules, state)
        first = hold_chance(rules, state, lowest(defences))
        second = hold_chance(rules, state, lowest(defences & defences - 1 or defences))
    return (
        real(state.turn == row), real(state.approached), real(state.phase == MEET), real(defends),
        real(defends & ((action == codes.STRIKE) | (action == codes.INTERCEPT))),
        real(defends & (action == codes.GRAB_THROAT)), real(defends & (action == codes.THROW)),
        scaled(state.successes, 30.0), first, second, real(state.order[0] == row),
        real(first > second) - real(first < second),
    )  # fmt: skip


@compiled
def describe_teams(
    rules: Rulebook, states: Array, out: Array, sizes: Array, fights: Array, threats: Array
) -> int:
    """Fill in the `Features`, and give the number of fighters' rows."""
    rows = 0
    for index in range(len(states)):
        state = states[index]
        write(clock(rules, state, wide(state.round)), fights[index], wide(0))
        note_threats(rules, state, threats)
        first = place_of(state, wide(state.turn))
        for theirs in range(2):
            wait = wide(0)
            for step in range(state.count):
                row = wide(state.order[(first + step) % state.count])
                fighter = state.fighters[row]
                if fighter.out != IN:
                    continue
                if fighter.side ^ state.fighters[state.turn].side == theirs:
                    describe_member(rules, state, row, wait, threats, out[rows])
                    rows += 1
                    sizes[index, theirs] += 1
                wait += 1
    return rows


@compiled
def note_threats(rules: Rulebook, state: State, threats: Array) -> None:
    """What each fighter could do to each enemy, by [row, enemy's row, kind]."""
    for row in range(wide(state.count)):
        for slot in range(state.fighters[row].foes):
            target = wide(state.fighters[row].enemies[slot])
            if state.fighters[row].out != IN or state.fighters[target].out != IN:
                continue
            each = prospects(rules, state, row, target)
            strike, grab, throat, throw, choke, overpower, wriggle, break_grip, stop = each[:9]
            struck, thrown, choked = each[9:]
            escape = max(overpower, wriggle, break_grip * rules.melee_escape)
            found = min(strike, struck), grab, throat, min(throw, thrown), min(choke, choked)
            write((*found, escape, stop), threats[row, target], wide(0))


@compiled
def describe_member(
    rules: Rulebook, state: State, row: int, wait: int, threats: Array, out: Array
) -> None:
    me = state.fighters[row]
    enemies = contacts = holders = 0.0
    blows = holds = throats = falls = best = reach = stops = 0.0
    taken = near = seized = danger = escape = 0.0
    first = place_of(state, wide(state.turn))
    for step in range(state.count):  # in turn order, so that even rounding ignores the listing
        other = wide(state.order[(first + step) % state.count])
        foe, mine, theirs = state.fighters[other], threats[row, other], threats[other, row]
        if foe.side == me.side or foe.out != IN:
            continue
        contact = in_contact(state, row, other)
        enemies += 1
        contacts += contact
        blows += mine[BLOW]
        holds += mine[HOLD]
        throats += mine[THROAT]
        falls += mine[FALL]
        best = max(best, mine[BLOW])
        reach = max(reach, mine[BLOW] * (contact | (me.armed == 1)))
        stops += theirs[STOP] * ((me.armed == 0) & (not contact))
        taken += theirs[BLOW]
        near += theirs[BLOW] * (contact | (foe.armed == 1))
        seized += theirs[THROAT] * contact
        if foe.grip == row:
            holders += 1
            danger += max(theirs[FALL] * (me.prone == 0), theirs[BREATH] * foe.on_throat)
            escape = max(escape, mine[ESCAPE])
    throw = choke = slips = prize = 0.0
    if me.grip != NONE:
        mine, theirs = threats[row, me.grip], threats[me.grip, row]
        throw = mine[FALL] * ((me.prone == 0) & (state.fighters[me.grip].prone == 0))
        choke, slips, prize = mine[BREATH] * me.on_throat, theirs[ESCAPE], theirs[BLOW]
    allies = 0.0
    for other in range(state.count):
        allies += state.fighters[other].side == me.side and state.fighters[other].out == IN
    at = write(sheet(rules, me), out, wide(0))
    at = write((real(wait == 0), real(wait == 1), wait / 4, wait / (enemies + allies)), out, at)
    at = write((enemies / 2, allies / 2, contacts / 2, real(contacts > 0), holders), out, at)
    at = write((real(is_held(state, row)), real(is_throat_held(state, row))), out, at)
    at = write((rate(blows / enemies), rate(best), rate(reach), 3 * best, 3 * reach), out, at)
    at = write((2 * holds / enemies, 2 * throats / enemies, 3 * falls / enemies), out, at)
    at = write((2 * stops / enemies, rate(taken), rate(taken / enemies), 2 * near), out, at)
    at = write((rate(near), 2 * seized, 2 * danger, 2 * escape), out, at)
    write((2 * throw, 2 * choke, 2 * slips, 2 * prize), out, at)

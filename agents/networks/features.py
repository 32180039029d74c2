"""What the networks see of a position, from the side of whoever must decide.

The raw sheets are there, but so are the kernel's odds for each attack, because those carry over
from one pairing to another where raw skills do not.
"""

import math

import numpy as np

from ...env.gym.v0 import (
    MOMENT,
    PROSPECTS,
    first_footing,
    moment,
    odds_of,
    prospects,
    scaled,
    write,
)
from ...env.kernel.codes import (
    BREAK_GRIP,
    GRAB,
    GRAB_THROAT,
    INTERCEPT,
    OVERPOWER,
    STRIKE,
    THROW,
    WRIGGLE,
)
from ...env.kernel.compiling import compiled, inlined, real, wide
from ...env.kernel.layout import IN, NONE, Array, Row, Rulebook, State
from ...env.kernel.memory import copy_state
from ...env.kernel.roles import in_contact, is_held, is_throat_held, mover
from ...env.kernel.turns import place_of

# A change to any figure here needs a new version, and a way to open models of the old one.
VERSION = 1

SHEET = 20
STEADY = 12
WHAT_IFS = 15
CLOCK = 4
DEFENCE_ODDS = 9  # the place in `moment` of the first defence's chance to hold
DUEL_FEATURES = 2 * (SHEET + PROSPECTS + STEADY + WHAT_IFS) + 1 + CLOCK
DECISION_FEATURES = DUEL_FEATURES + MOMENT - 1
TEAM_FEATURES = SHEET + 31

# The networks tell apart no more rounds than the default rules have.
HORIZON = 30


@inlined
def sheet(rules: Rulebook, me: Row) -> tuple[float, ...]:
    return (
        3 * scaled(me.skills[0] + me.modifier, 18) - 1,
        3 * scaled(me.skills[1] + me.modifier, 18) - 1,
        3 * scaled(me.skills[2] + me.modifier, 18) - 1,
        3 * scaled(me.skills[3] + me.modifier, 18) - 1,
        4 * scaled(me.health, 32) - 1,
        2 / (1 + me.health),
        scaled(me.health, 4),
        2 * scaled(me.health, 8) - 1,
        real(me.armed),
        2 * scaled(me.damage, 6),
        2 * scaled(me.damage, 20),
        2 * scaled(me.close_penalty, 8),
        2 * scaled(me.body_cover, 12),
        2 * scaled(me.throat_cover, 12),
        2 * scaled(me.breath_lost, rules.breath),
        real(rules.breath - me.breath_lost == 1),
        3 * scaled(me.tokens, 3),
        real(me.prone),
        real((me.grip != NONE) & (me.on_throat == 0)),
        real(me.on_throat),
    )


@inlined
def rate(amount: float) -> float:
    """A small chance or share on a log scale, where ratios of them become differences."""
    return 0.5 * math.log(min(amount, 1.0) + 0.004) + 1


@inlined
def clock(rules: Rulebook, state: State) -> tuple[float, ...]:
    rest = 1 - place_of(state, state.turn) / state.count
    left = min(rules.round_limit - state.round, HORIZON - 1) + rest
    return 2 * left / HORIZON - 1, 0.7 * math.log(left) - 1.5, 1 / (0.5 + left), rest / left


@compiled
def note_clocks(rules: Rulebook, states: Array, scratch: Array, out: Array) -> None:
    """Each state's clock as it would be in every round, by round and state."""
    for index in range(len(states)):
        copy_state(scratch[0], states[index])
        for round_ in range(len(out)):
            scratch[0].round = round_ + 1
            write(clock(rules, scratch[0]), out[round_, index], 0)


@inlined
def steady(rules: Rulebook, state: State, row: int) -> tuple[float, ...]:
    """The odds of a fighter in the run of a fight, whatever this moment's grips and falls."""
    between, foe = first_footing(rules, state, row, 1 - row), state.fighters[1 - row]
    near, far = odds_of(rules, state, between, STRIKE), odds_of(rules, state, between, INTERCEPT)
    throw, escape = (
        odds_of(rules, state, between, THROW),
        odds_of(rules, state, between, OVERPOWER)[0],
    )
    escape = max(escape, odds_of(rules, state, between, WRIGGLE)[0])
    escape = max(escape, odds_of(rules, state, between, BREAK_GRIP)[0] * rules.melee_escape)
    throat = odds_of(rules, state, between, GRAB_THROAT)[0]
    return (
        rate(near[0]),
        rate(min(near[0], near[1] / foe.health)),
        rate(far[0]),
        rate(min(far[0], far[1] / foe.health)),
        rate(odds_of(rules, state, between, GRAB)[0]),
        rate(throat),
        rate(min(throw[0], throw[1] / foe.health)),
        2 * near[0],
        2 * far[0],
        2 * throat,
        2 * throw[0],
        2 * escape,
    )


@compiled
def threat(rules: Rulebook, state: State, row: int) -> tuple[float, ...]:
    """How fast a fighter wounds from near and from far, and its chance at the throat."""
    between, health = first_footing(rules, state, row, 1 - row), state.fighters[1 - row].health
    near, far = odds_of(rules, state, between, STRIKE), odds_of(rules, state, between, INTERCEPT)
    return (
        rate(min(near[0], near[1] / health)),
        rate(min(far[0], far[1] / health)),
        rate(odds_of(rules, state, between, GRAB_THROAT)[0]),
    )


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
    at = write(clock(rules, state), out, 0)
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
def describe_duels(rules: Rulebook, states: Array, scratch: Array, out: Array) -> None:
    """For a value network, which judges duels at the start of a turn."""
    for index in range(len(states)):
        copy_state(scratch[0], states[index])
        describe_duel(rules, scratch[0], wide(scratch[0].turn), out[index])


@compiled
def describe_decisions(rules: Rulebook, states: Array, scratch: Array, out: Array) -> None:
    """For a policy network, which must also know what it is asked."""
    for index in range(len(states)):
        copy_state(scratch[0], states[index])
        me = mover(scratch[0])
        now = moment(rules, scratch[0], me)
        first, second = now[DEFENCE_ODDS], now[DEFENCE_ODDS + 1]
        at = write(now[1:-1], out[index], DUEL_FEATURES)  # contact and clock are there already
        write((real(first > second) - real(first < second),), out[index], at)
        describe_duel(rules, scratch[0], me, out[index])


@compiled
def describe_teams(
    rules: Rulebook, states: Array, out: Array, starts: Array, clocks: Array, threats: Array
) -> int:
    """A row for each fighter who is in: the mover's side, then the other, each in turn order.

    So the order in which a scene lists its fighters leaves no trace. `starts` gets each side's
    first row. Gives the number of rows.
    """
    rows = 0
    for index in range(len(states)):
        state = states[index]
        write(clock(rules, state), clocks[index], 0)
        note_threats(rules, state, threats)
        first = place_of(state, state.turn)
        for theirs in range(2):
            starts[2 * index + theirs], wait = rows, 0
            for step in range(state.count):
                row = state.order[(first + step) % state.count]
                fighter = state.fighters[row]
                if fighter.out != IN:
                    continue
                if fighter.side ^ state.fighters[state.turn].side == theirs:
                    describe_member(rules, state, row, wait, threats, out[rows])
                    rows += 1
                wait += 1
    return rows


BLOW, HOLD, THROAT, FALL, BREATH, ESCAPE, STOP = range(7)
THREATS = 7


@compiled
def note_threats(rules: Rulebook, state: State, threats: Array) -> None:
    """What each fighter could do to each enemy, by [row, enemy's row, kind]."""
    for row in range(state.count):
        for slot in range(state.fighters[row].foes):
            target = state.fighters[row].enemies[slot]
            if state.fighters[row].out != IN or state.fighters[target].out != IN:
                continue
            odds = prospects(rules, state, row, target)
            strike, grab, throat, throw, choke, overpower, wriggle, break_grip, stop = odds[:9]
            struck, thrown, choked = odds[9:]
            escape = max(overpower, wriggle, break_grip * rules.melee_escape)
            found = min(strike, struck), grab, throat, min(throw, thrown), min(choke, choked)
            write((escape, stop), threats[row, target], write(found, threats[row, target], 0))


@compiled
def describe_member(
    rules: Rulebook, state: State, row: int, wait: int, threats: Array, out: Array
) -> None:
    me = state.fighters[row]
    enemies = contacts = holders = 0.0
    blows = holds = throats = falls = best = reach = stops = 0.0
    taken = near = seized = danger = escape = 0.0
    first = place_of(state, state.turn)
    for step in range(state.count):  # in turn order, so that even rounding ignores the listing
        other = state.order[(first + step) % state.count]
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
    at = write(sheet(rules, me), out, 0)
    at = write((real(wait == 0), real(wait == 1), wait / 4, wait / (enemies + allies)), out, at)
    at = write((enemies / 2, allies / 2, contacts / 2, real(contacts > 0), holders), out, at)
    at = write((real(is_held(state, row)), real(is_throat_held(state, row))), out, at)
    at = write((rate(blows / enemies), rate(best), rate(reach), 3 * best, 3 * reach), out, at)
    at = write((2 * holds / enemies, 2 * throats / enemies, 3 * falls / enemies), out, at)
    at = write((2 * stops / enemies, rate(taken), rate(taken / enemies), 2 * near), out, at)
    at = write((rate(near), 2 * seized, 2 * danger, 2 * escape), out, at)
    write((2 * throw, 2 * choke, 2 * slips, 2 * prize), out, at)


@compiled
def add_up_sides(members: Array, starts: Array, sides: Array) -> None:
    """Sum each side's rows after a ReLU. NumPy's `reduceat` takes longer than the network."""
    for side in range(len(starts)):
        total = sides[side]
        for column in range(len(total)):
            total[column] = 0
        for row in range(
            starts[side], starts[side + 1] if side + 1 < len(starts) else len(members)
        ):
            member = members[row]
            for column in range(len(total)):
                total[column] += max(member[column], np.float32(0))

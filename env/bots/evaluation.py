"""The tactician's evaluation function: a fight between two as a race to the last blow.

A fighter's pace is its chance in one turn to put the other out, by the best techniques that are
open and that it can pay for. Were both to keep their paces, the chance to win would be a geometric
series. The constants were tuned on duels of random sheets and on drawn scenes.
"""

import numpy as np

from ..kernel.codes import (
    ACTION,
    APPROACH,
    EACH_ROUND,
    EACH_TURN,
    FACTS,
    INTERCEPT,
    KNOCK_OUT,
    NEVER,
    TURN_END,
    TURN_START,
    WAIT,
    bits,
)
from ..kernel.compiling import compiled, inlined, lowest, separate, wide
from ..kernel.effects import end_grips, free_the_unheld, lose_conditions, refill
from ..kernel.endings import health_until_out, lost_nerve
from ..kernel.facts import facts
from ..kernel.layout import IN, NO_LIFE, NONE, Row, Rulebook, State
from ..kernel.legality import affordable, allowed, may_intercept
from ..kernel.memory import copy_state
from ..kernel.prospects import Footing, footing, land_chance, life_at_stake, prospect
from ..kernel.roles import in_contact, mover
from ..model.vocabulary import MAX_FULL
from ..summary.outcomes import scratch_state
from ..summary.totals import progress

# The part of a last blow that is wasted, on average.
OVERKILL = 0.65
# Added to every pace, for the ways to win that are not open yet.
LEAST_PACE = 0.02
# The chance in each round that something other than the race decides the fight.
DUEL_DRIFT, GROUP_DRIFT, GOAL_DRIFT = 0.055, 0.19, 0.5
# What progress to the goal then adds to the chance to win: alone, and with allies to use it.
LONE_PROGRESS, SHARED_PROGRESS = 0.5, 3.0
# These multiply a foe's priority in a group.
IN_CONTACT, IN_A_GRIP, HOLDS_AN_ALLY, LEADS, ABOUT_TO_BREAK = 1.3, 3.0, 2.5, 1.5, 0.01

CLOSED_IN = bits(("contact", "reach", "engaged"), FACTS)

RACE = np.dtype(
    [
        *((row, "i8") for row in ("me", "foe")),
        ("is_my_turn", "i8"),
        ("shares_foe", "i8"),  # whether it has allies, and is in contact with the foe
        ("drift", "f8"),
        # The chance to win if the race does not decide: its part that is fixed, and by progress.
        ("otherwise", "f8"),
        ("slope", "f8"),
        # With both standing and free: the foe's open actions, and the value by who moves next.
        ("usual_actions", "i8"),
        ("with_my_move", "f8"),
        ("with_its_move", "f8"),
    ]
)


@inlined
def is_prize(me: Row) -> bool:
    """Whether the fight is about this fighter."""
    return bool(me.out == IN and (me.protected == 1 or me.captive == 1 or me.must_run > 0))


@inlined
def must_live(me: Row) -> bool:
    """Whether wounds can only spoil a capture. One who has morale can be beaten into yielding."""
    return bool(me.captive == 1 and me.breaks_at <= 0)


@compiled
def has_allies(state: State, row: int) -> bool:
    for other in range(state.count):
        ally = state.fighters[other]
        if other != row and ally.out == IN and ally.side == state.fighters[row].side:
            return True
    return False


@separate
def start_race(rules: Rulebook, state: State, foe: int, race: State) -> None:
    """Fill a RACE record for the mover and one foe."""
    me, neutral = mover(state), scratch_state()
    race.me, race.foe, race.is_my_turn = me, foe, state.turn == me
    race.shares_foe = has_allies(state, me) and in_contact(state, me, foe)
    _set_stakes(rules, state, race)
    copy_state(neutral, state)
    end_grips(neutral, me)
    free_the_unheld(rules, neutral)
    neutral.fighters[me].prone = neutral.fighters[foe].prone = 0
    _settle(rules, neutral)
    _run_down(rules, neutral)
    mine, theirs = pace(rules, neutral, me, foe), pace(rules, neutral, foe, me)
    race.usual_actions = _open(rules, neutral, foe, me)
    race.with_my_move = _value(rules, neutral, race, mine, theirs)
    race.with_its_move = (1 - theirs) * race.with_my_move


@inlined
def _set_stakes(rules: Rulebook, state: State, race: State) -> None:
    me, foe, helped = state.fighters[race.me], state.fighters[race.foe], has_allies(state, race.me)
    race.drift = GROUP_DRIFT if helped or has_allies(state, race.foe) else DUEL_DRIFT
    race.otherwise, race.slope = 0.5, SHARED_PROGRESS if helped else LONE_PROGRESS
    if me.holds_out or foe.holds_out:
        race.drift, race.otherwise = 1 / max(me.holds_out, foe.holds_out, 2), me.holds_out > 0
    for slot in range(me.foes):
        if is_prize(state.fighters[me.enemies[slot]]):
            race.drift, race.otherwise = GOAL_DRIFT if helped else race.drift, 0.0
    race.otherwise -= race.slope * progress(rules, state, wide(me.side))


@separate
def evaluate(rules: Rulebook, state: State, race: State) -> float:
    """The chance to win once the turn in which the race started is over. It spoils `state`."""
    me, foe = race.me, race.foe
    if state.fighters[me].out != IN or state.fighters[foe].out != IN:
        return 1.0 if state.fighters[me].out == IN else 0.0
    # Only the very next blow meets the tokens and the passing conditions that this turn has left.
    one, other = (foe, me) if race.is_my_turn else (me, foe)
    has_stores, second = rules.counter_count > 0 or rules.ends[ACTION] != 0, 0.0
    first = _next_pace(rules, state, one, other) if has_stores else pace(rules, state, one, other)
    _settle(rules, state)
    if has_stores:  # and only the next turn of each has what is left of counters, or of a set-up
        second = _next_pace(rules, state, other, one)
        _run_down(rules, state)
    mine, theirs = pace(rules, state, me, foe), pace(rules, state, foe, me)
    value = _value(rules, state, race, mine, theirs)
    if not race.is_my_turn:
        return first + (1 - first) * (1 - (second if has_stores else theirs)) * value
    if has_stores and mine < 1:
        value = 1 - (1 - value) * (1 - second) / (1 - mine)
    value *= 1 - first
    if race.shares_foe and not in_contact(state, me, foe):  # it would only turn on an ally
        value = min(value, race.with_its_move)
    # The foe may rather spend its turns on getting free, up or near, by what is newly open to it.
    remedies = _open(rules, state, foe, me) & ~race.usual_actions
    while remedies:
        action = wide(lowest(remedies))
        remedies &= remedies - 1
        if action == APPROACH:  # it costs no turn
            chance, restored = _arrival(rules, state, foe, me), race.with_its_move
        elif not can_finish(rules, action):
            chance, restored = land_chance(rules, state, foe, me, action), race.with_my_move
            if rules.quick >> action & 1:  # it costs a part of one
                restored = (restored + race.with_its_move) / 2
        else:
            continue
        value = min(value, (chance * restored + (1 - chance) * mine) / _either(chance, mine))
    return value


@compiled
def _next_pace(rules: Rulebook, state: State, row: int, target: int) -> float:
    """A fighter's pace in its next turn, once what refills before then has done so."""
    refill(rules, state.fighters[row], EACH_TURN)
    if wide(state.acted) >> row & 1:
        refill(rules, state.fighters[row], EACH_ROUND)
        refill(rules, state.fighters[target], EACH_ROUND)
    return pace(rules, state, row, target)


@separate
def pace(rules: Rulebook, state: State, row: int, target: int) -> float:
    """The chance that a fighter puts another out in one turn, with an approach if it needs one."""
    between, met = footing(rules, state, row, target), facts(rules, state, row, target)
    me = state.fighters[row]
    known = rules.own & ~me.untrained & affordable(rules, me)
    actions = at_once = allowed(rules, met) & known
    arrives = best = flurry = each = 0.0
    final = quick = before = wide(WAIT)
    if at_once >> APPROACH & 1:
        arrives = _arrival(rules, state, row, target)
        actions |= allowed(rules, met | CLOSED_IN) & known
    while actions:
        action = wide(lowest(actions))
        actions &= actions - 1
        spoils = rules.actions[action].blows and must_live(state.fighters[target])
        if can_finish(rules, action) and not spoils:
            last, first = finishing(rules, state, between, action)[1], wide(WAIT)
            if not at_once >> action & 1:
                first = wide(APPROACH)
                can_pay = not rules.paid >> action & 1 or _tries(rules, me, action, first, WAIT) > 0
                last *= arrives * can_pay
            if rules.quick >> action & 1:
                often = 1 - (1 - last) ** _tries(rules, me, action, first, WAIT)
                if often > flurry:
                    quick, before, each, flurry = action, first, last, often
            elif last > best:
                final, best = action, last
    if flurry:  # the quick blow alone, or as often as still leaves the price of the other
        best = max(flurry, 1 - (1 - best) * (1 - each) ** _tries(rules, me, quick, before, final))
    return min(best + LEAST_PACE, 1.0)


@compiled
def _tries(rules: Rulebook, me: Row, action: int, one: int, other: int) -> int:
    """How often a fighter can pay for an action, beside two others. A wait stands for none."""
    tries = MAX_FULL
    for counter in range(rules.counter_count):
        kept = rules.actions[one].spend[counter] + rules.actions[other].spend[counter]
        price = wide(rules.actions[action].spend[counter])
        if price:
            tries = min(tries, max(me.counters[counter] - kept, 0) // price)
    return wide(tries)


@inlined
def can_finish(rules: Rulebook, action: int) -> bool:
    """Whether an action can put its target out."""
    technique = rules.actions[action]
    return bool(technique.takes != NO_LIFE or technique.does >> KNOCK_OUT & 1)


@compiled
def finishing(rules: Rulebook, state: State, between: Footing, action: int) -> tuple[float, float]:
    """An action's chance to land, and that of its being the last blow."""
    chance, taken = prospect(rules, state, between, action)
    technique, foe = rules.actions[action], state.fighters[between[1]]
    if technique.does >> KNOCK_OUT & 1:
        return chance, chance
    life = health_until_out(foe) if technique.blows else life_at_stake(rules, foe, action)
    return chance, last_blow(chance, taken, life)


@inlined
def last_blow(chance: float, taken: float, life: int) -> float:
    """One over the tries that it takes to use up `life`, at `taken` a try on average."""
    if taken <= 0:
        return 0.0
    return chance / max((life - OVERKILL) * chance / taken + OVERKILL, 1.0)


@separate
def priority(rules: Rulebook, state: State, target: int) -> float:
    """How much a foe in a group deserves the mover's next blow: its harm for each turn it lasts."""
    row, settled = mover(state), scratch_state()
    if state.charged == target:
        return 1e9
    copy_state(settled, state)
    _settle(rules, settled)
    _run_down(rules, settled)
    me, foe = state.fighters[row], state.fighters[target]
    merit = pace(rules, settled, target, row) * pace(rules, state, row, target)
    if in_contact(state, row, target):
        merit *= IN_CONTACT
    if me.grip == target:
        merit *= IN_A_GRIP
    if foe.grip != NONE:
        merit *= (IN_A_GRIP if foe.grip == row else HOLDS_AN_ALLY) * (1 + foe.on_throat)
    if foe.leader:
        merit *= LEADS
    return merit if lost_nerve(state, target) == IN else merit * ABOUT_TO_BREAK


@compiled
def _settle(rules: Rulebook, state: State) -> None:
    """Make it a usual turn, in which everyone has the token of its own last action."""
    state.approached = 0
    for row in range(state.count):
        state.fighters[row].tokens = rules.action_gives_token
        lose_conditions(rules, state, row, wide(TURN_START))
        lose_conditions(rules, state, row, wide(TURN_END))


@compiled
def _run_down(rules: Rulebook, state: State) -> None:
    """Make it a turn of the long run: what refills is full, and what does not has been spent."""
    for row in range(state.count):
        me = state.fighters[row]
        lose_conditions(rules, state, row, ACTION)
        for counter in range(rules.counter_count):
            if not rules.knocks_out >> counter & 1:
                lasts = not rules.refills[NEVER] >> counter & 1
                me.counters[counter] = me.full_counters[counter] * lasts


@compiled
def _value(rules: Rulebook, state: State, race: State, mine: float, theirs: float) -> float:
    """The chance to win a race at these paces, moving first."""
    gained = race.slope * progress(rules, state, wide(state.fighters[race.me].side))
    drifts = (1 - _either(mine, theirs)) * race.drift
    wins = mine + drifts * min(race.otherwise + gained, 1.0)
    return float(wins / (_either(mine, theirs) + drifts))


@compiled
def _open(rules: Rulebook, state: State, row: int, target: int) -> int:
    """The actions whose needs are met. Unlike `open_actions`, it does not count their dice."""
    known = rules.own & ~state.fighters[row].untrained
    return wide(allowed(rules, facts(rules, state, row, target)) & known)


@compiled
def _arrival(rules: Rulebook, state: State, row: int, target: int) -> float:
    """The chance that an approach is not stopped."""
    if not may_intercept(rules, state, target, row):
        return 1.0
    return 1 - land_chance(rules, state, target, row, wide(INTERCEPT))


@inlined
def _either(one: float, other: float) -> float:
    return one + other - one * other

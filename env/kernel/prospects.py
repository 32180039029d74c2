"""What an action can be expected to do against the best defence, were it legal now."""

from typing import TypeAlias

from .codes import ACTION, APPROACHED_FACT, DRAIN, TARGET_CONDITIONS_BYTE, WOUNDING
from .compiling import compiled, inlined, lowest, separate, wide
from .facts import pair_facts
from .layout import BREATH, FIRST_COUNTER, HEALTH, LANDS, Row, Rulebook, State
from .legality import usable
from .memory import replaced
from .pools import (
    Terms,
    action_terms,
    defence_outcome,
    defence_pool,
    defence_terms,
    floored,
    guard,
    modifiers_met,
    odds,
    pending_threshold,
    pool,
    soak_pool,
    threshold,
    total,
)

Footing: TypeAlias = tuple[int, int, Terms, Terms, int]


@inlined
def footing(rules: Rulebook, state: State, row: int, target: int) -> Footing:
    """All that the pools between two fighters depend on, gathered once for many actions."""
    # By the time of a defence, the attacker's roll has ended some of its conditions.
    gone = rules.ends[ACTION] << TARGET_CONDITIONS_BYTE | 1 << APPROACHED_FACT
    met = pair_facts(state, target, row) & ~gone
    guarding = defence_terms(rules, state, target, row, 0)
    if rules.modifier_count:
        guarding = replaced(guarding, len(guarding) - 1, modifiers_met(rules, met))
    terms = action_terms(rules, state, row, target)
    return row, target, terms, guarding, usable(rules, state.fighters[target], met)


@inlined
def landing(rules: Rulebook, state: State, between: Footing, action: int) -> tuple[float, float]:
    """The chance that an action lands, and the successes that do, on average over all its rolls."""
    row, target, terms, guarding, can_use = between
    if not rules.rolled >> action & 1:
        return 1.0, 0.0
    me, foe = state.fighters[row], state.fighters[target]
    dice = max(pool(rules, me, foe, action, terms), 0)
    defences = rules.actions[action].defences & can_use
    if not rules.larger_is_better or threshold(rules, state, row, target, action) > 1:
        return _roll_by_roll(rules, state, between, action, dice)
    if defences == 0:
        return rules.any_success[dice], rules.mean_successes[dice]
    best = 0
    while defences:
        best = max(best, guard(rules, foe, me, lowest(defences), action, guarding))
        defences &= defences - 1
    at = dice * rules.guards + best
    return rules.lands[at, 0], rules.lands[at, 1]


@separate
def _roll_by_roll(
    rules: Rulebook, state: State, between: Footing, action: int, dice: int
) -> tuple[float, float]:
    """For what the table of contests lacks: thresholds, and dice of which more can be worse."""
    row, target, _, guarding, can_use = between
    me, foe = state.fighters[row], state.fighters[target]
    least, chance, mean = threshold(rules, state, row, target, action), 0.0, 0.0
    for successes in range(least, rules.most[dice] + 1):
        rest = rules.actions[action].defences & can_use
        best = (2.0, 0.0) if rest else (1.0, float(successes))
        while rest:
            size = guard(rules, foe, me, lowest(rest), action, guarding)
            size = floored(rules, size - successes * (1 - rules.opposed))
            outcome = defence_outcome(rules, size, successes, least)
            best = outcome if outcome[0] < best[0] else best
            rest &= rest - 1
        chance += odds(rules, dice, successes) * best[0]
        mean += odds(rules, dice, successes) * best[1]
    return chance, mean


@inlined
def life_at_stake(rules: Rulebook, foe: Row, action: int) -> int:
    """What a target has left of the health, second health or breath that an action takes."""
    takes = rules.actions[action].takes
    if takes >= FIRST_COUNTER:
        return wide(foe.counters[takes - FIRST_COUNTER])
    return wide(foe.health) if takes == HEALTH else wide(rules.breath - foe.breath_lost)


@inlined
def prospect(rules: Rulebook, state: State, between: Footing, action: int) -> tuple[float, float]:
    """An action's chance to land, and how much of the life at stake it takes on average.

    The second leaves criticals out, and is otherwise exact unless armour can stop two or more
    successes.
    """
    chance, successes = landing(rules, state, between, action)
    technique, me, foe = (
        rules.actions[action],
        state.fighters[between[0]],
        state.fighters[between[1]],
    )
    if technique.takes != HEALTH and technique.takes < FIRST_COUNTER:
        return chance, successes * (technique.takes == BREATH)
    soak = 0.0 if technique.pierces else float(foe.soak)
    if technique.injures_from == 0:
        soak += rules.mean_successes[soak_pool(rules, state, between[1], between[0])]
    each, extra = 0, 0.0
    for at in range(technique.lengths[LANDS]):
        effect = technique.effects[at]
        drains = effect.kind == DRAIN and effect.index == technique.takes - FIRST_COUNTER
        if drains or (technique.takes == HEALTH and WOUNDING >> effect.kind & 1):
            each += effect.amount.successes
            extra += total(effect.amount, me, foe) + effect.amount.weapon_damage * me.damage - soak
    if extra >= 0:
        return chance, max(each * successes + chance * extra, 0.0)
    return chance, _past_armour(chance, each * successes, -extra)


@compiled
def _past_armour(chance: float, successes: float, stopped: float) -> float:
    """Takes each further success to be as likely as the one before."""
    return float(successes * (1 - chance / successes) ** stopped) if successes > chance else 0.0


@separate
def land_chance(rules: Rulebook, state: State, row: int, target: int, action: int) -> float:
    return landing(rules, state, footing(rules, state, row, target), action)[0]


@separate
def hold_chance(rules: Rulebook, state: State, defence: int) -> float:
    """That a defence stops the pending action."""
    dice = defence_pool(rules, state, defence, state.successes)
    return 1.0 - defence_outcome(rules, dice, state.successes, pending_threshold(rules, state))[0]


@separate
def safest_defence(rules: Rulebook, state: State, defences: int) -> int:
    """The defence of a set that is likeliest to hold. Of equals, the first that is free."""
    best, most = lowest(defences), -1.0
    while defences:
        defence = lowest(defences)
        defences &= defences - 1
        merit = float(defence_pool(rules, state, defence, wide(state.successes)))
        if not rules.larger_is_better:
            merit = hold_chance(rules, state, defence)
        if merit > most or (merit == most and (rules.paid >> best) & (~rules.paid >> defence) & 1):
            best, most = defence, merit
    return best

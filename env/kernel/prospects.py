"""What an action can be expected to do against the best defence, were it legal now."""

from typing import TypeAlias

from .codes import STRANGLE
from .compiling import compiled, inlined, lowest, wide
from .layout import NONE, Rulebook, State
from .legality import usable_defences
from .memory import replaced
from .pools import (
    Terms,
    action_terms,
    defence_outcome,
    defence_pool,
    defence_terms,
    floored,
    guard,
    odds,
    pool,
)

Footing: TypeAlias = tuple[int, int, Terms, Terms, int]


@inlined
def footing(rules: Rulebook, state: State, row: int, target: int) -> Footing:
    """All that the pools between two fighters depend on, gathered once for many actions."""
    return (
        row,
        target,
        action_terms(rules, state, row, target),
        defence_terms(rules, state, target, row, 1, 0),
        usable_defences(rules, state, target),
    )


@inlined
def landing(rules: Rulebook, state: State, between: Footing, action: int) -> tuple[float, float]:
    """The chance that an action lands, and the successes that do, on average over all its rolls."""
    row, target, terms, guarding, usable = between
    technique = rules.actions[action]
    if technique.skill == NONE:
        return 1.0, 0.0
    dice = max(pool(rules, state.fighters[row], action, terms), 0)
    defences = technique.defences & usable
    if defences == 0:
        return rules.any_success[dice], rules.mean_successes[dice]
    guarding = replaced(guarding, 0, guarding[0] * technique.with_weapon)
    if not rules.larger_is_better:
        return _roll_by_roll(rules, state, target, dice, defences, guarding)
    best = 0
    while defences:
        best = max(best, guard(rules, state.fighters[target], lowest(defences), guarding))
        defences &= defences - 1
    at = dice * rules.guards + best
    return rules.lands[at, 0], rules.lands[at, 1]


@compiled
def _roll_by_roll(
    rules: Rulebook, state: State, target: int, dice: int, defences: int, guarding: Terms
) -> tuple[float, float]:
    """Where a larger pool can be the worse one, the best defence depends on the roll."""
    chance = mean = 0.0
    for successes in range(1, rules.most[dice] + 1):
        best, rest = (2.0, 0.0), defences
        while rest:
            size = guard(rules, state.fighters[target], lowest(rest), guarding)
            size = floored(rules, size - successes * (1 - rules.opposed))
            outcome = defence_outcome(rules, size, successes)
            best = outcome if outcome[0] < best[0] else best
            rest &= rest - 1
        chance += odds(rules, dice, successes) * best[0]
        mean += odds(rules, dice, successes) * best[1]
    return chance, mean


@inlined
def prospect(rules: Rulebook, state: State, between: Footing, action: int) -> tuple[float, float]:
    """An action's chance to land, and the health, or else the breath, that it takes on average.

    The second is exact unless armour can stop two or more successes.
    """
    chance, successes = landing(rules, state, between, action)
    technique = rules.actions[action]
    if technique.blows == 0:
        return chance, successes * (technique.does >> STRANGLE & 1)
    extra = technique.fixed_damage + technique.blows_by_weapon * state.fighters[between[0]].damage
    extra -= technique.blows * (1 - technique.pierces) * state.fighters[between[1]].soak
    successes *= technique.blows_by_successes
    if extra >= 0:
        return chance, successes + chance * extra
    return chance, _past_armour(chance, successes, -extra)


@compiled
def _past_armour(chance: float, successes: float, stopped: int) -> float:
    """Takes each further success to be as likely as the one before."""
    return successes * (1 - chance / successes) ** stopped if successes > chance else 0.0


@compiled
def land_chance(rules: Rulebook, state: State, row: int, target: int, action: int) -> float:
    return landing(rules, state, footing(rules, state, row, target), action)[0]


@inlined
def hold_chance(rules: Rulebook, state: State, defence: int) -> float:
    """That a defence stops the pending action."""
    dice = defence_pool(rules, state, defence, state.successes)
    return 1.0 - defence_outcome(rules, dice, state.successes)[0]


@compiled
def safest_defence(rules: Rulebook, state: State, defences: int) -> int:
    """The defence of a set that is likeliest to hold, and of equals the first."""
    best, most = lowest(defences), -1.0
    while defences:
        defence = lowest(defences)
        defences &= defences - 1
        merit = float(defence_pool(rules, state, defence, wide(state.successes)))
        if not rules.larger_is_better:
            merit = hold_chance(rules, state, defence)
        if merit > most:
            best, most = defence, merit
    return best

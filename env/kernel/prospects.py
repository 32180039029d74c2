"""What an action can be expected to do against the best defence, were it legal now."""

from typing import TypeAlias

from .compiling import compiled, inlined
from .effects import extra_damage
from .layout import NONE, Rulebook, State
from .legality import facts, open_defences
from .pools import action_terms, any_success, defence_terms, pool
from .techniques import ANSWERS, EFFECT, SKILL, STRANGLE, STRIKE, THROW, TOPPLE, WOUND

Terms: TypeAlias = tuple[int, ...]
Footing: TypeAlias = tuple[int, int, Terms, Terms, Terms, int]


@inlined
def footing(rules: Rulebook, state: State, row: int, target: int) -> Footing:
    """All that the pools between two fighters depend on, gathered once for many actions."""
    return (
        row,
        target,
        action_terms(rules, state, row, target),
        defence_terms(rules, state, target, row, STRIKE, 0),
        defence_terms(rules, state, target, row, THROW, 0),
        facts(rules, state, target, row),
    )


@inlined
def prospect(rules: Rulebook, state: State, between: Footing, action: int) -> tuple[float, float]:
    """The chance that a rolled action lands, and the health or breath that it takes on average."""
    row, target, terms, against_blows, against_holds, met = between
    me, foe = state.fighters[row], state.fighters[target]
    dice = max(pool(me, action, terms), 0)
    if ANSWERS[action, 0] == NONE:
        chance, successes = any_success(rules, dice), dice * rules.odds[1, 1]
    else:
        guarding = against_blows if EFFECT[action] == WOUND else against_holds
        first, second = open_defences(action, met)
        guard = max(pool(foe, first, guarding), pool(foe, second, guarding), 0)
        chance, successes = rules.lands[dice, guard, 0], rules.lands[dice, guard, 1]
    if (EFFECT[action] == WOUND) | (EFFECT[action] == TOPPLE):
        return chance, successes + chance * extra_damage(rules, me, action)
    return chance, successes if EFFECT[action] == STRANGLE else 0.0


@compiled
def land_chance(rules: Rulebook, state: State, row: int, target: int, action: int) -> float:
    if SKILL[action] == NONE:
        return 1.0
    return prospect(rules, state, footing(rules, state, row, target), action)[0]

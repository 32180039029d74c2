"""Dice pools, term by term, and their odds."""

from typing import TypeAlias

from ..model.vocabulary import TERMS
from .codes import BLOCK
from .compiling import inlined, wide
from .layout import ROLL, Row, Rulebook, State
from .roles import actor, defender, is_held

Terms: TypeAlias = tuple[int, ...]

OPTIONAL_TERMS = len(TERMS)
BLOCK_TERMS = 2
ON_ACTIONS, ON_DEFENCES = range(2)


@inlined
def wound_dice(rules: Rulebook, health: int, full_health: int) -> int:
    if not rules.has_wounds:
        return 0
    return wide(rules.wound_dice[min((100 * health + full_health - 1) // full_health, 100)])


@inlined
def always(rules: Rulebook, me: Row, rolls: int) -> Terms:
    """The terms of every roll."""
    return (
        -rules.prone_penalty * me.prone,
        -wound_dice(rules, me.health, me.full_health),
        wide(rules.condition_dice[rolls, me.conditions]),
        wide(me.modifier),
    )


@inlined
def action_terms(rules: Rulebook, state: State, row: int, target: int) -> Terms:
    """Every term that an action could have, in dice. Its technique says which of them count."""
    me, foe = state.fighters[row], state.fighters[target]
    return (  # noqa: RUF005  (the compiler cannot unpack)
        -wide(me.close_penalty) * (me.contacts != 0),
        -wide(foe.body_cover),
        -rules.throat_penalty,
        -wide(foe.throat_cover),
        rules.shift_bonus * ((me.grip == target) & (me.on_throat == 0)),
        -rules.held_penalty * is_held(state, row),
        wide(me.weapon_dice),
    ) + always(rules, me, ON_ACTIONS)


@inlined
def defence_terms(
    rules: Rulebook, state: State, row: int, attacker: int, with_weapon: int, successes: int
) -> Terms:
    """The same for a defence against an attack that rolled `successes`. The first are a block's."""
    me, foe = state.fighters[row], state.fighters[attacker]
    return (  # noqa: RUF005
        -rules.bare_block_penalty * (with_weapon & foe.armed & (me.armed == 0)),
        wide(me.weapon_block),
        -successes * (1 - rules.opposed),
        -rules.token_penalty * me.tokens,
    ) + always(rules, me, ON_DEFENCES)


@inlined
def pool(rules: Rulebook, fighter: Row, action: int, terms: Terms) -> int:
    """The skill that an action rolls, its own dice, and the terms that count for it."""
    technique = rules.actions[action]
    dice = wide(fighter.skills[technique.skill & 7]) + technique.dice
    for at in range(OPTIONAL_TERMS):
        dice += terms[at] * technique.terms[at]
    for at in range(OPTIONAL_TERMS, len(terms)):
        dice += terms[at]
    return wide(dice)


@inlined
def guard(rules: Rulebook, fighter: Row, defence: int, terms: Terms) -> int:
    """The same for a defence, before its minimum."""
    dice = wide(fighter.skills[rules.actions[defence].skill & 7])
    dice += (terms[0] + terms[1]) * (defence == BLOCK)
    for at in range(BLOCK_TERMS, len(terms)):
        dice += terms[at]
    return dice


@inlined
def floored(rules: Rulebook, dice: int) -> int:
    return wide(max(dice, rules.min_defence_dice))


@inlined
def action_pool(rules: Rulebook, state: State, row: int, target: int, action: int) -> int:
    return pool(rules, state.fighters[row], action, action_terms(rules, state, row, target))


@inlined
def pending_terms(rules: Rulebook, state: State, successes: int) -> Terms:
    """The terms of a defence against the pending action, were that its roll."""
    with_weapon = rules.actions[state.action].with_weapon
    return defence_terms(rules, state, defender(state), actor(state), with_weapon, successes)


@inlined
def defence_pool(rules: Rulebook, state: State, defence: int, successes: int) -> int:
    terms = pending_terms(rules, state, successes)
    return floored(rules, guard(rules, state.fighters[defender(state)], defence, terms))


@inlined
def pending_dice(rules: Rulebook, state: State) -> int:
    """How many dice the state waits for. They give from 0 to `rules.most[dice]` successes."""
    if state.phase == ROLL:
        return action_pool(rules, state, actor(state), defender(state), state.action)
    return defence_pool(rules, state, state.defence, state.successes)


@inlined
def odds(rules: Rulebook, dice: int, successes: int) -> float:
    return float(rules.odds[rules.first_odds[dice] + successes])


@inlined
def successes_left(rules: Rulebook, successes: int, defended: int) -> int:
    """What a defence's successes leave of the actor's."""
    if rules.opposed:
        return max(successes - defended, 0)
    return 0 if defended else successes


@inlined
def defence_outcome(rules: Rulebook, dice: int, successes: int) -> tuple[float, float]:
    """A defence's chance to fail against a roll, and the successes that it leaves on average."""
    fails = mean = 0.0
    for defended in range(rules.most[dice] + 1):
        left = successes_left(rules, successes, defended)
        if left == 0:
            break
        fails += odds(rules, dice, defended)
        mean += odds(rules, dice, defended) * left
    return fails, mean


@inlined
def health_band(rules: Rulebook, me: Row, health: int) -> int:
    """All that the rules read of a health above 0. The solver treats those of one band alike."""
    return 2 * wound_dice(rules, health, me.full_health) + wide(health <= me.breaks_at)

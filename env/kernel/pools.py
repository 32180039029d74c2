"""Dice pools, term by term, and their odds."""

from typing import TypeAlias

from ..model import vocabulary as v
from .compiling import compiled, inlined, lowest, separate, wide
from .facts import pair_facts
from .layout import DEFENCE_ROLL, ROLL, Row, Rulebook, State, Sum
from .roles import actor, defender, is_held

# The dice of each of `codes.ACTION_TERMS` or `DEFENCE_TERMS`, and last the set of modifiers whose
# facts hold. The first few count only for an action that lists them.
Terms: TypeAlias = tuple[int, ...]

OPTIONAL_TERMS, OPTIONAL_DEFENCE_TERMS = len(v.TERMS), len(v.DEFENCE_TERMS)
ON_ACTIONS, ON_DEFENCES = range(2)


@inlined
def total(parts: Sum, me: Row, foe: Row) -> int:
    """A sum, but for any successes and weapon in it."""
    found, at = wide(parts.constant), 0
    while True:  # most sums have one skill, and one with none has weights of 0
        skill = parts.skills[at] & 15
        found += parts.own[at] * me.skills[skill] + parts.theirs[at] * foe.skills[skill]
        at += 1
        if at >= parts.count:
            return wide(found)


@inlined
def wound_dice(rules: Rulebook, health: int, full_health: int) -> int:
    if not rules.has_wounds:
        return 0
    dice = wide(rules.wound_dice[min((100 * health + full_health - 1) // full_health, 100)])
    return wide(dice + max(full_health - health, 0) // rules.wound_step)


@inlined
def always(rules: Rulebook, me: Row, rolls: int) -> Terms:
    """The terms of every roll."""
    return (
        -rules.prone_penalty * me.prone,
        -wound_dice(rules, me.health, me.full_health),
        wide(rules.condition_dice[rolls, me.conditions]),
        wide(me.modifier),
    )


@compiled
def modifiers_met(rules: Rulebook, met: int) -> int:
    """The modifiers whose facts are among these."""
    found = 0
    for at in range(rules.modifier_count):
        modifier = rules.modifiers[at]
        found |= wide(modifier.needs & ~met | modifier.forbids & met == 0) << at
    return found


@inlined
def _modifiers(rules: Rulebook, state: State, row: int, target: int) -> Terms:
    return (_modifiers_between(rules, state, row, target) if rules.modifier_count else 0,)


@separate
def _modifiers_between(rules: Rulebook, state: State, row: int, target: int) -> int:
    return modifiers_met(rules, pair_facts(state, row, target))


@inlined
def action_terms(rules: Rulebook, state: State, row: int, target: int) -> Terms:
    """Every term that an action could have, in dice. Its technique says which of them count."""
    me, foe = state.fighters[row], state.fighters[target]
    optional = (
        -wide(me.close_penalty) * (me.contacts != 0),
        -wide(foe.body_cover),
        -rules.throat_penalty,
        -wide(foe.throat_cover),
        rules.shift_bonus * ((me.grip == target) & (me.on_throat == 0)),
        -rules.held_penalty * is_held(state, row),
        wide(me.weapon_dice),
    )
    return optional + always(rules, me, ON_ACTIONS) + _modifiers(rules, state, row, target)


@inlined
def defence_terms(rules: Rulebook, state: State, row: int, attacker: int, successes: int) -> Terms:
    """The same for a defence against an attack that rolled `successes`."""
    me, foe = state.fighters[row], state.fighters[attacker]
    own = (
        -rules.bare_block_penalty * (foe.armed & (me.armed == 0)),
        wide(me.weapon_block),
        -successes * (1 - rules.opposed),
        -rules.token_penalty * me.tokens,
    )
    return own + always(rules, me, ON_DEFENCES) + _modifiers(rules, state, row, attacker)


@inlined
def modifier_dice(rules: Rulebook, modifiers: int) -> int:
    dice = 0
    while modifiers:
        dice += rules.modifiers[lowest(modifiers)].dice
        modifiers &= modifiers - 1
    return dice


@inlined
def pool(rules: Rulebook, me: Row, foe: Row, action: int, terms: Terms) -> int:
    """The sum that an action rolls, its own dice, and the terms that count for it."""
    technique = rules.actions[action]
    dice = total(technique.skill, me, foe) + technique.dice
    for at in range(OPTIONAL_TERMS):
        dice += terms[at] * technique.terms[at]
    for at in range(OPTIONAL_TERMS, len(terms) - 1):
        dice += terms[at]
    return wide(dice + modifier_dice(rules, terms[-1] & technique.modifiers))


@inlined
def guard(rules: Rulebook, me: Row, foe: Row, defence: int, attack: int, terms: Terms) -> int:
    """The same for a defence against an attack, before its minimum."""
    mine, theirs = rules.actions[defence], rules.actions[attack]
    dice = total(mine.skill, me, foe) + mine.dice
    dice += terms[0] * mine.terms[0] * theirs.with_weapon + terms[1] * mine.terms[1]
    for at in range(OPTIONAL_DEFENCE_TERMS, len(terms) - 1):
        dice += terms[at]
    return wide(dice + modifier_dice(rules, terms[-1] & mine.modifiers & theirs.countered_by))


@inlined
def floored(rules: Rulebook, dice: int) -> int:
    return wide(max(dice, rules.min_defence_dice))


@inlined
def action_pool(rules: Rulebook, state: State, row: int, target: int, action: int) -> int:
    terms = action_terms(rules, state, row, target)
    return pool(rules, state.fighters[row], state.fighters[target], action, terms)


@inlined
def pending_terms(rules: Rulebook, state: State, successes: int) -> Terms:
    """The terms of a defence against the pending action, were that its roll."""
    return defence_terms(rules, state, defender(state), actor(state), successes)


@inlined
def defence_pool(rules: Rulebook, state: State, defence: int, successes: int) -> int:
    """One who endures rolls nothing."""
    if rules.endure >> defence & 1:
        return 0
    me, foe = state.fighters[defender(state)], state.fighters[actor(state)]
    terms = pending_terms(rules, state, successes)
    return floored(rules, guard(rules, me, foe, defence, state.action, terms))


@inlined
def soak_pool(rules: Rulebook, state: State, row: int, attacker: int) -> int:
    me = state.fighters[row]
    return wide(max(total(rules.soak_roll, me, state.fighters[attacker]) + me.soak_dice, 0))


@inlined
def soak_dice(rules: Rulebook, state: State, landed: int) -> int:
    """What the target rolls once so many successes of the pending action have landed."""
    if landed < rules.actions[state.action].injures_from:
        return 0
    return soak_pool(rules, state, defender(state), actor(state))


@separate
def pending_dice(rules: Rulebook, state: State) -> int:
    """How many dice the state waits for. They give from 0 to `rules.most[dice]` successes."""
    if state.phase == ROLL:
        return action_pool(rules, state, actor(state), defender(state), state.action)
    if state.phase == DEFENCE_ROLL:
        return defence_pool(rules, state, state.defence, state.successes)
    return soak_dice(rules, state, state.successes)


@inlined
def threshold(rules: Rulebook, state: State, row: int, target: int, action: int) -> int:
    """The successes that must be left for an action to land."""
    if not rules.has_thresholds:
        return 1
    return max(
        total(rules.actions[action].threshold, state.fighters[row], state.fighters[target]), 1
    )


@inlined
def pending_threshold(rules: Rulebook, state: State) -> int:
    return threshold(rules, state, actor(state), defender(state), state.action)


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
def successes_spare(rules: Rulebook, successes: int, defended: int) -> int:
    """What the effects of a defence that holds count."""
    return wide(max(defended - successes * rules.opposed, 0))


@inlined
def defence_outcome(rules: Rulebook, dice: int, successes: int, least: int) -> tuple[float, float]:
    """A defence's chance to leave at `least` so many of a roll's successes, and so to fail; and
    the successes that land on average."""
    fails = mean = 0.0
    for defended in range(rules.most[dice] + 1):
        left = successes_left(rules, successes, defended)
        if left < least:
            break
        fails += odds(rules, dice, defended)
        mean += odds(rules, dice, defended) * left
    return fails, mean


@inlined
def health_band(rules: Rulebook, me: Row, health: int) -> int:
    """All that the rules read of a health above 0. The solver treats those of one band alike."""
    return 2 * wound_dice(rules, health, me.full_health) + wide(health <= me.breaks_at)

"""Dice pools, term by term, and their odds."""

from .compiling import compiled, inlined, wide
from .layout import MAX_DEFENCE, MAX_DICE, ROLL, Row, Rulebook, State
from .roles import actor, defender, is_held
from .techniques import EFFECT, SKILL, TERMS, WOUND


@inlined
def action_terms(rules: Rulebook, state: State, row: int, target: int) -> tuple[int, ...]:
    """Every term that an action could have, in dice. Its technique says which of them count."""
    me, foe = state.fighters[row], state.fighters[target]
    return (
        -me.close_penalty * (me.contacts != 0),
        -foe.body_cover,
        -rules.throat_penalty,
        -foe.throat_cover,
        rules.shift_bonus * (me.grip == target),
        -rules.held_penalty * is_held(state, row),
        -rules.prone_penalty * me.prone,
        wide(me.modifier),
    )


@inlined
def defence_terms(
    rules: Rulebook, state: State, row: int, attacker: int, attack: int, successes: int
) -> tuple[int, ...]:
    """The same for a defence against an attack that rolled `successes`."""
    me, foe = state.fighters[row], state.fighters[attacker]
    bare_hands = (EFFECT[attack] == WOUND) & (foe.armed == 1) & (me.armed == 0)
    return (
        -successes,
        -rules.token_penalty * me.tokens,
        -rules.bare_block_penalty * bare_hands,
        -rules.prone_penalty * me.prone,
        wide(me.modifier),
    )


@inlined
def pool(fighter: Row, action: int, terms: tuple[int, ...]) -> int:
    """The skill that an action or a defence rolls, plus the terms that count for it."""
    dice = wide(fighter.skills[SKILL[action]])
    for index in range(len(terms)):
        dice += terms[index] * (TERMS[action] >> index & 1)
    return dice


@inlined
def floored(rules: Rulebook, dice: int) -> int:
    return wide(max(dice, rules.min_defence_dice))


@inlined
def action_pool(rules: Rulebook, state: State, row: int, target: int, action: int) -> int:
    return pool(state.fighters[row], action, action_terms(rules, state, row, target))


@inlined
def defence_pool(rules: Rulebook, state: State, defence: int) -> int:
    """The dice of a defence against the pending action."""
    row = defender(state)
    terms = defence_terms(rules, state, row, actor(state), state.action, state.successes)
    return floored(rules, pool(state.fighters[row], defence, terms))


@inlined
def pending_dice(rules: Rulebook, state: State) -> int:
    """How many dice the state waits for. `rules.odds[dice, successes]` lists how they can fall."""
    if state.phase == ROLL:
        return action_pool(rules, state, actor(state), defender(state), state.action)
    return defence_pool(rules, state, state.defence)


@inlined
def any_success(rules: Rulebook, dice: int) -> float:
    """The chance of at least one success, which is all that a defence needs."""
    return float(1.0 - rules.odds[dice, 0])


@compiled
def tabulate(rules: Rulebook, hit: float) -> None:
    """Fill in the odds for a die that succeeds with chance `hit`."""
    rules.odds[0, 0] = 1.0
    for dice in range(1, MAX_DICE + 1):
        for successes in range(dice + 1):
            fewer = rules.odds[dice - 1, successes - 1] if successes else 0.0
            rules.odds[dice, successes] = hit * fewer + (1 - hit) * rules.odds[dice - 1, successes]
    for dice in range(1, MAX_DICE + 1):
        for guard in range(MAX_DEFENCE + 1):
            for successes in range(1, dice + 1):
                fails = 1.0 - any_success(rules, floored(rules, guard - successes))
                rules.lands[dice, guard, 0] += rules.odds[dice, successes] * fails
                rules.lands[dice, guard, 1] += rules.odds[dice, successes] * fails * successes

"""The kernel's pools between two fighters, gathered once so that the first weighing can suppose
many footings cheaply. It holds only under rules that `weighs_as_released` accepts."""

from typing import TypeAlias

import numpy as np

from ..gym.v0 import first_footing
from ..kernel.codes import (
    ACTION_TERMS,
    BLOCK,
    CHOKE,
    DEFENCE_TERMS,
    DODGE,
    GRAB,
    GRAB_THROAT,
    INTERCEPT,
    RESIST_ACROBATICS,
    RESIST_ATHLETICS,
    STRIKE,
    THROW,
)
from ..kernel.compiling import compiled, inlined, wide
from ..kernel.layout import Rulebook, State
from ..kernel.memory import replaced
from ..kernel.pools import guard, pool
from ..summary.outcomes import on_the_stack

# Each pool is without the terms that a stance holds.
POOLS = np.dtype(
    [
        ("dice", "i8", (INTERCEPT + 1,)),
        *((defence, "i8") for defence in ("dodge", "parry", "block", "resist", "hold_on")),
        *((figure, "f8") for figure in ("damage", "health", "breath")),
    ]
)
scratch_pair = on_the_stack(np.dtype([("pools", POOLS, (2,))]))

# Which of the pair acts, and the terms that are supposed.
WHO, CLOSE, SHIFT, HELD, PRONE, TOKENS, PRONE_GUARD, DODGES = range(8)
Stance: TypeAlias = tuple[int, ...]

_CLOSE, _SHIFT, _HELD, _PRONE = map(ACTION_TERMS.index, ("close", "shift", "held", "prone"))
_TOKENS, _PRONE_GUARD = map(DEFENCE_TERMS.index, ("tokens", "prone"))


@compiled
def gather(rules: Rulebook, state: State, row: int, target: int, pair: State, who: int) -> Stance:
    """Fill in the pools of one of a pair, and give its present stance."""
    _, _, terms, guarding, usable = first_footing(rules, state, row, target)
    me, foe, pools = state.fighters[row], state.fighters[target], pair.pools[who]
    now = (
        who, terms[_CLOSE], terms[_SHIFT], terms[_HELD], terms[_PRONE],
        guarding[_TOKENS], guarding[_PRONE_GUARD], usable >> DODGE & 1,
    )  # fmt: skip
    terms = replaced(replaced(terms, _CLOSE, 0), _SHIFT, 0)
    terms = replaced(replaced(terms, _HELD, 0), _PRONE, 0)
    guarding = replaced(replaced(guarding, _TOKENS, 0), _PRONE_GUARD, 0)
    for action in range(STRIKE, INTERCEPT + 1):
        if rules.rolled >> action & 1:
            pools.dice[action] = pool(rules, me, action, terms)
    pools.dodge, pools.parry = (
        guard(rules, foe, DODGE, guarding),
        guard(rules, foe, BLOCK, guarding),
    )
    pools.block = guard(rules, foe, BLOCK, replaced(guarding, 0, 0))
    pools.hold_on = guard(rules, foe, RESIST_ATHLETICS, guarding)
    pools.resist = max(pools.hold_on, guard(rules, foe, RESIST_ACROBATICS, guarding))
    pools.damage, pools.health = me.damage, max(foe.health, 1)
    pools.breath = max(rules.breath - foe.breath_lost, 1)
    return now


@inlined
def supposing(stance: Stance, term: int, dice: int) -> Stance:
    return replaced(stance, term, wide(dice))


@inlined
def _contest(rules: Rulebook, stance: Stance, dice: int, defence: int) -> tuple[float, float]:
    at = max(dice + stance[PRONE], 0) * rules.guards
    at += max(defence + stance[TOKENS] + stance[PRONE_GUARD], 0)
    return rules.lands[np.uint64(at), 0], rules.lands[np.uint64(at), 1]


@inlined
def _or_dodge(stance: Stance, dodge: int, block: int) -> int:
    return max(block, dodge) if stance[DODGES] else block


@inlined
def _wound(landing: tuple[float, float], extra: float, health: float) -> tuple[float, float]:
    """A blow's chance to land, and the share of the target's health that it takes."""
    chance, successes = landing
    return chance, min(chance, (successes + chance * extra) / health)


@inlined
def strike(rules: Rulebook, pair: State, stance: Stance) -> tuple[float, float]:
    pools = pair.pools[np.uint64(stance[WHO])]
    dice = pools.dice[STRIKE] + stance[HELD] + stance[CLOSE]
    landing = _contest(rules, stance, dice, _or_dodge(stance, pools.dodge, pools.parry))
    return _wound(landing, pools.damage, pools.health)


@inlined
def intercept(rules: Rulebook, pair: State, stance: Stance) -> tuple[float, float]:
    pools = pair.pools[np.uint64(stance[WHO])]
    landing = _contest(
        rules, stance, pools.dice[INTERCEPT], _or_dodge(stance, pools.dodge, pools.parry)
    )
    return _wound(landing, pools.damage, pools.health)


@inlined
def throw(rules: Rulebook, pair: State, stance: Stance) -> tuple[float, float]:
    pools = pair.pools[np.uint64(stance[WHO])]
    landing = _contest(rules, stance, pools.dice[THROW] + stance[HELD], pools.resist)
    return _wound(landing, rules.throw_damage, pools.health)


@inlined
def choke(rules: Rulebook, pair: State, stance: Stance) -> tuple[float, float]:
    pools = pair.pools[np.uint64(stance[WHO])]
    dice = np.uint64(max(pools.dice[CHOKE] + stance[HELD] + stance[PRONE], 0))
    chance = rules.any_success[dice]
    return chance, min(chance, rules.mean_successes[dice] / pools.breath)


@inlined
def grab(rules: Rulebook, pair: State, stance: Stance) -> float:
    pools = pair.pools[np.uint64(stance[WHO])]
    dice = pools.dice[GRAB] + stance[HELD]
    return _contest(rules, stance, dice, _or_dodge(stance, pools.dodge, pools.block))[0]


@inlined
def grab_throat(rules: Rulebook, pair: State, stance: Stance) -> float:
    pools = pair.pools[np.uint64(stance[WHO])]
    dice = pools.dice[GRAB_THROAT] + stance[HELD] + stance[SHIFT]
    return _contest(rules, stance, dice, _or_dodge(stance, pools.dodge, pools.block))[0]


@inlined
def escape(rules: Rulebook, pair: State, stance: Stance, action: int) -> float:
    pools = pair.pools[np.uint64(stance[WHO])]
    return _contest(rules, stance, pools.dice[action], pools.hold_on)[0]

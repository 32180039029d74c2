"""What further wounds would do to a fighter, under rules where wounds cost dice."""

from typing import Any

import numpy as np

from ...env.kernel.compiling import compiled, separate, wide
from ...env.kernel.effects import make_contact
from ...env.kernel.layout import IN, Array, Rulebook, State
from ...env.kernel.memory import copy_state, mix
from ...env.kernel.pools import wound_dice
from ...env.kernel.turns import place_of
from .options import dice, life, root, usual_options
from .suppositions import settle

# The highest healths at which it has lost more dice than now, and all that it can. Then as in the
# feature `when_wounded`: a blow's harm and probability, and the features of the two grips.
WOUNDED = np.dtype([("key", "i8"), ("worse", "i4"), ("worst", "i4"), ("then", "f4", (2, 2, 4))])


@separate
def further_wounds(
    rules: Rulebook, state: State, trial: State, row: int, notes: Array, memo: Array, out: Any
) -> None:
    """Against the next enemy to act, so it says most in a duel."""
    me, first = state.fighters[row], place_of(state, row)
    for step in range(wide(state.count)):
        other = wide(state.order[(first + step) % state.count])
        if state.fighters[other].out == IN and state.fighters[other].side != me.side:
            break
    key = mix(wide(rules.digest[0]), 2 * (state.floor != 0) + (state.approached == 1))
    key = mix(mix(key + state.approached * state.turn, notes[row].key), notes[other].key)
    found = memo[key & len(memo) - 1]
    if found.key != key:
        found.key = key
        copy_state(trial, state)
        _suppose_wounds(rules, trial, row, other, found)
    health, full = wide(me.health), wide(me.full_health)
    margin = min(health - found.worse, 32)
    out.penalty_near, out.penalty_margin = 2 / (1 + margin), margin / 4 - 1
    out.next_penalty_at = 2 * found.worse / health
    out.last_penalty_at = 2 * min(found.worst, health) / health
    out.wound_dice = dice(2 * wound_dice(rules, health, full))
    out.full_health = min(full, 32) / 8 - 1.5
    for stage in range(2):
        left = max((1 if stage else found.worse) - max(wide(me.breaks_at), 0), 1)
        for side in range(2):
            then, odds = found.then[stage, side], out.when_wounded[stage, side]
            odds[0] = root(min(then[1], then[0] / (left if side else life(state.fighters[other]))))
            odds[1], odds[2] = then[2], then[3]


@compiled
def _suppose_wounds(rules: Rulebook, trial: State, row: int, other: int, found: Any) -> None:
    me = trial.fighters[row]
    worse, worst, full = wide(me.health), wide(1), wide(me.full_health)
    lost, most = wound_dice(rules, worse, full), wound_dice(rules, worst, full)
    while worse and wound_dice(rules, worse, full) == lost:
        worse -= 1
    while worst < full and wound_dice(rules, worst + 1, full) == most:
        worst += 1
    found.worse, found.worst = worse, worst
    settle(rules, me)
    settle(rules, trial.fighters[other])
    make_contact(trial, row, other)
    for stage in range(2):
        me.health = 1 if stage else max(worse, 1)
        for side, (actor, target) in enumerate(((row, other), (other, row))):
            best, then = usual_options(rules, trial, actor, target), found.then[stage, side]
            then[0], then[1] = best.harm, best.lands
            then[2], then[3] = root(best.throat), root(best.body)

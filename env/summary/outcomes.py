"""A move played out through the kernel on a scratch state, for each way that its dice can fall."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from ..kernel.compiling import compiled, inlined, lowest, wide
from ..kernel.layout import DEFENCE_ROLL, DEFEND, ROLL, STATE, Array, Rulebook, State
from ..kernel.legality import pending_defences
from ..kernel.memory import copy_state
from ..kernel.pools import defence_pool, odds, pending_dice, successes_left
from ..kernel.prospects import safest_defence
from ..kernel.turns import act, roll
from ..model.vocabulary import MAX_AMOUNT, MAX_HEALTH

# This many successes beat anyone, whatever the armour and the technique, so more count as no more.
ENOUGH = MAX_HEALTH + 2 * MAX_AMOUNT
SPREAD = np.dtype([("odds", "f8", (ENOUGH + 1,))])


def on_the_stack(record: np.dtype[Any]) -> Callable[[], State]:
    """For compiled code, which cannot allocate: an unset record that lasts until it returns."""
    kind = numba.from_dtype(record)

    def make(_: Any) -> Any:
        def emit(context: Any, builder: Any, *_: Any) -> Any:
            words = ir.ArrayType(ir.IntType(64), -(-record.itemsize // 8))
            room = cgutils.alloca_once(builder, words)
            with builder.goto_entry_block():
                return builder.bitcast(room, context.get_value_type(kind))

        return kind(), emit

    return cast(Callable[[], State], intrinsic(make))


scratch_state, scratch_spread = on_the_stack(STATE), on_the_stack(SPREAD)


@inlined
def needs_roll(state: State) -> bool:
    return bool((state.phase == ROLL) | (state.phase == DEFENCE_ROLL))


@compiled
def make_move(rules: Rulebook, state: State, action: int, slot: int, pending: State) -> None:
    """Make a move on a copy, in which the clock cannot run out."""
    copy_state(pending, state)
    pending.round = 0
    act(rules, pending, action, slot)


@compiled
def spread_of(rules: Rulebook, pending: State, spread: Array) -> int:
    """Write the chance of each number of successes that the dice now due leave after the safest
    defence, and give the largest such number."""
    dice = pending_dice(rules, pending) if needs_roll(pending) else 0
    rolled = wide(pending.successes)
    most = min(rolled if pending.phase == DEFENCE_ROLL else wide(rules.most[dice]), ENOUGH)
    for left in range(most + 1):
        spread[left] = 0.0
    if pending.phase == DEFENCE_ROLL:
        _defended(rules, dice, rolled, 1.0, spread)
        return most
    defences = pending_defences(rules, pending) if dice else 0
    for successes in range(rules.most[dice] + 1):
        if successes and defences:
            pending.successes = successes
            guard = defence_pool(
                rules, pending, safest_defence(rules, pending, defences), successes
            )
            _defended(rules, guard, successes, odds(rules, dice, successes), spread)
        else:
            spread[min(successes, ENOUGH)] += odds(rules, dice, successes)
    pending.successes = rolled
    return most


@compiled
def _defended(rules: Rulebook, dice: int, successes: int, chance: float, spread: Array) -> None:
    for defended in range(rules.most[dice] + 1):
        left = min(successes_left(rules, successes, defended), ENOUGH)
        spread[left] += chance * odds(rules, dice, defended)


@compiled
def play_out(rules: Rulebook, pending: State, left: int, after: State) -> None:
    """The state at the next decision, if the dice now due leave that many successes."""
    copy_state(after, pending)
    if after.phase == ROLL:
        roll(rules, after, left)
        if after.phase == DEFEND:
            act(rules, after, lowest(pending_defences(rules, after)), 0)
    if after.phase == DEFENCE_ROLL:
        after.successes = max(left, 1)
        roll(rules, after, wide(left == 0))

"""Every outcome of a move, found by a depth-first walk of the kernel's `act` and `roll`.

The walk does not know how many rolls a contest has. It rolls whatever dice the state waits for,
makes the foe's replies (an intercept where one is open, and the safest defence), and stops at the
next move of a turn.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from ..kernel.codes import INTERCEPT
from ..kernel.compiling import compiled, inlined, wide
from ..kernel.layout import DEFENCE_ROLL, DEFEND, MEET, NONE, SOAK_ROLL, STATE, Rulebook, State
from ..kernel.legality import pending_defences
from ..kernel.memory import copy_state
from ..kernel.pools import odds, pending_dice, pending_threshold, successes_left
from ..kernel.prospects import safest_defence
from ..kernel.roles import actor, dice_are_due, mover
from ..kernel.turns import act, roll

# The walk cannot allocate, so it has room for a contest of this many rolls.
MAX_ROLLS = 8
# Exploding dice have a long tail. What is left of it below this counts as its last result.
NEGLIGIBLE = 1e-12

NODE = np.dtype(
    [
        ("state", STATE),
        ("probability", "f8"),
        ("landed", "i8"),  # whether the contest has gone the mover's way so far
        ("successes", "i8"),  # the next result to try
        ("untried", "f8"),  # the part of `probability` that is left for it and greater ones
    ],
    align=True,
)
WALK = np.dtype([("mover", "i8"), ("depth", "i8"), ("nodes", NODE, (MAX_ROLLS + 1,))], align=True)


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


scratch_state, scratch_walk = on_the_stack(STATE), on_the_stack(WALK)


@compiled
def begin_walk(rules: Rulebook, state: State, action: int, slot: int, walk: State) -> None:
    """Make a legal move in a WALK record, ready for `next_outcome`."""
    walk.mover, walk.depth, root = mover(state), 0, walk.nodes[0]
    copy_state(root.state, state)
    act(rules, root.state, action, slot)
    _enter(rules, root, 1.0, True)


@compiled
def next_outcome(rules: Rulebook, walk: State) -> int:
    """Which of `walk.nodes` now holds the next outcome, or NONE after the last.

    Fewer successes come first. Different rolls may end in the same state.
    """
    while walk.depth >= 0:
        depth = wide(walk.depth)
        node = walk.nodes[depth]
        if not dice_are_due(node.state):
            walk.depth -= 1
            return depth
        if node.untried == 0:
            walk.depth -= 1
            continue
        dice, successes = pending_dice(rules, node.state), wide(node.successes)
        probability = node.probability * odds(rules, dice, successes)
        is_tail = probability > 0 and node.untried - probability < NEGLIGIBLE
        if is_tail or successes == rules.most[dice]:
            probability = node.untried
        node.successes += 1
        node.untried -= probability
        if probability > 0:
            walk.depth += 1
            child = walk.nodes[depth + 1]
            copy_state(child.state, node.state)
            roll(rules, child.state, successes)
            is_mine = actor(node.state) == walk.mover
            _enter(
                rules, child, probability, _gets_through(rules, node.state, successes) == is_mine
            )
    return NONE


@compiled
def _enter(rules: Rulebook, node: State, probability: float, landed: bool) -> None:
    node.probability = node.untried = probability
    node.landed, node.successes, state = landed, 0, node.state
    if state.phase == MEET:
        act(rules, state, INTERCEPT, 0)
    elif state.phase == DEFEND:
        act(rules, state, safest_defence(rules, state, pending_defences(rules, state)), 0)


@inlined
def _gets_through(rules: Rulebook, state: State, successes: int) -> bool:
    """Whether the action under way has successes left once the dice that are due show so many."""
    if state.phase == DEFENCE_ROLL:
        successes = successes_left(rules, wide(state.successes), successes)
    return bool(state.phase == SOAK_ROLL or successes >= pending_threshold(rules, state))

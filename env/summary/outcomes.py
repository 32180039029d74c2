"""Every outcome of a move, found by a depth-first walk of the kernel's `act` and `roll`.

The walk does not know how many rolls a contest has. It rolls whatever dice the state waits for,
makes the foe's replies (an intercept where one is open, and the safest defence unless it is told
another), and stops at the next move of a turn.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from ..kernel.codes import INTERCEPT
from ..kernel.compiling import compiled, inlined, separate, wide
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
# The foe's defence can be given for rolls of fewer successes than this.
MAX_ANSWERS = 64

NODE = np.dtype(
    [
        ("state", STATE),
        ("probability", "f8"),
        ("landed", "i8"),  # whether the contest has gone the mover's way so far
        ("critical", "i8"),  # and by enough for the mover's critical
        ("replies", "i8"),  # a bit for each action that the walk chose on the way
        ("successes", "i8"),  # the next result to try
        ("untried", "f8"),  # the part of `probability` that is left for it and greater ones
    ],
    align=True,
)
WALK = np.dtype(
    [
        ("mover", "i8"),
        ("depth", "i8"),
        ("answered", "i8"),  # how many of `answers` are given
        ("answers", "i1", (MAX_ANSWERS,)),  # the defence by the attacker's successes, or NONE
        ("nodes", NODE, (MAX_ROLLS + 1,)),
    ],
    align=True,
)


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
    walk.answered = root.critical = root.replies = 0
    _enter(rules, walk, root, 1.0, rules.endure >> action & 1 == 0)


@separate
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
            is_mine, left = actor(node.state) == walk.mover, _left(rules, node.state, successes)
            child.critical = is_mine and left >= rules.actions[node.state.action].critical_at
            child.replies = node.replies
            _enter(rules, walk, child, probability, (left != NONE) == is_mine)
    return NONE


@separate
def _enter(rules: Rulebook, walk: State, node: State, probability: float, landed: bool) -> None:
    node.probability = node.untried = probability
    node.landed, node.successes, state = landed, 0, node.state
    if state.phase == MEET:
        reply = wide(INTERCEPT)
    elif state.phase != DEFEND:
        return
    elif state.successes < walk.answered and walk.answers[state.successes] != NONE:
        reply = wide(walk.answers[state.successes])
    else:
        reply = safest_defence(rules, state, pending_defences(rules, state))
    node.replies |= 1 << reply
    act(rules, state, reply, 0)


@inlined
def _left(rules: Rulebook, state: State, successes: int) -> int:
    """The successes of the action under way once the dice show so many, or NONE if it fails."""
    if state.phase == SOAK_ROLL:
        return wide(state.successes)
    if state.phase == DEFENCE_ROLL:
        successes = successes_left(rules, wide(state.successes), successes)
    return successes if successes >= pending_threshold(rules, state) else NONE

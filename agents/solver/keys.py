"""Telling states apart by their bytes. All that are given at once have one number of fighters."""

import numpy as np

from ...env.arena import as_bytes, take
from ...env.batch.sampling import line_up_all
from ...env.kernel.layout import FIGHTER_WORDS, HEADER_WORDS, STATE, Array
from ...env.kernel.turns import line_up


def _used(states: Array, rows: Array) -> Array:
    """(rows,): the bytes of some states, without their empty seats."""
    size = 8 * (HEADER_WORDS + FIGHTER_WORDS * int(states["count"][rows[:1]].max(initial=0)))
    used: Array = as_bytes(states)[:, None].view(np.uint8)[rows, :size].view(f"V{size}")[:, 0]
    return used


def state_key(rules: Array, states: Array) -> bytes:
    """The first of some states, with its rules."""
    return bytes(rules["digest"].tobytes() + _used(states, np.arange(1)).tobytes())


def fight_key(rules: Array, states: Array) -> bytes:
    """What the first of some states shares with all others of its fight: rules, sheets, order."""
    return state_key(rules, lined_up(states))


def lined_up(states: Array) -> Array:
    """(1,): the first of some states, as it was before anything happened."""
    opening = as_bytes(states[:1]).copy().view(STATE)
    line_up(opening[0])
    return opening


def distinct_states(states: Array, rows: Array) -> tuple[Array, Array]:
    """The different states among some rows, and (rows,) each row's place in them."""
    _, firsts, copies = np.unique(_used(states, rows), return_index=True, return_inverse=True)
    return take(states, rows[firsts]), copies


def line_ups_of(states: Array) -> tuple[Array, Array]:
    """The different line-ups of (n,) states, and (n,) each one's place in them.

    A line-up is a fight's opening, without the fighters who are out by now.
    """
    line_ups = take(states, rows := np.arange(len(states)))
    line_up_all(line_ups)
    line_ups["fighters"]["out"] = states["fighters"]["out"]
    return distinct_states(line_ups, rows)

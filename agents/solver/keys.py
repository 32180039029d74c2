"""Telling states apart by their bytes. All that are given at once have one count of fighters."""

import numpy as np

from ...env.arena import as_bytes, take
from ...env.kernel.layout import FIGHTER_WORDS, HEADER_WORDS, Array


def _used(states: Array, rows: Array) -> Array:
    """The bytes of some states, without their empty seats."""
    size = 8 * (HEADER_WORDS + FIGHTER_WORDS * int(states["count"][rows[:1]].max(initial=0)))
    used: Array = as_bytes(states)[:, None].view(np.uint8)[rows, :size].view(f"V{size}")[:, 0]
    return used


def keys_of(rules: Array, states: Array) -> list[bytes]:
    digest = rules["digest"].tobytes()
    return [digest + each for each in _used(states, np.arange(len(states))).tolist()]


def distinct_states(states: Array, rows: Array) -> tuple[Array, Array]:
    """The different states among some rows, and each row's place in them."""
    _, firsts, copies = np.unique(_used(states, rows), return_index=True, return_inverse=True)
    return take(states, rows[firsts]), copies

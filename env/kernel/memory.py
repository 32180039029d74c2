"""States as words and bytes, so that they are copied, compared and reset with no list of fields."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .compiling import inlined
from .fields import FIELDS
from .layout import (
    CHANGING_WORDS,
    FIGHTER,
    FIGHTER_WORDS,
    HEADER_WORDS,
    MOMENT_WORDS,
    NONE,
    Row,
    State,
    offset,
)


def _address(builder: Any, arguments: Any, bits: int) -> Any:
    record, index, *_ = arguments
    return builder.gep(builder.bitcast(record, ir.IntType(bits).as_pointer()), [index])


def _word(_: Any, record: Any, index: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.load(_address(builder, arguments, 64), align=1)

    return types.int64(record, types.int64), emit


def _byte(_: Any, record: Any, index: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.zext(builder.load(_address(builder, arguments, 8)), ir.IntType(64))

    return types.int64(record, types.int64), emit


def _set_byte(_: Any, record: Any, index: Any, value: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(builder, arguments, 8))

    return types.void(record, types.int64, types.uint8), emit


def _replaced(_: Any, items: Any, index: Any, item: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        copy = cgutils.alloca_once_value(builder, arguments[0])
        builder.store(arguments[2], builder.gep(copy, [arguments[1].type(0), arguments[1]]))
        return builder.load(copy)

    return items(items, types.int64, items.dtype), emit


def _copy_words(_: Any, sink: Any, source: Any, count: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> None:
        cgutils.raw_memcpy(builder, *arguments, 8)

    return types.void(sink, source, types.int64), emit


word = cast(Callable[[State, int], int], intrinsic(_word))
copy_words = cast(Callable[[State, State, int], None], intrinsic(_copy_words))
byte = cast(Callable[[State, int], int], intrinsic(_byte))
set_byte = cast(Callable[[State, int, int], None], intrinsic(_set_byte))
# A tuple with one item changed.
replaced = cast(Callable[[tuple[int, ...], int, int], tuple[int, ...]], intrinsic(_replaced))


def _starts() -> tuple[tuple[int, ...], tuple[int, ...]]:
    """For each byte that changes: its value at the start, and the byte that it copies, if any."""
    row, sources = np.zeros(1, FIGHTER), np.full(FIGHTER.itemsize, NONE)
    for field in FIELDS:
        first, size = offset(FIGHTER, field.name), FIGHTER[field.name].itemsize
        if isinstance(field.start, str):
            sources[first : first + size] = offset(FIGHTER, field.start) + np.arange(size)
        else:
            row[field.name] = field.start
    return tuple(row.tobytes()[: first + size]), tuple(sources[: first + size].tolist())


_START, _SOURCE = _starts()


@inlined
def restart(me: Row) -> None:
    """Give all that changes about a fighter its value at the start."""
    for at in range(len(_START)):
        set_byte(me, at, _START[at] if _SOURCE[at] == NONE else byte(me, _SOURCE[at]))


@inlined
def erase(me: Row) -> None:
    """Set all that changes about a fighter to 0."""
    for at in range(len(_START)):
        set_byte(me, at, 0)


@inlined
def copy_state(sink: State, source: State) -> None:
    """The sink keeps its rows past the source's count, so give it none."""
    if source.count == 2:  # a constant size needs no call
        copy_words(sink, source, HEADER_WORDS + 2 * FIGHTER_WORDS)
    else:
        copy_words(sink, source, HEADER_WORDS + source.count * FIGHTER_WORDS)


@inlined
def mix(digest: int, more: int) -> int:
    digest = (digest + more) * 0x5851F42D4C957F2D
    return digest ^ digest >> 32


@inlined
def moment_hash(state: State) -> int:
    """A hash of all that changes in a fight."""
    digest = 0
    for at in range(MOMENT_WORDS):
        digest = mix(digest, word(state, at))
    for row in range(state.count):
        for at in range(CHANGING_WORDS):
            digest = mix(digest, word(state, HEADER_WORDS + row * FIGHTER_WORDS + at))
    return digest


@inlined
def same_moment(one: State, other: State) -> bool:
    """Whether two states of one fight are the same."""
    differs = 0
    for at in range(MOMENT_WORDS):
        differs |= word(one, at) ^ word(other, at)
    for row in range(one.count):
        first = HEADER_WORDS + row * FIGHTER_WORDS
        for at in range(CHANGING_WORDS):
            differs |= word(one, first + at) ^ word(other, first + at)
    return differs == 0

"""States as machine words, so that a duel is copied and compared without its empty rows."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.cpython.unsafe.tuple import tuple_setitem
from numba.extending import intrinsic

from .compiling import inlined
from .layout import CHANGING_WORDS, FIGHTER_WORDS, HEADER_WORDS, MOMENT_WORDS, State

_WORD = ir.IntType(64)


def _word(_: Any, record: Any, index: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        words = builder.bitcast(arguments[0], _WORD.as_pointer())
        return builder.load(builder.gep(words, [arguments[1]]), align=1)

    return types.int64(record, types.int64), emit


def _copy_words(_: Any, sink: Any, source: Any, count: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> None:
        cgutils.raw_memcpy(builder, *arguments, 8)

    return types.void(sink, source, types.int64), emit


word = cast(Callable[[State, int], int], intrinsic(_word))
copy_words = cast(Callable[[State, State, int], None], intrinsic(_copy_words))
replaced = cast(Callable[[tuple[int, ...], int, int], tuple[int, ...]], tuple_setitem)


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

"""Sums such as `strength + brawl - target_defence`, as a rules file writes them."""

import functools
import re
from collections.abc import Mapping
from numbers import Real
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator

from ..errors import shown
from ..words import Message
from .vocabulary import MAX_AMOUNT, MAX_PARTS, MAX_WORD

_PART = re.compile(rf"\s*([+-])\s*(?:([0-9]{{1,4}})|([^\W\d_]\w{{0,{MAX_WORD + 6}}}))\s*")
_LONGEST = 400


class Part(NamedTuple):
    sign: int
    word: int | str
    """A whole number that is not negative, or a name."""


@functools.lru_cache(maxsize=1024)
def parts_of(written: int | str) -> tuple[Part, ...]:
    """Raises ValueError for what is no sum. `Rules` checks the names in it."""
    text = str(written).strip()
    text, found, at = text if text.startswith("-") else f"+{text}", [], 0
    while at < len(text):
        if not (part := _PART.match(text, at)):
            raise ValueError(Message("must.be_a_sum", found=shown(written)))
        found.append(Part(-1 if part[1] == "-" else 1, part[3] or int(part[2])))
        at = part.end()
    if len(found) > MAX_PARTS:
        raise ValueError(Message("must.have_parts", most=MAX_PARTS, count=len(found)))
    if any(isinstance(word, int) and word > MAX_AMOUNT for _, word in found):
        raise ValueError(Message("must.sum_small", most=MAX_AMOUNT, found=shown(written)))
    return tuple(found)


def read_sum(given: Any) -> int | str:
    """A lone number as an integer, and any other sum as text in one spelling."""
    is_number = isinstance(given, Real) and not isinstance(given, bool)
    if is_number and abs(given) < 10**4 and given == int(given):
        given = int(given)
    elif not isinstance(given, str) or len(given) > _LONGEST:
        raise ValueError(Message("must.be_a_sum", found=shown(given)))
    (sign, word), *rest = parts_of(given)
    if isinstance(word, int) and not rest:
        return sign * word
    later = (f" {'-' if part.sign < 0 else '+'} {part.word}" for part in rest)
    return "-" * (sign < 0) + str(word) + "".join(later)


def names_in(written: int | str | None) -> tuple[str, ...]:
    parts = () if written is None else parts_of(written)
    return tuple(word for _, word in parts if isinstance(word, str))


def concerns_target(written: int | str | None) -> bool:
    return any(name.startswith("target_") for name in names_in(written))


def greatest(written: int | str, spans: Mapping[str, tuple[int, int]] | None = None) -> int:
    """What no sheets and settings can take a sum past, unless it counts successes.

    `spans` has the least and the most of any names for which they are known.
    """
    total = 0
    for sign, word in parts_of(written):
        span = (word, word) if isinstance(word, int) else (spans or {}).get(word, (0, MAX_AMOUNT))
        total += max(sign * end for end in span)
    return total


Sum = Annotated[int | str, PlainValidator(read_sum, json_schema_input_type=int | str)]
# What is rolled is text even if it is a lone number, so that 0 is not taken for no roll.
RolledSum = Annotated[
    str, PlainValidator(lambda given: str(read_sum(given)), json_schema_input_type=int | str)
]

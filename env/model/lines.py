"""What a rules file may give to be read aloud. No line changes how a fight goes."""

import string
from collections.abc import Collection
from operator import not_
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from ..words import Message
from .texts import Text

ATTEMPT, SUCCESS, FAILURE, END = (
    "narration_attempt", "narration", "narration_failure", "narration_end"
)  # fmt: skip
LINE_KEYS = (ATTEMPT, SUCCESS, FAILURE, END)


def _with_blanks(names: Collection[str], fault: str) -> AfterValidator:
    allowed = {(None, None, None), *((name, "", None) for name in names)}

    def check(given: str | dict[str, str] | None) -> Any:
        for text in given.values() if isinstance(given, dict) else [given or ""]:
            try:
                blanks = {blank[1:] for blank in string.Formatter().parse(text)}
            except ValueError:
                blanks = {("", "", "")}
            if not blanks <= allowed:
                raise ValueError(Message(fault))
        return given

    return AfterValidator(check)


Line = Annotated[Text, _with_blanks(("actor", "target"), "rulebook.narration")]
BearersLine = Annotated[Text, _with_blanks(("actor",), "rulebook.narration_of_one")]
"""A condition's line has one fighter in it, since the condition may outlast whoever gave it."""


def unsaid() -> Any:
    """A line that is left out of what is saved while it is empty."""
    return Field(default=None, exclude_if=not_)

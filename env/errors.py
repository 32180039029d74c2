"""Errors that a user can mend. The command line prints them and exits with status 2."""

import reprlib
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from .words import Message


class RandoriError(ValueError):
    """A mistake in what was asked for. The message names the cause and the fix.

    Randori's own errors hold a `Message`, so they can be worded in any of its languages.
    """

    @property
    def code(self) -> str | None:
        """The message's key in the catalogue."""
        return getattr(self.args[0], "code", None) if self.args else None

    @property
    def values(self) -> dict[str, Any]:
        """The message's parameters."""
        return self.args[0].values if self.code else {}


class FileError(RandoriError):
    """A file cannot be read or written, or does not hold what it should."""


class MalformedError(RandoriError):
    """A text is not a position, a move or a roll."""


class IllegalError(RandoriError):
    """A well-formed move, roll or position that the rules do not allow here."""


class TooLargeError(RandoriError):
    """A fight has too many positions to solve within the memory budget."""


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word spelt most like this one, if any is alike enough."""
    names = {name.casefold(): name for name in known}
    close = get_close_matches(word[:200].casefold(), names, n=1, cutoff=likeness)
    return names[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> Message:
    """A sentence that offers the nearest valid spelling, or failing that the valid words."""
    listed = list(dict.fromkeys(known))
    if close := nearest(word, listed):
        return Message("hint_of.nearest", word=close)
    return Message("hint_of.choices", words=listed[:24] + ["..."] * (len(listed) > 24))


_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_BRIEF.maxlevel = 2


def shown(value: object) -> str:
    """A user's value as a message quotes it: short, and with its invisible characters visible."""
    if value is None or (isinstance(value, str) and not value):
        return Message("shown.empty")
    if isinstance(value, int) and value.bit_length() > 128:
        return Message("shown.huge")
    return str(value).lower() if isinstance(value, bool) else _BRIEF.repr(value)

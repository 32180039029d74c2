"""Errors that a user can mend. The command line prints them and exits with status 2."""

from collections.abc import Iterable
from difflib import get_close_matches


class RandoriError(ValueError):
    """A mistake in what was asked for. The message names the cause and the fix."""


class FileError(RandoriError):
    """A file cannot be read or written, or does not hold what it should."""


class MalformedError(RandoriError):
    """A text is not a position, a move or a roll."""


class IllegalError(RandoriError):
    """A well-formed move, roll or position that the rules do not allow here."""


class TooLargeError(RandoriError):
    """A fight has too many positions to solve within the memory budget."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest valid spelling, or failing that the valid words."""
    names = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold(), names, n=1):
        return f"Did you mean '{names[close[0]]}'?"
    listed = list(names.values())
    return f"Choose from: {', '.join(listed[:24])}{', ...' if len(listed) > 24 else ''}."

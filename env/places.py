"""Where in a file something is wrong, as a part of a message."""

import errno

from .words import Message, phrases


def at(place: object, problem: object) -> Message:
    """`party.csv, row 3: the problem.`"""
    return Message("place.at", place=place, problem=problem)


def inside(place: object, part: object) -> Message:
    """`party.csv, row 3`"""
    return Message("place.inside", place=place, part=part)


def system_reason(error: OSError) -> Message:
    """What the system said, as a sentence. The common reasons are in the catalogue."""
    key = f"system.{errno.errorcode.get(error.errno or 0)}"
    if phrases().has(key):
        return Message(key)
    return Message("system.unlisted", reason=error.strerror or error)

"""The difference between two JSON documents, so that a ruling stores only what it changed.

A change is `[path, value]`, or `[path]` for a key that is removed.
"""

from collections.abc import Iterator
from typing import Any


def difference(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[list[Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from difference(old[key], value, (*path, key))
            else:
                yield [[*path, key], value]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from difference(*pair, (*path, index))
    elif old != new:
        yield [list(path), new]


def patch(document: Any, changes: list[list[Any]]) -> None:
    """Make the changes in place. Raises LookupError, TypeError or ValueError if they do not fit."""
    for (*path, last), *value in changes:
        part = document
        for step in path:
            part = part[step]
        if value:
            [part[last]] = value
        else:
            del part[last]

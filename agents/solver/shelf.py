"""What is kept of recent fights, so that it need not be worked out again."""

import threading
from collections import OrderedDict
from typing import Generic, Protocol, TypeVar

from ...env.arena import as_bytes
from ...env.kernel.layout import STATE, Array
from ...env.kernel.turns import line_up


class Sized(Protocol):
    @property
    def nbytes(self) -> int: ...


Item = TypeVar("Item", bound=Sized)


class Shelf(Generic[Item]):
    """The most recently used items, within a limit of bytes."""

    def __init__(self, limit: int) -> None:
        self._kept: OrderedDict[bytes, Item] = OrderedDict()
        self._limit, self._lock = limit, threading.Lock()

    def get(self, key: bytes) -> Item | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def put(self, key: bytes, item: Item) -> None:
        with self._lock:
            self._kept[key] = item
            self._kept.move_to_end(key)
            sizes = [each.nbytes for each in self._kept.values()]
            while len(sizes) > 1 and sum(sizes) > self._limit:
                self._kept.popitem(last=False)
                sizes.pop(0)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


def lined_up(states: Array) -> Array:
    """The first of some states, as it was before anything happened."""
    opening = as_bytes(states[:1]).copy().view(STATE)
    line_up(opening[0])
    return opening


def fight_key(rules: Array, states: Array) -> bytes:
    """What the first of some states shares with all others of its fight: rules, sheets, order."""
    return bytes(rules["digest"].tobytes() + lined_up(states).tobytes())

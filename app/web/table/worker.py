"""Slow work on a background thread, for callers who ask again until it is done."""

import ctypes
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from cachetools import LRUCache

KEPT_RESULTS = 32
MOST_WAITING = 16

# The page asks at least once a second, so work left unasked for longer has lost its reader.
FORGOTTEN_SECONDS = 1.5

Result = TypeVar("Result")


class _Abandoned(Exception):
    pass


class Worker:
    """Takes the latest request first. Its queue and its memory of results are both bounded."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting = deque[tuple[Hashable, Callable[[], Any]]](maxlen=MOST_WAITING)
        self._results = LRUCache[Hashable, Any](KEPT_RESULTS)
        self._running: Hashable = None
        self._last_asked = 0.0
        self._urgent = 0
        self._thread: threading.Thread | None = None

    def ask(self, key: Hashable, work: Callable[[], Result]) -> Result | None:
        """The result of the work, or None until there is one. An error is raised here, once.

        Work that returns None leaves no result, and so is done again when it is next asked for.
        """
        with self._changed:
            if key in self._results:
                if isinstance(self._results[key], Exception):
                    raise self._results.pop(key)
                result: Result = self._results[key]
                return result
            if key == self._running:
                self._last_asked = time.monotonic()
                return None
            others = [job for job in self._waiting if job[0] != key]
            self._waiting = deque([*others, (key, work)], MOST_WAITING)
            if self._thread is None:
                # A daemon, so that Ctrl-C does not wait for a solve.
                self._thread = threading.Thread(target=self._drain, daemon=True)
                self._thread.start()
        return None

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """Work pauses at its checkpoints meanwhile, since it would compete for the interpreter."""
        with self._changed:
            self._urgent += 1
        try:
            yield
        finally:
            with self._changed:
                self._urgent -= 1
                self._changed.notify_all()

    def checkpoint(self) -> None:
        """For the work to call often. It ends here if it is forgotten and other work waits."""
        with self._changed:
            self._changed.wait_for(lambda: not self._urgent, timeout=1)
            if self._waiting and time.monotonic() - self._last_asked > FORGOTTEN_SECONDS:
                raise _Abandoned

    def _drain(self) -> None:
        while True:
            with self._changed:
                if not self._waiting:
                    self._thread = None
                    return
                self._running, work = self._waiting.pop()
                self._last_asked = time.monotonic()
            try:
                result = work()
            except _Abandoned:
                result = None
            except Exception as error:
                # Its frames would keep their arrays alive for as long as nobody asks.
                traceback.clear_frames(error.__traceback__)
                result = error
            with self._changed:
                if result is not None:
                    self._results[self._running] = result
                self._running = None
            _return_free_memory()


def _return_free_memory() -> None:
    """glibc keeps what a solve has freed, in a heap for each thread, until it is told otherwise."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)

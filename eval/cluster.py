"""Tasks on a Dask cluster."""

import queue
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any
from uuid import uuid4

from ..env.errors import RandoriError
from ..env.words import Message
from .workers import Cores, Result, Runner, Task, numbered

PATIENCE = 20  # seconds to wait for a scheduler, or for it to have a worker


class Cluster:
    """Its scheduler gives a dead worker's tasks to the others."""

    def __init__(self, client: Any) -> None:
        self._client = client

    @property
    def workers(self) -> int:
        return max(1, sum(self._client.nthreads().values()))

    def run(
        self, work: Callable[[Task], Result], tasks: Sequence[Task]
    ) -> Iterator[tuple[int, Result]]:
        finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        futures = []
        try:
            for at, task in enumerate(tasks):
                # Dask looks inside tuples for tasks of its own, so ours travel inside a function.
                call = partial(numbered, work, at, task)
                futures.append(self._client.submit(call, key=f"randori-{uuid4()}"))
                futures[-1].add_done_callback(finished.put)
            for _ in tasks:
                future = self._next(finished)
                # A result is lost with its worker, and is then waited for anew.
                while (result := self._fetch(future)) is None:
                    self._wait_for_a_worker()
                yield result
                future.release()
        except _distributed().KilledWorker:
            raise RandoriError(Message("workers.deadly_task")) from None
        except (ImportError, RuntimeError) as error:
            raise RandoriError(Message("workers.unfit", reason=str(error))) from None
        except (CancelledError, OSError):
            raise RandoriError(Message("workers.scheduler_lost")) from None
        finally:
            for future in futures:
                future.release()

    def _next(self, finished: "queue.SimpleQueue[Any]") -> Any:
        while True:
            try:
                return finished.get(timeout=1)
            except queue.Empty:
                self._wait_for_a_worker()

    def _fetch(self, future: Any) -> Any:
        try:
            return future.result(timeout=PATIENCE)
        except TimeoutError:
            return None

    def _wait_for_a_worker(self) -> None:
        """Dask itself would keep the tasks for ever, in case a worker joins."""
        deadline = time.monotonic() + PATIENCE
        while not self._client.nthreads():
            if time.monotonic() > deadline:
                raise RandoriError(Message("workers.all_gone"))
            time.sleep(0.2)


@contextmanager
def open_runner(workers: int | None = None, scheduler: str | None = None) -> Iterator[Runner]:
    """The cluster at that address, or with no address this machine."""
    if scheduler is None:
        yield Cores(workers)
        return
    distributed = _distributed()
    try:
        if not scheduler.strip():  # Dask would start a cluster of its own
            raise ValueError
        client = distributed.Client(scheduler, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, RuntimeError):
        raise RandoriError(Message("workers.no_scheduler", address=scheduler)) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise RandoriError(Message("workers.none", address=scheduler)) from None
        yield Cluster(client)


def _distributed() -> Any:
    import distributed  # an optional extra, and slow to import

    return distributed

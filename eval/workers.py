"""Independent tasks, spread over the cores when that is worth starting processes for."""

import functools
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

import joblib
from joblib.externals.loky import ProcessPoolExecutor

from ..env.errors import RandoriError
from ..env.words import Message

Task = TypeVar("Task")
Result = TypeVar("Result")

Progress = Callable[[int, int], None]
"""Told how much work is done, and how much there is."""

# Starting the workers takes about two seconds, which less work than this would not win back.
WORTH_WORKERS = 6.0


class Runner(Protocol):
    @property
    def workers(self) -> int: ...

    def run(
        self, work: Callable[[Task], Result], tasks: Sequence[Task]
    ) -> Iterator[tuple[int, Result]]:
        """Each task's place and result as soon as it is ready, in any order."""


class Cores:
    """This machine, with a process for each core unless told otherwise.

    Work begins in this process, so the kernel is compiled once and a short job starts no workers.
    """

    def __init__(self, workers: int | None = None) -> None:
        if workers is not None and workers < 1:
            raise RandoriError(Message("workers.too_few", jobs=workers))
        self.workers: int = workers or joblib.cpu_count()
        self._alone = 0.0  # seconds of work done here, which many short runs add up
        self._started = False

    def run(
        self, work: Callable[[Task], Result], tasks: Sequence[Task]
    ) -> Iterator[tuple[int, Result]]:
        before = self._alone
        for done, task in enumerate(tasks):
            left = len(tasks) - done
            ahead = (self._alone - before) / done * left if done else 0.0
            if min(self.workers, left) > 1 and (self._started or before + ahead > WORTH_WORKERS):
                yield from self._share(work, tasks, done)
                return
            began = time.monotonic()
            result = work(task)
            self._alone += time.monotonic() - began
            yield done, result

    def _share(
        self, work: Callable[[Task], Result], tasks: Sequence[Task], first: int
    ) -> Iterator[tuple[int, Result]]:
        self._started = True
        # joblib replaces a worker that has grown by 300 MB, as one does in a large solve.
        warnings.filterwarnings("ignore", "A worker stopped while", module="joblib")
        with joblib.parallel_config("loky", inner_max_num_threads=1):
            pool = joblib.Parallel(
                self.workers, return_as="generator_unordered", batch_size=1, max_nbytes=None
            )
        places = range(first, len(tasks))
        try:
            yield from pool(joblib.delayed(numbered)(work, at, tasks[at]) for at in places)
        except BrokenExecutor:
            raise RandoriError(Message("workers.killed")) from None


def numbered(work: Callable[[Task], Result], place: int, task: Task) -> tuple[int, Result]:
    return place, work(task)


def spread(
    work: Callable[[Task], Result],
    tasks: Sequence[Task],
    jobs: int | None = None,
    progress: Progress | None = None,
) -> list[Result]:
    """The result of each task, in order. `jobs` is the most processes; by default one a core."""
    most = min(joblib.cpu_count(), max(len(tasks), 1))
    results: dict[int, Result] = {}
    for place, result in Cores(most if jobs is None else min(jobs, most)).run(work, tasks):
        results[place] = result
        if progress:
            progress(len(results), len(tasks))
    return [results[place] for place in range(len(tasks))]


@contextmanager
def meanwhile(*works: Callable[[], Any]) -> Iterator[list[Callable[[], Any]]]:
    """Begin some jobs in turn on another core. Gives a function for each, to wait for its result.

    With one core a job is done when its result is asked for. What is left at the end is stopped.
    """
    if joblib.cpu_count() == 1:
        yield [functools.cache(work) for work in works]
        return
    worker = ProcessPoolExecutor(1)
    try:
        yield [worker.submit(work).result for work in works]
    except BrokenExecutor:
        raise RandoriError(Message("workers.killed")) from None
    finally:
        worker.shutdown(kill_workers=True)

"""Independent tasks, spread over the cores when that is worth starting processes for."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import joblib

from ..env.errors import RandoriError

Task = TypeVar("Task")
Result = TypeVar("Result")

Progress = Callable[[int, int], None]
"""Told how much work is done, and how much there is."""

# Starting the workers takes about two seconds, which less work than this would not win back.
WORTH_WORKERS = 6.0


def spread(
    work: Callable[[Task], Result],
    tasks: Sequence[Task],
    jobs: int | None = None,
    progress: Progress | None = None,
) -> list[Result]:
    """The result of each task, in order. `jobs` is the most processes; by default one a core.

    Work begins in this process, so the kernel is compiled once and a short job starts no workers.
    """
    if jobs is not None and jobs < 1:
        raise RandoriError(f"The number of jobs must be 1 or more, not {jobs}.")
    results: list[Result] = []

    def note(result: Result) -> None:
        results.append(result)
        if progress:
            progress(len(results), len(tasks))

    cores, began = min(jobs or len(tasks), joblib.cpu_count()), time.monotonic()
    for done, task in enumerate(tasks):
        left = len(tasks) - done
        seconds_left = (time.monotonic() - began) / done * left if done else 0.0
        if min(cores, left) > 1 and seconds_left > WORTH_WORKERS:
            with joblib.parallel_config("loky", inner_max_num_threads=1):
                pool = joblib.Parallel(min(cores, left), return_as="generator", max_nbytes=None)
                for result in pool(map(joblib.delayed(work), tasks[done:])):
                    note(result)
            break
        note(work(task))
    return results

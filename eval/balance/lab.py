"""Answers to jobs: from memory, from the disk, or solved afresh."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

from ...env.errors import TooLargeError
from .cache import Cache
from .duels import Job, Record, engine, fingerprint
from .runners import Cores, Runner, Task

# Given a label and a total, a context that yields a function to call with the number done.
Progress = Callable[[str, float | None], AbstractContextManager[Callable[..., None]]]


def _silent(label: str, total: float | None) -> AbstractContextManager[Callable[..., None]]:
    return nullcontext(lambda *_: None)


class Lab:
    """Every record is saved as it arrives, so an interrupted run loses only what was under way."""

    def __init__(
        self, runner: Runner | None = None, cache: Cache | None = None, progress: Progress = _silent
    ) -> None:
        self.runner, self.cache = runner or Cores(), cache or Cache()
        self.solved = 0
        """How many times a duel needed the solver."""
        self.refusal: TooLargeError | None = None
        """Why the solver last turned a duel down."""
        self._records: dict[str, Record] = {}
        self._progress = progress
        self._report: Callable[..., None] | None = None
        self._done = 0

    @contextmanager
    def stage(self, label: str, jobs: int | None = None) -> Iterator[None]:
        """Show the progress of the jobs run inside. A stage within another adds to the outer."""
        if self._report:
            yield
            return
        with self._progress(label, jobs) as self._report:
            self._done = 0
            try:
                yield
            finally:
                self._report = None

    def known(self, key: str) -> Record | None:
        record = self._records.get(key) or self.cache.get(key)
        if record:
            self._records[key] = record
        return record

    def run(self, jobs: Sequence[Job]) -> list[Record | None]:
        """A record for each job, or None for a duel that is too large to solve."""
        keys = [fingerprint(job.game) for job in jobs]
        joined: dict[str, Job] = {}
        for key, job in zip(keys, jobs, strict=True):
            joined[key] = joined[key].joined(job) if key in joined else job
        tasks = [
            Task(key, job, known, engine())
            for key, job in joined.items()
            if (known := self.known(key)) is None or job.missing(known)
        ]
        self._advance(len(jobs) - len(tasks))
        refused = set()
        for key, result in self.runner.run(tasks):
            if isinstance(result, TooLargeError):
                self.refusal = result
                refused.add(key)
            else:
                self._records[key] = result
                self.cache.put(key, result)
                self.solved += 1
            self._advance(1)
        return [None if key in refused else self._records[key] for key in keys]

    def _advance(self, jobs: int) -> None:
        self._done += jobs
        if self._report:
            self._report(self._done)

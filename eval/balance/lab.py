"""Answers to jobs: from memory, from the disk, or solved afresh."""

import functools
import hashlib
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import groupby
from typing import Any

from ...agents.solver import forget
from ...env.errors import RandoriError, TooLargeError
from ...env.model.rules import Rules
from ...env.words import Message
from ..workers import Cores, Result, Runner, Task
from .cache import Cache
from .duels import Challenge, Job, Record, engine, fingerprint, rules_key, score_of, sheet_key, work

# Bare scores are solved this many at a time, or handing them to a worker would cost as much again.
BATCH = 32
SAVE_EVERY = 512  # scores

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
        self._scores: dict[str, dict[str, float]] = {}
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

    @contextmanager
    def uncounted(self) -> Iterator[None]:
        """The jobs run inside add nothing to the stage's progress."""
        done, report, self._report = self._done, self._report, lambda *_: None
        try:
            yield
        finally:
            self._done, self._report = done, report

    def reach(self, done: int, total: int) -> None:
        """For work that counts its own progress."""
        self._advance(done - self._done)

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
        tasks = {
            key: (job, known)
            for key, job in joined.items()
            if (known := self.known(key)) is None or job.missing(known)
        }
        self._advance(len(jobs) - len(tasks))
        asked, refused = list(tasks), set()
        for at, result in self._share(_record, list(tasks.values())):
            key = asked[at]
            if isinstance(result, TooLargeError):
                self.refusal = result
                refused.add(key)
            else:
                self._records[key] = result
                self.cache.put(key, result)
                self.solved += 1
            self._advance(1)
        return [None if key in refused else self._records[key] for key in keys]

    def scores(self, challenges: Sequence[Challenge], rules: Rules) -> list[float | None]:
        """Each challenger's score, or None for a duel that is too large to solve."""
        played, sheet = rules_key(rules), functools.cache(lambda one: sheet_key(one, rules))
        key_of = functools.cache(lambda one: self._load_scores(played + sheet(one)))
        places = [(key_of(c.opponent), sheet(c.challenger) + _terms(c)) for c in challenges]
        missing = {
            (key, entry): challenge
            for (key, entry), challenge in zip(places, challenges, strict=True)
            if entry not in self._scores[key]
        }
        self._advance(len(challenges) - len(missing))
        asked, wanted = list(missing), list(missing.values())
        size = min(BATCH, math.ceil(len(asked) / (4 * self.runner.workers))) if asked else 1
        batches = [wanted[at : at + size] for at in range(0, len(asked), size)]
        unsaved: list[str] = []
        try:
            for at, results in self._share(functools.partial(_solve_batch, rules), batches):
                for (key, entry), result in zip(asked[at * size :], results, strict=False):
                    if isinstance(result, TooLargeError):
                        self.refusal = result
                    else:
                        self._scores[key][entry] = result
                        unsaved.append(key)
                        self.solved += 1
                if len(unsaved) >= SAVE_EVERY:
                    self._save(unsaved)
                self._advance(len(results))
        finally:
            self._save(unsaved)
        return [self._scores[key].get(entry) for key, entry in places]

    def recall(self, question: str, answer: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """Any small answer in JSON values, worked out here unless it is cached."""
        key = hashlib.sha256(question.encode()).hexdigest()
        if not (found := self.cache.read(key)):
            self.cache.write(key, found := answer())
            self.solved += 1
        return found

    def map(self, work: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Result]:
        """Any other work, in order and uncached."""
        results = {}
        for at, result in self._share(work, tasks):
            results[at] = result
            self._advance(1)
        return [results[at] for at in range(len(tasks))]

    def _share(
        self, work: Callable[[Task], Result], tasks: Sequence[Task]
    ) -> Iterator[tuple[int, Result]]:
        return self.runner.run(functools.partial(on_engine, engine(), work), tasks)

    def _load_scores(self, opponent: str) -> str:
        """The key of the scores against one opponent, which are now in memory."""
        key = hashlib.sha256(opponent.encode()).hexdigest()
        if key not in self._scores:
            self._scores[key] = self.cache.read(key)
        return key

    def _save(self, keys: list[str]) -> None:
        for key in set(keys):
            self.cache.write(key, self._scores[key])
        keys.clear()

    def _advance(self, jobs: int) -> None:
        self._done += jobs
        if self._report:
            self._report(self._done)


def on_engine(expected: str, work: Callable[[Task], Result], task: Task) -> Result:
    if expected != engine():
        raise RandoriError(Message("workers.other_version"))
    return work(task)


def _record(task: tuple[Job, Record | None]) -> Record | TooLargeError:
    try:
        return work(*task)
    except TooLargeError as error:
        return error


def _terms(challenge: Challenge) -> str:
    """What tells the challenges between two sheets apart."""
    return f"{challenge.side}{','.join(sorted(challenge.ban))}+{challenge.counter}".rstrip("+")


def _solve_batch(rules: Rules, batch: list[Challenge]) -> list[float | TooLargeError]:
    results: list[float | TooLargeError] = []
    for _, of_one_duel in groupby(batch, key=lambda challenge: challenge[:3]):
        for challenge in of_one_duel:
            try:
                results.append(score_of(challenge, rules))
            except TooLargeError as error:
                results.append(error)
        forget()
    return results

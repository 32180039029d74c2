"""Where jobs are done: on this machine's cores, or on a Dask cluster."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, Protocol
from uuid import uuid4

import joblib

from ...env.errors import RandoriError, TooLargeError
from ...env.model.fighters import Fighter
from ...env.play.game import Game
from .duels import FREE, Job, Record, engine, work

PATIENCE = 20  # seconds to wait for a scheduler, or for its first worker
KEPT = "What was solved is saved: run the same command again to go on."


class Task(NamedTuple):
    key: str
    job: Job
    known: Record | None
    engine: str


Done = tuple[str, Record | TooLargeError]


class Runner(Protocol):
    @property
    def workers(self) -> int: ...

    def run(self, tasks: Sequence[Task]) -> Iterator[Done]:
        """Each task's result as soon as it is ready, in any order."""


def do(task: Task) -> Done:
    if task.engine != engine():
        raise RandoriError("A worker runs another version of Randori. Install the same on all.")
    try:
        return task.key, work(task.job, task.known)
    except TooLargeError as error:
        return task.key, error


def warm_up() -> None:
    """Compile the solver here, so that the workers need not each do it."""
    novice = Fighter(name="novice", melee=1, dodge=1, athletics=1, acrobatics=1, health=1)
    work(Job(Game.duel(novice, novice), frozenset({(frozenset({"grab"}), FREE)})), None)


class Cores:
    """This machine, with a process for each core unless told otherwise."""

    def __init__(self, workers: int | None = None) -> None:
        self.workers: int = workers or joblib.cpu_count()

    def run(self, tasks: Sequence[Task]) -> Iterator[Done]:
        if self.workers == 1 or len(tasks) <= 2:
            yield from map(do, tasks)
            return
        warm_up()
        pool = joblib.Parallel(self.workers, return_as="generator_unordered", batch_size=1)
        try:
            yield from pool(map(joblib.delayed(do), tasks))
        except BrokenExecutor:
            raise RandoriError(
                f"A worker process was killed, perhaps for lack of memory: lower --jobs. {KEPT}"
            ) from None


class Cluster:
    """A Dask cluster. Its scheduler gives a dead worker's tasks to the others."""

    def __init__(self, client: Any) -> None:
        self._client = client

    @property
    def workers(self) -> int:
        return max(1, sum(self._client.nthreads().values()))

    def run(self, tasks: Sequence[Task]) -> Iterator[Done]:
        distributed = _distributed()
        # Dask looks inside tuples for tasks of its own, so ours travel inside their functions.
        futures = (self._client.submit(partial(do, task), key=f"duel-{uuid4()}") for task in tasks)
        finished = distributed.as_completed(futures, loop=self._client.loop)
        try:
            for future in finished:
                yield future.result()
                future.release()
        except distributed.KilledWorker:
            raise RandoriError(
                "One duel has killed several workers in a row. Check that each has Randori "
                f"installed, and memory enough. {KEPT}"
            ) from None
        except (ImportError, RuntimeError) as error:
            raise RandoriError(
                "The cluster cannot run this work. Check that the scheduler and every worker have "
                f"this version of Randori. Dask says: {error}"
            ) from None
        except (CancelledError, OSError):
            raise RandoriError(f"The connection to the Dask scheduler was lost. {KEPT}") from None
        finally:
            finished.clear()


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
        raise RandoriError(
            f"No Dask scheduler answers at '{scheduler}'. Give the address that `dask scheduler` "
            "printed, such as tcp://127.0.0.1:8786."
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise RandoriError(
                f"The scheduler has no workers. Start some: dask worker {scheduler} --nthreads 1"
            ) from None
        yield Cluster(client)


def _distributed() -> Any:
    import distributed  # an optional extra, and slow to import

    return distributed

"""The server's end of the Balance screen: one run at a time, and what the last one found."""

import json
import os
import signal
import subprocess
import sys
import threading
import uuid
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ...validation import Refusal

JOB = f"{__package__}.job"
GRACE = 5  # seconds for a process to end by itself

State = Literal["running", "done", "stopped", "failed"]


class Basis(NamedTuple):
    """What a run took from the library."""

    fighters: Sequence[Fighter] = ()
    rules: Rules | None = None


class BalanceRun:
    def __init__(self, order: str, basis: Basis) -> None:
        self.id, self.basis = uuid.uuid4().hex, basis
        self.news: dict[str, Any] = {}
        """The latest of each thing that the process has said."""
        self._stopped = False
        # -W quiets the pool, which would warn of what it tidies up after Stop.
        # -P keeps the folder that the server was started in from shadowing a module. In a session
        # of its own the process misses the terminal's Ctrl-C, and ends quietly with its input.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-Wignore", "-m", JOB],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        threading.Thread(target=self._converse, args=(order,), daemon=True).start()
        threading.Thread(target=self._sweep_up, daemon=True).start()

    @property
    def state(self) -> State:
        # The process outlives its last word, so if it is gone without one it has crashed.
        gone = self._process.returncode is not None
        if "report" in self.news:
            return "done"
        if self._stopped:
            return "stopped"
        return "failed" if gone or "problem" in self.news else "running"

    def stop(self) -> None:
        self._stopped = self._stopped or self.state == "running"
        self._end()

    def _converse(self, order: str) -> None:
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError, ValueError), self._process.stdout as lines:
            self._process.stdin.write(f"{order}\n".encode())
            self._process.stdin.flush()
            for line in lines:
                self.news = self.news | json.loads(line)
                if self.news.keys() & {"report", "problem"}:
                    break
        self._end()

    def _end(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(GRACE)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _sweep_up(self) -> None:
        """A process that crashed or hung leaves its workers behind."""
        self._process.wait()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGTERM)


class BalanceDesk:
    """A finished report stays until another is finished, so that Stop loses nothing."""

    def __init__(self) -> None:
        self.run: BalanceRun | None = None
        self._earlier: BalanceRun | None = None
        self._lock = threading.Lock()

    @property
    def finished(self) -> BalanceRun | None:
        return self.run if self.run and self.run.state == "done" else self._earlier

    def start(self, order: str, basis: Basis) -> None:
        with self._lock:
            if self.run and self.run.state == "running":
                raise Refusal("balance_busy")
            self._earlier, self.run = self.finished, BalanceRun(order, basis)

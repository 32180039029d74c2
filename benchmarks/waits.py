"""Time every command, environment and slow route as a user meets it, on an idle machine.

    python benchmarks/waits.py [--warm] [--against COMMIT] [NAME ...]

It prints a table of seconds of wall time, each measured once in a new process, and the peak memory
of that process and its workers. "Cold" is the small input with nothing compiled. No solved duel
comes from the cache. `--against` gives processor times on the small input beside another commit's.
"""

import argparse
import json
import os
import resource
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import httpx
import psutil
from commits import unpack
from workloads import COMMANDS, ENVIRONMENTS, INPUTS, ROUTES, TOUGH, Ask, Inputs

from randori.env.folders import cache_folder

Found = TypeVar("Found")

RANDORI = ["-m", "randori.app"]
# What is typed at a prompt: always the first choice.
TYPED = "1\n" * 2000
PATIENCE, POLL = 900, 0.1


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(work: Callable[[], object]) -> Cost:
    """The memory is that of this process's descendants."""
    peak, done = 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(POLL):
            with suppress(psutil.NoSuchProcess):
                children = psutil.Process().children(recursive=True)
                peak = max(peak, sum(child.memory_info().rss for child in children))

    threading.Thread(target=watch, daemon=True).start()
    began = time.monotonic()
    work()
    done.set()
    return Cost(time.monotonic() - began, peak / 1e6)


def warm(measure: Callable[[], Found]) -> Found:
    """Measure again if anything had to be compiled."""
    while True:
        before, found = set(cache_folder().rglob("*.nbc")), measure()
        if before == set(cache_folder().rglob("*.nbc")):
            return found


class Machine:
    """A working folder and a data folder, and either the usual compiled code or none."""

    def __init__(self, scratch: Path, *, cold: bool = False, source: Path | None = None) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=scratch))
        self.variables = os.environ | {"RANDORI_CACHE_MB": "0"}
        self.variables["RANDORI_DATA"] = str(self.folder / "data")
        if cold:
            self.variables["RANDORI_CACHE"] = str(self.folder / "cache")
        if source:
            self.variables["PYTHONPATH"] = str(source)
        for name, sheet in TOUGH.items():
            (self.folder / f"{name}.json").write_text(json.dumps(sheet))

    def run(self, name: str, text: str) -> Cost:
        """`text` is an environment's program, or a command's words."""
        words = ["-c", text] if name in ENVIRONMENTS else [*RANDORI, *text.split()]
        shutil.rmtree(self.folder / "run", ignore_errors=True)

        def work() -> None:
            done = subprocess.run(
                [sys.executable, *words],
                input=TYPED, text=True, capture_output=True, cwd=self.folder, env=self.variables,
            )  # fmt: skip
            if done.returncode:
                sys.exit(f"{text}\n{done.stderr}")

        return cost(work)

    @contextmanager
    def serving(self) -> Iterator[httpx.Client]:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = str(probe.getsockname()[1])
        command = [sys.executable, *RANDORI, "serve", "--no-browser", "--port", port]
        site = f"http://127.0.0.1:{port}/api/"
        with (
            subprocess.Popen(command, cwd=self.folder, env=self.variables, stdout=2) as server,
            httpx.Client(base_url=site, timeout=PATIENCE, trust_env=False) as client,
        ):
            try:
                yield client
            finally:
                server.terminate()


def asking(client: httpx.Client) -> Ask:
    def ask(path: str, body: object = None, *, once: bool = False) -> Any:
        while True:
            response = client.request("GET" if body is None else "POST", path, json=body)
            if response.is_error:
                sys.exit(f"{path}: {response.text}")
            if once or response.json().get("ready", True):
                return response.json()
            time.sleep(2 * POLL)

    return ask


def wait_for_the_page(client: httpx.Client) -> None:
    for _ in range(round(PATIENCE / POLL)):
        with suppress(httpx.ConnectError):
            client.get("library").raise_for_status()
            return
        time.sleep(POLL)
    sys.exit("The server never answered.")


def served(scratch: Path, given: Inputs, names: list[str], cold: bool) -> dict[str, Cost]:
    """One server answers the routes in turn. A cold one is asked while it still compiles."""
    with Machine(scratch, cold=cold).serving() as client:
        costs, ask = {"serve": cost(lambda: wait_for_the_page(client))}, asking(client)
        client.put("rules", json=given.rules).raise_for_status()
        while not cold and ask("readiness")["pending"]:
            time.sleep(POLL)
        for name in (name for name in names if name in ROUTES):
            costs[name] = cost(partial(ROUTES[name], ask, given))
    return costs


def row(name: str, costs: list[Cost | None]) -> str:
    cells = [f"{one.seconds:.{1 if one.seconds < 10 else 0}f}" if one else "" for one in costs]
    peak = max(one.megabytes for one in costs if one)
    return f"| `{name}` | {' | '.join(cells)} | {round(peak, -1):,.0f} |"


def table(scratch: Path, names: list[str], with_cold: bool) -> None:
    print("| work | cold | small | large | blank book | peak MB |\n|---|--:|--:|--:|--:|--:|")
    machines = [Machine(scratch) for _ in INPUTS]
    for name, texts in (COMMANDS | ENVIRONMENTS).items():
        if name not in names:
            continue
        cold = Machine(scratch, cold=True)
        if name == "review":  # it needs a fight, but not the code that playing one compiles
            cold.variables["RANDORI_DATA"] = machines[0].variables["RANDORI_DATA"]
        costs = [cold.run(name, texts[0]) if with_cold else None]
        for machine, text in zip(machines, texts, strict=True):
            costs.append(warm(partial(machine.run, name, text)) if text else None)
        print(row(name, costs), flush=True)
    if asked := [name for name in ("serve", *ROUTES) if name in names]:
        first = served(scratch, INPUTS[0], asked, True) if with_cold else {}
        rest = [warm(partial(served, scratch, given, asked, False)) for given in INPUTS]
        for name in asked:
            print(row(name, [column.get(name) for column in (first, *rest)]))


def processor_seconds(machine: Machine, name: str, text: str) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    machine.run(name, text)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def against(scratch: Path, names: list[str], commit: str) -> None:
    unpack(commit, scratch)
    print(f"| work | cold | at {commit} | warm | at {commit} |\n|---|--:|--:|--:|--:|")
    for name, (text, *_) in (COMMANDS | ENVIRONMENTS).items():
        if name in names and text:
            both = [Machine(scratch, cold=True, source=source) for source in (None, scratch)]
            # Turn about, since the machine's speed drifts.
            times = [[processor_seconds(one, name, text) for one in both] for _ in range(6)]
            cells = (*times[0], *map(min, *times[1:]))
            print(f"| `{name}` | {' | '.join(f'{each:.2f}' for each in cells)} |", flush=True)


def main() -> None:
    everything = [*COMMANDS, *ENVIRONMENTS, "serve", *ROUTES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=everything, help=", ".join(everything))
    parser.add_argument("--warm", action="store_true", help="leave out the cold runs")
    parser.add_argument("--against", metavar="COMMIT")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(everything):
        parser.error(f"no such work: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as folder:
        if asked.against:
            against(Path(folder), asked.names, asked.against)
        else:
            table(Path(folder), asked.names, not asked.warm)


if __name__ == "__main__":
    main()

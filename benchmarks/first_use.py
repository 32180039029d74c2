"""Measure first use: from `randori serve` with nothing compiled, to the page and to an NPC's move.

python benchmarks/first_use.py [--python PATH]

`--python` may be the interpreter of another install.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

PATIENCE = 900
# The page's own first duel, in which the NPC opens.
DUEL = {"sides": [["judoka"], ["guard"]], "order": [1, 0]}


def ask(address: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(address, data, {"Content-Type": "application/json"})
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE) as response:
        return bytes(response.read())


def wait_for_the_page(site: str, server: subprocess.Popen[Any]) -> None:
    while server.poll() is None:
        try:
            ask(f"{site}/")
        except urllib.error.URLError as error:
            if not isinstance(error.reason, ConnectionRefusedError):
                raise
            time.sleep(0.02)
        else:
            return
    sys.exit("The server ended before it answered.")


def measure(python: str, folder: Path) -> dict[str, float]:
    """Seconds from the start of the process."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site, seconds = f"http://127.0.0.1:{port}", {}
    cold = {"RANDORI_CACHE": str(folder / "cache"), "RANDORI_DATA": str(folder / "data")}
    command = [python, "-m", "randori.app", "serve", "--no-browser", "--port", str(port)]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=os.environ | cold, stdout=sys.stderr) as server:
        try:
            wait_for_the_page(site, server)
            ask(f"{site}/api/library")
            seconds["the page and its library"] = time.perf_counter() - began
            move = json.loads(ask(f"{site}/api/npc-move", {"scene": DUEL, "seed": 0}))["move"]
            seconds[f"the first NPC move ({move['action']})"] = time.perf_counter() - began
        finally:
            server.terminate()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--python", default=sys.executable, help="one that can import randori")
    with tempfile.TemporaryDirectory() as folder:
        for what, seconds in measure(parser.parse_args().python, Path(folder)).items():
            print(f"{seconds:6.1f} s  until {what}")


if __name__ == "__main__":
    main()

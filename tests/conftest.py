import io
import json
import logging
import os
import sys
from typing import NamedTuple

# Before NumPy or torch is imported: the tests run on two workers, and small networks are
# fastest on one thread.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"
os.environ["COLUMNS"] = "120"
os.environ.pop("FORCE_COLOR", None)
os.environ.pop("RANDORI_LANG", None)

import pytest  # noqa: E402
from hypothesis import HealthCheck, settings  # noqa: E402

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")
# Which test has to compile depends on their order.
logging.getLogger("randori.env.kernel.compiling").disabled = True


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    """No test sees a user's saved fights. The cache stays shared, because compiling is slow."""
    monkeypatch.setenv("RANDORI_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(autouse=True)
def _no_network(monkeypatch):
    """No test finds this machine's own address, so sharing can open on loopback alone."""
    monkeypatch.setattr("psutil.net_if_addrs", dict)


@pytest.fixture(autouse=True)
def _nothing_said_yet():
    """What is said once in a process is said again in each test, whatever their order."""
    if agent := sys.modules.get("randori.agents.agent"):
        agent.say_once.cache_clear()


class Result(NamedTuple):
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        assert self.status == 0, self.stderr
        return json.loads(self.stdout)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command line in this process: `cli("play", "abel", "baker", stdin="1\\n")`."""
    from randori.app.cli import main

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return run

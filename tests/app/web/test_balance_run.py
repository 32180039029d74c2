"""The process behind the Balance screen."""

import sys
import time

import pytest

from randori.app.web.balance import run as balance_run

psutil = pytest.importorskip("psutil")

# The real job's watch on its input, over a pool that is busy for ever.
BUSY = """
import sys, threading, time
from randori.app.web.balance.job import _end_with_the_input, _tell
from randori.eval import workers

sys.stdin.buffer.readline()
threading.Thread(target=_end_with_the_input, daemon=True).start()
workers.WORTH_WORKERS = 0
for place, _ in workers.Cores(2).run(time.sleep, [0.01, 0, 600, 600]):
    _tell(share=place)
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="It has no process groups.")
@pytest.mark.parametrize("state", ["stopped", "failed"])
def test_no_worker_outlives_a_stop_or_a_crash(tmp_path, monkeypatch, state):
    (tmp_path / "busy_job.py").write_text(BUSY)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    monkeypatch.setattr(balance_run, "JOB", "busy_job")
    run = balance_run.BalanceRun("{}", balance_run.Basis())
    wait_until(lambda: run.news.get("share"))
    job = psutil.Process(run._process.pid)
    workers = job.children()
    assert len(workers) >= 2
    run.stop() if state == "stopped" else job.kill()
    wait_until(lambda: all(map(has_ended, workers)))
    wait_until(lambda: run.state != "running")
    assert run.state == state


def test_a_run_of_steps_of_one_number_is_one_edit(app, api, monkeypatch):
    def edit(**rules):
        assert api.put("/rules", json=rules).is_success
        return api.get("/balance").json()["last_edit"]

    edit(breath=3)
    for penalty in (3, 2, 1):
        assert edit(breath=3, throat_penalty=penalty) == [f"throat penalty: 4 → {penalty}"]
    assert edit(breath=3, throat_penalty=4) == ["breath: 4 → 3"]
    assert edit(breath=3, throat_penalty=5) == ["throat penalty: 4 → 5"]

    monkeypatch.setattr(app.state.services.balance, "start", lambda *_: None)
    assert api.post("/balance", json={"fighters": ["abel"]}).is_success
    assert edit(breath=3, throat_penalty=6) == ["throat penalty: 5 → 6"]
    monkeypatch.setattr("randori.app.web.library.edits.PAUSE", 0)
    assert edit(breath=3, throat_penalty=7) == ["throat penalty: 6 → 7"]

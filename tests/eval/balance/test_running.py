"""The cache, and the same results wherever the work is done."""

import errno
import os
import signal
import socket
import time
from contextlib import contextmanager

import places
import pytest

from randori.agents.solver import forget
from randori.app.reports.balance.data import report_json
from randori.app.reports.balance.sources import Sources
from randori.env.errors import RandoriError, TooLargeError
from randori.env.files import load_roster, load_rules
from randori.eval.balance import Cache, Lab, Study, balance, open_runner
from randori.eval.balance.lab import on_engine
from randori.eval.balance.survey import Scope, Survey
from randori.eval.workers import Cores

DATA = places.DATA / "balance"
ROSTER = [fighter.but(health=3) for fighter in load_roster(DATA / "roster.csv")]
RULES = load_rules(DATA / "rules.yaml").but(round_limit=6)
DUELS = 9
LOCAL = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
LOCAL |= {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}


def quick(lab, roster=ROSTER, rules=RULES):
    return report_json(balance(Study.of(roster, rules), lab, quick=True), Sources())


def solved(folder, roster=ROSTER, rules=RULES, limit=None):
    """How many duels a new run must solve."""
    lab = Lab(Cores(1), Cache(folder, limit))
    Survey(Study.of(roster, rules), lab, Scope())
    return lab.solved


def on_progress(action):
    @contextmanager
    def progress(label, total):
        yield action

    return progress


@pytest.fixture(scope="module")
def expected():
    return quick(Lab(Cores(1), Cache(limit=0)))


def test_a_second_run_solves_nothing(tmp_path, expected):
    quick(Lab(Cores(1), Cache(tmp_path)))
    again = Lab(Cores(1), Cache(tmp_path))
    assert quick(again) == expected
    assert again.solved == 0


def test_an_edit_recomputes_only_what_it_touches(tmp_path, monkeypatch):
    grappler, tumbler, guard = ROSTER
    assert solved(tmp_path) == DUELS
    assert solved(tmp_path, [grappler.but(name="Борец"), tumbler, guard]) == 0
    assert solved(tmp_path, rules=RULES.but(weapons={"knife": {"damage": 9}})) == 0
    assert solved(tmp_path, [grappler, tumbler.but(dodge=2), guard]) == 5
    assert solved(tmp_path, rules=RULES.but(weapons={"baton": {"damage": 2}})) == 5
    assert solved(tmp_path, rules=RULES.but(success_on=4)) == DUELS
    monkeypatch.setattr("randori.eval.balance.duels.source_digest", lambda _: "another")
    assert solved(tmp_path) == DUELS


def test_an_interrupted_run_keeps_what_it_solved(tmp_path):
    def interrupt(done):
        if done == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        quick(Lab(Cores(1), Cache(tmp_path), on_progress(interrupt)))
    assert solved(tmp_path) == DUELS - 4


def test_damaged_entries_are_rebuilt(tmp_path, expected):
    quick(Lab(Cores(1), Cache(tmp_path)))
    files = [file for file in sorted(tmp_path.iterdir()) if b'"rounds"' in file.read_bytes()]
    good = [file.read_bytes() for file in files]
    one_digit_off = good[4].replace(b'"rounds": ', b'"rounds": 1')
    damage = [b"", good[1][:99], b"\xff\x00", b"[1]", one_digit_off, good[0]]
    for file, content in zip(files, damage, strict=False):
        file.write_bytes(content)
    lab = Lab(Cores(1), Cache(tmp_path))
    assert quick(lab) == expected
    assert lab.solved == 2 * len(damage)  # once more to ban two escapes together
    assert [file.read_bytes() for file in files] == good


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_takes_nothing_is_one_warning(tmp_path, monkeypatch, caplog, expected, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    assert quick(Lab(Cores(1), Cache(tmp_path))) == expected
    assert caplog.text.count(os.strerror(code)) == 1
    assert list(tmp_path.iterdir()) == []


def test_the_cache_drops_the_least_recently_used(tmp_path):
    limit, alone = 5 * 4096, [[ROSTER[0].but(melee=melee)] for melee in range(1, 7)]
    for roster in alone[:5]:
        solved(tmp_path, roster, limit=limit)
    for file in tmp_path.iterdir():
        os.utime(file, (1, 1))
    assert [solved(tmp_path, alone[at], limit=limit) for at in (0, 5)] == [0, 1]
    assert len(list(tmp_path.iterdir())) == 4
    assert [solved(tmp_path, alone[at], limit=limit) for at in (0, 5)] == [0, 0]


def test_a_pair_too_large_to_solve_is_left_out(monkeypatch):
    forget()
    monkeypatch.setenv("RANDORI_MEMORY_MB", "2")
    giant, lab = ROSTER[0].but(name="giant", health=20), Lab(Cores(1), Cache(limit=0))
    survey = Survey(Study.of([ROSTER[1], giant], RULES), lab, Scope())
    assert survey.left_out == [("giant", "giant")]
    assert len(survey.pairings) == 6
    with pytest.raises(TooLargeError, match="RANDORI_MEMORY_MB"):
        Survey(Study.of([giant], RULES), lab, Scope())


def test_two_processes_give_the_same_report(expected, monkeypatch):
    monkeypatch.setattr("randori.eval.workers.WORTH_WORKERS", 0)
    assert quick(Lab(Cores(2), Cache(limit=0))) == expected


def test_a_worker_of_another_version_is_refused():
    with pytest.raises(RandoriError, match="another version"):
        on_engine("0-old", abs, 1)


def test_a_cluster_gives_the_same_report_though_a_worker_dies(expected):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **LOCAL) as cluster:
        killed = []

        def kill_a_busy_worker(done):
            workers = cluster.scheduler.workers.values()
            busy = [worker.pid for worker in list(workers) if worker.processing]
            if done and busy and not killed:
                killed.append(busy[0])
                os.kill(busy[0], signal.SIGKILL)

        with open_runner(scheduler=cluster.scheduler_address) as runner:
            lab = Lab(runner, Cache(limit=0), on_progress(kill_a_busy_worker))
            assert quick(lab) == expected
        assert killed


def test_a_run_ends_when_its_last_worker_is_gone(monkeypatch):
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 1, "threads_per_worker": 1, "processes": False, "protocol": "tcp://"}
    with (
        distributed.LocalCluster(**options, **LOCAL) as cluster,
        open_runner(scheduler=cluster.scheduler_address) as runner,
    ):
        monkeypatch.setattr("randori.eval.cluster.PATIENCE", 0.5)
        results = runner.run(time.sleep, [0.2] * 50)
        next(results)
        cluster.sync(cluster.workers[0].close)
        with pytest.raises(RandoriError, match="last worker is gone"):
            list(results)


def test_a_scheduler_that_does_not_answer(cli, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("randori.eval.cluster.PATIENCE", 0.3)
    with socket.socket() as ours:  # bound, so that it is nobody else's, but not listening
        ours.bind(("127.0.0.1", 0))
        result = cli("balance", "--scheduler", f"tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert result.status == 2
    assert "No Dask scheduler answers" in result.stderr

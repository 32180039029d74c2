"""The server under faults: kills, full disks, damaged files, second tabs and bad requests."""

import errno
import gc
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import places
import pytest
from fastapi.testclient import TestClient

from randori.agents.solver import forget
from randori.app.session import store
from randori.app.web.server import create_app
from randori.app.web.table import analyst, worker
from randori.env.errors import FileError
from randori.env.files import load_fighter, load_roster, load_rules
from randori.env.folders import data_folder
from randori.eval.coach import progress

RELEASED = places.STORED / "4adf1b6"

ABEL = load_fighter("abel").but(health=3).model_dump()
# Three fighters, so that no solve starts in the background.
SCENE = {"sides": [["abel", "judoka"], ["baker"]]}
APPROACH = {"revision": 0, "action": "approach"}


def started():
    return TestClient(create_app(), base_url="http://127.0.0.1/api")


@pytest.fixture
def api():
    return started()


def new_fight(api, **request):
    response = api.post("/fights", json={"scene": SCENE, "seed": 1, **request})
    return f"/fights/{response.json()['id']}"


def file_of(path):
    return data_folder() / f"{path.lstrip('/')}.json"


def posted(host, route, body):
    with closing(HTTPConnection(host, timeout=300)) as connection:
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/api{route}", json.dumps(body), headers)
        return json.load(connection.getresponse())


def test_killing_the_server_loses_nothing():
    command = [sys.executable, "-m", "randori.app", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            host = re.search(r"http://(127\.0\.0\.1:\d+)/", server.stdout.readline())[1]
            path = f"/fights/{posted(host, '/fights', {'scene': SCENE, 'seed': 1})['id']}"
            posted(host, f"{path}/move", APPROACH)
            posted(host, f"{path}/move", {"revision": 1, "action": "intercept"})
            shown = posted(host, f"{path}/undo", {"revision": 2})
        finally:
            server.kill()
    assert shown["undone"] > 0
    assert started().get(path).json() == shown


def test_a_port_in_use_gets_a_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert result.status == 2
    assert "is in use" in result.stderr


def test_the_same_move_sent_many_times_at_once_is_played_once(api):
    path = new_fight(api)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: api.post(f"{path}/move", json=APPROACH), range(6)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert len(api.get(path).json()["log"]) == 1


def test_a_second_server_on_the_same_folder_sees_the_move(api):
    path, other = new_fight(api), started()
    other.get(path)
    api.post(f"{path}/move", json=APPROACH)
    assert other.post(f"{path}/move", json=APPROACH).json()["error"] == "stale"


def test_a_full_disk_gets_a_message_and_changes_nothing(api, monkeypatch):
    path = new_fight(api)
    api.put("/fighters", json={"sheet": ABEL})
    before = api.get(path).json()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        refused = api.post(f"{path}/move?lang=ru", json=APPROACH)
        assert api.delete("/fighters?name=abel").json()["error"] == "disk_full"
    assert refused.status_code == 507
    assert "Диск заполнен" in refused.json()["message"]
    assert api.get(path).json() == before
    assert len(api.get("/library").json()["fighters"]) == 1
    assert api.post(f"{path}/move", json=APPROACH).status_code == 200


def test_a_folder_that_cannot_be_written_gets_one_message_from_every_route(monkeypatch, tmp_path):
    (tmp_path / "file").write_text("precious")
    monkeypatch.setenv("RANDORI_DATA", str(tmp_path / "file" / "data"))
    api = started()
    answers = [
        api.post("/fights", json={"scene": SCENE}),
        api.put("/fighters", json={"sheet": ABEL}),
        api.put("/scenes", json={"name": "The gate", "scene": SCENE}),
        api.put("/rules", json={"breath": 3}),
        api.delete("/progress"),
    ]
    assert {(one.status_code, one.json()["error"]) for one in answers} == {(507, "unwritable")}
    assert api.get("/fights").json()["total"] == 0
    assert api.get("/library").json()["damaged"] == []


def test_a_fight_that_a_full_disk_kept_out_of_the_progress_goes_in_later(api, monkeypatch):
    def full(*_):
        raise FileError("The disk is full.")

    def review():
        for _ in range(6000):
            if found := api.get(f"{path}/review").json()["review"]:
                return found
            time.sleep(0.02)
        pytest.fail("The review was never done.")

    scene = {"sides": [[ABEL], [ABEL]], "rules": {"round_limit": 1}}
    path = new_fight(api, scene=scene, mode="practice")
    with monkeypatch.context() as disk:
        disk.setattr(progress, "write_stored", full)
        while (view := api.get(path).json())["moment"]["mover"] is not None:
            if view["autopilot_decides"]:
                api.post(f"{path}/autopilot", json={"revision": view["revision"]})
            else:
                action = next(one["action"] for one in view["options"] if not one["unavailable"])
                move = {"revision": view["revision"], "action": action, "insist": True}
                api.post(f"{path}/move", json=move)
        assert "full" in review()["unrecorded"]
    assert review()["unrecorded"] is None
    assert len(api.get("/progress").json()["fights"]) == 1


def test_a_list_reads_only_the_fights_on_its_page(api, monkeypatch):
    record = file_of(new_fight(api)).read_text()
    for number in range(300):
        file_of(f"/fights/{number:016x}").write_text(record)
    read, opened = store.read_stored, []
    monkeypatch.setattr(
        store, "read_stored", lambda at, **how: opened.append(at) or read(at, **how)
    )
    for _ in range(2):
        listing = api.get("/fights", params={"skip": 280}).json()
    assert (listing["total"], len(listing["fights"]), len(opened)) == (301, 20, 20)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:200],
        lambda text: "",
        lambda text: text.replace('"format": 3', '"format": 99', 1),
        lambda text: text.replace('"session": {"format": 3', '"session": {"format": 99'),
        lambda text: text.replace('"veteran"', '"some/file.yaml"'),
    ],
)
def test_a_damaged_fight_is_reported_and_left_alone(api, damage):
    broken, sound = new_fight(api), new_fight(api)
    damaged = damage(file_of(broken).read_text())
    file_of(broken).write_text(damaged)
    assert api.post(f"{broken}/move", json=APPROACH).json()["error"] == "damaged"
    listed = {fight["id"]: fight["summary"] for fight in api.get("/fights").json()["fights"]}
    assert listed[file_of(broken).stem] is None
    assert listed[file_of(sound).stem]["round"] == 1
    assert file_of(broken).read_text() == damaged


def test_a_damaged_roster_is_reported_and_kept_when_it_is_replaced(api):
    (data_folder() / "fighters.json").write_text('{"fighters": [{"name": "Ира", ')
    library = api.get("/library").json()
    assert library["damaged"] == [str(data_folder() / "fighters.json")]
    assert library["shipped"]
    assert api.put("/fighters", json={"sheet": ABEL}).status_code == 200
    assert "Ира" in (data_folder() / "fighters.damaged-1.json").read_text()
    assert api.get("/library").json()["damaged"] == []


def test_damaged_progress_is_reported_until_it_is_set_aside(api):
    (data_folder() / "progress.json").write_text("[")
    assert api.get("/progress").json()["error"] == "damaged"
    api.delete("/progress")
    assert api.get("/progress").json()["fights"] == []
    assert [path.read_text() for path in data_folder().glob("*.json")] == ["["]


def test_the_released_files_always_open():
    shutil.copytree(RELEASED / "page-1", data_folder(), dirs_exist_ok=True)
    api = started()
    library = api.get("/library").json()
    assert library["damaged"] == []
    assert library["fighters"][0]["weapon"] == "spear"
    assert library["rules"]["throat_penalty"] == 3
    assert library["scenes"][0]["name"] == "The gate"
    # The command line reads them too.
    rules = load_rules(data_folder() / "rules.json")
    assert load_roster(data_folder() / "fighters.json", rules)[0].name == "Ира"

    table = api.get("/fights/0000000000000001").json()
    assert table["position"] == "r1 A12t1 B12 C12 D12 A:body:C turn:C"
    assert (table["seats"][3]["style"], table["undone"]) == ("cautious", 1)
    practice = api.get("/fights/0000000000000002").json()
    assert (practice["mode"], practice["marks"]["0"]["grade"]) == ("practice", "best")


def test_only_the_latest_fights_stay_in_memory(api):
    fights = api.app.state.services.store
    alive = weakref.WeakSet()
    paths = [new_fight(api) for _ in range(store.KEPT_FIGHTS + 4)]
    for path in paths:
        api.post(f"{path}/move", json=APPROACH)
        with fights.open(file_of(path).stem) as table:
            alive.add(table.fight)
    gc.collect()
    assert len(alive) == store.KEPT_FIGHTS
    assert len(api.get(paths[0]).json()["log"]) == 1


def test_moves_go_on_while_a_solve_is_stuck_and_are_called_estimates(api, monkeypatch):
    forget()
    entered, release = threading.Event(), threading.Event()
    monkeypatch.setattr(analyst, "solve", lambda _: (entered.set(), release.wait()))
    seats = [{"autopilot": False}, {"autopilot": True, "level": "perfect"}]
    path = new_fight(api, scene={"sides": [["abel"], ["baker"]]}, mode="practice", seats=seats)
    try:
        assert entered.wait(60)
        view = api.post(f"{path}/move", json=APPROACH | {"insist": True}).json()
        assert [line["row"] for line in view["log"][:2]] == [0, 1]
        assert not view["exact"]
        assert not api.post(f"{path}/hint", json={"revision": 1}).json()["advice"]["exact"]
    finally:
        release.set()


def result_of(background, key, work):
    for _ in range(6000):
        if (result := background.ask(key, work)) is not None:
            return result
        time.sleep(0.01)
    pytest.fail("The work was never done.")


def test_forgotten_work_gives_way_to_new_work(monkeypatch):
    monkeypatch.setattr(worker, "FORGOTTEN_SECONDS", 0.05)
    background, begun = worker.Worker(), threading.Event()

    def endless():
        begun.set()
        while True:
            background.checkpoint()
            time.sleep(0.01)

    background.ask("old", endless)
    assert begun.wait(60)
    assert result_of(background, "new", lambda: "done") == "done"


def test_a_worker_reports_a_failure_and_keeps_only_its_latest_results():
    background = worker.Worker()
    with pytest.raises(ZeroDivisionError):
        result_of(background, "fails", lambda: 1 / 0)
    for key in range(worker.KEPT_RESULTS + 1):
        result_of(background, key, lambda: "first")
    assert result_of(background, worker.KEPT_RESULTS, lambda: "second") == "first"
    assert result_of(background, 0, lambda: "second") == "second"


def test_failed_work_does_not_keep_its_arrays_alive():
    background, alive = worker.Worker(), weakref.WeakSet()

    def fails():
        large = threading.Event()
        alive.add(large)
        raise MemoryError

    background.ask("fails", fails)
    while background._thread:
        time.sleep(0.01)
    assert not alive


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8765", "Origin": "http://localhost:8765"}, 201),
        ({"Host": "other.example"}, 403),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:9"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
    ],
)
def test_only_the_page_and_local_programs_are_answered(api, headers, status):
    assert api.post("/fights", json={"scene": SCENE}, headers=headers).status_code == status
    assert api.get("/fights").json()["total"] == (status == 201)


def test_an_oversized_body_is_refused_even_without_a_length(api):
    assert api.post("/fights", content=(b" " * 2**16 for _ in range(5))).status_code == 413
    too_big = b"x" * (5 * 2**20 + 1)
    assert api.post("/fighters/import?filename=a.csv", content=too_big).status_code == 413
    rows = "".join(f"{'fighter ' * 10}{number},5,5,5,5\n" for number in range(4000))
    roster = "name,melee,dodge,athletics,acrobatics\n" + rows
    assert api.post("/fighters/import?filename=a.csv", content=roster).json()["imported"] == 4000


def test_no_file_that_a_request_names_is_read(api, tmp_path):
    """Each file would be accepted by the command line in that place."""
    sheet, rules, style = (str(tmp_path / f"{name}.yaml") for name in ("sheet", "rules", "style"))
    Path(sheet).write_text("{name: Secret, melee: 1, dodge: 1, athletics: 1, acrobatics: 1}")
    Path(rules).write_text("breath: 3")
    Path(style).write_text("leaning: {grab: 5}")
    upload = "/scenes/import?filename=scene.yaml"
    answers = [
        api.post("/position", json={"scene": {"sides": [[sheet], ["abel"]]}}),
        api.post("/position", json={"scene": SCENE | {"rules": rules}}),
        api.post("/npc-move", json={"scene": SCENE, "level": style}),
        api.post("/npc-move", json={"scene": SCENE, "style": style}),
        api.post("/even-fight", json={"party": ["abel"], "foe": sheet}),
        api.get(f"{new_fight(api)}/forecast", params={"first": style}),
        api.post("/fighters/import", params={"filename": sheet}, content=b""),
        api.post(upload, content=f"sides: [['{sheet}'], [abel]]"),
        api.post(upload, content=f"{{sides: [[abel], [abel]], rules: '{rules}'}}"),
    ]
    assert [answer.status_code for answer in answers] == [422] * len(answers)
    api.put("/rules", json={})
    assert api.delete("/fights/..%2Frules").status_code == 404
    assert (data_folder() / "rules.json").exists()


@pytest.mark.parametrize(
    "body",
    [b"{", b"\xff", b"[" * 100_000, b'{"scene": {"sides": [["\\ud800"], []]}}'],
    ids=["cut short", "not text", "too deep", "half a character"],
)
def test_a_malformed_body_is_refused_with_a_message(api, body):
    answer = api.post("/position", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code in (400, 422)
    assert answer.json()["message"]

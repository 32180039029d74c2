"""The server under faults: kills, full disks, damaged files, second tabs and bad requests."""

import errno
import gc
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
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient

from randori.agents.solver import forget
from randori.app.web import analyst, store, worker
from randori.app.web.server import create_app
from randori.env.files import load_fighter, load_roster, load_rules
from randori.env.folders import data_folder

RELEASED = Path(__file__).parent / "data" / "released"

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


def test_killing_the_server_loses_nothing():
    command = [sys.executable, "-m", "randori.app", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with httpx.Client(base_url=f"{address}api", trust_env=False, timeout=300) as api:
                path = new_fight(api)
                api.post(f"{path}/move", json=APPROACH)
                api.post(f"{path}/move", json={"revision": 1, "action": "intercept"})
                shown = api.post(f"{path}/undo", json={"revision": 2}).json()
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


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:200],
        lambda text: "",
        lambda text: text.replace('"format": 1', '"format": 99', 1),
        lambda text: text.replace('"page": {"format": 1', '"page": {"format": 99'),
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
        with fights.open(file_of(path).stem) as sitting:
            alive.add(sitting.fight)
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
    ("route", "body", "russian"),
    [
        ("/position", {"scene": {"sides": [[ABEL | {"melee": 99}], ["abel"]]}}, "от 0 до 30"),
        ("/position", {"scene": {"sides": [[ABEL | {"weapon": "axe"}], ["abel"]]}}, "оружия «axe»"),
        ("/position", {"scene": {"sides": [["abel"] * 5, ["abel"]]}}, "от 1 до 4 бойцов"),
        ("/position", {"scene": SCENE | {"rules": {"success_on": 7}}}, "числа граней (6)"),
        ("/position", {"scene": SCENE, "position": "A:body:B"}, "невозможно"),
        ("/position/move", {"scene": SCENE, "action": "throw"}, "не позволяют"),
        ("/position/roll", {"scene": SCENE, "position": "turn:C strike:A", "successes": 9}, "до 4"),
        ("/npc-move", {"scene": SCENE, "position": "turn:C strike:A"}, "никто не выбирает"),
        ("/npc-move", {}, "Не заполнено поле «scene»"),
    ],
)
def test_a_mistake_is_explained_in_russian_too(api, route, body, russian):
    english, answer = (api.post(f"{route}?lang={lang}", json=body) for lang in ("en", "ru"))
    assert english.status_code == answer.status_code == 422
    assert russian in answer.json()["message"]
    assert not re.search("[а-я]", english.json()["message"])


def test_a_bad_roster_names_its_row_in_russian(api):
    roster = "name,melee,dodge,athletics,acrobatics\nA,1,1,1,1\nB,1,77,1,1\n"
    problem = api.post("/fighters/import?filename=a.csv&lang=ru", content=roster).json()
    assert problem["message"].startswith("Строка 3. «dodge» — целое число от 0 до 30")
    assert api.get("/library").json()["fighters"] == []


@pytest.mark.parametrize(
    "body",
    [b"{", b"\xff", b"[" * 100_000, b'{"scene": {"sides": [["\\ud800"], []]}}'],
    ids=["cut short", "not text", "too deep", "half a character"],
)
def test_a_malformed_body_is_refused_with_a_message(api, body):
    answer = api.post("/position", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code in (400, 422)
    assert answer.json()["message"]

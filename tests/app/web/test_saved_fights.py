"""The list of saved fights, and a fight that passes from the page to the terminal."""

import shutil

import places
import pytest
from fastapi.testclient import TestClient

from randori.app.session import store
from randori.app.web.server import create_app
from randori.env import edits
from randori.env.files import load_fighter
from randori.env.folders import data_folder
from randori.env.play.fight import Fight

SCENE = {"sides": [["abel", "judoka"], ["baker"]], "order": [2, 0, 1]}


@pytest.fixture
def api():
    return TestClient(create_app(), base_url="http://127.0.0.1/api")


def started(api, autopilot=(False,) * 3):
    seats = [{"autopilot": one} for one in autopilot]
    return api.post("/fights", json={"scene": SCENE, "seats": seats}).json()["id"]


def test_a_list_replays_no_fight_but_an_older_file_once(api, monkeypatch):
    shutil.copytree(places.STORED / "488cade" / "data" / "fights", data_folder() / "fights")
    old = {path: path.read_bytes() for path in (data_folder() / "fights").glob("*.json")}
    join = {"kind": "join", "side": 1, "sheet": load_fighter("thug").model_dump()}
    id_, load, loaded = started(api), Fight.load, []
    changes = [join, *[{"kind": "skip"}] * 4]
    assert api.post(f"/fights/{id_}/ruling", json={"revision": 0, "changes": changes}).is_success
    monkeypatch.setattr(Fight, "load", lambda path: loaded.append(path) or load(path))
    listed = api.get("/fights").json()
    store._summary.cache_clear()  # as after a restart
    assert api.get("/fights").json() == listed
    assert sorted(loaded) == sorted(old)
    assert all(path.read_bytes() == content for path, content in old.items())
    summaries = {fight["id"]: fight["summary"] for fight in listed["fights"]}
    assert (summaries[id_]["sides"][1], summaries[id_]["round"]) == (["baker", "thug"], 2)
    assert all(summaries.values())


def test_a_fight_that_a_script_played_on_is_listed_as_it_stands(api):
    path = data_folder() / "fights" / f"{started(api)}.json"
    fight = Fight.load(path)
    fight.edit(edits.flee(fight.position, 2)).save(path)
    assert api.get("/fights").json()["fights"][0]["summary"]["winner"] == 0


def test_a_fight_of_the_pages_goes_on_in_the_terminal_as_a_copy(api, cli):
    path = data_folder() / "fights" / f"{started(api, (True, True, False))}.json"
    before = path.read_bytes()
    assert "You are baker" in cli("play", "--resume", path.stem).stdout
    [copy] = (data_folder() / "records").glob("*.json")
    assert Fight.load(copy).position == Fight.load(path).position
    assert path.read_bytes() == before

"""Saved scenes follow the library by ids, and keep a copy only of what is deleted."""

import json
import shutil

import places
import pytest
from fastapi.testclient import TestClient

from randori.app.web import json_store
from randori.app.web.server import create_app, open_services
from randori.env.errors import FileError
from randori.env.files import load_fighter, load_roster, load_rules
from randori.env.folders import data_folder

AXE = {"damage": 1, "close_penalty": 0}
BOOK = {
    "weapons": {"axe": AXE},
    "skills": {"sambo": 3},
    "conditions": {"lame": {"actions": -1, "bars": ["trip", "resist_sambo"]}},
    "techniques": {
        "trip": {
            "needs": ["contact", "not target_lame"],
            "skill": "sambo",
            "defences": ["resist_sambo"],
            "effects": [{"give": "lame"}],
            "trained": True,
        }
    },
}
PLAIN = load_fighter("abel").but(name="Ira").model_dump(mode="json")
IRA = PLAIN | {"weapon": "axe", "skills": {"sambo": 7}, "techniques": ["trip"]}


@pytest.fixture(scope="module")
def app():
    return create_app()


@pytest.fixture
def api(app):
    app.state.services = open_services()
    return TestClient(app, base_url="http://127.0.0.1/api")


def ok(answer):
    assert answer.is_success, answer.text
    return answer.json()


def library(api):
    return ok(api.get("/library"))


def amend(api, *amendments):
    return api.patch("/rules", json={"amendments": amendments})


def drop(api, *path):
    was = library(api)["rules"][path[0]][path[1]]
    ok(amend(api, {"path": path, "was": was}))
    return was


def put(api, sheet, replaces=None):
    ok(api.put("/fighters", json={"sheet": sheet, "replaces": replaces}))


def save(api, *party, **keys):
    scene = {"sides": [party, ["guard"]], "rules": library(api)["rules"]} | keys
    ok(api.put("/scenes", json={"name": "Gate", "scene": scene}))


def scene(api, name="Gate"):
    return next(one for one in library(api)["scenes"] if one["name"] == name)


def copies(named):
    return {one["name"] for one in named["copies"]}


def test_a_deleted_weapon_stays_as_it_last_stood_and_a_namesake_is_another(api):
    api.put("/rules", json={"weapons": {"axe": AXE}})
    save(api, PLAIN | {"weapon": "axe"})
    amend(api, {"path": ["weapons", "axe", "damage"], "was": 1, "now": 5})
    was = drop(api, "weapons", "axe")
    assert (scene(api)["scene"]["rules"]["weapons"]["axe"], copies(scene(api))) == (was, {"axe"})

    amend(api, {"path": ["weapons", "axe"], "now": AXE})
    played = scene(api)["scene"]
    assert played["rules"]["weapons"][played["sides"][0][0]["weapon"]]["damage"] == 5
    assert played["rules"]["weapons"]["axe"] == AXE

    drop(api, "weapons", "axe")
    amend(api, {"path": ["weapons", "axe"], "now": was})
    amend(api, {"path": ["weapons", "axe", "damage"], "was": 5, "now": 7})
    assert (scene(api)["scene"]["rules"], copies(scene(api))) == (library(api)["rules"], set())


def test_a_rename_reaches_sheets_rules_scenes_and_the_command_line_s_files(api):
    api.put("/rules", json=BOOK)
    put(api, IRA)
    save(api, IRA, IRA, position="A9 B12p A+lame", goal={"protect": ["ira 2"]})
    before = library(api)
    names = {"weapons": "pick", "skills": "judo", "conditions": "limp", "techniques": "sweep"}
    ok(amend(api, *({"path": [t, *BOOK[t]], "name": name} for t, name in names.items())))
    put(api, library(api)["fighters"][0] | {"name": "Irina", "health": 14}, "Ira")

    text = json.dumps(before["rules"])
    for table, name in names.items():
        text = text.replace(f'{next(iter(BOOK[table]))}"', f'{name}"')
    played = scene(api)["scene"]
    assert played["rules"] == library(api)["rules"] == json.loads(text)
    assert (played["goal"]["protect"], played["position"]) == (["Irina 2"], "A9 B14p A+limp")
    rules = load_rules(data_folder() / "rules.json")
    (sheet,) = load_roster(data_folder() / "fighters.json", rules)
    assert (sheet.weapon, sheet.skills, sheet.techniques) == ("pick", {"judo": 7}, ("sweep",))
    assert played["sides"][0] == [sheet.model_dump(mode="json")] * 2
    assert ok(api.get("/balance"))["last_edit"]


def test_a_copy_brings_what_it_needs_and_nothing_else(api):
    api.put("/rules", json=BOOK)
    put(api, IRA)
    save(api, IRA)
    lame = {"sides": [[PLAIN | {"conditions": ["lame"]}], ["guard"]], "rules": BOOK}
    api.put("/scenes", json={"name": "Lame", "scene": lame})
    put(api, IRA | {"melee": 1}, "Ira")
    api.delete("/fighters?name=Ira")
    ok(amend(api, {"path": ["skills", "sambo"], "name": "judo"}))
    ok(api.put("/rules", json={"breath": 2}))

    gate, lame = scene(api), scene(api, "Lame")
    assert (copies(gate), copies(lame)) == ({"Ira", "axe", "judo", "trip", "lame"}, {"lame"})
    assert gate["scene"]["sides"][0] == [IRA | {"melee": 1, "skills": {"judo": 7}}]
    assert gate["scene"]["rules"]["breath"] == lame["scene"]["rules"]["breath"] == 2
    assert lame["scene"]["rules"]["conditions"]["lame"]["bars"] == []
    refused = api.post("/fighters/restore", json={"id": "Ira"}).json()
    assert refused["error"] == "needs_deleted"


def test_own_rules_stay_and_borrow_what_a_sheet_comes_to_need(api):
    put(api, PLAIN)
    save(api, PLAIN, rules={"breath": 6})
    api.put("/rules", json=BOOK | {"throw_damage": 9})
    put(api, IRA, "Ira")
    rules = scene(api)["scene"]["rules"]
    assert rules == load_rules(BOOK | {"breath": 6}).model_dump(mode="json")


def test_a_program_that_edits_a_scene_and_sends_it_back_gets_what_it_sent(api):
    put(api, PLAIN)
    save(api, PLAIN)
    edited = scene(api)
    edited["scene"]["sides"][0][0]["dodge"] = 1
    edited["scene"]["rules"]["breath"] = 9
    assert ok(api.put("/scenes", json=edited))["scenes"][0]["scene"] == edited["scene"]
    put(api, PLAIN | {"melee": 2, "dodge": 2}, "Ira")
    assert scene(api)["scene"]["sides"][0] == [PLAIN | {"melee": 2, "dodge": 1}]


def test_a_scene_that_no_longer_fits_the_rules_is_still_listed(api):
    save(api, PLAIN, goal={"hold_out": {"side": 1, "rounds": 5}})
    api.put("/rules", json={"round_limit": 2})
    assert scene(api)["scene"]["goal"]["hold_out"]["rounds"] == 5


def test_a_stale_editor_does_not_double_a_renamed_fighter(api):
    put(api, PLAIN)
    put(api, PLAIN | {"name": "Irina"}, "Ira")
    stale = {"sheet": PLAIN | {"melee": 1}, "replaces": "Ira", "was": PLAIN}
    assert api.put("/fighters", json=stale).json()["error"] == "sheet_changed"


def test_a_restored_fighter_is_itself_even_if_its_name_was_taken(api):
    put(api, PLAIN)
    save(api, PLAIN)
    api.delete("/fighters?id=Ira")
    put(api, PLAIN | {"melee": 1})
    assert scene(api)["scene"]["sides"][0] == [PLAIN]
    for _ in range(2):
        restored = ok(api.post("/fighters/restore", json={"id": "Ira"}))["fighters"]
    assert restored == [PLAIN | {"name": "Ira 2"}, PLAIN | {"melee": 1}]
    assert (scene(api)["scene"]["sides"][0], copies(scene(api))) == (restored[:1], set())


@pytest.mark.parametrize(
    ("amendment", "error"),
    [
        ({"path": ["weapons", "axe"], "name": "Нож"}, "row_taken"),
        ({"path": ["weapons", "axe"], "name": "knife"}, "row_taken"),
        ({"path": ["weapons", "knife"], "name": "dirk"}, "shipped_name"),
        ({"path": ["weapons", "pike"], "name": "dirk"}, "changed"),
        ({"path": ["breath"], "name": "air"}, "changed"),
        ({"path": ["skills", "sambo"], "name": "lame"}, "invalid"),
        ({"path": ["skills", "sambo"], "name": "уворот"}, "row_taken"),
        ({"path": ["techniques", "trip", "label"], "now": {"ru": "БРОСОК"}}, "row_taken"),
        ({"path": ["weapons", "топор"], "now": AXE}, "row_taken"),
    ],
)
def test_a_name_that_would_mislead_is_refused_and_nothing_changes(api, amendment, error):
    api.put("/rules", json=BOOK)
    revision = library(api)["revision"]
    assert amend(api, amendment).json()["error"] == error
    assert ok(api.get("/library/revision"))["revision"] == revision


def test_a_rename_that_cannot_be_written_whole_is_not_written(api, monkeypatch):
    api.put("/rules", json=BOOK)
    put(api, IRA)
    before, write = library(api), json_store.write_atomically

    def failing(path, content):
        if path.name == "rules.json":
            raise FileError("The disk is full.")
        write(path, content)

    monkeypatch.setattr(json_store, "write_atomically", failing)
    assert not amend(api, {"path": ["weapons", "axe"], "name": "pick"}).is_success
    assert library(api) == before


def test_scenes_of_format_1_open_unchanged_and_follow_from_then_on(api):
    shutil.copytree(places.STORED / "488cade" / "library", data_folder(), dirs_exist_ok=True)
    stored = json.loads((data_folder() / "scenes.json").read_text("utf-8"))
    assert stored["format"] == 1
    table = library(api)["rules"]
    for old in stored["scenes"]:
        if old["name"] == "Gate":  # Like every scene without rules of its own, it has the table's.
            old["scene"]["rules"] = table
        assert {key: scene(api, old["name"])[key] for key in old} == old
    assert copies(scene(api, "Deleted things")) == {"flail", "tricks"}

    sheets = {sheet["name"]: sheet for sheet in library(api)["fighters"]}
    put(api, sheets["Ира"] | {"name": "Ирина", "melee": 2}, "Ира")
    put(api, sheets["Oleg"] | {"melee": 1}, "Oleg")
    amend(api, {"path": ["breath"], "was": 3, "now": 5})
    assert json.loads((data_folder() / "scenes.json").read_text("utf-8"))["format"] == 2
    gate = scene(api)["scene"]
    # Oleg had been edited since the scene was saved, so the scene's Oleg is its own.
    assert [one["melee"] for one in gate["sides"][0]] == [2, 2, 6]
    assert gate["goal"]["protect"] == ["Ирина 2"]
    breaths = {one["name"]: one["scene"]["rules"]["breath"] for one in library(api)["scenes"]}
    assert breaths == {"Gate": 5, "Deleted things": 5, "Own rules": 6, "From a program": 4}

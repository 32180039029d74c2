"""Fights, progress, the library and links that earlier versions saved open whole."""

import json
import shutil

import places
import pytest
import yaml
from fastapi.testclient import TestClient

from randori.agents.levels import Style
from randori.app.web.server import create_app
from randori.app.web.share.application import create_guest_app
from randori.env import Fight
from randori.env.bots.script import Script
from randori.env.files import load_fighter, load_roster, load_rules, load_scene
from randori.env.folders import data_folder
from randori.eval.coach import load_progress

SAMPLES = places.STORED / "488cade"
FILES = SAMPLES / "files"
TABLE, PRACTICE = "fights/0000000000000001", "fights/0000000000000004"
PLAYER = "players/0000000000000003"


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def stored(name):
    return {k: v for k, v in read(SAMPLES / "data" / f"{name}.json").items() if k != "format"}


def lost(old, new, path=""):
    """Where `new` lacks or changes something of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [p for key in old for p in lost(old[key], new.get(key, ...), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return [p for at, one in enumerate(old) for p in lost(one, new[at], f"{path}/{at}")]
    return [] if old == new else [f"{path}: {old!r} became {new!r}"]


def plain(model):
    return model.model_dump(mode="json")


def ok(response):
    assert response.is_success, response.text
    return response.json()


def started():
    return TestClient(create_app(), base_url="http://127.0.0.1/api")


@pytest.fixture
def api():
    shutil.copytree(SAMPLES / "data", data_folder(), dirs_exist_ok=True)
    return started()


REPLAYS = read(SAMPLES / "replays.json")


@pytest.mark.parametrize("name", REPLAYS)
def test_a_fight_replays_as_it_did_and_again_once_it_is_saved_anew(name, tmp_path):
    path, replayed = SAMPLES / "data" / name, REPLAYS[name]
    record = read(path)
    Fight.load(path).save(tmp_path / "again.json")
    for fight in (Fight.load(path), Fight.load(tmp_path / "again.json")):
        assert (fight.seed, len(fight.undone)) == (record["seed"], len(record["undone"]))
        assert not lost(record["notes"], fight.notes)
        start = fight.start.game
        assert not lost(record["game"]["fighters"], [*map(plain, start.fighters)])
        assert not lost(record["game"]["rules"], plain(start.rules))
        assert not lost(record["game"]["roles"], [vars(r) for r in start.roles if start.has_roles])

        fight.redo(len(fight.undone))
        assert [*map(str, fight.replay())] == replayed["positions"]
        assert not lost(replayed["fighters"], [*map(plain, fight.game.fighters)])
        assert not lost(replayed["modifiers"], fight.game.modifiers)
        assert not lost(replayed["changed_rules"], plain(fight.game.rules))
        for event, step in zip(record["events"] + record["undone"], fight.steps, strict=True):
            assert getattr(step.event, "note", "") == event.get("note", "")
            assert not lost(event.get("faces"), getattr(step.event, "faces", None))
        assert fight.false_rolls() == []


@pytest.mark.parametrize("name", [TABLE, PRACTICE])
def test_the_page_opens_a_fight_with_its_seats_settings_and_grades(api, name):
    record, view = stored(name), ok(api.get(name))
    page = {key: record["notes"]["page"][key] for key in ("mode", "seats", "settings", "marks")}
    assert not lost(page, view)
    assert view["position"] == REPLAYS[f"{name}.json"]["positions"][len(record["events"])]
    listed = {fight["id"]: fight["summary"] for fight in ok(api.get("fights"))["fights"]}
    assert listed[view["id"]]["mode"] == page["mode"]


def test_a_fights_secrets_stay_secret_and_its_undone_ruling_can_be_redone(api):
    def names_shown():
        return [one["name"] for one in ok(api.get(f"{TABLE}/players"))["moment"]["fighters"]]

    assert names_shown() == ["Ира", "Boris", "Stranger", "Passer-by"]
    public, whole = (api.get(f"{TABLE}/log", params={"safe": s}).text for s in (True, False))
    for secret in ("Duke", "Lurker", "Latecomer", "Скользкий пол", "Help arrives"):
        assert (secret in public, secret in whole) == (False, True), secret
    assert "sand in the eyes" in public

    ok(api.post(f"{TABLE}/redo", json={"revision": ok(api.get(TABLE))["revision"]}))
    api = started()
    assert names_shown() == ["Ира", "Boris", "Duke", "Passer-by"]


def test_the_terminal_resumes_a_fight_in_its_own_language(api, cli):
    before = stored("records/20270101-011200")
    result = cli("play", "--resume", "20270101-011200", stdin="1\n")
    assert (result.status, "Раунд" in result.stdout) == (0, True), result.stderr
    after = read(data_folder() / "records" / "20270101-011200.json")
    setup = after["notes"]["session"]
    assert [seat["autopilot"] for seat in setup["seats"]] == [False, False, True, True]
    assert "brawler" in json.dumps(setup)
    assert not lost({"auto_defence": True, "coach": "off"}, setup["settings"])
    assert set(before["notes"]["unasked"]) <= set(setup["unasked"])
    assert not lost(before["events"], after["events"][: len(before["events"])])
    assert len(after["events"]) > len(before["events"])


def test_the_library_opens_and_keeps_everything_through_a_write(api):
    rules = load_rules(FILES / "rules.yaml")
    assert not lost(stored("rules"), json.loads(json.dumps(rules.changes())))
    newcomer = {"name": "Newcomer", "melee": 1, "dodge": 1, "athletics": 1, "acrobatics": 1}
    for _ in range(2):
        library = ok(api.get("library"))
        assert library["damaged"] == []
        assert library["rules"] == plain(rules)
        for kind in ("fighters", "scenes"):
            old = [one for one in library[kind] if one["name"] != "Newcomer"]
            assert not lost(stored(kind)[kind], old)
        api.put("fighters", json={"sheet": newcomer})
        ok(api.put("scenes", json={"name": "Newcomer", "scene": {"sides": [["abel"], ["baker"]]}}))
        api = started()
    # The command line reads these two as well.
    roster = load_roster(data_folder() / "fighters.json", data_folder() / "rules.json")
    assert not lost(stored("fighters")["fighters"], [*map(plain, roster[1:])])
    assert roster[0].name == "Newcomer"


@pytest.mark.parametrize(
    "path",
    [
        places.STORED / "4adf1b6" / "progress-1.json",
        SAMPLES / "data" / "progress.json",
        SAMPLES / "data" / PLAYER / "progress.json",
    ],
)
def test_progress_keeps_every_fight_drill_and_mistake(path):
    shutil.copy(path, data_folder() / "progress.json")
    old = {key: value for key, value in read(path).items() if key != "format"}
    assert old["fights"]
    assert not lost(old, plain(load_progress()))


def check_drill(client, name):
    old, view = stored(name), ok(client.get(f"drills/{name.rpartition('/')[2]}"))
    assert not lost(old["position"]["fighters"], view["sheets"])
    assert [[one["action"], one["target"]] for one in view["options"]] == old["moves"]
    given = view["answer"] and view["answer"]["moves"][view["answer"]["given"]]
    assert (given and [given["action"], given["target"]]) == old["answer"]
    assert view["theme"] == old["theme"]


@pytest.mark.parametrize("name", ["drills/0000000000000005", "drills/0000000000000006"])
def test_an_open_drill_keeps_its_moves_and_its_answer(api, name):
    check_drill(api, name)


def test_a_players_link_still_opens_their_seat_and_their_practice(api):
    guests = create_guest_app(api.app.state.sharing.context)
    for guest in stored("sharing")["guests"]:
        phone = TestClient(guests, base_url=f"http://127.0.0.1/seat/{guest['key']}/api")
        seat = ok(phone.get("table"))["fight"]
        assert (seat["row"], seat["sheet"]["name"]) == (guest["row"], guest["name"])
    assert f"players/{guest['id']}" == PLAYER
    assert ok(phone.get("fights/0000000000000007"))["moment"]["phase"] == "over"
    assert len(ok(phone.get("progress"))["fights"]) == 1
    check_drill(phone, f"{PLAYER}/drills/0000000000000008")


def test_saved_fighters_and_scenes_read_as_the_library_held_them():
    sheets = {sheet["name"]: sheet for sheet in stored("fighters")["fighters"]}
    assert not lost(
        sheets["Ира"], plain(load_fighter(FILES / "fighter.yaml", FILES / "rules.yaml"))
    )
    assert not lost(sheets["Boris"], plain(load_fighter(FILES / "fighter.json")))
    for name in ("scene.yaml", "exported-scene.yaml"):
        assert not lost(stored("scenes")["scenes"][1]["scene"], plain(load_scene(FILES / name)))


def test_an_exported_scene_is_imported_with_its_story_and_its_seats(api):
    content = (FILES / "exported-scene.yaml").read_bytes()
    found = ok(api.post("scenes/import", params={"filename": "gate.yaml"}, content=content))
    saved = stored("scenes")["scenes"][1]
    assert not lost({key: saved[key] for key in ("name", "notes", "seats", "scene")}, found)


def test_a_bot_keeps_its_lines_and_a_style_its_leaning(tmp_path):
    Script.load(FILES / "bot.yaml", load_rules(FILES / "rules.yaml")).save(tmp_path / "bot.json")
    old = yaml.safe_load((FILES / "bot.yaml").read_bytes())
    del old["format"]
    assert not lost(old, read(tmp_path / "bot.json"))
    style = Style.load(FILES / "style.yaml")
    assert style.leaning == yaml.safe_load((FILES / "style.yaml").read_bytes())["leaning"]

"""A scene's goals, nerve, cover and start, through the API."""

import json
import os
import subprocess
import sys
import time

import pytest
from fastapi.testclient import TestClient

from randori.agents import solve
from randori.app.web import warming
from randori.app.web.server import create_app, open_services
from randori.app.web.table import analyst
from randori.env.files import load_fighter, load_scene
from randori.env.play.game import Game

ABEL, BAKER, GUARD = (
    load_fighter(name).but(health=3).model_dump() for name in ("abel", "baker", "guard")
)
SCENE = {
    "sides": [[ABEL, BAKER], [GUARD, GUARD]],
    "order": [3, 0, 2, 1],
    "rules": {"conditions": {"lame": {"actions": -1}}, "round_limit": 4},
    "goal": {"protect": ["baker"], "escape": {"who": "baker", "turns": 2}},
    "morale": {"guard 2": 50},
    "leaders": ["guard"],
    "behind": {"baker": ["abel"]},
    "position": "A2 A+lame D:body:A",
}


@pytest.fixture(scope="module")
def app():
    return create_app()


@pytest.fixture
def api(app, monkeypatch):
    monkeypatch.setattr(analyst, "ROUGH_FIGHTS", 2)
    monkeypatch.setattr(analyst, "FIGHTS", 4)
    app.state.services = open_services()
    return TestClient(app, base_url="http://127.0.0.1/api")


def when_ready(api, path, **asked):
    while not (answer := api.post(path, json=asked).json())["ready"]:
        time.sleep(0.02)
    return answer


def test_an_exported_scene_comes_back_whole_and_the_command_line_reads_it(api, tmp_path):
    seats = [{}, {}, {"autopilot": True, "style": "cautious"}, {"hidden": True, "alias": "Shadow"}]
    staged = {"name": "Gate", "notes": "At dusk.", "scene": SCENE, "seats": seats}
    (kept,) = api.put("/scenes", json=staged).json()["scenes"]
    text = api.post("/scenes/export", json=staged).json()["text"]
    read = api.post("/scenes/import", params={"filename": "gate.yaml"}, content=text).json()
    assert [read[key] for key in ("name", "notes", "seats")] == ["Gate", "At dusk.", kept["seats"]]
    kept["scene"]["sides"][1][1]["name"] = "guard 2"
    assert read["scene"] == kept["scene"]
    (tmp_path / "gate.yaml").write_text(text)
    assert load_scene(tmp_path / "gate.yaml").model_dump(mode="json") == read["scene"]


def test_a_request_with_no_position_begins_at_the_scene_s_start(api):
    moment = api.post("/position", json={"scene": SCENE}).json()["moment"]
    assert (moment["fighters"][0]["health"], moment["fighters"][0]["held_by"]) == (2, [3])
    move = api.post("/npc-move", json={"scene": SCENE, "seed": 1}).json()
    assert move["row"] == 3
    assert "A+lame" in move["after"]["position"]


def test_initiative_is_typed_or_rolled(api):
    scene = {"sides": [[ABEL], [BAKER]], "initiative": "melee"}
    for successes, order in (([0, 2], [1, 0]), ([2, 0], [0, 1])):
        rolled = api.post("/scenes/initiative", json={"scene": scene, "successes": successes})
        view = api.post("/position", json={"scene": scene, "initiative": successes})
        assert rolled.json()["order"] == view.json()["moment"]["order"] == order
    half = api.post("/scenes/initiative", json={"scene": scene, "successes": [None, 1], "seed": 1})
    assert (half.json()["successes"][1], half.json()["dice"]) == (
        1,
        [ABEL["melee"], BAKER["melee"]],
    )
    for successes in ([99, 0], [1], [None] * 3):
        asked = {"scene": scene, "successes": successes}
        assert api.post("/scenes/initiative", json=asked).json()["error"] == "illegal"


def test_an_exact_forecast_weighs_both_orders_and_gives_each_ending_and_fate(api):
    scene = {"sides": [[ABEL], [BAKER]], "initiative": "dodge", "morale": {"baker": 70}}
    summary = solve(Game.of(load_scene(scene))).summary
    found = when_ready(api, "/forecast?lang=ru", scene=scene)
    assert found["win"]["value"] == pytest.approx(summary.win)
    assert found["fled"][1]["value"] == pytest.approx(summary.fates[1]["fled"])
    assert sum(one["chance"]["value"] for one in found["endings"]) == pytest.approx(1)
    assert "nerve_broke" in [one["ending"] for one in found["endings"]]
    assert not any(one["label"].isascii() for one in found["endings"])


def test_copies_go_up_to_a_full_side_and_keep_the_scene(api):
    brief = SCENE | {"rules": SCENE["rules"] | {"round_limit": 1}}
    found = when_ready(api, "/scenes/even", scene=brief, foe=3, levels=["novice", "novice"])
    assert ([one["count"] for one in found["trials"]], found["beside"]) == ([*range(1, 8)], [2])
    made = api.post("/scenes/copies", json={"scene": SCENE, "foe": 3, "count": 2}).json()
    assert made["rows"] == [0, 1, 3, 3, 2]
    assert made["scene"]["morale"] == {"guard": 50, "guard 2": 50}
    assert (made["scene"]["leaders"], made["scene"]["behind"]) == (["guard 3"], SCENE["behind"])
    refused = api.post("/scenes/copies", json={"scene": SCENE, "foe": 3, "count": 8})
    assert refused.json()["error"] == "too_many_copies"


def test_the_reference_s_scene_keys_are_accepted(api):
    for term in api.get("/reference").json()["scene_keys"]:
        keys = json.loads(f"{{{term['word']}}}")
        scene = {"sides": [["abel", "judoka"], ["guard", "guard"]]} | keys
        assert api.post("/position", json={"scene": scene}).status_code == 200, term


def test_the_first_screens_compile_nothing(tmp_path):
    program = """
from fastapi.testclient import TestClient
from randori.app.web.server import create_app
api = TestClient(create_app(), base_url="http://127.0.0.1")
for path in "/", "/api/words", "/api/names", "/api/library", "/api/fights", "/api/readiness":
    assert api.get(path).status_code == 200, path
"""
    cold = os.environ | {"RANDORI_CACHE": str(tmp_path / "cold")}
    subprocess.run([sys.executable, "-c", program], env=cold, check=True)
    assert not list(tmp_path.rglob("*.nbi"))


def test_waiting_work_goes_on_once_its_stage_is_compiled(monkeypatch):
    ahead, seen = warming.Warming(), []
    stages = dict.fromkeys(("rules", "solver"), lambda: seen.append(ahead.pending))
    monkeypatch.setattr(warming, "STAGES", stages)
    ahead.wait_for("solver")
    ahead.begin()
    ahead.wait_for("solver")
    assert (seen, ahead.pending) == ([("rules", "solver"), ("solver",)], ())


def test_the_helper_compiles_the_very_code_that_a_levels_move_calls():
    program = """
from randori.agents import load_agent
from randori.agents.search.softmax import weigh
from randori.agents.solver import backups, expansion
from randori.app import helper
from randori.env import Game
from randori.env.kernel.compiling import _dispatcher

helper._choose_blindly()
parts = (weigh, expansion.expand, backups._free_trace)
parts = [_dispatcher(part.__wrapped__, "python") for part in parts]
before = [part.signatures for part in parts]
load_agent("veteran").choose(Game.duel("cossack", "abel").start())
assert all(before) and before == [part.signatures for part in parts]
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_fighters_are_named_as_in_a_file(api):
    def asked(**keys):
        scene = {"sides": [["abel"], ["guard", "guard"]], **keys}
        return api.post("/position", json={"scene": scene}).json()

    for order in (["Guard 2", "ABEL", "guard"], ["Стражник 2", 0, "стражник"], [2, 0, 1]):
        assert asked(order=order)["moment"]["order"] == [2, 0, 1]
    assert asked(order=["guard", "abel", "guard"])["moment"]["order"] == [1, 0, 2]
    wrong = asked(order=["abl", "guard", "guard"])
    assert (wrong["error"], "Did you mean 'abel'?" in wrong["message"]) == ("invalid", True)
    assert asked(order=["abel", "guard", 3])["error"] == "invalid"
    named = asked(goal={"capture": "Стражник 2"}, morale={"Абель": 50})["moment"]["fighters"]
    assert (named[0]["morale"], named[2]["parts"]) == (50, ["captive"])
    even = {"party": [ABEL], "foe": GUARD, "order": ["guard", "nobody"]}
    assert "'nobody'" in api.post("/even-fight", json=even).json()["message"]


def started(api, sides=(("abel", "judoka"), ("baker",)), scene=None, **request):
    view = api.post("/fights", json={"scene": {"sides": sides, **(scene or {})}, **request}).json()
    return f"/fights/{view['id']}"


def ruled(api, path, *changes):
    ruling = {"revision": api.get(path).json()["revision"], "changes": changes}
    return api.post(f"{path}/ruling", json=ruling).json()["moment"]


def test_a_change_of_full_health_heals_nobody_and_wounds_nobody_who_was_whole(api):
    def full(row, health):
        sheet = load_fighter(("abel", "judoka")[row]).but(health=health)
        return {"kind": "sheet", "row": row, "sheet": sheet.model_dump()}

    def healths(path, *changes):
        return [one["health"] for one in ruled(api, path, *changes)["fighters"][:2]]

    path = started(api, scene={"position": "A5"})
    assert healths(path, full(0, 5), full(1, 5)) == [5, 5]
    assert healths(path, full(0, 12), full(1, 20)) == [5, 20]
    wound = {"kind": "adjust", "row": 0, "health": 5}
    assert healths(started(api), wound, full(0, 5), full(0, 12)) == [5, 12]


def test_a_ruling_takes_names_for_the_order(api):
    order = {"kind": "order", "order": ["baker", 1, "Abel"]}
    assert ruled(api, started(api), order)["order"] == [2, 1, 0]


def test_initiative_is_shown_with_its_dice_to_the_gm_and_without_secrets_to_the_players(api):
    def lines(**request):
        seats = [{}, {"autopilot": True, "alias": "X"}, {"autopilot": True, "hidden": True}]
        sides, scene = [["abel"], ["guard", "thug"]], {"initiative": "dodge"}
        path = started(api, sides, scene, seats=seats, **request)
        whole, public = (api.get(path + view).json()["initiative"] for view in ("", "/players"))
        assert whole in api.get(f"{path}/log?safe=false").text
        assert public in api.get(f"{path}/log").text
        return whole, public

    assert lines(initiative=[1, 2, 3]) == (
        "Initiative (dodge): thug, 3 successes; guard, 2 successes; abel, 1 success.",
        "Initiative (dodge): X, 2 successes; abel, 1 success.",
    )
    assert [line.count("(") for line in lines(seed=1)] == [4, 1]

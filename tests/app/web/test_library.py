"""What a user keeps: nothing of it is overwritten or dropped in silence."""

import json
import mimetypes
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from filelock import FileLock

from randori.app.session.seats import SeatPlan
from randori.app.validation import Refusal
from randori.app.web.library import library
from randori.app.web.library.library import Library
from randori.app.web.server import create_app
from randori.app.web.site import MEDIA_TYPES, STATIC
from randori.app.web.table import analyst
from randori.app.web.table.forecast_views import EstimateView, EvenFightView, TrialView
from randori.env.files import load_fighter, load_rules
from randori.env.folders import data_folder

ABEL = load_fighter("abel")
SPEAR = {"damage": 2, "close_penalty": 4}
# Three fighters, so that no solve starts in the background.
SCENE = {"sides": [["abel", "judoka"], ["baker"]]}


def amend(api, path, was, now):
    return api.patch("/rules", json={"amendments": [{"path": path, "was": was, "now": now}]})


def keep(api, **changes):
    return api.put("/fighters", json={"sheet": ABEL.but(**changes).model_dump()})


def test_two_servers_on_one_folder_keep_every_fighter():
    servers = [Library(data_folder()) for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(lambda n: servers[n % 2].save_fighter(ABEL.but(name=f"{n}"), None), range(60))
        )
    assert len(servers[0].fighters()) == 60


def test_a_server_that_holds_the_folder_too_long_gets_the_other_a_refusal(monkeypatch):
    monkeypatch.setattr(library, "LOCK_SECONDS", 0)
    with FileLock(data_folder() / ".library.lock"), pytest.raises(Refusal, match="Another Randori"):
        Library(data_folder()).save_fighter(ABEL, None)


def test_two_editors_keep_each_other_s_rules_and_a_clash_is_refused(api):
    amend(api, ["breath"], 4, 3)
    rules = amend(api, ["weapons", "knife", "damage"], 2, 5).json()
    assert (rules["breath"], rules["weapons"]["knife"]["damage"]) == (3, 5)
    for stale in (amend(api, ["breath"], 4, 6), amend(api, ["weapons", "axe", "damage"], 1, 2)):
        assert (stale.status_code, stale.json()["error"]) == (409, "changed")
    assert amend(api, ["success_on"], 5, 7).json()["error"] == "invalid"
    assert load_rules(data_folder() / "rules.json").model_dump(mode="json") == rules


@pytest.mark.parametrize("name", ["knife", "Knife", "нож", "spear", "SPEAR ", "Unarmed", "-"])
def test_a_new_weapon_cannot_be_mistaken_for_another(api, name):
    before = amend(api, ["weapons", "spear"], None, SPEAR).json()
    refused = amend(api, ["weapons", name], None, {"damage": 1, "close_penalty": 0})
    assert refused.json()["error"] in ("row_taken", "means_unarmed")
    exported = json.dumps(api.get("/library").json()["rules"])
    assert api.post("/rules/import?filename=r.json", content=exported).json()["rules"] == before


def test_a_weapon_in_use_stays_and_its_bearers_are_named(api):
    amend(api, ["weapons", "spear"], None, SPEAR)
    keep(api, name="Ира", weapon="spear")
    refused = amend(api, ["weapons", "spear"], SPEAR, None).json()
    assert (refused["error"], refused["parameters"]["names"]) == ("in_use", ["Ира"])


def test_damaged_rules_say_why_and_can_be_changed(api):
    amend(api, ["weapons", "spear"], None, SPEAR)
    keep(api, weapon="spear")
    (data_folder() / "rules.json").write_text('{\n"breath": ')
    assert "строка 2" in api.get("/library?lang=ru").json()["damage"]["rules"]["message"]
    assert amend(api, ["breath"], 4, 3).json()["breath"] == 3
    assert (data_folder() / "rules.damaged-1.json").read_text() == '{\n"breath": '
    assert api.get("/library").json()["damage"] == {}


def test_a_stale_sheet_does_not_replace_a_newer_one(api):
    keep(api)
    edit = {"replaces": "abel", "was": ABEL.model_dump()}
    answers = [
        api.put("/fighters", json=edit | {"sheet": ABEL.but(melee=melee).model_dump()})
        for melee in (1, 2)
    ]
    assert [answer.status_code for answer in answers] == [200, 409]
    assert api.get("/library").json()["fighters"][0]["melee"] == 1


@pytest.mark.parametrize(
    ("namesakes", "kept"),
    [
        ("ask", {"Ira": 9}),
        ("keep", {"Ira": 9, "Oleg": 2}),
        ("replace", {"IRA": 1, "Oleg": 2}),
        ("both", {"Ira": 9, "IRA 2": 1, "Oleg": 2}),
    ],
)
def test_a_roster_s_namesakes_are_settled_as_asked(api, namesakes, kept):
    keep(api, name="Ira", melee=9)
    roster = "name,melee,dodge,athletics,acrobatics\nIRA,1,1,1,1\nOleg,2,2,2,2"
    answer = api.post(f"/fighters/import?filename=a.csv&namesakes={namesakes}", content=roster)
    assert {one["name"]: one["melee"] for one in api.get("/library").json()["fighters"]} == kept
    replaced = [one["melee"] for one in answer.json().get("replaced", [])]
    assert replaced == [9] * (namesakes == "replace")


def test_a_scene_keeps_its_seats_and_is_replaced_only_if_that_is_meant(api):
    seats = [SeatPlan(autopilot=True, level="novice", style="cautious").model_dump()] * 3
    scene = {"name": "Gate", "scene": SCENE}
    api.put("/scenes", json=scene | {"seats": seats})
    assert api.put("/scenes", json=scene | {"replace": False}).json()["error"] == "scene_taken"
    assert api.put("/scenes", json=scene | {"seats": seats[:1]}).json()["error"] == "by_row"
    assert api.get("/library").json()["scenes"][0]["seats"] == seats


@pytest.mark.parametrize(("own", "breath"), [("", 2), ("rules: {throat_penalty: 1}", 4)])
def test_an_imported_scene_knows_the_table_s_weapons(api, own, breath):
    api.put("/rules", json={"breath": 2, "weapons": {"spear": SPEAR}})
    sheet = json.dumps(ABEL.but(weapon="spear").model_dump())
    read = api.post("/scenes/import?filename=s.yaml", content=f"sides: [[{sheet}], [abel]]\n{own}")
    rules = read.json()["scene"]["rules"]
    assert (rules["weapons"]["spear"], rules["breath"]) == (SPEAR, breath)
    assert read.json()["own_rules"] == bool(own)


def test_the_limits_are_those_of_the_models(api):
    ranges = api.get("/library").json()["limits"]["ranges"]
    assert ranges["rules.weapons.damage"] == [0, 30]
    least, most = ranges["fighter.health"]
    sheets = [ABEL.model_dump() | {"health": n} for n in (least - 1, least, most, most + 1)]
    saved = [api.put("/fighters", json={"sheet": one, "replaces": "abel"}) for one in sheets]
    assert [answer.is_success for answer in saved] == [False, True, True, False]


def test_the_even_fight_is_played_in_the_order_asked_for(api, monkeypatch):
    def played(_, game, foe, levels):
        trials = [TrialView(count=n, win=EstimateView.exactly(0)) for n in (1, 2, 3)]
        return EvenFightView(ready=True, trials=trials)

    monkeypatch.setattr(analyst.Analyst, "even_fight", played)

    def orders(**asked):
        question = {"party": ["abel", "judoka"], "foe": "guard"} | asked
        return api.post("/even-fight", json=question).json()["orders"]

    assert orders(order=[2, 3, 1, 0]) == [[2, 1, 0], [2, 3, 1, 0], [2, 3, 4, 1, 0]]
    assert orders(order=[1, 2, 3, 0]) == [[1, 2, 0], [1, 2, 3, 0], [1, 2, 3, 4, 0]]
    assert orders() == [[0, 2, 1], [0, 2, 1, 3], [0, 2, 1, 3, 4]]


def test_all_that_the_reference_shows_is_accepted(api):
    reference = api.get("/reference").json()
    sample = reference["sample"]
    move = api.post(sample["path"].removeprefix("/api"), json=sample["body"]).json()["move"]
    assert move["action"] in [term["word"] for term in reference["names"]["action"]]
    for term in reference["notation"]:
        scene = reference["notation_scene"] | {"sides": [["Abel"], ["Бейкер"]]}
        duel = {"scene": scene, "position": term["word"]}
        answer = api.post("/position", json=duel)
        assert answer.is_success, (term, answer.text)


def test_the_system_s_registry_cannot_spoil_a_file_s_type():
    files = {path.suffix: path for path in STATIC.rglob("*") if path.is_file()}
    for suffix in files:
        mimetypes.add_type("text/plain", suffix)
    client = TestClient(create_app(), base_url="http://127.0.0.1")
    for suffix, path in files.items():
        answer = client.get(f"/static/{path.relative_to(STATIC).as_posix()}")
        assert answer.headers["content-type"].startswith(MEDIA_TYPES[suffix])

"""Styles that are kept in the library, and written out in requests."""

import json

import pytest

from randori.app.web.maps import MapQuestion
from randori.app.web.server import open_services
from randori.app.web.table import analyst
from randori.configs import shipped
from randori.env.files import read_document
from randori.env.folders import data_folder

# Its name is so near a shipped one that a style's file would be taken to have a slip in it.
THROWS = {"needs": ["contact"], "skill": "melee", "defences": ["dodge"], "effects": ["topple"]}
BOOK = {"techniques": {"throws": THROWS}}
BOUNCER = {"name": "Bouncer", "leaning": {"throws": 20, "choke": -20}}
SIDES = [["abel"], ["abel"]]


def ok(answer):
    assert answer.status_code < 300, answer.text
    return answer.json()


def keep(api, style, **more):
    return ok(api.put("/styles", json={"style": style, **more}))["style"]


def library(api):
    return ok(api.get("/library"))


def rename(api, old, new):
    ok(api.patch("/rules", json={"amendments": [{"path": ["techniques", old], "name": new}]}))


def seats(style):
    return [{}, {"autopilot": True, "style": style}]


def test_a_written_style_plays_as_its_file_does(api):
    def actions(style):
        question = {"scene": {"sides": [["judoka"], ["guard"]]}, "position": "A-B", "style": style}
        asked = (question | {"level": "veteran", "seed": seed} for seed in range(8))
        return [ok(api.post("/npc-move", json=one))["move"]["action"] for one in asked]

    striker, wrestler = (read_document(shipped("styles")[one]) for one in ("striker", "wrestler"))
    assert actions("striker") == actions(striker) != actions(wrestler)


def test_a_written_style_gives_the_level_unless_the_seat_does(api):
    style = {"level": "novice", "leaning": {}}
    given = [{"style": style, "level": "master"}, {"style": style}]
    fight = ok(api.post("/fights", json={"scene": {"sides": SIDES}, "seats": given}))
    assert [seat["level"] for seat in fight["seats"]] == ["master", "novice"]


def test_a_forecast_plays_a_written_style(api, monkeypatch):
    played = []
    monkeypatch.setattr(analyst.Analyst, "_sample_more", lambda *asked: played.append(asked[2]))
    style = {"level": "novice", "leaning": {"grab": 9}}
    question = {"scene": {"sides": SIDES}, "levels": ["master", style]}
    ok(api.post("/forecast", json=question))
    ok(api.post("/scenes/even", json=question | {"foe": 1}))
    found = [(first, second.level, second.leaning) for first, second in played]
    assert found == [("master", "novice", {"grab": 9})] * 2


def test_a_map_is_drawn_for_a_written_style():
    question = MapQuestion(scene={"sides": SIDES, "rules": BOOK}, agent=BOUNCER)
    assert question.player().name == "Bouncer"


@pytest.mark.parametrize(
    ("style", "said"),
    [
        ({"leaning": {"strik": 5}}, "'strike'"),
        ({"leaning": {"dodge": 5}}, "'dodge'"),
        ({"leaning": {"grab": 51}}, "50"),
        ({"leaning": {"grab": "a lot"}}, "grab"),
        ({"leaning": {}, "level": "/etc/level.yaml"}, "not a level"),
        ({"leaning": {}, "file": "style.yaml"}, "file"),
        ({"leaning": {}, "format": 2}, "newer"),
        ({}, "leaning"),
    ],
)
def test_a_wrong_style_is_refused_with_its_fault_wherever_it_is_sent(api, style, said):
    scene = {"sides": SIDES}
    fight = ok(api.post("/fights", json={"scene": scene}))
    change = {"revision": fight["revision"], "seats": seats(style)}
    answers = [
        api.post("/npc-move", json={"scene": scene, "style": style}),
        api.post("/forecast", json={"scene": scene, "levels": [style, "novice"]}),
        api.post("/map", json={"scene": scene, "agent": style}),
        api.post("/fights", json={"scene": scene, "seats": seats(style)}),
        api.post(f"/fights/{fight['id']}/setup", json=change),
        api.put("/scenes", json={"name": "Gate", "scene": scene, "seats": seats(style)}),
        api.put("/styles", json={"style": style | {"name": "Mine"}}),
    ]
    for answer in answers:
        assert (answer.status_code, said in answer.json()["message"]) == (422, True), answer.text


def test_a_kept_style_is_versioned_and_guards_its_name_and_another_editor_s_work(api):
    first = keep(api, {"name": "Bouncer", "leaning": {"grab": 5}})
    assert json.loads((data_folder() / "styles.json").read_text())["format"] == 1
    second = keep(api, first | {"name": "Doorman"}, was=first)
    refused = [
        {"style": first | {"about": "Stale."}, "was": first},
        {"style": {"name": "doorman", "leaning": {}}},
        {"style": {"leaning": {}}},
    ]
    errors = [api.put("/styles", json=request).json()["error"] for request in refused]
    assert errors == ["style_changed", "style_taken", "style_unnamed"]
    assert library(api)["own_styles"] == [second]
    assert ok(api.delete("/styles", params={"id": first["id"]}))["own_styles"] == []


def test_styles_follow_a_renamed_technique_and_outlive_a_deleted_one(api):
    ok(api.put("/rules", json=BOOK))
    keep(api, BOUNCER)
    scene = {"sides": SIDES, "rules": BOOK}
    for name, own in (("Follows", False), ("Own", True)):
        request = {"name": name, "scene": scene, "seats": seats(BOUNCER), "own_rules": own}
        ok(api.put("/scenes", json=request))
    rename(api, "throws", "trip")
    now = library(api)
    own, follows = (list(one["seats"][1]["style"]["leaning"]) for one in now["scenes"])
    assert list(now["own_styles"][0]["leaning"]) == follows == ["trip", "choke"]
    assert own == ["throws", "choke"]

    ok(api.put("/rules", json={}))
    now = library(api)
    assert "trip" not in now["scenes"][1]["scene"]["rules"]["techniques"]
    question = {"scene": {"sides": SIDES}, "style": now["own_styles"][0]}
    assert ok(api.post("/npc-move", json=question))["move"]["action"]


def test_a_fight_a_scene_and_a_file_keep_a_style_that_the_library_has_lost(api, app):
    ok(api.put("/rules", json=BOOK))
    style = keep(api, BOUNCER)
    staged = {"scene": {"sides": SIDES, "rules": BOOK}, "seats": seats(style)}
    fight = ok(api.post("/fights", json=staged))
    ok(api.put("/scenes", json=staged | {"name": "Gate"}))
    text = ok(api.post("/scenes/export", json=staged | {"name": "Gate"}))["text"]
    assert style["id"] not in text
    keep(api, style | {"leaning": {"grab": 1}})
    ok(api.delete("/styles", params={"id": style["id"]}))

    app.state.services = open_services()
    holders = [
        ok(api.get(f"/fights/{fight['id']}")),
        library(api)["scenes"][0],
        ok(api.post("/scenes/import?filename=gate.yaml", content=text)),
    ]
    for holder in holders:
        assert BOUNCER.items() <= holder["seats"][1]["style"].items()


def test_a_damaged_file_of_styles_is_reported_and_set_aside(api):
    data_folder().mkdir(exist_ok=True)
    (data_folder() / "styles.json").write_text('{"format": 2, "styles": []}')
    assert list(library(api)["damage"]) == ["styles"]
    keep(api, {"name": "Mine", "leaning": {}})
    assert (data_folder() / "styles.damaged-1.json").exists()

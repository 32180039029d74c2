"""Reviews, drills and progress through the API."""

import time

import pytest
from fastapi.testclient import TestClient

from randori.app.web.server import create_app
from randori.env.files import load_fighter
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.eval import coach
from randori.eval.coach import daily


def client(app=None):
    return TestClient(app or create_app(), base_url="http://127.0.0.1/api")


def sheet(key, name):
    return load_fighter(key).but(health=3, name=name).model_dump()


def reviewed(api, id_, **query):
    for _ in range(3000):
        if found := api.get(f"/fights/{id_}/review", params=query).json()["review"]:
            return found
        time.sleep(0.02)
    pytest.fail("The review was never done.")


def fought(api, view):
    while view["moment"]["phase"] != "over":
        path, body = f"/fights/{view['id']}", {"revision": view["revision"]}
        if view["autopilot_decides"]:
            view = api.post(f"{path}/autopilot", json=body).json()
        else:
            move = next(option for option in view["options"] if not option["unavailable"])
            body |= {"action": move["action"], "target": move["target"], "insist": True}
            view = api.post(f"{path}/move", json=body).json()
    return view["id"]


def test_retries_count_names_follow_the_language_and_afresh_stays_afresh():
    api, sides = client(), [[sheet("abel", "Абель")], [sheet("guard", "Стражник")]]
    request = {"mode": "practice", "scene": {"sides": sides}, "seed": 1}
    id_ = fought(api, api.post("/fights?lang=ru", json=request).json())
    assert reviewed(api, id_)["sides"] == [["Abel"], ["Guard"]]
    assert reviewed(api, id_, side=1)["summary"][0].startswith("This side")
    reviewed(api, fought(api, api.post(f"/fights/{id_}/retry", json={"step": 0}).json()))
    fights = api.get("/progress").json()["fights"]
    assert [(one["retried"], one["exact"]) for one in fights] == [(False, True), (True, True)]
    assert fights[0]["sides"] == [["Abel"], ["Guard"]]

    api.delete("/progress")
    restarted = client()
    reviewed(restarted, id_)
    assert restarted.get("/progress").json()["fights"] == []


def test_a_duel_that_ends_just_before_a_restart_reaches_the_progress(monkeypatch):
    app, sides = create_app(), [[sheet("abel", "Abel")], [sheet("guard", "Guard")]]
    monkeypatch.setattr(app.state.services.analyst.solver, "ask", lambda *_: None)
    api, request = client(app), {"mode": "practice", "scene": {"sides": sides}, "seed": 1}
    _, deleted = (fought(api, api.post("/fights", json=request).json()) for _ in range(2))
    api.delete(f"/fights/{deleted}")
    assert not api.get("/progress").json()["ready"]
    restarted = client()
    assert any(restarted.get("/progress").json()["ready"] or time.sleep(0.02) for _ in range(3000))
    progress = client().get("/progress").json()
    assert (progress["ready"], len(progress["fights"])) == (True, 1)


def test_a_players_drill_outlives_a_restart_and_counts_once(tmp_path):
    def server():
        app = create_app()
        app.state.services.progress = tmp_path / "player"
        return client(app)

    start = Position.parse(Game.duel("abel", "guard"), "r3 A2 B12b3t1 A:throat:B")
    fight = Fight(start).play("retreat")
    coach.record_fight(fight, coach.review(fight, exact=True), tmp_path / "player")
    drill = server().post("/drills", json={"theme": "own_mistake"}).json()
    path = f"/drills/{drill['id']}"
    assert server().get(path).json() == drill
    answer = server().post(f"{path}/answer", json={"action": "choke"}).json()
    assert answer["correct"]
    assert "puts the enemy out right now" in answer["why"][0]
    assert "Lets go" not in " ".join(answer["why"])
    assert server().post(f"{path}/answer", json={"action": "retreat"}).json() == answer
    assert server().get(path).json()["answer"] == answer
    assert server().get("/progress").json()["themes"][0]["tried"] == 1
    assert client().get("/progress").json()["themes"][0]["tried"] == 0
    assert client().get(path).status_code == 404


def test_todays_practice_leads_back_to_what_is_under_way_and_ends_with_its_duel(monkeypatch):
    monkeypatch.setattr(daily, "DRILLS", 1)
    api, start = client(), Position.parse(Game.duel("abel", "guard"), "r3 A9b1 B9t1 B:throat:A")
    assert "About ten minutes" in api.get("/today").json()["text"]
    fight = Fight(start).play("strike")
    coach.record_fight(fight, coach.review(fight, exact=True))

    def go_on():
        return api.post("/today?lang=ru", json={"seed": 0}).json()

    first = go_on()
    assert first == go_on()
    api.post(f"/drills/{first['drill']}/answer", json={"action": "overpower"})
    duel = go_on()
    assert duel == go_on()
    assert "выход из удушения" in duel["about"]
    view = api.get(f"/fights/{duel['fight']}?lang=ru").json()
    assert (view["sheets"][0]["name"], view["seats"][1]["level"]) == ("Абель", "novice")
    assert reviewed(api, fought(api, view))["daily"]
    today, progress = api.get("/today").json(), api.get("/progress").json()
    assert (today["done"], today["days"]) == (True, 1)
    assert today["level"] == ("trained" if progress["fights"][-1]["result"] == "won" else "novice")
    assert [len(one["fights"]) for one in progress["areas"] if one["area"] == "escapes"] == [2]


@pytest.mark.parametrize("content", ["", "[]", '{"format": 1, "day": 3}'])
def test_a_damaged_note_of_what_is_under_way_stops_nothing(content):
    start = Position.parse(Game.duel("abel", "guard"), "r3 A9b1 B9t1 B:throat:A")
    fight = Fight(start).play("strike")
    coach.record_fight(fight, coach.review(fight, exact=True))
    coach.progress_path().with_name("today.json").write_text(content)
    assert client().post("/today", json={}).json()["drill"]

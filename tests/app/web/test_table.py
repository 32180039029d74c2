"""The running fight: rulings, who chose what, the pace, and what the players are kept from."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import places
import pytest
from fastapi.testclient import TestClient

from randori.app.session import store
from randori.app.web.server import create_app
from randori.env.files import load_fighter
from randori.env.folders import data_folder
from randori.env.play.fight import from_record
from randori.eval import coach


def sheet(shipped, **changes):
    return load_fighter(shipped).but(**changes).model_dump()


# Three fighters, so that no solve starts in the background.
SIDES = [["abel", "judoka"], ["baker"]]
PERSON, NPC = {"autopilot": False}, {"autopilot": True, "level": "novice"}
ASK = {"dice": "ask", "auto_forced": True}
TOUCH = {"kind": "contact", "row": 0, "other": 2, "contact": True}


def started():
    return TestClient(create_app(), base_url="http://127.0.0.1/api")


class Table:
    def __init__(self, sides=SIDES, order=None, lang="en", scene=None, **request):
        self.api = started()
        body = {"scene": {"sides": sides, "order": order, **(scene or {})}, "seed": 1, **request}
        self.view = self.api.post(f"/fights?lang={lang}", json=body).json()
        self.path = f"/fights/{self.view['id']}"

    def post(self, route, **body):
        body = {"revision": self.view["revision"], **body}
        return self.api.post(f"{self.path}/{route}", json=body)

    def do(self, route, **body):
        response = self.post(route, **body)
        assert response.status_code == 200, response.text
        self.view = response.json()
        return self.view

    def rule(self, *changes, **more):
        return self.do("ruling", changes=changes, **more)

    def get(self, route="", **query):
        return self.api.get(f"{self.path}/{route}".rstrip("/"), params=query)

    @property
    def unasked(self):
        return self.get("record").json()["notes"]["unasked"]


def test_undo_and_redo_restore_the_seats_and_take_back_nothing_else():
    table = Table()
    before = table.do("move", action="approach")
    after = table.rule({"kind": "adjust", "row": 1, "tokens": 1}, seats={0: NPC})
    assert "abel is run by the autopilot (novice)" in after["log"][-1]["text"].lower()
    for route, expected in (("undo", before), ("redo", after)):
        table.api = started()
        view = table.do(route)
        assert (view["seats"], view["log"]) == (expected["seats"], expected["log"])
    table.do("setup", seats=[PERSON] * 3)
    assert table.do("undo")["seats"] == after["seats"]


def test_the_logs_tell_of_flights_arrivals_notes_and_full_health():
    table = Table()
    table.rule(note="It begins to rain")
    table.rule({"kind": "join", "side": 1, "sheet": sheet("thug", health=9)})
    table.rule({"kind": "adjust", "row": 0, "health": 21})
    table.rule({"kind": "flee", "row": 2})
    table.rule({"kind": "return", "row": 2})
    full, safe = table.get("log", safe=False).text, table.get("log").text
    for line in ("thug joins the fight", "baker flees", "baker returns to the fight"):
        assert line in full
        assert line in safe
    for secret in ("It begins to rain", "thug joins the fight (melee", "baker 12/12, thug 9/9"):
        assert secret in full
        assert secret not in safe
    assert "abel: full health 12 → 21" in full
    assert table.post("ruling").json()["error"] == "empty_ruling"


def test_moves_that_no_person_chose_are_recorded():
    table = Table(order=[2, 0, 1], settings=ASK)
    proposed = {key: table.view["proposal"][key] for key in ("action", "target")}
    table.do("move", **proposed)
    assert table.unasked == [0]
    table.do("undo")
    assert table.unasked == []
    table.do("redo")
    assert table.unasked == [0]
    table.do("undo")
    table.do("move", action="approach", target=1 if proposed["target"] == 0 else 0)
    assert table.unasked == []


@pytest.mark.parametrize(
    ("change", "successes", "due"),
    [
        ({"kind": "grip", "row": 0, "target": 2}, 1, ("defence_roll", 2)),
        ({"kind": "adjust", "row": 2, "tokens": 3}, 1, ("act", 2)),
    ],
    ids=["a sole defence", "no defence has dice"],
)
def test_nobody_is_asked_where_there_is_no_choice(change, successes, due):
    table = Table(seats=[PERSON] * 3, settings=ASK)
    table.rule(TOUCH, change)
    moment = table.do("move", action="strike", successes=successes)["moment"]
    assert (moment["phase"], moment["mover"]) == due
    assert table.unasked == [3]
    # Programs written before the setting still make that defence themselves.
    table.do("undo", steps=len(table.view["log"]) - 1)
    table.do("setup", settings={"dice": "ask"})
    assert table.do("move", action="strike", successes=successes)["moment"]["phase"] == "defend"


def test_a_refused_step_changes_nothing_and_replays_nothing(monkeypatch):
    table = Table(settings=ASK)
    before = table.rule(TOUCH)
    monkeypatch.setattr(store, "_read", lambda *_: pytest.fail("The fight was read again."))
    refused = [
        table.post("move", action="choke"),
        table.post("move", action="strike", successes=99),
        table.post("roll", successes=1),
        table.post("redo"),
        table.post("ruling", changes=[{"kind": "flee", "row": 1}] * 2),
        table.post("setup", seats=[PERSON]),
    ]
    assert {answer.status_code for answer in refused} == {422}
    assert table.get().json()["log"] == before["log"]


def test_a_brief_reply_and_a_bookmark_bring_only_the_new_lines():
    table = Table()
    first = table.rule(TOUCH)["log"]
    seen = table.get("players").json()
    view = table.rule({"kind": "skip"}, brief=True)
    assert (view["log_from"], len(view["log"])) == (1, 1)
    assert first + view["log"] == table.get().json()["log"]
    news = table.get("players", bookmark=seen["bookmark"]).json()
    assert seen["log"] + news["log"] == table.get("players").json()["log"]
    assert news["log_from"] == 1
    assert table.do("undo", brief=True)["log"] == []
    table.rule({"kind": "flee", "row": 1})
    assert table.get("players", bookmark=news["bookmark"]).json()["log_from"] == 0


def test_two_servers_on_one_folder_lose_no_ruling():
    table = Table()
    servers = {"a": table.api, "b": started()}
    servers["b"].get(table.path)  # It builds its routes at its first request.

    def rule(server):
        api, made = servers[server], []
        while len(made) < 12:
            note = f"{server} {len(made)}"
            body = {"revision": api.get(table.path).json()["revision"], "note": note}
            made += [note] * (api.post(f"{table.path}/ruling", json=body).status_code == 200)
        return made

    with ThreadPoolExecutor(2) as pool:
        acknowledged = [note for notes in pool.map(rule, servers) for note in notes]
    kept = [event["note"] for event in table.get("record").json()["events"]]
    assert sorted(kept) == sorted(acknowledged)


def test_a_fight_is_finished_with_a_summary_and_one_undo_takes_it_back():
    frail = [[sheet("abel", health=3), sheet("judoka", health=3)], [sheet("baker", health=4)]]
    table = Table(frail, settings=ASK)
    before = table.rule(TOUCH)
    table.do("finish", rounds=1)
    end = table.view if table.view["summary"] else table.do("finish")
    fates, fighters = end["summary"]["fates"], end["moment"]["fighters"]
    assert end["summary"]["handed_over"] == 1
    assert sum(fate["dealt"] for fate in fates) == 10 - sum(one["health"] for one in fighters)
    assert [bool(fate["out_in"]) for fate in fates] == [bool(one["out"]) for one in fighters]
    events = table.get("record").json()["events"]
    assert table.unasked == [at for at, event in enumerate(events) if "move" in event]
    assert table.do("undo")["log"] == before["log"]
    assert table.do("redo")["log"] == end["log"]


def test_shipped_names_follow_the_language_and_others_stay():
    sides = [
        [sheet("abel", name="Ира")],
        [sheet("guard", name=n) for n in ("Стражник", "Стражник 2")],
    ]
    table = Table(sides, lang="ru")
    table.do("move", action="approach", target=2)
    hint = table.do("hint")["advice"]
    names = ["Ира", "Guard", "Guard 2"]
    assert [one["name"] for one in table.view["moment"]["fighters"]] == names
    shown = [table.get(), table.get("players"), table.get("log"), table.api.get("/fights")]
    assert all("Guard 2" in answer.text and "Стражник" not in answer.text for answer in shown)
    assert "Стражник" not in json.dumps(hint, ensure_ascii=False)
    assert "Стражник 2" in table.get("log", lang="ru").text


def test_a_released_fight_is_told_which_moves_no_person_chose():
    shutil.copytree(places.STORED / "4adf1b6" / "page-1", data_folder(), dirs_exist_ok=True)
    api, found = started(), set()
    for path in ("/fights/0000000000000001", "/fights/0000000000000002"):
        view, record = api.get(path).json(), api.get(f"{path}/record").json()
        for at, line in enumerate(view["log"]):
            if "move" in record["events"][at] and line["phase"] != "defend":
                autopilot = view["seats"][line["row"]]["autopilot"]
                assert (at in record["notes"]["unasked"]) == autopilot
                found.add(autopilot)
    assert found == {True, False}


def seen_by_players(table):
    view, log = table.get("players").json(), table.get("log").text
    for line in view["log"]:  # Its phrasing is drawn by lot.
        log = log.replace(line.pop("narration"), "", 1)
    return view["moment"], view["log"], log


def test_a_hidden_fighter_leaves_no_trace_until_it_enters():
    plain = Table([["abel"], ["guard"]], seats=[PERSON] * 2, settings=ASK)
    seats = [PERSON, PERSON | {"hidden": True}, PERSON]
    table = Table([["abel"], ["guard", "guard"]], seats=seats, settings=ASK)
    table.rule({"kind": "adjust", "row": 1, "tokens": 1}, note="In the cellar")
    for one, foe in ((plain, 1), (table, 2)):
        one.do("move", action="approach", target=foe)
        one.do("move", action="let_in")
        one.rule({"kind": "skip"})
    assert table.view["moment"]["mover"] == 1
    assert seen_by_players(table) == seen_by_players(plain)
    table.rule({"kind": "skip"})
    assert seen_by_players(table) == seen_by_players(plain)

    table.do("undo")
    table.do("move", action="approach")
    moment, log, _ = seen_by_players(table)
    assert [one["name"] for one in moment["fighters"]] == ["abel", "guard 2", "guard"]
    assert log[-1]["text"].startswith("guard 2 enters the fight")
    assert table.post("ruling", seats={1: seats[1]}).json()["error"] == "entered"
    table.do("undo")
    assert seen_by_players(table) == seen_by_players(plain)


def test_a_fighter_under_another_name_is_never_called_by_its_own():
    table = Table(order=[2, 0, 1], settings=ASK)
    table.rule(TOUCH)
    view = table.rule(seats={2: NPC | {"alias": "The stranger"}})
    read_aloud = view["proposal"]["narration"]
    assert "The stranger" in read_aloud
    table.do("finish", rounds=1)
    read_aloud += "".join(line["narration"] for line in table.view["log"])
    for lang in ("en", "ru"):
        shown = table.get("players", lang=lang).text + table.get("log", lang=lang).text
        assert "The stranger" in shown
        assert "baker" not in shown + read_aloud
    table.rule(seats={2: NPC})
    assert table.get("players").json()["log"][-1]["text"].endswith("is now known as baker")


SAND = {"skill": "melee", "defences": ["dodge"], "effects": ["topple"], "label": "sand"}


def test_a_contest_is_one_step_that_undo_the_logs_and_a_restart_all_handle():
    table = Table(order=[2, 0, 1], seats=[PERSON, PERSON, NPC], settings={"dice": "npcs"})
    assert table.post("contest", technique=SAND).status_code == 422
    assert table.post("contest", technique=SAND, target=2).status_code == 422
    view = table.do("contest", technique={**SAND, "dice": 9}, target=1)
    called, rolled = view["log"]
    assert called["text"].startswith("baker, by the GM’s call: sand → judoka [melee 4 + 9")
    assert (called["row"], rolled["roll"]["dice"]) == (2, 13)
    assert view["moment"]["pending"].startswith("baker: sand")
    assert table.get("players").json()["log"][0]["text"] == "baker, by the GM’s call: sand → judoka"
    assert table.do("undo")["log"] == []
    assert len(table.do("redo")["log"]) == 2
    table.api = started()
    assert table.do("move", action="dodge", successes=0)["log"][-1]["text"].endswith("is prone.")
    review = coach.review(from_record(table.get("record").json()), exact=False)
    assert len(review.scores) == 5


def test_an_overruled_break_keeps_the_turn_and_the_grip():
    scene = {"morale": {"baker": 50}, "position": "C6 C:body:A"}
    table = Table(scene=scene, order=[0, 2, 1], seats=[PERSON] * 3, settings=ASK)
    assert table.view["moment"]["fighters"][2]["wavers"]
    secret = table.get("players").json()["moment"]["fighters"][2]
    assert (secret["morale"], secret["wavers"]) == (None, False)
    view = table.do("move", action="strike", successes=0)
    assert (view["broke"], view["moment"]["ending"]) == ([2], "nerve_broke")
    assert view["summary"]["fates"][2] == {"dealt": 0, "out_in": 1, "out_by": None}
    moment = table.rule({"kind": "overrule", "row": 2})["moment"]
    assert (moment["mover"], moment["fighters"][2]["holds"]) == (2, 0)
    assert "will not break" in table.view["log"][-1]["text"]
    assert "break" not in table.get("players").json()["log"][-1]["text"]
    assert table.post("ruling", changes=[{"kind": "overrule", "row": 2}]).status_code >= 400


def test_a_fight_that_is_over_at_its_start_can_be_shown_and_taken_up():
    table = Table(scene={"morale": {"baker": 100}}, order=[2, 0, 1])
    assert "nerve has broken" in table.view["moment"]["outcome"]
    assert all("baker: fled" in table.get("log", safe=safe).text for safe in (True, False))
    assert table.rule({"kind": "overrule", "row": 2})["moment"]["mover"] == 2


def test_a_hidden_fighters_goal_and_cover_are_kept_from_the_players():
    scene = {"goal": {"protect": ["thug"]}, "behind": {"thug": ["baker"]}}
    table = Table(
        [["abel"], ["baker", "thug"]], scene=scene, seats=[PERSON, NPC, NPC | {"hidden": True}]
    )
    assert table.view["moment"]["objectives"][0]["text"] == "thug must be protected."
    shown = table.get("players")
    assert "thug" not in shown.text + table.get("log").text
    assert not shown.json()["moment"]["fighters"][1]["covers"]


def test_a_ruling_on_a_hidden_bodyguard_tells_the_players_nothing():
    seats = [PERSON, NPC, NPC | {"hidden": True}]
    table = Table([["abel"], ["baker", "thug"]], scene={"behind": {"baker": ["thug"]}}, seats=seats)
    before = table.get("players").json()
    assert table.view["moment"]["fighters"][1]["covered"]
    after = table.rule({"kind": "adjust", "row": 2, "prone": True})
    assert not after["moment"]["fighters"][1]["covered"]
    assert table.get("players").json() | {"revision": before["revision"]} == before


def test_a_practice_fight_that_the_autopilot_finished_is_not_the_players():
    table = Table(scene={"rules": {"round_limit": 1}}, mode="practice", seats=[PERSON, NPC, NPC])
    table.do("finish")
    fight = from_record(table.get("record").json())
    assert coach.record_fight(fight, coach.review(fight, exact=False)).own_fights == ()
    assert table.api.get("/progress").json()["fights"] == []

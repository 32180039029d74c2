"""The JSON API: the table, practice, forecasts, and questions about any position."""

import json
import time

import pytest
from fastapi.testclient import TestClient

from randori.agents import appraise, solve
from randori.app.web.server import create_app
from randori.app.web.table import analyst
from randori.env.files import load_fighter
from randori.env.play.game import Game, Position

# Little health keeps the duel quick to solve.
ABEL = load_fighter("abel").but(health=5)
COSSACK = load_fighter("cossack").but(health=5)
DUEL = {"sides": [[ABEL.model_dump()], [COSSACK.model_dump()]]}
GROUP = {"sides": [["abel", "judoka"], ["guard", "guard", "thug"]]}
PEOPLE = [{"autopilot": False}] * 2


@pytest.fixture
def api(monkeypatch):
    monkeypatch.setattr(analyst, "ROUGH_FIGHTS", 4)
    monkeypatch.setattr(analyst, "FIGHTS", 12)
    return TestClient(create_app(), base_url="http://127.0.0.1/api")


class Table:
    def __init__(self, api, scene=DUEL, **request):
        self.api = api
        self.view = ok(api.post("/fights", json={"scene": scene, "seed": 1, **request}))
        self.path = f"/fights/{self.view['id']}"

    def post(self, route, **body):
        return self.api.post(
            f"{self.path}/{route}", json={"revision": self.view["revision"], **body}
        )

    def do(self, route, **body):
        self.view = ok(self.post(route, **body))
        return self.view

    def rule(self, *changes, **more):
        return self.do("ruling", changes=changes, **more)["moment"]

    def get(self, route, **query):
        return self.api.get(f"{self.path}/{route}", params=query)

    def finish(self, choose):
        while self.view["moment"]["mover"] is not None:
            if self.view["autopilot_decides"]:
                self.do("autopilot")
            else:
                self.do("move", **choose(), insist=True)

    def move_ranked(self, rank):
        """The player's best or worst move, by the exact solution."""
        position = Position.parse(Game.duel(ABEL, COSSACK), self.view["position"])
        return {"action": appraise(position).moves[rank].move.action}


def ok(response):
    assert response.status_code < 300, response.text
    return response.json()


def when_ready(ask):
    for _ in range(6000):
        if (answer := ok(ask()))["ready"]:
            return answer
        time.sleep(0.05)
    pytest.fail("The background work never finished.")


def test_a_bot_can_run_a_whole_fight_with_no_state_on_the_server(api):
    now = ok(api.post("/position", json={"scene": DUEL}))
    for seed in range(1000):
        question = {"scene": DUEL, "position": now["position"], "seed": seed}
        if now["pool"]:
            now = ok(api.post("/position/roll", json=question))
            assert len(now["step"]["roll"]["faces"]) == now["step"]["roll"]["dice"]
        elif now["options"]:
            answer = ok(api.post("/npc-move", json=question | {"style": "strangler"}))
            legal = [option["action"] for option in now["options"] if not option["unavailable"]]
            assert answer["move"]["action"] in legal
            assert answer["move"]["reason"]
            assert answer["row"] == now["moment"]["mover"]
            now = answer["after"]
        else:
            break
    assert now["moment"]["outcome"]
    assert ok(api.get("/fights"))["total"] == 0


def test_a_move_shows_its_terms_and_chance_and_a_closed_one_says_why(api):
    question = {"scene": DUEL, "position": "A-B"}
    options = {o["action"]: o for o in ok(api.post("/position", json=question))["options"]}
    throat = options["grab_throat"]
    assert [(term["name"], term["dice"]) for term in throat["pool"]["terms"]] == [
        ("melee", 8),
        ("throat", -4),
    ]
    # Four dice, and then a block of seven less the successes must show none.
    ways = {1: 32, 2: 24, 3: 8, 4: 1}
    assert throat["chance"] == pytest.approx(
        sum(n / 81 * (2 / 3) ** (7 - s) for s, n in ways.items())
    )
    assert options["throw"]["unavailable"] == "needs a grip"
    russian = ok(api.post("/position?lang=ru", json=question))["options"]
    assert "нужен захват" in [option["unavailable"] for option in russian]


def test_the_proposal_survives_a_reload_and_is_what_the_autopilot_plays(api):
    table = Table(api, GROUP | {"order": [2, 3, 4, 0, 1]})
    proposal = table.view["proposal"]
    assert ok(api.get(table.path))["proposal"] == proposal
    table.do("autopilot")
    first = ok(table.get("record"))["events"][0]
    assert (first["move"], first.get("target")) == (proposal["action"], proposal["target"])


def test_the_autopilot_never_decides_or_rolls_for_a_person(api):
    table = Table(api, GROUP | {"order": [2, 3, 4, 0, 1]})
    while table.view["autopilot_decides"]:
        table.do("autopilot")
    assert {line["row"] for line in table.view["log"]} <= {2, 3, 4}
    assert table.view["moment"]["mover"] in (0, 1)
    assert table.post("autopilot").status_code == 422


def test_undo_restores_everything_and_redo_brings_it_back(api):
    table = Table(api, seats=PEOPLE)
    seen = [table.view]
    table.rule({"kind": "grip", "row": 0, "target": 1, "part": "throat"})
    seen += [table.view, table.do("move", action="choke"), table.do("roll", successes=2)]
    choker, choked = table.view["moment"]["fighters"]
    assert (choker["tokens"], choked["breath"]) == (1, 2)
    table.rule({"kind": "sheet", "row": 1, "sheet": COSSACK.but(melee=2).model_dump()})
    seen.append(table.view)

    def state(view):
        return view["moment"], view["sheets"], view["log"], view["options"]

    for earlier in reversed(seen[:-1]):
        assert state(table.do("undo")) == state(earlier)
    assert table.post("undo").status_code == 422
    assert state(table.do("redo", steps=4)) == state(seen[-1])
    table.do("undo", steps=3)
    assert "strike" in table.do("move", action="strike")["log"][-1]["text"]
    assert table.view["undone"] == 0


def test_undo_passes_over_what_the_app_did_unasked(api):
    table = Table(api, seats=PEOPLE, settings={"dice": "app", "auto_defence": True})
    table.rule({"kind": "contact", "row": 0, "other": 1, "contact": True})
    before = table.view["position"]
    after = table.do("move", action="grab")
    assert len(after["frames"]) > 1
    assert table.do("undo")["position"] == before
    assert table.do("redo")["position"] == after["position"]


def test_the_gm_changes_a_group_fight_in_any_way(api):
    table = Table(api, GROUP)
    newcomer = {"kind": "join", "side": 0, "sheet": ABEL.model_dump(), "seat": {"autopilot": True}}
    moment = table.rule(
        newcomer,
        {"kind": "flee", "row": 4},
        {"kind": "adjust", "row": 2, "health": 3, "tokens": 2, "prone": True},
        {"kind": "modifier", "row": 5, "dice": -2},
        {"kind": "contact", "row": 5, "other": 2, "contact": True},
        {"kind": "order", "order": [0, 5, 1, 2, 3, 4]},
        {"kind": "rules", "rules": {"breath": 6}},
        {"kind": "skip"},
    )
    assert [fighter["name"] for fighter in moment["fighters"]][3:] == ["guard 2", "thug", "abel 2"]
    assert moment["fighters"][4]["out"] == "fled"
    guard = moment["fighters"][2]
    assert (guard["health"], guard["tokens"], guard["prone"], guard["breath"]) == (3, 2, True, 6)
    assert moment["mover"] == 5
    assert table.view["proposal"]
    strike = next(o for o in table.view["options"] if o["action"] == "strike")
    assert strike["pool"]["dice"] == ABEL.melee - 2
    assert len(table.do("undo")["seats"]) == 5
    assert table.do("redo")["seats"][5]["autopilot"]


def test_a_newcomer_takes_the_place_of_one_who_fled_from_a_full_side(api):
    table = Table(api, {"sides": [["abel"], ["guard"] * 8]})
    guard = load_fighter("guard").but(health=7).model_dump()
    newcomer = {"kind": "replace", "row": 1, "sheet": guard}
    assert table.post("ruling", changes=[newcomer]).json()["error"] == "still_in"
    hurt = {"kind": "adjust", "row": 1, "health": 2, "tokens": 1, "prone": True}
    before = table.rule(hurt, {"kind": "modifier", "row": 1, "dice": 2}, {"kind": "flee", "row": 1})
    ninth = {"kind": "join", "side": 1, "sheet": guard}
    assert "take the place" in table.post("ruling", changes=[ninth]).json()["message"]

    _, fresh, *others = table.rule(newcomer)["fighters"]
    assert fresh == others[0] | {"name": "guard 9", "health": 7, "full_health": 7}
    assert others == before["fighters"][2:]
    assert ": guard 9 joins the fight in place of guard (" in table.view["log"][-1]["text"]
    assert table.do("undo")["moment"] == before


def test_names_stay_as_they_are_in_every_export(api):
    names = ["<b>x</b>", "[red]x", "=1+1", "{actor} %s", "李小龍", "משה", "Ёж 🦔"]
    sheets = [ABEL.but(name=name).model_dump() for name in names]
    table = Table(api, {"sides": [sheets[:4], sheets[4:]]})
    for target in (4, 1, 5, 2, 6, 3, 4):
        table.do("move", action="approach", target=target)
        table.rule({"kind": "skip"})
    for language in ("en", "ru"):
        log = table.get("log", lang=language)
        assert log.headers["content-type"] == "text/plain; charset=utf-8"
        assert all(f"    {name}: " in log.text for name in names)
    assert [one["name"] for one in table.get("record").json()["game"]["fighters"]] == names


def test_a_ruling_that_fails_halfway_changes_nothing(api):
    table = Table(api)
    changes = [{"kind": "adjust", "row": 0, "health": 1}, {"kind": "adjust", "row": 7, "health": 1}]
    assert table.post("ruling", changes=changes).status_code == 422
    assert ok(api.get(table.path))["moment"] == table.view["moment"]


def test_players_learn_nothing_of_an_npc_sheet(api):
    """Two NPCs with different sheets who roll the same successes must look the same."""

    def shown(**sheet):
        foe = COSSACK.but(**sheet).model_dump()
        table = Table(api, {"sides": [[ABEL.model_dump()], [foe]]}, seats=PEOPLE, seed=foe["melee"])
        table.rule({"kind": "modifier", "row": 1, "dice": foe["dodge"]}, note=f"a {foe['melee']}")
        for step in ("approach", "intercept", 2, "dodge", 1, "strike", 1, "block", 0):
            table.do("roll", successes=step) if type(step) is int else table.do("move", action=step)
        view, log = ok(table.get("players")), table.get("log").text
        for line in view["log"]:  # Its phrasing is drawn by lot, and it holds no figures.
            log = log.replace(line.pop("narration"), "", 1)
        return view, log, table.get("log", safe=False).text

    *safe, full = shown(melee=7, dodge=1, health=40)
    *other_safe, other_full = shown(melee=11, dodge=2, health=50)
    assert safe == other_safe
    assert full != other_full
    view, log = safe
    assert [fighter["health"] for fighter in view["moment"]["fighters"]] == [5, None]
    assert "dodge 7 − 2" in log


def test_players_do_not_see_an_npc_dice(api):
    table = Table(api, DUEL | {"order": [1, 0]})
    rolled = table.do("move", action="strike")["log"][1]["roll"]
    hidden = ok(table.get("players"))["log"][1]["roll"]
    assert len(rolled["faces"]) == COSSACK.melee
    assert rolled["hits"] == [face >= 5 for face in rolled["faces"]]
    assert (hidden["faces"], hidden["dice"]) == (None, rolled["successes"])
    assert ok(table.get("players", seen=table.view["revision"])) is None


@pytest.fixture
def practice(api):
    solve(Game.duel(ABEL, COSSACK))
    # The perfect opponent plays the same fight whatever the networks have learned.
    return Table(api, mode="practice", seats=[{}, {"autopilot": True, "level": "perfect"}])


def test_a_bad_move_is_held_back_for_a_rethink_until_the_player_insists(practice):
    for _ in range(20):
        move, steps = practice.move_ranked(-1), len(practice.view["log"])
        if practice.do("move", **move)["rethink"]:
            break
        while practice.view["autopilot_decides"]:
            practice.do("autopilot")
    advice = practice.view["advice"]
    assert advice["grade"] in ("doubtful", "mistake", "blunder")
    assert advice["why"]
    assert advice["exact"]
    assert len(practice.view["log"]) == steps
    assert practice.do("move", **move, insist=True)["marks"][str(steps)]["grade"] == advice["grade"]


def test_practice_allows_no_rulings_and_no_moves_for_the_opponent(api):
    table = Table(api, DUEL | {"order": [1, 0]}, mode="practice")
    assert table.view["proposal"] is None
    assert table.post("move", action="approach").status_code == 403
    assert table.post("ruling", changes=[{"kind": "skip"}]).status_code == 403
    assert table.post("undo").status_code == 403
    refused = api.post("/fights", json={"mode": "practice", "scene": DUEL, "seats": PEOPLE})
    assert refused.json()["error"] == "one_player"


def test_advice_in_a_group_is_an_estimate_and_a_hint_is_never_marked_down(api):
    table = Table(api, GROUP, mode="practice")
    hint = table.do("hint")["advice"]
    assert not hint["exact"]
    assert "estimate" in hint["text"]
    table.do("move", action=hint["best"]["action"], target=hint["best"]["target"])
    assert table.view["marks"]["0"] == {"grade": "best", "loss": 0, "exact": False}


def test_a_practice_fight_leads_to_its_review_a_retry_and_a_drill(api, practice):
    practice.finish(lambda: practice.move_ranked(-1))
    review = when_ready(lambda: practice.get("review"))["review"]
    split = review["split"]
    assert sum(split[part] for part in ("start", "yours", "theirs", "luck")) == split["end"]
    assert split["start"] == pytest.approx(solve(Game.duel(ABEL, COSSACK)).score, abs=1e-4)
    assert len(review["points"]) == len(practice.view["log"]) + 1
    assert "seed 1" in review["dice_check"]

    worst = review["costliest"][0]
    again = ok(api.post(f"{practice.path}/retry", json={"step": worst["step"]}))
    assert again["moment"] == worst["moment"]
    assert again["seed"] != 1

    progress = ok(api.get("/progress"))
    assert len(progress["fights"]) == 1
    assert progress["mistakes"] > 0
    drill = ok(api.post("/drills", json={"theme": "own_mistake"}))
    assert "score" not in json.dumps(drill)
    first, second = (
        ok(api.post(f"/drills/{drill['id']}/answer", json={"action": option["action"]}))
        for option in drill["options"][:2]
    )
    assert first == second
    assert ok(api.get("/progress"))["themes"][0]["tried"] == 1


def test_a_duel_forecast_is_exact_and_follows_the_rules(api):
    rules = {"control_zone": False}
    found = when_ready(lambda: api.post("/forecast", json={"scene": DUEL | {"rules": rules}}))
    assert found["exact"]
    assert found["win"]["value"] == solve(Game.duel(ABEL, COSSACK, rules)).summary.win
    assert found["win"]["value"] != solve(Game.duel(ABEL, COSSACK)).summary.win


def test_a_group_forecast_has_intervals_and_a_chance_for_each_fighter(api):
    table = Table(api, {"sides": [["master", "master"], [ABEL.but(health=1).model_dump()]]})
    found = when_ready(lambda: table.get("forecast"))
    assert (found["exact"], found["stand_in"], found["fights"]) == (False, True, 12)
    assert found["win"]["low"] < found["win"]["high"]
    assert found["down"][2] == found["win"]


def test_a_duel_too_large_to_solve_is_estimated(api):
    giant = ABEL.but(melee=30, athletics=30, health=100).model_dump()
    scene = {"sides": [[giant], [giant]], "rules": {"breath": 20, "round_limit": 200}}
    question = {"scene": scene, "position": "r199"}
    found = when_ready(lambda: api.post("/forecast", json=question))
    assert (found["exact"], found["stand_in"]) == (False, True)
    assert ok(api.post("/npc-move", json=question | {"level": "perfect"}))["move"]["action"]


def test_the_even_fight_tries_more_and_more_foes(api):
    question = {"party": [ABEL.model_dump()], "foe": COSSACK.but(health=2).model_dump()}
    found = when_ready(lambda: api.post("/even-fight", json=question))
    assert [trial["count"] for trial in found["trials"]] == [1, 2, 3, 4]
    assert found["trials"][3]["win"]["high"] < 0.25
    assert found["trials"][0]["win"]["value"] > found["trials"][3]["win"]["value"]
    assert found["best"] < 4


def test_the_even_fight_names_a_number_at_once_and_goes_up_to_a_full_side(api):
    foe = ABEL.but(health=1, melee=1, athletics=1).model_dump()
    question = {"party": ["master"], "foe": foe, "rules": {"round_limit": 1}}
    first = ok(api.post("/even-fight", json=question))
    assert (first["ready"], first["trials"]) == (False, [])
    assert first["best"] in range(1, 9)
    found = when_ready(lambda: api.post("/even-fight", json=question))
    assert [trial["count"] for trial in found["trials"]] == [*range(1, 9)]


def test_fighters_are_created_renamed_imported_and_deleted(api):
    def names(response):
        return [fighter["name"] for fighter in ok(response)["fighters"]]

    sheet = ABEL.but(name="Ира").model_dump()
    assert names(api.put("/fighters", json={"sheet": sheet})) == ["Ира"]
    assert api.put("/fighters", json={"sheet": sheet}).json()["error"] == "name_taken"
    renamed = {"sheet": sheet | {"name": "Ирина"}, "replaces": "Ира"}
    assert names(api.put("/fighters", json=renamed)) == ["Ирина"]
    roster = "имя;ближний бой;уворот;атлетика;акробатика\nОлег;5;5;5;5\nИрина;1;2;3;4\n"
    imported = api.post("/fighters/import?filename=отряд.csv", content=roster.encode("cp1251"))
    assert names(imported) == ["Олег", "Ирина"]
    assert names(api.delete("/fighters", params={"name": "Олег"})) == ["Ирина"]
    assert ok(api.get("/library"))["fighters"][0]["melee"] == 1


def test_a_weapon_in_use_cannot_be_taken_from_the_rules(api):
    sheet = {"sheet": ABEL.but(weapon="spear").model_dump()}
    assert api.put("/fighters", json=sheet).status_code == 422
    ok(api.put("/rules", json={"weapons": {"spear": {"damage": 2, "close_penalty": 4}}}))
    ok(api.put("/fighters", json=sheet))
    assert api.put("/rules", json={}).json()["error"] == "in_use"


def test_every_route_is_described_and_typed(api):
    for path, methods in ok(api.get("/openapi.json"))["paths"].items():
        for operation in methods.values():
            assert operation["description"], path
            for status, response in operation["responses"].items():
                schemas = [kind["schema"] for kind in response.get("content", {}).values()]
                assert status == "204" or (schemas and all(schemas)), path

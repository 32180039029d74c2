"""The autopilot's offers: that NPCs who have all but lost leave, and that a stalemate ends."""

from dataclasses import replace

import pytest
from rulebooks import draw_game

from randori.agents import load_agent
from randori.app.session.seats import Autopilot, SeatPlan
from randori.app.session.session import Session
from randori.app.session.setup import Settings, Setup
from randori.app.web.server import open_services
from randori.env import Fight
from randori.env.files import load_fighter
from randori.eval.outlook import losing_side

WEAK = {"name": "Rat", "melee": 2, "dodge": 1, "athletics": 1, "acrobatics": 1, "health": 4}
ROUT = [["master", "cossack"], [WEAK, WEAK]]
HURT = "C1 D1"
# Neither can hurt the other.
TURTLE = {"melee": 0, "dodge": 20, "athletics": 0, "acrobatics": 0}
TURTLES = [[TURTLE | {"name": "Ann"}], [TURTLE | {"name": "Bob"}] * 2]
PERSON, NPC = {"autopilot": False}, {"autopilot": True}
SKIP = {"kind": "skip"}


class Table:
    def __init__(self, api, sides=ROUT, position=HURT, scene=(), **request):
        body = {"scene": {"sides": sides, "position": position, **dict(scene)}, "seed": 1}
        self.api, self.view = api, api.post("/fights", json=body | request).json()
        self.path = f"/fights/{self.view['id']}"

    def post(self, route, **body):
        return self.api.post(
            f"{self.path}/{route}", json={"revision": self.view["revision"], **body}
        )

    def do(self, route, **body):
        response = self.post(route, **body)
        assert response.status_code == 200, response.text
        self.view = response.json()
        return self.view

    def skip(self, turns):
        return self.do("ruling", changes=[SKIP] * turns)

    def reopened(self):
        self.api.app.state.services = open_services()
        return self.api.get(self.path).json()

    @property
    def leavers(self):
        return {
            one["row"]: one["how"] for one in (self.view["offer"] or {"leavers": []})["leavers"]
        }

    @property
    def outs(self):
        return [one["out"] for one in self.view["moment"]["fighters"]]


def test_the_held_yield_and_the_free_flee_and_one_undo_brings_them_back(api):
    table = Table(api, position=f"{HURT} A:body:C")
    assert table.view["offer"]["text"] == "Rat 2 flees. Rat yields."
    assert table.reopened()["offer"] == table.view["offer"]
    assert table.do("offer", accept=True)["moment"]["winner"] == 0
    assert table.outs == [None, None, "yielded", "fled"]
    table.do("undo")
    table.do("offer", accept=True, rows=[3])
    assert (table.outs, table.leavers) == ([None, None, None, "fled"], {2: "yield"})
    for rows in ([0], [3], []):
        assert table.post("offer", accept=True, rows=rows).json()["error"] == "not_leaving"


def test_a_beast_that_is_held_fights_on_and_a_bystander_gives_up(api):
    beast, bystander = (WEAK | {"acts_as": nature} for nature in ("beast", "non_combatant"))
    sides = [ROUT[0], [beast, beast, bystander]]
    assert Table(api, sides, "C1 D1 A:body:C B:body:E").leavers == {3: "flee", 4: "yield"}


def test_a_program_that_keeps_its_own_fight_is_told_of_the_offer(api):
    def asked(turn):
        body = {"scene": {"sides": ROUT}, "position": f"{HURT} turn:{turn}"}
        return api.post("/npc-move", json=body).json()

    assert asked("A")["offer"] is None
    assert asked("C")["after_offer"]["moment"]["winner"] == 0


def test_one_whom_the_gm_sends_back_is_not_offered_again(api):
    table = Table(api)
    table.do("offer", accept=True, rows=[2])
    table.do("ruling", changes=[{"kind": "return", "row": 2}])
    assert table.leavers == {3: "flee"}


def test_a_no_changes_nothing_else_and_outlasts_undo_and_reopening(api):
    table = Table(api)
    before = table.skip(1)
    after = table.do("offer", accept=False)
    assert before["offer"]
    assert (after["offer"], after["proposal"]) == (None, before["proposal"])
    assert table.do("undo")["offer"] is None
    assert table.skip(5)["offer"] is None
    assert table.reopened()["offer"] is None
    assert table.post("offer", accept=True).json()["error"] == "no_offer"
    assert table.do("setup", settings={"offer_to_leave": True})["offer"]


def test_a_program_that_knows_nothing_of_offers_plays_to_the_end(api):
    table = Table(api, seats=[NPC] * 4, settings={"dice": "app", "auto_npc": True})
    assert table.view["offer"]
    while table.view["autopilot_decides"]:
        table.do("autopilot")
    assert table.view["moment"]["winner"] == 0
    assert not {"fled", "yielded"} & set(table.outs)


def test_one_who_offers_to_leave_does_not_charge_first(api):
    table = Table(api, position="C1 D1 A-C", scene={"order": [0, 3, 1, 2]},
                  settings={"dice": "app", "auto_npc": True})  # fmt: skip
    view = table.do("move", action="retreat")
    assert (view["moment"]["turn"], view["moment"]["phase"]) == (3, "act")
    assert view["moment"]["fighters"][3]["contacts"] == []
    assert 3 in table.leavers


def test_foes_who_are_meant_to_lose_get_their_first_round(api):
    table = Table(api, position="r1")
    assert table.view["offer"] is None
    assert table.skip(4)["offer"]["kind"] == "leave"


@pytest.mark.parametrize(
    ("goal", "position"),
    [
        ({"hold_out": {"side": 2, "rounds": 3}}, f"r3 {HURT} turn:B"),
        ({"escape": {"who": "Rat", "turns": 2}}, "r2 C1r1 D1 turn:C"),
    ],
)
def test_a_side_that_can_still_hold_out_or_run_is_not_lost(api, goal, position):
    assert Table(api, position=position.replace("r1", "")).leavers
    assert Table(api, position=position, scene={"goal": goal}).view["offer"] is None


def test_a_ward_gives_up_only_with_all_its_side(api):
    goal = {"goal": {"protect": ["Rat"]}}
    assert Table(api, scene=goal, seats=[PERSON, PERSON, NPC, PERSON]).view["offer"] is None
    table = Table(api, scene=goal)
    assert table.leavers == {3: "flee", 2: "yield"}
    assert table.do("offer", accept=True)["moment"]["ending"] == "ward_out"


def test_the_players_see_no_offer_and_none_gives_a_hidden_fighter_away(api):
    table = Table(api)
    shown = [api.get(f"{table.path}/{route}").text for route in ("players", "log")]
    assert not any(word in text for text in shown for word in ("offer", "all but"))
    giant = load_fighter("master").but(melee=25, dodge=25, athletics=25, health=60).model_dump()
    lurking = NPC | {"hidden": True}
    # An ally would run from a foe whom nobody has seen, and foes from a fight that they will win.
    sides, seats = [[WEAK, WEAK], [WEAK, giant]], [PERSON, NPC, NPC]
    assert Table(api, sides, "r2", seats=[*seats, NPC]).leavers == {1: "flee"}
    assert Table(api, sides, "r2", seats=[*seats, lurking]).view["offer"] is None
    sides = [ROUT[0], [WEAK, giant]]
    assert Table(api, sides, "C1", seats=[PERSON, PERSON, NPC, lurking]).view["offer"] is None


def test_a_fight_that_goes_nowhere_is_offered_as_a_draw(api):
    table = Table(api, TURTLES, "r1")
    for _ in range(5):
        assert table.view["offer"] is None
        table.skip(3)
    assert "going nowhere" in table.view["offer"]["reason"]
    wound = {"kind": "adjust", "row": 0, "health": 8}
    assert table.do("ruling", changes=[wound])["offer"] is None
    table.do("undo")
    moment = table.do("offer", accept=True)["moment"]
    assert (moment["winner"], moment["ending"]) == (None, "ruling")
    assert table.reopened()["moment"] == moment
    assert api.get(f"{table.path}/players").json()["moment"]["outcome"] == moment["outcome"] != ""
    table.do("undo")
    table.do("offer", accept=False)
    assert table.skip(30)["offer"] is None


def test_a_draw_on_a_hidden_fighters_turn_and_a_hidden_newcomer_show_the_players_nothing(api):
    def seen(table):
        view = api.get(f"{table.path}/players").json()
        return view["moment"], view["log"]

    lurking = NPC | {"hidden": True}
    plain = Table(api, [TURTLES[0], TURTLES[1][:1]], "r3")
    secret = Table(api, TURTLES, "r2 turn:C", seats=[PERSON, NPC, lurking])
    for table in (plain, secret):
        table.do("ruling", changes=[{"kind": "end"}])
    assert seen(secret)[0] == seen(plain)[0]
    before = seen(plain)
    join = {"kind": "join", "sheet": WEAK, "side": 1, "seat": lurking}
    assert plain.do("ruling", changes=[join])["seems_over"]
    assert seen(plain) == before


def test_in_practice_the_opponent_offers_once_and_never_the_players_allies(api):
    table = Table(api, mode="practice", settings={"dice": "ask"})
    assert table.leavers == {2: "flee", 3: "flee"}
    assert not table.do("move", action="approach", target=2)["settings"]["offer_to_leave"]
    seats = [NPC, NPC, PERSON, NPC]
    assert Table(api, position=f"{HURT} turn:C", mode="practice", seats=seats).view["offer"] is None


def sides_that_offer(game, seed):
    """And the winner, when the autopilot plays on regardless."""
    agent, seats = load_agent("master"), [SeatPlan(autopilot=True) for _ in game.sides]
    autopilot = Autopilot(lambda _, at, rng: agent.choose(at, rng), lambda _: False)
    setup = Setup(mode="table", seats=seats, settings=Settings(dice="app"))
    session, sides = Session.begin(Fight(game, seed=seed), setup, autopilot), set()
    while not session.position.is_over:
        sides |= {game.sides[row] for row in session.offer.leavers} if session.offer else set()
        session.run_autopilot()
    return sides, session.position.winner


def test_under_drawn_rules_and_goals_those_who_offer_to_leave_seldom_win():
    games = (draw_game(n, (2, 1), 3, 10, 12, n % 3 == 0, n % 2) for n in range(16))
    fights = [sides_that_offer(replace(game, modifiers=(1, 1, -1)), 0) for game in games]
    offered = [winner in sides for sides, winner in fights if sides]
    assert len(offered) >= 4
    assert sum(offered) <= len(offered) / 4


def test_under_drawn_rules_the_hopeless_offer_to_leave():
    offers = []
    for seed in range(12):
        game = draw_game(seed, (2, 1), rounds=20, mechanics=seed % 2)
        heroes = (sheet.but(health=30) for sheet in game.fighters[:2])
        game = replace(game, fighters=(*heroes, game.fighters[2]), modifiers=(4, 4, -6))
        offers.append(losing_side(game.start()))
    assert 0 not in offers
    assert offers.count(1) >= 10

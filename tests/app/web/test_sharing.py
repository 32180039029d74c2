"""The players' listener: what a seat's key reaches, and above all what it does not."""

import asyncio
import http.client
import json
import re
import select
import socket
import threading
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest
from fastapi.testclient import TestClient

from randori.agents import solve
from randori.app.web.practice.routes import drills
from randori.app.web.server import create_app
from randori.app.web.share import (
    at_table,
    connections,
    gate,
    guest_context,
    listener,
    network,
    seat_views,
)
from randori.app.web.share.application import create_guest_app
from randori.env.folders import data_folder
from randori.env.model.fighters import Fighter
from randori.env.model.rules import Rules
from randori.env.play.game import Game

ANNA = {"name": "Anna", "melee": 6, "dodge": 5, "athletics": 6, "acrobatics": 4, "health": 3}
BORIS = ANNA | {"name": "Boris", "melee": 4}
DUKE = ANNA | {"name": "Duke", "health": 20, "weapon": "knife"}
LURKER = DUKE | {"name": "Lurker"}
SEATS = [{}, {}, {"autopilot": True, "hidden": True}, {"autopilot": True, "alias": "Stranger"}]

# All that a key opens. A route that is added to the players' application must be added here.
OPEN = {
    *("GET /", "GET /api/words", "GET /api/names", "GET /api/sheets", "POST /api/crib"),
    *("GET /api/table", "POST /api/table/move", "POST /api/table/roll"),
    *("GET /api/fights", "POST /api/fights", "GET /api/fights/{id}", "GET /api/fights/{id}/review"),
    *(f"POST /api/fights/{{id}}/{a}" for a in ("move", "roll", "autopilot", "finish", "hint")),
    *("POST /api/fights/{id}/retry", "GET /api/progress", "DELETE /api/progress"),
    *("POST /api/drills", "GET /api/drills/{id}", "POST /api/drills/{id}/answer"),
    *("GET /api/today", "POST /api/today", "POST /api/fights/{id}/offer"),
}


def routes_of(holder, prefix=""):
    for route in holder.routes:
        if inner := getattr(route, "original_router", None):
            yield from routes_of(inner, prefix + route.include_context.prefix)
        elif route.path != "/static":
            yield from (f"{method} {prefix}{route.path}" for method in route.methods - {"HEAD"})


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response):
    return response.status_code, response.json()["error"]


class Evening:
    """A GM, a fight that is on the phones, and links for Anna and Boris."""

    def __init__(self, foes=(LURKER, DUKE)):
        self.restart()
        self.fight = self.start([[ANNA, BORIS], list(foes)], SEATS)
        for row in (0, 1):
            ok(self.gm.post("/api/share/players", json={"row": row}))

    def restart(self):
        self.app = create_app()
        self.sharing = self.app.state.sharing
        self.guest_app = create_guest_app(self.sharing.context)
        self.gm = TestClient(self.app, base_url="http://127.0.0.1")

    def start(self, sides, seats=None, **scene):
        order = list(range(sum(map(len, sides))))
        request = {"scene": {"sides": sides, "order": order, **scene}, "seats": seats, "seed": 1}
        fight = ok(self.gm.post("/api/fights", json=request | {"settings": {"dice": "ask"}}))["id"]
        ok(self.gm.put("/api/share/fight", json={"fight": fight}))
        return fight

    def guest(self, at):
        return self.sharing.context.guest_store.read().guests[at]

    def phone(self, at):
        return self.device(f"/seat/{self.guest(at).key}")

    def device(self, path):
        return TestClient(self.guest_app, base_url=f"http://127.0.0.1{path}")

    def rule(self, route, **body):
        path = f"/api/fights/{self.fight}"
        revision = ok(self.gm.get(path))["revision"]
        return ok(self.gm.post(f"{path}/{route}", json={"revision": revision, **body}))


def look(phone):
    return ok(phone.get("/api/table"))["fight"]


def act(phone, route="move", **body):
    seen = ok(phone.get("/api/table"))["tag"]
    return phone.post(f"/api/table/{route}", json={"seen": seen, **body})


@pytest.fixture
def evening(monkeypatch):
    monkeypatch.setattr(gate, "BURST", 10_000)
    evening = Evening()
    yield evening
    evening.sharing.stop()


def call(client, route, id_):
    method, path = route.split()
    body = {"revision": 0, "action": "wait", "step": 0, "accept": True}
    path = re.sub(r"\{\w+\}", id_, path)
    # A body that the route accepts, so that a refusal is for the right reason.
    wanted = {"move": ["revision", "action"], "retry": ["step"], "answer": ["action"]}
    wanted["offer"] = ["revision", "accept"]
    keys = wanted.get(path.rpartition("/")[2], ["revision"])
    return client.request(method, path, json={key: body[key] for key in keys})


def test_the_players_application_has_these_routes_and_no_others(evening):
    assert set(routes_of(evening.guest_app)) == OPEN
    assert set(routes_of(evening.app)) >= {
        f"{method.upper()} {path}"
        for path, methods in evening.app.openapi()["paths"].items()
        for method in methods
    }


def test_no_route_of_either_application_answers_without_a_good_key(evening):
    revoked, renewed = (evening.guest(at) for at in (0, 1))
    ok(evening.gm.delete(f"/api/share/players/{revoked.id}"))
    ok(evening.gm.post(f"/api/share/players/{renewed.id}/key"))
    routes = {*routes_of(evening.app), *routes_of(evening.guest_app), "GET /static/icon.svg"}
    for prefix in ("", "/seat/ключ", f"/seat/{revoked.key}", f"/seat/{renewed.key}"):
        stranger = evening.device(prefix)
        for route in routes:
            assert refusal(call(stranger, route, evening.fight)) == (403, "no_seat"), route
    assert "Ask your GM" in stranger.get("/", headers={"accept": "text/html"}).text
    assert look(evening.phone(0))["row"] == 1


def test_a_key_opens_none_of_the_gms_routes(evening):
    before = {path: path.read_bytes() for path in data_folder().rglob("*.json")}
    closed, phone = set(routes_of(evening.app)) - OPEN, evening.phone(0)
    assert {"GET /api/library", "POST /api/fights/{id}/undo", "GET /api/share"} <= closed
    for route in closed:
        assert call(phone, route, evening.fight).status_code in (404, 405), route
    for path in ("%2e%2e/server.py", f"%2e%2e/{data_folder()}/sharing.json"):
        assert phone.get(f"/static/{path}").status_code == 404
    assert {path: path.read_bytes() for path in data_folder().rglob("*.json")} == before


def test_a_key_is_worth_nothing_on_the_gms_listener(evening):
    key = evening.guest(0).key
    afar = TestClient(evening.app, base_url="http://127.0.0.2:8766")
    for route in routes_of(evening.app):
        assert refusal(call(afar, route, evening.fight)) == (403, "foreign"), route
    assert evening.gm.get(f"/seat/{key}/api/table").status_code == 404


def test_no_route_takes_the_id_of_the_tables_fight_or_of_another_seats(evening):
    anna, boris = evening.phone(0), evening.phone(1)
    duel = ok(boris.post("/api/fights", json={"opponent": "own"}))["id"]
    for route in (route for route in OPEN if "{id}" in route):
        for id_ in (evening.fight, duel):
            assert refusal(call(anna, route, id_)) == (404, "not_found"), route
    assert [ok(one.get("/api/fights"))["total"] for one in (anna, boris, evening.gm)] == [0, 1, 1]


def test_practice_cannot_be_set_up_with_the_gms_fighters_or_show_the_rules(evening):
    ok(evening.gm.put("/api/fighters", json={"sheet": DUKE}))
    rules = ok(evening.gm.get("/api/library"))["rules"]
    rules["weapons"]["Doom"] = rules["weapons"]["knife"]
    ok(evening.gm.put("/api/rules", json=rules))
    anna = evening.phone(0)
    for path in ("/api/fights", "/api/crib"):
        for name in ("Duke", "Stranger", "Boris", str(data_folder() / "fighters.json")):
            assert refusal(anna.post(path, json={"opponent": name})) == (422, "not_offered")
        assert anna.post(path, json={"opponent": DUKE}).status_code == 422
    started = anna.post("/api/fights", json={"opponent": "own"})
    path = f"/api/fights/{ok(started)['id']}"
    answers = [started, anna.get(path), anna.post(f"{path}/hint", json={"revision": 0})]
    answers += [anna.get(r.split()[1]) for r in OPEN if r.startswith("GET") and "{" not in r]
    for answer in answers:
        assert answer.is_success
        assert not re.search("Duke|Lurker|Doom", answer.text), answer.url


SECRETS = {
    "throat_penalty": 1,
    "skills": {"sorcery": 0},
    "clothing": {"Shroud": {"body": 3, "throat": 3}},
    "conditions": {"cursed": {"actions": -1}},
    "techniques": {"hex": {"trained": True, "skill": "sorcery", "effects": [{"give": "cursed"}]}},
}


def test_practice_and_drills_are_under_the_tables_rules_less_its_secrets(evening, monkeypatch):
    ok(evening.gm.put("/api/rules", json=SECRETS))
    anna, dealt = evening.phone(0), []
    started = anna.post("/api/fights", json={"opponent": "own"})
    for answer in (started, anna.get("/api/progress")):
        assert not re.search('(?i)hex|cursed|sorcery|shroud|"techniques"', answer.text)
    monkeypatch.setattr(drills.coach, "next_drill", lambda *_, rules, **__: dealt.append(rules))
    anna.post("/api/drills", json={})
    with evening.sharing.context.services(evening.guest(0)).store.open(ok(started)["id"]) as duel:
        assert [duel.fight.game.rules, *dealt] == [Rules(throat_penalty=1)] * 2

    evening.start([[ANNA | {"techniques": ["hex"]}, BORIS], [DUKE]], rules=SECRETS)
    view = ok(anna.post("/api/fights", json={"opponent": "own"}))
    assert ("hex" in {one["action"] for one in view["options"]}, view["labels"]) == (
        True,
        {"cursed": "cursed"},
    )


def test_what_a_seat_sees_does_not_depend_on_the_npcs_figures(monkeypatch, tmp_path):
    """The same moves and successes against other sheets: odds, pools or grades would differ."""

    def seen_against(**figures):
        monkeypatch.setenv("RANDORI_DATA", str(tmp_path / str(len(figures))))
        evening = Evening([LURKER | figures, DUKE | figures])
        anna, boris, seen = evening.phone(0), evening.phone(1), []
        steps = [
            lambda: ok(act(anna, action="approach", target=2)),
            lambda: evening.rule("move", action="let_in"),
            lambda: ok(act(anna, action="strike", target=2)),
            lambda: ok(act(anna, "roll", successes=1)),
            lambda: evening.rule("move", action="dodge", successes=0),
            lambda: evening.rule("ruling", changes=[{"kind": "skip"}], note="Duke is the traitor"),
            lambda: evening.rule("ruling", changes=[{"kind": "skip"}]),
            lambda: evening.rule("move", action="strike", target=0, successes=1),
            lambda: ok(act(anna, action="dodge", successes=1)),
        ]
        for step in steps:
            seen += [look(anna), look(boris)]
            step()
        return [*seen, look(anna)]

    seen = seen_against()
    assert seen == seen_against(melee=11, dodge=9, athletics=2, acrobatics=12, health=27)
    assert any(option["pool"] for view in seen for option in view["options"])
    assert not re.search("Duke|Lurker|chance|seed", json.dumps(seen))
    assert [view["sheet"]["name"] for view in seen[:2]] == ["Anna", "Boris"]


def test_a_seats_log_does_not_depend_on_an_allys_skills(evening):
    def seen_beside(**figures):
        anna = ANNA | figures
        evening.fight = evening.start([[anna, BORIS], [DUKE]], position="A-C")
        evening.rule("move", action="strike", successes=1)
        evening.rule("move", action="dodge", successes=1)
        evening.rule("ruling", changes=[{"kind": "sheet", "row": 0, "sheet": anna | {"dodge": 9}}])
        return [look(evening.phone(at))["log"] for at in (0, 1)]

    (own, allys), (other_own, other_allys) = seen_beside(), seen_beside(melee=11, athletics=1)
    assert (own != other_own, allys == other_allys) == (True, True)


def test_every_field_of_a_view_is_either_shown_or_withheld_on_purpose():
    for view, shown in seat_views.SHOWN.items():
        assert set(view.model_fields) == shown | seat_views.WITHHELD.get(view, set()), view


def test_a_player_moves_only_their_own_fighter_and_only_as_offered(evening):
    anna, boris = evening.phone(0), evening.phone(1)
    assert (look(boris)["yours"], look(boris)["options"]) == (False, [])
    assert refusal(act(boris, action="approach", target=2)) == (403, "not_your_turn")
    assert refusal(act(boris, "roll")) == (403, "not_your_turn")
    for move in ({"target": 3}, {"target": None}, {"target": 2, "successes": 1}):
        assert refusal(act(anna, action="approach", **move)) == (422, "not_open")
    move = {"seen": ok(anna.get("/api/table"))["tag"], "action": "approach", "target": 2}
    ok(anna.post("/api/table/move", json=move))
    assert refusal(anna.post("/api/table/move", json=move)) == (409, "stale")
    assert evening.rule("move", action="let_in")["moment"]["fighters"][0]["contacts"] == [3]
    evening.rule("ruling", seats={0: {"autopilot": True}})
    assert (look(anna)["sheet"], look(anna)["yours"]) == (None, False)


def test_a_phone_is_not_held_up_by_a_hidden_foes_turn(evening):
    evening.rule("ruling", changes=[{"kind": "order", "order": [2, 0, 1, 3]}])
    assert ok(evening.gm.get(f"/api/fights/{evening.fight}"))["ambush"] == 2
    anna = evening.phone(0)
    assert look(anna)["yours"]
    ok(act(anna, action="approach", target=2))
    assert len(look(anna)["moment"]["fighters"]) == 3
    assert evening.rule("undo", steps=2)["ambush"] == 2


def test_only_the_party_can_be_given_to_a_player(evening):
    def invite(row):
        return refusal(evening.gm.post("/api/share/players", json={"row": row}))[1]

    assert [invite(row) for row in (0, 3, 9)] == ["seat_taken", "not_of_party", "not_of_party"]
    path = f"/api/share/players/{evening.guest(0).id}"
    assert refusal(evening.gm.put(path, json={"row": 3}))[1] == "not_of_party"
    assert [one["row"] for one in ok(evening.gm.put(path, json={"row": 1}))["players"]] == [1, None]


def test_a_lent_fighter_stays_its_owners(evening):
    def seat(at, row):
        path = f"/api/share/players/{evening.guest(at).id}"
        return ok(evening.gm.put(path, json={"row": row}))

    def seats():
        return [(one["name"], one["row"]) for one in ok(evening.gm.get("/api/share"))["players"]]

    assert seat(0, 1)["unclaimed"] == []
    assert seats() == [("Anna", 1), ("Boris", None)]
    anna = evening.phone(0)
    assert look(anna)["sheet"]["name"] == "Boris"
    assert ok(anna.get("/api/sheets"))["sheets"]["own"]["name"] == "Anna"
    assert refusal(evening.gm.post("/api/share/players", json={"row": 0}))[1] == "seat_taken"
    evening.start([[BORIS, DUKE, ANNA], [LURKER]])
    seat(0, 1)  # A fighter with no link is only lent too, while Anna is there.
    assert seats() == [("Anna", 1), ("Boris", 0)]
    evening.start([[DUKE, BORIS], [LURKER]])
    assert seats() == [("Anna", None), ("Boris", 1)]
    seat(0, 0)
    assert seats() == [("Duke", 0), ("Boris", 1)]


def test_a_link_outlives_the_fight_and_the_server(evening):
    evening.restart()
    assert not ok(evening.gm.get("/api/share"))["on"]
    assert look(evening.phone(0))["yours"]
    fight = evening.start([[DUKE, ANNA | {"melee": 9}], [BORIS]])
    assert [look(evening.phone(at))["row"] for at in (0, 1)] == [1, None]
    ok(evening.gm.delete(f"/api/fights/{fight}"))
    assert look(evening.phone(0)) is None
    assert ok(evening.phone(0).get("/api/sheets"))["sheets"]["own"]["melee"] == 9


def test_a_player_s_sheet_follows_a_renamed_weapon(evening):
    def rename(old, new):
        amendment = {"path": ["weapons", old], "name": new}
        ok(evening.gm.patch("/api/rules", json={"amendments": [amendment]}))
        return ok(evening.phone(0).get("/api/sheets"))["sheets"]["own"]["weapon"]

    ok(evening.gm.put("/api/rules", json={"weapons": {"pike": {"damage": 2, "close_penalty": 3}}}))
    rename("pike", "lance")
    rules = ok(evening.gm.get("/api/library"))["rules"]
    evening.start([[ANNA | {"weapon": "lance"}, BORIS], [DUKE]], rules=rules)
    assert rename("lance", "pole") == "pole"


def test_a_damaged_file_is_not_described_to_a_guest(evening):
    (data_folder() / "fights" / f"{evening.fight}.json").write_text("{")
    answer = evening.phone(0).get("/api/table")
    assert (*refusal(answer), answer.json()["detail"]) == (503, "ask_the_gm", None)


def test_each_player_has_their_own_progress_and_a_bounded_folder(evening, monkeypatch):
    monkeypatch.setattr(guest_context, "KEPT_DUELS", 2)
    anna, sheet = evening.phone(0), Fighter(**ANNA)
    solve(Game.duel(sheet, sheet))
    for _ in range(3):
        path = f"/api/fights/{ok(anna.post('/api/fights', json={'opponent': 'own'}))['id']}"
    assert ok(anna.get("/api/fights"))["total"] == 2
    move = {"revision": 0, "action": "approach", "insist": True}
    ok(anna.post(f"{path}/move", json=move))
    while (view := ok(anna.get(path)))["moment"]["phase"] != "over":
        asked = {"revision": view["revision"]}
        if view["autopilot_decides"]:
            ok(anna.post(f"{path}/autopilot", json=asked))
        else:
            action = next(each["action"] for each in view["options"] if not each["unavailable"])
            ok(anna.post(f"{path}/move", json=asked | {"action": action, "insist": True}))
    assert any(
        ok(anna.get(f"{path}/review"))["ready"] or threading.Event().wait(0.2) for _ in range(600)
    )
    ok(evening.gm.post(f"/api/share/players/{evening.guest(0).id}/key"))
    clients = evening.phone(0), evening.phone(1), evening.gm
    assert [len(ok(one.get("/api/progress"))["fights"]) for one in clients] == [1, 0, 0]


def test_every_route_limits_size_and_rate(evening, monkeypatch):
    anna, boris = evening.phone(0), evening.phone(1)
    for route in OPEN:
        method, path = route.split()
        large = anna.request(method, path, content=iter([b" " * gate.MAX_BODY_BYTES, b" "]))
        long = anna.request(method, path, params={"seen": "x" * gate.MAX_ADDRESS_BYTES})
        assert (large.status_code, long.status_code) == (413, 413), route
    monkeypatch.setattr(gate, "BURST", 2)
    monkeypatch.setattr(gate, "RATE", 0)
    for client, status in ((anna, 200), (evening.device("/seat/guess"), 403)):
        assert [client.get("/api/names").status_code for _ in range(2)] == [status] * 2
        assert {call(client, route, evening.fight).status_code for route in OPEN} == {429}
    assert look(boris)


def test_practice_that_never_ends_holds_up_nobody_at_the_table(evening, monkeypatch):
    begun, release = threading.Semaphore(0), threading.Event()

    def endless(*_, **__):
        begun.release()
        release.wait(120)

    monkeypatch.setattr(drills.coach, "next_drill", endless)

    async def play():
        transport = httpx.ASGITransport(evening.guest_app)
        links = (f"http://127.0.0.1/seat/{evening.guest(at).key}" for at in (0, 1))
        anna, boris = (httpx.AsyncClient(transport=transport, base_url=link) for link in links)
        counts = (anna, 2), (boris, gate.MOST_OPEN + 1)
        asked = [one.post("/api/drills", json={}) for one, n in counts for _ in range(n)]
        waiting = [asyncio.create_task(one) for one in asked]
        try:
            for _ in range(gate.PRACTICE_CONCURRENCY):
                assert await asyncio.to_thread(begun.acquire, timeout=120)
            tag = ok(await anna.get("/api/table"))["tag"]
            move = {"seen": tag, "action": "approach", "target": 2}
            ok(await anna.post("/api/table/move", json=move))
            await asyncio.to_thread(evening.rule, "move", action="let_in")
            assert [one.result().status_code for one in waiting if one.done()] == [429]
        finally:
            release.set()
            await asyncio.gather(*waiting)

    asyncio.run(play())
    own, table = evening.sharing.context.services(evening.guest(0)), evening.app.state.services
    assert own.analyst.solver is not table.analyst.solver


def test_the_listener_opens_on_request_tells_of_a_move_and_closes(evening, monkeypatch):
    monkeypatch.setattr(at_table, "WAIT_SECONDS", 600)
    monkeypatch.setattr(connections, "MOST_FROM_ONE", 1)
    assert "home network" in evening.gm.put("/api/share", json={"on": True}).json()["message"]
    monkeypatch.setattr(network, "home_addresses", lambda: ["127.0.0.1"])
    assert evening.gm.put("/api/share", json={"on": True, "host": "127.0.0.2"}).status_code == 422
    evening.sharing.configure(None, 0)
    [anna, _] = ok(evening.gm.put("/api/share", json={"on": True}))["players"]
    port, path = re.fullmatch(r"http://127.0.0.1:(\d+)(/seat/[\w-]{32}/)", anna["link"]).groups()
    assert evening.gm.get(f"/api/share/players/{anna['id']}/code").text.count("<svg") == 1

    phone = http.client.HTTPConnection("127.0.0.1", int(port), timeout=120)
    phone.request("GET", f"{path}api/table")
    phone.request("GET", f"{path}api/table?seen={json.load(phone.getresponse())['tag']}")
    with socket.create_connection(("127.0.0.1", int(port)), timeout=120) as one_too_many:
        assert one_too_many.recv(1) == b""
    evening.rule("move", action="approach", target=3)
    assert json.load(phone.getresponse())["fight"]["moment"]["phase"] == "meet"
    phone.close()
    assert ok(evening.gm.put("/api/share", json={"on": False}))["players"][0]["link"] is None
    assert not any(thread.name == listener.THREAD for thread in threading.enumerate())


@pytest.fixture
def port(evening, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.5)
    evening.sharing.configure("127.0.0.1", 0)
    evening.sharing.start()
    return evening.sharing.port


def is_dropped(connection, drip=b""):
    """Whether the server hangs up, however often `drip` is sent meanwhile."""
    with suppress(ConnectionError):
        for _ in range(300):
            connection.sendall(drip)
            if select.select([connection], [], [], 0.1)[0] and not connection.recv(1 << 16):
                return True
        return False
    return True


@pytest.mark.parametrize(
    ("sent", "drip"),
    [
        ("", b""),
        ("GET {seat}/ HTTP/1.1\r\nHost: a", b"a"),
        ("GET {seat}/api/names HTTP/1.1\r\nHost: a\r\n\r\nGET / HTTP/1.1\r\nHost: a", b"a"),
        ("DELETE {seat}/api/progress HTTP/1.1\r\nHost: a\r\nContent-Length: 999\r\n\r\n", b" "),
        ("POST /no-key HTTP/1.1\r\nHost: a\r\nContent-Length: 999\r\n\r\n", b" "),
    ],
    ids=["nothing", "headers", "second headers", "body", "refused body"],
)
def test_a_half_sent_request_loses_its_connection(evening, port, monkeypatch, sent, drip):
    monkeypatch.setattr(connections, "MOST_FROM_ONE", 1)
    seat, folder = f"/seat/{evening.guest(0).key}", data_folder() / "players" / evening.guest(0).id
    folder.mkdir(parents=True)
    (folder / "progress.json").write_text("{}")
    with socket.create_connection(("127.0.0.1", port), timeout=120) as stalled:
        stalled.sendall(sent.format(seat=seat).encode())
        assert is_dropped(stalled, drip)
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 120)
    assert httpx.get(f"http://127.0.0.1:{port}{seat}/", timeout=120, trust_env=False).is_success
    assert (folder / "progress.json").exists()


def test_an_answer_may_take_longer_than_a_request(evening, port, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 2)
    monkeypatch.setattr(at_table, "WAIT_SECONDS", 2.5)
    tag = ok(evening.phone(0).get("/api/table"))["tag"]
    link = f"http://127.0.0.1:{port}/seat/{evening.guest(0).key}/api/table?seen={tag}"
    assert ok(httpx.get(link, timeout=120, trust_env=False))["tag"] == tag


def test_the_home_address_comes_before_a_containers_and_a_public_one_never(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "192.168.9.1", "eth0": "203.0.113.5"}
    cards |= {"eth1": "10.0.0.7", "wlan0": "192.168.1.20", "down0": "192.168.0.2"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in cards.items()
    }
    states = {name: SimpleNamespace(isup=name != "down0") for name in cards}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    assert network.home_addresses() == ["192.168.1.20", "10.0.0.7", "192.168.9.1"]


def test_the_command_explains_a_bad_address_or_port(cli, monkeypatch):
    monkeypatch.setattr("randori.app.web.server.warm_up", lambda: None)
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for flags, said in (
            (["--share-host", "localhost"], "IPv4"),
            (["--share-host", "127.0.0.1", "--share-port", port], "--share-port N"),
            ([], "home network"),
            (["--port", port, "--share-port", port], "port of their own"),
        ):
            result = cli("serve", "--port", 0, "--share", *flags)
            assert (result.status, said in result.stderr) == (2, True), result.stderr

"""A GM's page and the players' phones at once, each in a browser context of its own."""

import pytest
from browsing import click, picture_faults, play, saved, settle, start
from playwright.sync_api import expect

from randori.app.web.practice.open_drills import OpenDrills
from randori.app.web.server import open_services
from randori.app.web.share.sharing import Sharing
from randori.env.files import load_fighter, load_rules, load_scene
from randori.env.folders import data_folder
from randori.env.model.fighters import Fighter
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.eval import coach
from randori.eval.coach import daily

ANNA = {"name": "Anna", "melee": 6, "dodge": 5, "athletics": 6, "acrobatics": 4, "health": 3}
BORIS, THUG = (ANNA | {"name": name} for name in ("Boris", "Thug"))
PHONE = {"width": 360, "height": 640}

# What of the picture and of the moves cannot be seen without scrolling.
OUT_OF_SIGHT = """() =>
  [...document.querySelectorAll(".picture > svg, .decision button:not([data-aim])")]
  .filter((one) => {
    const [box, frame] = [one, one.closest(".card")].map((e) => e.getBoundingClientRect());
    const bottom = Math.min(innerHeight, frame.bottom + 1);
    return box.bottom > bottom || box.right > innerWidth || box.height < 28;
  }).map((one) => one.textContent)"""


@pytest.fixture
def restart(site, address):
    """Start sharing afresh from the disk, at the same port, as a new server would."""
    app, _ = site

    def restart(port=None):
        app.state.sharing.stop()
        port = app.state.sharing.port if port is None else port
        app.state.services = open_services()
        app.state.sharing = Sharing(app.state.services)
        app.state.sharing.configure("127.0.0.1", port)
        return app.state.sharing

    restart(0)
    yield restart
    restart(0)


@pytest.fixture
def phone(browser, restart, language):
    contexts, faults = [], []

    def open_link(link):
        context = browser.new_context(
            viewport=PHONE, is_mobile=True, has_touch=True, locale=language, reduced_motion="reduce"
        )
        contexts.append(context)
        context.set_default_timeout(120_000)
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("request", lambda asked: link in asked.url or faults.append(asked.url))
        context.on("response", lambda got: got.status != 404 or faults.append(got.url))
        page = context.new_page()
        page.goto(link)
        page.evaluate("localStorage['randori.pace'] = JSON.stringify('instant')")
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []


def invited(page, sides, **request):
    """A link for the first fighter, by the API."""
    start(page, sides, **request)
    page.request.put("/api/share", data={"on": True})
    page.request.put("/api/share/fight", data={"fight": page.url.rpartition("/")[2]})
    players = page.request.post("/api/share/players", data={"row": 0}).json()["players"]
    page.reload()  # It follows the phones only once it knows that it is shared.
    return players[0]["link"]


def test_two_players_and_their_gm_fight_on_three_devices(page, phone, restart, no_odds):
    start(page, [[ANNA, BORIS], [THUG]], scene={"order": [0, 1, 2]})
    click(page, "Phones")
    click(page, "Start sharing")
    phones = []
    for name in ("Anna", "Boris"):
        page.get_by_role("button", name=f"Invite a player for {name}").dblclick()
        page.wait_for_function("() => document.querySelector('.qr')?.naturalWidth > 0")
        phones.append(phone(page.get_by_label(f"Link for {name}").input_value()))
        page.keyboard.press("Escape")
    expect(page.locator(".player .badge")).to_have_text(["connected"] * 2)
    page.keyboard.press("Escape")
    anna, boris = phones

    expect(anna).to_have_title("Your turn · Anna · Randori")
    expect(boris.locator(".decision")).to_have_text("Anna acts")
    anna.locator("[data-action=approach]").dblclick()
    anna.locator("[data-action=grab]").tap()
    anna.locator("[data-successes='0']").tap()
    expect(page.locator(".decision h2")).to_have_text("Boris acts")
    assert len(saved(page).steps) == 3

    # Boris is practising when his turn comes, and then the GM moves for him.
    boris.goto(f"{boris.url}#/drills")
    boris.get_by_role("link", name="To the table").tap()
    play(page, "approach")
    expect(boris.locator("[data-action=strike]")).to_be_visible()

    sharing = restart()
    expect(boris.locator("#call")).to_contain_text("No connection")
    play(page, "strike")
    sharing.start()
    boris.get_by_role("button", name="Roll").tap()
    expect(page.locator(".log")).to_contain_text("Boris rolls")
    expect(anna.locator(".log")).to_contain_text("Boris rolls")
    strikes = [one.locator(".step", has_text="Boris: strike") for one in phones]
    assert ["melee" in strike.inner_text() for strike in strikes] == [False, True]

    anna.context.set_offline(True)
    settle(page)
    click(page, "Phones")
    click(page, "Take the fight off")
    anna.context.set_offline(False)
    expect(anna.locator("#screen")).to_contain_text("No fight is on the table")
    click(page, "Revoke")
    page.locator("dialog").last.get_by_role("button", name="Revoke").click()
    expect(anna.locator("#call")).to_contain_text("This link does not work")
    expect(boris.locator("#call")).to_be_empty()


@pytest.mark.parametrize("language", ["ru"])  # Its words are the longer.
def test_four_against_four_fits_a_small_phone(page, phone, no_odds):
    anna = phone(invited(page, [[ANNA, *[BORIS] * 3], [THUG] * 4]))
    for action in ("approach", "strike"):
        expect(anna.locator(f"[data-action={action}]")).to_be_visible()
        assert anna.evaluate(OUT_OF_SIGHT) == []
        anna.locator(f"[data-action={action}]").tap()
    expect(anna.locator(".counts")).to_be_visible()
    assert anna.evaluate(OUT_OF_SIGHT) == []


@pytest.mark.parametrize("language", ["ru"])
def test_a_hint_leaves_the_picture_its_names_and_its_legend_as_they_were(page, phone, no_odds):
    name = "Графиня Вильгельмина"
    link = invited(page, [[ANNA | {"name": name}], [THUG]])
    anna = phone(link)
    anna.goto(f"{link}#/practice")
    click(anna, "Начать бой")
    anna.get_by_role("button", name="Подсказка").tap()
    expect(anna.locator(".advice")).to_be_visible()
    expect(anna.locator(".plate .name").first).to_have_text(name)
    expect(anna.locator(".legend li")).to_have_count(3)
    expect(anna.locator(".legend")).to_be_in_viewport(ratio=1)
    assert picture_faults(anna) == []


def test_the_same_link_gives_practice_a_review_a_crib_sheet_and_progress(page, phone, no_odds):
    link = invited(page, [[ANNA], [THUG]])
    hex_ = {"trained": True, "skill": "melee", "effects": [{"give": "cursed"}]}
    page.request.put("/api/rules", data={"techniques": {"hex": hex_}, "conditions": {"cursed": {}}})
    anna = phone(link)
    anna.get_by_role("button", name="Sections").tap()
    anna.get_by_role("link", name="Practice").tap()
    anna.locator(".team.side1 select").select_option(label="Anna (yours)")
    click(anna, "Start the fight")
    play(anna, "approach")
    assert "hex" not in anna.content().lower()
    assert anna.evaluate(OUT_OF_SIGHT) == []
    while not anna.locator(".outcome").count():
        insist = anna.locator("[data-key=p]")
        (insist if insist.count() else anna.locator("[data-action]:enabled").first).tap()
        settle(anna)
    anna.locator("a[data-key=r]").tap()
    expect(anna.locator(".split")).to_be_visible()
    expect(anna.locator("a[download]")).to_be_hidden()
    anna.locator("#screen").get_by_role("link", name="Crib sheet").tap()
    expect(anna.locator(".crib li").first).to_be_visible()
    expect(anna.locator("#call")).to_contain_text("Your turn")
    anna.emulate_media(media="print")
    assert anna.locator("body").inner_text().strip() == anna.locator(".crib").inner_text().strip()
    anna.emulate_media(media="screen")
    anna.goto(f"{link}#/progress")
    expect(anna.locator(".stat strong").first).to_have_text("1")
    assert page.request.get("/api/progress").json()["fights"] == []


def player_folder(page):
    (player,) = page.request.get("/api/share").json()["players"]
    return data_folder() / "players" / player["id"]


@pytest.mark.parametrize("language", ["ru"])
def test_a_drill_with_many_moves_fits_a_small_phone(page, phone, no_odds):
    link = invited(page, [[ANNA], [THUG]])
    rules = load_rules("wrestling")
    wrestler = load_fighter("judoka").but(techniques=rules.trained)
    brawl = Game.of(load_scene("tavern-brawl"))
    positions = [
        Position.parse(Game.duel(wrestler, "guard", rules), "B9t1 B:body:A A:body:B"),
        Position.parse(Game.duel(wrestler, "guard", rules), "A9b1 B9t1 B:throat:A"),
        Position.parse(Game.duel("duellist", "smith", "two-actions"), "A-B"),
        Position.parse(Game.duel("veteran", "zealot", "all-out"), "A-B"),
        Position.parse(brawl, "A-E A-F turn:A"),
    ]
    anna, drills = phone(link), OpenDrills(player_folder(page))
    for position in positions:
        id_ = drills.add(coach.Drill(position, "own_mistake", tuple(position.moves()), False))
        anna.goto(f"{link}#/drills/own_mistake/{id_}")
        expect(anna.locator("[data-action]")).to_have_count(len(position.moves()))
        expect(anna.locator("#call .button")).to_be_visible()
        for shown in anna.locator(".decision h2, [data-action]").all():
            expect(shown).to_be_in_viewport(ratio=1, timeout=1000)
        assert picture_faults(anna) == []


def test_todays_practice_on_a_phone_ends_in_a_duel_whose_hint_leaves_the_moves_in_view(
    page, phone, no_odds, monkeypatch
):
    monkeypatch.setattr(daily, "DRILLS", 1)
    link = invited(page, [[ANNA], [THUG]])
    held = Fight(Position.parse(Game.duel(Fighter(**ANNA), Fighter(**THUG)), "r2 B3t1 B:body:A"))
    held.play("grab_throat")
    coach.record_fight(held, coach.review(held, exact=True), player_folder(page))
    anna = phone(link)

    def seeded(route):
        route.continue_(post_data=route.request.post_data and '{"seed": 1}')

    anna.route("**/api/today?*", seeded)
    anna.goto(f"{link}#/practice")
    anna.get_by_role("link", name="Start today’s practice").tap()
    anna.locator("[data-action=overpower]").tap()
    expect(anna.get_by_role("button", name="On to the duel")).to_be_in_viewport()
    click(anna, "On to the duel")
    expect(anna.locator("#screen")).to_contain_text("caught in a grip")
    anna.get_by_role("link", name="Start the duel").tap()
    expect(anna.locator(".picture")).to_contain_text("Grip on the body")
    anna.locator("[data-key=h]").tap()
    expect(anna.locator(".move.hinted")).to_be_visible()
    assert anna.evaluate(OUT_OF_SIGHT) == []
    assert picture_faults(anna) == []


QUICK_CUT = {"quick": True, "spend": {"actions": 1}, "defences": ["parry"], "effects": ["wound"]}
BOOK = {
    "base": "blank",
    "contest": "opposed",
    "skills": {"blades": 5, "body": 2},
    "soak_roll": "body",
    "counters": {"actions": {"full": 2, "refill": "round"}, "luck": {"full": 3}},
    "techniques": {"cut": QUICK_CUT | {"skill": "blades - target_body"}},
    "defences": {"parry": {"skill": "blades", "spend": {"actions": 1}}},
}


def test_a_turn_of_quick_cuts_is_endured_soaked_and_its_cost_carried_on(page, phone, no_odds):
    sides = [[{"name": "Anna"}], [{"name": "Thug"}]]
    by_hand = {"seats": [{}, {}], "settings": {"dice": "ask", "auto_defence": True}}
    anna = phone(invited(page, sides, scene={"rules": BOOK, "position": "A-B"}, **by_hand))

    def enter(screen, successes):
        screen.locator(f".decision > .counts [data-successes='{successes}']").click()

    cut = anna.locator("[data-action=cut]")
    expect(cut).to_contain_text("= 5 ± ? dice quick · actions −1")
    expect(anna.locator(".counters li")).to_have_text(["Annaactions2/2luck3/3", "Thugactionsluck"])
    cut.click()
    enter(anna, 3)
    play(page, "endure")
    expect(page.locator(".decision h2")).to_have_text("Thug rolls to soak")
    enter(page, 1)
    expect(anna.locator(".decision")).to_contain_text("The turn goes on: actions 1/2.")
    assert anna.evaluate(OUT_OF_SIGHT) == []
    anna.get_by_role("button", name="End the turn").click()

    expect(page.locator(".decision h2")).to_have_text("Thug acts")
    page.locator(".entry [data-successes='2']").click()
    anna.locator("[data-action=parry]").click()
    enter(anna, 0)
    expect(anna.locator(".decision h2")).to_have_text("Roll your soak · Anna")
    enter(anna, 1)
    expect(page.locator(".roll")).to_have_count(3)
    click(page, "Edit: Anna")
    page.get_by_label("luck, of 3").fill("1")
    click(page, "Apply")
    expect(anna.locator(".step").first).to_have_text("GM’s ruling: Anna: luck 3 → 1")
    anna_now = saved(page).position.status(0)
    assert (anna_now.health, anna_now.counters) == (11, {"actions": 0, "luck": 1})

    start(page, sides, scene={"rules": BOOK}, **by_hand)
    expect(page.locator(".step")).to_have_count(0)
    click(page, "Wounds from an earlier fight")
    expect(page.locator("dialog")).to_contain_text("Anna ended it with 11 of 12; luck: 1 of 3")
    click(page, "Apply")
    expect(page.locator(".counters li").first).to_have_text("Annaactions2/2luck1/3")

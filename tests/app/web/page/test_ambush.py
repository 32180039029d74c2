"""Hidden and renamed fighters on the GM's screen."""

import pytest
from browsing import both_languages, click, press, saved, settle, start
from playwright.sync_api import expect

SIDES = [["abel"], ["guard", "thug"]]
NPC = {"autopilot": True, "level": "novice"}
SEATS = [{}, NPC | {"alias": "A stranger"}, NPC | {"hidden": True}]


@pytest.fixture(autouse=True)
def _no_forecast(context):
    context.route("**/forecast?*", lambda route: route.abort())


def still_hidden(page):
    return saved(page).notes["session"]["seats"][2]["hidden"]


@both_languages
def test_no_key_springs_the_ambush_and_its_own_button_does(page, context, say):
    start(page, SIDES, scene={"order": [2, 0, 1]}, seats=SEATS, settings={"dice": "app"})
    players = context.new_page()
    players.goto(page.url.replace("#/fight/", "#/players/"))
    expect(page.locator(".decision .primary")).to_contain_text(say("Keep waiting", "Ждать дальше"))
    press(page, "1")
    assert saved(page).steps == ()
    for key in ("a", "Enter"):
        press(page, key)
        assert (still_hidden(page), saved(page).position.turn) == (True, 0)
        expect(page.locator(".step")).to_contain_text(say("keeps waiting", "ждёт в засаде"))
        press(page, "z")
    expect(players.locator(".plate .name")).to_have_count(2)
    expect(players.locator(".step")).to_have_count(0)
    click(page, say("Spring the ambush", "Раскрыть засаду"))
    expect(players.locator(".plate .name")).to_have_count(3)
    expect(page.locator(".lurking")).to_have_count(0)


def test_running_all_npcs_stops_at_the_ambush_to_ask(page):
    scene = {"order": [1, 2, 0], "position": "A-B turn:B"}
    settings = {"dice": "app", "auto_npc": True, "auto_defence": True}
    start(page, SIDES, scene=scene, seats=SEATS, settings=settings)
    click(page, "Run all NPCs")
    expect(page.get_by_role("button", name="Keep waiting")).to_be_visible()
    settle(page)
    assert (still_hidden(page), saved(page).position.turn) == (True, 2)
    press(page, "f")
    expect(page.locator("dialog")).to_contain_text("hidden will enter the fight")


def test_the_gms_picture_marks_who_is_hidden_or_renamed(page):
    start(page, SIDES, seats=SEATS)
    expect(page.locator(".plate.lurking .name")).to_have_text("thug")
    expect(page.locator(".plate .state")).to_contain_text(["“A stranger”", "hidden"])
    expect(page.locator(".order .lurking")).to_have_text("thug")
    expect(page.locator(".picture-key")).to_contain_text("the players see “A stranger”")
    click(page, "Edit: guard")
    click(page, "Flees the fight")
    expect(page.locator(".decision .banner")).to_contain_text("see this fight as over")

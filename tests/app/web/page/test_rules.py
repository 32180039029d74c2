"""The Rules screen."""

import re

import pytest
from browsing import click, saved, section, settle
from playwright.sync_api import expect

from randori.agents import solve
from randori.env.files import load_fighter
from randori.env.folders import data_folder
from randori.env.play.game import Game


def test_a_changed_rule_loses_its_tag_and_shows_the_new_exact_odds(page):
    page.goto("/#/rules/approach")
    zone = page.locator("li", has=page.locator("#setting-control_zone"))
    expect(zone.locator(".tag")).to_have_text("book")
    expect(page.locator("li", has_text="Sides of a die").locator(".tag")).to_have_text("house")
    zone.get_by_role("checkbox").uncheck()
    expect(zone.locator(".tag")).to_have_text("yours")
    win = solve(Game.duel("abel", "cossack", {"control_zone": False})).summary.win
    expect(page.locator(".ends .side0 strong")).to_have_text(f"{win:.1%}")
    expect(page.locator("aside .badge")).to_have_text("exact")

    page.get_by_role("link", name="GM's table").click()
    click(page, "Start the fight")
    settle(page)
    assert not saved(page).game.rules.control_zone


def kept(page):
    return page.request.get("/api/library").json()["rules"]


def tag_of(page, key):
    return page.locator("li", has=page.locator(f"#setting-{key}")).locator(".tag")


@pytest.mark.usefixtures("no_odds")
def test_typing_and_clicking_go_on_while_changes_are_saved(page):
    page.goto("/#/rules/grips")
    throat = page.locator("#setting-throat_penalty")
    throat.focus()
    page.keyboard.press("ControlOrMeta+a")
    for key in ("3", "Tab"):
        page.keyboard.press(key)
    expect(tag_of(page, "throat_penalty")).to_have_text("yours")
    for key in ("1", "Tab", "5"):
        page.keyboard.press(key)
    # The save ends between the press and the release.
    page.locator("#setting-melee_escape").hover()
    page.mouse.down()
    expect(tag_of(page, "throw_damage")).to_have_text("yours")
    page.mouse.up()
    expect(tag_of(page, "melee_escape")).to_have_text("yours")
    keys = ("throat_penalty", "shift_bonus", "throw_damage", "melee_escape")
    assert [kept(page)[key] for key in keys] == [3, 1, 5, False]

    section(page, "dice")
    page.locator("#setting-success_on").fill("9")
    page.keyboard.press("Tab")
    expect(page.locator(".notice.bad")).not_to_contain_text("success_on")
    expect(page.locator("#setting-success_on")).to_have_value("5")

    section(page, "grips")
    page.locator("#setting-breath").fill("2")
    section(page, "book")
    click(page, "Restore defaults")
    expect(page.locator(".undoable")).to_contain_text("5 values")
    expect(throat).to_have_value("4")
    click(page, "Undo")
    expect(throat).to_have_value("3")


@pytest.mark.usefixtures("no_odds")
def test_an_older_tab_and_an_import_keep_what_is_there(page, context):
    older = context.new_page()
    for tab in (older, page):
        tab.goto("/#/rules/grips")
        tab.locator("#setting-breath").wait_for()
    section(page, "weapons")
    click(page, "Add a weapon")
    page.get_by_label("Name").fill("Knife")
    page.keyboard.press("Enter")
    expect(page.locator("dialog .problem")).to_contain_text("already have “knife”")
    page.get_by_label("Name").fill("spear")
    page.keyboard.press("Enter")
    expect(page.get_by_label("spear: Damage")).to_have_value("1")
    older.locator("#setting-breath").fill("2")
    older.keyboard.press("Tab")
    expect(older.get_by_label("spear: Damage")).to_have_value("1")

    def upload(way):
        file = {"name": "r.yaml", "mimeType": "text/yaml", "buffer": b"throw_damage: 6"}
        page.locator("input[type=file]").set_input_files(file)
        click(page, way)

    upload("Add to my rules")
    expect(page.locator("#setting-throw_damage")).to_have_value("6")
    mine = kept(page)
    assert (mine["breath"], "spear" in mine["weapons"]) == (2, True)
    upload("Replace my rules")
    expect(page.get_by_label("spear: Damage")).to_have_count(0)
    click(page, "Undo")
    expect(page.get_by_label("spear: Damage")).to_have_count(1)
    assert kept(page) == mine


@pytest.mark.usefixtures("no_odds")
def test_damaged_rules_are_explained_and_what_they_held_can_be_put_back(page):
    page.request.put("/api/rules", data={"weapons": {"spear": {"damage": 2, "close_penalty": 4}}})
    sheet = load_fighter("abel").but(weapon="spear").model_dump()
    page.request.put("/api/fighters", data={"sheet": sheet})
    (data_folder() / "rules.json").write_text("{")
    page.goto("/#/fighters")
    click(page, "Edit: abel")
    expect(page.locator("dialog option:checked").first).to_have_text("spear (not in the rules)")
    page.goto("/#/rules/weapons")
    click(page, "Add “spear”")
    expect(page.get_by_role("alert").first).to_contain_text("line 1")
    page.keyboard.press("Enter")
    expect(page.get_by_label("spear: Damage")).to_have_value("1")
    expect(page.locator(".banner.bad")).to_have_count(0)


@pytest.mark.usefixtures("no_odds")
@pytest.mark.parametrize("way", ["Restore defaults", "its own line"])
def test_a_shipped_row_comes_back_from_another_spelling_of_its_name(page, way):
    page.request.put("/api/fighters", data={"sheet": load_fighter("cossack").model_dump()})
    amendments = [
        {"path": ["weapons", "sabre"], "name": "шашка"},
        {"path": ["weapons", "шашка", "damage"], "was": 3, "now": 5},
        {"path": ["weapons", "knife"], "name": "dirk"},
    ]
    assert page.request.patch("/api/rules", data={"amendments": amendments}).ok

    def carried():
        library = page.request.get("/api/library").json()
        weapon = library["fighters"][0]["weapon"]
        assert "dirk" in library["rules"]["weapons"]
        return weapon, library["rules"]["weapons"][weapon]["damage"]

    page.goto("/#/rules")
    section(page, "book" if way == "Restore defaults" else "weapons")
    click(page, way if way == "Restore defaults" else re.compile("^Restore.*: Sabre"))
    expect(page.locator(".notice")).to_have_count(1)
    assert carried() == ("sabre", 3)
    with page.expect_response("**/api/rules/reading*"):
        page.locator(".notice").get_by_role("button", name="Undo").click()
    assert carried() == ("шашка", 5)

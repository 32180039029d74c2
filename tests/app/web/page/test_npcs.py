"""Who an NPC is, and styles of one's own."""

import pytest
from browsing import click, saved, settle, unfold
from playwright.sync_api import expect

from randori.env.folders import data_folder
from randori.env.model.natures import barred

pytestmark = pytest.mark.usefixtures("no_odds")


def save_scene(page):
    click(page, "Save the scene")
    page.get_by_label("Name", exact=True).fill("The gate")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)


def open_scene(page, name):
    click(page, "Open a scene")
    click(page, name)


def test_a_beast_and_a_non_combatant_go_through_a_scene_and_a_file_into_a_fight(page):
    page.goto("/#/table")
    unfold(page, "Judoka").get_by_label("Acts as").select_option(label="Non-combatant")
    bear = unfold(page, "Guard")
    bear.get_by_label("Acts as").select_option(label="Beast")
    expect(bear.locator(".nature label:has(input:checked)")).to_have_text(["Strike", "Dodge"])
    bear.get_by_label("Grab", exact=True).check()
    bear.get_by_label("Dodge", exact=True).uncheck()
    save_scene(page)
    open_scene(page, "The postern")
    open_scene(page, "The gate")
    with page.expect_download() as download:
        click(page, "Export")
    open_scene(page, "The postern")
    click(page, "Open a scene")
    file = {"name": "s.yaml", "mimeType": "text/yaml", "buffer": download.value.path().read_bytes()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".member .facts")).to_have_text(["Non-combatant", "Beast"])
    click(page, "Start the fight")
    settle(page)
    game = saved(page).game
    assert [one.acts_as for one in game.fighters] == ["non_combatant", "beast"]
    closed = barred(game.fighters[1], game.rules)
    assert closed & {"strike", "grab", "throw", "dodge", "block"} == {"throw", "dodge", "block"}


def test_a_sheet_keeps_its_training_as_a_beast_and_loses_its_gifts_as_a_fighter(page):
    trip = {"needs": ["contact"], "skill": "melee", "effects": ["topple"], "trained": True}
    page.request.put("/api/rules", data={"techniques": {"trip": trip}})

    def kept():
        click(page, "Save")
        expect(page.locator("dialog")).to_have_count(0)
        (sheet,) = page.request.get("/api/library").json()["fighters"]
        return sheet.get("acts_as"), set(sheet["techniques"])

    page.goto("/#/fighters")
    click(page, "New fighter")
    page.get_by_label("Name", exact=True).fill("Wolf")
    page.get_by_label("Trip").check()
    page.get_by_label("Acts as").select_option(label="Beast")
    expect(page.get_by_label("Strike", exact=True)).to_be_checked()
    assert kept() == ("beast", {"strike", "dodge", "trip"})
    click(page, "Edit: Wolf")
    page.get_by_label("Acts as").select_option(label="Fighter")
    assert kept() == (None, {"trip"})


def test_a_style_is_made_in_a_seat_and_its_scene_and_fight_outlive_it(page):
    def chosen():
        return page.locator(".side1").get_by_label("Style").locator(":checked")

    def edit(name, points):
        page.goto("/#/fighters")
        click(page, "Edit: Bouncer")
        page.get_by_label("Name", exact=True).fill(name)
        page.get_by_label("Throw").fill(points)
        page.keyboard.press("Enter")
        expect(page.locator(".styles")).to_contain_text(f"Throw +{points}")
        page.goto("/#/table")

    page.goto("/#/table")
    page.locator(".side1").get_by_label("Style").select_option(label="New style…")
    page.get_by_label("Name", exact=True).fill("Bouncer")
    page.get_by_label("Throw").fill("12")
    page.keyboard.press("Enter")
    expect(chosen()).to_have_text("Bouncer")
    save_scene(page)

    edit("<b>Doorman", "3")
    expect(chosen()).to_have_text("<b>Doorman")
    page.goto("/#/fighters")
    click(page, "Delete: <b>Doorman")
    page.locator("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".styles")).not_to_contain_text("Doorman")
    page.goto("/#/table")
    open_scene(page, "The gate")
    expect(chosen()).to_have_text("Bouncer (this copy)")
    click(page, "Start the fight")
    settle(page)
    page.reload()
    expect(page.locator(".fight")).to_contain_text("Veteran, Bouncer")
    assert saved(page).notes["session"]["seats"][1]["style"]["leaning"] == {"throw": 12}
    assert "Doorman" not in (data_folder() / "styles.json").read_text()

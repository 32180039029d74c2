"""Entering the rest of a rulebook, with no file."""

import pytest
from browsing import click
from playwright.sync_api import expect

from randori.agents import solve
from randori.env.files import load_fighter, load_rules
from randori.env.folders import data_folder
from randori.env.play.game import Game

pytestmark = pytest.mark.usefixtures("no_odds")


def kept():
    return load_rules(data_folder() / "rules.json")


def save(page):
    click(page, "Save")
    expect(page.locator("dialog")).to_have_count(0)


def test_a_condition_and_a_technique_are_built_read_back_and_tried(page):
    page.request.put("/api/rules", data={"round_limit": 2})
    page.goto("/#/rules")
    box = page.locator("dialog")
    click(page, "New condition")
    box.get_by_label("Name").fill("Dazed")
    box.get_by_label("Dice to defences").fill("-3")
    expect(box.locator(".read-back")).to_contain_text("Dazed: no technique gives it")
    save(page)

    click(page, "New technique")
    box.get_by_label("Name").fill("Throw")
    expect(box.locator(".read-back")).to_contain_text("already means something")
    box.get_by_label("Name").fill("Head butt")
    box.get_by_label("In Russian").first.fill("Удар головой")
    box.get_by_label("Add a requirement").select_option(label="the two are in contact")
    box.get_by_label("The fighter rolls").select_option(label="Athletics")
    box.get_by_label("Dodge", exact=True).check()
    for effect in ("the opponent gains the condition …", "the opponent loses … health"):
        box.get_by_label("Add an effect").first.select_option(label=effect)
    box.get_by_label("How much").fill("12")
    page.keyboard.press("Tab")
    expect(box.locator(".read-back")).to_contain_text("“Dazed” and the opponent loses 12 health.")
    expect(box.locator(".trial[aria-busy=false] table")).to_have_count(2)
    figures = box.locator(".trial td").all_text_contents()
    save(page)

    butt = kept().techniques["head_butt"]
    assert (butt.skill, butt.effects) == ("athletics", (("give", "dazed"), ("hurt", 12)))
    without, now = (solve(Game.duel("abel", "cossack", r)) for r in ({"round_limit": 2}, kept()))
    assert figures[:2] == [f"{without.score:.1f}", f"{now.score:.1f}"]
    assert figures[3] == f"{now.summary.uses[0]['head_butt']:.2f}" != "0.00"
    expect(page.locator("#techniques li", has_text="Head butt").locator(".tag")).to_have_text(
        "yours"
    )

    click(page, "Delete: Dazed")
    expect(box).to_contain_text("Other rules name it: Head butt.")
    page.keyboard.press("Escape")
    click(page, "Delete: Choke")
    expect(page.locator("#techniques")).to_contain_text("Removed from your rules.")
    assert "choke" not in kept().techniques
    click(page, "Undo")
    # A button takes no second click while it is busy with the first.
    expect(page.locator("#techniques")).not_to_contain_text("Removed from your rules.")
    click(page, "Undo")
    expect(page.locator("#techniques")).not_to_contain_text("Head butt")
    assert "choke" in kept().techniques


def test_figures_are_set_an_example_is_added_and_a_sheet_uses_it(page):
    page.goto("/#/rules")
    page.locator("#setting-contest").select_option(label="Successes cancel")
    for label, value in (("rolled again", "6"), ("Clothed: Damage soaked", "1")):
        page.get_by_label(label).fill(value)
        page.keyboard.press("Tab")
    page.get_by_label("Knife: Strikes from apart").uncheck()
    click(page, "Add a wound penalty")
    save(page)
    click(page, "Rulebooks")
    click(page, "More wrestling")
    expect(page.locator("dialog")).to_contain_text("Arm lock: added")
    click(page, "Add to my rules")
    expect(page.locator("#techniques li", has_text="Sweep").locator(".tag")).to_have_text("house")
    click(page, "Edit: Sweep")
    page.get_by_text("Penalties, armour").click()
    page.get_by_label("Only for fighters").check()
    save(page)
    rules = kept()
    assert (rules.contest, rules.explode_on, rules.wounded) == ("opposed", 6, {50: 1})
    assert (rules.clothing["clothed"].soak, rules.weapons["knife"].reach) == (1, False)
    expect(page.locator(".cautions")).to_contain_text("Sweep: nobody can use it.")

    page.goto("/#/fighters")
    click(page, "Edit a copy: Abel")
    page.get_by_label("Wrestling").fill("8")
    page.get_by_label("Sweep").check()
    page.get_by_label("Off balance").check()
    save(page)
    sheet = load_fighter(data_folder() / "fighters.json", rules)
    assert (sheet.skills, sheet.techniques) == ({"wrestling": 8}, ("sweep",))
    assert sheet.conditions == ("off_balance",)

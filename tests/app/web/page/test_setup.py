"""Building, saving and opening a scene."""

from browsing import click, saved, settle
from playwright.sync_api import expect


def test_a_scene_is_balanced_saved_and_opened_again(page):
    page.goto("/#/table")
    click(page, "How many make an even fight?")
    page.locator("dialog tr", has_text="×3").get_by_role("button").click()
    expect(page.locator(".order span")).to_have_text(["Guard", "Judoka", "Guard 2", "Guard 3"])
    click(page, "Save the scene")
    page.get_by_label("Name").fill("The gate")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    click(page, "Remove: Guard 3")
    page.reload()
    expect(page.locator(".member")).to_have_count(3)
    click(page, "Open a scene")
    click(page, "The gate")
    click(page, "Start the fight")
    settle(page)
    assert saved(page).game.order == (1, 0, 2, 3)

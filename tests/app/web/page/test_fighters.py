"""The Fighters screen."""

from browsing import click, press, saved, settle
from playwright.sync_api import expect


def test_an_imported_name_stays_text(page):
    name = "<b id=bold>{n}</b> & Co"
    page.goto("/#/fighters")

    def upload(melee):
        roster = f"name,melee,dodge,athletics,acrobatics\n{name},{melee},5,5,5\n".encode()
        file = {"name": "party.csv", "mimeType": "text/csv", "buffer": roster}
        page.locator("input[type=file]").set_input_files(file)

    upload(melee=99)
    expect(page.locator(".notice")).to_contain_text("row 2")
    upload(melee=9)
    click(page, f"Edit: {name}")
    page.get_by_label("Dodge").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    page.get_by_role("link", name="GM's table").click()
    click(page, "Replace: Guard")
    page.locator("dialog .sheet", has_text=name).click()
    click(page, "Start the fight")
    settle(page)
    press(page, "Enter")
    expect(page.locator(".step").last).to_contain_text(name)
    assert page.locator("#bold").count() == 0
    assert saved(page).game.fighters[1].dodge == 2

"""The Fighters screen."""

from browsing import click, press, saved, settle
from playwright.sync_api import expect

from randori.env.files import load_fighter


def test_an_imported_name_stays_text(page):
    name = "<b id=bold>{n}</b> & Co"
    page.goto("/#/fighters")

    def upload(melee):
        roster = f"name,melee,dodge,athletics,acrobatics\n{name},{melee},5,5,5\n".encode()
        file = {"name": "party.csv", "mimeType": "text/csv", "buffer": roster}
        page.locator("header input[type=file]").set_input_files(file)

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


def test_an_edited_sheet_survives_an_import_another_tab_and_a_deletion(page):
    def put(melee):
        sheet = load_fighter("abel").but(name="Пётр", melee=melee).model_dump()
        page.request.put("/api/fighters", data={"sheet": sheet, "replaces": "Пётр"})

    def melee():
        fighters = page.request.get("/api/library").json()["fighters"]
        return {sheet["name"]: sheet["melee"] for sheet in fighters}

    put(melee=9)
    page.goto("/#/fighters")
    roster = "name,melee,dodge,athletics,acrobatics\nПётр,1,1,1,1\nOleg,2,2,2,2".encode()
    file = {"name": "party.csv", "mimeType": "text/csv", "buffer": roster}
    page.locator("header input[type=file]").set_input_files(file)
    click(page, "Keep mine")
    expect(page.locator(".notice")).to_contain_text("Namesakes left out: 1")
    page.get_by_role("searchbox").fill("петр")
    expect(page.locator(".sheet .name")).to_have_text(["Пётр"])

    click(page, "Edit: Пётр")
    put(melee=10)
    page.get_by_label("Melee", exact=True).fill("3")
    page.keyboard.press("Enter")
    expect(page.locator("dialog .problem")).to_contain_text("another tab")
    assert melee() == {"Пётр": 10, "Oleg": 2}
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)

    click(page, "Delete: Пётр")
    page.locator("dialog").get_by_role("button", name="Delete").click()
    click(page, "Undo")
    expect(page.locator(".sheet .name")).to_have_text(["Пётр"])
    assert melee() == {"Пётр": 3, "Oleg": 2}


def test_ignored_columns_are_named_however_much_else_there_is_to_say(page):
    rows = "".join(f"Squad {n},,,,,,,,\nMan {n},1,1,1,1,9,clothed,knife,7\n" for n in range(9))
    roster = f"name,melee,dodge,athletics,acrobatics,health,clothing,weapon,stealth\n{rows}"
    page.goto("/#/fighters")
    file = {"name": "party.csv", "mimeType": "text/csv", "buffer": roster.encode()}
    page.locator("header input[type=file]").set_input_files(file)
    expect(page.locator(".notice")).to_contain_text("ignored the column 'stealth'")

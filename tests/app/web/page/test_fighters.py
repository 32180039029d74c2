"""The Fighters screen."""

from browsing import click, press, saved, settle, unfold
from playwright.sync_api import expect

from randori.env.files import load_fighter, load_rules, parse_fighters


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


OWN_BOOK = {
    "base": "blank",
    "skills": {"sword_arm": None, "dodge": None, "grit": 2},
    "counters": {"luck": {"full": "grit"}},
    "weapons": {"axe": {"damage": 1}},
    "defences": {"parry": {"skill": "sword_arm", "trained": True, "spend": {"luck": 1}}},
    "techniques": {
        "hew": {
            "needs": ["contact"],
            "skill": "sword_arm",
            "defences": ["parry"],
            "effects": ["wound"],
        }
    },
}


def test_under_a_blank_book_a_sheet_has_its_skills_and_another_book_s_says_why_not(page):
    page.request.put("/api/fighters", data={"sheet": load_fighter("cossack").model_dump()})
    page.request.put("/api/rules", data=OWN_BOOK)
    page.goto("/#/fighters")
    expect(page.locator(".sheet .problem")).to_contain_text("skills: Melee, Athletics, Acrobatics.")
    expect(page.locator("main")).to_contain_text("No ready-made fighter fits")

    click(page, "New fighter")
    expect(page.get_by_label("Melee")).to_have_count(0)
    page.get_by_label("Name", exact=True).fill("Ann")
    page.get_by_label("Parry").check()
    page.get_by_label("Sword arm").fill("")
    page.keyboard.press("Enter")
    page.get_by_label("Sword arm").fill("7")
    page.keyboard.press("Enter")
    ann = page.locator(".sheet", has_text="Ann")
    expect(ann.locator("dl div")).to_have_text(["Sword arm7", "Dodge5", "Grit2", "Health12"])

    click(page, "Edit: cossack")
    click(page, "Take off what the rules lack")
    page.get_by_label("Sword arm").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator(".sheet .problem")).to_have_count(0)
    with page.expect_download() as exported:
        click(page, "Export")
    cossack, ann = parse_fighters(exported.value.path().read_bytes(), "fighters.json", OWN_BOOK)
    assert (cossack.all_skills.keys(), ann.techniques) == ({"sword_arm", "dodge"}, ("parry",))


def test_a_setup_has_fighters_that_fit_the_book_and_keeps_the_scene_of_the_last(page, no_odds):
    names = page.locator(".member .name")
    page.goto("/#/table")
    click(page, "Replace: Guard")
    page.locator("dialog .sheet", has_text="Thug").click()
    page.request.put("/api/rules", data={"base": "blank"})
    expect(names).to_have_text(["Fighter 1", "Fighter 2"])
    page.request.put("/api/rules", data=OWN_BOOK)
    expect(page.locator(".member").first).to_contain_text("Sword arm5")
    unfold(page, "Fighter 1").get_by_label("Luck").fill("1")
    page.keyboard.press("Tab")

    page.request.put("/api/rules", data={})
    expect(names).to_have_text(["Judoka", "Thug"])
    page.reload()
    click(page, "Back to the earlier scene")
    expect(names).to_have_text(["Fighter 1", "Fighter 2"])
    click(page, "Start the fight")
    settle(page)
    assert saved(page).game.start().status(0).counters == {"luck": 1}

    page.request.put("/api/rules", data=load_rules("two-actions").changes())
    page.goto("/#/practice")
    expect(names).to_have_text(["Duellist", "Sergeant"])
    click(page, "Open a scene")
    page.locator("dialog li", has_text="Tavern brawl").get_by_role("button").click()
    expect(page.locator(".banner")).to_contain_text("played under its own")
    click(page, "Start the fight")
    settle(page)
    assert saved(page).game.rules.base == "standard"

"""One library on the page: what is changed in one tab holds in every other, and in every scene."""

import pytest
from browsing import click, saved, settle, start
from playwright.sync_api import expect

from randori.env.files import load_fighter

pytestmark = pytest.mark.usefixtures("no_odds")

AXE = {"weapons": {"axe": {"damage": 1, "close_penalty": 0}}}
IRA = load_fighter("abel").but(name="Ira", melee=6).model_dump(mode="json")


def stock(page, rules=None, **sheet):
    assert page.request.put("/api/rules", data=rules or {}).ok
    assert page.request.put("/api/fighters", data={"sheet": IRA | sheet}).ok


def library(page):
    return page.request.get("/api/library").json()


def tab(context, screen):
    page = context.new_page()
    page.goto(f"/#/{screen}")
    page.locator("h1").wait_for()
    return page


def submit(page, **fields):
    for label, value in fields.items():
        page.locator("dialog").get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)


def edit(page, name, **fields):
    click(page, f"Edit: {name}")
    submit(page, **fields)


def delete(page, name):
    click(page, f"Delete: {name}")
    page.locator("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator("dialog")).to_have_count(0)


def take(page, name):
    click(page, "Replace: Judoka")
    page.locator("dialog .sheet", has_text=name).click()


def save_scene(page):
    click(page, "Save the scene")
    submit(page, Name="Our ambush")


def open_scene(page, name):
    click(page, "Open a scene")
    page.locator("dialog button.plain", has_text=name).click()


def fight(page):
    click(page, "Start the fight")
    settle(page)
    return saved(page).game


def test_a_scene_keeps_a_deleted_weapon_as_it_last_stood_and_says_so(page, context):
    page.request.put("/api/rules", data=AXE)
    table = tab(context, "table")
    click(table, "Edit: Judoka")
    table.locator("dialog").get_by_label("Weapon").select_option(label="Axe")
    click(table.locator("dialog"), "Save")
    save_scene(table)
    open_scene(table, "The postern")

    rules = tab(context, "rules/weapons")
    rules.get_by_label("Axe: Damage").fill("5")
    rules.keyboard.press("Tab")
    click(rules, "Rename: Axe")
    submit(rules, Name="Great axe")
    delete(rules, "Great axe")

    click(table, "Open a scene")
    expect(table.locator("dialog li", has_text="Our ambush").first).to_contain_text("its own copy")
    table.keyboard.press("Escape")
    open_scene(table, "Our ambush")
    expect(table.locator(".banner")).to_contain_text("“Great axe” is not in your rules")
    game = fight(table)
    assert game.rules.weapons[game.fighters[0].weapon].damage == 5


def test_an_open_setup_follows_another_tab_but_for_what_it_changed_itself(page, context):
    stock(page, AXE, weapon="axe")
    table, fighters, rules = (tab(context, name) for name in ("table", "fighters", "rules/weapons"))
    take(table, "Ira")
    table.get_by_label("Add a ward").select_option(label="Ira")
    edit(table, "Ira", Dodge="1")
    member = table.locator(".side0 .member")
    expect(member).to_contain_text("changed for this scene: dodge")

    edit(fighters, "Ira", Name="Irina", Melee="9", Dodge="8")
    click(rules, "Rename: Axe")
    submit(rules, Name="old chopper")
    expect(member.locator(".name")).to_have_text("Irina")
    expect(member).to_contain_text("old chopper")
    expect(fighters.locator(".sheet", has_text="Irina")).to_contain_text("old chopper")
    click(rules.locator(".undoable"), "Undo")
    expect(member).to_contain_text("Axe")

    edit(fighters, "Irina", Melee="11")
    delete(fighters, "Irina")
    expect(table.locator(".banner")).to_contain_text("“Irina” is no longer among your fighters")
    table.reload()
    game = fight(table)
    ira = game.fighters[0]
    assert (ira.name, ira.melee, ira.dodge, game.roles[0].protected) == ("Irina", 11, 1, True)


def test_a_scene_whose_skill_is_deleted_starts_under_today_s_rules(page, context):
    page.request.put("/api/rules", data={"skills": {"sambo": 3}})
    table = tab(context, "table")
    table.get_by_label("Initiative").select_option(label="Rolled: Sambo")
    save_scene(table)

    rules = tab(context, "rules/skills")
    click(rules, "Rename: Sambo")
    submit(rules, Name="Belt wrestling")
    expect(table.get_by_label("Initiative").locator(":checked")).to_have_text(
        "Rolled: Belt wrestling"
    )
    delete(rules, "Belt wrestling")
    page.request.put("/api/rules", data={"breath": 2})
    for arrive in (table.reload, lambda: open_scene(table, "Our ambush")):
        table.goto("/#/table")
        arrive()
        expect(table.locator(".banner")).to_contain_text("“Belt wrestling” is not in your rules")
        played = fight(table).rules
        assert (played.breath, played.skills) == (2, {"belt_wrestling": 3})


def test_an_undo_and_an_open_form_keep_another_tab_s_edit(page, context):
    stock(page)
    mine, other = tab(context, "fighters"), tab(context, "fighters")
    click(mine, "Edit: Ira")
    edit(other, "Ira", Name="Irina", Melee="9")
    submit(mine, Dodge="2")
    assert library(page)["fighters"] == [IRA | {"name": "Irina", "melee": 9, "dodge": 2}]

    click(mine, "Delete: Irina")
    expect(other.locator(".sheet", has_text="Irina").locator("dd").nth(1)).to_have_text("2")
    edit(other, "Irina", Name="Irma", Melee="10")
    mine.locator("dialog").get_by_role("button", name="Delete").click()
    expect(other.get_by_role("button", name="Edit: Irma")).to_have_count(0)
    click(mine, "Undo")
    click(other, "Edit: Irma")
    assert library(page)["fighters"] == [IRA | {"name": "Irma", "melee": 10, "dodge": 2}]

    delete(mine, "Irma")
    other.get_by_label("Melee", exact=True).fill("4")
    other.keyboard.press("Enter")
    expect(other.locator("dialog .problem")).to_contain_text("has been deleted meanwhile")
    submit(other)
    assert library(page)["fighters"] == [IRA | {"name": "Irma", "melee": 4, "dodge": 2}]


def test_nothing_shows_under_another_s_name(page):
    stock(
        page, {"techniques": {"trip": {"effects": ["topple"], "label": "Hip toss"}}}, name="Guard"
    )
    page.goto("/#/table")
    click(page, "Replace: Judoka")
    expect(page.locator("dialog .name", has_text="Guard")).to_have_text(
        ["Guard", "Guard (ready-made)"]
    )
    page.goto("/#/balance")
    expect(page.locator(".picks label", has_text="Guard")).to_have_text(
        ["Guard", "Guard (ready-made)"]
    )

    page.goto("/#/rules/techniques")
    click(page, "Edit: Choke")
    page.locator("dialog").get_by_label("Name").fill("hip toss")
    page.keyboard.press("Enter")
    expect(page.locator("dialog .problem")).to_contain_text("already have “Hip toss”")
    page.keyboard.press("Escape")
    click(page, "Discard it")
    click(page, "New technique")
    page.get_by_label("Add an effect").first.select_option(index=3)
    submit(page, Name="Trip")
    expect(page.locator("#techniques strong", has_text="Trip")).to_have_count(1)


def test_the_defaults_are_restored_whole_and_an_undo_brings_all_back(page):
    added = {
        "skills": {"sambo": 3},
        "conditions": {"lame": {"actions": -1}},
        "techniques": {"trip": {"skill": "sambo", "effects": [{"give": "lame"}], "trained": True}},
    }
    stock(page, AXE | added, skills={"sambo": 7}, techniques=["trip"], weapon="axe")
    before = library(page)
    page.goto("/#/rules")
    click(page, "Restore defaults")
    expect(page.locator("dialog")).to_contain_text("takes them off these sheets: Ira")
    click(page.locator("dialog"), "Restore defaults")
    expect(page.locator(".undoable")).to_be_visible()
    now = library(page)
    assert now["rules"] == now["default_rules"] | {"weapons": before["rules"]["weapons"]}
    assert now["fighters"] == [IRA | {"weapon": "axe"}]
    click(page.locator(".undoable"), "Undo")
    expect(page.locator("#techniques")).to_contain_text("Trip")
    after = library(page)
    assert all(after[key] == before[key] for key in ("rules", "fighters", "ids"))


def test_a_fight_under_way_takes_a_newcomer_and_new_rules_after_a_rename(page):
    stock(page, AXE, weapon="axe")
    start(page, [[IRA | {"weapon": "axe"}, "judoka"], ["guard"]], scene={"rules": AXE})
    changes = [{"path": ["weapons", "axe"], "name": "pick"}]
    changes += [{"path": ["breath"], "was": 4, "now": 2}]
    page.request.patch("/api/rules", data={"amendments": changes})
    click(page, "A foe joins")
    page.locator("dialog .sheet", has_text="pick").click()
    expect(page.locator(".fight")).to_contain_text("Ira 2")
    settle(page)
    click(page, "Settings")
    with page.expect_response("**/ruling*"):
        page.locator("dialog footer button").first.click()
    game = saved(page).game
    assert (game.rules.breath, game.fighters[0].weapon) == (2, "axe")
    assert game.fighters[-1].weapon == "pick"


def test_the_crib_sheet_is_for_the_fighter_as_it_is_now(page):
    page.route("**/api/crib*", lambda route: route.fulfill(json={"ready": True}))
    stock(page)
    page.goto("/#/crib")
    click(page, "Replace")
    page.locator("dialog .sheet", has_text="Ira").click()
    expect(page.locator(".side0 .name")).to_have_text("Ira")
    page.request.put("/api/fighters", data={"sheet": IRA | {"name": "Irina"}, "replaces": "Ira"})
    expect(page.locator(".side0 .name")).to_have_text("Irina")
    with page.expect_request("**/api/crib*") as asked:
        page.reload()
    assert asked.value.post_data_json["fighter"]["name"] == "Irina"


def test_a_setup_that_the_browser_kept_in_format_2_opens_and_follows(page):
    stock(page, melee=9)
    seat = {"autopilot": False, "level": "veteran", "style": None}
    members = [
        {"id": "m1", "side": 0, "sheet": IRA, "shipped": False, "seat": seat, "own": True},
        {"id": "m2", "side": 1, "sheet": IRA | {"name": "Bo", "weapon": "axe"}, "seat": seat},
    ]
    kept = {"format": 2, "draft": {"members": members, "spare": AXE, "ownRules": None}}
    page.goto("/#/home")
    page.evaluate("kept => localStorage['randori.draft.table'] = JSON.stringify(kept)", kept)
    page.goto("/#/table")
    game = fight(page)
    assert (game.fighters[0].melee, game.rules.weapons["axe"].damage) == (9, 1)

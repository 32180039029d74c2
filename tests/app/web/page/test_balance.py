"""The Balance screen."""

import re
from urllib.parse import unquote

import pytest
from browsing import click
from playwright.sync_api import expect

from randori.env.files import parse_scene

SHEET = {"melee": 3, "dodge": 3, "athletics": 3, "acrobatics": 3, "health": 2}
RULES = {"round_limit": 4, "breath": 2}


@pytest.fixture
def desk(site, address):
    desk = site[0].state.services.balance
    yield desk
    if desk.run:
        desk.run.stop()


def test_a_report_compared_with_the_last_edit_is_shown_and_saved(page, desk):
    for name, melee in (("Ann", 3), ("Brute", 9)):
        page.request.put("/api/fighters", data={"sheet": SHEET | {"name": name, "melee": melee}})
    page.request.put("/api/rules", data=RULES)
    for penalty in (3, 2, 1):
        page.request.put("/api/rules", data=RULES | {"throat_penalty": penalty})
    page.goto("/")
    page.locator(".door", has_text="Balance").click()
    page.get_by_label("Compare with").select_option(label="The rules before the last edit")
    expect(page.get_by_text("The last edit: throat penalty: 4 → 1.")).to_be_visible()
    page.get_by_role("button", name="Run").dblclick()
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    expect(page.locator(".problem")).to_be_empty()

    page.reload()
    expect(page.locator(".finding", has_text="Brute beats every other fighter")).to_be_visible()
    expect(page.locator(".verdict")).to_contain_text("Throat penalty: 4 → 1")
    expect(page.locator("table.heat tr", has_text="Brute").last.locator(".high")).to_have_count(2)
    bar = page.locator("figure svg path[clip-path]").first
    expect(bar).not_to_have_css("fill", "rgb(0, 0, 0)")
    click(page, "Русский")
    expect(page.locator(".finding", has_text="Brute побеждает всех")).to_be_visible()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Сохранить отчёт").click()
    saved = saving.value.path().read_text("utf-8")
    assert "Brute побеждает всех" in saved
    assert "<svg" in saved
    assert "randori solve" not in saved
    (file, scene), *_ = re.findall(r'download="(.+?)" href="data:application/json,(.+?)"', saved)
    assert f"randori play --scene {file}" in saved
    position = parse_scene(unquote(scene), file).position

    click(page, "English")
    page.get_by_role("button", name="Play it as Brute").first.click()
    page.wait_for_url(re.compile("#/fight/"))
    record = page.request.get(f"/api/fights/{page.url.rpartition('/')[2]}/record").text()
    assert position in record


def test_a_report_uses_and_shows_today_s_sheets_and_lends_the_defaults_their_armour(page, desk):
    def put(replaces, **sheet):
        page.request.put("/api/fighters", data={"sheet": SHEET | sheet, "replaces": replaces})

    page.request.put(
        "/api/rules", data=RULES | {"clothing": {"brigandine": {"body": 1, "throat": 1}}}
    )
    put(None, name="Ann", clothing="brigandine")
    put(None, name="Bo")
    page.goto("/#/balance")
    page.get_by_label("Compare with").select_option(label="The default rules")
    put("Bo", name="Boris", melee=9)
    click(page, "Run")
    sheets = page.locator(".card", has_text="The sheets that were used")
    expect(sheets.locator("tr", has_text="Boris").locator("td").nth(1)).to_have_text("9")
    expect(sheets).to_contain_text("These sheets need “brigandine”")
    expect(page.get_by_role("heading", name="Compared with the default rules")).to_be_visible()
    outdated = page.get_by_text("have changed since this report")
    expect(outdated).to_be_hidden()
    put("Boris", name="Boris", melee=4)
    expect(outdated).to_be_visible()


def test_a_search_can_be_stopped_from_another_tab_and_run_again(page, context, desk):
    page.request.put("/api/fighters", data={"sheet": SHEET | {"name": "Ann"}})
    page.request.put("/api/rules", data=RULES)
    page.goto("/#/balance")
    page.get_by_label("Work out").select_option(label="The best builds")
    page.get_by_label("Points to spend").fill("30")
    click(page, "Run")
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    assert page.request.post("/api/balance", data={"fighters": ["abel"]}).status == 409

    other = context.new_page()
    other.goto("/#/balance")
    click(other, "Stop")
    expect(page.get_by_text("Stopped.")).to_be_visible()

    page.get_by_label("Points to spend").fill("5")
    page.get_by_label("Health and equipment like").select_option(label="Ann")
    click(page, "Run")
    expect(page.get_by_role("heading", name="Builds for 5 points")).to_be_visible()


def test_a_blank_book_is_judged_and_built_on_its_own_terms(page, desk):
    cut = {
        "needs": ["contact"],
        "skill": "might + blades",
        "defences": ["parry"],
        "effects": "wound",
    }
    book = {
        "base": "blank",
        "round_limit": 3,
        "skills": {"might": 1, "blades": 1, "lore": 0},
        "counters": {"luck": {"full": 1}},
        "techniques": {"cut": cut},
        "defences": {"parry": {"skill": "blades + 2", "spend": {"luck": 1}}},
    }
    assert page.request.put("/api/rules", data=book).ok
    page.request.put("/api/fighters", data={"sheet": {"name": "Ann", "health": 2}})
    page.goto("/#/balance")
    click(page, "Run")
    report = page.locator(".balance-report")
    expect(report).to_contain_text("“parry” pays for what it spends")
    expect(report).to_contain_text("One more point of “luck” buys")
    assert not re.search("(?i)melee|default|rulebook", page.locator(".balance").inner_text())

    page.get_by_label("Work out").select_option(label="The best builds")
    page.get_by_label("Points to spend").fill("4")
    page.get_by_label("Health and equipment like").select_option(label="Ann")
    page.get_by_role("checkbox", name="Lore").uncheck()
    click(page, "Run")
    expect(report).to_contain_text("A build is written blades/might.")
    expect(report).to_contain_text("One build beats all the others: 3/1.")


@pytest.mark.parametrize(
    ("asked", "hint"),
    [
        ({"fighters": []}, "nobody to fight"),
        ({"fighters": ["abel"], "compare": "previous"}, "not been edited"),
        ({"fighters": ["abel"], "level": "traned"}, "Did you mean 'trained'?"),
        ({"fighters": [SHEET | {"name": "Ann", "weapon": "axe"}]}, "axe"),
    ],
)
def test_a_wrong_order_starts_nothing(context, desk, asked, hint):
    assert hint in context.request.post("/api/balance", data=asked).json()["message"]
    assert desk.run is None

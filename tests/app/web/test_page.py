"""The page in real Chromium, in both languages."""

import re
import shutil
import socket
import threading
from pathlib import Path

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from randori.agents import appraise, solve
from randori.app.web import analyst
from randori.app.web.server import STATIC, create_app, warm_up
from randori.env.files import load_fighter
from randori.env.folders import data_folder
from randori.env.play.fight import Fight
from randori.env.play.game import Game

PATIENCE = 120_000
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]

both_languages = pytest.mark.parametrize("language", ["en", "ru"])


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH.")
    warm_up()
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def address(monkeypatch):
    monkeypatch.setattr(analyst, "ROUGH_FIGHTS", 2)
    monkeypatch.setattr(analyst, "FIGHTS", 6)
    server = uvicorn.Server(uvicorn.Config(create_app(), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def context(browser, address, language):
    """Every test also checks that no script fails and that nothing comes from elsewhere."""
    instant = {"origin": address, "localStorage": [{"name": "randori.pace", "value": '"instant"'}]}
    context = browser.new_context(
        base_url=address,
        locale=language,
        reduced_motion="reduce",
        storage_state={"origins": [instant]},
    )
    context.set_default_timeout(PATIENCE)
    faults = []
    context.on("weberror", lambda failure: faults.append(failure.error.stack))
    context.on("request", lambda request: address in request.url or faults.append(request.url))
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def say(language):
    return lambda english, russian: english if language == "en" else russian


def start(page, sides, **request):
    scene = {"sides": sides, **request.pop("scene", {})}
    fight = page.request.post("/api/fights", data={"scene": scene, "seed": 1, **request}).json()
    page.goto(f"/#/fight/{fight['id']}")
    settle(page)


def settle(page):
    page.locator(".fight[aria-busy=false]").wait_for()


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def play(page, action):
    page.locator(f"[data-action={action}]").click()
    settle(page)


def saved(page):
    return Fight.load(data_folder() / "fights" / f"{page.url.rpartition('/')[2]}.json")


@both_languages
def test_the_rulebook_examples_at_the_table_with_typed_dice(page, say):
    page.goto("/#/table")
    for side, name in enumerate((say("Abel", "Абель"), say("Baker", "Бейкер"))):
        page.locator(".team").nth(side).get_by_text(say("Replace", "Заменить")).click()
        page.locator("dialog .sheet", has_text=name).click()
    page.locator(".team.side1").get_by_role("combobox").first.select_option(index=0)
    click(page, say("Earlier: Abel", "Раньше: Абель"))
    click(page, say("Start the fight", "Начать бой"))

    def roll(terms, dice, successes):
        expect(page.locator(".decision .term b")).to_have_text(terms)
        expect(page.locator(".decision .die")).to_have_count(dice)
        press(page, str(successes))

    caption = page.locator(".caption")
    expect(caption).to_have_text(say("Apart", "На дистанции"))
    play(page, "approach")
    play(page, "intercept")
    roll(["4"], 4, successes=2)
    expect(page.locator(".plate.side1 .token")).to_have_count(1)
    play(page, "dodge")
    roll(["7", "−2"], 5, successes=1)
    expect(caption).to_have_text(say("In contact", "В контакте"))

    play(page, "grab")
    roll(["8"], 8, successes=2)
    block = page.locator("[data-action=block] .pool")
    expect(block).to_have_text(
        say("4 melee −2 successes −2 tokens = 0 dice", "4 ближний бой −2 успехи −2 жетоны = 0К")
    )
    play(page, "block")
    expect(page.locator(".plate.side1 .token")).to_have_count(0)
    play(page, "break_grip")
    roll(["4"], 4, successes=1)
    play(page, "resist_athletics")
    roll(["8", "−1", "−2"], 5, successes=1)
    expect(caption).to_have_text(say("Grip on the body", "Захват за корпус"))
    assert str(saved(page).position) == "r2 A12 B12t1 A:body:B turn:A"


@both_languages
def test_a_practice_fight_through_to_its_review_and_a_drill(page, say):
    solve(Game.duel(*(load_fighter(name).but(health=4) for name in ("abel", "cossack"))))
    page.goto("/#/practice")
    for side in (0, 1):
        page.locator(".team").nth(side).get_by_role("button", name=say("Edit", "Изменить")).click()
        page.get_by_label(say("Full health", "Запас здоровья")).fill("4")
        page.keyboard.press("Enter")
    # The perfect opponent plays the same fight whatever the networks have learned.
    level = page.locator(".team.side1").get_by_role("combobox").first
    level.select_option(label=say("Perfect", "Безупречный"))
    page.get_by_label(say("Seed of the dice", "Зерно случайности")).fill("3")
    click(page, say("Start the fight", "Начать бой"))
    settle(page)

    press(page, "h")
    expect(page.locator(".move.hinted")).to_have_count(1)
    rethinks = 0
    while not (position := saved(page).position).is_over:
        # Two poor moves give the review something to say; good ones then end the fight soon.
        play(page, appraise(position).moves[-1 if rethinks < 2 else 0].move.action)
        if page.locator("[data-key=p]").count():
            assert saved(page).position == position
            rethinks += 1
            press(page, "p")
    assert rethinks

    page.keyboard.press("r")
    expect(page.locator(".costly")).to_have_count(rethinks)
    figures = page.locator(".split td").all_inner_texts()
    *parts, result = (float(text.replace("−", "-").replace(",", ".")) for text in figures)
    assert sum(parts) == pytest.approx(result)
    expect(page.locator(".chart circle:not(.unmarked)")).to_have_count(rethinks)

    click(page, say("Try again from here", "Переиграть с этого места"))
    settle(page)
    best = appraise(saved(page).position).moves[0].move.action

    page.get_by_role("link", name=say("Drills", "Задачи")).click()
    page.get_by_role("link", name=say("Your own mistakes", "Ваши ошибки")).click()
    page.locator(f"[data-action={best}]").click()
    expect(page.locator(".advice.best")).to_be_visible()
    page.get_by_role("link", name=say("Progress", "Прогресс")).click()
    expect(page.locator(".stat").first).to_contain_text(say("1fight", "1бой"))
    expect(page.locator(".stat").nth(2)).to_contain_text("1/1")


def test_the_first_npc_move_takes_three_clicks_and_a_double_click_plays_it_once(page):
    page.goto("/")
    page.locator(".door", has_text="GM's table").click()
    click(page, "Start the fight")
    expect(page.locator(".proposal .narration")).to_contain_text("Guard")
    # The pause lets the next question arrive before the second click does.
    page.get_by_role("button", name="Accept").dblclick(delay=150)
    settle(page)
    fight = saved(page)
    assert fight.game.names[fight.steps[0].before.mover] == "Guard"
    assert fight.notes["page"]["revision"] == 1


def test_a_stale_tab_catches_up_and_a_reload_loses_nothing(page, context):
    start(page, [["abel"], ["baker"]])
    stale = context.new_page()
    stale.goto(page.url)
    settle(stale)
    play(page, "approach")
    play(stale, "approach")
    expect(stale.locator(".notice")).to_contain_text("Nothing was played twice")
    page.reload()
    for tab in (page, stale):
        expect(tab.locator(".step")).to_have_text(["abel: approach"])


def test_the_gm_runs_a_group_while_players_watch(page, context):
    sides = [["abel", "judoka", "boxer", "cossack"], ["guard", "guard", "thug"]]
    start(page, sides, scene={"order": [4, 5, 6, 0, 1, 2, 3]})
    with context.expect_page() as opened:
        page.get_by_role("link", name="Players' view").click()
    players = opened.value

    click(page, "A foe joins")
    page.locator("dialog .sheet", has_text="Cutthroat").click()
    expect(players.locator(".picture .plate")).to_have_count(8)
    expect(players.locator(".plate.side1 .score")).to_have_count(0)
    expect(players.locator(".plate.side0 .score")).to_have_count(4)

    page.locator(".picture .plate", has_text="judoka").first.click()
    page.get_by_label("Health", exact=True).fill("3")
    page.get_by_role("combobox", name="thug").select_option(label="Holds the throat")
    page.get_by_label("Note for your log").fill("An old wound")
    click(page, "Apply")
    expect(page.locator(".grip.throat")).to_have_count(1)
    expect(page.locator(".log")).to_contain_text("An old wound")
    expect(players.locator(".grip.throat")).to_have_count(1)
    expect(players.locator(".log")).not_to_contain_text("An old wound")

    click(page, "Edit: guard 2")
    click(page, "Flees the fight")
    expect(page.locator(".plate.fled")).to_have_count(1)
    press(page, "z")
    expect(page.locator(".plate.fled")).to_have_count(0)
    press(page, "y")

    click(page, "Settings")
    page.get_by_role("combobox", name="Dice").select_option(label="The app rolls for everyone")
    page.get_by_label("obvious defences").check()
    click(page, "Save")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "a")
    fight = saved(page)
    assert fight.position.status("judoka").health <= 3
    assert fight.position.status("guard 2").out == "fled"
    assert fight.game.sides[fight.position.mover] == 0
    assert len(fight.steps) > 3
    expect(page.locator(".risks li")).to_have_count(8)
    expect(page.locator(".forecast .badge")).to_have_text("estimate")

    click(page, "Export")
    with page.expect_download() as download:
        page.get_by_role("link", name="Log for players").click()
    assert "An old wound" not in Path(download.value.path()).read_text(encoding="utf-8")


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


def test_a_changed_rule_loses_its_tag_and_shows_the_new_exact_odds(page):
    page.goto("/#/rules")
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


@pytest.mark.parametrize("language", ["ru"])
def test_every_screen_fits_a_phone_and_labels_its_controls(page):
    page.set_viewport_size({"width": 360, "height": 740})
    sheet = load_fighter("guard").but(name="Щ" * 100).model_dump()
    start(page, [[sheet] * 4, [sheet] * 4])
    fight = page.url.rpartition("/")[2]
    screens = ["home", "table", "practice", "drills", "progress", "fighters", "rules", "fights"]
    for screen in (*screens, "api", f"players/{fight}", f"fight/{fight}", f"review/{fight}"):
        page.evaluate("document.getElementById('screen').replaceChildren()")
        page.goto(f"/#/{screen}")
        page.locator(".chart" if "review" in screen else "h1").wait_for(state="attached")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, screen
        unnamed = page.locator("#screen").aria_snapshot()
        assert not re.search(r"- '?(button|link|combobox|spinbutton|checkbox)(:|$)", unnamed, re.M)


def test_every_text_of_the_page_is_in_the_catalogue_and_takes_its_plural(page):
    page.goto("/")
    texts = page.request.get("/api/words").json()["en"]
    source = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    assert set(re.findall(r'\bt\("([^"]+)"', source)) <= texts.keys()
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML", source)

    click(page, "Русский")
    counted = "(m) => [1, 2, 5, 11, 21].map((n) => m.t('successes', { n }))"
    assert page.evaluate(f"import('/static/js/language.js').then({counted})") == [
        "1 успех",
        "2 успеха",
        "5 успехов",
        "11 успехов",
        "21 успех",
    ]

"""Building, saving and opening a scene."""

import pytest
from browsing import click, saved, settle, start, unfold
from playwright.sync_api import expect

from randori.app.web.warming import warming
from randori.env.files import load_fighter, load_scene
from randori.env.model.scenes import Scene
from randori.env.play.game import Game


def test_a_scene_is_balanced_saved_and_opened_again(page):
    page.goto("/#/table")
    unfold(page, "Guard")
    page.get_by_label("Shown under the name").fill("A stranger")
    page.get_by_label("Hidden until").check()
    click(page, "How many make an even fight?")
    page.locator("dialog tr", has_text="×3").get_by_role("button").click()
    expect(page.locator(".order span")).to_have_text(["Guard", "Judoka", "Guard 2", "Guard 3"])
    click(page, "Save the scene")
    page.get_by_label("Name", exact=True).fill("The gate")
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
    seats = page.request.get(f"/api/fights/{page.url.rpartition('/')[2]}").json()["seats"]
    masks = [(seat["hidden"], seat["alias"]) for seat in seats[1:]]
    assert masks == [(True, "A stranger"), (False, None), (False, None)]


def add(page, side, name):
    page.locator(f".team.side{side}").get_by_role("button", name="Add a fighter").click()
    page.locator("dialog .sheet", has_text=name).click()


def save_as(page, name):
    click(page, "Save the scene")
    page.get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")


@pytest.mark.usefixtures("no_odds")
def test_a_saved_scene_keeps_its_seats_and_its_name_is_not_taken_in_silence(page):
    page.goto("/#/table")
    add(page, 1, "Guard")
    second = page.locator(".team.side1 .member").nth(1)
    second.get_by_label("Run by").select_option(label="Novice")
    second.get_by_label("Style").select_option(label="Strangler")
    page.locator(".team.side0").get_by_label("Run by").select_option(label="Veteran")
    save_as(page, "The gate")
    expect(page.locator(".notice")).to_contain_text("was saved")

    click(page, "Remove: Guard 2")
    save_as(page, "The gate")
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(1)
    page.keyboard.press("Escape")

    click(page, "Open a scene")
    click(page, "The gate")
    add(page, 1, "Guard")
    expect(page.locator(".team.side1 .name")).to_have_text(["Guard", "Guard 2", "Guard 3"])
    click(page, "Remove: Guard 2")
    click(page, "Undo")
    click(page, "Русский")
    expect(page.locator(".team.side1 .name").first).not_to_have_text("Guard")
    page.get_by_role("button", name="Начать бой").dblclick(delay=80)
    settle(page)
    (fight,) = page.request.get("/api/fights").json()["fights"]
    seats = page.request.get(f"/api/fights/{fight['id']}").json()["seats"]
    assert seats[0]["autopilot"]
    assert (seats[2]["level"], seats[2]["style"]) == ("novice", "strangler")


@pytest.mark.usefixtures("no_odds")
def test_a_scene_s_rules_hold_for_one_fight_and_its_weapons_outlive_their_rows(page):
    page.request.put("/api/rules", data={"weapons": {"spear": {"damage": 2, "close_penalty": 4}}})
    page.goto("/#/table")
    click(page, "Open a scene")
    sheet = "{name: Pike, melee: 5, dodge: 5, athletics: 5, acrobatics: 5, weapon: spear}"
    scene = f"sides: [[{sheet}], [guard, thug]]\nrules: {{breath: 2}}".encode()
    file = {"name": "gate.yaml", "mimeType": "text/yaml", "buffer": scene}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".banner")).to_contain_text("this fight only")
    expect(page.locator(".member .name")).to_have_text(["Pike", "Guard", "Thug"])
    click(page, "Start the fight")
    settle(page)
    assert saved(page).game.rules.breath == 2

    page.get_by_role("link", name="GM's table").click()
    expect(page.locator(".banner")).to_contain_text("will use yours")
    # As another tab would: the spear is deleted, and a rule changes.
    page.request.put("/api/rules", data={"throat_penalty": 1})
    click(page, "Start the fight")
    settle(page)
    rules = saved(page).game.rules
    assert (rules.breath, rules.throat_penalty, rules.weapons["spear"].damage) == (4, 1, 2)
    page.get_by_role("link", name="GM's table").click()
    expect(page.locator(".banner").last).to_contain_text("“Spear” is not in your rules")


def test_goals_nerve_and_the_start_follow_their_fighters_into_a_file_and_a_fight(page):
    page.request.put("/api/rules", data={"conditions": {"lame": {"actions": -1}}, "round_limit": 3})
    page.goto("/#/table")
    for side, name in ((0, "Abel"), (1, "Guard"), (1, "Guard")):
        add(page, side, name)
    page.get_by_label("To be taken alive").select_option(label="Guard 3")
    page.get_by_label("Add a ward").select_option(label="Abel")
    page.get_by_label("Behind an ally").select_option(label="Abel stands behind Judoka")
    click(page, "Add a contact or a grip")
    page.get_by_label("Which enemy").select_option(label="Guard 3")
    page.get_by_label("How", exact=True).select_option(label="holds the body of")
    last = unfold(page, "Guard 3")
    last.get_by_role("combobox", name="Nerve").select_option(label="Breaks at 25% health")
    last.get_by_label("Starting health").fill("7")
    last.get_by_label("Lame").check()
    last.locator(".masks input:not([type])").fill("Stranger")
    click(page, "Remove: Guard 2")
    expect(page.locator(".perils tbody tr")).to_have_count(4)
    with page.expect_download() as download:
        click(page, "Export")

    click(page, "Open a scene")
    click(page, "The postern")
    expect(page.locator(".scene-title p")).not_to_be_empty()
    click(page, "Open a scene")
    file = {"name": "s.yaml", "mimeType": "text/yaml", "buffer": download.value.path().read_bytes()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".member .facts").last).to_contain_text("Health 7 of")
    click(page, "Русский")
    click(page, "Начать бой")
    settle(page)
    start = saved(page).start
    ward, captive = start.game.roles[1], start.game.roles[3]
    assert start.game.names[3] == "Стражник 2"
    assert (ward.protected, ward.behind, captive.captive, captive.morale) == (True, (0,), True, 25)
    status = start.status(3)
    assert (status.health, status.held_by, status.conditions) == (7, (0,), ("lame",))
    assert saved(page).notes["session"]["seats"][3]["alias"] == "Stranger"


@pytest.mark.usefixtures("no_odds")
def test_typed_initiative_holds_for_one_fight(page):
    page.goto("/#/table")
    add(page, 1, "Guard")
    page.get_by_label("Initiative").select_option(label="Rolled: Dodge")
    expect(page.locator(".order")).to_have_count(0)
    click(page, "Roll or type it now")
    for row, successes in enumerate("102"):
        page.locator("dialog input").nth(row).fill(successes)
    page.keyboard.press("Enter")
    expect(page.locator(".order span")).to_have_text(["Guard 2", "Judoka", "Guard"])
    click(page, "Start the fight")
    settle(page)
    assert saved(page).game.order == (2, 0, 1)
    expect(page.locator(".log")).to_contain_text(
        "Guard 2, 2 successes; Judoka, 1 success; Guard, 0"
    )
    page.get_by_role("link", name="GM's table").click()
    expect(page.get_by_text("Everyone rolls when the fight begins")).to_be_visible()


@pytest.mark.usefixtures("no_odds")
def test_a_starting_wound_leaves_initiative_to_be_rolled(page):
    page.goto("/#/table")
    add(page, 1, "Guard")
    page.get_by_label("Initiative").select_option(label="Rolled: Dodge")
    unfold(page, "Judoka")
    page.get_by_label("Starting health").first.fill("7")
    save_as(page, "The gate")
    expect(page.locator("dialog")).to_have_count(0)
    click(page, "Open a scene")
    click(page, "The gate")
    expect(page.get_by_text("Everyone rolls when the fight begins")).to_be_visible()
    click(page, "Start the fight")
    expect(page.locator(".log")).to_contain_text("Initiative (dodge):")
    fight = saved(page)
    assert (fight.initiative.skill, fight.start.status(0).health) == ("dodge", 7)


@pytest.mark.usefixtures("no_odds")
def test_a_party_and_its_wounds_go_on_in_a_new_tab_for_one_fight(page, context):
    pike = load_fighter("abel").model_dump() | {"name": "Pike", "weapon": "spear"}
    rules = {"weapons": {"spear": {"damage": 2, "close_penalty": 4}}}
    scene = {"position": "A5 B0 C0 over", "rules": rules}
    start(
        page, [[pike, load_fighter("boxer").but(name="Boxer").model_dump()], ["guard"]], scene=scene
    )
    tab = context.new_page()
    with tab.expect_request("**/api/forecast*") as asked:
        tab.goto("/" + page.get_by_role("link", name="with these wounds").get_attribute("href"))
    assert asked.value.post_data_json["scene"]["position"] == "r1 A5 B1"
    expect(tab.locator(".team.side0 .name")).to_have_text(["Pike", "Boxer"])
    tab.get_by_label("Health: Boxer").fill("3")
    tab.keyboard.press("Tab")
    tab.reload()
    click(tab, "Русский")
    click(tab, "Начать бой")
    settle(tab)
    begun = saved(tab).start
    assert [begun.status(row).health for row in range(3)] == [5, 3, 12]
    assert (begun.status(0).weapon, begun.game.names[1]) == ("spear", "Боксёр")
    tab.goto("/#/table")
    expect(tab.locator(".member")).to_have_count(3)
    expect(tab.locator(".wound")).to_have_count(0)


def test_a_forecast_is_not_called_exact_once_the_scene_has_changed(page, context):
    figure = {"value": 0.5, "low": 0.5, "high": 0.5}
    exact = {"ready": True, "exact": True, "score": 50, "endings": [], "fled": [], "yielded": []}
    answers = [exact | dict.fromkeys(("win", "draw", "loss", "rounds"), figure)]
    context.route("**/api/forecast*", lambda route: route.fulfill(json=answers[-1]))
    page.goto("/#/table")
    expect(page.locator(".forecast .badge")).to_have_text("exact")
    answers.append({"ready": False, "score": 50})
    add(page, 1, "Guard")
    expect(page.locator(".forecast .badge")).to_have_text("out of date")


@pytest.mark.usefixtures("no_odds")
def test_every_shipped_scene_is_sent_as_it_is_written(page):
    page.goto("/#/table")
    page.locator(".member").first.wait_for()
    sent = page.evaluate("""async () => {
        const { Draft } = await import("/static/js/parts/draft.js");
        const library = await (await import("/static/js/parts/library.js")).loadLibrary();
        const draft = new Draft("table", library);
        return library.shipped_scenes.map((one) => [one.name, (draft.load(one), draft.scene)]);
    }""")
    for name, scene in sent:
        mine, shipped = Game.of(Scene(**scene)), Game.of(load_scene(name))
        assert mine.opening.tobytes() == shipped.opening.tobytes(), name
        assert (mine.initiative, mine.rules) == (shipped.initiative, shipped.rules), name


@pytest.mark.usefixtures("no_odds")
def test_the_page_says_what_is_compiling_while_it_waits(page, monkeypatch):
    monkeypatch.setattr(warming, "pending", ("solver", "forecast"))
    page.goto("/#/table")
    expect(page.locator(".compiling")).to_contain_text("the exact solver")
    expect(page.locator(".member")).to_have_count(2)
    warming.pending = ()
    expect(page.locator(".compiling")).to_have_count(0)

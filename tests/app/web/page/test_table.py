"""Rulings, the pace, wounds, and the autopilot's offers."""

import pytest
from browsing import click, press, saved, settle, start, unfold
from playwright.sync_api import expect

from randori.env.files import load_fighter

GROUP = [["abel"], ["guard", "thug"]]
PEOPLE = [{"autopilot": False}] * 3


@pytest.fixture(autouse=True)
def _no_forecast(context):
    """It would be sampled anew after every step."""
    context.route("**/forecast?*", lambda route: route.abort())


def apply(page, name="Apply"):
    click(page, name)
    expect(page.locator("dialog")).to_have_count(0)
    settle(page)


def test_a_dialog_applies_all_its_edits_as_one_step(page):
    start(page, [["abel", "judoka"], ["guard", "thug"]])
    click(page, "Edit: abel")
    page.get_by_role("combobox", name="guard").select_option(label="Holds the body")
    page.get_by_role("combobox", name="thug").select_option(label="Holds the throat")
    expect(page.locator("dialog")).to_contain_text("so it lets go of guard")
    apply(page)
    status = saved(page).position.status("abel")
    assert (status.holds, status.grip, status.contacts) == (3, "throat", (2, 3))

    click(page, "Edit: thug")
    page.get_by_label("Health", exact=True).fill("5")
    page.get_by_role("combobox", name="Run by").select_option(label="Novice")
    page.get_by_label("Note for your log").fill("Enough")
    apply(page, "Flees the fight")
    fight = saved(page)
    status = fight.position.status("thug")
    assert (status.health, status.out, fight.steps[-1].event.note) == (5, "fled", "Enough")
    expect(page.locator(".roster.side1")).to_contain_text("Novice")
    press(page, "z")
    expect(page.locator(".roster.side1")).not_to_contain_text("Novice")
    assert len(saved(page).steps) == 1
    press(page, "y")

    click(page, "Edit: thug")
    page.get_by_label("Situational dice").fill("2")
    apply(page, "Returns to the fight")
    fight = saved(page)
    assert (fight.position.status("thug").out, fight.game.modifiers[3]) == (None, 2)
    click(page, "Edit: thug")
    page.get_by_label("Note for your log").fill("Only a note")
    page.keyboard.press("Enter")
    expect(page.locator(".step").first).to_have_text("GM’s ruling: Only a note")

    page.locator(".step button").first.dblclick(delay=150)
    settle(page)
    assert len(saved(page).steps) == 3


def test_health_above_full_is_asked_about(page):
    start(page, GROUP)
    for answer, full in (("Heal it to 12", 12), ("Raise its full health to 21", 21)):
        click(page, "Edit: abel")
        expect(page.locator("dialog")).to_contain_text("Health, of 12")
        page.get_by_label("Health", exact=True).fill("21")
        click(page, "Apply")
        page.get_by_label(answer).check()
        apply(page)
        assert saved(page).game.fighters[0].health == full
    expect(page.locator(".step")).to_contain_text("full health 12 → 21")


def test_one_entry_gives_a_move_and_its_successes_and_a_token_is_explained(page):
    start(page, GROUP, scene={"order": [1, 0, 2]}, seats=PEOPLE, settings={"dice": "ask"})
    expect(page.locator(".lesson")).to_be_hidden()
    click(page, "Strike: 2 successes")
    settle(page)
    expect(page.locator(".lesson")).to_contain_text("takes 2 dice")
    with page.expect_response("**/move?*") as reply:
        click(page, "Dodge: 0 successes")
    assert len(reply.value.json()["log"]) == 2
    expect(page.locator(".step")).to_have_count(4)
    assert saved(page).position.status("abel").health == 9
    click(page, "Got it")
    page.reload()
    settle(page)
    expect(page.locator(".lesson")).to_be_hidden()


def test_a_late_click_on_faster_falls_on_nothing(page):
    start(page, GROUP, scene={"order": [1, 0, 2]}, seats=PEOPLE, settings={"dice": "app"})
    page.evaluate("localStorage.setItem('randori.pace', '\"slow\"')")
    page.locator("[data-action=strike]").click()
    box = page.get_by_role("button", name="Faster").bounding_box()
    for _ in range(4):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    settle(page)
    assert saved(page).notes["session"]["revision"] == 1
    expect(page.locator("dialog")).to_have_count(0)


def test_a_fight_is_finished_and_its_wounds_go_into_the_next(page):
    foe = load_fighter("guard").but(health=1, dodge=0, melee=1).model_dump()
    start(page, [["judoka"], [foe, foe]])
    click(page, "Edit: judoka")
    page.get_by_label("Health", exact=True).fill("9")
    apply(page)
    page.keyboard.press("f")
    click(page, "Finish it")
    expect(page.locator(".fates tbody tr")).to_have_count(3)
    left = saved(page).position.status("judoka").health
    for begins, ends in ((12, left), (1, 1)):
        start(page, [["judoka", "abel"], ["guard"]], scene={"position": f"A{begins}"})
        click(page, "Wounds from an earlier fight")
        page.get_by_label("The fight").select_option(index=int(begins == 1))
        expect(page.locator("dialog")).to_contain_text(f"judoka ended it with {left} of 12")
        apply(page)
        position = saved(page).position
        assert [position.status(row).health for row in range(3)] == [ends, 12, 12]


def test_full_health_that_is_lowered_and_restored_heals_nobody(page):
    start(page, GROUP, scene={"position": "A5"})
    for name, full, health in (("abel", 5, 5), ("abel", 12, 5), ("guard", 20, 20)):
        click(page, f"Edit: {name}")
        page.get_by_text("Change the sheet").click()
        page.locator("dialog details").get_by_label("Health").fill(str(full))
        page.keyboard.press("Tab")
        apply(page)
        position = saved(page).position
        sheet = position.game.fighters[position.game.row_of(name)]
        assert (position.status(name).health, sheet.health) == (health, full)


def test_a_foe_is_renamed_in_the_setup_and_another_lies_in_wait(page, context):
    page.goto("/#/table")
    unfold(page, "Guard").get_by_label("Shown under the name").fill("A stranger")
    click(page, "Start the fight")
    expect(page.locator(".proposal .narration")).to_contain_text("A stranger")
    page.get_by_role("button", name="A foe lies in wait").dblclick(delay=100)
    page.locator("dialog .sheet", has_text="Cutthroat").dblclick(delay=100)
    expect(page.locator(".roster.side1")).to_contain_text("hidden from the players")
    players = context.new_page()
    players.goto(page.url.replace("#/fight/", "#/players/"))
    expect(players.locator(".plate .name")).to_have_text(["Judoka", "A stranger"])
    press(page, "s")
    page.get_by_role("button", name="Approach → Cutthroat").click()
    expect(players.locator(".plate .name")).to_have_count(3)
    expect(players.locator(".log")).to_contain_text("Cutthroat enters the fight")
    assert "Guard" not in players.content()


def test_a_held_fighters_dialog_shows_the_grip_and_can_change_it(page):
    start(page, GROUP, scene={"position": "B:throat:A A:body:C"}, seats=PEOPLE)
    for by_guard, by_thug, grips in (
        ("In contact", "Holds the body · Held by the throat", ["body", None, "throat"]),
        ("Held by the body", "Apart", [None, "body", None]),
    ):
        page.locator(".plate.side0").click()
        if grips[0]:
            shown = page.locator(".ties option:checked")
            expect(shown).to_have_text(["Held by the throat", "Holds the body"])
        page.get_by_role("combobox", name="guard").select_option(label=by_guard)
        page.get_by_role("combobox", name="thug").select_option(label=by_thug)
        apply(page)
        assert [saved(page).position.status(row).grip for row in range(3)] == grips


def test_the_gm_is_offered_that_beaten_foes_leave_and_is_not_asked_again_after_a_no(page):
    sides = [["master", "cossack", "judoka"], ["thug", "thug"]]
    start(page, sides, scene={"position": "r3 D1 E1p A-E"})
    expect(page.locator(".offer")).to_contain_text("thug flees. thug 2 yields.")
    page.locator(".offer").get_by_role("button", name="thug 2").dblclick()
    expect(page.locator(".sidelines")).to_have_text("thug 2 yielded")
    settle(page)
    press(page, "l")
    expect(page.locator(".fates")).to_contain_text("fled in round 3")
    press(page, "z")
    press(page, "n")
    expect(page.locator(".offer")).to_have_count(0)
    press(page, "z")
    page.reload()
    settle(page)
    expect(page.locator(".offer")).to_have_count(0)
    page.keyboard.press("f")
    apply(page, "End it here")
    expect(page.locator(".outcome")).to_contain_text("A draw in round 3")


def test_running_the_npcs_stops_at_an_offer_once(page):
    turtle = load_fighter("thug").but(melee=0, athletics=0, acrobatics=0, dodge=20).model_dump()
    scene, seats = {"rules": {"round_limit": 8}}, [{"autopilot": True}] * 3
    start(page, [[turtle], [turtle] * 2], scene=scene, seats=seats)
    press(page, "a")
    expect(page.locator(".offer")).to_contain_text("going nowhere")
    assert saved(page).position.round == 6
    press(page, "a")
    expect(page.locator(".outcome")).to_contain_text("A draw after 8 rounds")

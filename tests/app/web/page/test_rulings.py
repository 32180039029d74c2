"""Rulings on who is in the fight and whose turn it is, and on what a user's rules add."""

import pytest
from browsing import click, play, press, saved, settle, start
from playwright.sync_api import expect

GROUP = [["abel"], ["guard", "thug"]]
AT_HAND = {"seats": [{"autopilot": False}] * 3, "settings": {"dice": "ask"}}


@pytest.fixture(autouse=True)
def _no_forecast(context):
    context.route("**/forecast?*", lambda route: route.abort())


def apply(page, name="Apply"):
    page.locator("dialog").get_by_role("button", name=name).click()
    expect(page.locator("dialog")).to_have_count(0)
    settle(page)


def test_health_does_not_bring_the_fled_back_and_a_newcomer_costs_nobody_a_turn(page):
    start(page, GROUP, **AT_HAND)
    click(page, "Edit: guard")
    apply(page, "Flees the fight")
    click(page, "Edit: guard")
    page.get_by_label("Health", exact=True).fill("5")
    apply(page)
    status = saved(page).position.status("guard")
    assert (status.health, status.out) == (5, "fled")

    click(page, "Edit: thug")
    apply(page, "Yields")
    expect(page.locator(".fates")).to_contain_text("yielded in round 1")
    click(page, "A foe joins")
    page.locator("dialog .sheet", has_text="Cutthroat").click()
    expect(page.locator(".decision h2")).to_have_text("abel acts")
    assert saved(page).position.round == 1


def test_a_new_order_in_mid_round_says_who_is_still_to_act_and_keeps_to_it(page):
    start(page, GROUP, **AT_HAND)
    press(page, "s")
    click(page, "Turn order")
    page.get_by_role("button", name="Later: abel").click()
    page.get_by_role("button", name="Earlier: thug").click()
    page.get_by_role("button", name="Earlier: thug").click()
    expect(page.locator("dialog")).to_contain_text("Still to act in this round: thug.")
    apply(page)
    turns = []
    for _ in range(4):
        position = saved(page).position
        turns.append((position.round, position.game.names[position.turn]))
        press(page, "s")
    assert turns == [(1, "guard"), (1, "thug"), (2, "thug"), (2, "guard")]


def test_conditions_and_weapons_are_ruled_and_pictured(page):
    rules = {"conditions": {"dazed": {"actions": -1, "label": "seeing stars"}}}
    start(page, GROUP, scene={"rules": rules}, **AT_HAND)
    click(page, "Edit: guard")
    page.get_by_label("seeing stars", exact=True).check()
    page.get_by_label("Weapon in hand").select_option(index=0)
    apply(page)
    expect(page.locator(".picture-key")).to_have_text("seeing starsguard")
    expect(page.locator(".dropped")).to_have_count(1)
    click(page, "Edit: abel")
    page.get_by_label("Weapon in hand").select_option(index=1)
    apply(page)
    expect(page.locator(".dropped")).to_have_count(0)
    expect(page.locator(".picture .side0 .baton")).to_have_count(1)


def test_a_contest_is_called_exploding_successes_are_typed_and_a_break_overruled(page):
    start(page, GROUP, scene={"rules": {"explode_on": 6}, "morale": {"guard": 50}}, **AT_HAND)
    page.keyboard.press("c")
    page.get_by_label("What is tried").fill("a flying stool")
    page.locator("dialog").get_by_label("dodge", exact=True).check()
    click(page, "Call it")
    expect(page.locator("dialog")).to_contain_text("Add at least one effect")
    page.locator(".picked > select").first.select_option(index=1)
    apply(page, "Call it")
    page.get_by_label("More successes").fill("11")
    page.keyboard.press("Enter")
    expect(page.locator(".decision")).to_contain_text("abel: a flying stool, 11 successes")
    play(page, "dodge")
    expect(page.locator(".step").first).to_contain_text("1 left. guard breaks and flees.")
    click(page, "No, fights on")
    expect(page.locator(".decision h2")).to_have_text("guard acts")

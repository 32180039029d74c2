"""The Rules screen."""

from browsing import click, saved, settle
from playwright.sync_api import expect

from randori.agents import solve
from randori.env.play.game import Game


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

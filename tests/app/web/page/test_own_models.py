"""A model file, from the Fighters screen to a fight."""

import pytest
from browsing import click, settle
from playwright.sync_api import expect

from randori.configs import shipped


@pytest.mark.usefixtures("no_odds")
def test_a_model_is_added_plays_and_is_missed_when_it_is_gone(page):
    page.goto("/#/fighters")
    page.locator("input[accept='.safetensors']").set_input_files(shipped("models")["ppo"])
    expect(page.locator(".models .sheet")).to_have_text(["ppo"])
    page.goto("/#/table")
    page.locator(".team.side0").get_by_label("Run by").select_option(label="ppo")
    expect(page.locator(".team.side0").get_by_label("Style")).to_be_hidden()
    page.reload()
    click(page, "Start the fight")
    settle(page)
    expect(page.get_by_text("Clothed · ppo")).to_be_visible()
    fight = page.url
    page.goto("/#/fighters")
    click(page, "Delete: ppo")
    page.locator("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".models .sheet")).to_have_count(0)
    page.goto(fight)
    expect(page.locator(".banner", has_text="stands in")).to_contain_text("no model named")

"""What the tests of the page do again and again. Their fixtures are in app/web/page/conftest.py."""

import pytest

from randori.env.folders import data_folder
from randori.env.play.fight import Fight

both_languages = pytest.mark.parametrize("language", ["en", "ru"])


def start(page, sides, **request):
    scene = {"sides": sides, **request.pop("scene", {})}
    fight = page.request.post("/api/fights", data={"scene": scene, "seed": 1, **request}).json()
    # The last fight stays on the screen until the next has loaded.
    page.locator(".fight").evaluate_all("all => all.forEach(one => one.ariaBusy = 'true')")
    page.goto(f"/#/fight/{fight['id']}")
    settle(page)


def settle(page):
    page.locator(".fight[aria-busy=false]").wait_for()


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def section(page, name):
    """Open a section of the Rules screen."""
    page.locator(f".contents [data-goes-to={name}]").click()


def play(page, action):
    page.locator(f"[data-action={action}]").click()
    settle(page)


def saved(page):
    return Fight.load(data_folder() / "fights" / f"{page.url.rpartition('/')[2]}.json")

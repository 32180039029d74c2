"""What holds for every screen."""

import re

import pytest
from browsing import click, start
from playwright.sync_api import expect

from randori.app.web.server import STATIC
from randori.env.files import load_fighter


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


def test_only_what_is_certain_is_shown_as_certain(page):
    page.goto("/#/api")
    shown = "(m) => [0, 0.04, 99.9, 99.95, 99.96, 100].map(n=>m.outOf100(n) + m.percent(n/100,1))"
    texts = page.evaluate(f"import('/static/js/language.js').then({shown})")
    assert texts == [f"{n}{n}%" for n in ("0.0", "<0.1", "99.9", ">99.9", ">99.9", "100.0")]


def test_the_reference_lists_the_names_and_its_sample_can_be_sent(page):
    page.goto("/#/api")
    expect(page.locator("tr", has_text="grab the throat")).to_contain_text("grab_throat")
    click(page, "Send it")
    expect(page.locator("pre").last).to_contain_text('"narration"')

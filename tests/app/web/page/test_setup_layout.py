"""The setup is one screen, with the forecast in view."""

import pytest
from browsing import both_languages, click
from playwright.sync_api import expect

from randori.env.files import load_fighter

SKILLS = "strength agility blades brawling stamina perception will riding guile lore luck might"
CUT = {"needs": ["contact"], "skill": "blades", "effects": ["wound"]}
MANY_SKILLS = {
    "base": "blank",
    "skills": dict.fromkeys(SKILLS.split(), 2),
    "techniques": {"cut": CUT},
}
NAMES = (
    ["Countess Wilhelmina", "Sergeant Kowalski", "Brother Anselm", "Ira", "Old Tom", *"XYZ"],
    ["Captain Blackwood", *["Bandit"] * 7],
)

# What is cut short, or lies beyond the window or the scrolling box that holds it.
OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((one) => {
    const box = one.getBoundingClientRect();
    if (!box.width) return false;
    const inside = (frame) => box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1
        && box.left >= frame.left - 1 && box.right <= frame.right + 1;
    const frames = [".cast", ".scene", ".forecast"].flatMap((box) => one.closest(box) ?? []);
    return !inside({ top: 0, left: 0, right: innerWidth, bottom: innerHeight })
        || !frames.every((frame) => inside(frame.getBoundingClientRect()))
        || (one.matches(".name") && one.scrollWidth > one.clientWidth);
}).map((one) => one.ariaLabel ?? one.textContent)"""


def sheet(name, row, rules):
    if rules:
        return {
            "name": name,
            "skills": {one: (row + at) % 5 + 1 for at, one in enumerate(rules["skills"])},
        }
    return load_fighter("guard").but(name=name).model_dump()


def forecast_for(route):
    rows = sum(map(len, route.request.post_data_json["scene"]["sides"]))
    chance = {"value": 0.33, "low": 0.28, "high": 0.38}
    ways = [(0, "Taken alive"), (0, "Strike"), (1, "The ward is out"), (1, "Strike")]
    answer = {"ready": True, "exact": False, "fights": 400, "stand_in": True, "score": 50}
    answer["endings"] = [{"winner": side, "label": way, "chance": chance} for side, way in ways]
    answer |= dict.fromkeys(("win", "draw", "loss", "rounds"), chance)
    route.fulfill(json=answer | {way: [chance] * rows for way in ("down", "fled", "yielded")})


def open_scene(page, sizes, rules=None, width=1280):
    page.set_viewport_size({"width": width, "height": 800})
    page.route("**/api/forecast*", forecast_for)
    page.request.put("/api/rules", data=rules or {})
    sides = [
        [sheet(name, row, rules) for row, name in enumerate(names[:size])]
        for names, size in zip(NAMES, sizes, strict=True)
    ]
    scene = {
        "sides": sides,
        "rules": rules or {},
        "goal": {"protect": ["Countess Wilhelmina"], "capture": "Captain Blackwood"},
        "leaders": ["Captain Blackwood"],
        "morale": dict.fromkeys(["Bandit", "Bandit 2"][: sizes[1] - 1], 50),
    }
    assert page.request.put("/api/scenes", data={"name": "The ford", "scene": scene}).ok
    page.goto("/#/table")
    page.locator(".setup .heading button").first.click()
    click(page, "The ford")
    expect(page.locator(".perils tbody tr")).to_have_count(sum(sizes))


@both_languages
@pytest.mark.parametrize(
    ("sizes", "rules"), [((5, 6), None), ((8, 8), None), ((5, 6), MANY_SKILLS)], ids=str
)
def test_a_large_scene_is_one_screen(page, sizes, rules):
    open_scene(page, sizes, rules)
    expect(page.locator(".member")).to_have_count(sum(sizes))
    assert page.evaluate("document.documentElement.scrollHeight") <= 800
    assert page.evaluate(OUT_OF_VIEW, ".setup :is(button, select, input, .name, .odds, dd)") == []

    page.locator("[data-tool=more]").last.click()
    assert page.evaluate(OUT_OF_VIEW, ".member-state, .odds, .goals, .heading button") == []
    if rules:
        expect(page.locator(".member-state .skills dd")).to_have_count(13)


@pytest.mark.parametrize(("width", "language"), [(360, "ru"), (800, "en"), (1024, "ru")])
def test_a_narrow_window_keeps_the_forecast_in_view_and_never_scrolls_sideways(page, width):
    open_scene(page, (8, 8), MANY_SKILLS, width)
    page.locator("[data-tool=more]").first.click()
    for place in (".heading", ".team.side1 h2", ".order li >> nth=-1"):
        page.locator(place).scroll_into_view_if_needed()
        assert page.evaluate(OUT_OF_VIEW, ".odds") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator(".cast").evaluate("one => one.scrollWidth <= one.clientWidth")
    if width < 1000:
        expect(page.locator(".endings")).to_be_hidden()
        page.locator(".outlook .more").click()
    expect(page.locator(".endings")).to_be_in_viewport()


def test_the_keyboard_keeps_its_place_in_the_rows(page):
    open_scene(page, (2, 2))

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def focused(name):
        expect(page.get_by_role("button", name=name, exact=True).last).to_be_focused()

    page.locator("[data-tool=more]").first.focus()
    press("ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    focused("Nerve, starting state and more: Bandit")
    press("Tab", "Enter")
    page.get_by_label("Full health").fill("9")
    press("Enter")
    focused("Edit: Bandit")
    expect(page.locator(".member").last.locator(".numbers dd").last).to_have_text("9")
    press("Tab", "Tab", "Tab", "ArrowUp", "ArrowUp")
    expect(page.locator(".member .facts").last).to_contain_text("Breaks if")
    expect(page.get_by_role("combobox", name="Nerve")).to_be_focused()
    press("Shift+Tab", "Enter")
    expect(page.locator(".member")).to_have_count(3)
    focused("Add a fighter")

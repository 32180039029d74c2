"""The picture of a crowd, and what shares the first screen with it."""

import pytest
from browsing import both_languages, click, picture_faults, press, saved, settle, start
from playwright.sync_api import expect

from randori.env.files import load_fighter, load_rules

LAPTOP = {"width": 1280, "height": 800}
NAMES = {
    "en": ["Countess Wilhelmina", "Sir Reginald Fitzwilliam", "Captain of the Night Watch"],
    "ru": ["Графиня Вильгельмина", "Сэр Ланселот Озёрный", "Капитан ночной стражи"],
}
# The sizes of the sides, and a position.
MOMENTS = [
    ((5, 6), "r1"),
    ((5, 6), "r5 A7t2 B9t1 D0 E0 J0 K9f F6t3 G8t1p H9t7b1 A-F A-G B-G B-H C:throat:H C-I"),
    ((8, 8), "r1"),
    ((8, 8), "A7t2 I6t3 J8t1p A-I A-J B-J B-K C-K C-L D-L D-M E-M E-N F-N F-O G-O G-P H-P"),
    ((8, 8), "r6 A7t2 E0 F0 I0 J0 K0 L2y M9t1 O9p P0 A-M B:body:M C-N D-O"),
]
TOO_WIDE = """() => document.documentElement.scrollWidth <= innerWidth ? [] : ["the page",
  ...[...document.querySelectorAll("body *")]
    .filter((one) => one.getBoundingClientRect().right > innerWidth).map((one) => one.className)]"""


@pytest.fixture(autouse=True)
def _no_forecast(context):
    context.route("**/forecast?*", lambda route: route.abort())


def crowd(page, names, sizes, position, **scene):
    countess, knight, captain = (load_fighter("guard").but(name=n).model_dump() for n in names)
    sides = [
        [countess, knight, *["judoka"] * (sizes[0] - 2)],
        [captain, *["thug"] * (sizes[1] - 1)],
    ]
    goal = {"protect": names[:1], "escape": {"who": names[0], "turns": 3}}
    scene |= {"position": position, "goal": goal, "leaders": [names[0], names[2]]}
    start(page, sides, scene=scene, seats=[{"autopilot": False}] * sum(sizes))


@both_languages
def test_a_crowd_the_log_and_the_gms_tools_share_a_laptops_screen(page, language, say):
    page.set_viewport_size(LAPTOP)
    for sizes, position in MOMENTS:
        crowd(page, NAMES[language], sizes, position)
        press(page, "s")
        press(page, "s")
        now = saved(page).position
        fighting = [name for name in now.game.names if not now.status(name).out]
        assert picture_faults(page) == []
        assert page.locator(".plate .name").all_text_contents() == fighting
        assert page.locator(".sidelines li").count() == sum(sizes) - len(fighting)
        for part in (
            page.locator(".picture > svg"),
            page.locator(".step").nth(1),
            page.get_by_role("button", name=say("A foe joins", "Вступает противник")),
            page.get_by_text(say("Click a fighter", "Нажмите на бойца")),
        ):
            expect(part).to_be_in_viewport(ratio=0.99, timeout=2000)
        boxes = [one.bounding_box() for one in page.locator(".plate .backing").all()]
        assert max(box["x"] + box["width"] for box in boxes) - min(box["x"] for box in boxes) > 760


def test_a_crowd_is_readable_at_any_width(page):
    rules = load_rules("wrestling").changes()
    names = [*NAMES["ru"][:2], "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh"]
    for sizes, position in MOMENTS[1::2]:
        crowd(page, names, sizes, position, rules=rules)
        for width in (320, 360, 600, 768, 1024, 1920):
            page.set_viewport_size({"width": width, "height": 740})
            assert picture_faults(page) == [], width
            assert set(names) <= set(page.locator(".plate .name").all_text_contents())
            assert page.evaluate(TOO_WIDE) == []
    expect(page.locator(".picture > svg .part")).to_have_count(4)
    expect(page.locator(".knot")).to_have_count(1)


def test_the_fallen_can_be_clicked_and_replaced_on_a_full_side(page):
    crowd(page, NAMES["en"], *MOMENTS[-1])
    page.locator(".sidelines").get_by_role("button", name="thug 3").click()
    click(page, "Returns to the fight")
    expect(page.locator(".plate .name", has_text="thug 3")).to_be_visible()
    settle(page)
    click(page, "A foe joins")
    page.locator("dialog").get_by_role("button", name="A newcomer for thug 2").click()
    page.locator("dialog .sheet", has_text="Cutthroat").click()
    expect(page.locator(".plate .name", has_text="Cutthroat")).to_be_visible()

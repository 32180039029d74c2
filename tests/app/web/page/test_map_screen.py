"""The strategy map's screen."""

from browsing import both_languages, saved, settle
from playwright.sync_api import expect

from randori.env.files import load_rules


@both_languages
def test_from_home_to_a_cell_by_keyboard_and_on_to_practice(page, say):
    page.goto("/")
    page.locator(".door", has_text=say("Strategy map", "Карта стратегии")).click()
    page.get_by_label(say("Compare with", "С кем сравнить")).select_option(index=2)
    expect(page.get_by_role("grid")).to_have_count(2)
    page.get_by_role("button", name=say("Held", "В захвате")).dblclick()
    page.wait_for_url("**situation=held*")
    expect(page.locator(".map-page [inert]")).to_have_count(0)
    page.locator("td[tabindex='0']").first.focus()
    for key in ("ArrowUp", "ArrowDown", "ArrowDown", "Home", "ArrowRight"):
        page.keyboard.press(key)
    title = say("Health: Abel 10, Cossack 2", "Здоровье: Абель — 10, Казак — 2")
    expect(page.locator(".map-cell h2")).to_have_text(title)

    page.reload()
    expect(page.locator(".map-cell h2")).to_have_text(title)
    chosen = page.locator("td[aria-selected=true]")
    expect(chosen).to_have_count(2)
    best = page.locator(".ranked b").first.inner_text()
    assert chosen.first.get_attribute("title") == best.lower()

    chosen.first.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("p")
    settle(page)
    assert str(saved(page).position) == "r1 A9 B2t1 B:body:A turn:A"


def test_the_map_follows_the_tables_rules_and_survives_a_bad_link(page):
    page.goto("/#/map/me=nobody&situation=held")
    expect(page.locator("#notices")).to_contain_text("no longer in the library")
    expect(page.get_by_role("button", name="Held")).to_have_attribute("aria-pressed", "true")
    no_grips = dict.fromkeys(["grab", "grab_throat", "throw", "choke"], False)
    assert page.request.put("/api/rules", data={"techniques": no_grips}).ok
    expect(page.locator(".situations button span")).to_have_text(["Apart", "In contact"])
    expect(page.get_by_role("button", name="In contact")).to_have_attribute("aria-pressed", "true")
    assert page.request.put("/api/rules", data=load_rules("two-actions").changes()).ok
    expect(page.locator(".situations button span")).to_have_text(["Apart", "In contact", "Prone"])
    expect(page.locator(".legend").first).to_contain_text("heavy blow")

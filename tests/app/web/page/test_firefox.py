"""The main flows once more in Firefox, which Mozilla's own driver controls."""

import gc
import json
import shutil
import socket

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from randori.app.web.server import warm_up
from randori.app.web.share.sharing import Sharing

PREFERENCES = {"intl.accept_languages": "en", "ui.prefersReducedMotion": 1}
FAULTS = """return Services.console.getMessageArray().map(String)
  .filter((line) => line.includes("Error") && line.includes("/static/"));"""


@pytest.fixture
def firefox(tmp_path):
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    if not binary:
        pytest.skip("Firefox is not on PATH.")
    warm_up()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = Marionette(
        bin=binary,
        port=port,
        headless=True,
        prefs=PREFERENCES,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
    )
    try:
        driver.start_session()
        yield driver
        with driver.using_context("chrome"):
            assert driver.execute_script(FAULTS) == []
    finally:
        driver.cleanup()
        driver.instance = None
        gc.collect()  # Its profile tidies up when it is freed, which is too late at exit.


def test_the_table_practice_and_a_phone_work_in_firefox(firefox, site, address):
    app, _ = site
    sharing = app.state.sharing = Sharing(app.state.services)
    sharing.configure("127.0.0.1", 0)
    passing = (errors.NoSuchElementException, errors.StaleElementException)
    passing += (errors.ElementClickInterceptedException, errors.ElementNotInteractableException)

    def until(done, message=""):
        return Wait(firefox, timeout=120, ignored_exceptions=passing).until(done, message=message)

    def find(selector):
        by = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
        return until(lambda _: firefox.find_element(by, selector), message=selector)

    def click(selector):
        until(lambda _: find(selector).click() or True, message=selector)

    def press(label):
        click(f"//*[contains(@class, 'button')][starts-with(., {json.dumps(label)})]")

    def small_duel(mode):
        """Set up on the page, against a foe who is soon beaten and cannot win at a blow."""
        firefox.navigate(f"{address}/#/{mode}")
        find(f"nav [aria-current][href='#/{mode}']")
        find("#screen[aria-busy=false] .team")
        for side in (0, 1):
            click(f".team.side{side} [aria-label^=Edit]")
            health = find("//dialog//label[span='Full health']/input")
            health.clear()
            health.send_keys("3" if side else "20")
            click("dialog [type=submit]")
            until(lambda _: not firefox.find_elements(By.CSS_SELECTOR, "dialog"))
        press("Start the fight")

    def finish():
        click(".fight[aria-busy=false] [data-key=f]")
        click("dialog [type=submit]")
        assert find(".outcome").text

    firefox.navigate(address)
    firefox.execute_script("localStorage.setItem('randori.pace', JSON.stringify('instant'))")
    small_duel("practice")
    click("[data-key=h]")
    click(".fight[aria-busy=false] .move.hinted")
    finish()
    click("[data-key=r]")
    assert find(".chart").rect["height"] > 50

    small_duel("table")
    click(".fight[aria-busy=false] [data-key=s]")
    press("Phones")
    press("Start sharing")
    try:
        press("Invite a player")
        link, table = find("dialog input[readonly]").get_property("value"), firefox.get_url()
        firefox.navigate(link)
        firefox.set_window_rect(width=450, height=740)
        click(".decision:not([inert]) [data-action=approach]")
        until(lambda _: "Judoka" in find(".log").text, message="the player's move in the log")
        picture = find(".picture > svg").rect
        assert picture["height"] > 100
        assert find(".decision").rect["y"] > picture["y"] + picture["height"]
    finally:
        firefox.navigate("about:blank")
        sharing.stop()

    firefox.navigate(table)
    click(".fight[aria-busy=false] [data-key=z]")
    find(".fight[aria-busy=false] [data-key=y]:enabled")
    finish()
    for screen in ("drills", "progress", "fighters", "rules", "fights"):
        firefox.navigate(f"{address}/#/{screen}")
        find(f"nav [aria-current][href='#/{screen}']")
        assert find("#screen[aria-busy=false] h1").text

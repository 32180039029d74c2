"""One server and one browser for all the page's tests. Each has its own data and its own tabs."""

import shutil
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from randori.app.web.server import create_app, open_services, warm_up
from randori.app.web.table import analyst

PATIENCE = 120_000
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


# Not for the whole session: Playwright keeps an event loop running, which other tests would meet.
@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH.")
    warm_up()
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="package")
def site():
    app = create_app()
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield app, f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture
def address(site, monkeypatch):
    """The server, as if it had just been started on this test's data folder."""
    monkeypatch.setattr(analyst, "ROUGH_FIGHTS", 2)
    monkeypatch.setattr(analyst, "FIGHTS", 6)
    app, address = site
    app.state.services = open_services()
    return address


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def context(browser, address, language):
    """Every test also checks that no script fails and that nothing comes from elsewhere."""
    instant = {"origin": address, "localStorage": [{"name": "randori.pace", "value": '"instant"'}]}
    context = browser.new_context(
        base_url=address,
        locale=language,
        reduced_motion="reduce",
        storage_state={"origins": [instant]},
    )
    context.set_default_timeout(PATIENCE)
    faults = []
    context.on("weberror", lambda failure: faults.append(failure.error.stack))
    context.on("request", lambda request: address in request.url or faults.append(request.url))
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def no_odds(context):
    """For tests that look at no forecast: every change would begin a solve."""
    pending = {"ready": False, "score": 50}
    context.route("**/api/forecast*", lambda route: route.fulfill(json=pending))


@pytest.fixture
def say(language):
    return lambda english, russian: english if language == "en" else russian

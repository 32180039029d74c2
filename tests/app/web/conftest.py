"""One app for each module, with fresh services for each test."""

import pytest
from fastapi.testclient import TestClient

from randori.app.web.server import create_app, open_services


@pytest.fixture(scope="module")
def app():
    return create_app()


@pytest.fixture
def api(app):
    app.state.services = open_services()
    return TestClient(app, base_url="http://127.0.0.1/api")

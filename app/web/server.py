"""The application: the API's routes, the page's files, and the guard in front of both."""

import mimetypes
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from ...agents import LEVELS, solve
from ...env.errors import RandoriError
from ...env.files import load_fighter
from ...env.folders import data_folder
from ...env.play.fight import Fight
from ...env.words import LANGUAGES, phrases
from ...eval import coach
from ...eval.compare.forecast import forecast
from .guard import Guard
from .language import InLanguage
from .library import Library
from .refusals import Problem, respond
from .routes import (
    balance,
    collection,
    crib,
    drills,
    fights,
    playing,
    positions,
    reference,
    reviews,
    rulebook,
)
from .routes.context import Services
from .seats import agent
from .store import Store

STATIC = Path(__file__).with_name("static")

# Windows takes types from its registry, where any program may have put one that browsers refuse.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def open_services() -> Services:
    folder = data_folder()
    return Services(Store(folder / "fights"), Library(folder))


def create_app() -> FastAPI:
    """The server's state is in the user's data folder, which RANDORI_DATA overrides."""
    app = FastAPI(
        title="Randori",
        version=metadata.version("randori"),
        description=phrases("en").say("api.about"),
        openapi_url="/api/openapi.json",
        # The stock viewers load their scripts from the internet, so the page has its own.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        responses={"4XX": {"model": Problem, "description": "Refused"}},
    )
    app.state.services = open_services()
    for routes in (
        positions,
        reference,
        fights,
        playing,
        reviews,
        rulebook,
        drills,
        crib,
        collection,
        balance,
    ):
        app.include_router(routes.router, prefix="/api")
    for error in (RandoriError, OSError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, respond)
    app.add_middleware(Guard)
    app.add_middleware(InLanguage)
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @app.get("/api/words", include_in_schema=False)
    def words() -> dict[str, dict[str, Any]]:
        return {language: phrases(language).names("page") for language in LANGUAGES}

    @app.get("/docs", include_in_schema=False)
    def docs() -> RedirectResponse:
        return RedirectResponse("/#/api")

    return app


def warm_up() -> None:
    """Load or compile all that a fight needs, so that the first move is as quick as the rest."""
    fight = Fight(*(load_fighter(name).but(health=2) for name in ("abel", "baker")), seed=0)
    solve(fight.position).summary  # noqa: B018
    forecast(fight.position, (agent("learned"), agent("perfect")), fights=2)
    rng = np.random.default_rng(0)
    for level in LEVELS:
        agent(level).choose(fight.position, rng)
    while not fight.position.is_over:
        if fight.position.needs_roll:
            fight.roll()
        else:
            fight.play(coach.hint(fight, exact=False).move)

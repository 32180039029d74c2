"""The application: the API's routes, the page's files, and the guard in front of both."""

from importlib import metadata

import numpy as np
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, RedirectResponse
from starlette.exceptions import HTTPException

from ...agents import LEVELS, solve
from ...env.errors import RandoriError
from ...env.files import load_fighter
from ...env.folders import data_folder
from ...env.play.fight import Fight
from ...env.words import phrases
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
    share,
)
from .routes.context import Services
from .seats import agent
from .share.sharing import Sharing
from .site import STATIC, serve_files
from .store import FightStore


def open_services() -> Services:
    folder = data_folder()
    return Services(FightStore(folder / "fights"), Library(folder))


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
    app.state.sharing = Sharing(app.state.services)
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
        share,
    ):
        app.include_router(routes.router, prefix="/api")
    for error in (RandoriError, OSError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, respond)
    app.add_middleware(Guard)
    app.add_middleware(InLanguage)
    serve_files(app)

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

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

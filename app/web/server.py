"""The application: the API's routes, the page's files, and the guard in front of both."""

from importlib import metadata

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, RedirectResponse
from starlette.exceptions import HTTPException

from ...env.errors import RandoriError
from ...env.folders import data_folder
from ...env.words import phrases
from ..session.store import FightStore
from . import maps, reference
from .autopilot import AUTOPILOT
from .balance import routes as balance
from .context import Services
from .guard import Guard
from .language import InLanguage
from .library.library import Library
from .library.routes import collection, models, rulebook, scenes, styles
from .practice.routes import crib, drills, progress, today
from .refusals import Problem, respond
from .share import routes as share
from .share.sharing import Sharing
from .site import STATIC, serve_files
from .table.routes import fights, playing, positions, reviews
from .warming import warm_up

__all__ = ["create_app", "open_services", "warm_up"]


def open_services() -> Services:
    folder = data_folder()
    return Services(FightStore(folder / "fights", AUTOPILOT), Library(folder))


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
        scenes,
        drills,
        today,
        progress,
        crib,
        maps,
        collection,
        styles,
        models,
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

"""The players' application. What it does not list does not exist on their listener."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException

from ....env.errors import RandoriError
from ..context import services_of
from ..language import InLanguage
from ..site import STATIC, serve_files
from . import at_table, practice
from .gate import Gate, refuse_discreetly
from .guest_context import Hall, own_services


def create_guest_app(hall: Hall) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # It has no `state.services`, so a borrowed route cannot fall back on the GM's.
    app.state.hall = hall
    app.dependency_overrides[services_of] = own_services
    for routes in (at_table, practice):
        app.include_router(routes.router, prefix="/api")
    for error in (RandoriError, OSError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, refuse_discreetly)
    app.add_middleware(Gate, guestbook=hall.guestbook, heard=hall.heard)
    app.add_middleware(InLanguage)
    serve_files(app)

    @app.get("/")
    def page() -> FileResponse:
        return FileResponse(STATIC / "phone.html")

    return app

"""The players' application. What it does not list does not exist on their listener."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException

from ....env.errors import RandoriError
from ..context import rules_in_force, services_of
from ..language import InLanguage
from ..practice.routes.today import own_fighter
from ..site import STATIC, serve_files
from . import at_table, practice
from .gate import Gate, refuse_without_details
from .guest_context import GuestContext, own_services


def create_guest_app(context: GuestContext) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # It has no `state.services`, so a shared route cannot fall back on the GM's.
    app.state.context = context
    app.dependency_overrides[services_of] = own_services
    app.dependency_overrides[rules_in_force] = practice.drill_rules
    app.dependency_overrides[own_fighter] = practice.own_sheet
    for routes in (at_table, practice):
        app.include_router(routes.router, prefix="/api")
    for error in (RandoriError, OSError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, refuse_without_details)
    app.add_middleware(Gate, guest_store=context.guest_store, last_seen=context.last_seen)
    app.add_middleware(InLanguage)
    serve_files(app)

    @app.get("/")
    def page() -> FileResponse:
        return FileResponse(STATIC / "phone.html")

    return app

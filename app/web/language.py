"""Each request is served in the language that it asks for."""

from starlette.datastructures import QueryParams
from starlette.types import ASGIApp, Receive, Scope, Send

from ...env.words import LANGUAGES, speaking


class InLanguage:
    """Speaks `?lang=` for the length of a request, in its route's thread too."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = QueryParams(scope.get("query_string", b"")).get("lang", "")
        with speaking(asked if asked in LANGUAGES else "en"):
            await self.app(scope, receive, send)

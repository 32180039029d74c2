"""What every request to the second listener passes first: a seat's key, a rate and a size."""

import asyncio
import logging
import re
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

from cachetools import LRUCache
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ....env.errors import IllegalError
from ....env.words import LANGUAGES, phrases
from ...validation import Refusal
from ..guard import whole_body, with_headers
from ..refusals import respond
from .guests import Guest, GuestStore

MAX_BODY_BYTES = 4 << 10
MAX_ADDRESS_BYTES = 512

# Requests at once after a rest, and then for each second. A page is some fifty small files.
BURST, RATE, FILE_COST = 100, 10, 0.2
MOST_OPEN = 12
PRACTICE_CONCURRENCY = 2
_KEPT_BUCKETS = 256

_SEAT = re.compile(r"/seat/([^/]+)(/.*)?", re.DOTALL)
_NOT_PRACTICE = ("table", "names", "words")
_SAID_TO_GUESTS = (
    "no_decision",
    "no_mistakes",
    "no_seat",
    "not_found",
    "not_offered",
    "not_open",
    "not_your_turn",
    "stale",
    "table_only",
)


class TokenBuckets:
    def __init__(self) -> None:
        self._left = LRUCache[str, tuple[float, float]](_KEPT_BUCKETS)

    def take(self, who: str, cost: float = 1) -> None:
        now = time.monotonic()
        tokens, then = self._left.get(who, (BURST, now))
        tokens = min(BURST, tokens + (now - then) * RATE)
        self._left[who] = tokens - cost * (tokens >= cost), now
        if tokens < cost:
            raise Refusal("too_fast")


class Gate:
    """Lets in `/seat/KEY/...` alone, and tells the routes whose key it was.

    Another site cannot know a key, so no check of Host or Origin is needed here.
    """

    def __init__(self, app: ASGIApp, guest_store: GuestStore, last_seen: dict[str, float]) -> None:
        self.app, self.guest_store, self.last_seen = app, guest_store, last_seen
        # Apart, so that a stranger's guesses use up nothing of a player's.
        self._seats, self._strangers = TokenBuckets(), TokenBuckets()
        self._open = Counter[str]()
        self._guest_locks = defaultdict[str, asyncio.Lock](asyncio.Lock)
        self._practice_slots = asyncio.Semaphore(PRACTICE_CONCURRENCY)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return None
        send = with_headers(send)
        async with AsyncExitStack() as held:
            try:
                guest, root, path = self._admit(scope)
                held.enter_context(self._counted(guest))
                unread = [await whole_body(receive, MAX_BODY_BYTES)]
                if unread[0]["type"] == "http.disconnect":
                    return None
                if path.startswith("/api/") and path.split("/")[2] not in _NOT_PRACTICE:
                    await held.enter_async_context(self._practising(guest))
            except Refusal as refusal:
                return await _turned_away(Request(scope), refusal)(scope, receive, send)

            async def receive_again() -> Message:
                return unread.pop() if unread else await receive()

            inner = {**scope, "root_path": root, "guest": guest}
            return await self.app(inner, receive_again, send)

    def _admit(self, scope: Scope) -> tuple[Guest, str, str]:
        found = _SEAT.fullmatch(scope["path"])
        guest = found and self.guest_store.read().with_key(found[1])
        if not (found and guest):
            self._strangers.take((scope.get("client") or ("",))[0])
            raise Refusal("no_seat")
        path = found[2] or ""
        self._seats.take(guest.id, FILE_COST if path.startswith("/static/") else 1)
        if len(scope["path"]) + len(scope["query_string"]) > MAX_ADDRESS_BYTES:
            raise Refusal("too_large", kilobytes=MAX_BODY_BYTES >> 10)
        self.last_seen[guest.id] = time.monotonic()
        return guest, f"/seat/{found[1]}", path

    @contextmanager
    def _counted(self, guest: Guest) -> Iterator[None]:
        if self._open[guest.id] >= MOST_OPEN:
            raise Refusal("too_fast")
        self._open[guest.id] += 1
        try:
            yield
        finally:
            self._open[guest.id] -= 1

    @asynccontextmanager
    async def _practising(self, guest: Guest) -> AsyncIterator[None]:
        """Practice queues here, where it holds no thread that a move at the table could need."""
        async with self._guest_locks[guest.id], self._practice_slots:
            yield


def _turned_away(request: Request, refusal: Refusal) -> Response:
    if "text/html" not in request.headers.get("accept", ""):
        return respond(request, refusal)
    # Somebody has opened a link, and no page is there yet to choose a language.
    text = "\n\n".join(phrases(language).text(refusal) for language in LANGUAGES)
    return PlainTextResponse(text, respond(request, refusal).status_code)


def refuse_without_details(request: Request, error: Exception) -> Response:
    """An error may quote a path, a true name or a skill, so only its kind reaches a guest."""
    if isinstance(error, RequestValidationError | HTTPException):
        return respond(request, error)  # These quote only the request.
    if isinstance(error, Refusal) and error.reason in _SAID_TO_GUESTS:
        return respond(request, Refusal(error.reason))
    if isinstance(error, IllegalError):
        return respond(request, Refusal("not_open"))
    logging.getLogger("randori").warning("%s", phrases().text(error))
    return respond(request, Refusal("ask_the_gm"))

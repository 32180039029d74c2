"""What every request passes first: it must come from this computer's own page, and be small."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...env.files import MAX_BYTES
from ..validation import Refusal
from .refusals import respond

LOCAL_HOSTS = ("127.0.0.1", "localhost")
MAX_JSON_BYTES = 256 << 10

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # The browser asks again each time, so an upgrade never mixes old modules with new.
    "Cache-Control": "no-cache",
}


class Guard:
    """Refuses foreign Host and Origin headers and oversized bodies.

    Any site open in the user's browser can send requests to 127.0.0.1. Its Origin gives it away,
    and if it points its own name at this address, its Host does.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        send_with_headers = with_headers(send)
        limit = MAX_BYTES if scope["path"].endswith("/import") else MAX_JSON_BYTES
        try:
            _check_the_sender(Headers(scope=scope))
            unread = [await whole_body(receive, limit)]
        except Refusal as refusal:
            return await respond(Request(scope), refusal)(scope, receive, send_with_headers)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, receive_again, send_with_headers)


def with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(_HEADERS)
        await send(message)

    return sending


def _check_the_sender(headers: Headers) -> None:
    host = headers.get("host", "").lower()
    name, _, port = host.partition(":")
    if name not in LOCAL_HOSTS or (port and not port.isdigit()):
        raise Refusal("foreign")
    if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
        raise Refusal("foreign")
    # Images and scripts are fetched with no Origin. A link from elsewhere may still open the page.
    elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if elsewhere and headers.get("sec-fetch-dest") != "document":
        raise Refusal("foreign")


async def whole_body(receive: Receive, limit: int) -> Message:
    """The body, counted as it arrives, since a chunked one declares no length."""
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            return message
        body += message.get("body", b"")
        if len(body) > limit:
            raise Refusal("too_large", kilobytes=limit >> 10)
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}

"""Limits on the players' connections: how many, and how long a request may take to arrive.

Uvicorn times only the silence after a response, and any byte stops that timer. So asyncio's
protocol callbacks tell of each connection here, and ASGI's messages of each whole request.
"""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

# Well within the 256 files that macOS lets a process open, so that the GM's page keeps some.
MOST_CONNECTIONS, MOST_FROM_ONE = 160, 48
REQUEST_SECONDS = 10.0

Address = tuple[str, int]


class _Deadline:
    """Drops a connection that has gone too long with no whole request to answer."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._answering = 0  # A pipelined request may begin before the last has returned.
        self._start()

    def _start(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(REQUEST_SECONDS, self._transport.abort)

    def cancel(self) -> None:
        self._timer.cancel()

    def pause(self) -> None:
        self._answering += 1
        self.cancel()

    def restart(self) -> None:
        self._answering -= 1
        if not self._answering:
            self._start()


class ConnectionLimits:
    """ASGI middleware, to be served with its own `protocol`."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._open: dict[tuple[Address, Address], _Deadline] = {}
        """By the client's address and the server's."""

    def protocol(self) -> type[asyncio.Protocol]:
        """For uvicorn's `http` setting."""
        open_now = self._open

        class Limited(H11Protocol):
            def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
                super().connection_made(transport)
                client = transport.get_extra_info("peername")
                self.__ends = client, transport.get_extra_info("sockname")
                open_now[self.__ends] = _Deadline(transport)
                from_one = sum(other[0] == client[0] for other, _ in open_now)
                if len(open_now) > MOST_CONNECTIONS or from_one > MOST_FROM_ONE:
                    transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                open_now.pop(self.__ends).cancel()
                super().connection_lost(exc)

        return Limited

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        ends = scope["client"], scope["server"]
        deadline = self._open.get(ends)
        if deadline is None:  # The client has gone already.
            return
        whole = False

        async def receive_the_body() -> Message:
            nonlocal whole
            message = await receive()
            if message["type"] == "http.request" and not (whole or message.get("more_body")):
                whole = True
                deadline.pause()
            return message

        try:
            await self.app(scope, receive_the_body, send)
        finally:
            if whole and self._open.get(ends) is deadline:
                deadline.restart()

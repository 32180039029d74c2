"""The second listener. It has its own thread, event loop and pool of threads."""

import asyncio
import threading

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from .network import listening

# Well within the 256 files that macOS lets a process open, so that the GM's page keeps some.
MOST_CONNECTIONS, MOST_FROM_ONE = 160, 48
MAX_HEAD_BYTES = 16 << 10
THREAD = "guests"


def _peer(connection: object) -> str | None:
    client = getattr(connection, "client", None)
    return str(client[0]) if client else None


class _Rationed(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        peers = [_peer(one) for one in self.connections]
        mine = peers.count(_peer(self))
        if len(peers) > MOST_CONNECTIONS or mine > MOST_FROM_ONE:
            transport.abort()


class GuestListener:
    def __init__(self, app: ASGIApp, host: str, port: int) -> None:
        listener = listening(host, port, "--share-port")
        self.host, self.port = host, int(listener.getsockname()[1])
        config = uvicorn.Config(
            app,
            http=_Rationed,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,  # An address holds a key.
            proxy_headers=False,
            server_header=False,
            h11_max_incomplete_event_size=MAX_HEAD_BYTES,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(None, self._server.run, THREAD, ([listener],), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join()

"""The second listener. It has its own thread, event loop and pool of threads."""

import threading

import uvicorn
from starlette.types import ASGIApp

from .connections import ConnectionLimits
from .network import listening

MAX_HEAD_BYTES = 16 << 10
THREAD = "guests"


class GuestListener:
    def __init__(self, app: ASGIApp, host: str, port: int) -> None:
        listener, limits = listening(host, port, "--share-port"), ConnectionLimits(app)
        self.host, self.port = host, int(listener.getsockname()[1])
        config = uvicorn.Config(
            limits,
            http=limits.protocol(),
            loop="asyncio",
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

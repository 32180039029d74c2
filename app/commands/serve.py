"""`randori serve`: the web page and its API, for this computer alone."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from typing import Annotated

import typer

from ...env.errors import RandoriError
from ...env.folders import data_folder
from ..console import err, out

HOST = "127.0.0.1"


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535)] = 8765,
    browser: bool = True,
) -> None:
    """Open the web page: practice with a coach, and the GM's table."""
    with _listener(port) as listener:
        err.print("Getting ready. The very first start compiles the rules, and takes longer.")
        import uvicorn
        from threadpoolctl import threadpool_limits

        from ..web.server import create_app, warm_up

        # The networks are small: more threads would only take the cores that moves need.
        threadpool_limits(1)
        # Background work hands the interpreter to a waiting move after 1 ms, in place of 5.
        sys.setswitchinterval(0.001)
        app = create_app()
        warm_up()
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        out.print(f"Randori is at {address}", soft_wrap=True)
        err.print(f"Fights are saved in {data_folder()}. Press Ctrl-C to stop.", soft_wrap=True)
        if browser and out.is_terminal:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=3)
        uvicorn.Server(config).run([listener])


def _listener(port: int) -> socket.socket:
    # Naming the protocol makes asyncio send small replies at once, and not 40 ms later.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":  # So that a restart need not wait for old connections to expire.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, port))
        listener.listen()
    except OSError as error:
        listener.close()
        taken = error.errno == errno.EADDRINUSE
        reason = "is in use, perhaps by Randori itself" if taken else "cannot be opened"
        raise RandoriError(f"Port {port} {reason}. Choose another with --port N.") from None
    return listener

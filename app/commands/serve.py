"""`randori serve`: the web page and its API for this computer, and on request for players' own."""

import sys
import threading
from typing import Annotated

import typer

from ...env.errors import RandoriError
from ...env.words import Message, say
from ..console import err, out

HOST = "127.0.0.1"


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535)] = 8765,
    browser: bool = True,
    share: Annotated[bool, typer.Option("--share")] = False,
    share_host: Annotated[str | None, typer.Option(metavar="ADDRESS")] = None,
    share_port: Annotated[int, typer.Option(metavar="N", min=0, max=65535)] = 8766,
) -> None:
    import webbrowser

    from ...env.folders import data_folder
    from ..helper import start_helper
    from ..web.share.network import listening

    if share and port == share_port != 0:
        raise RandoriError(Message("serve.same_port", port=str(port)))
    with listening(HOST, port, "--port") as listener:
        err.print(say("serve.getting_ready"))
        helper = start_helper()
        import uvicorn
        from threadpoolctl import threadpool_limits

        from ..web.server import create_app
        from ..web.warming import warming

        # The networks are small: more threads would only take the cores that moves need.
        threadpool_limits(1)
        # Background work hands the interpreter to a waiting move after 1 ms, in place of 5.
        sys.setswitchinterval(0.001)
        app = create_app()
        sharing = app.state.sharing
        sharing.configure(share_host, share_port)
        warming.begin(helper)
        if share:
            sharing.start()
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        out.print(say("serve.address", address=address), soft_wrap=True)
        if share:
            out.print(say("serve.sharing", address=sharing.origin), soft_wrap=True)
            err.print(say("serve.unencrypted"), soft_wrap=True)
        err.print(say("serve.saved_in", folder=str(data_folder())), soft_wrap=True)
        if browser and out.is_terminal:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=3)
        try:
            uvicorn.Server(config).run([listener])
        finally:
            sharing.stop()

"""Where the `randori` command and `python -m randori.app` start."""

import atexit
import gc
from collections.abc import Sequence

INTERRUPTED = 130

# More than the objects that loading the libraries and the compiled code leaves behind.
LOADED_OBJECTS = 500_000


def _spare_the_collector() -> None:
    """Put off the first search for garbage, and skip the one at the exit.

    What is loaded lives as long as the process, and searching it is much of a short command's time.
    """
    usual = gc.get_threshold()
    gc.set_threshold(LOADED_OBJECTS)
    gc.callbacks.append(lambda *_: gc.set_threshold(*usual))
    atexit.register(gc.freeze)


def main(argv: Sequence[str] | None = None) -> int:
    _spare_the_collector()
    try:
        from . import cli  # Here, so that Ctrl-C during the imports is as quiet as it is later.

        return cli.main(argv)
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    raise SystemExit(main())

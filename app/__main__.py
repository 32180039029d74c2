"""Where the `randori` command and `python -m randori.app` start."""

from collections.abc import Sequence

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        from . import cli  # Here, so that Ctrl-C during the imports is as quiet as it is later.

        return cli.main(argv)
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    raise SystemExit(main())

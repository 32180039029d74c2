"""Where the `randori` command and `python -m randori.app` start."""

INTERRUPTED = 130


def main() -> int:
    try:
        from . import cli  # Here, so that Ctrl-C during the imports is as quiet as it is later.

        return cli.main()
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    raise SystemExit(main())

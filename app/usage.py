"""The parser's own words in the language being spoken: the frame of `--help`, and its complaints.

Typer has a copy of Click inside it in some versions and not in others, so its classes are reached
through those that it exports.
"""

from collections.abc import Iterable
from typing import Any

import typer

from ..env.errors import suggest
from ..env.words import Message, phrases, say

ParserError: Any = typer.BadParameter.__base__

_Formatter: Any = typer.Context.formatter_class


class _SpokenFormatter(_Formatter):  # type: ignore[misc]
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, f"{say('usage.usage')} ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(phrases().name("usage.heading", heading))

    def write_dl(self, rows: Iterable[tuple[str, str]], *args: int, **kwargs: int) -> None:
        # The parser adds these pieces to an option's help, and has no way to be given others.
        for key, english in phrases("en").names("usage.piece").items():
            piece = phrases().name("usage.piece", key)
            rows = [(term, text.replace(english, piece)) for term, text in rows]
        super().write_dl(list(rows), *args, **kwargs)


class SpokenContext(typer.Context):
    formatter_class = _SpokenFormatter


def complaint(error: Any) -> Message:
    """A mistake in the command line, worded from what the parser knows of it."""
    kind, parameter = type(error).__name__, getattr(error, "param", None)
    if kind == "NoSuchOption":
        known = (flag for option in error.ctx.command.params for flag in option.opts)
        hint = suggest(error.option_name, (flag for flag in known if flag.startswith("-")))
        return Message("usage.no_such_option", name=error.option_name, hint=hint)
    if kind == "BadOptionUsage":
        return Message("usage.option_values", name=error.option_name)
    if parameter is None:
        return Message("usage.other", reason=error.format_message())
    name = parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.metavar
    if kind == "MissingParameter":
        return Message("usage.missing", name=name or parameter.name)
    lowest, highest = (getattr(parameter, end, None) for end in ("min", "max"))
    if isinstance(lowest, int) and isinstance(highest, int):
        return Message("usage.range", name=name, lowest=lowest, highest=highest)
    return Message("usage.invalid", name=name or parameter.name, reason=error.message)

"""The terminal. Results go to `out`; progress, notices and errors go to `err`.

Both print strings as they are, because names come from users' files: `[red]` is not markup and an
escape code is dropped. Style with `rich.text.Text` or `style=`. Rich parses the title of a `Panel`
and the question of a `Prompt` by itself, so give those a `Text`.
"""

import codecs
import io
import json
import logging
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.text import Text

from ..env.words import Message, phrases, say

# Control codes but tab and newline, and the marks that reverse the text after them.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

_PLAIN_SIGNS = dict(zip("−–—×·•…→←±≥≤‘’“”«»\xa0", '---x**.><~><\'\'"""" ', strict=True))


class _PlainConsole(Console):
    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False)

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            if segment.control:
                yield segment
            else:
                yield Segment(_CONTROLS.sub("", segment.text), segment.style)


out = _PlainConsole()
err = _PlainConsole(stderr=True)


def print_json(result: object) -> None:
    """Write one JSON object to standard output, in escapes where the console is not UTF-8."""
    text = json.dumps(result, indent=2, ensure_ascii=out.encoding != "utf-8", allow_nan=False)
    print(text, flush=True)


def print_table(
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    title: str | None = None,
    left: Sequence[int] = (0,),
) -> None:
    """Print a table. The columns numbered in `left` hold words; the others hold numbers."""
    from rich.table import Table

    text = phrases().text
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for column, heading in enumerate(header):
        table.add_column(
            text(heading), justify="left" if column in left else "right", overflow="fold"
        )
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else text(cell) for cell in row))
    if title:
        out.print(text(title), style="bold")
    out.print(table)


def command_line(arguments: Iterable[object]) -> str:
    """A `randori` command, quoted so that it can be pasted into this system's shell."""
    words = ["randori", *map(str, arguments)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def complain(problem: object) -> None:
    """Say what went wrong, unwrapped, so that a path in it can be copied."""
    label = (f"{say('cli.error')} ", "bold red")
    err.print(Text.assemble(label, phrases().text(problem)), soft_wrap=True)


@contextmanager
def progress(label: str, total: float | None = None) -> Iterator[Callable[..., None]]:
    """A bar on standard error, drawn only on a terminal and gone when the work is done.

    with progress("Solving", total=45) as report:
        report(3)        # three are done
        report(4, 50)    # four are done, of fifty after all
    """
    from rich.progress import (
        BarColumn,
        Progress,
        TaskProgressColumn,
        TextColumn,
        TimeRemainingColumn,
    )

    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=err,
        transient=True,
        redirect_stdout=False,
        disable=not err.is_terminal,
    )
    task = bar.add_task(phrases().text(label), total=total)

    def report(done: float, total: float | None = None) -> None:
        bar.update(task, completed=done, total=total)

    with bar:
        yield report


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        style = "yellow" if record.levelno >= logging.WARNING else "dim"
        text = phrases().text
        said = text(record.msg)
        if isinstance(record.args, tuple) and record.args:
            said %= tuple(text(a) if isinstance(a, Message | Exception) else a for a in record.args)
        err.print(said, style=style, soft_wrap=True)


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    """Stand in for what the console's encoding lacks: a like sign, or else an escape."""
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN_SIGNS.get(sign) or ascii(sign)[1:-1] for sign in missing), error.end


@contextmanager
def terminal() -> Iterator[None]:
    """Ready the standard streams for one command, and show what the package logs."""
    codecs.register_error("randori", _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="randori")
    logger, notices = logging.getLogger("randori"), _Notices()
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addHandler(notices)
    try:
        yield
    finally:
        logger.removeHandler(notices)
        logger.setLevel(level)
        _drop_unwritable_output()


def _drop_unwritable_output() -> None:
    """Python flushes again as it exits, and would report a closed pipe or full disk twice."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

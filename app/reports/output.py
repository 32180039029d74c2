"""Where a report goes: to the terminal, to standard output as JSON, and into a folder."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ...env.files import write_atomically
from ...env.words import say
from ..console import out, print_json
from .outline import Outline
from .page import render_page
from .terminal import print_outline


def deliver(
    name: str, outline: Callable[[bool], Outline], data: object, folder: Path | None, as_json: bool
) -> None:
    """Print a report, and with a folder write NAME.html and NAME.json.

    `outline` is told whether the full one is wanted.
    """
    if folder:
        write_json(folder / f"{name}.json", data)
        write_atomically(folder / f"{name}.html", render_page(outline(True)))
    if as_json:
        print_json(data)
        return
    print_outline(outline(False))
    out.print()
    page = folder and say("balance.page_at", path=folder / f"{name}.html")
    out.print(page or say("balance.add_out"), soft_wrap=True)


def write_json(path: Path, data: object) -> None:
    write_atomically(path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs to see it as such. Pass numbers as numbers, not text."""
    file = io.StringIO()
    csv.writer(file).writerows([_as_text(cell) for cell in row] for row in (header, *rows))
    return file.getvalue().encode("utf-8-sig", "backslashreplace")


def write_csv(path: str | Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    write_atomically(path, to_csv(header, rows))


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from running a name as a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{cell}"
    return cell

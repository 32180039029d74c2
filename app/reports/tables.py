"""Tables as CSV that a spreadsheet opens correctly and safely."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...env.files import write_atomically


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs to see it as such. Pass figures as numbers, not text."""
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

"""A roster's rows: finding the header among them, and splitting CSV and TSV into cells."""

import csv
import io
import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from ..errors import FileError, nearest, shown
from ..model.fighters import SKILLS
from .words import SHEET_KEYS, Words, fold

log = logging.getLogger(__name__)

Row = tuple[int, Sequence[Any]]  # Its number as a spreadsheet shows it, and its cells.

MAX_COLUMNS = 256
_TITLE_ROWS = 50
_REQUIRED = ("name", *SKILLS)
_COLUMNS = Words(SHEET_KEYS, SHEET_KEYS)
_TOTALS = Words(["total", "totals", "grand total", "итог", "итого", "всего"])
_DELIMITERS = ",;\t|"

NO_HEADER = (
    f"no header row was found. A roster needs one that names the columns {', '.join(_REQUIRED)}, "
    "in English or in Russian."
)


def split_rows(text: str, source: str) -> Iterator[Row] | None:
    """The rows of a text table, split by whichever delimiter gives it a header."""
    lines = [line[:20_000] for line in islice(filter(str.strip, io.StringIO(text)), _TITLE_ROWS)]

    def columns_found(delimiter: str) -> int:
        rows = (
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines
        )
        return max(map(_known_columns, rows), default=0)

    delimiter = max(_DELIMITERS, key=columns_found)
    return _rows(text, delimiter, source) if columns_found(delimiter) >= 3 else None


def _rows(text: str, delimiter: str, source: str) -> Iterator[Row]:
    # Strict, or a quote left open would swallow the fighters after it. Only spaces are forgiven.
    text = re.sub(f'" +(?=[{delimiter}\n]|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if cells:
                yield number, cells
    except csv.Error:
        raise FileError(
            f"{source}, row {number + 1}: a quote is left open, or a cell is far too long. "
            'Inside a quoted cell, write a quote twice: "Mike ""Iron"" Tyson".'
        ) from None


def find_header(rows: Iterator[Row]) -> Row | None:
    """Read past any title, up to and including the header."""
    filled = (row for row in rows if not all(map(_blank, row[1])))
    return next((row for row in islice(filled, _TITLE_ROWS) if _known_columns(row[1]) >= 3), None)


def sheets_below(
    header: Row, rows: Iterable[Row], source: str, equipment: Mapping[str, Words]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each fighter's row number, and its cells under the keys of a sheet."""
    place, titles = f"{source}, row {header[0]}", header[1]
    if not all(map(_blank, titles[MAX_COLUMNS:])):
        raise FileError(f"{place}: a roster has at most {MAX_COLUMNS} columns.")
    titles = titles[:MAX_COLUMNS]
    columns = _columns(titles, place)
    absent = [key for key in SHEET_KEYS if key not in columns]
    others = [index for index in range(len(titles)) if index not in columns.values()]
    ignored: dict[int, str] = {}
    for number, cells in rows:
        sheet = {key: cells[index] for key, index in columns.items() if index < len(cells)}
        if all(map(_blank, cells)) or cells == titles or _is_comment(cells[0], sheet):
            continue
        if _TOTALS.find(sheet.get("name")):
            log.warning("%s, row %d: skipped as a row of totals.", source, number)
            continue
        if extra := [cell for cell in cells[len(titles) :] if not _blank(cell)]:
            raise FileError(
                f"{source}, row {number}: {shown(extra[0])} lies past the header's last column. "
                "Put quotes round a cell that holds the delimiter."
            )
        for index in others if absent else ():
            if index < len(cells) and not _blank(cells[index]):
                ignored[index] = f"column {index + 1}"
                if not _blank(titles[index]):
                    ignored[index] = f"the column {shown(titles[index])}"
                for key in equipment.keys() & absent:
                    if equipment[key].find(cells[index]):
                        raise FileError(
                            f"{source}, row {number}: {ignored[index]} holds {shown(cells[index])}"
                            f", but no column is named '{key}'. Rename it, or add that column."
                        )
        yield number, sheet
    if ignored:
        unread = ", ".join(ignored[index] for index in sorted(ignored))
        log.warning("%s: ignored %s; used the default for %s.", source, unread, ", ".join(absent))


def _columns(titles: Sequence[Any], place: str) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, title in enumerate(titles):
        if key := _column(title):
            if key in columns:
                raise FileError(
                    f"{place}: {shown(titles[columns[key]])} and {shown(title)} are both the "
                    f"column '{key}'. Remove or rename one."
                )
            columns[key] = index

    # Other columns are the user's own, unless one looks like a column that the roster lacks.
    lacking = [spelling for spelling, key in _COLUMNS.spellings.items() if key not in columns]
    for title in titles:
        if isinstance(title, str) and not _column(title):
            within = [word for word in lacking if f" {word} " in f" {fold(title)} "]
            if close := nearest(fold(title), lacking, 0.72) or next(iter(within), None):
                raise FileError(
                    f"{place}: unknown column {shown(title)}. Did you mean '{close}'? "
                    f"If not, add a column '{close}' beside it."
                )
    if missing := [key for key in _REQUIRED if key not in columns]:
        raise FileError(f"{place}: the header has no column for {', '.join(missing)}. Add it.")
    return columns


def _column(title: Any) -> str | None:
    """The key that a title names. A unit after it, as in "Melee (dice)", does not count."""
    if not isinstance(title, str):
        return None
    unit = r"(?i)[(\[,] ?(dice|d|d6|к|кубы|кубики|hp|points|очки)[)\]]?\s*$"
    return _COLUMNS.find(re.sub(unit, "", title[:100]).lstrip("# "))


def _known_columns(cells: Sequence[Any]) -> int:
    return len({_column(cell) for cell in cells[:MAX_COLUMNS]} - {None})


def _is_comment(first: Any, sheet: Mapping[str, Any]) -> bool:
    """A line that starts with "#" and gives no skill: a fighter may be called "#1"."""
    return str(first).startswith("#") and not any(
        str(sheet.get(skill))[:1].isdigit() for skill in SKILLS
    )


def _blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())

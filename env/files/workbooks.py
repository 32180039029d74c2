"""The sheets of an xlsx workbook, as its user sees them."""

import logging
import re
import warnings
from dataclasses import dataclass, field
from datetime import date, time
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from ..errors import FileError, shown
from ..places import at, inside
from ..words import Message
from .archives import open_archive
from .headers import MAX_COLUMNS, blank
from .tables import MAX_ROWS, Banner, RosterTable, Uncalculated

log = logging.getLogger(__name__)

MAX_SHEETS = 100
MAX_CELLS = 2_000_000
_TOP_ROWS = 200
_LONGEST_CHAIN = 20

Cell = tuple[int, int]  # A row and a column, from 1.

_REFERENCE = re.compile(r"\+?(?:(?:'(.+)'|([\w.]+))!)?\$?([A-Z]{1,3})\$?(\d{1,7})")


def read_workbook(data: bytes, source: str) -> list[tuple[Message, RosterTable]]:
    """Each visible sheet that holds a roster, with its name. Others get a warning, unless empty."""
    import openpyxl  # Slow to import, and most files are not workbooks.

    try:
        archive = open_archive(data, source)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which are not read.
            book = openpyxl.load_workbook(
                archive.file, read_only=True, data_only=True, keep_links=False
            )
            if len(book.worksheets) > MAX_SHEETS:
                raise FileError(at(source, Message("workbook.too_many_sheets", n=MAX_SHEETS)))
            return _Workbook(book, archive.calculated).rosters(source)
    except FileError:
        raise
    except Exception as error:  # A damaged workbook fails in openpyxl in a dozen different ways.
        raise FileError(at(source, Message("workbook.damaged"))) from error


@dataclass
class _SheetLayout:
    """What openpyxl's reader of bounded memory does not tell. A sheet often misstates its size."""

    height: int = 0
    width: int = 0
    filled: set[Cell] = field(default_factory=set)
    merged: list[Any] = field(default_factory=list)
    unsaved: list[Cell] = field(default_factory=list)
    """Formulas with no saved result."""
    zeros: dict[Cell, str] = field(default_factory=dict)
    """Formulas whose saved result is 0, with their text."""


class _Workbook:
    def __init__(self, book: Any, calculated: bool) -> None:
        self.sheets = {sheet.title: sheet for sheet in book.worksheets}
        self.calculated = calculated
        self.layouts: dict[str, _SheetLayout] = {}

    def rosters(self, source: str) -> list[tuple[Message, RosterTable]]:
        found, skipped = [], []
        for title, sheet in self.sheets.items():
            name = Message("place.sheet", title=shown(title))
            place, top = inside(source, name), _grid(sheet, _TOP_ROWS, MAX_COLUMNS)
            if sheet.sheet_state != "visible":
                reason = Message("workbook.hidden")
            elif RosterTable.find(enumerate(top, 1), place) and (
                table := RosterTable.find(enumerate(self._cells(title, place), 1), place)
            ):
                found.append((name, table))
                continue
            else:
                reason = Message("workbook.no_header")
            if self._layout(title).filled:
                skipped.append(at(place, reason))
        for warning in skipped:
            log.warning(warning)
        return found

    def _layout(self, title: str) -> _SheetLayout:
        if title not in self.layouts:
            with self.sheets[title]._get_source() as xml:
                self.layouts[title] = _survey(xml)
        return self.layouts[title]

    def _cells(self, title: str, place: str) -> list[list[Any]]:
        layout = self._layout(title)
        height, width = layout.height, layout.width
        if height > MAX_ROWS or width > MAX_COLUMNS or height * width > MAX_CELLS:
            raise FileError(at(place, Message("workbook.too_far", row=height, column=width)))
        grid = _grid(self.sheets[title], height, width)
        # Read as empty or as 0, these cells would silently become defaults or skills.
        for row, column in [*layout.unsaved, *layout.zeros]:
            if self._shows_nothing(title, (row, column)):
                grid[row - 1][column - 1] = None
            elif not self.calculated or (row, column) not in layout.zeros:
                grid[row - 1][column - 1] = Uncalculated()
        _spread(grid, layout.merged)
        return grid

    def _shows_nothing(self, title: str, cell: Cell) -> bool:
        """A formula that only points at an empty cell is saved as 0."""
        from openpyxl.utils.cell import coordinate_to_tuple

        for _ in range(_LONGEST_CHAIN):
            if cell not in (layout := self._layout(title)).filled:
                return True
            if not (match := _REFERENCE.fullmatch(layout.zeros.get(cell, ""))):
                return False
            title = (match[1] or match[2] or "").replace("''", "'") or title
            cell = coordinate_to_tuple(match[3] + match[4])
            if title not in self.sheets:
                return False
        return False


def _grid(sheet: Any, height: int, width: int) -> list[list[Any]]:
    rows = sheet.iter_rows(max_row=height, max_col=width, values_only=True)
    return [[_plain(cell) for cell in row] for row in rows]


def _plain(cell: Any) -> Any:
    if isinstance(cell, date | time):
        return str(cell).removesuffix(" 00:00:00")
    # One long text can be shared by every cell, and no cell that is read needs so much.
    return cell[:1000] if isinstance(cell, str) else cell


def _spread(grid: list[list[Any]], merged: list[Any]) -> None:
    """A merged cell counts for each cell that it covers, but a text across columns is a heading."""
    filled = 0
    for left, top, right, bottom in merged:
        if top > len(grid) or left > len(grid[0]) or blank(value := grid[top - 1][left - 1]):
            continue
        if left < right and isinstance(value, str):
            grid[top - 1][left - 1] = Banner(value)
            continue
        for cells in grid[top - 1 : bottom]:
            cells[left - 1 : right] = covered = [value] * len(cells[left - 1 : right])
            filled += len(covered)
        if filled > MAX_CELLS:
            raise ValueError("Merged cells overlap.")


def _survey(xml: IO[bytes]) -> _SheetLayout:
    from openpyxl.formula.translate import Translator
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    layout, shared, row, column = _SheetLayout(), dict[str, Any](), 0, 0
    for event, element in iterparse(xml, ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if event == "start":
            if tag == "row":
                row, column = int(element.get("r", row + 1)), 0
        elif tag == "c":
            address = element.get("r")
            column = coordinate_to_tuple(address)[1] if address else column + 1
            parts = {child.tag.rpartition("}")[2]: child for child in element}
            if parts:
                layout.height, layout.width = max(layout.height, row), max(layout.width, column)
                layout.filled.add((row, column))
            if "f" not in parts:
                continue
            formula, group = parts["f"].text or "", parts["f"].get("si")
            # Excel stores a formula that was dragged down a column in its first cell only.
            if group and address and _REFERENCE.fullmatch(formula):
                shared[group] = Translator(f"={formula}", address)
            elif group in shared and address:
                formula = shared[group].translate_formula(address)[1:]
            result = parts["v"].text if "v" in parts else None
            if result == "0":
                layout.zeros[row, column] = formula
            elif not result and "is" not in parts and element.get("t") != "str":
                layout.unsaved.append((row, column))
        elif tag == "mergeCell":
            layout.merged.append(range_boundaries(element.get("ref")))
        elif tag == "row":
            element.clear()
    return layout

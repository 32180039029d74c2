"""The sheets of an xlsx workbook, as its user sees them."""

import io
import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, time
from typing import Any
from xml.etree.ElementTree import iterparse

from python_calamine import CalamineSheet, CellError, SheetVisibleEnum, load_workbook

from ..errors import FileError, shown
from ..places import at, inside
from ..words import Message
from .archives import MAX_UNPACKED_BYTES, open_archive
from .headers import HeaderReader, blank
from .tables import Banner, RosterTable, Uncalculated

log = logging.getLogger(__name__)

MAX_SHEETS = 100
MAX_CELLS = 2_000_000
_LONGEST_CHAIN = 20

Cell = tuple[int, int]  # A row and a column, from 0.

_REFERENCE = re.compile(r"\+?(?:(?:'(.+)'|([\w.]+))!)?(\$?)([A-Z]{1,3})(\$?)(\d+)")


@dataclass
class _Layout:
    """What calamine does not tell: a sheet's size before it is loaded, and its formulas."""

    height: int = 0
    width: int = 0
    text_size: int = 0
    filled: set[Cell] = field(default_factory=set)
    unsaved: set[Cell] = field(default_factory=set)
    """Formulas with no saved result."""
    zeros: dict[Cell, tuple[str, Cell] | None] = field(default_factory=dict)
    """Formulas whose saved result is 0, with the sheet and the cell if they only point at one."""


def read_workbook(
    data: bytes, source: str, headers: HeaderReader
) -> list[tuple[Message, RosterTable]]:
    """Each visible sheet that holds a roster, with its name. Others get a warning, unless empty."""
    try:
        return _rosters(data, source, headers)
    except FileError:
        raise
    except Exception as error:  # A damaged archive, its XML and its cells fail in a dozen ways.
        raise FileError(at(source, Message("workbook.damaged"))) from error


def _rosters(data: bytes, source: str, headers: HeaderReader) -> list[tuple[Message, RosterTable]]:
    archive = open_archive(data, source)
    if len(archive.sheets) > MAX_SHEETS:
        raise FileError(at(source, Message("workbook.too_many_sheets", n=MAX_SHEETS)))
    layouts = {t: _survey(t, xml, archive.text_sizes) for t, xml in archive.sheets.items()}
    if sum(layout.text_size for layout in layouts.values()) > MAX_UNPACKED_BYTES:
        raise FileError(at(source, Message("workbook.too_large")))

    book, found, cells = load_workbook(io.BytesIO(data)), [], 0
    for about in book.sheets_metadata:
        layout, name = layouts[about.name], Message("place.sheet", title=shown(about.name))
        place = inside(source, name)
        if not layout.filled:
            continue
        if about.visible != SheetVisibleEnum.Visible:
            log.warning(at(place, Message("workbook.hidden")))
            continue
        if (cells := cells + layout.height * layout.width) > MAX_CELLS:
            problem = Message("workbook.too_far", row=layout.height, column=layout.width)
            raise FileError(at(place, problem))
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=True)
        grid = _grid(sheet, layout)
        # Read as empty or as 0, these cells would silently become defaults or skills.
        for row, column in [*layout.unsaved, *layout.zeros]:
            if _shows_nothing(layouts, about.name, (row, column)):
                grid[row][column] = None
            elif not archive.calculated or (row, column) in layout.unsaved:
                grid[row][column] = Uncalculated()
        _spread(grid, sheet.merged_cell_ranges or ())
        if table := RosterTable.find(enumerate(grid, 1), place, headers):
            found.append((name, table))
        else:
            log.warning(at(place, Message("workbook.no_header")))
    return found


def _grid(sheet: CalamineSheet, layout: _Layout) -> list[list[Any]]:
    grid: list[list[Any]] = [[None] * layout.width for _ in range(layout.height)]
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
    for cells, row in zip(grid, rows, strict=False):
        cells[: len(row)] = map(_plain, row)
    return grid


def _plain(cell: Any) -> Any:
    if isinstance(cell, date | time):
        return str(cell).removesuffix(" 00:00:00")
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    return cell.value if isinstance(cell, CellError) else cell


def _shows_nothing(layouts: Mapping[str, _Layout], title: str, cell: Cell) -> bool:
    """A formula that only points at an empty cell is saved as 0."""
    for _ in range(_LONGEST_CHAIN):
        if cell not in layouts[title].filled:
            return True
        if not (target := layouts[title].zeros.get(cell)) or target[0] not in layouts:
            break
        title, cell = target
    return False


def _spread(grid: list[list[Any]], merged: Iterable[tuple[Cell, Cell]]) -> None:
    """A merged cell counts for each cell that it covers, but a text across columns is a heading."""
    filled = 0
    for (top, left), (bottom, right) in merged:
        if top >= len(grid) or left >= len(grid[0]) or blank(value := grid[top][left]):
            continue
        if left < right and isinstance(value, str):
            grid[top][left] = Banner(value)
            continue
        for cells in grid[top : bottom + 1]:
            cells[left : right + 1] = covered = [value] * len(cells[left : right + 1])
            filled += len(covered)
        if filled > MAX_CELLS:
            raise ValueError("Merged cells overlap.")


def _survey(title: str, xml: bytes, text_sizes: list[int]) -> _Layout:
    layout, shared, row, column = _Layout(), dict[str, tuple[str, Cell]](), -1, -1
    for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if tag == "row" and event == "start":
            row, column = int(element.get("r", row + 2)) - 1, -1
        elif tag == "row":
            element.clear()
        elif tag == "c" and event == "end":
            address = _REFERENCE.fullmatch(element.get("r", "").upper())
            row, column = cell = _cell(address) if address else (row, column + 1)
            if len(element):
                layout.height = max(layout.height, row + 1)
                layout.width = max(layout.width, column + 1)
                layout.filled.add(cell)
            result, kind = element.findtext("{*}v"), element.get("t")
            if kind == "s" and result:
                layout.text_size += text_sizes[int(result)]
            elif (formula := element.find("{*}f")) is not None:
                # Excel stores a formula that was dragged down a column in its first cell only.
                own = formula.text or "", cell
                text, origin = shared.setdefault(n, own) if (n := formula.get("si")) else own
                if result == "0":
                    layout.zeros[cell] = _target(text, title, row - origin[0], column - origin[1])
                elif not result and kind not in ("str", "inlineStr"):
                    layout.unsaved.add(cell)
    return layout


def _target(formula: str, title: str, down: int, right: int) -> tuple[str, Cell] | None:
    """What a formula such as `Party!$B3` points at, once it is dragged so many cells."""
    if not (match := _REFERENCE.fullmatch(formula)):
        return None
    row, column = _cell(match)
    title = (match[1] or match[2] or title).replace("''", "'")
    return title, (row if match[5] else row + down, column if match[3] else column + right)


def _cell(reference: re.Match[str]) -> Cell:
    column = sum((ord(c) - ord("A") + 1) * 26**i for i, c in enumerate(reversed(reference[4])))
    return int(reference[6]) - 1, column - 1

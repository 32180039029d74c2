"""The rows of an xlsx workbook, as its user sees them."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from ..errors import FileError, shown
from .tables import MAX_COLUMNS, Row, find_header

MAX_UNPACKED_BYTES = 30 * 2**20
MAX_PARTS = 1000
MAX_TAGS = 1_000_000
MAX_OTHER_TAGS = 200_000  # In a part such as the styles, which openpyxl holds whole.
MAX_SHEETS = 100
MAX_ROWS = 50_000
MAX_CELLS = 2_000_000


def read_workbook(data: bytes, source: str) -> list[tuple[str, Row, list[Row]]]:
    """The name, header and further rows of each visible sheet that has a roster's header."""
    import openpyxl  # Slow to import, and most files are not workbooks.

    try:
        _check_archive(data, source)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which are not read.
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            if len(book.worksheets) > MAX_SHEETS:
                raise FileError(f"{source}: a workbook may have at most {MAX_SHEETS} sheets.")
            found = []
            for sheet in book.worksheets:
                top_rows = enumerate(_grid(sheet, 200, MAX_COLUMNS), 1)
                if sheet.sheet_state == "visible" and find_header(top_rows):
                    rows = _rows(sheet, f"{source}, sheet {shown(sheet.title)}")
                    if header := find_header(rows):
                        found.append((sheet.title, header, list(rows)))
            return found
    except FileError:
        raise
    except Exception as error:  # A damaged workbook fails in openpyxl in a dozen different ways.
        raise FileError(
            f"{source}: this is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV."
        ) from error


def _check_archive(data: bytes, source: str) -> None:
    too_large = FileError(
        f"{source}: the workbook is too large when unpacked. Save the roster alone, or as CSV."
    )
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise too_large
        tags = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Other methods unpack with no bound on memory.")
            # The stated size may be false: read no more, and the checksum fails if it was.
            with archive.open(part) as file:
                content = file.read(part.file_size + 1).replace(b"\0", b"")
            found = content.count(b"<") - content.count(b"</")
            tags += found
            holds_cells = b"<sheetData" in content or b"<sst" in content
            if tags > MAX_TAGS or (found > MAX_OTHER_TAGS and not holds_cells):
                raise too_large
            if b"<!ENTITY" in content:
                raise zipfile.BadZipFile("No spreadsheet declares entities, which can multiply.")


def _grid(sheet: Any, height: int, width: int) -> list[list[Any]]:
    # One long text can be shared by every cell, and no cell that is read needs so much.
    return [
        [cell[:1000] if isinstance(cell, str) else cell for cell in row]
        for row in sheet.iter_rows(max_row=height, max_col=width, values_only=True)
    ]


def _rows(sheet: Any, place: str) -> Iterator[Row]:
    # Openpyxl's reader of bounded memory gives no other way to the merged cells.
    with sheet._get_source() as xml:
        height, width, merged, uncalculated = _survey(xml)
    if height > MAX_ROWS or width > MAX_COLUMNS or height * width > MAX_CELLS:
        raise FileError(
            f"{place}: its cells reach row {height:,} and column {width:,}, which is too far. "
            "Copy the roster alone to a new workbook."
        )
    grid = _grid(sheet, height, width)
    # Read as empty, these cells would silently become defaults.
    for row, column in uncalculated:
        grid[row - 1][column - 1] = "a formula with no saved result"
    filled = 0
    for left, top, right, bottom in merged:
        if left == right <= width:  # Merged across columns, it is a title.
            for cells in grid[top:bottom]:
                cells[left - 1] = grid[top - 1][left - 1]
                filled += 1
        if filled > MAX_CELLS:
            raise ValueError("Merged cells overlap.")
    return enumerate(grid, 1)


def _survey(xml: IO[bytes]) -> tuple[int, int, list[Any], list[tuple[int, int]]]:
    """The last row and column in use, the merged ranges, and the formulas never calculated.

    The size that a sheet states for itself is often wrong.
    """
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    height = width = row = column = 0
    merged, uncalculated = [], []
    for event, element in iterparse(xml, ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if event == "start":
            if tag == "row":
                row, column = int(element.get("r", row + 1)), 0
        elif tag == "c":
            column = coordinate_to_tuple(element.get("r"))[1] if element.get("r") else column + 1
            inside = {child.tag.rpartition("}")[2]: child.text for child in element}
            if inside:
                height, width = max(height, row), max(width, column)
            if "f" in inside and not inside.get("v") and element.get("t") != "str":
                uncalculated.append((row, column))
        elif tag == "mergeCell":
            merged.append(range_boundaries(element.get("ref")))
        elif tag == "row":
            element.clear()
    return height, width, merged, uncalculated

"""CSV and TSV split into cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ..errors import FileError
from ..places import at
from ..words import Message
from .headers import TITLE_ROWS, HeaderReader, Row
from .tables import RosterTable, row_place

_DELIMITERS = ",;\t|"


def read_delimited(text: str, source: str, headers: HeaderReader) -> RosterTable | None:
    """The roster in a text, split by whichever delimiter gives it the fullest header."""
    filled = filter(str.strip, io.StringIO(text))
    top = [line[:20_000] for line in islice(filled, 4 * TITLE_ROWS)]

    def keys_found(delimiter: str) -> int:
        # Line by line too, or a quote left open above the header would hide it.
        together = "".join(top)[:100_000].splitlines(keepends=True)
        apart = (row for line in top for row in csv.reader([line], delimiter=delimiter))
        readings = (csv.reader(together, delimiter=delimiter, skipinitialspace=True), apart)
        tables = (RosterTable.find(enumerate(rows, 1), source, headers) for rows in readings)
        return max((table.header.known for table in tables if table), default=0)

    found = {delimiter: keys_found(delimiter) for delimiter in _DELIMITERS}
    best = max(found, key=found.__getitem__)
    return RosterTable.find(_rows(text, best, source), source, headers) if found[best] else None


def _rows(text: str, delimiter: str, source: str) -> Iterator[Row]:
    # Strict, or a quote left open would swallow the fighters after it. Only spaces are forgiven.
    text = re.sub(f'" +(?=[{delimiter}\n]|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, cells
    except csv.Error:
        raise FileError(at(row_place(source, number + 1), Message("roster.open_quote"))) from None

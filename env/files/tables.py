"""A table of cells read as a roster: a fighter in each row, or in each column."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Any

from ..errors import FileError, shown
from ..model.problems import key_name
from ..places import at, inside
from ..words import Message
from .headers import MAX_COLUMNS, Header, HeaderReader, Row, blank, is_figure
from .sheets import GivenSheet, SheetReader
from .spellings import LIST_KEYS, Spellings

log = logging.getLogger(__name__)

MAX_ROWS = 50_000
_MOST_WARNINGS = 20

_LISTS = Spellings(LIST_KEYS, LIST_KEYS)
_TOTALS = Spellings(["total", "totals", "grand total", "итог", "итого", "всего"])
# What Excel, LibreOffice and Google Sheets show for a formula that failed.
_FAILED = re.compile(r"#[A-ZА-ЯЁ_/0]{3,12}[!?]|#N/A|#Н/Д|(Err|Ошибка):\d{3}")
_COMMENT = re.compile(r"#(?!\d)")


class Banner(str):
    """The text of a cell merged across columns, which is a heading beyond doubt."""


@dataclass(frozen=True)
class Uncalculated:
    """A formula whose result the workbook does not hold."""


def row_place(source: str, number: int) -> Message:
    return inside(source, Message("place.row", n=number))


@dataclass(frozen=True)
class RosterTable:
    source: str
    lines: Sequence[Row]
    """From the header on: the filled rows, or the filled columns of a turned table."""
    header: Header
    turned: Sequence[int] | None = None
    """Where fighters stand in columns, the number of the row that each cell comes from."""

    @classmethod
    def find(cls, cells: Iterable[Row], source: str, headers: HeaderReader) -> "RosterTable | None":
        rows = list(islice(_filled(cells), MAX_ROWS + 1))
        if found := headers.first(rows):
            if len(rows) > MAX_ROWS:
                raise FileError(at(source, Message("roster.too_long", n=MAX_ROWS)))
            return cls(source, rows[found[0] :], found[1])
        if len(rows) > MAX_COLUMNS:
            return None
        turned = enumerate(zip_longest(*(row[:MAX_ROWS] for _, row in rows)), 1)
        columns = list(_filled(turned))
        if found := headers.first(columns):
            return cls(source, columns[found[0] :], found[1], [number for number, _ in rows])
        return None

    def sheets(self, reader: SheetReader) -> Iterator[GivenSheet]:
        """Each fighter's cells under the keys of a sheet. A later header holds from there on."""
        section, index, skipped = _Section(self, 0, self.header, reader), self.header.height, 0
        unread: dict[str, Message] = {}  # By text, since a header may be repeated on every page.
        while index < len(self.lines):
            if header := reader.headers.at(self.lines, index):
                unread |= {str(warning): warning for warning in section.warnings()}
                section, index = _Section(self, index, header, reader), index + header.height
                continue
            number, cells = self.lines[index]
            index += 1
            section.refuse_failed_formulas(number, cells)
            if section.is_remark(cells):
                continue
            if reason := section.reason_to_skip(cells):
                if (skipped := skipped + 1) <= _MOST_WARNINGS:
                    log.warning(at(inside(self.source, self.line(number)), reason))
            else:
                yield section.sheet(number, cells)
        for warning in (unread | {str(one): one for one in section.warnings()}).values():
            log.warning(at(self.source, warning))
        if skipped > _MOST_WARNINGS:
            log.warning(at(self.source, Message("roster.more_skipped", n=skipped - _MOST_WARNINGS)))

    def line(self, number: int) -> Message:
        if self.turned:
            return Message("place.column", letters=_letters(number))
        return Message("place.row", n=number)

    def address(self, number: int, index: int) -> str:
        if self.turned:
            return f"{_letters(number)}{self.turned[index]}"
        return f"{_letters(index + 1)}{number}"

    def refusal(self, number: int, index: int, problem: Message) -> FileError:
        cell = Message("place.cell", address=self.address(number, index))
        return FileError(at(inside(inside(self.source, self.line(number)), cell), problem))


class _Section:
    """The lines under one header."""

    def __init__(self, table: RosterTable, start: int, header: Header, reader: SheetReader) -> None:
        self.equipment, self.skills = reader.equipment, reader.headers.skills
        self.table, self.titles = table, header.titles[:MAX_COLUMNS]
        self.heads = "row" if table.turned else "column"
        place = inside(table.source, table.line(table.lines[start][0]))
        if not all(map(blank, header.titles[MAX_COLUMNS:])):
            raise FileError(at(place, Message("roster.too_wide", n=MAX_COLUMNS)))
        self.columns = reader.headers.columns(self.titles, place, self.heads)
        self.absent = [key for key in reader.headers.usual if key not in self.columns]
        self.others = [i for i in range(len(self.titles)) if i not in self.columns.values()]
        # In a turned table, a title with nothing beside it is the table's own.
        self.ignored = {i for i in self.others if not (table.turned or blank(self.titles[i]))}

    def _values(self, cells: Sequence[Any]) -> dict[str, Any]:
        return {key: cells[index] for key, index in self.columns.items() if index < len(cells)}

    def refuse_failed_formulas(self, number: int, cells: Sequence[Any]) -> None:
        for key, cell in self._values(cells).items():
            if isinstance(cell, Uncalculated):
                raise self.table.refusal(number, self.columns[key], Message("roster.uncalculated"))
            if isinstance(cell, str) and _FAILED.fullmatch(cell.strip()):
                problem = Message("roster.failed_formula", error=cell.strip())
                raise self.table.refusal(number, self.columns[key], problem)

    def is_remark(self, cells: Sequence[Any]) -> bool:
        """A comment or a merged heading. A line that gives a skill is neither."""
        values = self._values(cells)
        if any(is_figure(values.get(skill)) for skill in self.skills):
            return False
        filled = (cell for cell in cells if not blank(cell))
        return bool(_COMMENT.match(str(cells[0]))) or all(isinstance(c, Banner) for c in filled)

    def reason_to_skip(self, cells: Sequence[Any]) -> Message | None:
        if _TOTALS.find(self._values(cells).get("name")):
            return Message("roster.totals")
        filled = [(index, cell) for index, cell in enumerate(cells) if not blank(cell)]
        (index, text), *more = [one for one in filled if one[0] not in self.others] or filled
        if more or not isinstance(text, str):
            return None
        may_head = index in (0, self.columns["name"], *self.others)
        # A whole row may have landed in one cell, for want of the right delimiter.
        figures = min(max(len(self.skills), 2), 4)
        if may_head and len(re.findall(r"[,;|\s]\d", text)) < figures:
            return Message("roster.heading", text=shown(text))
        return None

    def sheet(self, number: int, cells: Sequence[Any]) -> GivenSheet:
        table, equipment = self.table, self.equipment
        for index in range(len(self.titles), len(cells)):
            if not blank(cells[index]):
                raise table.refusal(number, index, Message("roster.past", text=shown(cells[index])))
        for index in self.others:
            if index < len(cells) and not blank(cells[index]):
                self.ignored.add(index)
                for key in equipment.keys() & self.absent:
                    if equipment[key].find(cells[index]):
                        found = {"title": self._name(index), "text": shown(cells[index])}
                        problem = Message(f"roster.{self.heads}.holds", key=key_name(key), **found)
                        raise table.refusal(number, index, problem)
        addresses = {key: table.address(number, index) for key, index in self.columns.items()}
        return GivenSheet(table.line(number), self._values(cells), addresses)

    def _name(self, index: int) -> Message:
        if not blank(self.titles[index]):
            return Message(f"roster.{self.heads}.titled", title=shown(self.titles[index]))
        if self.table.turned:
            return Message("place.row", n=self.table.turned[index])
        return Message("place.column", letters=_letters(index + 1))

    def warnings(self) -> Iterator[Message]:
        """They name every column that was not read."""
        lists = {index for index in self.ignored if _LISTS.find(self.titles[index])}
        for index in sorted(lists):
            yield Message("roster.no_use", title=self._name(index))
        if unread := [self._name(index) for index in sorted(self.ignored - lists)]:
            code = "roster.ignored" if self.absent else "roster.own"
            yield Message(code, unread=unread, keys=[*map(key_name, self.absent)])


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if not all(map(blank, row[1])))


def _letters(column: int) -> str:
    """1 is A, and 27 is AA."""
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""

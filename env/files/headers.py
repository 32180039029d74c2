"""A roster's header: finding it among the rows, and telling which column is which."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from ..errors import FileError, nearest, shown
from ..model.fighters import SKILLS
from ..model.problems import key_name
from ..places import at
from ..words import Message
from .spellings import SHEET_KEYS, SHORT_KEYS, Spellings, fold

Row = tuple[int, Sequence[Any]]  # Its number as a spreadsheet shows it, and its cells.

MAX_COLUMNS = 256
TITLE_ROWS = 50
REQUIRED = ("name", *SKILLS)

# A row that names this many of a sheet's keys is a header.
_ENOUGH = 3
_TITLES = Spellings(SHEET_KEYS, SHEET_KEYS)
_SHORT_TITLES = Spellings(SHORT_KEYS, SHORT_KEYS)
_UNITS = r"(dice|d|d6|к|кубы|кубики|кубиков|hp|points|очки)[)\]]?\s*$"
_UNIT_AFTER = re.compile(rf"(?i)[(\[,\n]\s*{_UNITS}")
_UNIT_ALONE = re.compile(rf"(?i)\s*([(\[]?{_UNITS}|[-–—:]+\s*$)")


class Header(NamedTuple):
    titles: Sequence[Any]
    height: int
    """The rows that it takes: two where a title such as "Skills" spans several columns."""

    @property
    def known(self) -> int:
        return len(_keys(self.titles))


def header_at(rows: Sequence[Row], index: int) -> Header | None:
    """The header that starts in this row, if one does."""
    upper = rows[index][1]
    if not (keys := _keys(upper)):
        return None
    lower = rows[index + 1][1] if index + 1 < len(rows) else ()
    if lower and not any(map(is_figure, lower)):
        titles = _joined(upper, lower)
        found = len(_keys(titles))
        units = all(blank(cell) or _UNIT_ALONE.match(str(cell)) for cell in lower)
        is_title = len(keys) < _ENOUGH and found == len(_keys(lower))
        if found >= _ENOUGH and (units or (found > len(keys) and not is_title)):
            return Header(titles, 2)
    return Header(upper, 1) if len(keys) >= _ENOUGH else None


def first_header(rows: Sequence[Row]) -> tuple[int, Header] | None:
    """The first header below any title, and the index of its row."""
    found = ((index, header_at(rows, index)) for index in range(min(len(rows), TITLE_ROWS)))
    return next(((index, header) for index, header in found if header), None)


def _joined(upper: Sequence[Any], lower: Sequence[Any]) -> list[Any]:
    named_below = _keys(lower)
    titles = []
    for above, below in zip_longest(upper, lower):
        if _key(above) and _key(above) not in named_below and not _key(below):
            titles.append(above)
        elif _key(both := f"{above} {below}"):
            titles.append(both)
        else:
            says_nothing = blank(below) or (_UNIT_ALONE.match(str(below)) and not _key(below))
            titles.append(above if says_nothing and not _key(above) else below)
    return titles


def columns_of(titles: Sequence[Any], added: Spellings, place: str, line: str) -> dict[str, int]:
    """The index of each key, those that the rules have `added` too.

    `line` is what a title heads, for messages: a column or a row.
    """

    def refusal(problem: str, **values: Any) -> FileError:
        return FileError(at(place, Message(f"roster.{line}.{problem}", **values)))

    columns: dict[str, int] = {}
    # A short title such as "Бой" may be the user's own, so it never competes with a full one.
    for spellings in (added, _TITLES, _SHORT_TITLES):
        settled, taken = set(columns), set(columns.values())
        for index, title in enumerate(titles):
            if not (key := _key(title, spellings)) or key in settled or index in taken:
                continue
            if key in columns:
                first = shown(titles[columns[key]])
                raise refusal("twice", first=first, second=shown(title), key=key_name(key))
            columns[key] = index

    # Other columns are the user's own, unless one looks like a column that the roster lacks.
    known = _TITLES.spellings | added.spellings
    lacking = [spelling for spelling, key in known.items() if key not in columns]
    for title in titles:
        if isinstance(title, str) and not (_key(title) or _key(title, added)):
            within = [word for word in lacking if f" {word} " in f" {fold(title)} "]
            # A slip of the hand seldom changes the first letter: "Stealth" is not "health".
            alike = [word for word in lacking if word[:1] == fold(title)[:1]]
            if close := nearest(fold(title), alike, 0.82) or next(iter(within), None):
                raise refusal("unknown", title=shown(title), close=close)
    if missing := [key_name(key) for key in REQUIRED if key not in columns]:
        raise refusal("missing", keys=missing)
    return columns


def _key(title: Any, spellings: Spellings | None = None) -> str | None:
    if not isinstance(title, str) or is_figure(title):
        return None
    if spellings:
        return _key_in(title[:100], spellings)
    return _key_in(title[:100], _TITLES) or _key_in(title[:100], _SHORT_TITLES)


@lru_cache(maxsize=1024)
def _key_in(title: str, spellings: Spellings) -> str | None:
    """A unit after a title, as in "Melee (dice)", does not count, nor does a footnote's star."""
    return spellings.find(_UNIT_AFTER.sub("", title).lstrip("# ").rstrip("* "))


def _keys(cells: Sequence[Any]) -> set[str]:
    return {key for cell in cells[:MAX_COLUMNS] if (key := _key(cell))}


def is_figure(cell: Any) -> bool:
    return isinstance(cell, int | float) or str(cell).lstrip()[:1].isdigit()


def blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())

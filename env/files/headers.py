"""A roster's header: finding it among the rows, and telling which column is which."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from ..errors import FileError, nearest, shown
from ..model.fighters import SKILLS
from ..model.fitting import required_skills
from ..model.problems import key_name
from ..model.rules import Rules
from ..places import at
from ..words import Message
from .spellings import LIST_KEYS, NATURE_KEY, SHEET_KEYS, SHORT_KEYS, Spellings, fold, labels_of

Row = tuple[int, Sequence[Any]]  # Its number as a spreadsheet shows it, and its cells.

MAX_COLUMNS = 256
TITLE_ROWS = 50

_TITLES = Spellings(SHEET_KEYS, SHEET_KEYS)
_SHORT_TITLES = Spellings(SHORT_KEYS, SHORT_KEYS)
# Under any rules, a roster that says who is a beast can also say what each has been given.
_NATURE = Spellings(NATURE_KEY, NATURE_KEY)
_GIVEN = Spellings(["acts_as", "techniques"], NATURE_KEY | {"techniques": LIST_KEYS["techniques"]})
_UNITS = r"(dice|d|d6|к|кубы|кубики|кубиков|hp|points|очки)[)\]]?\s*$"
_UNIT_AFTER = re.compile(rf"(?i)[(\[,\n]\s*{_UNITS}")
_UNIT_ALONE = re.compile(rf"(?i)\s*([(\[]?{_UNITS}|[-–—:]+\s*$)")


class Header(NamedTuple):
    titles: Sequence[Any]
    height: int
    """The rows that it takes: two where a title such as "Skills" spans several columns."""
    known: int
    """How many of a sheet's keys it names."""


class HeaderReader:
    """Knows the titles that a roster may have under one set of rules."""

    def __init__(self, rules: Rules, lists: Mapping[str, str]) -> None:
        """`lists` has the other spellings of those lists on a sheet that the rules can use."""
        self.skills, is_blank = rules.all_skills, rules.base == "blank"
        self.required = ("name", *required_skills(rules))
        added = [skill for skill in rules.skills if skill not in SKILLS]
        labels = labels_of("added_skill", added)
        self._added = Spellings([*added, *lists], labels | dict(lists))
        self._full, self._short = (
            Spellings(kept := own_keys(keys, rules), kept) for keys in (SHEET_KEYS, SHORT_KEYS)
        )
        # A header is told by the book's own skills, and by the shipped ones under any rules, so
        # that a roster of another book is refused as one.
        self._telling = (*[Spellings(added, labels)] * is_blank, _TITLES, _SHORT_TITLES)
        self.usual = (*self._full.names, *added * is_blank)
        # A row that names this many of a sheet's keys is a header.
        self._enough = 2 if is_blank else 3

    def at(self, rows: Sequence[Row], index: int) -> Header | None:
        """The header that starts in this row, if one does."""
        upper = rows[index][1]
        if not (keys := self._keys(upper)):
            return None
        lower = rows[index + 1][1] if index + 1 < len(rows) else ()
        if lower and not any(map(is_figure, lower)):
            titles = self._joined(upper, lower)
            found = len(self._keys(titles))
            units = all(blank(cell) or _UNIT_ALONE.match(str(cell)) for cell in lower)
            is_title = len(keys) < self._enough and found == len(self._keys(lower))
            if found >= self._enough and (units or (found > len(keys) and not is_title)):
                return Header(titles, 2, found)
        return Header(upper, 1, len(keys)) if len(keys) >= self._enough else None

    def first(self, rows: Sequence[Row]) -> tuple[int, Header] | None:
        """The first header below any title, and the index of its row."""
        found = ((index, self.at(rows, index)) for index in range(min(len(rows), TITLE_ROWS)))
        return next(((index, header) for index, header in found if header), None)

    def _joined(self, upper: Sequence[Any], lower: Sequence[Any]) -> list[Any]:
        key, named_below = self._key, self._keys(lower)
        titles = []
        for above, below in zip_longest(upper, lower):
            if key(above) and key(above) not in named_below and not key(below):
                titles.append(above)
            elif key(both := f"{above} {below}"):
                titles.append(both)
            else:
                says_nothing = blank(below) or (_UNIT_ALONE.match(str(below)) and not key(below))
                titles.append(above if says_nothing and not key(above) else below)
        return titles

    def columns(self, titles: Sequence[Any], place: str, line: str) -> dict[str, int]:
        """The index of each key. `line` is what a title heads, for messages: a column or a row."""

        def refusal(problem: str, **values: Any) -> FileError:
            return FileError(at(place, Message(f"roster.{line}.{problem}", **values)))

        columns: dict[str, int] = {}
        natures = [_GIVEN] * any(_key(title, _NATURE) for title in titles)
        # A short title such as "Бой" may be the user's own, so it never competes with a full one.
        for spellings in (self._added, *natures, self._full, self._short):
            settled, taken = set(columns), set(columns.values())
            for index, title in enumerate(titles):
                if not (key := _key(title, spellings)) or key in settled or index in taken:
                    continue
                if key in columns:
                    first = shown(titles[columns[key]])
                    raise refusal("twice", first=first, second=shown(title), key=key_name(key))
                columns[key] = index

        # Other columns are the user's own, unless one looks like a column that the roster lacks.
        known = self._full.spellings | self._added.spellings
        lacking = [spelling for spelling, key in known.items() if key not in columns]
        for title in titles:
            if isinstance(title, str) and not _key(title, self._added, self._full, self._short):
                within = [word for word in lacking if f" {word} " in f" {fold(title)} "]
                # A slip of the hand seldom changes the first letter: "Stealth" is not "health".
                alike = [word for word in lacking if word[:1] == fold(title)[:1]]
                if close := nearest(fold(title), alike, 0.82) or next(iter(within), None):
                    raise refusal("unknown", title=shown(title), close=close)
        has_others = any(self._key(title) in SKILLS for title in titles) or self.required[1:]
        if self.skills and has_others and columns.keys().isdisjoint(self.skills):
            raise FileError(
                at(place, Message("roster.other_book", keys=[*map(key_name, self.skills)]))
            )
        if missing := [key_name(key) for key in self.required if key not in columns]:
            raise refusal("missing", keys=missing)
        return columns

    def _key(self, title: Any) -> str | None:
        return _key(title, *self._telling)

    def _keys(self, cells: Sequence[Any]) -> set[str]:
        return {key for cell in cells[:MAX_COLUMNS] if (key := self._key(cell))}


def own_keys(keys: Mapping[str, str], rules: Rules) -> dict[str, str]:
    """Some keys of a sheet with their spellings, less the shipped skills that the rules lack."""
    return {key: one for key, one in keys.items() if key in rules.all_skills or key not in SKILLS}


def _key(title: Any, *spellings: Spellings) -> str | None:
    if not isinstance(title, str) or is_figure(title):
        return None
    return next(filter(None, (_key_in(title[:100], some) for some in spellings)), None)


@lru_cache(maxsize=1024)
def _key_in(title: str, spellings: Spellings) -> str | None:
    """A unit after a title, as in "Melee (dice)", does not count, nor does a footnote's star."""
    return spellings.find(_UNIT_AFTER.sub("", title).lstrip("# ").rstrip("* "))


def is_figure(cell: Any) -> bool:
    return isinstance(cell, int | float) or str(cell).lstrip()[:1].isdigit()


def blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())

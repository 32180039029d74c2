"""One fighter's sheet, as a document or a row gives it, made into a Fighter."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError

from ..errors import FileError, shown
from ..model.fighters import SKILLS, Fighter
from ..model.problems import explain
from ..model.rules import Rules
from ..places import at, inside
from ..words import Message
from .spellings import CLOTHING, SHEET_KEYS, SHORT_KEYS, UNARMED, WEAPONS, Spellings, number, tidy

MAX_FIGHTERS = 10_000

_KEYS = Spellings(
    [*SHEET_KEYS, "notes"],
    SHEET_KEYS
    | {key: f"{SHEET_KEYS[key]}, {short}" for key, short in SHORT_KEYS.items()}
    | {"notes": "заметки, примечания"},
)
# The page's label. Rules files do not take it for `bare`, as it may name a clothing of their own.
_CLOTHING = CLOTHING | {"bare": f"{CLOTHING['bare']}, bare-chested"}
_DASHES = ("-", "–", "—", "−", "--")


class GivenSheet(NamedTuple):
    place: str
    """Within its file."""
    values: Any
    addresses: Mapping[str, str] | None = None
    """In a table, the cell of each key."""


class SheetReader:
    """Reads sheets under one set of rules, which say what weapons and clothing there are."""

    def __init__(self, rules: Rules) -> None:
        self.die_sides, self.added_skills = rules.sides, rules.skills
        self.equipment = {
            "weapon": Spellings(rules.weapons, WEAPONS),
            "clothing": Spellings(rules.clothing, _CLOTHING),
        }

    def fighter(
        self,
        given: Any,
        place: str,
        default_name: str | None = None,
        addresses: Mapping[str, str] | None = None,
    ) -> Fighter:
        def place_of(key: object) -> str:
            address = (addresses or {}).get(str(key))
            return inside(place, Message("place.cell", address=address)) if address else place

        if not isinstance(given, Mapping):
            raise FileError(at(place, Message("file.fighter.not_a_sheet", found=shown(given))))
        sheet: dict[str, Any] = {} if default_name is None else {"name": default_name}
        added = {key: given[key] for key in ("skills", "techniques", "conditions") if key in given}
        if skills := {key: given[key] for key in self.added_skills if key in given}:
            added["skills"] = skills
        sheet |= added
        given = {key: value for key, value in given.items() if key not in {*added, *skills}}
        for key, value in _KEYS.rename(given, place).items():
            value = tidy(value) if isinstance(value, str) else value
            if key != "notes" and not self._is_left_out(key, value):
                try:
                    sheet[key] = self._value(key, value)
                except FileError as error:
                    raise FileError(at(place_of(key), error.args[0])) from None
        try:
            return Fighter.model_validate(sheet)
        except ValidationError as error:
            wrong, *others = (detail["loc"][0] for detail in error.errors())
            raise FileError(explain(error, Fighter, place if others else place_of(wrong))) from None

    def roster(self, sheets: Iterable[GivenSheet], source: str) -> list[Fighter]:
        """Fighters with distinct names."""
        fighters: list[Fighter] = []
        places: dict[str, str] = {}
        for place, given, addresses in sheets:
            if len(fighters) == MAX_FIGHTERS:
                raise FileError(at(source, Message("roster.too_many", n=MAX_FIGHTERS)))
            whole_place = inside(source, place)
            fighter = self.fighter(given, whole_place, addresses=addresses)
            if (first := places.setdefault(fighter.name.casefold(), place)) != place:
                problem = Message("roster.name_used", name=shown(fighter.name), first=first)
                raise FileError(at(whole_place, problem))
            fighters.append(fighter)
        if not fighters:
            raise FileError(at(source, Message("roster.empty")))
        return fighters

    def _is_left_out(self, key: str, value: Any) -> bool:
        if value is None or value == "":
            return True
        if key in self.equipment:
            # A lookup that finds an empty cell shows 0.
            nothing = value in (*_DASHES, 0, "0") and not isinstance(value, bool)
            return nothing and str(value) not in self.equipment[key].names
        return key == "health" and value in _DASHES

    def _value(self, key: str, value: Any) -> Any:
        if key in SKILLS:
            return number(value, die_sides=self.die_sides)
        if key == "health":
            return number(value)
        if type(value) is int and abs(value) < 10**15:  # A spreadsheet makes a number of "47".
            value = str(value)
        if key == "name" or not isinstance(value, str):
            return value
        words = self.equipment[key]
        if known := words.find(value):
            return known
        if key == "weapon" and UNARMED.find(value):
            return None
        hint = words.hint(value)
        raise FileError(Message(f"file.fighter.unknown_{key}", name=shown(value), hint=hint))

"""One fighter's sheet, as a document or a row gives it, made into a Fighter."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..errors import FileError, shown
from ..model.fighters import SKILLS, Fighter
from ..model.rules import Rules
from .documents import validate
from .words import CLOTHING, SHEET_KEYS, UNARMED, WEAPONS, Words, number, tidy

MAX_FIGHTERS = 10_000

_KEYS = Words([*SHEET_KEYS, "notes"], SHEET_KEYS | {"notes": "заметки, примечания"})


class SheetReader:
    """Reads sheets under one set of rules, which say what weapons and clothing there are."""

    def __init__(self, rules: Rules) -> None:
        self.die_sides = rules.sides
        self.equipment = {
            "weapon": Words(rules.weapons, WEAPONS),
            "clothing": Words(rules.clothing, CLOTHING),
        }

    def fighter(self, given: Any, place: str, default_name: str | None = None) -> Fighter:
        if not isinstance(given, Mapping):
            raise FileError(
                f"{place}: a fighter is 'key: value' lines, but this is {shown(given)}."
            )
        sheet = {} if default_name is None else {"name": default_name}
        for key, value in _KEYS.rename(given, place).items():
            if isinstance(value, str):
                value = tidy(value)
            if key != "notes" and value is not None and value != "":
                sheet[key] = self._value(key, value, place)
        return validate(Fighter, sheet, place)

    def roster(self, sheets: Iterable[tuple[str, Any]], source: str) -> list[Fighter]:
        """Fighters with distinct names, from sheets that each come with their place in the file."""
        fighters: list[Fighter] = []
        places: dict[str, str] = {}
        for place, given in sheets:
            if len(fighters) == MAX_FIGHTERS:
                raise FileError(f"{source}: a roster holds at most {MAX_FIGHTERS:,} fighters.")
            fighter = self.fighter(given, f"{source}, {place}")
            if (first := places.setdefault(fighter.name.casefold(), place)) != place:
                raise FileError(
                    f"{source}, {place}: the name {shown(fighter.name)} is already used in "
                    f"{first}. Give each fighter its own name."
                )
            fighters.append(fighter)
        if not fighters:
            raise FileError(f"{source}: there are no fighters in this file.")
        return fighters

    def _value(self, key: str, value: Any, place: str) -> Any:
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
        raise FileError(
            f"{place}: unknown {key} {shown(value)}. {words.hint(value)} A rules file can add more."
        )

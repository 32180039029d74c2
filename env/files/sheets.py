"""One fighter's sheet, as a document or a row gives it, made into a Fighter."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError

from ..errors import FileError, shown
from ..model.bases import SHIPPED
from ..model.fighters import SKILLS, Fighter
from ..model.problems import explain_all
from ..model.rules import Rules
from ..places import at, inside
from ..words import LANGUAGES, Message, phrases
from .headers import HeaderReader, own_keys
from .spellings import (
    CLOTHING,
    DASHES,
    LIST_KEYS,
    NATURE_KEY,
    NATURES,
    SHEET_KEYS,
    SHORT_KEYS,
    UNARMED,
    WEAPONS,
    Spellings,
    is_nothing,
    items,
    labels_of,
    number,
    skill_spellings,
    tidy,
)

MAX_FIGHTERS = 10_000

_KEYS = (
    SHEET_KEYS
    | {key: f"{SHEET_KEYS[key]}, {short}" for key, short in SHORT_KEYS.items()}
    | LIST_KEYS
    | NATURE_KEY
    | {"notes": "заметки, примечания", "skills": "навыки"}
)


class GivenSheet(NamedTuple):
    place: str
    """Within its file."""
    values: Any
    addresses: Mapping[str, str] | None = None
    """In a table, the cell of each key."""


class SheetReader:
    """Reads sheets under one set of rules, which say what equipment, skills and so on there are."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # Rules files do not take the catalogue's labels for shipped rows: they may be a user's own.
        self.equipment = {
            kind: Spellings(table, _joined(spellings, labels_of(kind, table)))
            for kind, table, spellings in (
                ("weapon", rules.weapons, WEAPONS),
                ("clothing", rules.clothing, CLOTHING),
            )
        }
        self.lists = {
            "techniques": _labelled(rules, [*rules.known.techniques, *rules.defences]),
            "conditions": _labelled(rules, rules.conditions),
        }
        keys = own_keys(_KEYS, rules)
        self.keys = Spellings([*keys, *rules.skills], labels_of("added_skill", rules.skills) | keys)
        # Where the rules have no use for a list, a roster's column of that name is the user's own.
        used = {
            "techniques": rules.trained or rules.techniques != SHIPPED["techniques"],
            "conditions": rules.conditions,
        }
        lists = {key: others for key, others in LIST_KEYS.items() if used[key]}
        self.headers = HeaderReader(rules, lists)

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
        for key, value in self._flat(given, place).items():
            value = tidy(value) if isinstance(value, str) and key not in self.lists else value
            if key != "notes" and not self._is_left_out(key, value):
                try:
                    sheet[key] = self._value(key, value)
                except FileError as error:
                    raise FileError(at(place_of(key), error.args[0])) from None
        required = self.headers.required[1:]
        faults: list[Any] = [{"type": "missing", "loc": (k,)} for k in required if k not in sheet]
        added = [key for key in self.rules.skills if key in sheet and key not in SKILLS]
        sheet["skills"] = {key: sheet.pop(key) for key in added}
        try:
            fighter = Fighter.model_validate(sheet)
        except ValidationError as error:
            faults = [*map(_unnested, error.errors(include_url=False)), *faults]
        if faults:
            wrong, *others = (fault["loc"][0] for fault in faults)
            raise FileError(explain_all(faults, Fighter, place if others else place_of(wrong)))
        return fighter

    def _flat(self, given: Mapping[Any, Any], place: str) -> dict[str, Any]:
        """Skills stand beside the other keys, or together under `skills` as JSON gives them."""
        sheet = self.keys.rename(given, place)
        if (nested := sheet.pop("skills", None)) is None:
            return sheet
        place = inside(place, "skills")
        if not isinstance(nested, Mapping):
            raise FileError(at(place, Message("file.fighter.not_skills", found=shown(nested))))
        for key, dice in skill_spellings(self.rules.all_skills).rename(nested, place).items():
            if key in sheet:
                raise FileError(at(place, Message("file.key_twice", key=shown(key))))
            sheet[key] = dice
        return sheet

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
        # A lookup that finds an empty cell shows 0.
        nothing = value in (*DASHES, 0, "0") and not isinstance(value, bool)
        if key in self.equipment:
            return nothing and str(value) not in self.equipment[key].names
        if key in self.lists:
            return nothing
        if key in NATURE_KEY:
            return nothing or is_nothing(value)
        return (key == "health" or key in self.rules.skills) and value in DASHES

    def _value(self, key: str, value: Any) -> Any:
        if key in self.rules.all_skills:
            return number(value, die_sides=self.rules.sides)
        if key in self.lists:
            return self._list(key, value)
        if key == "health":
            return number(value)
        if key in NATURE_KEY:
            if nature := NATURES.find(value):
                return nature
            raise FileError(Message("file.fighter.unknown_acts_as", name=shown(value)))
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

    def _list(self, key: str, value: Any) -> Any:
        words = self.lists[key]
        listed = [value] if words.find(value) else items(value)
        if not isinstance(listed, list):
            return value
        for word in listed:
            if not words.find(word):
                hint = words.hint(str(word)) if words.names else Message("rulebook.none_defined")
                raise FileError(Message(f"file.fighter.unknown_{key}", name=shown(word), hint=hint))
        return [words.find(word) for word in listed]


def _unnested(fault: Mapping[str, Any]) -> Mapping[str, Any]:
    """A skill is called as the sheet calls it, not `skills.NAME`."""
    return {**fault, "loc": fault["loc"][fault["loc"][0] == "skills" :]}


def written_sheet(fighter: Fighter) -> dict[str, Any]:
    """A sheet as a person would write it, with every skill under its own name."""
    rest = fighter.model_dump(mode="json", exclude={"skills", *SKILLS})
    return {"name": fighter.name} | fighter.all_skills | rest


def roster_rows(fighters: Iterable[Fighter]) -> tuple[list[str], list[list[Any]]]:
    """The header and the rows of a roster that reads back as these fighters."""
    sheets = [written_sheet(fighter) for fighter in fighters]
    keys = dict.fromkeys(key for sheet in sheets for key in sheet)
    last = [key for key in (*SHEET_KEYS, *LIST_KEYS, *NATURE_KEY) if key not in ("name", *SKILLS)]
    header = [key for key in keys if key not in last] + [key for key in last if key in keys]
    cells = ([sheet.get(key) for key in header] for sheet in sheets)
    return header, [[", ".join(c) if isinstance(c, list) else c for c in row] for row in cells]


def _joined(first: Mapping[str, str], second: Mapping[str, str]) -> dict[str, str]:
    return {key: ", ".join(filter(None, (first.get(key), label))) for key, label in second.items()}


def _labelled(rules: Rules, names: Iterable[str]) -> Spellings:
    """Techniques or conditions, which also answer to their labels."""
    labels = {name: rules.label(name) for name in names}
    texts = {n: [phrases(code).text(label) for code in LANGUAGES] for n, label in labels.items()}
    return Spellings(labels, {name: ", ".join(each) for name, each in texts.items()})

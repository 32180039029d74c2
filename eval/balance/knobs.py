"""A setting of the rules, or a figure of a sheet, with the values that it is to take."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...env.errors import RandoriError, shown, suggest
from ...env.model.fighters import SKILLS
from ...env.model.rules import TABLES
from ...env.words import Message
from .analysis import settings_of
from .study import Study

Value = int | bool | str | None

EQUIPMENT = ("weapon", "clothing")
SHEET_KEYS = (*SKILLS, "health", *EQUIPMENT)
NEARBY = 4  # how far a knob with no values goes from the present one, each way
SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}

_RANGE = re.compile(r"(\d{1,3})\s*(?:\.\.|-|–)\s*(\d{1,3})(?::([1-9]\d?))?")


@dataclass(frozen=True)
class Knob:
    name: str
    """`breath`, `weapons.knife.damage` or `abel.melee`."""
    fighter: str | None
    present: Value
    values: tuple[Value, ...]

    def steps_to(self, value: Value) -> int:
        if isinstance(value, int) and isinstance(self.present, int):
            return abs(value - self.present)
        return int(value != self.present)


def turn(study: Study, knobs: Sequence[Knob], values: Sequence[Value]) -> Study:
    """The study with each knob at its value. Raises RandoriError if that is not allowed."""
    changes: dict[str, Any] = {}
    fighters = dict(study.fighters)
    for knob, value in zip(knobs, values, strict=True):
        owner, _, key = knob.name.rpartition(".")
        if knob.fighter:
            fighters[owner] = fighters[owner].but(**{key: value})
        elif owner:
            table, _, row = owner.partition(".")
            changes.setdefault(table, {}).setdefault(row, {})[key] = value
        else:
            changes[key] = value
    return replace(study, fighters=fighters).under(study.rules.but(**changes))


def read_knobs(texts: Sequence[str], study: Study) -> list[Knob]:
    """Knobs from `breath=3..6`, `health=8..20:4`, `knife.damage=1,3` or a bare name."""
    knobs = [_read(text, study) for text in texts]
    names = [knob.name for knob in knobs]
    for name in names:
        if names.count(name) > 1:
            raise RandoriError(Message("balance.knob.twice", name=name))
    return knobs


def _read(text: str, study: Study) -> Knob:
    given, equals, listed = text.rpartition("=") if "=" in text else (text, "", "")
    knob = _find(given.strip(), study)
    if not equals:
        nearby = (value for value in _nearby(knob, study) if _fits(knob, value, study))
        return replace(knob, values=tuple(nearby))
    values = tuple(dict.fromkeys(v for part in listed.split(",") for v in _values(knob, part)))
    # Each of the die's two settings may be allowed only together with the other's new value.
    if knob.name not in ("sides", "success_on"):
        for value in values:
            turn(study, [knob], [value])
    return replace(knob, values=values)


def _find(given: str, study: Study) -> Knob:
    known: dict[str, Knob] = {}
    for name, value in settings_of(study.rules).items():
        known[name] = Knob(name, None, value, ())
        if name.startswith(tuple(f"{table}." for table in TABLES)):
            known.setdefault(name.partition(".")[2], known[name])
    owner = given.rpartition(".")[0].casefold()
    named = [name for name in study.fighters if name.casefold() == owner]
    for name in named or list(study.fighters)[:50]:
        for key in SHEET_KEYS:
            present = getattr(study.fighters[name], key)
            known[f"{name}.{key}"] = Knob(f"{name}.{key}", name, present, ())
    folded = {name.casefold(): knob for name, knob in known.items()}
    if given.casefold() in SHEET_KEYS:
        first = next(iter(study.fighters))
        raise RandoriError(Message("balance.knob.whose", name=given, fighter=first))
    if given.casefold() not in folded:
        hint = suggest(given, known)
        raise RandoriError(Message("balance.knob.unknown", name=shown(given), hint=hint))
    return known.get(given) or folded[given.casefold()]


def _nearby(knob: Knob, study: Study) -> Sequence[Value]:
    if isinstance(knob.present, bool):
        return False, True
    if isinstance(knob.present, int):
        return range(knob.present - NEARBY, knob.present + NEARBY + 1)
    rules = study.rules
    return [None, *rules.weapons] if knob.name.endswith(".weapon") else list(rules.clothing)


def _fits(knob: Knob, value: Value, study: Study) -> bool:
    try:
        turn(study, [knob], [value])
    except RandoriError:
        return False
    return True


def _values(knob: Knob, text: str) -> Sequence[Value]:
    text = text.strip()
    if isinstance(knob.present, bool):
        if text.lower() in SWITCH:
            return [SWITCH[text.lower()]]
        raise RandoriError(Message("balance.knob.switch", name=knob.name, text=shown(text)))
    if not isinstance(knob.present, int):
        return [None if text.lower() == "none" else text]
    if re.fullmatch(r"-?\d{1,9}", text):
        return [int(text)]
    if (span := _RANGE.fullmatch(text)) and int(span[1]) <= int(span[2]):
        return range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
    raise RandoriError(Message("balance.knob.range", name=knob.name, text=shown(text)))


def spell(value: Any) -> str:
    """A value as a rules file has it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)

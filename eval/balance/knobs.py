"""A setting of the rules, or a trait of a sheet, with the values that it is to take."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, get_args

from ...env.errors import RandoriError, shown, suggest
from ...env.model.rules import Rules
from ...env.model.sums import read_sum
from ...env.model.vocabulary import REFILLS, SKILLS, UNTILS
from ...env.words import Message
from .settings import PLUS, Place, sums_of, trait_of, variables_of, with_settings, with_trait
from .study import Study

Value = int | bool | str | None

# The faces of a die that may be left unset.
OPTIONAL_FACES = ("explode_on", "double_on", "cancel_on")
OPTIONAL_NUMBERS = (*OPTIONAL_FACES, "wound_step")
# Below these a sum counts as no less.
FLOORS = {"full": 0, "soak_roll": 0, "threshold": 1}
# Each of these may be allowed only together with another's new value.
DIE = ("sides", "success_on", *OPTIONAL_FACES)
NEARBY = 4  # how far a knob with no values goes from the present one, each way
SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}

_RANGE = re.compile(r"(-?\d{1,3})\s*(?:\.\.|-|–)\s*(-?\d{1,3})(?::([1-9]\d?))?")


@dataclass(frozen=True)
class Knob:
    name: str
    """`breath`, `weapons.knife.damage`, `counters.luck.full` or `abel.melee`."""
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
        if value == knob.present:
            continue
        if knob.fighter:
            key = knob.name.rpartition(".")[2]
            fighters[knob.fighter] = with_trait(fighters[knob.fighter], key, value)
        else:
            changes[knob.name] = value
    return replace(study, fighters=fighters).under(with_settings(study.rules, changes))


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
    sums = {} if knob.fighter else sums_of(study.rules)
    if not equals:
        written, is_rolled = sums.get(knob.name), Place.of(knob.name).key == "skill"
        # One skill that is rolled gives way to the others. Any other sum varies by its number.
        if isinstance(written, str) and not (is_rolled and written in study.rules.all_skills):
            knob = _find(knob.name + PLUS, study)
        nearby = (value for value in _nearby(knob, study) if _fits(knob, value, study))
        return replace(knob, values=tuple(nearby))
    read = _sums if knob.name in sums else _values
    values = tuple(dict.fromkeys(v for part in listed.split(",") for v in read(knob, part)))
    if knob.name not in DIE:
        for value in values:
            turn(study, [knob], [value])
    return replace(knob, values=values)


def _find(given: str, study: Study) -> Knob:
    rules, known = study.rules, dict[str, list[Knob]]()
    settings = variables_of(rules)
    if share := re.fullmatch(r"wounded\.(100|[1-9]?\d)", given):
        settings.setdefault(share[0], 0)
    for name, value in settings.items():
        known[name] = [Knob(name, None, value, ())]
        if Place.of(name).table:
            known.setdefault(name.partition(".")[2], []).extend(known[name])
    owner, keys = (
        given.rpartition(".")[0].casefold(),
        (*rules.all_skills, "health", "weapon", "clothing"),
    )
    named = [name for name in study.fighters if name.casefold() == owner]
    for name in named or list(study.fighters)[:50]:
        for key in keys:
            present = trait_of(study.fighters[name], key, rules)
            known[f"{name}.{key}"] = [Knob(f"{name}.{key}", name, present, ())]
    folded = {name.casefold(): knobs for name, knobs in known.items()}
    if given.casefold() in keys and given.casefold() not in folded:
        first = next(iter(study.fighters))
        raise RandoriError(Message("balance.knob.whose", name=given, fighter=first))
    if given.casefold() not in folded:
        hint = suggest(given, [name for name, knobs in known.items() if _turns(knobs[0])])
        raise RandoriError(Message("balance.knob.unknown", name=shown(given), hint=hint))
    knob, *namesakes = known.get(given) or folded[given.casefold()]
    if namesakes:
        spellings = [one.name for one in (knob, *namesakes)]
        raise RandoriError(Message("builds.ambiguous", name=shown(given), spellings=spellings))
    if not _turns(knob):
        raise RandoriError(Message("balance.knob.no_figure", name=given))
    return knob


def _turns(knob: Knob) -> bool:
    present: object = knob.present
    is_text = Place.of(knob.name).key in ("label", "base")
    return not (is_text or isinstance(present, tuple))


def _nearby(knob: Knob, study: Study) -> Sequence[Value]:
    rules = study.rules
    if isinstance(knob.present, bool):
        return False, True
    if knob.name in OPTIONAL_FACES:
        faces = range(1, rules.sides + 1)
        return None, *(faces[:NEARBY] if knob.name == "cancel_on" else faces[-NEARBY:])
    if knob.name in OPTIONAL_NUMBERS:
        return None, *_around(knob.present if isinstance(knob.present, int) else 0, 1)
    if isinstance(knob.present, int):
        return _around(knob.present, FLOORS.get(Place.of(knob.name).key))
    if knob.name.startswith("skills."):
        return SKILLS if rules.base == "standard" else _around(0, 0)
    words: dict[str, Sequence[Value]] = {
        "weapon": [None, *rules.weapons],
        "clothing": list(rules.clothing),
        "contest": get_args(Rules.model_fields["contest"].annotation),
        "skill": [None, *rules.all_skills],
        "until": UNTILS,
        "refill": REFILLS,
    }
    return words[knob.name.rpartition(".")[2]]


def _around(number: int, floor: int | None) -> range:
    lowest = number - NEARBY if floor is None else max(number - NEARBY, min(floor, number))
    return range(lowest, number + NEARBY + 1)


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
    text = text.replace("−", "-")
    is_number = isinstance(knob.present, int) or knob.name in OPTIONAL_NUMBERS
    if text.lower() == "none" and (knob.name in OPTIONAL_NUMBERS or not is_number):
        return [None]
    if knob.name.startswith("skills.") and not knob.fighter:  # a skill's name or a number
        is_number = text[:1].isdecimal()
    return _numbers(knob, text) if is_number else [text]


def _sums(knob: Knob, text: str) -> Sequence[Value]:
    """Numbers, or a whole sum in its place."""
    text = text.strip().replace("−", "-")
    if text.lower() == "none" and Place.of(knob.name).key == "skill":
        return [None]
    with suppress(ValueError):
        if any(map(str.isalpha, text)):
            return [read_sum(text)]
    return _numbers(knob, text)


def _numbers(knob: Knob, text: str) -> Sequence[int]:
    if re.fullmatch(r"-?\d{1,9}", text):
        return [int(text)]
    if (span := _RANGE.fullmatch(text)) and int(span[1]) <= int(span[2]):
        return range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
    raise RandoriError(Message("balance.knob.range", name=knob.name, text=shown(text)))


def spell(value: Any) -> str:
    """A value as a rules file has it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)

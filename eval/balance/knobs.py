"""A setting of the rules, or a trait of a sheet, with the values that it is to take."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from ...env.errors import RandoriError, shown, suggest
from ...env.model.bases import TABLES
from ...env.model.rules import Rules
from ...env.model.vocabulary import SKILLS, UNTILS
from ...env.words import Message
from .settings import harms_of, settings_of, trait_of, with_settings, with_trait
from .study import Study

Value = int | bool | str | None

# The faces of a die that may be left unset.
OPTIONAL_FACES = ("explode_on", "double_on", "cancel_on")
# Each of these may be allowed only together with another's new value.
DIE = ("sides", "success_on", *OPTIONAL_FACES)
NEARBY = 4  # how far a knob with no values goes from the present one, each way
SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}

_RANGE = re.compile(r"(-?\d{1,3})\s*(?:\.\.|-|–)\s*(-?\d{1,3})(?::([1-9]\d?))?")


@dataclass(frozen=True)
class Knob:
    name: str
    """`breath`, `weapons.knife.damage`, `techniques.disarm.dice` or `abel.melee`."""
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
    if not equals:
        nearby = (value for value in _nearby(knob, study) if _fits(knob, value, study))
        return replace(knob, values=tuple(nearby))
    values = tuple(dict.fromkeys(v for part in listed.split(",") for v in _values(knob, part)))
    if knob.name not in DIE:
        for value in values:
            turn(study, [knob], [value])
    return replace(knob, values=values)


def _find(given: str, study: Study) -> Knob:
    rules, known = study.rules, dict[str, list[Knob]]()
    settings = settings_of(rules) | harms_of(rules)
    if share := re.fullmatch(r"wounded\.(100|[1-9]?\d)", given):
        settings.setdefault(share[0], 0)
    for name, value in settings.items():
        known[name] = [Knob(name, None, value, ())]
        if name.partition(".")[0] in TABLES:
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
    if given.casefold() in keys:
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
    return not (isinstance(present, tuple) or knob.name.endswith((".label", ".narration")))


def _nearby(knob: Knob, study: Study) -> Sequence[Value]:
    rules = study.rules
    if isinstance(knob.present, bool):
        return False, True
    if knob.name in OPTIONAL_FACES:
        faces = range(1, rules.sides + 1)
        return None, *(faces[:NEARBY] if knob.name == "cancel_on" else faces[-NEARBY:])
    if isinstance(knob.present, int):
        return range(knob.present - NEARBY, knob.present + NEARBY + 1)
    words: dict[str, Sequence[Value]] = {
        "weapon": [None, *rules.weapons],
        "clothing": list(rules.clothing),
        "contest": get_args(Rules.model_fields["contest"].annotation),
        "skill": [None, *rules.all_skills],
        "until": UNTILS,
    }
    return SKILLS if knob.name.startswith("skills.") else words[knob.name.rpartition(".")[2]]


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
    is_number = isinstance(knob.present, int) or knob.name in OPTIONAL_FACES
    if text.lower() == "none" and (knob.name in OPTIONAL_FACES or not is_number):
        return [None]
    if knob.name.startswith("skills.") and not knob.fighter:  # a skill's name or a number
        is_number = text[:1].isdecimal()
    if not is_number:
        return [text]
    if re.fullmatch(r"-?\d{1,9}", text):
        return [int(text)]
    if (span := _RANGE.fullmatch(text)) and int(span[1]) <= int(span[2]):
        return range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
    raise RandoriError(Message("balance.knob.range", name=knob.name, text=shown(text)))


def spell(value: Any) -> str:
    """A value as a rules file has it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)

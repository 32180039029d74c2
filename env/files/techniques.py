"""The skills, techniques and conditions of a rules file, as people type them.

Each word that is recognised gets its own spelling. The rest is left for the model to refuse.
"""

import logging
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..errors import FileError, nearest, shown
from ..model import references
from ..model import vocabulary as v
from ..model.rules import MAX_TABLE_ROWS, SHIPPED
from ..model.techniques import Condition, Technique
from ..places import at, inside
from ..words import LANGUAGES, Message, phrases
from .spellings import Spellings, is_nothing, items, number, skill_spellings, switch, tidy

log = logging.getLogger(__name__)

_TECHNIQUE_KEYS = Spellings(
    Technique.model_fields,
    {
        "needs": "условия, требует",
        "skill": "навык",
        "dice": "кубики",
        "terms": "поправки",
        "defences": "defenses, defence, defense, защиты, защита",
        "effects": "effect, эффекты, эффект",
        "on_failure": "при неудаче, при провале",
        "pierces": "пробивает",
        "trained": "требует обучения",
        "label": "название, подпись",
        "narration": "описание",
    },
)
_CONDITION_KEYS = Spellings(
    Condition.model_fields,
    {
        "actions": "действия",
        "defences": "defenses, защиты, защита",
        "bars": "запрещает",
        "until": "до",
        "label": "название, подпись",
    },
)
_EFFECTS, _TERMS = Spellings(v.EFFECTS), Spellings(v.TERMS)
_UNTILS = Spellings(v.UNTILS, {"defence": "defense"})
_LANGUAGES = Spellings(LANGUAGES, {"en": "eng, english, англ", "ru": "rus, russian, рус"})
_NEED = re.compile(r"(?i)((?:not|не) )?(.*)")


def _actions(names: Iterable[str]) -> Spellings:
    russian, names = phrases("ru").names("action"), list(names)
    return Spellings(names, {name: russian[name] for name in names if name in v.ACTIONS})


class AdditionsReader:
    """Reads the three tables that refer to each other. `read` holds them afterwards."""

    def __init__(self, settings: Mapping[str, Any], die_sides: Any, source: str) -> None:
        self.die_sides, self.source = die_sides, source
        readers = {
            "skills": self._stand_in,
            "techniques": self._technique,
            "conditions": self._condition,
        }
        given = {key: settings[key] for key in readers if key in settings}
        tables = {key: self._named(key, rows) for key, rows in given.items() if _is_table(rows)}
        skills, techniques, conditions = (list(tables.get(key, ())) for key in readers)
        defences = references.defences_under(skills)
        self.skills = skill_spellings(skills)
        self.conditions = Spellings(conditions)
        self.facts = Spellings(references.facts_under(conditions))
        self.defences = _actions(defences)
        self.bars = _actions([*v.ACTIONS, *techniques, *defences])
        self.read = given | {
            key: {name: readers[key](row, self._place(key, name)) for name, row in rows.items()}
            for key, rows in tables.items()
        }

    def _place(self, table: str, name: str) -> Message:
        return inside(self.source, f"{table}.{name[:100]}")

    def _named(self, table: str, rows: Mapping[Any, Any] | None) -> dict[str, Any]:
        """The rows under their names: `arm lock` is `arm_lock`."""
        shipped = _actions(SHIPPED[table] if table == "techniques" else ())
        named: dict[str, Any] = {}
        for given, row in (rows or {}).items():
            name = re.sub("[ -]", "_", tidy(str(given)))
            is_whole = isinstance(row, Mapping) and "effects" in map(_TECHNIQUE_KEYS.find, row)
            if name.casefold() in shipped.names:
                name = name.casefold()
            elif not is_whole:
                name = shipped.find(name) or name
            elif close := nearest(name, shipped.spellings, 0.85):
                meant = Message("file.rules.added", close=shipped.find(close))
                log.warning(at(self._place(table, name), meant))
            if name in named:
                twice = Message("file.rules.twice", given=shown(given))
                raise FileError(at(self._place(table, name), twice))
            named[name] = row
        return named

    def _dice(self, given: Any) -> Any:
        return number(given, die_sides=self.die_sides)

    def _stand_in(self, given: Any, place: str) -> Any:
        return self.skills.find(given) or self._dice(given)

    def _technique(self, row: Any, place: str) -> Any:
        readers: dict[str, Callable[[Any], Any]] = {
            "needs": lambda given: _each(given, self._need),
            "skill": self._skill,
            "dice": self._dice,
            "terms": lambda given: _each(given, _TERMS.spelt),
            "defences": lambda given: _each(given, self.defences.spelt),
            "effects": self._effects,
            "on_failure": self._effects,
            "pierces": switch,
            "trained": switch,
        }
        return _row(row, _TECHNIQUE_KEYS, readers, place)

    def _condition(self, row: Any, place: str) -> Any:
        readers: dict[str, Callable[[Any], Any]] = {
            "actions": self._dice,
            "defences": self._dice,
            "bars": lambda given: _each(given, self.bars.spelt),
            "until": _UNTILS.spelt,
        }
        return _row(row, _CONDITION_KEYS, readers, place)

    def _skill(self, given: Any) -> Any:
        return self.skills.find(given) or (None if is_nothing(given) else given)

    def _need(self, given: Any) -> Any:
        if not isinstance(given, str) or not (parts := _NEED.fullmatch(tidy(given))):
            return given
        return self.facts.find(given) or "not " * bool(parts[1]) + self.facts.spelt(parts[2])

    def _effects(self, given: Any) -> Any:
        """One mapping may hold several, as in `{give: locked, hurt: 2}`."""
        listed = items([given] if isinstance(given, Mapping) else given)
        if not isinstance(listed, list):
            return given
        effects = []
        for effect in listed:
            if isinstance(effect, Mapping) and effect:
                effects += [self._effect(_EFFECTS.spelt(k), value) for k, value in effect.items()]
            else:
                effects.append(_EFFECTS.spelt(effect))
        return effects

    def _effect(self, kind: Any, argument: Any) -> dict[Any, Any]:
        if kind in v.CONDITION_EFFECTS:
            return {kind: self.conditions.spelt(argument)}
        return {kind: Spellings(["throw_damage"]).find(argument) or number(argument)}


def _is_table(rows: Any) -> bool:
    return rows is None or (isinstance(rows, Mapping) and len(rows) <= MAX_TABLE_ROWS)


def _row(row: Any, keys: Spellings, readers: Mapping[str, Callable[[Any], Any]], place: str) -> Any:
    if not isinstance(row, Mapping):
        return switch(row)
    read = keys.rename(row, place)
    for key, value in read.items():
        if key in readers:
            read[key] = readers[key](value)
        elif isinstance(value, Mapping):  # a text for each language
            texts = _LANGUAGES.rename(value, inside(place, key))
            read[key] = {language: _text(text) for language, text in texts.items()}
        else:
            read[key] = _text(value)
    return read


def _text(given: Any) -> Any:
    return tidy(given) if isinstance(given, str) else given


def _each(given: Any, read: Callable[[Any], Any]) -> Any:
    listed = items(given)
    return [read(item) for item in listed] if isinstance(listed, list) else given

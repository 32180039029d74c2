"""The tables of a rules file that refer to each other, as people type them.

Each word that is recognised gets its own spelling. The rest is left for the model to refuse.
"""

import logging
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..errors import FileError, nearest, shown
from ..model import references
from ..model import vocabulary as v
from ..model.additions import Counter, Modifier
from ..model.bases import BASES, MAX_TABLE_ROWS
from ..model.techniques import Condition, Critical, Defence, Technique
from ..places import at, inside
from ..words import LANGUAGES, Message, phrases
from .spellings import Spellings, is_nothing, items, number, skill_spellings, switch, tidy

log = logging.getLogger(__name__)

Readers = Mapping[str, Callable[[Any], Any]]

LINE_SPELLINGS = {
    "narration_attempt": "описание попытки",
    "narration": "описание",
    "narration_failure": "описание неудачи",
    "narration_end": "описание окончания",
}
_OTHER_SPELLINGS = {
    "needs": "условия, требует",
    "skill": "навык",
    "dice": "кубики",
    "terms": "поправки",
    "defences": "defenses, defence, defense, защиты, защита",
    "effects": "effect, эффекты, эффект",
    "on_failure": "при неудаче, при провале",
    "pierces": "пробивает",
    "trained": "требует обучения",
    "spend": "spends, тратит, цена",
    "quick": "быстрый",
    "threshold": "порог",
    "critical": "крит, критический успех",
    "at": "от",
    "label": "название, подпись",
    **LINE_SPELLINGS,
    "actions": "действия",
    "bars": "запрещает",
    "until": "до",
    "full": "запас",
    "refill": "восполняется",
    "knocks_out": "выводит из боя",
    "to": "для",
    "when": "когда",
    "against": "против",
}
_KEYS = {
    table: Spellings(keys, {key: text for key, text in _OTHER_SPELLINGS.items() if key in keys})
    for table, keys in {
        "techniques": Technique.model_fields,
        "conditions": Condition.model_fields,
        "defences": Defence.model_fields,
        "counters": Counter.model_fields,
        "modifiers": Modifier.model_fields,
        "critical": Critical.model_fields,
    }.items()
}
_TABLES = ("skills", "techniques", "conditions", "defences", "counters", "modifiers")
_EFFECTS, _TERMS = Spellings(v.EFFECTS), Spellings(v.TERMS + v.DEFENCE_TERMS)
_UNTILS = Spellings(v.UNTILS, {"defence": "defense"})
_REFILLS = Spellings(v.REFILLS, {"never": "никогда", "turn_start": "ход", "round": "раунд"})
_LANGUAGES = Spellings(LANGUAGES, {"en": "eng, english, англ", "ru": "rus, russian, рус"})
_NEED = re.compile(r"(?i)((?:not|не) )?(.*)")
_SIGN = re.compile(r"([-+−–—])")


def _actions(names: Iterable[str]) -> Spellings:
    russian, names = phrases("ru").names("action"), list(names)
    return Spellings(names, {name: russian[name] for name in names if name in v.ACTIONS})


class AdditionsReader:
    """`read` holds the tables afterwards."""

    def __init__(self, settings: Mapping[str, Any], base: str, die_sides: Any, source: str) -> None:
        self.base, self.die_sides, self.source = BASES[base], die_sides, source
        given = {key: settings[key] for key in _TABLES if key in settings}
        tables = {key: self._named(key, rows) for key, rows in given.items() if _is_table(rows)}
        names = {key: [*self.base.get(key, ()), *tables.get(key, ())] for key in _TABLES}
        self.skills = skill_spellings([*v.SKILLS * (base == "standard"), *names["skills"]])
        targets = [f"target_{skill}" for skill in self.skills.names]
        self.sum_words = Spellings([*targets, "throw_damage", "successes", "weapon_damage"])
        self.conditions, self.counters = (
            Spellings(names["conditions"]),
            Spellings(names["counters"]),
        )
        self.facts = Spellings(references.facts_under(names["conditions"]))
        defences = [*names["defences"], *references.resistances(self.skills.names)]
        self.defences = _actions(defences)
        self.actions = _actions(["approach", "intercept", *names["techniques"], *defences])
        self.read = given | {
            key: {name: self._row(key, row, self._place(key, name)) for name, row in rows.items()}
            for key, rows in tables.items()
        }

    def _place(self, table: str, name: str) -> Message:
        return inside(self.source, f"{table}.{name[:100]}")

    def _named(self, table: str, rows: Mapping[Any, Any] | None) -> dict[str, Any]:
        """The rows under their names: `arm lock` is `arm_lock`."""
        frame = ["approach", "intercept"] * (table == "techniques")
        shipped, named = _actions([*self.base.get(table, ()), *frame]), dict[str, Any]()
        for given, row in (rows or {}).items():
            name = re.sub("[ -]", "_", tidy(str(given)))
            essential = "effects" if table == "techniques" else "skill"
            is_whole = isinstance(row, Mapping) and essential in map(_KEYS["techniques"].find, row)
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

    def _row(self, table: str, row: Any, place: str) -> Any:
        if table == "skills":
            return self.skills.find(row) or (None if is_nothing(row) else self._dice(row))
        if not isinstance(row, Mapping):
            return switch(row)
        read, readers = _KEYS[table].rename(row, place), self._readers(table, place)
        for key, value in read.items():
            read[key] = readers[key](value) if key in readers else read_text(value, place, key)
        return read

    def _readers(self, table: str, place: str) -> Readers:
        def each(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
            return lambda given: _each(given, read)

        def critical(given: Any) -> Any:
            is_none = is_nothing(given)
            return None if is_none else self._row("critical", given, inside(place, "critical"))

        return {
            **dict.fromkeys(("needs", "when"), each(self._need)),
            **dict.fromkeys(("threshold", "full"), self.sum),
            **dict.fromkeys(("dice", "actions"), self._dice),
            **dict.fromkeys(("effects", "on_failure"), self._effects),
            **dict.fromkeys(("pierces", "trained", "quick", "knocks_out"), switch),
            **dict.fromkeys(("bars", "to", "against"), each(self.actions.spelt)),
            "skill": self._skill,
            "terms": each(_TERMS.spelt),
            "defences": self._dice if table == "conditions" else each(self.defences.spelt),
            "spend": self._by_counter,
            "critical": critical,
            "at": number,
            "until": _UNTILS.spelt,
            "refill": _REFILLS.spelt,
        }

    def sum(self, given: Any) -> Any:
        """`Сила + Ближний бой − 2К` as `сила + melee - 2`."""
        if not isinstance(given, str) or len(given) > 1000:
            return number(given)
        if (
            not _SIGN.match(tidy(given))
            and " - " not in given
            and (whole := self.skills.find(given))
        ):
            return whole  # `short-blades` is one skill, if there is one of that name
        parts = (tidy(part) for part in _SIGN.split(given))
        return " ".join(self._part(part) for part in parts if part)

    def _part(self, part: str) -> str:
        if _SIGN.fullmatch(part):
            return "+" if part == "+" else "-"
        word = str(self.skills.find(part) or self.sum_words.find(part) or self._dice(part))
        # Several words are then refused as one skill, with the nearest that there is.
        return word.replace(" ", "_") if word.replace(" ", "").isalpha() else word

    def _dice(self, given: Any) -> Any:
        return number(given, die_sides=self.die_sides)

    def _skill(self, given: Any) -> Any:
        return self.skills.find(given) if is_nothing(given) else self.sum(given)

    def _by_counter(self, given: Any, read: Callable[[Any], Any] = number) -> Any:
        if not isinstance(given, Mapping):
            return None if is_nothing(given) else given
        return {self.counters.spelt(counter): read(amount) for counter, amount in given.items()}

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
        if kind in v.COUNTER_EFFECTS:
            return {kind: self._by_counter(argument, self.sum)}
        return {kind: self.sum(argument)}


def _is_table(rows: Any) -> bool:
    return rows is None or (isinstance(rows, Mapping) and len(rows) <= MAX_TABLE_ROWS)


def read_text(given: Any, place: str, key: str) -> Any:
    """A label or a line: one text, or a text for each language."""
    if not isinstance(given, Mapping):
        return _text(given)
    texts = _LANGUAGES.rename(given, inside(place, key))
    return {language: _text(text) for language, text in texts.items()}


def _text(given: Any) -> Any:
    return tidy(given) if isinstance(given, str) else given


def _each(given: Any, read: Callable[[Any], Any]) -> Any:
    listed = items(given)
    return [read(item) for item in listed] if isinstance(listed, list) else given

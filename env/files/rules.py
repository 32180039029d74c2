"""Rules files, which list only what they change."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..errors import FileError, nearest, shown
from ..model.bases import BASES, MAX_TABLE_ROWS, Clothing, Weapon
from ..model.examples import named_rulebook, rulebook_files
from ..model.lines import LINE_KEYS
from ..model.rules import Rules
from ..places import at, inside
from ..words import Message
from .disk import read_bytes
from .documents import check_format, parse_document, validate, write_document
from .formats import NEWEST, check_reserved_names, rules_document
from .spellings import (
    CLOTHING,
    UNARMED,
    WEAPONS,
    Spellings,
    fold,
    is_nothing,
    number,
    percent,
    switch,
    tidy,
)
from .techniques import LINE_SPELLINGS, AdditionsReader, read_text

log = logging.getLogger(__name__)

RulesSource = Rules | Mapping[str, Any] | str | Path | None

_DEFAULTS = Rules()
_RULEBOOKS = Spellings(
    rulebook_files(),
    {"standard": "стандартные", "wrestling": "борьба", "armour": "armor, доспехи"},
)
_SETTINGS = Spellings(
    Rules.model_fields,
    {
        "min_defence_dice": "min_defense_dice",
        "defence_gives_token": "defense_gives_token",
        "control_zone": "зона контроля, зона контроля оружия",
        "breath": "дыхание",
        "weapons": "оружие",
        "clothing": "одежда, доспехи",
        "sides": "грани",
        "success_on": "успех на",
        "explode_on": "взрыв на",
        "double_on": "двойной успех на",
        "cancel_on": "отмена на",
        "contest": "состязание",
        "wounded": "раны, ранения",
        "skills": "навыки",
        "techniques": "приёмы",
        "conditions": "состояния",
        "base": "основа",
        "defences": "defenses, защиты",
        "counters": "счётчики",
        "modifiers": "модификаторы",
        "wound_step": "шаг ранений",
        "soak_roll": "бросок поглощения",
    },
)
_BASES = Spellings(["standard", "blank"], {"standard": "стандартная", "blank": "пустая"})
_CONTESTS = Spellings(["book", "opposed"], {"book": "по книге", "opposed": "встречное, встречный"})
_WEAPON_KEYS = {
    "damage": "урон",
    "close_penalty": "штраф вблизи",
    "dice": "кубики",
    "block": "блок",
    "reach": "достаёт",
    **{key: text for key, text in LINE_SPELLINGS.items() if key in Weapon.model_fields},
}
_CLOTHING_KEYS = {
    "body": "тело, корпус",
    "throat": "горло",
    "soak": "поглощение",
    "soak_dice": "кубики поглощения",
}
# For each table: the names of its shipped rows, and of a row's figures.
_TABLES = {
    "weapons": (WEAPONS, Spellings(Weapon.model_fields, _WEAPON_KEYS)),
    "clothing": (CLOTHING, Spellings(Clothing.model_fields, _CLOTHING_KEYS)),
}


def load_rules(source: RulesSource = None) -> Rules:
    """Rules from a file, a shipped name or a mapping of changes. With none, the defaults."""
    if source is None:
        return _DEFAULTS
    if isinstance(source, Rules):
        return source
    if isinstance(source, str | Path):
        return find_rules(source, Path())
    return changes_to_rules(source, Message("place.the_rules"))


def find_rules(source: str | Path, folder: Path | None) -> Rules:
    """The rules in a file under `folder`, or else shipped ones. With no folder, no file is read."""
    text = str(source)
    path = None if folder is None else folder / os.path.expanduser(text.replace("\0", ""))
    if path is None or not os.path.exists(path) or os.path.isdir(path):
        if name := _RULEBOOKS.find(text):
            return named_rulebook(name)
        is_name = not (Path(text).suffix or "/" in text or os.sep in text)
        if is_name and not (path and os.path.isdir(path)):
            hint = _RULEBOOKS.hint(text)
            raise FileError(Message("file.rules.not_shipped", name=shown(text), hint=hint))
    if folder is None:
        raise FileError(Message("file.scene.rules_inline"))
    file = source if folder == Path() else str(path)
    return parse_rules(read_bytes(file), str(file))


def parse_rules(data: bytes | str, filename: str) -> Rules:
    """Rules from a file's content."""
    changes = parse_document(data, filename)
    if changes is None:
        log.warning(at(filename, Message("file.rules.empty")))
        return _DEFAULTS
    rules = changes_to_rules(changes, filename)
    check_reserved_names(rules, [changes], filename)
    return rules


def save_rules(rules: Rules, path: str | Path) -> None:
    write_document(path, rules_document(rules))


def changes_to_rules(changes: Any, source: str) -> Rules:
    settings = _SETTINGS.rename(check_format(changes, "rules", NEWEST, source), source)
    sides = number(settings.get("sides", _DEFAULTS.sides))
    base = "blank" if _BASES.find(settings.get("base")) == "blank" else "standard"
    reader = AdditionsReader(settings, base, sides, source)
    for key, value in settings.items():
        if key in reader.read:
            settings[key] = reader.read[key]
        elif key == "soak_roll":
            settings[key] = 0 if is_nothing(value) else reader.sum(value)
        elif key in _TABLES:
            settings[key] = _table(key, {} if value is None else value, base, sides, source)
        elif key == "wounded":
            settings[key] = _wounds(value, sides, inside(source, key))
        else:
            settings[key] = _figure(key, value, sides)
    return validate(Rules, settings, source)


def _figure(key: str, value: Any, sides: Any) -> Any:
    if key == "reach" or isinstance(getattr(_DEFAULTS, key, None), bool):
        return switch(value)
    if key == "base":
        return _BASES.spelt(value)
    if key == "contest":
        return _CONTESTS.spelt(value)
    if key in ("explode_on", "double_on", "cancel_on", "wound_step") and is_nothing(value):
        return None
    if key in ("success_on", "explode_on", "double_on") and isinstance(value, str):
        value = value.strip().removesuffix("+")
    in_dice = key.endswith(("_penalty", "_bonus", "dice", "body", "throat", "block"))
    return number(value, die_sides=sides if in_dice else None)


def _wounds(rows: Any, sides: Any, place: str) -> Any:
    if not isinstance(rows, Mapping):
        return {} if is_nothing(rows) else rows
    read: dict[str, Any] = {}
    for given, dice in rows.items():
        if (share := str(percent(given))) in read:
            raise FileError(at(place, Message("file.spelt_twice", name=share, key=shown(given))))
        read[share] = number(dice, die_sides=sides)
    return read


def _table(table: str, rows: Any, base: str, sides: Any, source: str) -> Any:
    if not isinstance(rows, Mapping) or len(rows) > MAX_TABLE_ROWS:
        return rows  # The model refuses these.
    others, figures = _TABLES[table]
    # The other spellings of a shipped row are free once it is removed, as under a blank base.
    kept = [name for name in BASES[base][table] if rows.get(name) is not False]
    shipped = Spellings(kept, {name: others[name] for name in kept})
    read: dict[str, Any] = {}
    seen = set()
    for given, row in rows.items():
        name = shipped.find(given) or tidy(str(given))
        place = inside(inside(source, table), shown(name))
        if fold(name) in seen:
            raise FileError(at(place, Message("file.rules.twice", given=shown(given))))
        if table == "weapons" and UNARMED.find(name):
            raise FileError(at(place, Message("file.rules.means_unarmed")))
        seen.add(fold(name))
        if isinstance(row, Mapping):
            row = {
                key: read_text(one, place, key) if key in LINE_KEYS else _figure(key, one, sides)
                for key, one in figures.rename(row, place).items()
            }
            close = nearest(name, shipped.spellings, 0.8)
            if close and name not in shipped.names:
                log.warning(at(place, Message("file.rules.added", close=close)))
        read[name] = switch(row)
    return read

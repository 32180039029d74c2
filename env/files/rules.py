"""Rules files, which list only what they change."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..errors import FileError, nearest, shown
from ..model.examples import named_rulebook, rulebook_files
from ..model.rules import MAX_TABLE_ROWS, Clothing, Rules, Weapon
from ..places import at, inside
from ..words import Message
from .disk import read_bytes
from .documents import check_format, parse_document, validate, write_document
from .spellings import CLOTHING, SWITCHES, UNARMED, WEAPONS, Spellings, fold, number, tidy

log = logging.getLogger(__name__)

RulesSource = Rules | Mapping[str, Any] | str | Path | None

FORMAT = 1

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
        "clothing": "одежда",
    },
)
# For each table: the names of its shipped rows, and of a row's figures.
_TABLES = {
    "weapons": (
        Spellings(WEAPONS, WEAPONS),
        Spellings(Weapon.model_fields, {"damage": "урон", "close_penalty": "штраф вблизи"}),
    ),
    "clothing": (
        Spellings(CLOTHING, CLOTHING),
        Spellings(Clothing.model_fields, {"body": "тело, корпус", "throat": "горло"}),
    ),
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
    return changes_to_rules(changes, filename)


def save_rules(rules: Rules, path: str | Path) -> None:
    write_document(path, {"format": FORMAT} | rules.changes())


def changes_to_rules(changes: Any, source: str) -> Rules:
    settings = _SETTINGS.rename(check_format(changes, "rules", FORMAT, source), source)
    sides = number(settings.get("sides", _DEFAULTS.sides))
    for key, value in settings.items():
        if key in _TABLES:
            settings[key] = _table(key, {} if value is None else value, sides, source)
        elif isinstance(getattr(_DEFAULTS, key), bool):
            settings[key] = SWITCHES.find(value) or value
        else:
            settings[key] = _amount(key, value, sides)
    return validate(Rules, settings, source)


def _amount(key: str, value: Any, sides: Any) -> Any:
    in_dice = key.endswith(("_penalty", "_bonus", "_dice", "body", "throat"))
    return number(value, die_sides=sides if in_dice else None)


def _table(table: str, rows: Any, sides: Any, source: str) -> Any:
    if not isinstance(rows, Mapping) or len(rows) > MAX_TABLE_ROWS:
        return rows  # The model refuses these.
    shipped, figures = _TABLES[table]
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
            row = {key: _amount(key, n, sides) for key, n in figures.rename(row, place).items()}
            close = nearest(name, shipped.spellings, 0.8)
            if close and name not in shipped.names and len(row) >= 2:
                log.warning(at(place, Message("file.rules.added", close=close)))
        read[name] = row
    return read

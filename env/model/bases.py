"""What a rulebook starts from, the shipped game or nothing, and how its tables extend that."""

from collections.abc import Mapping
from operator import not_
from typing import Annotated, Any

import yaml
from pydantic import Field

from ...configs import FOLDER
from ..errors import nearest, shown
from ..words import Message
from . import vocabulary as v
from .additions import Counter, Modifier
from .checked import Checked, whole
from .lines import Line, unsaid
from .techniques import Approach, Condition, Defence, Dice, Technique
from .texts import one_of

Amount = Annotated[int, whole(0, v.MAX_AMOUNT)]

MAX_TABLE_ROWS = 1000

STANDARD_FILE = FOLDER / "standard.yaml"
STANDARD_SETTINGS = yaml.safe_load(STANDARD_FILE.read_text(encoding="utf-8"))
# The settings in which a blank book differs from the shipped game.
BLANK_SETTINGS = {
    "action_gives_token": False,
    **dict.fromkeys(
        (
            "token_penalty", "held_penalty", "prone_penalty", "bare_block_penalty",
            "throat_penalty", "shift_bonus", "throw_damage",
        ),
        0,
    ),
}  # fmt: skip


class Weapon(Checked):
    damage: Amount = 0
    close_penalty: Amount = 0
    dice: Dice = Field(default=0, exclude_if=not_)
    block: Dice = Field(default=0, exclude_if=not_)
    reach: bool = Field(default=True, exclude_if=bool)
    narration_attempt: Line = unsaid()
    narration: Line = unsaid()


class Clothing(Checked):
    """The dice that a grab of the body, and of the throat, loses; the damage that it stops; and
    the dice that it adds to the soak roll."""

    body: Amount = 0
    throat: Amount = 0
    soak: Amount = Field(default=0, exclude_if=not_)
    soak_dice: Dice = Field(default=0, exclude_if=not_)


# The tables that a rules file extends key by key, with the class of each one's rows.
ROWS: dict[str, type[Checked]] = {
    "weapons": Weapon,
    "clothing": Clothing,
    "techniques": Technique,
    "conditions": Condition,
    "defences": Defence,
    "counters": Counter,
    "modifiers": Modifier,
}
TABLES = tuple(ROWS)

SHIPPED: dict[str, dict[str, Any]] = {
    table: {name: row(**keys) for name, keys in STANDARD_SETTINGS.get(table, {}).items()}
    for table, row in ROWS.items()
}
BASES = {
    "standard": SHIPPED,
    "blank": {table: {} for table in TABLES} | {"clothing": {v.CLOTHED: Clothing()}},
}


def extended(table: str, base: str, rows: Any, known: Mapping[str, Checked] | None = None) -> Any:
    """A base's table, or one that is `known` to grow from it, with rows added, changed or removed.

    A changed row keeps what is left unsaid.
    """
    if not isinstance(rows, Mapping):
        return rows  # The field's own type refuses this.
    if len(rows) > MAX_TABLE_ROWS:
        raise ValueError(Message("must.list_at_most", most=MAX_TABLE_ROWS, count=len(rows)))
    shipped, fields = BASES[base][table], ROWS[table].model_fields
    known = shipped if known is None else known
    required = [key for key, field in fields.items() if field.is_required()]
    found: dict[Any, Any] = dict(known)
    for name, row in rows.items():
        if row is False:
            one_of(name, {**shipped, **known}, table.removesuffix("s"))
            if (table, name) == ("clothing", v.CLOTHED):
                raise ValueError(Message("rulebook.keeps_clothed"))
            found.pop(name, None)
            continue
        row = {} if row is None and not required else row
        if (table, name) == ("techniques", "approach"):
            row = Approach.read(row)
        elif isinstance(row, Mapping) and (old := known.get(name) or shipped.get(name)):
            row = {**dict(old), **row}
        elif isinstance(row, Mapping) and row.keys() <= fields.keys() and set(required) - set(row):
            close = nearest(str(name), known)
            hint = [Message("hint_of.nearest", word=close)] if close else []
            code = "rulebook.new_or_misspelt" if close else "rulebook.new"
            raise ValueError(Message(code, word=shown(name), keys=required, hint=hint))
        found[name] = row
    return found


def with_removals(table: str, base: str, rows: Mapping[str, Any]) -> dict[str, Any]:
    """The rows, and `False` for each of the base's that is not among them."""
    return {**dict.fromkeys(BASES[base][table], False), **rows}


def differences(settings: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    """Of some rules as JSON, the settings, rows and keys that differ from their base's."""
    changed = {key: value for key, value in settings.items() if value != defaults[key]}
    for table in changed.keys() & TABLES:
        rows = [(n, row) for n, row in changed[table].items() if row != defaults[table].get(n)]
        if table not in ("weapons", "clothing"):
            usual = {name: defaults[table].get(name, _blank(table)) for name, _ in rows}
            rows = [(name, row and _unlike(row, usual[name])) for name, row in rows]
        changed[table] = dict(rows)
    return changed


def _blank(table: str) -> dict[str, Any]:
    fields = ROWS[table].model_fields.items()
    usual = {key: field.default for key, field in fields if not field.is_required()}
    return {key: list(value) if isinstance(value, tuple) else value for key, value in usual.items()}


def _unlike(row: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in row.items() if key not in usual or value != usual[key]}

"""Where sheets and rule entries name other entries of the rules.

All of it works on JSON values. A new table of the rules needs a place in `RuleTable`, and in
`_FIELDS` the fields through which it names, or is named by, anything else.
"""

import re
from collections.abc import Callable
from typing import Any, Literal, get_args

from ....env.errors import FileError, RandoriError
from ....env.files import validate
from ....env.model import vocabulary as v
from ....env.model.bases import SHIPPED
from ....env.model.references import resistances
from ....env.model.rules import Rules
from ....env.words import Message
from .faults import plain_fault

RuleTable = Literal["weapons", "clothing", "skills", "techniques", "conditions"]
Kind = Literal["fighters", RuleTable]
RULE_TABLES: tuple[RuleTable, ...] = get_args(RuleTable)

Tables = dict[Kind, dict[str, Any]]
"""By kind and then by name."""
Rename = Callable[[Kind, str], str]
"""From a table and a name to the new name. It also meets fixed words, such as `melee`."""
_Field = Callable[[Any, Rename], Any]


def _named(table: RuleTable, prefix: str = "") -> _Field:
    """A name, after a prefix that is a regular expression."""

    def field(word: str, rename: Rename) -> str:
        found = re.fullmatch(f"({prefix})(.*)", word, re.DOTALL)
        return found[1] + rename(table, found[2]) if found else word

    return field


def _effect(effect: Any, rename: Rename) -> Any:
    if isinstance(effect, str):
        return effect
    return {
        kind: rename("conditions", argument) if kind in v.CONDITION_EFFECTS else argument
        for kind, argument in effect.items()
    }


_defence = _named("skills", "resist_")


def renamed_action(word: str, rename: Rename) -> str:
    """A technique or a defence."""
    return str(_defence(word, rename)) if word.startswith("resist_") else rename("techniques", word)


_need = _named("conditions", r"(?:not\s+)?(?:target_)?")

_FIELDS: dict[Kind, dict[str, _Field]] = {
    "fighters": {
        "weapon": _named("weapons"),
        "clothing": _named("clothing"),
        "skills": _named("skills"),
        "techniques": _named("techniques"),
        "conditions": _named("conditions"),
    },
    "techniques": {
        "needs": lambda need, rename: _need(need.strip(), rename),
        "skill": _named("skills"),
        "defences": _defence,
        "effects": _effect,
        "on_failure": _effect,
    },
    "conditions": {"bars": renamed_action},
}


def renamed(kind: Kind, value: Any, rename: Rename) -> Any:
    """A sheet or an entry, with each name in it passed through `rename`."""

    def each(field: _Field, held: Any) -> Any:
        if isinstance(held, dict):
            return {field(name, rename): figure for name, figure in held.items()}
        if isinstance(held, list):
            return [field(item, rename) for item in held]
        return held and field(held, rename)

    if not (fields := _FIELDS.get(kind)):
        return value
    return {key: each(fields[key], held) if key in fields else held for key, held in value.items()}


def mentions(kind: Kind, value: Any) -> list[tuple[Kind, str]]:
    """The table and the name of all that a sheet or an entry names."""
    found = []

    def note(table: Kind, name: str) -> str:
        found.append((table, name))
        return name

    renamed(kind, value, note)
    return found


def requirements(kind: Kind, value: Any) -> list[tuple[Kind, str]]:
    """What it cannot be played without. A condition does not need the actions that it bars."""
    return [] if kind == "conditions" else mentions(kind, value)


def tables_of(rules: Rules) -> Tables:
    """The entries that are in force."""
    written = rules.model_dump(mode="json")
    return {
        table: {name: entry for name, entry in written[table].items() if entry is not False}
        for table in RULE_TABLES
    }


def with_tables(rules: Rules, tables: Tables) -> Rules:
    """The settings of `rules` with these entries. A bar on what is not among them lapses."""
    written = rules.model_dump(mode="json") | {table: tables[table] for table in RULE_TABLES}
    written["techniques"] = dict.fromkeys(SHIPPED["techniques"], False) | written["techniques"]
    actions = {*v.ACTIONS, *written["techniques"], *resistances([*v.SKILLS, *written["skills"]])}
    written["conditions"] = {
        name: condition | {"bars": [word for word in condition["bars"] if word in actions]}
        for name, condition in written["conditions"].items()
    }
    return checked_rules(written)


def checked_rules(written: dict[str, Any]) -> Rules:
    try:
        return validate(Rules, written, Message("library.rules"))
    except FileError as error:  # They come from no file.
        raise RandoriError(plain_fault(error)) from None


def renamed_rules(rules: Rules, rename: Rename) -> Rules:
    """With the entries themselves renamed, and every mention of them."""
    tables = {
        table: {rename(table, name): renamed(table, one, rename) for name, one in entries.items()}
        for table, entries in tables_of(rules).items()
    }
    return with_tables(rules, tables)

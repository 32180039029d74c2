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
from ....env.model.bases import BASES, with_removals
from ....env.model.references import resistances
from ....env.model.rules import Rules
from ....env.words import Message
from .faults import plain_fault

RuleTable = Literal[
    "weapons", "clothing", "skills", "techniques", "conditions", "defences", "counters", "modifiers"
]
Kind = Literal["fighters", RuleTable]
RULE_TABLES: tuple[RuleTable, ...] = get_args(RuleTable)

Tables = dict[Kind, dict[str, Any]]
"""By kind and then by name."""
Rename = Callable[[Kind, str], str]
"""From a table and a name to the new name. It also meets fixed words, such as `melee`, and where
a name may be a technique's or a defence's it is asked about both."""
_Field = Callable[[Any, Rename], Any]

_IN_EFFECTS = ("throw_damage", "successes", "weapon_damage")
_WORD = re.compile(r"(target_)?([^\W\d_]\w*)")


def _named(table: RuleTable) -> _Field:
    return lambda word, rename: rename(table, word)


def _need(need: str, rename: Rename) -> str:
    found = re.fullmatch(r"((?:not\s+)?(?:target_)?)(.*)", need.strip(), re.DOTALL)
    return found[1] + rename("conditions", found[2]) if found else need


def _sum(written: int | str, rename: Rename) -> int | str:
    if isinstance(written, int):
        return written
    return _WORD.sub(lambda word: (word[1] or "") + rename("skills", word[2]), written)


def _amount(written: int | str, rename: Rename) -> int | str:
    """In an effect these words keep their meaning, even where a skill has the name of one."""
    return _sum(written, lambda table, word: word if word in _IN_EFFECTS else rename(table, word))


def _effects(effects: list[Any], rename: Rename) -> list[Any]:
    def argument(kind: str, given: Any) -> Any:
        if kind in v.CONDITION_EFFECTS:
            return rename("conditions", given)
        if kind in v.COUNTER_EFFECTS:
            return {rename("counters", name): _amount(n, rename) for name, n in given.items()}
        return _amount(given, rename)

    return [
        effect if isinstance(effect, str) else {k: argument(k, one) for k, one in effect.items()}
        for effect in effects
    ]


def _defence(word: str, rename: Rename) -> str:
    if word.startswith("resist_"):
        return "resist_" + rename("skills", word.removeprefix("resist_"))
    return rename("defences", word)


def renamed_action(word: str, rename: Rename) -> str:
    """A technique or a defence, which never share a name."""
    technique = word if word.startswith("resist_") else rename("techniques", word)
    return _defence(word, rename) if technique == word else technique


def _each(field: _Field) -> _Field:
    return lambda items, rename: [field(item, rename) for item in items]


def _keys(table: RuleTable) -> _Field:
    return lambda held, rename: {rename(table, name): figure for name, figure in held.items()}


_ACTION: dict[str, _Field] = {
    "needs": _each(_need),
    "skill": _sum,
    "spend": _keys("counters"),
    "effects": _effects,
    "on_failure": _effects,
}
_FIELDS: dict[Kind, dict[str, _Field]] = {
    "fighters": {
        "weapon": _named("weapons"),
        "clothing": _named("clothing"),
        "skills": _keys("skills"),
        "techniques": _each(renamed_action),
        "conditions": _each(_named("conditions")),
    },
    "techniques": {
        **_ACTION,
        "defences": _each(_defence),
        "threshold": _sum,
        "critical": lambda held, rename: held | {"effects": _effects(held["effects"], rename)},
    },
    "defences": _ACTION,
    "conditions": {"bars": _each(renamed_action)},
    "counters": {"full": _sum},
    "modifiers": {
        "to": _each(renamed_action),
        "when": _each(_need),
        "against": _each(_named("techniques")),
    },
}


def renamed(kind: Kind, value: Any, rename: Rename) -> Any:
    """A sheet or an entry, with each name in it passed through `rename`.

    A sheet comes back with all its skills under `skills`, since a blank book may rename any.
    """
    if not (fields := _FIELDS.get(kind)):
        return value
    if kind == "fighters":
        skills = {key: value[key] for key in v.SKILLS if key in value} | value.get("skills", {})
        value = {key: one for key, one in value.items() if key not in v.SKILLS} | {"skills": skills}
    return {
        k: fields[k](held, rename) if held and k in fields else held for k, held in value.items()
    }


def mentions(kind: Kind, value: Any) -> list[tuple[Kind, str]]:
    """The table and the name of all that a sheet or an entry names."""
    return _noted(lambda note: renamed(kind, value, note))


def settings_naming(rules: Rules, table: Kind, name: str) -> list[str]:
    """The settings, outside any table, that name an entry."""
    return ["soak_roll"] * ((table, name) in _noted(lambda note: _sum(rules.soak_roll, note)))


def _noted(visit: Callable[[Rename], object]) -> list[tuple[Kind, str]]:
    found = []

    def note(table: Kind, name: str) -> str:
        found.append((table, name))
        return name

    visit(note)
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


def with_tables(rules: Rules, tables: Tables, **settings: Any) -> Rules:
    """The settings of `rules` with these entries. A bar on what is not among them lapses."""
    base, written = BASES[rules.base], rules.model_dump(mode="json") | settings
    for table in RULE_TABLES:
        rows = tables[table]
        written[table] = with_removals(table, rules.base, rows) if table in base else rows
    skills = [*v.SKILLS * (rules.base == "standard"), *written["skills"]]
    actions = {*v.FRAME, *written["techniques"], *written["defences"], *resistances(skills)}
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
    return with_tables(rules, tables, soak_roll=_sum(rules.soak_roll, rename))

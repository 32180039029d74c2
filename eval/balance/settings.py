"""Every part of some rules, and every trait of a sheet, under a dotted name."""

from typing import Any

from ...env.model.bases import TABLES
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.model.techniques import Effect
from ...env.model.vocabulary import HEALTH_EFFECTS

# The settings that map a word or a share to a single number.
LISTS = ("wounded", "skills")
# The tables whose rows have too many keys to be listed one by one when a row comes or goes.
_DETAILED = ("techniques", "conditions")


def settings_of(rules: Rules) -> dict[str, Any]:
    """For example `breath`, `weapons.knife.damage`, `techniques.disarm.dice` and `wounded.50`."""
    settings = {k: getattr(rules, k) for k in Rules.model_fields if k not in (*TABLES, *LISTS)}
    for key in LISTS:
        settings |= {f"{key}.{name}": value for name, value in getattr(rules, key).items()}
    for table in TABLES:
        for name, row in getattr(rules, table).items():
            settings |= {f"{table}.{name}.{key}": value for key, value in row}
    return settings


def harms_of(rules: Rules) -> dict[str, int]:
    """The amount of each effect that takes health, such as `techniques.kick.wound`."""
    return {
        f"techniques.{name}.{kind}": argument or 0
        for name, technique in rules.techniques.items()
        for kind, argument in reversed(technique.effects)
        if kind in HEALTH_EFFECTS and isinstance(argument, int | None)
    }


def with_settings(rules: Rules, settings: dict[str, Any]) -> Rules:
    """The rules with some of `settings_of` or `harms_of` changed all at once."""
    changes: dict[str, Any] = {}
    for name, value in settings.items():
        table, _, rest = name.partition(".")
        row, _, key = rest.rpartition(".")
        if not rest:
            changes[name] = value
        elif table in LISTS:
            entries = changes.setdefault(table, dict(getattr(rules, table)))
            entries[int(key) if table == "wounded" else key] = value
        elif table == "techniques" and key in HEALTH_EFFECTS:
            changed = changes.setdefault(table, {}).setdefault(row, {})
            effects = changed.setdefault("effects", list(rules.techniques[row].effects))
            effects[[effect.kind for effect in effects].index(key)] = Effect(key, value)
        else:
            changes.setdefault(table, {}).setdefault(row, {})[key] = value
    return rules.but(**changes)


def differences(before: Rules, after: Rules) -> dict[str, tuple[Any, Any]]:
    """The settings that differ, with None for what one of them lacks.

    A technique or a condition that comes or goes is one entry, which is true where it is in force.
    """
    old, new, found = settings_of(before), settings_of(after), {}
    for name in old | new:
        table, _, rest = name.partition(".")
        row, _, key = rest.rpartition(".")
        if table in _DETAILED and (name in old) != (name in new):
            found[f"{table}.{row}"] = (name in old, name in new)
        elif old.get(name) != new.get(name):
            one_sided = table in TABLES and (name in old) != (name in new)
            entry = getattr(after if name in new else before, table)[row] if one_sided else None
            if entry is None or key in entry.model_dump():  # which leaves out what is usual
                found[name] = (old.get(name), new.get(name))  # type: ignore[assignment]
    return found


def trait_of(sheet: Fighter, key: str, rules: Rules) -> Any:
    """Any skill, the health, the weapon or the clothing."""
    return rules.skill_of(sheet, key) if key in rules.skills else getattr(sheet, key)


def with_trait(sheet: Fighter, key: str, value: Any) -> Fighter:
    if key in Fighter.model_fields:
        return sheet.but(**{key: value})
    return sheet.but(skills=sheet.skills | {key: value})

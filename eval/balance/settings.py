"""Every part of some rules, and every trait of a sheet, under a dotted name."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...env.model.bases import TABLES
from ...env.model.fighters import Fighter
from ...env.model.lines import LINE_KEYS
from ...env.model.rules import Rules
from ...env.model.sums import parts_of, read_sum
from ...env.model.techniques import Action, CounterAmount, Effect
from ...env.model.vocabulary import COUNTER_EFFECTS, HEALTH_EFFECTS

# The settings that map a word or a share to a single number.
LISTS = ("wounded", "skills")
# A row of any other table has too many keys to be listed one by one when it comes or goes.
EQUIPMENT = ("weapons", "clothing")
# After the name of a sum, this names the number in it.
PLUS = ".plus"
_SUM_KEYS = ("skill", "threshold", "full", "soak_roll")


class Place(NamedTuple):
    """`defences.parry.spend.actions` is the key `spend.actions` of the row `parry`."""

    table: str
    row: str
    key: str

    @classmethod
    def of(cls, name: str) -> "Place":
        """Outside the tables, `table` and `row` are empty."""
        table, dot, rest = name.partition(".")
        if not dot or table not in TABLES:
            return cls("", "", name)
        row, _, key = rest.rpartition(".") if table in EQUIPMENT else rest.partition(".")
        return cls(table, row, key)


def settings_of(rules: Rules) -> dict[str, Any]:
    """What the rules hold: `breath`, `weapons.knife.damage`, `techniques.cut.critical.at`..."""
    settings = {k: getattr(rules, k) for k in Rules.model_fields if k not in (*TABLES, *LISTS)}
    for key in LISTS:
        settings |= {f"{key}.{name}": value for name, value in getattr(rules, key).items()}
    for table in TABLES:
        for name, row in getattr(rules, table).items():
            for key, value in row:
                if key in LINE_KEYS:
                    continue
                if key in ("spend", "critical"):
                    inner = dict(value or {})
                    settings |= {f"{table}.{name}.{key}.{part}": inner[part] for part in inner}
                elif (table, name) != ("techniques", "approach"):
                    settings[f"{table}.{name}.{key}"] = value
    return settings


def sums_of(rules: Rules) -> dict[str, int | str | None]:
    """The settings that are sums, and the amounts of effects, such as `techniques.kick.wound`."""
    sums = {n: value for n, value in settings_of(rules).items() if Place.of(n).key in _SUM_KEYS}
    for owner, action in _actions(rules):
        for key, (effects, at) in _amounts(action).items():
            sums[f"{owner}.{key}"] = action.effect_lists[effects][at].amount or 0
    return sums


def variables_of(rules: Rules) -> dict[str, Any]:
    """All that `with_settings` can change: those two, the number in each sum, and every cost."""
    sums, spent = sums_of(rules), [n for n, its in rules.counters.items() if not its.knocks_out]
    payers = ["techniques.approach", *(owner for owner, _ in _actions(rules))]
    costs = {f"{owner}.spend.{counter}": 0 for owner in payers for counter in spent}
    numbers = {name + PLUS: number_in(its) for name, its in sums.items() if its is not None}
    return costs | settings_of(rules) | sums | numbers


def number_in(written: int | str) -> int:
    return sum(sign * word for sign, word in parts_of(written) if isinstance(word, int))


def with_number(written: int | str, number: int) -> str:
    """The sum with another number in it. `Rules` checks the result."""
    parts = [(sign, word) for sign, word in parts_of(written) if isinstance(word, str)]
    text = "".join(f"{'-' if sign < 0 else '+'}{word}" for sign, word in parts)
    return (text + f"{number:+}" * bool(number or not parts)).removeprefix("+")


def _actions(rules: Rules) -> Iterator[tuple[str, Action]]:
    for table in ("techniques", "defences"):
        yield from ((f"{table}.{name}", row) for name, row in getattr(rules, table).items())


def _amounts(action: Action) -> dict[str, tuple[str, int]]:
    """For keys such as `wound` and `critical.drain.stun`, the list and place of the first such."""
    found: dict[str, tuple[str, int]] = {}
    for name, effects in action.effect_lists.items():
        for at, effect in enumerate(effects):
            if effect.kind in (*HEALTH_EFFECTS, *COUNTER_EFFECTS):
                steps = None if name == "effects" else name, effect.kind, effect.counter
                found.setdefault(".".join(filter(None, steps)), (name, at))
    return found


def with_settings(rules: Rules, settings: dict[str, Any]) -> Rules:
    """The rules with some of `variables_of` changed all at once."""
    changes: dict[str, Any] = {}
    sums = sums_of(rules)
    for name, value in sorted(settings.items()):  # a sum comes before the number in it
        if name not in sums and (whole := name.removesuffix(PLUS)) in sums:
            name, value = whole, with_number(read_sum(settings.get(whole, sums[whole]) or 0), value)
        (table, row, key), (head, _, entry) = Place.of(name), name.partition(".")
        if table:
            edits = changes.setdefault(table, {}).setdefault(row, {})
            _edit(edits, getattr(rules, table).get(row), key, value)
        elif entry:
            entries = changes.setdefault(head, dict(getattr(rules, head)))
            entries[int(entry) if head == "wounded" else entry] = value
        else:
            changes[name] = value
    return rules.but(**changes)


def _edit(edits: dict[str, Any], row: Any, key: str, value: Any) -> None:
    """Note a new value for a key of a row, which is None for an approach that costs nothing."""
    group, _, part = key.partition(".")
    if group in ("spend", "critical"):
        edits.setdefault(group, dict(getattr(row, group, {})))
    if isinstance(row, Action) and key in (amounts := _amounts(row)):
        name, at = amounts[key]
        holder, slot = (edits[name], "effects") if name == "critical" else (edits, name)
        effects = holder[slot] = list(holder.get(slot, row.effect_lists[name]))
        kind, counter = effects[at].kind, effects[at].counter
        effects[at] = Effect(kind, CounterAmount(counter, value) if counter else value)
    elif group == "spend" and value == 0:
        edits[group].pop(part, None)
    elif part:
        edits[group][part] = value
    else:
        edits[key] = value


def differences(before: Rules, after: Rules) -> dict[str, tuple[Any, Any]]:
    """The settings that differ, with None for what one of them lacks.

    A row that comes or goes is one entry, which is true where it is in force. Equipment is not.
    """
    old, new = settings_of(before), settings_of(after)
    found: dict[str, tuple[Any, Any]] = {}
    for name in old | new:
        table, row, key = Place.of(name)
        rows = [getattr(its, table).get(row) for its in (before, after)] if table else []
        if None not in rows or (table, row) == ("techniques", "approach"):
            if old.get(name) != new.get(name):
                found[name] = (old.get(name), new.get(name))
        elif table not in EQUIPMENT:
            found[f"{table}.{row}"] = (name in old, name in new)
        elif key in (rows[0] or rows[1]).model_dump():  # which leaves out what is usual
            found[name] = (old.get(name), new.get(name))
    return found


def trait_of(sheet: Fighter, key: str, rules: Rules) -> Any:
    """Any skill, the health, the weapon or the clothing."""
    return rules.skill_of(sheet, key) if key in rules.all_skills else getattr(sheet, key)


def with_trait(sheet: Fighter, key: str, value: Any) -> Fighter:
    if key in Fighter.model_fields:
        return sheet.but(**{key: value})
    return sheet.with_skills({key: value})

"""Changes to the table's rules, one value at a time, so that two editors keep each other's work."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field, JsonValue

from ....env.errors import FileError, RandoriError
from ....env.files import validate
from ....env.files.spellings import CLOTHING, UNARMED, WEAPONS, Spellings, fold
from ....env.model.rules import TABLES, Rules
from ....env.words import Message
from ...validation import Refusal, Strict
from .faults import plain_fault
from .limits import field_limits

_SPELLINGS = {"weapons": WEAPONS, "clothing": CLOTHING}


class Amendment(Strict):
    """One value of the rules. Null stands for a value that is not there."""

    path: list[str] = Field(
        min_length=1, max_length=8, description='Such as `["weapons", "knife", "damage"]`.'
    )
    was: JsonValue = Field(default=None, description="As last seen. If it is stale: `changed`.")
    now: JsonValue = None


def amended(rules: Rules, amendments: Iterable[Amendment]) -> Rules:
    settings = rules.model_dump(mode="json")
    for amendment in amendments:
        _amend(settings, amendment)
    try:
        return validate(Rules, settings, Message("library.rules"))
    except FileError as error:
        raise RandoriError(plain_fault(error)) from None


def _amend(settings: dict[str, Any], amendment: Amendment) -> None:
    *parents, key = amendment.path
    holder: Any = settings
    for parent in parents:
        holder = holder.get(parent)
        if not isinstance(holder, dict):
            raise Refusal("changed")
    if len(parents) == 1 and amendment.was is None and holder.get(key) is not None:
        raise Refusal("row_taken", name=key)
    # A figure at its default is left out of the rules, and may have been seen either way.
    blank = field_limits().blanks.get(parents[0], {}).get(key) if len(parents) == 2 else None
    seen = [blank if one is None else one for one in (amendment.was, amendment.now)]
    if holder.get(key, blank) not in seen:
        raise Refusal("changed")
    if amendment.now is None:
        holder.pop(key, None)
    else:
        holder[key] = amendment.now


def check_new_names(old: Rules, new: Rules) -> None:
    """Refuse a new row that a file's reader would take for another, or for no weapon at all."""
    for table in TABLES:
        before, after = getattr(old, table), getattr(new, table)
        shipped = Spellings([], _SPELLINGS.get(table))
        taken = {fold(name): name for name in after if name in before}
        for name in (name for name in after if name not in before):
            if other := taken.get(fold(name)) or shipped.find(name):
                raise Refusal("row_taken", name=other)
            if table == "weapons" and UNARMED.find(name):
                raise Refusal("means_unarmed", name=name)
            taken[fold(name)] = name


def lent(rules: Rules, lender: Rules) -> Rules:
    """The rules, with those of the lender's weapons and clothing that they lack."""
    rows = {}
    for table in _SPELLINGS:
        own = {fold(name) for name in getattr(rules, table)}
        rows[table] = {n: row for n, row in getattr(lender, table).items() if fold(n) not in own}
    return rules.but(**rows)

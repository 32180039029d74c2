"""Changes to the table's rules, one value at a time, so that two editors keep each other's work."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from pydantic import Field, JsonValue

from ....env.model.checked import Name
from ....env.model.fighters import Fighter
from ...validation import Refusal, Strict
from .identities import Contents
from .limits import field_limits
from .mentions import checked_rules
from .renaming import with_name

REQUIRED = "required"
"""The stand-in of a skill that every sheet must give, since null is a value that is not there."""


class Amendment(Strict):
    """One value of the rules, or a new name for an entry. Null is a value that is not there."""

    path: list[str] = Field(
        min_length=1,
        max_length=8,
        description='Such as `["weapons", "knife", "damage"]`. A sheet that must change together '
        'with the rules is reached by `["fighters", ID, KEY]`. The stand-in of a skill that every '
        f'sheet must give is `"{REQUIRED}"`.',
    )
    was: JsonValue = Field(default=None, description="As last seen. If it is stale: `changed`.")
    now: JsonValue = None
    name: Name | None = Field(default=None, description="Renames an entry, everywhere.")


def amended(contents: Contents, amendments: Iterable[Amendment]) -> Contents:
    for renaming, run in groupby(amendments, lambda amendment: amendment.name is not None):
        if renaming:
            for amendment in run:
                contents = with_name(contents, amendment.path, str(amendment.name))
        else:
            contents = _with_values(contents, list(run))
    return contents


def _with_values(contents: Contents, amendments: list[Amendment]) -> Contents:
    settings = contents.rules.model_dump(mode="json")
    settings["skills"] = _swapped(settings["skills"], None, REQUIRED)
    sheets = {contents.ids["fighters"][sheet.name]: sheet for sheet in contents.fighters}
    edited: dict[str, dict[str, Any]] = {}
    for amendment in amendments:
        match amendment.path:
            case ["fighters", id_, key] if key != "name":
                if id_ not in sheets:
                    continue  # It has been deleted, which is no reason to leave the rules undone.
                edited.setdefault(id_, sheets[id_].model_dump(mode="json"))
                _amend({"fighters": edited}, amendment)
            case _:
                _amend(settings, amendment)
    if isinstance(settings.get("skills"), dict):
        settings["skills"] = _swapped(settings["skills"], REQUIRED, None)
    rules = checked_rules(settings)
    for id_, sheet in edited.items():
        sheets[id_] = Fighter(**sheet)
    return contents.but(fighters=list(sheets.values()) if edited else None, rules=rules)


def _swapped(skills: dict[str, Any], old: str | None, new: str | None) -> dict[str, Any]:
    return {name: new if stand_in == old else stand_in for name, stand_in in skills.items()}


def _amend(settings: dict[str, Any], amendment: Amendment) -> None:
    *parents, key = amendment.path
    holder: Any = settings
    for parent in parents:
        holder = holder.get(parent)
        if not isinstance(holder, dict):
            raise Refusal("changed")
    if len(parents) == 1 and amendment.was is None and holder.get(key) is not None:
        raise Refusal("row_taken", name=key.replace("_", " "))
    # A figure at its default is left out of the rules, and may have been seen either way.
    blank = field_limits().blanks.get(parents[0], {}).get(key) if len(parents) == 2 else None
    seen = [blank if one is None else one for one in (amendment.was, amendment.now)]
    if holder.get(key, blank) not in seen:
        raise Refusal("changed")
    if amendment.now is None:
        holder.pop(key, None)
    else:
        holder[key] = amendment.now

"""Identities for fighters and rule entries, which outlast a rename and a deletion.

The files of fighters and rules go by names alone, so that people and the command line can use
them. An entry's id is the name that it was first given, and only the exceptions are stored.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import Any, Self

from pydantic import BaseModel, Field, model_validator

from ....env.model.bases import ROWS, SHIPPED
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.model.techniques import Approach
from ...validation import Strict
from .mentions import Kind, Tables, mentions, tables_of

Ids = dict[Kind, dict[str, str]]
"""By kind, from a name to an id."""


class Entry(Strict):
    """A sheet or an entry of the rules, with the ids of all that it names."""

    kind: Kind
    id: str | None
    name: str
    value: Any
    links: Ids = Field(default_factory=dict)


class Identities(Strict):
    ids: Ids = Field(default_factory=dict)
    """Those that differ from the name."""
    deleted: list[Entry] = Field(default_factory=list)
    """As each last stood, the latest last."""

    @model_validator(mode="after")
    def _check_the_values(self) -> Self:
        for entry in self.deleted:
            is_approach = (entry.kind, entry.name) == ("techniques", "approach")
            if model := Approach if is_approach else _MODELS.get(entry.kind):
                entry.value = model.model_validate(entry.value).model_dump(mode="json")
        return self


_MODELS: dict[str, type[BaseModel]] = {"fighters": Fighter, **ROWS}


@dataclass(frozen=True)
class Contents:
    """The library's fighters and rules at one moment."""

    fighters: list[Fighter]
    rules: Rules
    identities: Identities

    @cached_property
    def values(self) -> Tables:
        sheets = {sheet.name: sheet.model_dump(mode="json") for sheet in self.fighters}
        return tables_of(self.rules) | {"fighters": sheets}

    @cached_property
    def ids(self) -> Ids:
        return {kind: dict(self._identify(kind)) for kind in self.values}

    def _identify(self, kind: Kind) -> Iterator[tuple[str, str]]:
        names, stored = self.values[kind], self.identities.ids.get(kind, {})
        taken = {*stored.values(), *(id_ for of, id_ in self._deleted if of == kind)}
        for name in names:
            numbered = (id_ for number in count(2) if (id_ := f"{name}#{number}") not in names)
            free = (id_ for id_ in chain([name], numbered) if id_ not in taken)
            yield name, stored.get(name) or next(free)

    @cached_property
    def _names(self) -> dict[tuple[Kind, str], str]:
        return {(kind, id_): name for kind, ids in self.ids.items() for name, id_ in ids.items()}

    @cached_property
    def _deleted(self) -> dict[tuple[Kind, str | None], Entry]:
        return {(entry.kind, entry.id): entry for entry in self.identities.deleted}

    def name_of(self, kind: Kind, id_: str | None) -> str | None:
        """Its name now. None if it is not in the library."""
        return self._names.get((kind, id_ or ""))

    def named(self, kind: Kind, name: str) -> Entry | None:
        if name not in self.values[kind]:
            return None
        value = self.values[kind][name]
        links = self.links_of(kind, value)
        return Entry(kind=kind, id=self.ids[kind][name], name=name, value=value, links=links)

    def links_of(self, kind: Kind, value: Any) -> Ids:
        """The ids of the entries that a sheet or an entry names."""
        links: Ids = {}
        for table, name in mentions(kind, value):
            if name in self.ids[table]:
                links.setdefault(table, {})[name] = self.ids[table][name]
        return links

    def find(self, kind: Kind, id_: str) -> Entry | None:
        """As it stands, or if it was deleted as it last stood."""
        name = self.name_of(kind, id_)
        return self._deleted.get((kind, id_)) if name is None else self.named(kind, name)

    def but(
        self,
        *,
        fighters: list[Fighter] | None = None,
        rules: Rules | None = None,
        claims: Ids | None = None,
    ) -> "Contents":
        """The contents after a change.

        A name keeps its id, unless `claims` gives the id to another name. What comes back exactly
        as it was deleted, as by an undo, is the same entry. Any other newcomer is a new one.
        """
        fighters = self.fighters if fighters is None else fighters
        after = Contents(fighters, rules or self.rules, Identities())
        for kind, values in after.values.items():
            claimed = (claims or {}).get(kind, {})
            # The stored ids of a file that cannot be read now must be there when it is mended.
            known, moved = self.identities.ids.get(kind, {}) | self.ids[kind], {*claimed.values()}
            ids = {name: id_ for name, id_ in known.items() if id_ not in moved} | claimed
            deleted = [entry for entry in self.identities.deleted if entry.kind == kind]
            for entry in reversed(deleted):
                if entry.id and entry.id not in moved and _is_back(entry, values):
                    ids.setdefault(entry.name, entry.id)
            present = {ids[name] for name in values if name in ids}
            gone = {id_: name for name, id_ in self.ids[kind].items() if id_ not in present}
            after.identities.deleted += [entry for entry in deleted if entry.id not in present]
            after.identities.deleted += filter(None, (self.named(kind, n) for n in gone.values()))
            if stored := {n: id_ for n, id_ in ids.items() if n != id_ and id_ not in gone}:
                after.identities.ids[kind] = stored
        return after


def _is_back(entry: Entry, values: dict[str, Any]) -> bool:
    shipped = entry.name in SHIPPED.get(entry.kind, ())
    return entry.name in values and (shipped or values[entry.name] == entry.value)

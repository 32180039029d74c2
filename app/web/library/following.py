"""Bringing a copy of some sheets, and of the rules that they need, up to date with the library.

Saved scenes, the page's setups and the Balance screen all come through `follow`.
"""

from collections.abc import Iterable
from functools import partial
from itertools import chain, count
from typing import Any

from pydantic import BaseModel, Field

from ....env.files.spellings import fold
from ....env.model.bases import BASES
from ....env.model.checked import MAX_NAME_LENGTH
from ....env.model.fighters import SKILLS, Fighter
from ....env.model.rules import Rules
from ....env.model.techniques import MAX_WORD
from ...session.styles import AnyStyle, WrittenStyle
from ...validation import Strict
from .identities import Contents, Entry, Ids
from .mentions import Kind, RuleTable, Tables, renamed, requirements, tables_of, with_tables
from .styles import followed_style

# These share one namespace.
_RIVALS: tuple[Kind, ...] = ("skills", "techniques", "conditions", "defences")
_EQUIPMENT: tuple[Kind, ...] = ("weapons", "clothing")


class SheetLink(Strict):
    id: str = Field(description="One of the user's fighters.")
    changed: list[str] = Field(default=[], description="The keys that are set for this scene.")


class Cast(Strict):
    """Sheets as they were last seen, and where in the library they came from."""

    sheets: list[Fighter] = Field(max_length=100)
    fighters: list[SheetLink | None] = Field(default=[], description="By row; null is no link.")
    entries: Ids = Field(default={}, description="By table, the id behind each name.")
    also: dict[RuleTable, list[str]] = Field(default={}, description="Needed beside the sheets.")
    styles: list[AnyStyle | None] = Field(default=[], max_length=100, description="The seats'.")
    rules: Rules = Field(default=Rules(), description="As last seen, for what the library lacks.")
    own_rules: Rules | None = Field(default=None, description="To play under, not the table's.")


class Copy(BaseModel):
    """Something that is not in the library, and is used as it last stood."""

    kind: Kind
    name: str


class Followed(BaseModel):
    sheets: list[Fighter]
    rules: Rules = Field(description="With whatever the sheets need and the rules lacked.")
    entries: Ids
    also: dict[RuleTable, dict[str, str]] = Field(description="The name that each has now.")
    copies: list[Copy]
    styles: list[AnyStyle | None] = Field(description="As they were, but for renamed techniques.")


def follow(cast: Cast, contents: Contents) -> Followed:
    follower = _Follower(cast, contents)
    links = chain(cast.fighters, [None] * len(cast.sheets))
    rows = [follower.parts_of(*row) for row in zip(cast.sheets, links, strict=False)]
    for value, ids in chain.from_iterable(rows):
        follower.gather(requirements("fighters", value), ids)
    follower.gather([(t, name) for t, names in cast.also.items() for name in names], cast.entries)

    sheets = []
    for parts in rows:
        sheet: dict[str, Any] = {}
        for value, ids in parts:
            part = renamed("fighters", value, partial(follower.name_now, ids))
            sheet |= part | {"skills": sheet.get("skills", {}) | part["skills"]}
        sheets.append(Fighter(**sheet))
    return Followed(
        sheets=sheets,
        rules=follower.rules(),
        entries=follower.ids,
        also={
            table: {name: follower.name_now(cast.entries, table, name) for name in names}
            for table, names in cast.also.items()
        },
        copies=follower.copies,
        styles=[
            followed_style(one, contents, cast.own_rules) if isinstance(one, WrittenStyle) else one
            for one in cast.styles
        ],
    )


class _Follower:
    """First `gather` all that is needed, since a name is settled only then."""

    def __init__(self, cast: Cast, contents: Contents) -> None:
        self.cast, self.contents = cast, contents
        self.base = cast.own_rules or contents.rules
        self.tables, self.last_seen = tables_of(self.base), tables_of(cast.rules)
        self.own = tables_of(cast.own_rules) if cast.own_rules else {}
        # What belonged to a book of another base means nothing in this one.
        self.takes_copies = cast.rules.base == self.base.base
        self.names: dict[tuple[Kind, str | None, str], str] = {}
        self.added: list[tuple[str, Entry]] = []
        self.ids: Ids = {}
        self.copies: list[Copy] = []

    def parts_of(self, sheet: Fighter, link: SheetLink | None) -> list[tuple[dict[str, Any], Ids]]:
        """The library's part of a sheet and the scene's own, each with the ids of its names."""
        mine = sheet.model_dump(mode="json")
        entry = self.contents.find("fighters", link.id) if link else None
        if link and self.contents.name_of("fighters", link.id) is None:
            copy = Copy(kind="fighters", name=(entry or sheet).name)
            self.copies += [copy] * (copy not in self.copies)
        if not (link and entry):
            return [(mine, self.cast.entries)]
        theirs = {key: value for key, value in entry.value.items() if key not in link.changed}
        mine = {key: value for key, value in mine.items() if key in link.changed}
        return [(theirs, entry.links), (mine, self.cast.entries)]

    def gather(self, needed: list[tuple[Kind, str]], ids: Ids) -> None:
        for table, mention in needed:
            entry = self._meant(ids, table, mention)
            if entry is None or (key := (table, entry.id, entry.name)) in self.names:
                continue
            name, present = entry.name, self.contents.name_of(table, entry.id) is not None
            if present and name in self.own.get(table, ()):
                continue
            # A shipped defence that is removed drops out of every list.
            drops_out = table == "defences" and name in BASES[self.base.base][table]
            if not present and (drops_out or not self.takes_copies):
                continue
            if self.own or not present:
                name = free_name(self.tables, table, name)
                self.tables[table][name] = entry.value
                self.added.append((name, entry))
            self.names[key] = name
            if entry.id:
                self.ids.setdefault(table, {})[name] = entry.id
            if not present:
                self.copies.append(Copy(kind=table, name=name))
            self.gather(requirements(table, entry.value), entry.links)

    def name_now(self, ids: Ids, table: Kind, mention: str) -> str:
        entry = self._meant(ids, table, mention)
        return self.names.get((table, entry.id, entry.name), entry.name) if entry else mention

    def rules(self) -> Rules:
        for name, entry in self.added:
            value = renamed(entry.kind, entry.value, partial(self.name_now, entry.links))
            if name != entry.name and isinstance(value, dict) and value.get("label"):
                value = value | {"label": _numbered(value["label"], name.rpartition("_")[2])}
            self.tables[entry.kind][name] = value
        return with_tables(self.base, self.tables) if self.added else self.base

    def _meant(self, ids: Ids, table: Kind, name: str) -> Entry | None:
        """None for a fixed word, and for an entry of the scene's own rules."""
        is_standard = self.base.base == "standard"
        if name in self.own.get(table, ()) or (table == "skills" and name in SKILLS * is_standard):
            return None
        id_, copy = ids.get(table, {}).get(name), None
        if table in _EQUIPMENT and name in BASES[self.base.base][table].keys() - self.tables[table]:
            id_ = id_ or name  # A shipped sheet means the shipped row, whatever has become of it.
        if name in self.last_seen[table]:
            value = self.last_seen[table][name]
            copy = Entry(kind=table, id=id_, name=name, value=value, links=self.cast.entries)
        if id_ is None:
            return self.contents.named(table, name) or copy
        return self.contents.find(table, id_) or copy


def free_name(tables: Tables, table: Kind, name: str, reserved: Iterable[str] = ()) -> str:
    """A deleted entry's name may have gone to another, and then its copy is numbered."""
    joint, most = (" ", MAX_NAME_LENGTH) if table in _EQUIPMENT else ("_", MAX_WORD)
    # A skill may share its name with a technique or a defence.
    apart = {"skills": ("techniques", "defences"), "conditions": ()}.get(table, ("skills",))
    beside = [kind for kind in _RIVALS if kind not in apart] if table in _RIVALS else [table]
    taken = {fold(other) for other in chain(reserved, *(tables[kind] for kind in beside))}
    numbered = (f"{name[: most - 4]}{joint}{number}" for number in count(2))
    return next(one for one in chain([name], numbered) if fold(one) not in taken)


def _numbered(label: str | dict[str, str], number: str) -> str | dict[str, str]:
    if isinstance(label, str):
        return f"{label} {number}"
    return {language: f"{text} {number}" for language, text in label.items()}

"""What a user keeps between fights: fighters, scenes, styles and the table's rules."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from filelock import FileLock, Timeout
from pydantic import Field, field_validator

from ....env.errors import RandoriError
from ....env.files import formats
from ....env.files.formats import roster_document, rules_document
from ....env.files.spellings import tidy
from ....env.model.checked import MAX_NAME_LENGTH
from ....env.model.fighters import Fighter
from ....env.model.fitting import foreign_parts
from ....env.model.rules import Rules
from ...session.styles import WrittenStyle
from ...validation import Refusal, Strict
from ..json_store import JsonStore, write_together
from .edits import Edits
from .following import Cast, SheetLink, follow
from .identities import Contents, Identities
from .mentions import Kind, renamed_rules
from .names import check_names, shown_name
from .saved_scenes import NamedScene, check_rows, check_staging, followed, linked
from .styles import KeptStyles, followed_style, with_style

MAX_FIGHTERS = 10_000
MAX_SCENES = 200
LOCK_SECONDS = 20
SCENES_FORMAT = 3
"""Format 1 had no links, and format 2 no defences, counters or blank books."""
IDENTITIES_FORMAT = 2
"""Format 1 had none of those either."""
STYLES_FORMAT = 1
_NAMES_LISTED = 8

Namesakes = Literal["replace", "keep", "both", "ask"]


class Intake(NamedTuple):
    """What became of a roster."""

    taken: int
    replaced: list[Fighter]
    skipped: list[str]


class _Fighters(Strict):
    fighters: list[Fighter] = Field(default_factory=list)


class _Scenes(Strict):
    scenes: list[NamedScene] = Field(default_factory=list)

    @field_validator("scenes")
    @classmethod
    def _check_the_rows(cls, scenes: list[NamedScene]) -> list[NamedScene]:
        for named in scenes:
            check_rows(named.scene, named.shipped, named.links.fighters if named.links else None)
        return scenes


class Library:
    """The command line reads `fighters.json` as a roster and `rules.json` as a rules file."""

    def __init__(self, folder: Path) -> None:
        self._fighters = JsonStore(
            folder / "fighters.json",
            _Fighters,
            lambda kept: roster_document(kept.fighters),
            formats.NEWEST,
        )
        self._scenes = JsonStore(folder / "scenes.json", _Scenes, version=SCENES_FORMAT)
        self._rules = JsonStore(folder / "rules.json", Rules, rules_document, formats.NEWEST)
        self._identities = JsonStore(
            folder / "identities.json", Identities, version=IDENTITIES_FORMAT
        )
        self._previous_rules = JsonStore(
            folder / "rules-before.json", Rules, rules_document, formats.NEWEST
        )
        self.edits = Edits()
        self._styles = JsonStore(folder / "styles.json", KeptStyles, version=STYLES_FORMAT)
        self._stores = (self._fighters, self._scenes, self._rules, self._identities, self._styles)
        self._threads = threading.RLock()
        self._servers = FileLock(folder / ".library.lock", timeout=LOCK_SECONDS)

    def revision(self) -> str:
        """It changes whenever a file does, whoever has changed it."""
        digest = hashlib.sha256()
        with self._threads:
            for store in self._stores:
                with suppress(OSError):
                    digest.update(store.path.read_bytes())
        return digest.hexdigest()[:16]

    def contents(self) -> Contents:
        with self._threads:
            return Contents(self.fighters(), self.rules(), self._identities.read())

    def fighters(self) -> list[Fighter]:
        return self._fighters.read().fighters

    def rules(self) -> Rules:
        return self._rules.read()

    def scenes(self) -> list[NamedScene]:
        """As they are played now."""
        with self._threads:
            contents, scenes = self.contents(), self._scenes.read().scenes
        return [followed(named, contents) for named in _linked(scenes, contents)]

    def styles(self) -> list[WrittenStyle]:
        """With their techniques as they are named now."""
        with self._threads:
            contents, kept = self.contents(), self._styles.read().styles
        return [followed_style(style, contents) for style in kept]

    def previous_rules(self) -> Rules | None:
        """The table's rules before their last edit, if there has been one. Another base is none."""
        store = self._previous_rules
        rules = store.read()
        is_edit = store.path.exists() and not store.damage and rules.base == self.rules().base
        return rules if is_edit and rules != self.rules() else None

    def damage(self) -> dict[Path, RandoriError]:
        """The files that could not be read when they were last asked for, and why."""
        return {store.path: damage for store in self._stores if (damage := store.damage)}

    @contextmanager
    def _locked(self) -> Iterator[Contents]:
        """Held from reading to writing, since another server may share the folder."""
        try:
            with self._threads, self._servers:
                yield self.contents()
        except Timeout:
            raise Refusal("library_busy") from None

    def _save(self, old: Contents, new: Contents, *also: tuple[JsonStore[Any], Any]) -> None:
        if len(new.fighters) > MAX_FIGHTERS:
            raise Refusal("full", most=MAX_FIGHTERS)
        writes: list[tuple[JsonStore[Any], Any]] = []
        # Scenes of format 1 are linked before anything that they could be linked to changes.
        scenes = self._scenes.read().scenes
        if not all(named.links for named in scenes):
            writes.append((self._scenes, _Scenes(scenes=_linked(scenes, old))))
        if new.identities != old.identities:
            writes.append((self._identities, new.identities))
        if new.fighters != old.fighters:
            writes.append((self._fighters, _Fighters(fighters=new.fighters)))
        write_together([*writes, *also])

    def save_fighter(
        self, sheet: Fighter, replaces: str | None, was: Fighter | None = None
    ) -> None:
        """`was` is the replaced sheet as its editor last saw it."""
        with self._locked() as old:
            old.rules.check_equipment(sheet)
            replaced = next((one for one in old.fighters if one.name == replaces), None)
            if was and replaces and replaced != was and sheet not in old.fighters:
                raise Refusal("sheet_changed", name=replaces)
            others = [fighter for fighter in old.fighters if fighter is not replaced]
            if any(_key(fighter.name) == _key(sheet.name) for fighter in others):
                raise Refusal("name_taken", name=sheet.name)
            claims = {sheet.name: old.ids["fighters"][replaced.name]} if replaced else {}
            self._save(old, old.but(fighters=[sheet, *others], claims={"fighters": claims}))

    def add_fighters(self, sheets: Sequence[Fighter], namesakes: Namesakes = "replace") -> Intake:
        """Add a roster. `namesakes` settles those whose sheets differ from the kept ones."""
        with self._locked() as old:
            kept = {_key(fighter.name): fighter for fighter in old.fighters}
            clashes = [one.name for one in sheets if kept.get(_key(one.name), one) != one]
            if clashes and namesakes == "ask":
                raise Refusal("namesakes", n=len(clashes), names=_some(clashes))
            clashing, used = set(clashes), {*kept, *(_key(one.name) for one in sheets)}
            if namesakes == "keep":
                sheets = [one for one in sheets if one.name not in clashing]
            elif namesakes == "both":
                sheets = [_numbered(one, used) if one.name in clashing else one for one in sheets]
            names, ids = {_key(one.name): one.name for one in sheets}, old.ids["fighters"]
            others = [one for one in old.fighters if _key(one.name) not in names]
            claims = {names[key]: ids[one.name] for key, one in kept.items() if key in names}
            self._save(old, old.but(fighters=[*sheets, *others], claims={"fighters": claims}))
        replaced = [kept[_key(name)] for name in clashes if _key(name) in names]
        return Intake(len(sheets), replaced, clashes if namesakes == "keep" else [])

    def delete_fighter(self, name: str | None, id_: str | None = None) -> None:
        with self._locked() as old:
            name = name if id_ is None else old.name_of("fighters", id_)
            self._save(old, old.but(fighters=[one for one in old.fighters if one.name != name]))

    def restore_fighter(self, id_: str) -> None:
        """Bring a deleted fighter back as it last stood, numbered if its name has been taken."""
        with self._locked() as old:
            if not (entry := old.find("fighters", id_)):
                raise Refusal("not_found")
            if old.name_of("fighters", id_) is not None:
                return
            sheet, link = Fighter(**entry.value), SheetLink(id=id_)
            now = follow(Cast(sheets=[sheet], fighters=[link], rules=old.rules), old)
            copies = (copy for copy in now.copies if copy.kind != "fighters")
            if lacking := [shown_name(now.rules, copy.kind, copy.name) for copy in copies]:
                raise Refusal("needs_deleted", name=entry.name, names=lacking)
            (sheet,), used = now.sheets, {_key(one.name) for one in old.fighters}
            sheet = _numbered(sheet, used) if _key(sheet.name) in used else sheet
            new = old.but(fighters=[sheet, *old.fighters], claims={"fighters": {sheet.name: id_}})
            self._save(old, new)

    def save_scene(self, named: NamedScene, *, replace: bool = True) -> None:
        check_staging(named.scene, named.seats, named.shipped)
        with self._locked() as contents:
            kept = _linked(self._scenes.read().scenes, contents)
            others = [one for one in kept if one.name != named.name]
            if len(others) < len(kept) and not replace:
                raise Refusal("scene_taken", name=named.name)
            if len(others) >= MAX_SCENES:
                raise Refusal("full", most=MAX_SCENES)
            self._scenes.write(_Scenes(scenes=[linked(named, contents), *others]))

    def delete_scene(self, name: str) -> None:
        with self._locked() as contents:
            kept = _linked(self._scenes.read().scenes, contents)
            self._scenes.write(_Scenes(scenes=[one for one in kept if one.name != name]))

    def save_style(self, style: WrittenStyle, was: WrittenStyle | None) -> list[WrittenStyle]:
        with self._locked() as contents:
            style.check(contents.rules)
            was = was and followed_style(was, contents)
            styles = with_style(self.styles(), followed_style(style, contents), was)
            self._styles.write(KeptStyles(styles=styles))
        return styles

    def delete_style(self, id_: str) -> None:
        with self._locked():
            self._styles.write(KeptStyles(styles=[one for one in self.styles() if one.id != id_]))

    def change_rules(self, change: Callable[[Contents], Contents]) -> Rules:
        with self._locked() as old:
            new = change(old)
            check_names(old.rules, new.rules, [entry.name for entry in old.identities.deleted])
            if lost := _bereft(old, new):
                raise Refusal("in_use", n=len(lost), names=_some(lost))
            earlier = self._rules_before(old, new)
            also = [(self._previous_rules, earlier)] if earlier else []
            self._save(old, new, *also, (self._rules, new.rules))
        return new.rules

    def _rules_before(self, old: Contents, new: Contents) -> Rules | None:
        """What will be the rules before the last edit. A rename is no edit, and they follow it."""

        def rename(table: Kind, name: str) -> str:
            return new.name_of(table, old.ids[table].get(name)) or name

        try:
            if (before := renamed_rules(old.rules, rename)) != new.rules:
                return self.edits.rules_before(before, new.rules, self.previous_rules())
            self.edits.end_the_run()
            return (earlier := self.previous_rules()) and renamed_rules(earlier, rename)
        except RandoriError:  # They have the new name for something else.
            return old.rules


def _linked(scenes: list[NamedScene], contents: Contents) -> list[NamedScene]:
    return [named if named.links else linked(named, contents) for named in scenes]


def _key(name: str) -> str:
    return tidy(name).casefold()


def _some(names: list[str]) -> list[str]:
    return names[:_NAMES_LISTED] + ["…"] * (len(names) > _NAMES_LISTED)


def _numbered(sheet: Fighter, used: set[str]) -> Fighter:
    """The sheet under a name that is not in `used`, which gains it."""
    names = (f"{sheet.name[: MAX_NAME_LENGTH - 6]} {number}" for number in count(2))
    name = next(name for name in names if _key(name) not in used)
    used.add(_key(name))
    return sheet.but(name=name)


def _bereft(old: Contents, new: Contents) -> list[str]:
    """The fighters from whose sheets a change takes something, unless it brings another book.

    Under another book they are kept as they are, to fit again when theirs comes back.
    """
    was, now = old.rules, new.rules
    same_skills = {*old.ids["skills"].values()} == {*new.ids["skills"].values()}
    if was.base != now.base or (now.base == "blank" and not same_skills):
        return []
    # A sheet that was at odds with the rules already must not bar every change to them.
    at_odds = {one.name for one in old.fighters if any(foreign_parts(was, one))}
    lost = (one.name for one in new.fighters if any(foreign_parts(now, one)))
    return [name for name in lost if name not in at_odds]

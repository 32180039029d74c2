"""What a user keeps between fights: fighters, scenes and the table's rules."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from ....env.errors import RandoriError
from ....env.files.spellings import tidy
from ....env.model.checked import MAX_NAME_LENGTH, Name
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.model.scenes import Scene
from ...session.seats import SeatPlan
from ...validation import Refusal, Strict
from ..json_store import Drawer
from .amendments import check_new_names

MAX_FIGHTERS = 10_000
MAX_SCENES = 200
MAX_NOTES = 2000
LOCK_SECONDS = 20
_NAMES_LISTED = 8

Namesakes = Literal["replace", "keep", "both", "ask"]


class Staging(BaseModel):
    """How a scene is run, beside who is in it."""

    name: Name
    notes: str | None = Field(default=None, max_length=MAX_NOTES, description="Its story.")
    seats: list[SeatPlan] | None = Field(default=None, description="By row: who runs each fighter.")
    shipped: list[Name | None] | None = Field(
        default=None, description="By row: the shipped name that the page translates, if any."
    )
    own_rules: bool | None = Field(
        default=None, description="If false, the page plays it under the table's rules of the day."
    )


class NamedScene(Staging):
    scene: Scene


class Intake(NamedTuple):
    """What became of a roster."""

    taken: int
    replaced: list[Fighter]
    skipped: list[str]


class _Fighters(Strict):
    fighters: list[Fighter] = Field(default_factory=list)


class _Scenes(Strict):
    scenes: list[NamedScene] = Field(default_factory=list)


class Library:
    """The command line reads `fighters.json` as a roster and `rules.json` as a rules file."""

    def __init__(self, folder: Path) -> None:
        self._fighters = Drawer(folder / "fighters.json", _Fighters)
        self._scenes = Drawer(folder / "scenes.json", _Scenes)
        self._rules = Drawer(folder / "rules.json", Rules, Rules.changes)
        self._previous_rules = Drawer(folder / "rules-before.json", Rules, Rules.changes)
        self._threads = threading.Lock()
        self._servers = FileLock(folder / ".library.lock", timeout=LOCK_SECONDS)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Held from reading a file to writing it, since another server may share the folder."""
        try:
            with self._threads, self._servers:
                yield
        except Timeout:
            raise Refusal("library_busy") from None

    def fighters(self) -> list[Fighter]:
        return self._fighters.read().fighters

    def scenes(self) -> list[NamedScene]:
        return self._scenes.read().scenes

    def rules(self) -> Rules:
        return self._rules.read()

    def previous_rules(self) -> Rules | None:
        """The table's rules before their last edit, if there has been one."""
        rules = self._previous_rules.read()
        return (
            rules
            if self._previous_rules.path.exists() and not self._previous_rules.damage
            else None
        )

    def damage(self) -> dict[Path, RandoriError]:
        """The files that could not be read when they were last asked for, and why."""
        drawers = (self._fighters, self._scenes, self._rules)
        return {drawer.path: damage for drawer in drawers if (damage := drawer.damage)}

    def save_fighter(
        self, sheet: Fighter, replaces: str | None, was: Fighter | None = None
    ) -> None:
        """`was` is the replaced sheet as its editor last saw it."""
        with self._alone():
            self.rules().check_equipment(sheet)
            kept = self.fighters()
            if was and any(one.name == replaces and one not in (was, sheet) for one in kept):
                raise Refusal("sheet_changed", name=replaces)
            others = [fighter for fighter in kept if fighter.name != replaces]
            if any(_key(fighter.name) == _key(sheet.name) for fighter in others):
                raise Refusal("name_taken", name=sheet.name)
            self._write_fighters([sheet, *others])

    def add_fighters(self, sheets: Sequence[Fighter], namesakes: Namesakes = "replace") -> Intake:
        """Add a roster. `namesakes` settles those whose sheets differ from the kept ones."""
        with self._alone():
            kept = {_key(fighter.name): fighter for fighter in self.fighters()}
            clashes = [one.name for one in sheets if kept.get(_key(one.name), one) != one]
            if clashes and namesakes == "ask":
                raise Refusal("namesakes", n=len(clashes), names=_some(clashes))
            clashing, used = set(clashes), {*kept, *(_key(one.name) for one in sheets)}
            if namesakes == "keep":
                sheets = [one for one in sheets if one.name not in clashing]
            elif namesakes == "both":
                sheets = [_numbered(one, used) if one.name in clashing else one for one in sheets]
            names = {_key(one.name) for one in sheets}
            others = [one for one in self.fighters() if _key(one.name) not in names]
            self._write_fighters([*sheets, *others])
        replaced = [kept[_key(name)] for name in clashes if _key(name) in names]
        return Intake(len(sheets), replaced, clashes if namesakes == "keep" else [])

    def delete_fighter(self, name: str) -> None:
        with self._alone():
            self._write_fighters([one for one in self.fighters() if one.name != name])

    def _write_fighters(self, fighters: list[Fighter]) -> None:
        if len(fighters) > MAX_FIGHTERS:
            raise Refusal("full", most=MAX_FIGHTERS)
        self._fighters.write(_Fighters(fighters=fighters))

    def save_scene(self, named: NamedScene, *, replace: bool = True) -> None:
        check_rows(named.scene, named.seats, named.shipped)
        with self._alone():
            kept = self.scenes()
            others = [one for one in kept if one.name != named.name]
            if len(others) < len(kept) and not replace:
                raise Refusal("scene_taken", name=named.name)
            if len(others) >= MAX_SCENES:
                raise Refusal("full", most=MAX_SCENES)
            self._scenes.write(_Scenes(scenes=[named, *others]))

    def delete_scene(self, name: str) -> None:
        with self._alone():
            self._scenes.write(_Scenes(scenes=[one for one in self.scenes() if one.name != name]))

    def change_rules(self, change: Callable[[Rules], Rules]) -> Rules:
        with self._alone():
            old = self.rules()
            new = change(old)
            check_new_names(old, new)
            # A sheet that was at odds with the rules already must not bar every change to them.
            lost = [one.name for one in self.fighters() if not _fits(one, new) and _fits(one, old)]
            if lost:
                raise Refusal("in_use", n=len(lost), names=_some(lost))
            if new != old:
                self._previous_rules.write(old)
            self._rules.write(new)
        return new


def check_rows(scene: Scene, *lists: Sequence[object] | None) -> None:
    """Refuse a list that is given by row, but is not as long as the scene's cast."""
    rows = len(scene.side_of)
    if any(one is not None and len(one) != rows for one in lists):
        raise Refusal("by_row", rows=rows)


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


def _fits(fighter: Fighter, rules: Rules) -> bool:
    try:
        rules.check_equipment(fighter)
    except RandoriError:
        return False
    return True

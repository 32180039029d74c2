"""What a user keeps between fights: fighters, scenes and the table's rules."""

import json
import threading
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from ...env.errors import RandoriError
from ...env.files import check_format, validate, write_atomically
from ...env.model.checked import Name
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.model.scenes import Scene
from .refusals import Refusal

FORMAT = 1
MAX_FIGHTERS = 10_000
MAX_SCENES = 200

Content = TypeVar("Content", bound=BaseModel)


class NamedScene(BaseModel):
    name: Name
    scene: Scene


class _Fighters(BaseModel):
    model_config = ConfigDict(extra="forbid")
    fighters: list[Fighter] = Field(default_factory=list)


class _Scenes(BaseModel):
    model_config = ConfigDict(extra="forbid")
    scenes: list[NamedScene] = Field(default_factory=list)


class Drawer(Generic[Content]):
    """One versioned file. A damaged one reads as empty, and is set aside before it is replaced."""

    def __init__(self, path: Path, model: type[Content]) -> None:
        self.path, self.model = path, model
        self.damaged = False

    def read(self) -> Content:
        content = self._content()
        self.damaged = content is None
        return self.model() if content is None else content

    def _content(self) -> Content | None:
        try:
            data = check_format(json.loads(self.path.read_bytes()), "saved", FORMAT, str(self.path))
            return validate(self.model, data, str(self.path))
        except (FileNotFoundError, NotADirectoryError):
            return self.model()
        except (OSError, ValueError, RecursionError):
            return None

    def write(self, content: Content) -> None:
        if self._content() is None:
            names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
            write_atomically(next(p for p in names if not p.exists()), self.path.read_bytes())
        data = {"format": FORMAT} | content.model_dump(mode="json", exclude_defaults=True)
        write_atomically(self.path, json.dumps(data, ensure_ascii=False, indent=1) + "\n")
        self.damaged = False


class Library:
    """The command line reads `fighters.json` as a roster and `rules.json` as a rules file."""

    def __init__(self, folder: Path) -> None:
        self._fighters = Drawer(folder / "fighters.json", _Fighters)
        self._scenes = Drawer(folder / "scenes.json", _Scenes)
        self._rules = Drawer(folder / "rules.json", Rules)
        self._lock = threading.Lock()

    def fighters(self) -> list[Fighter]:
        return self._fighters.read().fighters

    def scenes(self) -> list[NamedScene]:
        return self._scenes.read().scenes

    def rules(self) -> Rules:
        return self._rules.read()

    def damaged(self) -> list[str]:
        """The files that could not be read when they were last asked for."""
        drawers = (self._fighters, self._scenes, self._rules)
        return [str(drawer.path) for drawer in drawers if drawer.damaged]

    def save_fighter(self, sheet: Fighter, replaces: str | None) -> None:
        self.rules().check_equipment(sheet)

        def change(kept: list[Fighter]) -> list[Fighter]:
            others = [fighter for fighter in kept if fighter.name != replaces]
            if any(fighter.name.casefold() == sheet.name.casefold() for fighter in others):
                raise Refusal("name_taken", name=sheet.name)
            return [sheet, *others]

        self._change_fighters(change)

    def add_fighters(self, sheets: Sequence[Fighter]) -> None:
        """Add a roster. A namesake is replaced, so a corrected file can be imported again."""
        names = {sheet.name.casefold() for sheet in sheets}
        self._change_fighters(
            lambda kept: [*sheets, *(one for one in kept if one.name.casefold() not in names)]
        )

    def delete_fighter(self, name: str) -> None:
        self._change_fighters(lambda kept: [fighter for fighter in kept if fighter.name != name])

    def _change_fighters(self, change: Callable[[list[Fighter]], list[Fighter]]) -> None:
        with self._lock:
            fighters = change(self.fighters())
            if len(fighters) > MAX_FIGHTERS:
                raise Refusal("full", most=MAX_FIGHTERS)
            self._fighters.write(_Fighters(fighters=fighters))

    def save_scene(self, name: str, scene: Scene | None) -> None:
        """Keep a scene under a name, or with None forget it."""
        with self._lock:
            scenes = [kept for kept in self.scenes() if kept.name != name]
            if scene is not None:
                scenes.insert(0, NamedScene(name=name, scene=scene))
            if len(scenes) > MAX_SCENES:
                raise Refusal("full", most=MAX_SCENES)
            self._scenes.write(_Scenes(scenes=scenes))

    def save_rules(self, rules: Rules) -> None:
        with self._lock:
            for fighter in self.fighters():
                try:
                    rules.check_equipment(fighter)
                except RandoriError:
                    raise Refusal("in_use", name=fighter.name) from None
            self._rules.write(rules)

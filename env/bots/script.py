"""A bot as a list of conditions and actions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from ...configs import shipped
from ..arena import move_count
from ..files import check_format, read_document, validate, write_document
from ..kernel.layout import Array
from ..kernel.tables import rules_of
from ..model.rules import Rules
from ..words import Message
from .binding import GROUPS, bind, foreign_names, refuse_near_misses
from .following import follow_all
from .lines import Line, Words

__all__ = ["GROUPS", "Script"]

FORMAT = 1
MAX_LINES = 200


class _ScriptFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    about: str | None = None
    uses: Words = ()
    minds_goal: bool = False
    lines: tuple[Line, ...] = Field(min_length=1, max_length=MAX_LINES)


class Script:
    """Lines tried from the top. See docs/bots.md for the conditions."""

    def __init__(
        self, lines: Sequence[Line], about: str = "", source: str = "", *, minds_goal: bool = False
    ) -> None:
        self.lines, self.about, self.minds_goal = tuple(lines), about, minds_goal
        self.source = source or Message("script.unnamed")
        self._bound: tuple[Rules, Array] | None = None

    @classmethod
    def load(cls, source: str | Path, rules: Rules | None = None) -> Self:
        """A shipped bot by name, or a YAML or JSON file."""
        path = shipped("bots").get(str(source), source)
        return cls.of(read_document(path), str(path), rules)

    @classmethod
    def of(cls, data: Any, source: str = "", rules: Rules | None = None) -> Self:
        """From a list of lines, or a mapping with `lines`. Given rules, it checks every word."""
        data = {"lines": data} if isinstance(data, list) else data
        source = source or Message("script.unnamed")
        file = validate(_ScriptFile, check_format(data, "bot", FORMAT, source), source)
        script = cls(file.lines, file.about or "", source, minds_goal=file.minds_goal)
        if rules:
            script.bound(rules)
        else:
            refuse_near_misses(file.lines, file.uses, source)
        return script

    def save(self, path: str | Path) -> None:
        lines = [
            line.model_dump(mode="json", by_alias=True, exclude_defaults=True)
            for line in self.lines
        ]
        optional = {"uses": foreign_names(self.lines), "minds_goal": self.minds_goal}
        given = {key: value for key, value in optional.items() if value}
        write_document(path, {"format": FORMAT, "about": self.about, **given, "lines": lines})

    def bound(self, rules: Rules) -> Array:
        """The lines as `follow` takes them under some rules. FileError if those lack a word."""
        bound = self._bound
        if bound is None or (bound[0] is not rules and bound[0] != rules):
            bound = self._bound = rules, bind(self.lines, rules, self.source, self.minds_goal)
        return bound[1]

    @property
    def reads_clock(self) -> bool:
        return any({"round", "foe_round"} & set(line.features) for line in self.lines)

    def policy(self, rules: Array, states: Array) -> Array:
        probabilities = np.zeros((len(states), move_count(rules, states)))
        follow_all(rules[0], states, self.bound(rules_of(rules)), probabilities)
        return probabilities

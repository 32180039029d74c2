"""A bot as a list of conditions and actions."""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from ...configs import shipped
from ..batch.arena import move_count
from ..errors import suggest
from ..files import check_format, read_document, validate, write_document
from ..kernel.codes import ACTIONS, bits
from ..kernel.layout import NONE, Array
from .following import ABOVE, BELOW, EQUAL, LINE, MAX_CONDITIONS, follow_all
from .gauges import GAUGES

FORMAT = 1
MAX_LINES = 200

GROUPS = {
    "escape": ("overpower", "wriggle", "break_grip"),
    "any": ACTIONS,
}
PICKS = ("likeliest", "best", "random")
_ACCEPTS = {
    "<": BELOW,
    "<=": BELOW | EQUAL,
    "=": EQUAL,
    "==": EQUAL,
    "!=": BELOW | ABOVE,
    ">=": ABOVE | EQUAL,
    ">": ABOVE,
}

Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda words: [words] if isinstance(words, str) else words)
]


class Line(BaseModel):
    """If all the conditions hold, do one of the actions: the likeliest, the best or any."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True)

    conditions: Words = Field((), alias="if", max_length=MAX_CONDITIONS)
    do: Words = Field(min_length=1)
    pick: Literal["likeliest", "best", "random"] = "likeliest"

    @field_validator("conditions")
    @classmethod
    def _are_conditions(cls, conditions: tuple[str, ...]) -> tuple[str, ...]:
        for condition in conditions:
            _test(condition)
        return conditions

    @field_validator("do")
    @classmethod
    def _are_actions(cls, actions: tuple[str, ...]) -> tuple[str, ...]:
        for action in actions:
            if action not in ACTIONS and action not in GROUPS:
                known = [*ACTIONS, *GROUPS]
                raise ValueError(f"'{action[:40]}' is not an action. {suggest(action[:40], known)}")
        return actions


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    about: str = ""
    lines: tuple[Line, ...] = Field(min_length=1, max_length=MAX_LINES)


class Script:
    """Lines tried from the top. See docs/bots.md for the conditions."""

    def __init__(self, lines: Sequence[Line], about: str = "") -> None:
        self.lines, self.about = tuple(lines), about
        self.table = np.zeros(len(lines), LINE)
        """The lines as the compiled reader takes them."""
        for row, line in zip(self.table, lines, strict=True):
            row["actions"] = bits(
                (a for word in line.do for a in GROUPS.get(word, (word,))), ACTIONS
            )
            row["actions"] |= -("any" in line.do)
            row["pick"], row["count"] = PICKS.index(line.pick), len(line.conditions)
            for at, condition in enumerate(line.conditions):
                row["tests"][at] = _test(condition)

    @classmethod
    def load(cls, source: str | Path) -> Self:
        """A shipped bot by name, or a YAML or JSON file."""
        path = shipped("bots").get(str(source), source)
        return cls.of(read_document(path), str(path))

    @classmethod
    def of(cls, data: Any, source: str = "The bot") -> Self:
        """From a list of lines, or a mapping with `lines` and `about`."""
        data = {"lines": data} if isinstance(data, list) else data
        file = validate(_File, check_format(data, "bot", FORMAT, source), source)
        return cls(file.lines, file.about)

    def save(self, path: str | Path) -> None:
        lines = [
            line.model_dump(mode="json", by_alias=True, exclude_defaults=True)
            for line in self.lines
        ]
        write_document(path, {"format": FORMAT, "about": self.about, "lines": lines})

    @property
    def reads_clock(self) -> bool:
        return any("round" in condition for line in self.lines for condition in line.conditions)

    def policy(self, rules: Array, states: Array) -> Array:
        odds = np.zeros((len(states), move_count(rules, states)))
        follow_all(rules[0], states, self.table, odds)
        return odds


def _test(condition: str) -> tuple[int, int, int, float]:
    """`held`, `not held`, `health <= 4` or `throw_chance > strike_chance`, as a CONDITION."""
    if found := re.fullmatch(r"\s*(not\s+)?(\w+)\s*", condition):
        return _gauge(found[2]), EQUAL if found[1] else BELOW | ABOVE, NONE, 0.0
    found = re.fullmatch(
        r"\s*(\w+)\s*(<=|>=|==|!=|<|>|=)\s*(?:(-?\d+\.?\d*)%?|(\w+))\s*", condition
    )
    if not found or (found[3] and not math.isfinite(float(found[3]))):
        raise ValueError(
            f"'{condition[:60]}' is not a condition. Write one such as 'held', 'not armed' or "
            "'health <= 4', and put several in a list."
        )
    other = _gauge(found[4]) if found[4] else NONE
    return _gauge(found[1]), _ACCEPTS[found[2]], other, float(found[3] or 0)


def _gauge(name: str) -> int:
    if name not in GAUGES:
        raise ValueError(f"a condition cannot read '{name[:40]}'. {suggest(name[:40], GAUGES)}")
    return GAUGES[name]

"""A line of a script, as a file writes it."""

import math
import re
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from ..errors import shown
from ..words import Message
from .following import ABOVE, BELOW, EQUAL, MAX_CONDITIONS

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


class Clause(NamedTuple):
    """A condition: a feature is compared with another, or if there is none with a number."""

    feature: str
    accepts: int
    other: str | None = None
    number: float = 0.0

    @classmethod
    def read(cls, condition: str) -> "Clause":
        """From `held`, `not held`, `health <= 4` or `throw_chance > strike_chance`."""
        if found := re.fullmatch(r"\s*(not\s+)?(\w+)\s*", condition):
            return cls(found[2], EQUAL if found[1] else BELOW | ABOVE)
        found = re.fullmatch(
            r"\s*(\w+)\s*(<=|>=|==|!=|<|>|=)\s*(?:(-?\d+\.?\d*)%?|(\w+))\s*", condition
        )
        if not found or (found[3] and not math.isfinite(float(found[3]))):
            raise ValueError(Message("script.not_a_condition", found=shown(condition)))
        return cls(found[1], _ACCEPTS[found[2]], found[4], float(found[3] or 0))


class Line(BaseModel):
    """If all the conditions hold, do one of the actions: the likeliest, the best or any.

    Its words are checked when it meets some rules.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True)

    conditions: Words = Field((), alias="if", max_length=MAX_CONDITIONS)
    do: Words = Field(min_length=1)
    pick: Literal["likeliest", "best", "random"] = "likeliest"

    @field_validator("pick", mode="before")
    @classmethod
    def _in_any_case(cls, pick: object) -> object:
        return pick.strip().casefold() if isinstance(pick, str) else pick

    @field_validator("conditions")
    @classmethod
    def _are_conditions(cls, conditions: tuple[str, ...]) -> tuple[str, ...]:
        for condition in conditions:
            Clause.read(condition)
        return conditions

    @property
    def clauses(self) -> list[Clause]:
        return [Clause.read(condition) for condition in self.conditions]

    @property
    def features(self) -> list[str]:
        return [name for clause in self.clauses for name in (clause.feature, clause.other) if name]

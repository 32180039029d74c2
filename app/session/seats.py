"""Who runs a fighter."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from ...env.model.checked import Name
from ...env.play.game import Position
from ...env.play.moves import Move
from ..validation import Strict
from .styles import AnyStyle, Level, WrittenStyle


class SeatPlan(Strict):
    """A person, or the autopilot with a level and a style; and what the players are shown."""

    autopilot: bool = False
    level: Level = Field(default="veteran", description="Left out, it is a written style's own.")
    style: AnyStyle | None = None
    model: Name | None = Field(
        default=None,
        description="One of the user's own. Where it cannot play, the level stands in for it.",
    )
    hidden: bool = Field(default=False, description="Kept from the players until it enters.")
    alias: Name | None = Field(default=None, description="The name that the players see.")

    @model_validator(mode="after")
    def _take_the_level_of_the_style(self) -> Self:
        if isinstance(self.style, WrittenStyle) and "level" not in self.model_fields_set:
            self.level = self.style.level
        return self


class Autopilot(NamedTuple):
    """What a session needs of its front end. The terminal waits for a solve; the page never."""

    choose: Callable[[SeatPlan, Position, np.random.Generator], Move]
    is_exact: Callable[[Position], bool]
    """Whether the coach is to use the exact solution there."""
    can_make_offers: Callable[[], bool] = lambda: True
    """False while an offer would have to wait for the compiler."""

"""Who runs a fighter."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from ...agents import LEVELS, STYLES
from ...env.model.checked import Name
from ...env.play.game import Position
from ...env.play.moves import Move
from ..validation import Strict, one_of

# `load_agent` also opens files, so only these names may reach it from a request.
Level = Annotated[str, one_of(LEVELS), Field(json_schema_extra={"enum": [*LEVELS]})]
Style = Annotated[str, one_of(STYLES), Field(json_schema_extra={"enum": [*STYLES]})]


class SeatPlan(Strict):
    """A person, or the autopilot with a level and a style; and what the players are shown."""

    autopilot: bool = False
    level: Level = "veteran"
    style: Style | None = None
    model: Name | None = Field(
        default=None,
        description="One of the user's own. Where it cannot play, the level stands in for it.",
    )
    hidden: bool = Field(default=False, description="Kept from the players until it enters.")
    alias: Name | None = Field(default=None, description="The name that the players see.")


class Autopilot(NamedTuple):
    """What a session needs of its front end. The terminal waits for a solve; the page never."""

    choose: Callable[[SeatPlan, Position, np.random.Generator], Move]
    is_exact: Callable[[Position], bool]
    """Whether the coach is to use the exact solution there."""
    can_make_offers: Callable[[], bool] = lambda: True
    """False while an offer would have to wait for the compiler."""

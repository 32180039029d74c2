"""Who runs a fighter."""

import functools
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ...agents import LEVELS, STYLES, Agent, is_solved, load_agent
from ...env.errors import shown, suggest
from ...env.play.moves import Move
from ...env.play.position import Position


def one_of(names: tuple[str, ...]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            raise ValueError(f"cannot be {shown(name)}. {suggest(name, names)}")
        return name

    return AfterValidator(check)


# `load_agent` also opens files, so only these names may reach it.
Level = Annotated[str, one_of(LEVELS), Field(json_schema_extra={"enum": [*LEVELS]})]
Style = Annotated[str, one_of(STYLES), Field(json_schema_extra={"enum": [*STYLES]})]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Seat(Strict):
    """A person, or the autopilot with a level and a style."""

    autopilot: bool = False
    level: Level = "veteran"
    style: Style | None = None

    def choose(self, position: Position, rng: np.random.Generator) -> Move:
        """The autopilot's move. It never waits for a solve: the learned agent stands in."""
        name = f"{self.level}:{self.style}" if self.style else self.level
        if name == "perfect" and not solved(position):
            name = "learned"
        return agent(name).choose(position, rng)


@functools.cache
def agent(name: str) -> Agent:
    return load_agent(name)


def solved(position: Position) -> bool:
    """Whether exact figures can be had at once."""
    return position.game.is_duel and is_solved(position)

"""Who runs a fighter."""

import contextlib
import functools
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ...agents import LEVELS, STYLES, Agent, is_solved, load_agent
from ...agents.perfect import stand_in
from ...env.errors import RandoriError, shown, suggest
from ...env.model.checked import Name
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.words import Message
from .library.models import model_agent
from .warming import warming


def one_of(names: tuple[str, ...]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            hint = suggest(name, names)
            raise ValueError(Message("table.not_one_of", name=shown(name), hint=hint))
        return name

    return AfterValidator(check)


# `load_agent` also opens files, so only these names may reach it.
Level = Annotated[str, one_of(LEVELS), Field(json_schema_extra={"enum": [*LEVELS]})]
Style = Annotated[str, one_of(STYLES), Field(json_schema_extra={"enum": [*STYLES]})]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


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

    def choose(self, position: Position, rng: np.random.Generator) -> Move:
        """The autopilot's move. It never waits for a solve: the learned agent stands in."""
        warming.wait_for("moves")
        if self.model:
            with contextlib.suppress(RandoriError):  # `trouble` tells the GM of it
                return _fit_to_play(self.model, position).choose(position, rng)
        name = f"{self.level}:{self.style}" if self.style else self.level
        if name == "perfect" and position.game.is_duel and not solved(position):
            name = "learned"
        return agent(name).choose(position, rng)

    def trouble(self, position: Position) -> RandoriError | None:
        """Why the seat's model cannot play this fight. A fight must open whatever became of it."""
        try:
            if self.model:
                _try_out(_fit_to_play(self.model, position), position)
        except RandoriError as error:
            return error
        return None


def _fit_to_play(model: str, position: Position) -> Agent:
    player = model_agent(model)
    player.caveats(position.game)
    return player


@functools.lru_cache(maxsize=32)
def _try_out(player: Agent, position: Position) -> None:
    """Every view of a position asks, and for each seat."""
    if not (position.is_over or position.needs_roll):
        player.policy(position.game.rulebook, position.states)


@functools.cache
def agent(name: str) -> Agent:
    """The page asks for `learned` only where it cannot wait, so that one takes the short look."""
    return stand_in() if name == "learned" else load_agent(name)


def solved(position: Position) -> bool:
    """Whether exact figures can be had at once."""
    return position.game.is_duel and is_solved(position)

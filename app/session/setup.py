"""What a session adds to a fight: who runs whom, who rolls, and who chose each move."""

from typing import Literal

from pydantic import Field

from ...env.play.game import Game
from ..validation import Strict
from .seats import SeatPlan

Mode = Literal["table", "practice"]


class Settings(Strict):
    dice: Literal["ask", "npcs", "app"] = Field(
        default="npcs", description="The app rolls unasked for nobody, the autopilot, or everyone."
    )
    auto_defence: bool = Field(default=False, description="Obvious defences play themselves.")
    auto_forced: bool = Field(
        default=False, description="Nobody is asked for a sole defence, or when none has dice."
    )
    auto_npc: bool = Field(
        default=False, description="The autopilot closes in and answers attacks without asking."
    )
    offer_to_leave: bool = Field(
        default=True, description="NPCs offer to flee or yield when all but lost. A no unsets it."
    )
    offer_to_end: bool = Field(
        default=True, description="A fight that goes nowhere is offered as a draw. A no unsets it."
    )
    coach: Literal["off", "grade", "rethink"] = Field(
        default="off", description="In practice: grade each move, and also offer a rethink."
    )


PRACTICE = Settings(dice="app", auto_defence=True, coach="rethink")


class Mark(Strict):
    """The coach's grade as it was given."""

    grade: str
    loss: float
    exact: bool


class Reseating(Strict):
    """The seats on either side of a step that changed them."""

    before: list[SeatPlan]
    after: list[SeatPlan]


class Setup(Strict):
    """What it holds by step covers the undone steps too, for a redo."""

    mode: Mode
    seats: list[SeatPlan]
    """By row. A fighter whose joining was undone may keep its seat."""
    settings: Settings = Settings()
    revision: int = 0
    marks: dict[int, Mark] = Field(default_factory=dict)
    bot: str | None = None
    """The terminal's opponent: any agent's name or file. None in a fight of the page's."""
    language: str | None = None
    """The one in which the fight began."""
    reseatings: dict[int, Reseating] = Field(default_factory=dict)
    unasked: list[int] = Field(default_factory=list)
    """The moves that the autopilot or an automatic rule chose."""
    handed_over: dict[int, int] = Field(default_factory=dict)
    """From which step and up to which the autopilot played for everyone."""

    def own_side(self, game: Game) -> int:
        """The side of the first fighter that a person runs."""
        seated = zip(game.sides, self.seats, strict=False)
        return next((side for side, seat in seated if not seat.autopilot), 0)

    def forget_from(self, step: int) -> None:
        """Drop what belonged to undone steps, once another has taken their place."""
        self.marks = {at: mark for at, mark in self.marks.items() if at < step}
        self.reseatings = {at: one for at, one in self.reseatings.items() if at < step}
        self.unasked = [at for at in self.unasked if at < step]
        self.handed_over = {at: min(to, step) for at, to in self.handed_over.items() if at < step}

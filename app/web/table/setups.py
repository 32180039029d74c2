"""What the page adds to a fight's record: who runs whom, who rolls, and who chose each move."""

from typing import Literal

from pydantic import Field

from ....env.files import check_format, validate
from ....env.play.fight import Fight, Step
from ....env.play.moves import Move
from ....eval.coach.unasked import HANDED_OVER
from ..refusals import Refusal
from ..seats import SeatPlan, Strict

FORMAT = 2
_NOTE = "page"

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
    coach: Literal["off", "grade", "rethink"] = Field(
        default="off", description="In practice: grade each move, and also offer a rethink."
    )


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
    retried: bool = False
    language: str | None = None
    """The one in which the fight began."""
    reseatings: dict[int, Reseating] = Field(default_factory=dict)
    unasked: list[int] = Field(default_factory=list)
    """The moves that the autopilot or an automatic rule chose."""
    handed_over: dict[int, int] = Field(default_factory=dict)
    """From which step and up to which the autopilot played for everyone."""

    def forget_from(self, step: int) -> None:
        """Drop what belonged to undone steps, once another has taken their place."""
        self.marks = {at: mark for at, mark in self.marks.items() if at < step}
        self.reseatings = {at: one for at, one in self.reseatings.items() if at < step}
        self.unasked = [at for at in self.unasked if at < step]
        self.handed_over = {at: min(to, step) for at, to in self.handed_over.items() if at < step}


def read_setup(fight: Fight, source: str) -> Setup:
    notes = check_format(fight.notes.get(_NOTE), "saved fight", FORMAT, source)
    setup, steps = validate(Setup, notes, source), fight.steps + fight.undone
    changes = setup.reseatings
    seated = [(setup.seats, fight.position)]
    for at, step in enumerate(steps):
        if at in changes:
            seated += [(changes[at].before, step.before), (changes[at].after, step.after)]
    if steps and not changes:
        seated.append((setup.seats, steps[-1].after))
    if any(len(seats) < len(position.game.fighters) for seats, position in seated):
        raise Refusal("seats")
    if "unasked" not in notes:
        setup.unasked = [at for at, step in enumerate(steps) if _seems_unasked(setup, at, step)]
    return setup


def write_setup(fight: Fight, setup: Setup) -> None:
    fight.notes[_NOTE] = {"format": FORMAT} | setup.model_dump(mode="json")
    played = len(fight.steps)
    fight.notes["unasked"] = [at for at in setup.unasked if at < played]
    fight.notes[HANDED_OVER] = max(setup.handed_over.values(), default=None)


def _seems_unasked(setup: Setup, at: int, step: Step) -> bool:
    """Format 1 did not record who chose a move, so the seats and the settings must tell."""
    if not isinstance(step.event, Move) or at in setup.marks:
        return False
    if setup.seats[step.before.mover].autopilot:
        return True
    if not setup.settings.auto_defence or step.before.phase != "defend":
        return False
    return step.event == max(step.before.options(), key=lambda option: option.chance).move

"""A fight as the page runs it: who decides for each fighter, and what happens unasked."""

from typing import Literal

import numpy as np
from pydantic import Field

from ...env.errors import IllegalError
from ...env.files import check_format, validate
from ...env.play.fight import Fight
from ...env.play.moves import Move
from ...env.play.position import Position
from ...eval import coach
from .refusals import Refusal
from .seats import Seat, Strict, solved

FORMAT = 1
_NOTE = "page"

Mode = Literal["table", "practice"]


class Settings(Strict):
    dice: Literal["ask", "npcs", "app"] = Field(
        default="npcs", description="The app rolls unasked for nobody, the autopilot, or everyone."
    )
    auto_defence: bool = Field(default=False, description="Obvious defences play themselves.")
    coach: Literal["off", "grade", "rethink"] = Field(
        default="off", description="In practice: grade each move, and also offer a rethink."
    )


class Mark(Strict):
    """The coach's grade as it was given."""

    grade: str
    loss: float
    exact: bool


class Setup(Strict):
    """What the page adds to a fight's record, in its notes."""

    mode: Mode
    seats: list[Seat]
    """By row. A fighter whose joining was undone keeps its seat, for a redo."""
    settings: Settings = Settings()
    revision: int = 0
    marks: dict[int, Mark] = Field(default_factory=dict)
    retried: bool = False


class TableFight:
    def __init__(self, fight: Fight, setup: Setup) -> None:
        self.fight, self.setup = fight, setup

    @classmethod
    def resume(cls, fight: Fight, source: str) -> "TableFight":
        notes = check_format(fight.notes.get(_NOTE), "saved fight", FORMAT, source)
        setup = validate(Setup, notes, source)
        last = fight.undone[-1].after if fight.undone else fight.position
        if len(setup.seats) < len(last.game.fighters):
            raise Refusal("seats")
        return cls(fight, setup)

    def noted(self) -> Fight:
        """The fight with the setup in its notes, ready to be saved."""
        self.fight.notes[_NOTE] = {"format": FORMAT} | self.setup.model_dump(mode="json")
        return self.fight

    @property
    def position(self) -> Position:
        return self.fight.position

    @property
    def seats(self) -> list[Seat]:
        return self.setup.seats[: len(self.fight.game.fighters)]

    @property
    def people(self) -> list[int]:
        """The rows that people run."""
        return [row for row, seat in enumerate(self.seats) if not seat.autopilot]

    @property
    def own_side(self) -> int:
        return self.fight.game.sides[self.people[0]] if self.people else 0

    @property
    def autopilot_decides(self) -> bool:
        position = self.position
        return not (position.is_over or position.needs_roll or position.mover in self.people)

    def seat(self, seats: list[Seat]) -> None:
        if len(seats) != len(self.fight.game.fighters):
            raise Refusal("seats")
        self.setup.seats[: len(seats)] = seats
        sides = {self.fight.game.sides[row] for row in self.people}
        if self.setup.mode == "practice" and len(sides) != 1:
            raise Refusal("one_player")

    def proposal(self) -> Move:
        """The autopilot's move. It follows from the seed, so a reload shows the same one."""
        rng = np.random.default_rng([self.fight.seed, len(self.fight.steps), 1])
        return self.seats[self.position.mover].choose(self.position, rng)

    def play(self, move: Move, *, insist: bool) -> tuple[coach.Verdict | None, bool]:
        """Play a move, unless the coach offers a rethink. Gives its verdict, and whether it did."""
        verdict, coaching = None, self.setup.settings.coach
        if self.setup.mode == "practice" and self.autopilot_decides:
            raise Refusal("table_only")
        self.position.code(move)  # An illegal move is refused before it is graded.
        if self.setup.mode == "practice" and coaching != "off" and len(self.position.moves()) > 1:
            verdict = coach.grade(self.fight, move, exact=solved(self.position))
            if verdict.marked and coaching == "rethink" and not insist:
                return verdict, False
            mark = Mark(grade=verdict.grade, loss=verdict.loss, exact=verdict.exact)
            self.setup.marks[len(self.fight.steps)] = mark
        self.fight.play(move)
        self.carry_on()
        return verdict, True

    def roll(self, successes: int | None) -> None:
        self.fight.roll(successes)
        self.carry_on()

    def run_autopilot(self) -> None:
        """Let the autopilot decide until the turn ends or a person is needed."""
        if not self.autopilot_decides:
            raise IllegalError("The autopilot has nothing to decide now.")
        turn = self.position.round, self.position.turn
        while self.autopilot_decides and turn == (self.position.round, self.position.turn):
            self.fight.play(self.proposal())
            self.carry_on()

    def carry_on(self) -> None:
        """Take the steps that nobody needs to be asked about."""
        while step := self._unasked():
            if isinstance(step, Move):
                self.fight.play(step)
            else:
                self.fight.roll()

    def undo(self, steps: int | None) -> None:
        """Take back that many steps, or else all since somebody was last asked."""
        self.fight.undo(steps or 1)
        while not steps and self.fight.steps and self._unasked():
            self.fight.undo()

    def redo(self, steps: int | None) -> None:
        self.fight.redo(steps or 1)
        while not steps and self.fight.undone and self._unasked():
            self.fight.redo()

    def _unasked(self) -> Move | Literal["roll"] | None:
        position, settings = self.position, self.setup.settings
        if position.needs_roll:
            npc = position.mover not in self.people
            by_app = settings.dice == "app" or (settings.dice == "npcs" and npc)
            return "roll" if by_app or position.pool.dice == 0 else None
        if position.phase not in ("meet", "defend"):
            return None
        if self.setup.mode == "practice" and self.autopilot_decides:
            return self.proposal()
        if settings.auto_defence and position.phase == "defend":
            return coach.obvious(position, exact=solved(position))
        return None

"""A fight's steps and its setup, kept in agreement as steps are added, undone and redone."""

from typing import Literal

from ...env.play.fight import Edit, Fight, Step
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.changes import BREAKS
from ..validation import Refusal
from . import hiding
from .notes import write_setup
from .seats import SeatPlan
from .setup import Reseating, Setup
from .styles import check_styles


class History:
    """A change that is refused alters nothing, so the fight in memory stays good."""

    def __init__(self, fight: Fight, setup: Setup) -> None:
        self.fight, self.setup = fight, setup

    def noted(self) -> Fight:
        """The fight with the setup in its notes, ready to be saved."""
        write_setup(self.fight, self.setup)
        return self.fight

    @property
    def position(self) -> Position:
        return self.fight.position

    @property
    def seats(self) -> list[SeatPlan]:
        return self.setup.seats[: len(self.fight.game.fighters)]

    @property
    def people(self) -> list[int]:
        """The rows that people run."""
        return [row for row, seat in enumerate(self.seats) if not seat.autopilot]

    @property
    def hidden(self) -> frozenset[int]:
        """The rows that are kept from the players. In practice the player sees all."""
        at_table = self.setup.mode == "table"
        return frozenset(row for row, seat in enumerate(self.seats) if seat.hidden and at_table)

    @property
    def last_step(self) -> Step | None:
        return next(reversed(self.fight.steps), None)

    @property
    def just_broke(self) -> list[int]:
        """Those whose nerve failed them in the latest step, or before the first."""
        step, position = self.last_step, self.position
        return [
            row
            for row, role in enumerate(position.game.roles)
            if role.morale is not None and position.status(row).out in BREAKS
            if step is None or (row < len(step.before.game.roles) and _breaks_in(step, row))
        ]

    def seat(self, seats: list[SeatPlan]) -> None:
        """Change the seats, with no step that could be undone."""
        self._check(seats, self.position)
        self.setup.seats[: len(seats)] = seats

    def _go_back(self, count: int) -> None:
        here = len(self.fight.undo(count).steps)
        for at in reversed(range(here, here + count)):
            if change := self.setup.reseatings.get(at):
                self.setup.seats[: len(change.before)] = change.before

    def _go_forward(self, count: int) -> None:
        here = len(self.fight.redo(count).steps)
        for at in range(here - count, here):
            if change := self.setup.reseatings.get(at):
                self.setup.seats[: len(change.after)] = change.after

    def _add(
        self,
        event: Move | Edit | Literal["roll"],
        *,
        successes: int | None = None,
        unasked: bool = False,
        seats: list[SeatPlan] | None = None,
    ) -> None:
        at, before, redoable = len(self.fight.steps), self.seats, self.fight.undone
        if isinstance(event, str):
            self.fight.roll(successes)
        else:
            self.fight.apply(event)
        if redoable:
            self.setup.forget_from(at)
        if unasked and isinstance(event, Move):
            self.setup.unasked.append(at)
        entering = hiding.involved(self.fight.steps[-1])
        after = [
            seat.model_copy(update={"hidden": False}) if seat.hidden and row in entering else seat
            for row, seat in enumerate(seats or before)
        ]
        if after != before:
            self.setup.reseatings[at] = Reseating(before=before, after=after)
            self.setup.seats = [*after]

    def _check(self, seats: list[SeatPlan], position: Position) -> None:
        game = position.game
        if len(seats) != len(game.fighters):
            raise Refusal("seats")
        check_styles(game.rules, *(seat.style for seat in seats))
        sides = {game.sides[row] for row, seat in enumerate(seats) if not seat.autopilot}
        if self.setup.mode == "practice" and len(sides) != 1:
            raise Refusal("one_player")
        if all(seat.hidden for seat in seats):
            raise Refusal("all_hidden")
        for row, seat in enumerate(seats):
            if not seat.hidden:
                continue
            if game.sides[row] == 0 and not seat.autopilot:
                raise Refusal("hidden_player", name=game.names[row])
            start = self.fight.start
            engaged = row < len(start.game.fighters) and start.status(row).contacts
            if engaged or any(row in hiding.involved(step) for step in self.fight.steps):
                raise Refusal("entered", name=game.names[row])


def _breaks_in(step: Step, row: int) -> bool:
    """Unlike one whom the GM sends away, it leaves as its turn comes."""
    if step.before.status(row).out:
        return False
    return not isinstance(step.event, Edit) or step.before.wavers(row)

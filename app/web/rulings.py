"""The GM's rulings as requests. `randori.env.edits` works out what follows from each."""

from typing import Annotated, Literal

from pydantic import Field

from ...env.kernel.layout import MAX_FIGHTERS, MAX_MODIFIER, MAX_SIDE
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play import edits
from ...env.play.game import Position
from .refusals import Refusal
from .seats import Seat, Strict

Row = Annotated[int, Field(ge=0, lt=MAX_FIGHTERS)]


class Adjust(Strict):
    """Set a fighter's condition. What is left out stays as it is."""

    kind: Literal["adjust"]
    row: Row
    health: int | None = None
    breath: int | None = None
    tokens: int | None = None
    prone: bool | None = None

    def apply(self, position: Position) -> Position:
        return edits.adjust(position, self.row, **self.model_dump(exclude={"kind", "row"}))


class SetSheet(Strict):
    kind: Literal["sheet"]
    row: Row
    sheet: Fighter

    def apply(self, position: Position) -> Position:
        return edits.set_sheet(position, self.row, self.sheet)


class SetModifier(Strict):
    """Situational dice for all of a fighter's rolls, until they are set back to 0."""

    kind: Literal["modifier"]
    row: Row
    dice: int = Field(ge=-MAX_MODIFIER, le=MAX_MODIFIER)

    def apply(self, position: Position) -> Position:
        return edits.set_modifier(position, self.row, self.dice)


class SetContact(Strict):
    kind: Literal["contact"]
    row: Row
    other: Row
    contact: bool

    def apply(self, position: Position) -> Position:
        return edits.set_contact(position, self.row, self.other, self.contact)


class SetGrip(Strict):
    """Give a fighter a grip, or with no target end it."""

    kind: Literal["grip"]
    row: Row
    target: Row | None = None
    part: Literal["body", "throat"] = "body"

    def apply(self, position: Position) -> Position:
        return edits.set_grip(position, self.row, self.target, self.part)


class Flee(Strict):
    kind: Literal["flee"]
    row: Row

    def apply(self, position: Position) -> Position:
        return edits.flee(position, self.row)


class BringBack(Strict):
    """One who has fled or is out returns, with at least 1 health."""

    kind: Literal["return"]
    row: Row

    def apply(self, position: Position) -> Position:
        status = position.status(self.row)
        if not status.out:  # Health given in the same ruling has revived it already.
            return position
        if status.out not in ("beaten", "choked"):
            return edits.bring_back(position, self.row)
        return edits.adjust(position, self.row, health=max(status.health, 1))


class Join(Strict):
    """Add a fighter, who takes the next row and acts last."""

    kind: Literal["join"]
    sheet: Fighter
    side: Literal[0, 1]
    seat: Seat = Seat(autopilot=True)

    def apply(self, position: Position) -> Position:
        if len(position.game.team(self.side)) == MAX_SIDE:
            raise Refusal("side_full", most=MAX_SIDE)
        return edits.join(position, self.sheet, self.side)


class Replace(Strict):
    """A fresh fighter takes the row, the turn and the seat of one who has fled or is out."""

    kind: Literal["replace"]
    row: Row
    sheet: Fighter

    def apply(self, position: Position) -> Position:
        if not position.status(self.row).out:
            raise Refusal("still_in", name=position.game.names[self.row])
        return edits.take_over(position, self.row, self.sheet)


class SetOrder(Strict):
    kind: Literal["order"]
    order: list[Row] = Field(max_length=MAX_FIGHTERS)

    def apply(self, position: Position) -> Position:
        return edits.set_order(position, self.order)


class SetRules(Strict):
    kind: Literal["rules"]
    rules: Rules

    def apply(self, position: Position) -> Position:
        return edits.set_rules(position, self.rules)


class SkipTurn(Strict):
    kind: Literal["skip"]

    def apply(self, position: Position) -> Position:
        return edits.skip_turn(position)


_OfOne = Adjust | SetSheet | SetModifier | SetContact | SetGrip | Flee | BringBack | Replace
Change = Annotated[_OfOne | Join | SetOrder | SetRules | SkipTurn, Field(discriminator="kind")]


def ruled(
    position: Position, seats: list[Seat], changes: list[Change], reseated: dict[int, Seat]
) -> tuple[Position, list[Seat]]:
    """The position and the seats after some changes, made in order."""
    seats = [*seats]
    for change in changes:
        position = change.apply(position)
        if isinstance(change, Join):
            seats.append(change.seat)
        elif isinstance(change, Replace):
            seats[change.row] = seats[change.row].model_copy(update={"alias": None})
    for row, seat in reseated.items():
        seats[position.game.row_of(row)] = seat
    return position, seats

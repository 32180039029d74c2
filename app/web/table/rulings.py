"""The GM's rulings as requests. `randori.env.edits` works out what follows from each."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from ....env import edits
from ....env.kernel.layout import MAX_FIGHTERS, MAX_MODIFIER, MAX_SIDE
from ....env.model.checked import Name
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.model.vocabulary import MAX_CONDITIONS
from ....env.play.fight import Edit, Step
from ....env.play.game import Position
from ....env.summary.changes import BREAKS
from ...session.seats import SeatPlan
from ...validation import Refusal, Strict

Row = Annotated[int, Field(ge=0, lt=MAX_FIGHTERS)]

_DOWN = ("beaten", "choked")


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
    """One who has never been wounded in this fight stays whole. Nobody else gains health."""

    kind: Literal["sheet"]
    row: Row
    sheet: Fighter

    def apply(self, position: Position, whole: Collection[int] = ()) -> Position:
        changed = edits.set_sheet(position, self.row, self.sheet)
        if self.row in whole and position.status(self.row).out not in _DOWN:
            return edits.adjust(changed, self.row, health=self.sheet.health)
        return changed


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


class SetConditions(Strict):
    """Give a fighter exactly these conditions."""

    kind: Literal["conditions"]
    row: Row
    conditions: list[str] = Field(default=[], max_length=MAX_CONDITIONS)

    def apply(self, position: Position) -> Position:
        return edits.set_conditions(position, self.row, self.conditions)


class SetCounter(Strict):
    """Set what a fighter has of a counter, from 0 to its full."""

    kind: Literal["counter"]
    row: Row
    counter: str
    left: int

    def apply(self, position: Position) -> Position:
        return edits.set_counter(position, self.row, self.counter, self.left)


class SetWeapon(Strict):
    """Put the weapon of `owner`'s sheet in a fighter's hand, or with none empty the hand."""

    kind: Literal["weapon"]
    row: Row
    owner: Row | None = None

    def apply(self, position: Position) -> Position:
        return edits.set_weapon(position, self.row, self.owner)


class SetMorale(Strict):
    """The percent of its full health at which a fighter breaks. With none it never does."""

    kind: Literal["morale"]
    row: Row
    percent: int | None = Field(default=None, ge=0, le=100)

    def apply(self, position: Position) -> Position:
        return _with_morale(position, self.row, self.percent)


class Surrender(Strict):
    kind: Literal["yield"]
    row: Row

    def apply(self, position: Position) -> Position:
        return edits.surrender(position, self.row)


class Overrule(Strict):
    """One whose nerve broke fights on, and will not break again.

    Straight after the break it keeps its turn, its grips and all else. Later it only returns.
    """

    kind: Literal["overrule"]
    row: Row

    def apply(self, position: Position, last: Step | None = None) -> Position:
        if position.status(self.row).out not in BREAKS:
            raise Refusal("not_broken", name=position.game.names[self.row])
        if last and last.after == position and not last.before.status(self.row).out:
            steady = _with_morale(last.before, self.row, None)
            if not isinstance(last.event, Edit):
                return Step.of(steady, last.event).after
            if not last.before.is_over and edits.skip_turn(last.before) == position:
                return edits.skip_turn(steady)
        return edits.bring_back(position, self.row)


def _with_morale(position: Position, row: int, percent: int | None) -> Position:
    role = position.game.roles[position.game.row_of(row)]
    return edits.set_role(position, row, replace(role, morale=percent))


class Flee(Strict):
    kind: Literal["flee"]
    row: Row

    def apply(self, position: Position) -> Position:
        return edits.flee(position, self.row)


class BringBack(Strict):
    """One who has fled or is out returns, with at least 1 of health and of any second health."""

    kind: Literal["return"]
    row: Row

    def apply(self, position: Position) -> Position:
        status = position.status(self.row)
        if not status.out:  # Health given in the same ruling has revived it already.
            return position
        if status.out not in _DOWN:
            return edits.bring_back(position, self.row)
        return edits.adjust(position, self.row, health=max(status.health, 1))


class Join(Strict):
    """Add a fighter, who takes the next row and acts last."""

    kind: Literal["join"]
    sheet: Fighter
    side: Literal[0, 1]
    seat: SeatPlan = SeatPlan(autopilot=True)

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
    order: list[Row | Name] = Field(max_length=MAX_FIGHTERS)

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


class CallOff(Strict):
    """End the fight as a draw. It is taken up again if a fighter joins or returns."""

    kind: Literal["end"]

    def apply(self, position: Position) -> Position:
        return edits.call_off(position)


_OfOne = Adjust | SetSheet | SetModifier | SetContact | SetGrip | SetConditions | SetWeapon
_Passage = SetMorale | Surrender | Overrule | Flee | BringBack | Replace | Join
_OfAll = SetOrder | SetRules | SkipTurn | CallOff
Change = Annotated[_OfOne | SetCounter | _Passage | _OfAll, Field(discriminator="kind")]


def unwounded(positions: Iterable[Position]) -> list[int]:
    """The rows of the last position that are at their full health in all of them."""
    *earlier, last = positions
    rows = list(range(len(last.game.fighters)))
    for position in (last, *earlier):
        fighters = position.states["fighters"][0]
        lost = (fighters["full_health"] - fighters["health"]).tolist()
        rows = [row for row in rows if not lost[row]]
    return rows


def ruled(
    position: Position,
    seats: list[SeatPlan],
    changes: list[Change],
    reseated: dict[int, SeatPlan],
    last: Step | None = None,
    earlier: Iterable[Position] = (),
) -> tuple[Position, list[SeatPlan]]:
    """The position and the seats after some changes, made in order. `last` led to it."""
    seats, positions = [*seats], [*earlier, position]
    for change in changes:
        if isinstance(change, Overrule):
            position = change.apply(position, last)
        elif isinstance(change, SetSheet):
            position = change.apply(position, unwounded(positions))
        else:
            position = change.apply(position)
        positions.append(position)
        if isinstance(change, Join):
            seats.append(change.seat)
        elif isinstance(change, Replace):
            seats[change.row] = seats[change.row].model_copy(update={"alias": None})
    for row, seat in reseated.items():
        seats[position.game.row_of(row)] = seat
    return position, seats

"""Who fights whom, in what order, under which rules."""

from typing import Annotated, Any, Self

from pydantic import field_validator, model_validator

from .checked import Checked, whole
from .fighters import Fighter
from .rules import Rules

MAX_SIDE = 4


class Scene(Checked):
    """Two sides of one to four fighters.

    `order` counts the fighters from 0 through the first side and then the second. Without it the
    sides take turns.
    """

    sides: tuple[tuple[Fighter, ...], tuple[Fighter, ...]]
    order: tuple[Annotated[int, whole(0, 2 * MAX_SIDE - 1)], ...] | None = None
    rules: Rules = Rules()

    @field_validator("sides", mode="before")
    @classmethod
    def _check_the_sides(cls, sides: Any) -> Any:
        check_sides(sides)
        return sides

    @model_validator(mode="after")
    def _check_the_fighters(self) -> Self:
        fighters = self.sides[0] + self.sides[1]
        if self.order is not None and sorted(self.order) != list(range(len(fighters))):
            raise ValueError(
                f"order must list each number from 0 to {len(fighters) - 1} once, "
                f"but is {list(self.order)}"
            )
        for fighter in fighters:
            self.rules.check_equipment(fighter)
        return self


def check_sides(sides: Any) -> None:
    """Raise ValueError unless these are two lists of one to four."""
    lists = (list, tuple)
    if not (isinstance(sides, lists) and all(isinstance(side, lists) for side in sides)):
        raise ValueError("must be two lists of fighters, as in [[abel, judoka], [guard]]")
    if len(sides) != 2:
        raise ValueError(f"must be two lists of fighters, not {len(sides)}")
    for which, side in zip(("first", "second"), sides, strict=True):
        if not 1 <= len(side) <= MAX_SIDE:
            raise ValueError(
                f"must each have 1 to {MAX_SIDE} fighters, but the {which} has {len(side)}"
            )

"""A fighter's sheet."""

from operator import not_
from typing import Annotated, Any

from pydantic import Field

from .checked import Checked, Name, whole
from .techniques import Identifier, listed
from .vocabulary import MAX_AMOUNT, MAX_CONDITIONS, MAX_HEALTH, SKILLS

__all__ = ["SKILLS", "Fighter", "Skill"]

Skill = Annotated[int, whole(0, MAX_AMOUNT)]


class Fighter(Checked):
    """Four skills in dice, health, and the names of a clothing and a weapon in the rules.

    Under rules that add them it may have more `skills`, the trained `techniques` that it knows,
    and the `conditions` that it starts with.
    """

    name: Name
    melee: Skill
    dodge: Skill
    athletics: Skill
    acrobatics: Skill
    health: Annotated[int, whole(1, MAX_HEALTH)] = 12
    clothing: Name = "clothed"
    weapon: Name | None = None
    skills: dict[Identifier, Skill] = Field(default={}, exclude_if=not_)
    techniques: Annotated[tuple[Identifier, ...], listed(32)] = Field(default=(), exclude_if=not_)
    conditions: Annotated[tuple[Identifier, ...], listed(MAX_CONDITIONS)] = Field(
        default=(), exclude_if=not_
    )

    def __hash__(self) -> int:
        return hash(tuple(value for value in self.__dict__.values() if not isinstance(value, dict)))

    def but(self, **changes: Any) -> "Fighter":
        """A checked copy with some figures changed: `abel.but(weapon="knife")`."""
        return Fighter(**self.model_dump() | changes)

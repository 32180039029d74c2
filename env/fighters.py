"""A fighter's sheet."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

SKILLS = ("melee", "dodge", "athletics", "acrobatics")

Skill = Annotated[int, Field(ge=0, le=30)]


class Fighter(BaseModel):
    """Four skills in dice, health, and the names of a clothing and a weapon in the rules."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    melee: Skill
    dodge: Skill
    athletics: Skill
    acrobatics: Skill
    health: Annotated[int, Field(ge=1, le=100)] = 12
    clothing: str = "clothed"
    weapon: str | None = None

    def but(self, **changes: object) -> "Fighter":
        """A checked copy with some figures changed: `abel.but(weapon="knife")`."""
        return Fighter.model_validate(self.model_dump() | changes)

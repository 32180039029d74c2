"""A fighter's sheet."""

from typing import Annotated, Any

from .checked import Checked, Name, whole

SKILLS = ("melee", "dodge", "athletics", "acrobatics")

Skill = Annotated[int, whole(0, 30)]


class Fighter(Checked):
    """Four skills in dice, health, and the names of a clothing and a weapon in the rules."""

    name: Name
    melee: Skill
    dodge: Skill
    athletics: Skill
    acrobatics: Skill
    health: Annotated[int, whole(1, 100)] = 12
    clothing: Name = "clothed"
    weapon: Name | None = None

    def but(self, **changes: Any) -> "Fighter":
        """A checked copy with some figures changed: `abel.but(weapon="knife")`."""
        return Fighter(**self.model_dump() | changes)

"""A fighter's sheet."""

from collections.abc import Mapping
from operator import not_
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, model_validator

from .checked import Checked, Name, whole
from .techniques import Identifier, listed
from .vocabulary import CLOTHED, MAX_AMOUNT, MAX_CONDITIONS, MAX_HEALTH, SKILLS

__all__ = ["NATURES", "SKILLS", "Fighter", "Nature", "Skill"]

Skill = Annotated[int, whole(0, MAX_AMOUNT)]
Nature = Literal["non_combatant", "beast"]
NATURES: tuple[Nature, ...] = get_args(Nature)


def _is_none(value: object) -> bool:
    return value is None


class Fighter(Checked):
    """Skills in dice, health, and the names of a clothing and a weapon in the rules.

    The shipped game needs all four named skills, and a blank book only those that it lists. Any
    other skill is under `skills`. It may also have the trained `techniques` and defences that it
    knows, and the `conditions` that it starts with. One that `acts_as` a beast or a non-combatant
    has fewer actions: see `natures`.
    """

    name: Name
    melee: Skill | None = Field(default=None, exclude_if=_is_none)
    dodge: Skill | None = Field(default=None, exclude_if=_is_none)
    athletics: Skill | None = Field(default=None, exclude_if=_is_none)
    acrobatics: Skill | None = Field(default=None, exclude_if=_is_none)
    health: Annotated[int, whole(1, MAX_HEALTH)] = 12
    clothing: Name = CLOTHED
    weapon: Name | None = None
    skills: dict[Identifier, Skill] = Field(default={}, exclude_if=not_)
    techniques: Annotated[tuple[Identifier, ...], listed(40)] = Field(default=(), exclude_if=not_)
    conditions: Annotated[tuple[Identifier, ...], listed(MAX_CONDITIONS)] = Field(
        default=(), exclude_if=not_
    )
    acts_as: Nature | None = Field(default=None, exclude_if=_is_none)

    @model_validator(mode="before")
    @classmethod
    def _place_the_named_skills(cls, given: Any) -> Any:
        """They may come under `skills` with the rest, and then those count."""
        if not (isinstance(given, Mapping) and isinstance(skills := given.get("skills"), Mapping)):
            return given
        named = {skill: skills[skill] for skill in SKILLS if skill in skills}
        return {**given, **named, "skills": {k: n for k, n in skills.items() if k not in named}}

    def __hash__(self) -> int:
        return hash(tuple(value for value in self.__dict__.values() if not isinstance(value, dict)))

    @property
    def all_skills(self) -> dict[str, int]:
        """Every skill that the sheet gives, named or added."""
        named = {skill: getattr(self, skill) for skill in SKILLS}
        return {skill: dice for skill, dice in named.items() if dice is not None} | self.skills

    def with_skills(self, skills: Mapping[str, int]) -> "Fighter":
        """A checked copy with these skills changed, whether they are named or added."""
        return self.but(skills={**self.skills, **skills})

    def but(self, **changes: Any) -> "Fighter":
        """A checked copy with some figures changed: `abel.but(weapon="knife")`."""
        return Fighter(**self.model_dump() | changes)

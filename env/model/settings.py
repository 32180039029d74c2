"""What a rulebook sets, and what follows from that alone. `Rules` checks it as a whole."""

import functools
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    FieldSerializationInfo,
    PlainValidator,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from . import references, sums
from . import vocabulary as v
from .additions import Counter, Modifier
from .bases import (
    BASES,
    BLANK_SETTINGS,
    TABLES,
    Amount,
    Clothing,
    Weapon,
    extended,
    with_removals,
)
from .bases import STANDARD_SETTINGS as _STANDARD
from .checked import Checked, Name, whole
from .numbering import number_actions
from .sums import Sum
from .techniques import (
    Action,
    Condition,
    Defence,
    Effect,
    Identifier,
    Technique,
    is_about_a_target,
)

Face = Annotated[int, whole(1, 100)]


def _stand_in(given: Any) -> int | str | None:
    if given is None or isinstance(given, str):
        return given
    return int(whole(0, v.MAX_AMOUNT).func(given))  # type: ignore[call-arg]


def _table() -> Any:
    """A field that starts as its base's table."""
    return Field(default_factory=dict, validate_default=True)


def _percent(key: Any) -> Any:
    """JSON can hold only text as a key."""
    digits = key.removesuffix("%").strip() if isinstance(key, str) else ""
    return int(digits) if digits.isdecimal() and len(digits) < 5 else key


StandIn = Annotated[
    int | str | None, PlainValidator(_stand_in, json_schema_input_type=int | str | None)
]
Percent = Annotated[int, whole(0, 100), BeforeValidator(_percent)]


class Settings(Checked):
    """Each value is checked by itself."""

    base: Literal["standard", "blank"] = "standard"
    sides: Annotated[int, whole(2, 100)] = _STANDARD["sides"]
    success_on: Face = _STANDARD["success_on"]
    min_defence_dice: Amount = _STANDARD["min_defence_dice"]
    token_penalty: Amount = _STANDARD["token_penalty"]
    action_gives_token: bool = _STANDARD["action_gives_token"]
    defence_gives_token: bool = _STANDARD["defence_gives_token"]
    round_limit: Annotated[int, whole(1, v.MAX_ROUNDS)] = _STANDARD["round_limit"]
    control_zone: bool = _STANDARD["control_zone"]
    throat_penalty: Amount = _STANDARD["throat_penalty"]
    shift_bonus: Amount = _STANDARD["shift_bonus"]
    throw_damage: Amount = _STANDARD["throw_damage"]
    melee_escape: bool = _STANDARD["melee_escape"]
    allow_wait: bool = _STANDARD["allow_wait"]
    held_penalty: Amount = _STANDARD["held_penalty"]
    prone_penalty: Amount = _STANDARD["prone_penalty"]
    bare_block_penalty: Amount = _STANDARD["bare_block_penalty"]
    breath: Annotated[int, whole(1, 20)] = _STANDARD["breath"]
    weapons: dict[Name, Weapon] = _table()
    clothing: dict[Name, Clothing] = _table()
    explode_on: Face | None = None
    double_on: Face | None = None
    cancel_on: Face | None = None
    contest: Literal["book", "opposed"] = "book"
    wounded: dict[Percent, Amount] = Field(default_factory=dict)
    """From a percent of full health, to the dice lost at or below it."""
    skills: dict[Identifier, StandIn] = Field(default_factory=dict)
    """The added skills, each with what a sheet that lacks it uses, or None if none may."""
    techniques: dict[Identifier, Technique] = _table()
    """Those in force, the intercept among them. `False` in place of a shipped row removes it."""
    conditions: dict[Identifier, Condition] = _table()
    defences: dict[Identifier, Defence] = _table()
    counters: dict[Identifier, Counter] = _table()
    modifiers: dict[Identifier, Modifier] = _table()
    wound_step: Annotated[int, whole(1, v.MAX_HEALTH)] | None = None
    soak_roll: Sum = 0

    @model_validator(mode="before")
    @classmethod
    def _start_from_the_base(cls, given: Any) -> Any:
        is_blank = isinstance(given, Mapping) and given.get("base") == "blank"
        return {**BLANK_SETTINGS, **given} if is_blank else given

    @field_validator(*TABLES, mode="before")
    @classmethod
    def _extend_the_table(cls, rows: Any, info: ValidationInfo) -> Any:
        return extended(str(info.field_name), info.data.get("base", "standard"), rows)

    @field_serializer("weapons", "clothing", "techniques", "defences", mode="wrap")
    def _mark_the_removed(
        self, rows: Any, write: SerializerFunctionWrapHandler, info: FieldSerializationInfo
    ) -> dict[str, Any]:
        written = with_removals(info.field_name, self.base, write(rows))
        if info.field_name == "techniques" and "approach" in rows:
            written["approach"] = {"spend": dict(rows["approach"].spend)}
        return written

    @functools.cached_property
    def known(self) -> references.Known:
        shipped, skills = BASES[self.base], self.all_skills
        techniques = dict.fromkeys((*shipped["techniques"], *self.techniques))
        techniques.pop("approach", None)
        defences = (*{**shipped["defences"], **self.defences}, *references.resistances(skills))
        return references.Known(skills, (*techniques,), defences, self.conditions, self.counters)

    @functools.cached_property
    def own_techniques(self) -> dict[str, Technique]:
        """Those that a fighter chooses in its own turn: all but the intercept and the approach."""
        return {name: one for name, one in self.techniques.items() if name not in v.FRAME}

    def defence(self, name: str) -> Defence:
        """One of `defences`, or a `resist_SKILL`."""
        return self.defences.get(name) or Defence(skill=name.removeprefix("resist_"))

    def defences_against(self, technique: Technique) -> tuple[str, ...]:
        """Those that it lists, less any that the rules have removed."""
        return tuple(n for n in technique.defences if n in self.defences or n.startswith("resist_"))

    @property
    def may_endure(self) -> bool:
        return any(defence.spend for defence in self.defences.values())

    @functools.cached_property
    def defence_names(self) -> tuple[str, ...]:
        """Every answer to an attack, `resist_SKILL` and `endure` too, in the order of numbering."""
        return tuple(name for name in self.numbered_actions if name in self._answers)

    @functools.cached_property
    def _answers(self) -> list[str]:
        listed = {name for one in self.techniques.values() for name in self.defences_against(one)}
        fixed = [name for name in v.DEFENCES if name.removeprefix("resist_") in self.all_skills]
        listed |= {*self.defences, *(name for name in fixed if name.startswith("resist_"))}
        return sorted(listed) + ["endure"] * self.may_endure

    @functools.cached_property
    def numbered_actions(self) -> tuple[str, ...]:
        """The name of each action by its number. Not all of them are in force.

        The added ones are in alphabetical order, so that equal rules number them alike.
        """
        return number_actions([*sorted(self.techniques), *self._answers])

    @functools.cached_property
    def actions(self) -> tuple[str, ...]:
        """The actions of these rules. A runner also has `run`."""
        frame = ("approach", "wait", *["let_in"] * ("intercept" in self.techniques))
        in_force = {*frame, *self.techniques, *self._answers}
        return tuple(name for name in self.numbered_actions if name in in_force)

    @property
    def all_skills(self) -> tuple[str, ...]:
        return (*v.SKILLS * (self.base == "standard"), *sorted(self.skills))

    @property
    def numbered_conditions(self) -> tuple[str, ...]:
        return tuple(sorted(self.conditions))

    @property
    def numbered_counters(self) -> tuple[str, ...]:
        return tuple(sorted(self.counters))

    @property
    def numbered_modifiers(self) -> tuple[str, ...]:
        return tuple(sorted(self.modifiers))

    @functools.cached_property
    def trained(self) -> tuple[str, ...]:
        """The techniques and defences that only a fighter whose sheet lists them can use."""
        entries = {**self.techniques, **self.defences}
        return tuple(name for name, entry in entries.items() if entry.trained)

    def is_aimed(self, name: str, technique: Technique) -> bool:
        """Whether a technique names an enemy."""
        mine = (one for one in self.modifiers.values() if name in one.to and technique.skill)
        return technique.aimed or any(is_about_a_target(one.facts) for one in mine)

    def injures(self, effect: Effect) -> bool:
        """Whether an effect takes health, or a counter that is a second health."""
        drains = effect.kind == "drain" and self.counters[str(effect.counter)].knocks_out
        return drains or effect.kind in v.HEALTH_EFFECTS

    def largest_pool(self, action: Action, name: str) -> int:
        """The most dice that it can roll, with any sheets, any weapon and the GM's modifier."""
        rolls = "defences" if isinstance(action, Defence) else "actions"
        bonuses = [getattr(condition, rolls) for condition in self.conditions.values()]
        bonuses += [one.dice for one in self.modifiers.values() if name in one.to]
        dice = sums.greatest(action.skill or 0) + 2 * v.MAX_AMOUNT + self.shift_bonus
        return dice + sum(max(bonus, 0) for bonus in (*bonuses, action.dice))

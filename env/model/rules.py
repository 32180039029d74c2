"""A rulebook: its settings, equipment, techniques and conditions. What they do is in the kernel."""

import functools
from collections.abc import Generator, Mapping
from operator import not_
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from ...configs import FOLDER
from ..errors import RandoriError, nearest, shown, suggest
from ..words import Label, Message, phrases
from . import references
from . import vocabulary as v
from .checked import Checked, Name, whole
from .fighters import Fighter
from .techniques import Condition, Dice, Identifier, Technique, one_of

Amount = Annotated[int, whole(0, v.MAX_AMOUNT)]
Face = Annotated[int, whole(1, 100)]

# The tables that a rules file extends key by key.
TABLES = ("weapons", "clothing", "techniques", "conditions")
MAX_TABLE_ROWS = 1000

STANDARD_FILE = FOLDER / "standard.yaml"
_STANDARD = yaml.safe_load(STANDARD_FILE.read_text(encoding="utf-8"))


class Weapon(Checked):
    damage: Amount
    close_penalty: Amount
    dice: Dice = Field(default=0, exclude_if=not_)
    block: Dice = Field(default=0, exclude_if=not_)
    reach: bool = Field(default=True, exclude_if=bool)


class Clothing(Checked):
    """The dice that a grab of the body, and of the throat, loses; and the damage that it stops."""

    body: Amount
    throat: Amount
    soak: Amount = Field(default=0, exclude_if=not_)


_ROWS: dict[str, type[Checked]] = dict(
    zip(TABLES, (Weapon, Clothing, Technique, Condition), strict=True)
)


def _shipped(table: str) -> dict[str, Any]:
    return {name: _ROWS[table](**row) for name, row in _STANDARD.get(table, {}).items()}


SHIPPED = {table: _shipped(table) for table in TABLES}


def _stand_in(given: Any) -> int | str:
    if isinstance(given, str):
        return one_of(given, v.SKILLS, "skill")
    return int(whole(0, v.MAX_AMOUNT).func(given))  # type: ignore[call-arg]


def _percent(key: Any) -> Any:
    """JSON can hold only text as a key."""
    digits = key.removesuffix("%").strip() if isinstance(key, str) else ""
    return int(digits) if digits.isdecimal() and len(digits) < 5 else key


StandIn = Annotated[int | str, PlainValidator(_stand_in, json_schema_input_type=int | str)]
Percent = Annotated[int, whole(0, 100), BeforeValidator(_percent)]


class Rules(Checked):
    """Every setting, with its default. The tables are extended, never replaced."""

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
    weapons: dict[Name, Weapon] = Field(default_factory=lambda: dict(SHIPPED["weapons"]))
    clothing: dict[Name, Clothing] = Field(default_factory=lambda: dict(SHIPPED["clothing"]))
    explode_on: Face | None = None
    double_on: Face | None = None
    cancel_on: Face | None = None
    contest: Literal["book", "opposed"] = "book"
    wounded: dict[Percent, Amount] = Field(default_factory=dict)
    """From a percent of full health, to the dice lost at or below it."""
    skills: dict[Identifier, StandIn] = Field(default_factory=dict)
    """The added skills, each with what a sheet that lacks it uses."""
    techniques: dict[Identifier, Technique] = Field(
        default_factory=lambda: dict(SHIPPED["techniques"])
    )
    """Those in force. Give `False` in place of a shipped one to remove it."""
    conditions: dict[Identifier, Condition] = Field(default_factory=dict)

    @field_validator(*TABLES, mode="before")
    @classmethod
    def _extend_the_shipped_table(cls, rows: Any, info: ValidationInfo) -> Any:
        table = str(info.field_name)
        return _extended(table, SHIPPED[table], rows)

    @field_serializer("techniques")
    def _mark_the_removed(
        self, techniques: dict[str, Technique]
    ) -> dict[str, Technique | Literal[False]]:
        return dict.fromkeys(SHIPPED["techniques"], False) | techniques  # type: ignore[return-value]

    @model_validator(mode="after")
    def _check_the_die(self) -> Self:
        for key in ("success_on", "explode_on", "double_on"):
            face = getattr(self, key) or self.success_on
            if face > self.sides:
                raise ValueError(Message("die.no_face", key=key, face=face, sides=self.sides))
            if face < self.success_on:
                raise ValueError(Message("die.too_low", key=key, least=self.success_on))
        if self.cancel_on and self.cancel_on >= self.success_on:
            raise ValueError(Message("die.cancels_success", least=self.success_on))
        if self.explode_on and self.explode_on < (least := (self.sides + 1) // 2 + 1):
            raise ValueError(Message("die.explodes_too_often", least=least))
        return self

    @model_validator(mode="after")
    def _check_the_names(self) -> Self:
        added = [name for name in self.techniques if name not in SHIPPED["techniques"]]
        references.check_added_names(
            {"skills": self.skills, "conditions": self.conditions, "techniques": added}
        )
        for name, technique in self.techniques.items():
            if technique is not SHIPPED["techniques"].get(name):
                self.check_technique(technique, f"techniques.{name}")
        barrable = (*SHIPPED["techniques"], *added, *references.defences_under(self.skills))
        for name, condition in self.conditions.items():
            references.check_bars(name, condition, barrable)
        return self

    def __hash__(self) -> int:
        values = (getattr(self, key) for key in _KEYS)
        return hash(tuple(len(value) if isinstance(value, dict) else value for value in values))

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        """Pydantic's own would list the cached properties too."""
        yield from ((key, getattr(self, key)) for key in _KEYS)

    @functools.cached_property
    def numbered_actions(self) -> tuple[str, ...]:
        """The name of each action by its number. Not all of them are in force.

        The added ones are in alphabetical order, so that equal rules number them alike.
        """
        defences = {name for technique in self.techniques.values() for name in technique.defences}
        added = [*sorted(self.techniques), *sorted(defences)]
        return tuple(dict.fromkeys((*v.ACTIONS, *v.OCCASIONAL, *added)))

    @functools.cached_property
    def actions(self) -> tuple[str, ...]:
        """The actions of these rules. A runner also has `run`."""
        gone = {*v.OCCASIONAL, *SHIPPED["techniques"]} - self.techniques.keys()
        return tuple(name for name in self.numbered_actions if name not in gone)

    @property
    def defences(self) -> tuple[str, ...]:
        possible = references.defences_under(self.skills)
        return tuple(name for name in self.numbered_actions if name in possible)

    @property
    def all_skills(self) -> tuple[str, ...]:
        return (*v.SKILLS, *sorted(self.skills))

    @property
    def numbered_conditions(self) -> tuple[str, ...]:
        return tuple(sorted(self.conditions))

    def skill_of(self, fighter: Fighter, skill: str) -> int:
        """A fighter's dice in any skill, even an added one that its sheet lacks."""
        found = fighter.skills.get(skill, self.skills[skill]) if skill in self.skills else skill
        return found if isinstance(found, int) else int(getattr(fighter, found))

    def label(self, name: str) -> str:
        """What people call an action, a condition or a skill. `Phrases.text` words it."""
        entry = self.techniques.get(name) or self.conditions.get(name)
        if entry and entry.label:
            return Label(entry.label)
        for kind in ("action", "skill"):
            if not (name in self.conditions or name in self.skills) and phrases("en").has(
                f"{kind}.{name}"
            ):
                return Message(f"{kind}.{name}")
        if name in self.skills and phrases("en").has(f"added_skill.{name}"):
            return Message(f"added_skill.{name}")
        if name.startswith("resist_"):
            return Message("resist_with", skill=self.label(name.removeprefix("resist_")))
        return name.replace("_", " ")

    @functools.cached_property
    def labels(self) -> dict[str, str]:
        """The label of each `action.NAME`, `skill.NAME` and `condition_name.NAME`."""
        kinds = {
            "action": self.numbered_actions,
            "skill": self.skills,
            "condition_name": self.conditions,
        }
        return {f"{kind}.{name}": self.label(name) for kind in kinds for name in kinds[kind]}

    def but(self, **changes: Any) -> "Rules":
        """A checked copy with changes: `rules.but(breath=3, weapons={"knife": {"damage": 3}})`."""
        settings = dict(self) | changes
        for table in TABLES:
            try:
                rows = _extended(table, getattr(self, table), changes.get(table, {}))
            except ValueError as error:
                place = f"Rules: {table}"
                raise RandoriError(Message("rulebook.at", place=place, fault=error)) from None
            if table == "techniques" and isinstance(rows, dict):
                rows = dict.fromkeys(SHIPPED[table], False) | rows
            settings[table] = rows
        return Rules(**settings)

    def changes(self) -> dict[str, Any]:
        """What differs from the defaults, as a rules file would list it."""
        settings, defaults = self.model_dump(mode="json"), Rules().model_dump(mode="json")
        changed = {key: value for key, value in settings.items() if value != defaults[key]}
        if "wounded" in changed:
            changed["wounded"] = dict(self.wounded)
        for table in changed.keys() & TABLES:
            rows = [(n, row) for n, row in changed[table].items() if row != defaults[table].get(n)]
            if table in ("techniques", "conditions"):
                blank = _blank(table)
                rows = [
                    (name, row and _unlike(row, defaults[table].get(name, blank)))
                    for name, row in rows
                ]
            changed[table] = dict(rows)
        return changed

    def check_technique(self, technique: Technique, place: str) -> None:
        """Raise ValueError if a technique names something that these rules lack."""
        references.check_technique(place, technique, self.skills, self.conditions)

    def check_equipment(self, fighter: Fighter) -> None:
        """Refuse a sheet with a weapon, a clothing or anything else that these rules lack."""
        for kind, names, table in (
            ("weapon", [fighter.weapon] if fighter.weapon else [], self.weapons),
            ("clothing", [fighter.clothing], self.clothing),
            ("skill", fighter.skills, self.skills),
            ("technique", fighter.techniques, self.techniques),
            ("condition", fighter.conditions, self.conditions),
        ):
            for name in names:
                if name not in table:
                    hint = suggest(name, table) if table else Message("rulebook.none_defined")
                    values = {"fighter": fighter.name, "word": shown(name), "hint": hint}
                    raise RandoriError(Message(f"rulebook.sheet_has.{kind}", **values))


_KEYS = tuple(Rules.model_fields)


def _blank(table: str) -> dict[str, Any]:
    return _ROWS[table].model_construct().model_dump(mode="json")


def _unlike(row: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in row.items() if key not in usual or value != usual[key]}


def _extended(table: str, known: Mapping[str, Checked], rows: Any) -> Any:
    """A table with rows added, changed or removed. A changed row keeps what is left unsaid."""
    if not isinstance(rows, Mapping):
        return rows  # The field's own type refuses this.
    if len(rows) > MAX_TABLE_ROWS:
        raise ValueError(Message("must.list_at_most", most=MAX_TABLE_ROWS, count=len(rows)))
    fields = _ROWS[table].model_fields
    required = [key for key, field in fields.items() if field.is_required()]
    extended: dict[Any, Any] = dict(known)
    for name, row in rows.items():
        if row is False and table in ("techniques", "conditions"):
            one_of(name, {**SHIPPED[table], **known}, table.removesuffix("s"))
            extended.pop(name, None)
            continue
        row = {} if row is None and table == "conditions" else row
        if isinstance(row, Mapping) and (old := known.get(name) or SHIPPED[table].get(name)):
            row = {**dict(old), **row}
        elif isinstance(row, Mapping) and row.keys() <= fields.keys() and set(required) - set(row):
            close = nearest(str(name), known)
            hint = [Message("hint_of.nearest", word=close)] if close else []
            code = "rulebook.new_or_misspelt" if close else "rulebook.new"
            raise ValueError(Message(code, word=shown(name), keys=required, hint=hint))
        extended[name] = row
    return extended

"""The settings of the rules, and where each comes from. What they do is in the kernel."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import ValidationInfo, field_validator, model_validator

from ..errors import RandoriError, nearest, shown, suggest
from .checked import Checked, Name, whole
from .fighters import Fighter

Amount = Annotated[int, whole(0, 30)]

TABLES = ("weapons", "clothing")
MAX_TABLE_ROWS = 1000


class Weapon(Checked):
    damage: Amount
    close_penalty: Amount


class Clothing(Checked):
    """The dice that a grab of the body, and of the throat, loses."""

    body: Amount
    throat: Amount


_WEAPONS = {
    "baton": Weapon(damage=1, close_penalty=1),
    "knife": Weapon(damage=2, close_penalty=0),
    "sabre": Weapon(damage=3, close_penalty=3),
}
_CLOTHING = {
    "clothed": Clothing(body=0, throat=0),
    "bare": Clothing(body=4, throat=0),
    "oiled": Clothing(body=8, throat=8),
}


class Rules(Checked):
    """Every setting, with its default. The two tables are extended, never replaced."""

    sides: Annotated[int, whole(2, 100)] = 6
    success_on: Annotated[int, whole(1, 100)] = 5
    min_defence_dice: Amount = 0
    token_penalty: Amount = 2
    action_gives_token: bool = True
    defence_gives_token: bool = False
    round_limit: Annotated[int, whole(1, 200)] = 30
    control_zone: bool = True
    throat_penalty: Amount = 4
    shift_bonus: Amount = 2
    throw_damage: Amount = 4
    melee_escape: bool = True
    allow_wait: bool = False
    held_penalty: Amount = 1
    prone_penalty: Amount = 2
    bare_block_penalty: Amount = 2
    breath: Annotated[int, whole(1, 20)] = 4
    weapons: dict[Name, Weapon] = _WEAPONS
    clothing: dict[Name, Clothing] = _CLOTHING

    @field_validator(*TABLES, mode="before")
    @classmethod
    def _extend_the_shipped_table(cls, rows: Any, info: ValidationInfo) -> Any:
        return _extended(cls.model_fields[str(info.field_name)].default, rows)

    @model_validator(mode="after")
    def _check_the_die(self) -> Self:
        if self.success_on > self.sides:
            raise ValueError(
                f"success_on is {self.success_on}, which a die of {self.sides} sides never shows. "
                f"Set success_on to {self.sides} or less."
            )
        return self

    def __hash__(self) -> int:
        return hash(tuple(value for value in self.__dict__.values() if not isinstance(value, dict)))

    def but(self, **changes: Any) -> "Rules":
        """A checked copy with changes: `rules.but(breath=3, weapons={"knife": {"damage": 3}})`."""
        settings = dict(self) | changes
        for table in TABLES:
            try:
                settings[table] = _extended(getattr(self, table), settings[table])
            except ValueError as error:
                raise RandoriError(f"Rules: {table}: {error}") from None
        return Rules(**settings)

    def changes(self) -> dict[str, Any]:
        """What differs from the defaults, as a rules file would list it."""
        settings, defaults = self.model_dump(), Rules().model_dump()
        changed = {key: value for key, value in settings.items() if value != defaults[key]}
        for table in changed.keys() & TABLES:
            rows = changed[table].items()
            changed[table] = {name: row for name, row in rows if row != defaults[table].get(name)}
        return changed

    def check_equipment(self, fighter: Fighter) -> None:
        """Refuse a fighter whose weapon or clothing these rules do not list."""
        for kind, name, table in (
            ("weapon", fighter.weapon, self.weapons),
            ("clothing", fighter.clothing, self.clothing),
        ):
            if name is not None and name not in table:
                raise RandoriError(
                    f"{fighter.name} has the unknown {kind} {shown(name)}. {suggest(name, table)} "
                    "A rules file can add more."
                )


def _extended(table: Mapping[str, Checked], rows: Any) -> Any:
    """A table with rows added. A row that it has already keeps the figures left unsaid."""
    if not isinstance(rows, Mapping):
        return rows  # The field's own type refuses this.
    if len(rows) > MAX_TABLE_ROWS:
        raise ValueError(f"must have at most {MAX_TABLE_ROWS} entries, but has {len(rows)}")
    figures = type(next(iter(table.values()))).model_fields
    extended: dict[Any, Any] = dict(table)
    for name, row in rows.items():
        if isinstance(row, Mapping) and name in table:
            row = {**table[name].model_dump(), **row}
        elif isinstance(row, Mapping) and row.keys() < figures.keys():
            close = nearest(str(name), table)
            hint = f" Did you mean '{close}'?" if close else ""
            raise ValueError(f"{shown(name)} is new, so it needs {' and '.join(figures)}.{hint}")
        extended[name] = row
    return extended


Tag = Literal["book", "reading", "house"]

# Where each setting's default comes from: the rulebook states it, its worked examples imply it
# but allow another reading, or the page is silent and the choice is ours.
TAGS: dict[str, Tag] = {
    "sides": "house",
    "success_on": "house",
    "min_defence_dice": "reading",
    "token_penalty": "book",
    "action_gives_token": "reading",
    "defence_gives_token": "reading",
    "round_limit": "house",
    "control_zone": "book",
    "throat_penalty": "book",
    "shift_bonus": "house",
    "throw_damage": "house",
    "melee_escape": "reading",
    "allow_wait": "house",
    "held_penalty": "house",
    "prone_penalty": "house",
    "bare_block_penalty": "house",
    "breath": "house",
    "weapons": "house",
    "clothing": "house",  # As a whole: only its three shipped body penalties are the book's.
}
CLOTHING_TAGS: dict[str, Tag] = {"body": "book", "throat": "house"}

# The other ways to read the rulebook, as changes to the defaults: `rules.but(**READINGS[name])`.
READINGS: dict[str, dict[str, Any]] = {
    "reaction": {"action_gives_token": False, "defence_gives_token": True},
    "last_die": {"min_defence_dice": 1},
    "no_melee_escape": {"melee_escape": False},
}

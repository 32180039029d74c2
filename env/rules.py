"""The settings of the rules. What they do is in the kernel."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

Amount = Annotated[int, Field(ge=0, le=30)]


class Weapon(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    damage: Amount
    close_penalty: Amount


class Clothing(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    body: Amount
    throat: Amount


class Rules(BaseModel):
    """Every setting, with its default."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    sides: Annotated[int, Field(ge=2, le=100)] = 6
    success_on: Annotated[int, Field(ge=1, le=100)] = 5
    min_defence_dice: Amount = 0
    token_penalty: Amount = 2
    action_gives_token: bool = True
    defence_gives_token: bool = False
    round_limit: Annotated[int, Field(ge=1, le=200)] = 30
    control_zone: bool = True
    throat_penalty: Amount = 4
    shift_bonus: Amount = 2
    throw_damage: Amount = 4
    melee_escape: bool = True
    allow_wait: bool = False
    held_penalty: Amount = 1
    prone_penalty: Amount = 2
    bare_block_penalty: Amount = 2
    breath: Annotated[int, Field(ge=1, le=20)] = 4
    weapons: dict[str, Weapon] = {
        "baton": Weapon(damage=1, close_penalty=1),
        "knife": Weapon(damage=2, close_penalty=0),
        "sabre": Weapon(damage=3, close_penalty=3),
    }
    clothing: dict[str, Clothing] = {
        "clothed": Clothing(body=0, throat=0),
        "bare": Clothing(body=4, throat=0),
        "oiled": Clothing(body=8, throat=8),
    }

    def __hash__(self) -> int:
        return hash(tuple(value for _, value in self if not isinstance(value, dict)))

    def but(self, **changes: Any) -> "Rules":
        """A checked copy with some settings changed. The two tables are extended, not replaced."""
        settings = self.model_dump()
        for table in ("weapons", "clothing"):
            changes[table] = settings[table] | changes.get(table, {})
        return Rules.model_validate(settings | changes)

    def changes(self) -> dict[str, Any]:
        """What differs from the defaults, as a rules file would list it."""
        default = Rules().model_dump()
        return {key: value for key, value in self.model_dump().items() if value != default[key]}

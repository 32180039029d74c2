"""What routes are given, and the parts of a request that several of them share."""

import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, ValidationError

from ...env.errors import FileError, RandoriError, shown
from ...env.files.fighters import every_shipped_fighter
from ...env.files.spellings import find_name, suggest_name
from ...env.files.stakes import Cast
from ...env.folders import data_folder
from ...env.model.fighters import Fighter
from ...env.model.problems import explain
from ...env.model.rules import Rules
from ...env.model.scenes import Scene, numbered
from ...env.play.game import Game, Position
from ...env.words import Message
from ..session.store import FightStore
from ..validation import Strict
from ..wording import Wording
from .balance.run import BalanceDesk
from .library.library import Library
from .table.analyst import Analyst


@dataclass
class Services:
    store: FightStore
    library: Library
    analyst: Analyst = field(default_factory=Analyst)
    balance: BalanceDesk = field(default_factory=BalanceDesk)
    progress: Path = field(default_factory=data_folder)
    """The folder that holds this player's progress and open drills."""
    drilling: threading.Lock = field(default_factory=threading.Lock)


async def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _wording(lang: Literal["en", "ru"] = "en") -> Wording:
    return Wording(lang)


async def _content(request: Request) -> bytes:
    return await request.body()


Served = Annotated[Services, Depends(services_of)]


def rules_in_force(served: Served) -> Rules:
    return served.library.rules()


InForce = Annotated[Rules, Depends(rules_in_force)]
LANGUAGE = Depends(_wording)
Words = Annotated[Wording, LANGUAGE]
Seed = Annotated[int, Field(ge=0, lt=2**32)]

Upload = Annotated[bytes, Depends(_content)]
Filename = Annotated[str, Query(max_length=255, description="Tells the format; never opened.")]
RAW_BODY: dict[str, Any] = {
    "requestBody": {"required": True, "content": {"application/octet-stream": {}}}
}


def _kind_of(member: object) -> str:
    return "[name]" if isinstance(member, str) else "[sheet]"


# Told apart first, so that a wrong sheet is not also faulted for being no name. A fault's place
# leaves out the steps that are in brackets.
Member = Annotated[
    Annotated[Fighter, Tag("[sheet]")] | Annotated[str, Tag("[name]")],
    Discriminator(_kind_of),
    Field(description="A sheet, or a built-in fighter's name in any case and either language."),
]

Who = Annotated[int | str, Field(union_mode="left_to_right", description="A row, or a name.")]


def sheet_of(member: Fighter | str) -> Fighter:
    """Unlike `load_fighter`, this never takes a name for a path."""
    if isinstance(member, Fighter):
        return member
    shipped = every_shipped_fighter()
    if name := find_name(member, shipped):
        return shipped[name]
    hint = suggest_name(member, shipped)
    raise RandoriError(Message("request.no_fighter", name=shown(member), hint=hint))


def _name_at(row: int, names: tuple[str, ...]) -> str:
    if not 0 <= row < len(names):
        raise RandoriError(Message("game.no_row", row=row, last=len(names) - 1))
    return names[row]


class SceneRequest(BaseModel):
    """Two sides, and any other key of a `Scene`, such as `goal`, `morale` or `position`.

    Rows count from 0 through the first side and then the second.
    """

    model_config = ConfigDict(extra="allow")  # The scene itself refuses what it does not know.

    sides: tuple[list[Member], list[Member]]
    order: list[Who] | None = Field(default=None, description="By default the sides alternate.")
    rules: Rules = Field(default=Rules(), description="Only what differs from the default rules.")

    def build(self) -> Scene:
        sides = tuple(tuple(map(sheet_of, side)) for side in self.sides)
        try:
            return Scene.model_validate(self._spelt_out(sides[0] + sides[1]) | {"sides": sides})
        except ValidationError as error:
            raise RandoriError(explain(error, Scene, Message("request.scene"))) from None

    def _spelt_out(self, fighters: tuple[Fighter, ...]) -> dict[str, Any]:
        """Its keys, with fighters found by name as a file's are."""
        names, keys = numbered(fighters), dict(self)
        if self.order and any(isinstance(who, str) for who in self.order):
            cast = Cast([one.name for one in fighters], names, Message("request.scene"))
            # A file's numbers count from 1, so the rows go as names.
            order = [one if isinstance(one, str) else _name_at(one, names) for one in self.order]
            try:
                keys["order"] = cast.order(order)
            except FileError as error:
                raise RandoriError(*error.args) from None

        def spelt(value: Any, *, keyed: bool = False) -> Any:
            if isinstance(value, dict):
                return {spelt(key) if keyed else key: spelt(item) for key, item in value.items()}
            if isinstance(value, list):
                return [*map(spelt, value)]
            return (find_name(value, names) or value) if isinstance(value, str) else value

        for key in keys.keys() & {"goal", "morale", "leaders", "behind"}:
            keys[key] = spelt(keys[key], keyed=key != "goal")
        return keys


class Situation(Strict):
    scene: SceneRequest
    position: str = Field(
        default="",
        max_length=4000,
        description="Such as `r3 A12t1 B9 A:body:B turn:B`. By default the scene's start.",
    )
    initiative: list[int] | None = Field(
        default=None,
        description="By row, the successes rolled for the scene's `initiative`. Without them all "
        "are tied, so the greater skill goes first; but a forecast of the start rolls them.",
    )

    def build(self) -> Position:
        game = Game.of(self.scene.build())
        if game.initiative or self.initiative is not None:
            tied = [0] * len(game.sides)
            game = game.ordered(tied if self.initiative is None else self.initiative)
        return Position.parse(game, self.position) if self.position.strip() else game.start()

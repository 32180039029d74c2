"""A fight as plain data: its game, its seed and every move, roll and ruling.

Format 1 stored the whole game with each ruling that changed it, and later ones store the changes.
Format 3 can also hold rolls for initiative, and rules with defences, counters and modifiers.
"""

import copy
from dataclasses import fields
from typing import Annotated, Any, NamedTuple, Protocol, Self

from pydantic import BaseModel, ConfigDict, Field, StrictInt, TypeAdapter, model_validator

from ..errors import FileError, RandoriError
from ..files import check_format, validate
from ..model.fighters import Fighter
from ..model.rules import Rules
from ..model.scenes import Role
from ..model.techniques import Technique
from ..words import Message
from .game import Game, Position
from .moves import Move
from .patches import difference, patch
from .steps import Edit, Event, Initiative, Roll, Step

FORMAT = 3

_INITIATIVE = TypeAdapter(Initiative)


class Recordable(Protocol):
    @property
    def start(self) -> Position: ...
    @property
    def seed(self) -> int: ...
    @property
    def steps(self) -> tuple[Step, ...]: ...
    @property
    def undone(self) -> tuple[Step, ...]: ...
    @property
    def notes(self) -> dict[str, Any]: ...
    @property
    def initiative(self) -> Initiative | None: ...


class Replay(NamedTuple):
    start: Position
    seed: int
    steps: tuple[Step, ...]
    undone: tuple[Step, ...]
    notes: dict[str, Any]
    initiative: Initiative | None


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Game(_Strict):
    fighters: tuple[Fighter, ...]
    sides: tuple[StrictInt, ...]
    order: tuple[StrictInt, ...]
    rules: Rules
    modifiers: tuple[StrictInt, ...]
    roles: tuple[Role, ...] = ()
    starts_at: str | None = None
    initiative: str | None = None
    improvised: Technique | None = None

    def build(self) -> Game:
        return Game(**dict(self))


class _Event(_Strict):
    move: str | None = None
    target: StrictInt | None = None
    roll: StrictInt | None = None
    faces: tuple[StrictInt, ...] | None = None
    edit: str | None = None
    game: _Game | None = None
    changes: list[list[Any]] = []
    note: str = ""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.move, self.roll, self.edit).count(None) != 2:
            raise ValueError(Message("record.one_thing"))
        return self

    def build(self, game: Game) -> Event:
        if self.move is not None:
            return Move(self.move, self.target)
        if self.roll is not None:
            return Roll(self.roll, self.faces)
        game = self.game.build() if self.game else game
        game = _patched(game, self.changes) if self.changes else game
        return Edit(Position.parse(game, self.edit or ""), self.note)


class _Record(_Strict):
    game: _Game
    start: str
    seed: Annotated[StrictInt, Field(ge=0)]
    events: list[_Event]
    undone: list[_Event] = []
    notes: dict[str, Any] = {}
    initiative: Initiative | None = None

    @model_validator(mode="after")
    def _everyone_rolled(self) -> Self:
        if self.initiative and len(self.initiative.rolls) != len(self.game.fighters):
            raise ValueError(Message("game.initiative", count=len(self.game.fighters)))
        return self


def to_record(fight: Recordable) -> dict[str, Any]:
    """A fight as data that JSON can hold. Every setting is listed, in case a default changes."""
    game = fight.start.game
    unused = {field.name for field in fields(game) if getattr(game, field.name) is None}
    rolled = fight.initiative and _INITIATIVE.dump_python(fight.initiative, mode="json")
    return {
        "format": FORMAT,
        "game": _written(game, set(_Game.model_fields) - unused),
        "start": str(fight.start),
        "seed": fight.seed,
        "events": [_event(step) for step in fight.steps],
        "undone": [_event(step) for step in fight.undone],
        "notes": fight.notes,
        **({"initiative": rolled} if rolled else {}),
    }


def replay(data: Any, source: str) -> Replay:
    """Play a record through, checking each event against the rules."""
    record = validate(_Record, check_format(data, "saved fight", FORMAT, source), source)
    steps: list[Step] = []
    try:
        start = position = Position.parse(record.game.build(), record.start)
    except RandoriError as error:
        raise FileError(Message("record.at_start", source=source, fault=error)) from None
    for number, event in enumerate(record.events + record.undone, 1):
        try:
            steps.append(Step.of(position, event.build(position.game)))
        except RandoriError as error:
            fault = Message("record.at_event", source=source, number=number, fault=error)
            raise FileError(fault) from None
        position = steps[-1].after
    done = len(record.events)
    played, undone = tuple(steps[:done]), tuple(steps[done:])
    return Replay(start, record.seed, played, undone, record.notes, record.initiative)


def _written(game: Game, keys: set[str]) -> dict[str, Any]:
    whole = _Game.model_construct(**{key: getattr(game, key) for key in _Game.model_fields})
    written = whole.model_dump(mode="json", include=keys)
    return written if game.has_roles or "roles" not in keys else written | {"roles": []}


def _patched(game: Game, changes: list[list[Any]]) -> Game:
    try:
        keys = {path[0] for path, *_ in changes}
        written = _written(game, keys)
        patch(written, copy.deepcopy(changes))
    except (LookupError, TypeError, ValueError):
        raise RandoriError(Message("record.changes")) from None
    kept = {key: getattr(game, key) for key in _Game.model_fields}
    return validate(_Game, kept | written, "changes").build()


def _event(step: Step) -> dict[str, Any]:
    event, data = step.event, dict[str, Any]()
    if isinstance(event, Edit):
        old, new = step.before.game, step.after.game
        keys = {key for key in _Game.model_fields if getattr(old, key) != getattr(new, key)}
        changes = list(difference(_written(old, keys), _written(new, keys)))
        data = {"edit": str(step.after), "note": event.note or None, "changes": changes or None}
    elif isinstance(event, Roll):
        faces = None if event.faces is None else list(event.faces)
        data = {"roll": int(event.successes), "faces": faces}
    else:
        data = {"move": event.action, "target": event.target}
    return {key: value for key, value in data.items() if value is not None}

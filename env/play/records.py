"""A fight as plain data: its game, its seed and every move, roll and ruling."""

import json
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StrictInt, model_validator

from ..errors import FileError, RandoriError
from ..files import check_format, parse_document, read_bytes, validate, write_atomically
from ..model.fighters import Fighter
from ..model.rules import Rules
from .fight import Edit, Event, Fight, Roll, Step
from .game import Game
from .moves import Move
from .position import Position

FORMAT = 1


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Game(_Strict):
    fighters: tuple[Fighter, ...]
    sides: tuple[StrictInt, ...]
    order: tuple[StrictInt, ...]
    rules: Rules
    modifiers: tuple[StrictInt, ...]

    def build(self) -> Game:
        return Game(self.fighters, self.sides, self.order, self.rules, self.modifiers)


class _Event(_Strict):
    move: str | None = None
    target: StrictInt | None = None
    roll: StrictInt | None = None
    faces: tuple[StrictInt, ...] | None = None
    edit: str | None = None
    game: _Game | None = None
    note: str = ""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.move, self.roll, self.edit).count(None) != 2:
            raise ValueError("an event has exactly one of move, roll and edit")
        return self

    def build(self, game: Game) -> Event:
        if self.move is not None:
            return Move(self.move, self.target)
        if self.roll is not None:
            return Roll(self.roll, self.faces)
        game = self.game.build() if self.game else game
        return Edit(Position.parse(game, self.edit or ""), self.note)


class _Record(_Strict):
    game: _Game
    start: str
    seed: Annotated[StrictInt, Field(ge=0)]
    events: list[_Event]
    undone: list[_Event] = []
    notes: dict[str, Any] = {}


def to_record(fight: Fight) -> dict[str, Any]:
    """A fight as data that JSON can hold. Every setting is listed, in case a default changes."""
    return {
        "format": FORMAT,
        "game": _game(fight.start.game),
        "start": str(fight.start),
        "seed": fight.seed,
        "events": [_event(step) for step in fight.steps],
        "undone": [_event(step) for step in fight.undone],
        "notes": fight.notes,
    }


def from_record(data: Any, source: str = "The record") -> Fight:
    """Replay a record, checking each event against the rules. `source` names it in messages."""
    record = validate(_Record, check_format(data, "saved fight", FORMAT, source), source)
    place = "game"
    try:
        fight = Fight(Position.parse(record.game.build(), record.start), seed=record.seed)
        for number, event in enumerate(record.events + record.undone, 1):
            place = f"event {number}"
            fight.apply(event.build(fight.game))
    except RandoriError as error:
        raise FileError(f"{source}, {place}: {error}") from None
    fight.notes = record.notes
    return fight.undo(len(record.undone))


def save_fight(fight: Fight, path: str | Path) -> None:
    write_atomically(path, json.dumps(to_record(fight), ensure_ascii=False) + "\n")


def load_fight(path: str | Path) -> Fight:
    return from_record(parse_document(read_bytes(path), str(path)), str(path))


def _game(game: Game) -> dict[str, Any]:
    return _Game(**{field: getattr(game, field) for field in _Game.model_fields}).model_dump(
        mode="json"
    )


def _event(step: Step) -> dict[str, Any]:
    event, data = step.event, dict[str, Any]()
    if isinstance(event, Edit):
        changed = step.after.game != step.before.game
        data = {"edit": str(step.after), "note": event.note or None}
        data["game"] = _game(step.after.game) if changed else None
    elif isinstance(event, Roll):
        faces = None if event.faces is None else list(event.faces)
        data = {"roll": int(event.successes), "faces": faces}
    else:
        data = {"move": event.action, "target": event.target}
    return {key: value for key, value in data.items() if value is not None}

"""A fight: a starting position and a list of what happened since."""

import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..errors import IllegalError, RandoriError
from ..files import read_stored, write_stored
from ..model.scenes import Scene
from ..words import Message
from .game import Game, Position
from .moves import Move, Option
from .records import replay, to_record
from .steps import Edit, Event, Initiative, Roll, Step, initiative_rolls, seeded_roll

__all__ = ["Edit", "Event", "Fight", "Initiative", "Roll", "Step", "from_record"]


class Fight:
    """A fight that can be played, undone, saved and replayed.

    >>> fight = Fight("abel", "baker", seed=7)
    >>> fight.play("approach").play("intercept").roll(2).play("dodge").position.pool.dice
    5
    """

    def __init__(
        self,
        first: Any,
        second: Any = None,
        rules: Any = None,
        *,
        seed: int | None = None,
        initiative: Sequence[int] | None = None,
    ) -> None:
        """Start a duel of two fighters, or from one Scene, Game or Position.

        `initiative` gives by row the successes on real dice, for a scene that rolls for its order.
        """
        if isinstance(first, Scene | Game | Position):
            if second is not None or rules is not None:
                raise RandoriError(Message("play.brings_its_own"))
            game = Game.of(first) if isinstance(first, Scene) else first
        elif second is None:
            raise RandoriError(Message("play.two_fighters"))
        else:
            game = Game.duel(first, second, rules)
        if seed is not None and seed < 0:
            raise RandoriError(Message("play.seed", seed=seed))
        self.seed = secrets.randbelow(10**9) if seed is None else seed
        if isinstance(game, Position) and game.game.initiative and game == game.game.start():
            game = game.game
        self.initiative: Initiative | None = None
        if isinstance(game, Game) and game.initiative:
            typed = None if initiative is None else tuple(map(Roll, initiative))
            rolls = initiative_rolls(game, self.seed) if typed is None else typed
            self.initiative = Initiative(game.initiative, rolls)
            game = game.ordered([roll.successes for roll in rolls])
        elif initiative is not None:
            raise IllegalError(Message("game.no_initiative"))
        self.start = game.start() if isinstance(game, Game) else game
        self.notes: dict[str, Any] = {}
        """Anything that JSON can hold, saved with the fight: who played which side, for one."""
        self._steps: list[Step] = []
        self._undone: list[Step] = []

    @property
    def position(self) -> Position:
        return self._steps[-1].after if self._steps else self.start

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(self._steps)

    @property
    def undone(self) -> tuple[Step, ...]:
        """What `redo` would bring back, next first."""
        return tuple(reversed(self._undone))

    def options(self, *, unavailable: bool = False) -> list[Option]:
        return self.position.options(unavailable=unavailable)

    def play(self, move: Move | str, target: int | str | None = None) -> "Fight":
        """Make a move for whoever must decide."""
        return self.apply(self.position.move_of(self.position.code(move, target)))

    def roll(self, successes: int | None = None) -> "Fight":
        """Roll the dice that are due, or enter the successes that real dice showed."""
        if successes is not None:
            return self.apply(Roll(successes))
        rolls = sum(isinstance(step.event, Roll) for step in self._steps)
        return self.apply(self._seeded_roll(self.position, rolls))

    def edit(self, position: Position, note: str = "") -> "Fight":
        """Go on from a position that one of the functions in `randori.env.edits` made."""
        return self.apply(Edit(position, note))

    def apply(self, event: Event) -> "Fight":
        """Add any event. What was undone can no longer be redone."""
        self._steps.append(Step.of(self.position, event))
        self._undone.clear()
        return self

    def undo(self, count: int = 1) -> "Fight":
        """Take back the last moves, rolls and edits."""
        _shift(self._steps, self._undone, count, "undo")
        return self

    def redo(self, count: int = 1) -> "Fight":
        _shift(self._undone, self._steps, count, "redo")
        return self

    def replay(self) -> Iterator[Position]:
        """Every position from the start to the present."""
        yield self.start
        yield from (step.after for step in self._steps)

    def false_rolls(self) -> list[int]:
        """The indexes of the steps whose dice are not the ones that the seed gives."""
        rolls = [(at, s) for at, s in enumerate(self._steps) if isinstance(s.event, Roll)]
        return [
            at
            for number, (at, step) in enumerate(rolls)
            if isinstance(step.event, Roll)
            and step.event.faces is not None
            and step.event != self._seeded_roll(step.before, number)
        ]

    def _seeded_roll(self, position: Position, number: int) -> Roll:
        return seeded_roll(position.game.rules, position.pool.dice, self.seed, number)

    def save(self, path: str | Path) -> None:
        write_stored(path, to_record(self), bounded=True)

    @staticmethod
    def load(path: str | Path) -> "Fight":
        return from_record(read_stored(path, bounded=True), str(path))


def from_record(data: Any, source: str = "The record") -> Fight:
    """The fight that a record holds. `source` names it in messages."""
    found = replay(data, source)
    fight = Fight(found.start, seed=found.seed)
    fight._steps, fight._undone = list(found.steps), list(reversed(found.undone))
    fight.notes, fight.initiative = found.notes, found.initiative
    return fight


def _shift(source: list[Step], sink: list[Step], count: int, verb: str) -> None:
    if not 0 <= count <= len(source):
        raise IllegalError(Message(f"play.cannot_{verb}", count=count, steps=len(source)))
    for _ in range(count):
        sink.append(source.pop())

"""A fight: a starting position and a list of what happened since."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import IllegalError, RandoriError
from ..model.scenes import Scene
from .game import Game
from .moves import Move, Option
from .position import Position


@dataclass(frozen=True)
class Roll:
    """The result of a pool. `faces` is None when the successes came from real dice."""

    successes: int
    faces: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Edit:
    """A GM's ruling: the position that it left, and a note for the log."""

    position: Position
    note: str = ""


Event = Move | Roll | Edit


@dataclass(frozen=True)
class Step:
    """One event with the positions on either side of it."""

    before: Position
    event: Event
    after: Position


class Fight:
    """A fight that can be played, undone, saved and replayed.

    >>> fight = Fight("abel", "baker", seed=7)
    >>> fight.play("approach").play("intercept").roll(2).play("dodge").position.pool.dice
    5
    """

    def __init__(
        self, first: Any, second: Any = None, rules: Any = None, *, seed: int | None = None
    ) -> None:
        """Start a duel of two fighters, or from one Scene, Game or Position."""
        if isinstance(first, Scene | Game | Position):
            if second is not None or rules is not None:
                raise RandoriError("A scene, game or position brings its own fighters and rules.")
            game = Game.of(first) if isinstance(first, Scene) else first
        elif second is None:
            raise RandoriError("A duel needs two fighters.")
        else:
            game = Game.duel(first, second, rules)
        if seed is not None and seed < 0:
            raise RandoriError(f"A seed is a whole number from 0 up, not {seed}.")
        self.start = game.start() if isinstance(game, Game) else game
        self.seed = secrets.randbelow(10**9) if seed is None else seed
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
        before = self.position
        if isinstance(event, Edit):
            after = event.position
        else:
            after = before.roll(event.successes) if isinstance(event, Roll) else before.play(event)
        self._steps.append(Step(before, event, after))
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
        # A stream for each roll, so that a saved fight goes on with the dice it would have had.
        # Raw output, unlike NumPy's distributions, is promised not to change between versions.
        rules = position.game.rules
        raw = np.random.PCG64([self.seed, number]).random_raw(position.pool.dice)
        faces = tuple(int(bits) % rules.sides + 1 for bits in raw)
        return Roll(sum(face >= rules.success_on for face in faces), faces)

    def save(self, path: str | Path) -> None:
        from .records import save_fight

        save_fight(self, path)

    @staticmethod
    def load(path: str | Path) -> "Fight":
        from .records import load_fight

        return load_fight(path)


def _shift(source: list[Step], sink: list[Step], count: int, verb: str) -> None:
    if not 0 <= count <= len(source):
        raise IllegalError(f"Cannot {verb} {count} of {len(source)} steps.")
    for _ in range(count):
        sink.append(source.pop())

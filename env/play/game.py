"""A game: who fights, on which side, in what order and under which rules."""

import functools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

import numpy as np

from ..errors import RandoriError, suggest
from ..files import FighterSource, RulesSource, load_fighter, load_rules
from ..kernel.layout import MAX_MODIFIER, MAX_SIDE, NONE, RULEBOOK, SETTINGS, STATE, Array
from ..kernel.pools import tabulate
from ..kernel.turns import begin
from ..model.fighters import SKILLS, Fighter
from ..model.rules import Rules
from ..model.scenes import Scene

if TYPE_CHECKING:
    from .position import Position


@functools.lru_cache(maxsize=64)
def rulebook(rules: Rules) -> Array:
    """The rules as the kernel reads them: an array of one record, which is shared."""
    book = np.zeros(1, RULEBOOK)
    for setting in SETTINGS:
        book[setting] = getattr(rules, setting)
    tabulate(book[0], (rules.sides - rules.success_on + 1) / rules.sides)
    return book


def write_sheet(row: Any, fighter: Fighter, rules: Rules) -> None:
    """Fill a fighter's row from its sheet, looking up its weapon and clothing."""
    rules.check_equipment(fighter)
    weapon = rules.weapons[fighter.weapon] if fighter.weapon else None
    row["skills"] = [getattr(fighter, skill) for skill in SKILLS]
    row["full_health"] = fighter.health
    row["armed"] = weapon is not None
    row["damage"] = weapon.damage if weapon else 0
    row["close_penalty"] = weapon.close_penalty if weapon else 0
    row["body_cover"] = rules.clothing[fighter.clothing].body
    row["throat_cover"] = rules.clothing[fighter.clothing].throat


def line_up(sides: Sequence[int], order: Sequence[int]) -> Array:
    """An array of one state that knows its sides and its order, and has no sheets yet."""
    states = np.zeros(1, STATE)
    state = states[0]
    state["count"] = len(sides)
    state["order"][: len(order)] = order
    for row, side in enumerate(sides):
        enemies = [other for other, theirs in enumerate(sides) if theirs != side]
        state["fighters"][row]["side"] = side
        state["fighters"][row]["enemies"] = enemies + [NONE] * (MAX_SIDE - len(enemies))
    return states


def alternating(sides: Sequence[int], first: int = 0) -> tuple[int, ...]:
    """The default order: the sides in turn, then what remains of the larger."""
    teams = [[row for row, s in enumerate(sides) if s == side] for side in (first, 1 - first)]
    return tuple(row for pair in zip_longest(*teams) for row in pair if row is not None)


@dataclass(frozen=True)
class Game:
    """Everything about a fight that play does not change. A fighter is known by its row."""

    fighters: tuple[Fighter, ...]
    sides: tuple[int, ...]
    order: tuple[int, ...]
    rules: Rules
    modifiers: tuple[int, ...]
    """The GM's situational dice for each fighter, added to all its rolls."""

    @classmethod
    def duel(
        cls,
        first: FighterSource,
        second: FighterSource,
        rules: RulesSource = None,
        *,
        opener: int = 0,
    ) -> "Game":
        """A duel of two sheets, shipped names or files. `opener=1` lets the second begin."""
        rules = load_rules(rules)
        fighters = (load_fighter(first, rules), load_fighter(second, rules))
        return cls(fighters, (0, 1), (opener, 1 - opener), rules, (0, 0))

    @classmethod
    def of(cls, scene: Scene) -> "Game":
        """A scene's game. Its rows are the first side's fighters, then the second's."""
        sides = tuple(side for side, team in enumerate(scene.sides) for _ in team)
        order = scene.order or alternating(sides)
        return cls(scene.sides[0] + scene.sides[1], sides, order, scene.rules, (0,) * len(sides))

    def __post_init__(self) -> None:
        count = len(self.fighters)
        if len(self.sides) != count or len(self.modifiers) != count:
            raise RandoriError("Every fighter needs one side and one modifier.")
        if set(self.sides) != {0, 1} or max(Counter(self.sides).values()) > MAX_SIDE:
            raise RandoriError(f"A fight has two sides, 0 and 1, of 1 to {MAX_SIDE} fighters each.")
        if sorted(self.order) != list(range(count)):
            raise RandoriError("The order must list every fighter once.")
        if any(abs(modifier) > MAX_MODIFIER for modifier in self.modifiers):
            raise RandoriError(f"A modifier must be from -{MAX_MODIFIER} to {MAX_MODIFIER} dice.")
        self.opening  # noqa: B018  (an unknown weapon is reported now, not at the first move)

    @functools.cached_property
    def opening(self) -> Array:
        """The kernel's state before the first move, as an array of one, which is shared."""
        states = line_up(self.sides, self.order)
        for row, fighter in enumerate(self.fighters):
            write_sheet(states[0]["fighters"][row], fighter, self.rules)
            states[0]["fighters"][row]["modifier"] = self.modifiers[row]
        begin(states[0])
        return states

    @functools.cached_property
    def names(self) -> tuple[str, ...]:
        """A different name for each row: a second guard is `guard 2`."""
        names: list[str] = []
        for fighter in self.fighters:
            name, number = fighter.name, 1
            while name in names:
                number += 1
                name = f"{fighter.name} {number}"
            names.append(name)
        return tuple(names)

    @property
    def is_duel(self) -> bool:
        return len(self.fighters) == 2

    def team(self, side: int) -> tuple[int, ...]:
        """The rows of one side."""
        return tuple(row for row, theirs in enumerate(self.sides) if theirs == side)

    def row_of(self, who: int | str) -> int:
        """The row of a fighter given by row or by name."""
        if isinstance(who, str):
            if who not in self.names:
                raise RandoriError(f"Nobody here is called '{who}'. {suggest(who, self.names)}")
            return self.names.index(who)
        if not 0 <= who < len(self.fighters):
            raise RandoriError(
                f"There is no fighter {who}: rows run from 0 to {len(self.sides) - 1}."
            )
        return who

    def start(self) -> "Position":
        """The position before the first move."""
        from .position import Position

        return Position(self, self.opening)

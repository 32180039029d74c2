"""Who fights, on which side, in what order, for what and under which rules."""

import functools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..errors import IllegalError, RandoriError, suggest
from ..files.spellings import find_name
from ..kernel import effects, turns
from ..kernel.layout import ACT, MAX_MODIFIER, MAX_SIDE, Array
from ..kernel.soundness import flaws, most_successes
from ..kernel.tables import rulebook
from ..model.fighters import Fighter
from ..model.rules import Rules
from ..model.scenes import Role, Scene, check_roles, numbered
from ..model.techniques import Technique
from ..model.texts import one_of
from ..words import Message
from . import notation
from .seating import acted_before, alternating, empty_seats, first_in, write_role, write_sheet

NO_ROLE = Role()


@dataclass(frozen=True)
class Lineup:
    """Everything about a fight that play does not change. A fighter is known by its row."""

    fighters: tuple[Fighter, ...]
    sides: tuple[int, ...]
    order: tuple[int, ...]
    rules: Rules
    modifiers: tuple[int, ...]
    """The GM's situational dice for each fighter, added to all its rolls."""
    roles: tuple[Role, ...] = ()
    """Each fighter's part in the goals, nerve and cover. Those left out have none."""
    starts_at: str | None = None
    """The text of the position to start from. With `initiative` it names no turn."""
    initiative: str | None = None
    """A skill that is still to be rolled for the order; see `ordered`."""
    improvised: Technique | None = None
    """The latest contest that the GM has called."""

    def __post_init__(self) -> None:
        count = len(self.fighters)
        object.__setattr__(self, "roles", (*self.roles, *[NO_ROLE] * count)[:count])
        if len(self.sides) != count or len(self.modifiers) != count:
            raise RandoriError(Message("game.rows"))
        if set(self.sides) != {0, 1} or max(Counter(self.sides).values()) > MAX_SIDE:
            raise RandoriError(Message("game.sides", most=MAX_SIDE))
        if sorted(self.order) != list(range(count)):
            raise RandoriError(Message("game.order"))
        if any(abs(modifier) > MAX_MODIFIER for modifier in self.modifiers):
            raise RandoriError(Message("game.modifier", most=MAX_MODIFIER))
        try:
            if self.has_roles:
                check_roles(self.roles, self.sides, self.names, self.rules)
            if self.initiative:
                one_of(self.initiative, self.rules.all_skills, "skill")
            if self.improvised:
                self.rules.check_technique(self.improvised, "improvised")
        except ValueError as error:
            raise RandoriError(*error.args) from None
        self.opening  # noqa: B018  (an unknown weapon is reported now, not at the first move)

    @classmethod
    def of(cls, scene: Scene) -> Self:
        """A scene's game. Its rows are the first side's fighters, then the second's."""
        fighters, sides = scene.sides[0] + scene.sides[1], scene.side_of
        order, modifiers = scene.order or alternating(sides), (0,) * len(sides)
        start = {"starts_at": scene.position, "initiative": scene.initiative}
        return cls(fighters, sides, order, scene.rules, modifiers, scene.roles, **start)  # type: ignore[arg-type]

    @functools.cached_property
    def rulebook(self) -> Array:
        """The rules as the kernel and an agent's `policy` take them."""
        return rulebook(self.rules, self.improvised) if self.improvised else rulebook(self.rules)

    @functools.cached_property
    def seated(self) -> Array:
        """The kernel's state before the first turn has begun, as an array of one."""
        states = empty_seats(self.sides, self.order)
        states["has_roles"] = self.has_roles
        for row, fighter in enumerate(self.fighters):
            seat = states["fighters"][0, row]
            write_sheet(seat, fighter, self.rules)
            seat["modifier"] = self.modifiers[row]
            if self.has_roles:
                write_role(seat, self.roles[row])
        turns.line_up(states[0])
        return states

    @functools.cached_property
    def opening(self) -> Array:
        """The kernel's state before the first move, as an array of one, which is shared."""
        if self.starts_at is None:
            states = self.seated.copy()
            if self.has_roles or self.rules.conditions:
                turns.begin(self.rulebook[0], states[0])
            return states
        return self._from_position(self.order)

    def openings(self, orders: Array) -> Array:
        """The states `(n,)` in which `starts_at` opens, for the orders `(n, fighters)` that
        initiative has given."""
        states = np.repeat(self.opening, len(orders))
        for at, order in enumerate(orders.tolist()):
            states[at] = self._from_position(order)[0]
        return states

    @functools.cached_property
    def _position(self) -> Array:
        text, turn = self.starts_at or "", self.initiative is None
        states = notation.parse(text, self.rules, self.rulebook[0], self.seated, turn=turn)
        return self.sound(states)

    def _from_position(self, order: Sequence[int]) -> Array:
        book, states = self.rulebook[0], self._position.copy()
        state = states[0]
        if self.initiative:
            state["order"][: len(order)] = order
            state["turn"] = first_in(state)
            state["acted"] = acted_before(state)
        effects.free_the_unheld(book, state)
        opens = state["phase"] == ACT and not (state["approached"] or state["quick"])
        if opens and turns.breaks(book, state):
            turns.end_turn(book, state)
        return states

    def read(self, text: str) -> Array:
        """The state that a position's text describes."""
        return self.sound(notation.parse(text, self.rules, self.rulebook[0], self.seated))

    def sound(self, states: Array) -> Array:
        """A state that play did not produce, if the rules can go on from it."""
        for flaw in flaws(self.rules, self.rulebook[0], states, self.names):
            raise IllegalError(Message("flaw.position", flaw=flaw))
        return states

    @functools.cached_property
    def names(self) -> tuple[str, ...]:
        """A different name for each row: a second guard is `guard 2`."""
        return numbered(self.fighters)

    @property
    def is_duel(self) -> bool:
        return len(self.fighters) == 2

    @functools.cached_property
    def has_roles(self) -> bool:
        """Whether there are any goals, nerve or cover."""
        return any(role != NO_ROLE for role in self.roles)

    @property
    def actions(self) -> tuple[str, ...]:
        """The rules' actions, and `run` if there is a runner."""
        return self.rules.actions + ("run",) * any(role.runs > 0 for role in self.roles)

    def full_counters(self, row: int) -> dict[str, int]:
        """The most that a fighter can have of each counter."""
        fulls = self.seated["fighters"][0, row]["full_counters"].tolist()
        return dict(zip(self.rules.numbered_counters, fulls, strict=False))

    def team(self, side: int) -> tuple[int, ...]:
        """The rows of one side."""
        return tuple(row for row, theirs in enumerate(self.sides) if theirs == side)

    def row_of(self, who: int | str) -> int:
        """The row of a fighter given by row or by name."""
        if isinstance(who, str):
            if (name := find_name(who, self.names)) is None:
                raise RandoriError(Message("game.nobody", name=who, hint=suggest(who, self.names)))
            return self.names.index(name)
        if not 0 <= who < len(self.fighters):
            raise RandoriError(Message("game.no_row", row=who, last=len(self.sides) - 1))
        return who

    @property
    def initiative_dice(self) -> tuple[int, ...]:
        """The pool that each fighter rolls for the order."""
        if self.initiative is None:
            raise IllegalError(Message("game.no_initiative"))
        return tuple(self.rules.skill_of(fighter, self.initiative) for fighter in self.fighters)

    def ordered(self, successes: Sequence[int]) -> Self:
        """The same game, in the order that each fighter's successes for initiative give."""
        pools = self.initiative_dice
        if len(successes) != len(pools):
            raise IllegalError(Message("game.initiative", count=len(pools)))
        for dice, rolled in zip(pools, successes, strict=True):
            self.check_roll(dice, rolled)
        order = sorted(range(len(pools)), key=lambda row: (-successes[row], -pools[row], row))
        return replace(self, order=tuple(order), initiative=None)

    def check_roll(self, dice: int, successes: int) -> None:
        most = most_successes(self.rules, dice)
        if not 0 <= successes <= most:
            raise IllegalError(Message("play.successes", dice=dice, most=most, found=successes))

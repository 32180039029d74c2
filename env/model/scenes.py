"""Who fights whom, in what order, under which rules, and what the fight is about."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from ..errors import shown, suggest
from ..words import Message
from .checked import Checked, Name, whole
from .fighters import Fighter
from .rules import Rules
from .settings import Percent
from .techniques import listed
from .texts import one_of
from .vocabulary import MAX_ROUNDS, MAX_SIDE

__all__ = ["MAX_SIDE", "Escape", "Goal", "HoldOut", "Role", "Scene", "check_sides", "numbered"]

Rounds = Annotated[int, whole(1, MAX_ROUNDS)]
Names = Annotated[tuple[Name, ...], listed(2 * MAX_SIDE)]


class Escape(Checked):
    who: Name
    turns: Rounds


class HoldOut(Checked):
    side: Annotated[int, whole(1, 2)]
    rounds: Rounds


class Goal(Checked):
    """The ways for a fight to end, other than a side's having nobody left."""

    protect: Names = ()
    capture: Name | None = None
    escape: Escape | None = None
    hold_out: HoldOut | None = None


@dataclass(frozen=True)
class Role:
    """One fighter's part in a scene's goals, nerve and cover. Other fighters are known by row."""

    protected: bool = False
    captive: bool = False
    runs: int = 0
    """How many times it must run for its side to win."""
    holds_out: int = 0
    """The round at whose end its side wins."""
    morale: int | None = None
    """The percent of full health at which it breaks."""
    leader: bool = False
    behind: tuple[int, ...] = ()


def _unless(default: Any) -> Any:
    """A key that is written out only where it is used."""
    return Field(default=default, exclude_if=lambda value: value == default)


class Scene(Checked):
    """Two sides of one to eight fighters.

    `order` counts the fighters from 0 through the first side and then the second. Without it the
    sides take turns. The other keys name fighters, and a second guard is `guard 2`.
    """

    sides: tuple[tuple[Fighter, ...], tuple[Fighter, ...]]
    order: tuple[Annotated[int, whole(0, 2 * MAX_SIDE - 1)], ...] | None = None
    rules: Rules = Rules()
    goal: Goal = _unless(Goal())
    morale: dict[Name, Percent] = _unless({})
    leaders: Names = _unless(())
    behind: dict[Name, Names] = _unless({})
    position: Annotated[str, Field(max_length=4000)] | None = _unless(None)
    initiative: str | None = _unless(None)

    @field_validator("sides", mode="before")
    @classmethod
    def _check_the_sides(cls, sides: Any) -> Any:
        check_sides(sides)
        return sides

    @model_validator(mode="after")
    def _check_the_fighters(self) -> Self:
        fighters = self.sides[0] + self.sides[1]
        if self.order is not None and sorted(self.order) != list(range(len(fighters))):
            raise ValueError(Message("scene.order", last=len(fighters) - 1, found=list(self.order)))
        for fighter in fighters:
            self.rules.check_equipment(fighter)
        if self.initiative is not None:
            one_of(self.initiative, self.rules.all_skills, "skill")
            if self.order is not None:
                raise ValueError(Message("scene.initiative"))
        check_roles(self.roles, self.side_of, numbered(fighters), self.rules)
        return self

    def __hash__(self) -> int:
        return hash((self.sides, self.order, self.rules))

    def but(self, **changes: Any) -> "Scene":
        """A checked copy with changes."""
        return Scene(**dict(self) | changes)

    @property
    def side_of(self) -> tuple[int, ...]:
        """Each row's side."""
        return tuple(side for side, team in enumerate(self.sides) for _ in team)

    @property
    def roles(self) -> tuple[Role, ...]:
        """The goals, nerve and cover, row by row."""
        names, goal = numbered(self.sides[0] + self.sides[1]), self.goal

        def rows(key: str, given: Iterable[str]) -> list[int]:
            found = [_row(name, names, key) for name in given]
            for row in found:
                if found.count(row) > 1:
                    fault = Message("rulebook.twice", word=shown(names[row]))
                    raise ValueError(Message("rulebook.at", place=key, fault=fault))
            return found

        protected, leaders = rows("goal.protect", goal.protect), rows("leaders", self.leaders)
        captive = rows("goal.capture", [goal.capture] if goal.capture else [])
        runs = {_row(e.who, names, "goal.escape.who"): e.turns for e in [goal.escape] if e}
        holds = {stand.side - 1: stand.rounds for stand in [goal.hold_out] if stand}
        morale = dict(zip(rows("morale", self.morale), self.morale.values(), strict=True))
        behind = dict(zip(rows("behind", self.behind), self.behind.values(), strict=True))
        return tuple(
            Role(
                protected=row in protected,
                captive=row in captive,
                runs=runs.get(row, 0),
                holds_out=holds.get(side, 0),
                morale=morale.get(row),
                leader=row in leaders,
                behind=tuple(sorted(rows("behind", behind.get(row, ())))),
            )
            for row, side in enumerate(self.side_of)
        )


def numbered(fighters: Iterable[Fighter]) -> tuple[str, ...]:
    """A different name for each fighter: a second guard is `guard 2`."""
    names: list[str] = []
    for fighter in fighters:
        name, number = fighter.name, 1
        while name in names:
            number += 1
            name = f"{fighter.name} {number}"
        names.append(name)
    return tuple(names)


def _row(name: str, names: tuple[str, ...], key: str) -> int:
    alike = [row for row, other in enumerate(names) if other.casefold() == name.casefold()]
    if not alike:
        fault = Message("game.nobody", name=name, hint=suggest(name, names))
        raise ValueError(Message("rulebook.at", place=key, fault=fault))
    return names.index(name) if name in names else alike[0]


def check_roles(
    roles: tuple[Role, ...], sides: tuple[int, ...], names: tuple[str, ...], rules: Rules
) -> None:
    """Raise ValueError for roles that contradict each other or the rules."""
    for row, (role, name) in enumerate(zip(roles, names, strict=True)):
        figures = (role.runs, MAX_ROUNDS), (role.holds_out, MAX_ROUNDS), (role.morale or 0, 100)
        if not all(0 <= figure <= most for figure, most in figures):
            raise ValueError(Message("scene.role", name=name))
        if role.protected and role.captive:
            raise ValueError(Message("scene.captive_and_ward", name=name))
        if role.holds_out > rules.round_limit:
            raise ValueError(Message("scene.hold_out", limit=rules.round_limit))
        for other in role.behind:
            if not 0 <= other < len(roles) or other == row or sides[other] != sides[row]:
                raise ValueError(Message("scene.cover_by_ally", name=name))
            if roles[other].behind:
                raise ValueError(Message("scene.cover_in_cover", name=names[other]))
    if len({(side, r.holds_out) for side, r in zip(sides, roles, strict=True) if r.holds_out}) > 1:
        raise ValueError(Message("scene.one_stand"))


def check_sides(sides: Any) -> None:
    """Raise ValueError unless these are two lists of one to eight."""
    lists = (list, tuple)
    if not (isinstance(sides, lists) and all(isinstance(side, lists) for side in sides)):
        raise ValueError(Message("must.be_sides"))
    if len(sides) != 2:
        raise ValueError(Message("must.be_two_sides", count=len(sides)))
    for which, side in zip(("first", "second"), sides, strict=True):
        if not 1 <= len(side) <= MAX_SIDE:
            raise ValueError(Message(f"must.fit_{which}_side", most=MAX_SIDE, count=len(side)))

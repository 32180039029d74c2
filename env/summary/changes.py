"""What play changed between two positions of one game, whichever technique did it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..play.game import Position
from ..play.status import Status

BREAKS = ("fled", "yielded")
"""The ways out that a fighter takes by itself."""

# In the order in which they are told: what was done, what wore off, and who then left.
KINDS = (
    "holds_body",
    "holds_throat",
    "freed",
    "falls",
    "rises",
    "parted",
    "withdraws",
    "seizes",
    "drops",
    "picks_up",
    "health",
    "breath",
    "beaten",
    "choked",
    "knocked_out",
    "gains",
    "runs",
    "loses",
    *BREAKS,
)


class Change(NamedTuple):
    """One thing that befell the fighter in `row`. What only follows from another is left out."""

    kind: str
    row: int
    other: int | None = None
    """Whom it holds, was freed or parted from, or took a weapon from."""
    amount: int = 0
    """The health or the breath lost."""
    name: str = ""
    """The weapon or the condition."""


def changes(before: Position, after: Position, actor: int | None) -> tuple[Change, ...]:
    rows = range(len(before.game.fighters))
    was, now = ([position.status(row) for row in rows] for position in (before, after))
    found: list[Change] = []
    for row in rows:
        if not was[row].out and was[row] != now[row]:
            found += _losses(row, was[row], now[row])
            if not now[row].out:
                found += _footing(row, was, now, actor)
                found += _belongings(row, was, now)
    return tuple(sorted(found, key=lambda change: KINDS.index(change.kind)))


def _losses(row: int, was: Status, now: Status) -> Iterator[Change]:
    if now.health < was.health:
        yield Change("health", row, amount=was.health - now.health)
    if now.breath < was.breath:
        yield Change("breath", row, amount=was.breath - now.breath)
    if now.out:
        yield Change(now.out, row)
    if now.runs > was.runs:
        yield Change("runs", row)


def _footing(
    row: int, was: Sequence[Status], now: Sequence[Status], actor: int | None
) -> Iterator[Change]:
    old, new = was[row], now[row]
    if new.holds is not None and (new.holds, new.grip) != (old.holds, old.grip):
        yield Change(f"holds_{new.grip}", row, new.holds)
    if new.prone != old.prone:
        yield Change("falls" if new.prone else "rises", row)
    for holder in set(old.held_by) - set(new.held_by):
        fell = any(now[one].prone and not was[one].prone for one in (row, holder))
        if holder in new.contacts and not fell:
            yield Change("freed", row, holder)
    left = [other for other in old.contacts if other not in new.contacts and not now[other].out]
    if row == actor and left:
        yield Change("parted", row, left[0]) if len(left) == 1 else Change("withdraws", row)


def _belongings(row: int, was: Sequence[Status], now: Sequence[Status]) -> Iterator[Change]:
    old, new = was[row], now[row]
    if old.weapon_of != new.weapon_of:
        if old.weapon and all(other.weapon_of != old.weapon_of for other in now):
            yield Change("drops", row, name=old.weapon)
        if new.weapon:
            loser = next((r for r, one in enumerate(was) if one.weapon_of == new.weapon_of), None)
            yield Change("picks_up" if loser is None else "seizes", row, loser, name=new.weapon)
    for kind, has, had in (("gains", new, old), ("loses", old, new)):
        yield from (Change(kind, row, name=c) for c in has.conditions if c not in had.conditions)

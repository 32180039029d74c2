"""One statement about a move, which can be checked against its position."""

from typing import NamedTuple

from ...env.summary.changes import BREAKS, Change, changes
from ...env.summary.reading import MoveSummary, Outcome

# They grow with the successes, and so differ from one way of landing to another.
_BY_DEGREES = ("health", "breath")


class Claim(NamedTuple):
    """`kind` names its sentence under `claim` in the catalogue, and the rest fills that in.

    What it says of a move's effects holds whenever the move works and both fighters stay in. What
    it says of a later turn holds if nobody acts until then.
    """

    kind: str
    row: int | None = None
    """The fighter whom it is about."""
    others: tuple[int, ...] = ()
    value: float = 0.0
    """A probability, or an amount."""
    against: float = 0.0
    """What the value is compared with."""
    actions: tuple[str, ...] = ()
    name: str = ""
    """Of a weapon, a condition or a counter."""


def landings(summary: MoveSummary) -> list[Outcome]:
    """The ways for a move to work that leave both fighters in the fight."""
    both = summary.position.mover, summary.foe
    landed = (one for one in summary.outcomes if one.landed)
    return [one for one in landed if not any(one.position.status(row).out for row in both)]


def sure_change(summary: MoveSummary, kind: str, row: int) -> Change | None:
    """A change that every one of those makes. A critical, or a defence, may undo another."""
    change = summary.lands.change(kind, row)
    return change if change and all(change in made for made in _changes(summary)) else None


def lands_one_way(summary: MoveSummary) -> bool:
    """Whether they differ only in the harm done, so that the mildest speaks for them all."""
    mildest = _lasting(summary.lands.changes)
    return bool(summary.chance) and all(made == mildest for made in _changes(summary))


def _changes(summary: MoveSummary) -> list[set[Change]]:
    before = summary.position
    return [_lasting(changes(before, one.position, before.mover)) for one in landings(summary)]


def _lasting(found: tuple[Change, ...]) -> set[Change]:
    return {one for one in found if one.kind not in (*_BY_DEGREES, *BREAKS)}

"""What a move does for the scene's goal."""

from collections.abc import Iterator
from typing import NamedTuple

from ...env.play.game import Position
from ...env.summary.reading import MoveSummary

KINDS = (
    "gets_away",
    "runs",
    "clears_the_way",
    "keeps_hold",
    "guards",
    "stays_back",
    "plays_for_time",
    "takes_alive",
    "resists_capture",
    "lays_hands",
    "chokes_out",
    "softens",
    "risks_killing",
    "corners",
    "stops_runner",
    "hunts_ward",
    "opens_cover",
    "gives_cover",
    "shields",
    "fells_leader",
    "routs",
)

# From this chance on, an outcome is worth a mention.
_LIKELY = 0.1


class Aim(NamedTuple):
    """`kind` is one of KINDS, and `row` the fighter whom that goal is about."""

    kind: str
    row: int


def aim_of(summary: MoveSummary) -> Aim | None:
    """None if the move has no plain bearing on a goal, on cover or on nerve."""
    position = summary.position
    if not position.game.has_roles or position.phase != "act":
        return None
    found = _waiting(position) if summary.move.action == "wait" else _acting(summary)
    return next(found, None)


def cover_changes(summary: MoveSummary, *, ours: bool, gained: bool) -> list[int]:
    """The fighters of one side who gain, or lose, their cover if a move works."""
    before, after = summary.position, summary.lands.after
    side = before.game.sides[before.mover]
    return [
        row
        for row in before.game.team(side if ours else 1 - side)
        if before.game.roles[row].behind
        and not after.status(row).out
        and before.status(row).covered != after.status(row).covered == gained
    ]


def _waiting(position: Position) -> Iterator[Aim]:
    me, roles = position.mover, position.game.roles
    mine = position.status(me)
    if mine.holds is not None and roles[mine.holds].captive:
        yield Aim("keeps_hold", mine.holds)
    for row, role in enumerate(roles):
        if me in role.behind and not (position.status(row).out or mine.prone or mine.held_by):
            yield Aim("guards", row)
    if roles[me].holds_out:
        yield Aim("plays_for_time", me)
    if not mine.contacts and (mine.covered or roles[me].protected or roles[me].captive):
        yield Aim("stays_back", me)


def _acting(summary: MoveSummary) -> Iterator[Aim]:
    before, after = summary.position, summary.lands.after
    me, roles, target = before.mover, before.game.roles, summary.move.target
    if after.status(me).runs > before.status(me).runs:
        yield Aim("gets_away" if summary.wins else "runs", me)
    if roles[me].runs and _hindrances(after, me) < _hindrances(before, me):
        yield Aim("clears_the_way", me)
    if roles[me].captive and len(after.status(me).held_by) < len(before.status(me).held_by):
        yield Aim("resists_capture", me)
    yield from (Aim("gives_cover", row) for row in cover_changes(summary, ours=True, gained=True))
    if target is None:
        return
    if roles[target].captive:
        yield from _against_the_captive(summary, target)
    if roles[target].runs and _hindrances(after, target) > _hindrances(before, target):
        yield Aim("stops_runner", target)
    if roles[target].protected:
        yield Aim("hunts_ward", target)
    yield from (Aim("opens_cover", row) for row in cover_changes(summary, ours=False, gained=False))
    for row in before.status(target).contacts:
        if row != me and (roles[row].protected or roles[row].runs):
            yield Aim("shields", row)
    team = before.game.team(before.game.sides[target])
    followers = (r for r in team if r != target and roles[r].morale is not None)
    if roles[target].leader and any(not before.status(row).out for row in followers):
        yield Aim("fells_leader", target)
    if summary.routs >= _LIKELY:
        yield Aim("routs", target)


def _against_the_captive(summary: MoveSummary, row: int) -> Iterator[Aim]:
    before, after = summary.position, summary.lands.after
    if summary.spoils >= _LIKELY:
        yield Aim("risks_killing", row)
    if summary.wins >= _LIKELY:
        yield Aim("takes_alive", row)
    if summary.breath or summary.lands.change("holds_throat", before.mover):
        yield Aim("chokes_out", row)
    captors = before.game.team(1 - before.game.sides[row])
    has_help = sum(not before.status(captor).out for captor in captors) > 1
    if has_help and len(after.status(row).held_by) > len(before.status(row).held_by):
        yield Aim("lays_hands", row)
    if summary.injury:
        yield Aim("softens", row)
    if summary.move.action == "approach":
        yield Aim("corners", row)


def _hindrances(position: Position, runner: int) -> int:
    status = position.status(runner)
    return len(status.contacts) + len(status.held_by) + status.prone

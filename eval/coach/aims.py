"""What a move does for the scene's goal, or for its fighter's part in the scene."""

from collections.abc import Iterator

from ...env.model import kinds
from ...env.play.game import Position
from ...env.summary.reading import MoveSummary
from .claims import Claim, lands_one_way, sure_change

# From this probability on, an outcome is worth a mention.
_LIKELY = 0.1


def aim_of(summary: MoveSummary) -> Claim | None:
    """None if the move has no plain bearing on a goal, on cover or on nerve."""
    position = summary.position
    if position.phase != "act":
        return None
    found = _waiting(position) if summary.move.action == "wait" else _acting(summary)
    return next(found, None)


def is_hostile(summary: MoveSummary) -> bool:
    """Whether the mover picks an enemy to go for. One whom it only escapes was not its choice."""
    technique, rules = summary.technique, summary.position.game.rules
    return summary.move.target is not None and (not technique or kinds.is_attack(technique, rules))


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
        and lands_one_way(summary)
    ]


def _still_in(position: Position, side: int) -> list[int]:
    return [row for row in position.game.team(side) if not position.status(row).out]


def _waiting(position: Position) -> Iterator[Claim]:
    me, game = position.mover, position.game
    mine, role = position.status(me), game.roles[me]
    if mine.holds is not None and game.roles[mine.holds].captive:
        yield Claim("keeps_hold", mine.holds)
    if position.used_quick or position.approached:
        return  # It has not kept out of anything.
    yield from (Claim("guards", row) for row in _covered_by(position, me))
    if role.holds_out:
        yield Claim("plays_for_time", value=role.holds_out)
    if not mine.contacts:
        reasons = {
            "stays_covered": mine.covered,
            "stays_safe": role.protected,
            "stays_free": role.captive,
            "no_fighter": game.fighters[me].acts_as == "non_combatant",
        }
        yield from (Claim(kind, me) for kind, is_so in reasons.items() if is_so)


def _covered_by(position: Position, row: int) -> list[int]:
    """Those whom a fighter gives cover now, and whom no enemy has reached yet."""
    status, roles = position.status(row), position.game.roles
    wards = (
        one for one in _still_in(position, position.game.sides[row]) if row in roles[one].behind
    )
    apart = [one for one in wards if not position.status(one).contacts]
    return [] if status.prone or status.held_by else apart


def _acting(summary: MoveSummary) -> Iterator[Claim]:
    before, me = summary.position, summary.position.mover
    mine, role = before.status(me), before.game.roles[me]
    if summary.move.action == "run":
        kind = "gets_away" if mine.runs + 1 >= role.runs else "runs"
        yield Claim(kind, me, value=mine.runs + 1, against=role.runs)
    if role.runs and any(sure_change(summary, one, me) for one in ("rises", "parted", "withdraws")):
        yield Claim("clears_the_way", me, value=role.runs - mine.runs)
    if role.captive and len(summary.lands.after.status(me).held_by) < len(mine.held_by):
        if len(mine.held_by) > 1:
            yield Claim("held_by_two", me, mine.held_by)
        elif len(_still_in(before, 1 - before.game.sides[me])) > 1:
            yield Claim("held_by_one", me, mine.held_by)
    yield from (Claim("gives_cover", row) for row in cover_changes(summary, ours=True, gained=True))
    if is_hostile(summary):
        yield from _against(summary, summary.foe)


def _against(summary: MoveSummary, target: int) -> Iterator[Claim]:
    before, me = summary.position, summary.position.mover
    roles, theirs = before.game.roles, before.status(target)
    if roles[target].captive:
        yield from _against_the_captive(summary, target)
    if roles[target].protected:
        yield Claim("hunts_ward", target)
    if roles[target].runs:
        yield Claim("stops_runner", target, value=roles[target].runs - theirs.runs)
    for row in cover_changes(summary, ours=False, gained=False):
        yield Claim("opens_cover", row)
    for row in theirs.contacts:
        if row != me and (roles[row].protected or roles[row].runs or roles[row].captive):
            yield Claim("shields", target, (row,))
    if wards := _covered_by(before, target):
        yield Claim("screen", target, tuple(wards))
    team = _still_in(before, before.game.sides[target])
    followers = tuple(row for row in team if row != target and roles[row].morale is not None)
    if followers and [row for row in team if roles[row].leader] == [target]:
        yield Claim("fells_leader", target, followers)
    if summary.routs >= _LIKELY:
        yield Claim("routs", value=summary.routs)


def _against_the_captive(summary: MoveSummary, row: int) -> Iterator[Claim]:
    before, me = summary.position, summary.position.mover
    taken = sum(p for after, _, p in summary.outcomes if after.ending == "captured")
    if taken >= max(_LIKELY, summary.spoils) and summary.wins >= _LIKELY:
        yield Claim("takes_alive", row, value=summary.wins)
    if summary.spoils:
        yield Claim("risks_killing", row, value=summary.spoils)
    if summary.breath:
        yield Claim("chokes_out", row)
    holders = before.status(row).held_by
    grips = any(sure_change(summary, kind, me) for kind in ("holds_body", "holds_throat"))
    if grips and me not in holders and lands_one_way(summary):
        if helpers := tuple(one for one in summary.lands.after.status(row).held_by if one != me):
            yield Claim("second_grip", row, helpers)
        elif len(_still_in(before, before.game.sides[me])) > 1:
            yield Claim("first_grip", row)
    yield Claim("cannot_kill" if summary.damage else "wanted", row)

"""What the autopilot offers when a fight is not worth playing on: to leave it, or to end it.

An offer stands beside the decision that is due and never replaces it, so whoever ignores one plays
on as before. It follows from the steps and the settings, and nothing else of it is stored.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ...env import edits
from ...env.play.fight import Edit
from ...env.play.game import Position
from ...env.summary.changes import BREAKS
from ...eval import outlook
from ...eval.outlook import WayOut
from ..validation import Refusal
from ..wording import Wording
from . import hiding
from .history import History


@dataclass(frozen=True)
class Offer:
    kind: Literal["leave", "end"]
    leavers: Mapping[int, WayOut] = field(default_factory=dict)
    """By row. They are all of one side."""
    losers: Literal["foe", "foes", "party"] = "foes"

    @property
    def setting(self) -> str:
        """The one that a refusal switches off."""
        return f"offer_to_{self.kind}"

    def taken(self, position: Position, rows: Collection[int] | None = None) -> Position:
        """The position once it is accepted, for all the leavers or for some `rows` of them."""
        if rows is not None and not (rows and set(rows) <= self.leavers.keys()):
            raise Refusal("not_leaving")
        if self.kind == "end":
            return edits.call_off(position)
        for row, how in self.leavers.items():
            if rows is None or row in rows:
                position = (edits.flee if how == "flee" else edits.surrender)(position, row)
        return position

    def worded(self, position: Position, words: Wording) -> tuple[str, str]:
        """Why it is made, and what it is. `position` has the names that the reader knows."""
        if self.kind == "end":
            return words.say("offer.nowhere", rounds=outlook.QUIET_ROUNDS), words.say("offer.end")
        game, parts = position.game, []
        for how in ("flee", "yield"):
            if names := [game.names[row] for row, its in self.leavers.items() if its == how]:
                number = "some" if names[1:] else "sole"
                parts.append(words.say(f"offer.{how}.{number}", names=names))
        return words.say(f"offer.lost.{self.losers}"), " ".join(parts)


def standing_offer(history: History) -> Offer | None:
    """There is one only as a turn begins; in practice, only as the player's does."""
    position, settings = history.position, history.setup.settings
    if position.phase != "act" or position.approached or position.used_quick:
        return None
    if history.setup.mode == "practice" and position.turn not in history.people:
        return None
    if settings.offer_to_leave and (leavers := _leavers(history)):
        side = position.game.sides[min(leavers)]
        if side == 0 and history.setup.mode == "table":
            return Offer("leave", leavers, "party")
        return Offer("leave", leavers, "foes" if position.game.team(side)[1:] else "foe")
    if settings.offer_to_end and outlook.goes_nowhere(history.fight.replay()):
        return Offer("end")
    return None


def _leavers(history: History) -> dict[int, WayOut]:
    position, hidden, game = history.position, history.hidden, history.position.game
    standing = [row for row in game.order if not position.status(row).out and row not in hidden]
    npcs = [row for row in standing if history.seats[row].autopilot]
    if history.setup.mode == "practice":
        npcs = [row for row in npcs if game.sides[row] != history.setup.own_side(game)]
    if position.round == 1:  # Foes who are meant to lose still get to try.
        npcs = [row for row in npcs if _has_suffered(position, game.sides[row])]
    if not npcs or (side := outlook.losing_side(position)) is None:
        return {}
    # To run from enemies whom the players cannot see would give those away.
    seen = hiding.without(position, hidden) if hidden else position
    if seen.is_over or outlook.losing_side(seen) != side:
        return {}
    team = [row for row in standing if game.sides[row] == side]
    willing = (row for row in team if row in npcs and not _was_sent_back(history, row))
    ways = {row: how for row in willing if (how := outlook.way_out(position, row))}
    # A ward or a captive who gives up ends the fight, which it must not do for those who stay.
    decisive = [row for row in ways if game.roles[row].protected or game.roles[row].captive]
    ordinary = {row: how for row, how in ways.items() if row not in decisive}
    return ordinary | {row: ways[row] for row in decisive if len(ways) == len(team)}


def _has_suffered(position: Position, side: int) -> bool:
    game = position.game
    statuses = ((position.status(row), game.fighters[row]) for row in game.team(side))
    return any(now.out or now.held_by or now.health < sheet.health for now, sheet in statuses)


def _was_sent_back(history: History, row: int) -> bool:
    """The GM has said already that this one fights on."""
    name = history.position.game.names[row]
    return any(
        step.before.status(row).out in BREAKS and not step.after.status(row).out
        for step in history.fight.steps
        if isinstance(step.event, Edit) and step.before.game.names[row : row + 1] == (name,)
    )

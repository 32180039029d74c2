"""What a fight is about, how far that has got, and how it ended."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from ...env.play.game import Position
from .naming import Naming

HOLDERS_NEEDED = 2

# The part of a role that each ending is about.
_ABOUT = {"ward_out": "protected", "captured": "captive", "captive_killed": "captive"}


class Objective(NamedTuple):
    """One of a scene's goals. `side` is the one that pursues it."""

    kind: Literal["protect", "capture", "escape", "hold_out"]
    side: int
    text: str
    done: int = 0
    needed: int = 0
    """The runs, rounds or grips that reach it; 0 for one that is not counted."""


class GoalWords(Naming):
    """Nothing here holds an NPC's numbers, or names a row in `unseen`."""

    def objectives(self, position: Position, unseen: Collection[int] = ()) -> list[Objective]:
        return list(self._objectives(position, unseen)) if position.game.has_roles else []

    def _objectives(self, position: Position, unseen: Collection[int]) -> Iterator[Objective]:
        game, holding_out = position.game, False
        for row, (role, side) in enumerate(zip(game.roles, game.sides, strict=True)):
            if row in unseen:
                continue
            name, status = game.names[row], position.status(row)
            if role.protected:
                yield Objective("protect", side, self.say("objective.protect", name=name))
            if role.captive:
                text = self.say("objective.capture", name=name, done=len(status.held_by))
                done = min(len(status.held_by), HOLDERS_NEEDED)
                yield Objective("capture", 1 - side, text, done, HOLDERS_NEEDED)
            if role.runs:
                text = self.say("objective.escape", name=name, done=status.runs, needed=role.runs)
                yield Objective("escape", side, text, status.runs, role.runs)
            if role.holds_out and not holding_out:
                holding_out, done = True, position.round - (position.ending != "held_out")
                key = "hold_out" if len(set(game.team(side)) - set(unseen)) > 1 else "hold_alone"
                text = self.say(f"objective.{key}", name=name, done=done, needed=role.holds_out)
                yield Objective("hold_out", side, text, done, role.holds_out)

    def outcome(self, position: Position, unseen: Collection[int] = ()) -> str:
        """Who has won and, unless a side was simply beaten, why. Empty while the fight goes on."""
        if not position.is_over:
            return ""
        if position.ending == "draw":
            return self.say("outcome.draw", rounds=position.round)
        key, names = "outcome.nobody", list[str]()
        if position.winner is not None:
            game = position.game
            names = [game.names[row] for row in game.team(position.winner) if row not in unseen]
            key = "outcome.many" if len(names) > 1 else "outcome.one" if names else "outcome.unseen"
        result = self.say(key, names=self.listed(names), round=position.round)
        return f"{result} {self.ending(position, unseen)}".rstrip()

    def ending(self, position: Position, unseen: Collection[int] = ()) -> str:
        """The goal or the loss of nerve that has ended a fight; otherwise empty."""
        ending, game = position.ending, position.game
        if position.is_called_off:
            return self.say("ended.called_off")
        if ending in ("held_out", "nerve_broke"):
            return self.say(f"ended.{ending}")
        for row, role in enumerate(game.roles if ending else ()):
            status = position.status(row)
            ran = ending == "escaped" and 0 < role.runs <= status.runs
            fell = ending in _ABOUT and getattr(role, _ABOUT[ending])
            if (ran or (fell and (status.out or role.captive))) and row not in unseen:
                return self.say(f"ended.{ending}", name=game.names[row])
        return ""

"""A fight told step by step, to read aloud."""

import zlib
from collections.abc import Collection, Iterator

from ...env.model import kinds
from ...env.model.bases import SHIPPED
from ...env.model.techniques import Technique
from ...env.play.fight import Step
from ...env.play.game import Game, Position
from ...env.play.moves import Move
from ...env.summary.changes import BREAKS, Change, changes
from ...env.words import Label
from ...eval.coach import Happening, happening
from ...eval.coach.happenings import technique_of
from .rulings import RulingWords

# The changes that no stock line for a shipped technique tells of.
_BEYOND_THE_STOCK = ("gains", "loses", *BREAKS)
_OUTS = ("beaten", "choked", "knocked_out", *BREAKS)


def is_stock(game: Game, action: str) -> bool:
    """Whether the catalogue's own lines for an action are true of it under these rules."""
    technique, shipped = technique_of(game, action), SHIPPED["techniques"].get(action)
    if technique is None:
        return True
    reworded = technique.label or technique.narration
    return shipped is not None and technique.effects == shipped.effects and not reworded


def has_company(position: Position, row: int, unseen: Collection[int]) -> bool:
    """Whether a fighter has others on its side, so that a line must name it."""
    return len(set(position.game.team(position.game.sides[row])) - set(unseen)) > 1


def seen_changes(step: Step, event: Happening, unseen: Collection[int]) -> list[Change]:
    if event.kind in ("chosen", "threatens"):
        return []
    return [one for one in changes(step.before, step.after, event.actor) if one.row not in unseen]


class Narration(RulingWords):
    """Narration holds no numbers, so players may always see it.

    Nothing hints at the rows in `unseen`, whom the listeners do not know of.
    """

    def proposal(
        self, position: Position, move: Move, variant: int = 0, unseen: Collection[int] = ()
    ) -> str:
        """A line for a move about to be made. It does not say how the dice will fall."""
        return self.narration(Step(position, move, position.play(move)), variant, unseen)

    def narration(self, step: Step, variant: int = 0, unseen: Collection[int] = ()) -> str:
        event = happening(step)
        if event.actor is None:
            lines = [self.say("story.ruling", variant)]
        else:
            # Steps of one kind come at regular intervals, which a remainder would fall in with.
            # It must not depend on anyone's health, which a listener could work back to.
            variant = zlib.crc32(f"{variant} {step.before.round} {step.before.phase}".encode())
            lines = list(self._told(step, event, variant, unseen))
        ending = "" if step.before.is_over else self.ending(step.after, unseen)
        return " ".join(filter(None, (*lines, ending)))

    def parts_of(self, position: Position, change: Change) -> dict[str, str]:
        """What a sentence about a change may name."""
        game = position.game
        is_condition = change.kind in ("gains", "loses")
        return {
            "name": game.names[change.row],
            "other": "" if change.other is None else game.names[change.other],
            "thing": self.label(game, change.name) if is_condition else self.weapon(change.name),
        }

    def _told(
        self, step: Step, event: Happening, variant: int, unseen: Collection[int]
    ) -> Iterator[str]:
        game, found = step.after.game, seen_changes(step, event, unseen)
        cast, stock = _cast(step.before, event, unseen), is_stock(game, event.action)
        if event.kind == "chosen" and event.defence:
            known = self.has(key := f"story.try.{event.defence}")
            yield self.say(key if known else "story.try.resist", variant, **cast)
        elif own := self._own_line(game, event, found, cast):
            yield own
            found = [change for change in found if change.kind in _OUTS]
        elif event.kind in ("chosen", "done"):
            yield self._attempt(step, event, variant, cast, unseen)
        elif result := self._result(game, event, found):
            yield self.say(result, variant, **cast)
        for change in found:
            if (
                not stock
                or event.kind in ("missed", "defended")
                or change.kind in _BEYOND_THE_STOCK
            ):
                falls = any(one.kind in ("beaten", "choked") for one in found)
                if not (falls and change.kind in ("health", "breath")):
                    parts = self.parts_of(step.after, change)
                    yield self.say(f"told.{change.kind}", variant, **parts)

    def _own_line(
        self, game: Game, event: Happening, found: list[Change], cast: dict[str, str]
    ) -> str | None:
        """A technique's own narration tells of its effect, so it waits until there is one."""
        technique = technique_of(game, event.action)
        if technique and technique.narration and found and event.kind in ("done", "landed"):
            return self.text(Label(technique.narration)).format(**cast)
        return None

    def _attempt(
        self,
        step: Step,
        event: Happening,
        variant: int,
        cast: dict[str, str],
        unseen: Collection[int],
    ) -> str:
        assert event.actor is not None
        game, weapon = step.after.game, step.before.status(event.actor).weapon
        technique = technique_of(game, event.action)
        if not is_stock(game, event.action):
            key = f"told.{'uses' if event.kind == 'done' else 'tries'}"
            key += "" if event.target is None else "_on"
            line = self.say(key, action=self.label(game, event.action), **cast)
        else:
            keys = [f"story.try.{event.action}"]
            if weapon and technique and technique.does("weapon_wound"):
                keys = [f"story.try.strike_with.{weapon}", "story.try.strike_armed"]
            line = self.say(next(filter(self.has, keys)), variant, **cast)
        several = event.target is not None and has_company(step.before, event.target, unseen)
        if several and cast["target"] not in line:
            return self.say("story.aimed", line=line, **cast)
        return line

    def _result(self, game: Game, event: Happening, found: list[Change]) -> str | None:
        """The key of the line for a roll; None where its changes say it all."""
        technique, action = technique_of(game, event.action), event.action
        done = {change.kind for change in found} - {"loses", *BREAKS}
        if not is_stock(game, action):
            if event.kind == "landed" and done:
                return None
            action = "any" if technique and kinds.wounds(technique) else "plain"
        if event.kind == "defended":
            keys = [f"defended.{action}", f"defended.{event.defence}", "defended.resist"]
            if event.defence not in ("dodge", "block") and not (
                technique and kinds.is_escape(technique)
            ):
                del keys[1]  # Its lines are about keeping a grip.
            keys = [key for key in keys if key != "defended.plain"]
        elif done & {"beaten", "choked"}:
            keys = [f"out.{action}", "out.any"]
        elif event.kind == "landed" and not done and _is_idle(technique, found):
            keys = ["landed.idle"]
        else:
            keys = [f"{event.kind}.{action}", f"{event.kind}.any"]
        return next(f"story.{key}" for key in keys if self.has(f"story.{key}"))


def _is_idle(technique: Technique | None, found: list[Change]) -> bool:
    """A break may hide what an action did. A condition that merely wore off is not its doing."""
    clears = technique is not None and technique.does("clear")
    return not any(clears or change.kind in BREAKS for change in found)


def _cast(position: Position, event: Happening, unseen: Collection[int]) -> dict[str, str]:
    """A user's narration may have a target though its technique names nobody: the nearest foe."""
    assert event.actor is not None
    game, target = position.game, event.target
    if target is None:
        near = (*position.status(event.actor).contacts, *game.team(1 - game.sides[event.actor]))
        seen = (row for row in near if row not in unseen and not position.status(row).out)
        target = next(seen, None)
    return {
        "actor": game.names[event.actor],
        "target": "…" if target is None else game.names[target],
    }

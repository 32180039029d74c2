"""A fight told step by step: as narration to read aloud, and as a log."""

import zlib
from collections.abc import Collection, Iterator

from ...env.play.fight import Edit, Roll, Step
from ...env.play.game import Position
from ...env.play.moves import Move
from ...eval.coach import Happening, happening
from .rulings import RulingWords


class Story(RulingWords):
    """Narration holds no figures, so players may always see it.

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
            return self.say("story.ruling", variant)
        # Steps of one kind come at regular intervals, which a plain remainder would fall in with.
        # The choice must not depend on anyone's health, which a listener could work back to.
        variant = zlib.crc32(f"{variant} {step.before.round} {step.before.phase}".encode())
        weapon = step.before.game.fighters[event.actor].weapon
        if event.kind == "chosen" and event.defence:
            keys = [f"try.{event.defence}"]
        elif event.kind in ("chosen", "done"):
            keys = [f"try.{event.action}"]
            if weapon and event.action == "strike":
                keys = [f"try.strike_with.{weapon}", "try.strike_armed"]
        elif event.kind == "defended":
            keys = [f"defended.{event.action}", f"defended.{event.defence}"]
        elif event.out:
            keys = [f"out.{event.action}", "out.any"]
        else:
            keys = [f"{event.kind}.{event.action}", f"{event.kind}.any"]
        key = next((f"story.{key}" for key in keys if self.has(f"story.{key}")), None)
        if key is None:
            return self.log_line(step, safe=True, unseen=unseen)
        cast = _cast(step.before, event)
        line = self.say(key, variant, **cast)
        several = event.target is not None and _several(step.before, event.target, unseen)
        if several and key.startswith("story.try.") and cast.get("target", "") not in line:
            return self.say("story.aimed", line=line, **cast)
        return line

    def log_line(
        self,
        step: Step,
        *,
        safe: bool = False,
        players: Collection[int] = (),
        unseen: Collection[int] = (),
    ) -> str:
        """A step in figures.

        The safe form shows pools, dice, health and breath only for the rows in `players`, and
        leaves out the GM's notes.
        """
        before, event = step.before, happening(step)
        if isinstance(step.event, Edit):
            return self.ruling(step, players=players if safe else None, unseen=unseen)
        name, is_open = before.game.names[before.mover], not safe or before.mover in players
        if not isinstance(step.event, Roll):
            line = self.say("log.move", name=name, move=self._aimed(before, step.event, unseen))
            if is_open and step.after.needs_roll:
                line += f" [{self.pool(step.after.pool)}]"
            return line

        faces = step.event.faces if is_open else None
        key = "log.roll_faces" if faces else "log.roll"
        dice = " ".join(map(str, faces or ()))
        parts = [self.say(key, name=name, successes=step.event.successes, faces=dice)]
        parts += self._effect(step, event, not safe or event.target in players)
        return " ".join(parts)

    def _effect(self, step: Step, event: Happening, is_open: bool) -> Iterator[str]:
        assert event.target is not None
        cast, now = _cast(step.before, event), step.after.status(event.target)
        if event.kind in ("missed", "defended"):
            yield self.say(f"log.{event.kind}")
            if event.action == "intercept":
                yield self.say("log.gets_in", **cast)
        if event.kind != "landed":
            return
        if event.out:  # The last blow's damage is cut to what was left, and would give that away.
            yield self.say("log.choked" if event.out == "choked" else "log.beaten", **cast)
            return
        if self.has(f"log.landed.{event.action}"):
            yield self.say(f"log.landed.{event.action}", **cast)
        suffix = "" if is_open else "_safe"
        if event.damage:
            yield self.say(f"log.health{suffix}", lost=event.damage, left=now.health, **cast)
        if event.breath:
            yield self.say(f"log.breath{suffix}", lost=event.breath, left=now.breath, **cast)

    def _aimed(self, position: Position, move: Move, unseen: Collection[int]) -> str:
        if move.target is None or _several(position, move.target, unseen):
            return self.move(position, move)
        return self.action(move.action)


def _several(position: Position, row: int, unseen: Collection[int]) -> bool:
    """Whether a fighter has company on its side, so that a line must name it."""
    return len(set(position.game.team(position.game.sides[row])) - set(unseen)) > 1


def _cast(position: Position, event: Happening) -> dict[str, str]:
    rows = {"actor": event.actor, "target": event.target}
    return {role: position.game.names[row] for role, row in rows.items() if row is not None}

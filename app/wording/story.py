"""A fight told step by step: as narration to read aloud, and as a log."""

import zlib
from collections.abc import Collection, Iterator

from ...env.play.fight import Edit, Roll, Step
from ...env.play.moves import Move
from ...env.play.position import Position
from ...eval.coach import Happening, happening
from .naming import Naming


class Story(Naming):
    """Narration holds no figures, so players may always see it."""

    def proposal(self, position: Position, move: Move, variant: int = 0) -> str:
        """A line for a move about to be made. It does not say how the dice will fall."""
        return self.narration(Step(position, move, position.play(move)), variant)

    def narration(self, step: Step, variant: int = 0) -> str:
        event = happening(step)
        if event.actor is None:
            return self.say("story.ruling", variant)
        # Steps of one kind come at regular intervals, which a plain remainder would fall in with.
        variant = zlib.crc32(f"{variant} {step.before}".encode())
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
        key = next(f"story.{key}" for key in keys if self.has(f"story.{key}"))
        cast = _cast(step.before, event)
        line = self.say(key, variant, **cast)
        game = step.before.game
        several = len(game.team(1 - game.sides[event.actor])) > 1
        if several and key.startswith("story.try.") and cast.get("target", "") not in line:
            return self.say("story.aimed", line=line, **cast)
        return line

    def log_line(self, step: Step, *, safe: bool = False, players: Collection[int] = ()) -> str:
        """A step in figures.

        The safe form shows pools, dice, health and breath only for the rows in `players`, and
        nothing of a ruling but that there was one.
        """
        before, event = step.before, happening(step)
        if isinstance(step.event, Edit):
            return self.say("log.ruling") if safe else self._ruling(step, step.event.note)
        name, is_open = before.game.names[before.mover], not safe or before.mover in players
        if not isinstance(step.event, Roll):
            line = self.say("log.move", name=name, move=self.move(before, step.event))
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
            yield self.say(f"log.{event.out}", **cast)
            return
        if self.has(f"log.landed.{event.action}"):
            yield self.say(f"log.landed.{event.action}", **cast)
        suffix = "" if is_open else "_safe"
        if event.damage:
            yield self.say(f"log.health{suffix}", lost=event.damage, left=now.health, **cast)
        if event.breath:
            yield self.say(f"log.breath{suffix}", lost=event.breath, left=now.breath, **cast)

    def _ruling(self, step: Step, note: str) -> str:
        changes = "; ".join(filter(None, (note, *self._changes(step.before, step.after))))
        return self.say("log.ruling_of", changes=changes) if changes else self.say("log.ruling")

    def _changes(self, before: Position, after: Position) -> Iterator[str]:
        old, new = before.game, after.game
        for row, name in enumerate(new.names):
            if row >= len(old.fighters):
                yield self.say("change.joins", name=name)
                continue
            was, now = before.status(row), after.status(row)
            if was.out and not now.out and name != old.names[row]:
                yield self.say("change.replaces", name=name, other=old.names[row])
                continue
            if name != old.names[row] or self.sheet(old.fighters[row]) != self.sheet(
                new.fighters[row]
            ):
                yield f"{name}: {self.sheet(new.fighters[row])}"
            for figure in ("health", "breath"):
                if (first := getattr(was, figure)) != (second := getattr(now, figure)):
                    yield self.say(f"change.{figure}", name=name, before=first, after=second)
            if (condition := self.condition(after, row)) != self.condition(before, row):
                yield f"{name}: {', '.join(condition)}"
        if old.rules != new.rules:
            yield self.say("change.rules")
        if old.order != new.order[: len(old.order)]:
            yield self.say("change.order", names=", ".join(new.names[row] for row in new.order))
        if before.turn != after.turn and not after.is_over:
            yield self.say("change.turn", name=new.names[after.turn])


def _cast(position: Position, event: Happening) -> dict[str, str]:
    rows = {"actor": event.actor, "target": event.target}
    return {role: position.game.names[row] for role, row in rows.items() if row is not None}

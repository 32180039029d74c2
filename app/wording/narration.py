"""A fight told step by step, to read aloud."""

import zlib
from collections.abc import Collection, Iterator

from ...env.model import kinds
from ...env.model.bases import SHIPPED
from ...env.model.techniques import Technique
from ...env.play.fight import Roll, Step
from ...env.play.game import Game, Position
from ...env.play.moves import Move
from ...env.play.spending import gains
from ...env.summary.changes import BREAKS, Change, changes
from ...env.words import Label
from ...eval.coach import Happening, happening
from ...eval.coach.happenings import ENDURE, is_felled, technique_of
from .turns import TurnWords

# The changes that no stock line for a shipped technique tells of.
_BEYOND_THE_STOCK = ("gains", "loses", *BREAKS)
COUNTED = ("regains", "drained")
_OUTS = ("beaten", "choked", "knocked_out", *BREAKS)


def is_stock(game: Game, action: str) -> bool:
    """Whether the catalogue's own lines for an action are true of it under these rules."""
    technique, shipped = technique_of(game, action), SHIPPED["techniques"].get(action)
    if technique is None or action == "approach":
        return True
    reworded = technique.label or technique.narration
    return shipped is not None and technique.effects == shipped.effects and not reworded


def _is_stock_defence(game: Game, name: str) -> bool:
    own = game.rules.defences.get(name)
    return own is None or (name in SHIPPED["defences"] and not own.effects)


def has_company(position: Position, row: int, unseen: Collection[int]) -> bool:
    """Whether a fighter has others on its side, so that a line must name it."""
    return len(set(position.game.team(position.game.sides[row])) - set(unseen)) > 1


def seen_changes(step: Step, event: Happening, unseen: Collection[int]) -> list[Change]:
    if event.kind == "chosen":
        return []
    found = list(changes(step.before, step.after, event.actor))
    # Gains and drains are told before anyone's fall, and before what merely wore off.
    at = next((at for at, one in enumerate(found) if one.kind in (*_OUTS, "loses")), len(found))
    found[at:at] = (
        Change(COUNTED[amount < 0], row, amount=abs(amount), name=name)
        for (row, name), amount in gains(step).items()
    )
    return [one for one in found if one.row not in unseen]


class Narration(TurnWords):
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
        game, thing = position.game, self.weapon(change.name)
        if change.kind in ("gains", "loses"):
            thing = self.label(game, change.name)
        elif change.kind in COUNTED:
            thing = self.counter(game, change.name)
        return {
            "name": game.names[change.row],
            "other": "" if change.other is None else game.names[change.other],
            "thing": thing,
        }

    def _told(
        self, step: Step, event: Happening, variant: int, unseen: Collection[int]
    ) -> Iterator[str]:
        game, found = step.after.game, seen_changes(step, event, unseen)
        cast, defence = (
            _cast(step.before, event, unseen),
            game.rules.defences.get(event.defence or ""),
        )
        # A stock line tells what a shipped technique does, and nothing that comes on top of that.
        extra = event.critical or (defence and defence.on_failure)
        says_it_all = (
            is_stock(game, event.action) and event.kind in ("done", "landed") and not extra
        )
        yield from self._answer(game, event, variant, cast)
        if event.critical:
            yield self.say("story.critical", variant, **cast)
        if own := self._own_line(step, event, found, cast):
            yield own
            says_it_all = event.kind != "defended" and not extra
        elif event.kind == "done" or (event.kind == "chosen" and not event.defence):
            yield self._attempt(step, event, variant, cast, unseen)
        elif result := self._result(step, event, found):
            yield self.say(result, variant, **cast)
        falls = {one.row for one in found if one.kind in ("beaten", "choked", "knocked_out")}
        is_idle = _is_idle(technique_of(game, event.action), found)
        if event.soaked and not (is_idle or falls):
            yield self.say("story.soaked", variant, **cast)
        for change in (one for one in found if not _is_fleeting(step, one)):
            is_news = not says_it_all or change.kind in (_OUTS if own else _BEYOND_THE_STOCK)
            if is_news and not (
                change.row in falls and change.kind in ("health", "breath", "drained")
            ):
                is_blow = change.kind == "drained" and game.rules.counters[change.name].knocks_out
                key = "told.shaken" if is_blow else f"told.{change.kind}"
                yield self.say(key, variant, **self.parts_of(step.after, change))

    def _answer(
        self, game: Game, event: Happening, variant: int, cast: dict[str, str]
    ) -> Iterator[str]:
        """The defender's choice, if the step is one."""
        defence = event.defence
        if defence == ENDURE:
            yield self.say("story.try.endure", variant, **cast)
        elif defence and event.kind == "chosen":
            if _is_stock_defence(game, defence):
                known = self.has(key := f"story.try.{defence}")
                yield self.say(key if known else "story.try.resist", variant, **cast)
            else:
                yield self.say("told.answers", action=self.label(game, defence), **cast)

    def _own_line(
        self, step: Step, event: Happening, found: list[Change], cast: dict[str, str]
    ) -> str | None:
        """A technique's own narration waits for an effect, and a defence's until it holds."""
        assert event.actor is not None
        game = step.after.game
        defence = game.rules.defences.get(event.defence or "")
        if event.kind == "defended" and defence and defence.narration:
            turned = {"actor": cast["target"], "target": cast["actor"]}
            return self.text(Label(defence.narration)).format(**turned)
        technique = technique_of(game, event.action)
        works = event.kind in ("done", "landed") and not is_felled(step.after, event.actor)
        if technique and technique.narration and works and not _is_idle(technique, found):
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
        if event.action == "wait" and step.before.used_quick:
            return self.say("story.try.end_turn", variant, **cast)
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

    def _result(self, step: Step, event: Happening, found: list[Change]) -> str | None:
        """The key of the line for a roll; None where other lines say it all."""
        assert event.actor is not None
        game, is_cut_short = step.after.game, is_felled(step.after, event.actor)
        technique, action = technique_of(game, event.action), event.action
        if event.kind == "chosen" or (event.kind == "landed" and is_cut_short):
            return None
        if event.kind == "connects":
            return None if event.defence == ENDURE else "story.connects"
        if event.kind == "missed" and isinstance(step.event, Roll) and step.event.successes:
            return "story.missed.short"
        done = {change.kind for change in found} - {"loses", *BREAKS}
        if not is_stock(game, action):
            if event.kind == "landed" and done:
                return None
            action = "any" if technique and kinds.injures(technique, game.rules) else "plain"
        if event.kind == "defended" and not _is_stock_defence(game, event.defence or ""):
            keys = ["defended.other"]
        elif event.kind == "defended":
            keys = [f"defended.{action}", f"defended.{event.defence}", "defended.resist"]
            if event.defence not in ("dodge", "block") and not (
                technique and kinds.is_escape(technique)
            ):
                del keys[1]  # Its lines are about keeping a grip.
            keys = [key for key in keys if key != "defended.plain"]
        elif done & {"beaten", "choked"}:
            keys = [f"out.{action}", "out.any"]
        elif event.kind == "landed" and _is_idle(technique, found):
            keys = ["landed.soaked" if event.soaked else "landed.idle"]
        else:
            keys = [f"{event.kind}.{action}", f"{event.kind}.any"]
        return next(f"story.{key}" for key in keys if self.has(f"story.{key}"))


def _is_fleeting(step: Step, change: Change) -> bool:
    """A condition that lasts only for the rest of a quick turn is not worth reading out."""
    before, is_condition = step.before, change.kind in ("gains", "loses")
    in_a_flurry = change.row == before.turn and (before.used_quick or step.after.used_quick)
    return (
        is_condition
        and in_a_flurry
        and before.game.rules.conditions[change.name].until == "turn_end"
    )


def _is_idle(technique: Technique | None, found: list[Change]) -> bool:
    """A break may hide what an action did. A condition that merely wore off is not its doing."""
    clears = technique is not None and kinds.may(technique, "clear")
    return not any(clears or change.kind != "loses" for change in found)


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

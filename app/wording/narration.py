"""A fight told step by step, to read aloud."""

import zlib
from collections.abc import Collection, Iterator

from ...env.model.bases import SHIPPED
from ...env.model.lines import ATTEMPT, FAILURE, SUCCESS
from ...env.play.fight import Roll, Step
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.changes import Change
from ...env.words import Phrases
from ...eval.coach import happening
from ...eval.coach.happenings import ENDURE
from .beats import FELLED, Beat
from .turns import TurnWords
from .voice import Voice


class Narration(TurnWords):
    """Narration holds no numbers and no labels, so a GM may always read it to the players.

    Nothing hints at the rows in `unseen`, whom the listeners do not know of.
    """

    def proposal(
        self, position: Position, move: Move, variant: int = 0, unseen: Collection[int] = ()
    ) -> str:
        """A line for a move about to be made. It does not say how the dice will fall."""
        return self.narration(Step(position, move, position.play(move)), variant, unseen)

    def narration(self, step: Step, variant: int = 0, unseen: Collection[int] = ()) -> str:
        """Empty for a ruling that changes nothing for an onlooker."""
        event = happening(step)
        # Steps of one kind come at regular intervals, which a remainder would fall in with.
        # It must not depend on anyone's health, which a listener could work back to.
        variant = zlib.crc32(f"{variant} {step.before.round} {step.before.phase}".encode())
        if event.actor is None:
            lines = Voice(self, step, variant).ruling(unseen)
        else:
            lines = _Teller(self, Beat(step, event, event.actor, unseen), variant).lines()
        ending = "" if step.before.is_over else self.ending(step.after, unseen)
        if ending and self.has(key := f"story.ended.{step.after.ending}"):
            ending = self.say(key)
        return " ".join(filter(None, (*lines, ending)))


class _Teller(Voice):
    """An action's step: what is tried, how the roll went, and then each thing that changed."""

    def __init__(self, words: Phrases, beat: Beat, variant: int) -> None:
        super().__init__(words, beat.step, variant)
        self.beat, self.event, names = beat, beat.event, self.game.names
        target = "…" if beat.target is None else names[beat.target]
        self.cast = {"actor": names[beat.actor], "target": target}
        self.defenders_cast = {"actor": target, "target": names[beat.actor]}

    def lines(self) -> Iterator[str]:
        beat, event = self.beat, self.event
        if event.kind == "chosen":
            yield self._answer() if event.defence else self._attempt()
            return
        if event.defence == ENDURE:
            yield self._answer()
        elif event.kind in ("connects", "landed") and self.step.before.phase == "defence_roll":
            yield self.own(beat.defence, FAILURE, **self.defenders_cast)
        if event.kind in ("missed", "defended"):
            yield from self._failure()
        elif event.kind == "threatens":
            yield self._about_the_action("threatens", beat.target)
        elif event.kind == "connects" and event.defence != ENDURE:
            yield self.stock(["connects"], None, **self.cast)
        yield from self._success() if beat.takes_effect else map(self._news, beat.changes)
        aftermath = Voice(
            self.words, Step(beat.after, self.step.event, self.step.after), self.variant
        )
        yield from map(aftermath.change, beat.breaks)

    def _about_the_action(self, moment: str, about: int | None, *first: str) -> str:
        keys = (f"{moment}.{look}" for look in (*first, *self.beat.looks, "any"))
        weapon = self.words.name("weapon", self.beat.weapon_name or "")
        return self.stock(keys, about, weapon=weapon, **self.cast)

    def _attempt(self) -> str:
        beat, action = self.beat, self.event.action
        first = ["end_turn"] * (action == "wait" and self.step.before.used_quick)
        first += ["intercept"] * (action == "intercept" and beat.look == "blow")
        first += [f"with.{beat.weapon_name}", "armed"] * (beat.weapon is not None)
        line = (
            self.own(beat.technique, ATTEMPT, **self.cast)
            or self.own(beat.weapon, ATTEMPT, **self.cast)
            or self._about_the_action("try", beat.actor, *first)
        )
        if beat.is_target_plain or self.cast["target"] in line:
            return line
        return f"{line} {self.stock(['aimed'], None, **self.cast)}"

    def _answer(self) -> str:
        own = self.own(self.beat.defence, ATTEMPT, **self.defenders_cast)
        keys = f"try.{self._guard()}", "try.resist"
        return own or self.stock(keys, self.beat.target, **self.cast)

    def _guard(self) -> str:
        """What an onlooker would take the defence for."""
        name, entry = str(self.event.defence), self.beat.defence
        if entry is None or (name in SHIPPED["defences"] and not entry.label):
            return name
        return "parry" if ("armed", True) in entry.facts else "defend"

    def _failure(self) -> Iterator[str]:
        beat, event, roll = self.beat, self.event, self.step.event
        assert isinstance(roll, Roll)
        own = [
            self.own(beat.defence, SUCCESS, **self.defenders_cast),
            self.own(beat.technique, FAILURE, **self.cast),
        ]
        if any(own):
            yield from own
        elif event.kind == "missed":
            yield self._about_the_action("missed", beat.target, *["short"] * bool(roll.successes))
        else:
            guard = [self._guard()] * (beat.look != "escape")
            yield self._about_the_action("defended", beat.target, *guard)
        if event.action == "intercept" and beat.target in beat.after.status(beat.actor).contacts:
            yield self.stock(["gets_in"], None, **self.cast)

    def _success(self) -> Iterator[str]:
        beat, event = self.beat, self.event
        done = [one for one in beat.changes if beat.is_the_point(one) or beat.is_harm(one)]
        own = self.own(beat.technique, SUCCESS, **self.cast) if done else ""
        if not own and beat.look == "blow" and done:
            own = self.own(beat.weapon, SUCCESS, **self.cast)
        # A throw says that it hurt, and the rules' own line says all but a fighter's end.
        lead = None if own else next(filter(beat.is_the_point, done), next(iter(done), None))
        said = [one for one in done if one != lead and one.kind not in FELLED]
        news = [self._news(one, is_said=one in said, after_own=bool(own)) for one in beat.changes]
        is_told = own or any(
            line for one, line in zip(beat.changes, news, strict=True) if one in done
        )
        if event.kind == "done" and (not is_told or self._needs_a_start(own)):
            yield self._attempt()
        if event.critical and done:
            yield self.stock(["critical"], None, **self.cast)
        if not is_told and beat.technique:
            yield self._without_news(bool(done), any(news))
        yield from (own, *news)
        if event.soaked and done and all(one.kind not in FELLED for one in done):
            yield self.stock(["soaked"], None, **self.cast)
        if event.action == "intercept" and not own and self._is_kept_off():
            yield self.stock(["kept_off"], None, **self.cast)

    def _needs_a_start(self, own: str) -> bool:
        """Of a technique with no roll, whose attempt and effect come in one step."""
        technique = self.beat.technique
        return bool(technique and (technique.narration_attempt or (technique.aimed and not own)))

    def _is_kept_off(self) -> bool:
        target = self.beat.after.status(self.event.target or 0)
        return not target.out and self.beat.actor not in target.contacts

    def _without_news(self, has_worked: bool, has_side_effects: bool) -> str:
        """For a technique that has not done what it is for, or nothing that has a line."""
        if has_worked:
            key = "" if self.event.kind == "done" else "any"
        else:
            key = "soaked" if self.beat.look == "blow" else "" if has_side_effects else "idle"
        return key and self.stock([f"landed.{key}"], self.beat.target, **self.cast)

    def _news(self, change: Change, *, is_said: bool = False, after_own: bool = False) -> str:
        """The line for a change. One that `is_said` already has only its condition's own."""
        beat, is_the_point = self.beat, self.beat.is_the_point(change)
        if change.kind in ("gains", "loses"):
            is_news = is_the_point or not _is_routine(self.step, change)
            return self.condition(change, by_default=is_news and not is_said)
        if is_said or change.kind == "runs":
            return ""
        kind = "health" if beat.is_injury(change) and change.kind != "breath" else change.kind
        looks: tuple[str, ...] = ()
        if change.row == beat.actor and (kind == "health" or kind in FELLED):
            looks = ("riposte",)
        elif is_the_point or beat.is_harm(change):
            is_slight = beat.look == "blow" and change.amount == 1
            # The step before a soak roll has said that the blow lands.
            untold = (look for look in beat.looks if look != "blow" or self.event.soaked is None)
            looks = ("own",) if after_own else (*["graze"] * is_slight, *untold)
        return self.change(change, *(f"by.{look}.{kind}" for look in looks), f"told.{kind}")


def _is_routine(step: Step, change: Change) -> bool:
    """A condition that wears off by itself, or lasts only for the rest of a quick turn."""
    until = step.before.game.rules.conditions[change.name].until
    if change.kind == "loses":
        return until != "cleared"
    return until == "turn_end" and change.row == step.before.turn

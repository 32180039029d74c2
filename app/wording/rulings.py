"""What a GM's ruling changed, and how a fight stands, in words."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ...env.play.fight import Edit, Initiative, Step
from ...env.play.game import Position
from ...env.play.status import Status
from ...env.summary.changes import BREAKS
from .goals import GoalWords


def can_cover(status: Status) -> bool:
    return not (status.out or status.prone or status.held_by)


def status_seen(position: Position, row: int, unseen: Collection[int]) -> Status:
    """Without any cover that only the `unseen` give, which would give them away."""
    status = position.status(row)
    if not (status.covered and unseen):
        return status
    guards = (guard for guard in position.game.roles[row].behind if guard not in unseen)
    return replace(status, covered=any(can_cover(position.status(guard)) for guard in guards))


class RulingWords(GoalWords):
    """With `players`, figures are given for those rows alone. The `unseen` are never named."""

    def ruling(
        self,
        step: Step,
        more: Sequence[str] = (),
        *,
        players: Collection[int] | None = None,
        unseen: Collection[int] = (),
    ) -> str:
        note = step.event.note if isinstance(step.event, Edit) and players is None else ""
        found = (note, *self._changes(step.before, step.after, players, unseen), *more)
        changes = "; ".join(filter(None, found))
        return self.say("log.ruling_of", changes=changes) if changes else self.say("log.ruling")

    def introduction(self, position: Position, row: int) -> str:
        """A fighter's name, its sheet and its health."""
        sheet = position.game.fighters[row]
        line = self.say(
            "log.sheet",
            name=position.game.names[row],
            sheet=self.sheet(sheet, position.game.rules),
            health=position.status(row).health,
            full=sheet.health,
        )
        return ", ".join([line, *self.counters(position, row)])

    def initiative(
        self,
        rolled: Initiative,
        start: Position,
        *,
        dice: bool = True,
        unseen: Collection[int] = (),
    ) -> str:
        """Everyone's roll, in the order that it gave. The `dice` show a fighter's skill."""
        game = start.game

        def roll(row: int) -> str:
            faces = " ".join(map(str, rolled.rolls[row].faces or ())) if dice else ""
            key = "log.initiative_faces" if faces else "log.initiative_roll"
            return self.say(key, name=game.names[row], n=rolled.rolls[row].successes, faces=faces)

        rolls = "; ".join(roll(row) for row in game.order if row not in unseen)
        return self.say("log.initiative", skill=game.rules.skill_label(rolled.skill), rolls=rolls)

    def healths(self, position: Position) -> str:
        """With the counters that never refill."""
        game, each = position.game, []
        lasting = [name for name, one in game.rules.counters.items() if one.refill == "never"]
        for row, name in enumerate(game.names):
            line = f"{name} {position.status(row).health}/{game.fighters[row].health}"
            more = ", ".join(self.counters(position, row, lasting))
            each.append(f"{line} ({more})" if more else line)
        return self.say("log.healths", each=each)

    def _changes(
        self,
        before: Position,
        after: Position,
        players: Collection[int] | None,
        unseen: Collection[int],
    ) -> Iterator[str]:
        old, new = before.game, after.game
        for row in range(len(new.fighters)):
            if row not in unseen:
                yield from self._of_one(before, after, row, players, unseen)
        if after.is_called_off and not before.is_over:
            yield self.say("table.called_off")
        if old.rules != new.rules:
            yield self.say("change.rules")
        order = [row for row in new.order if row not in unseen]
        earlier = [row for row in old.order if row not in unseen]
        if earlier != order[: len(earlier)]:
            yield self.say("change.order", names=", ".join(new.names[row] for row in order))
        if after.turn not in (before.turn, *unseen) and not after.is_over:
            yield self.say("change.turn", name=new.names[after.turn])

    def _of_one(
        self,
        before: Position,
        after: Position,
        row: int,
        players: Collection[int] | None,
        unseen: Collection[int],
    ) -> Iterator[str]:
        old, new = before.game, after.game
        name, sheet, is_open = new.names[row], new.fighters[row], players is None or row in players
        was, now = before.status(row) if row < len(old.fighters) else None, after.status(row)
        if was is None or (was.out and not now.out and name != old.names[row]):
            other = was and old.names[row]
            line = self.say("change.replaces" if was else "change.joins", name=name, other=other)
            figures = self.introduction(after, row).removeprefix(f"{name}: ")
            yield f"{line} ({figures})" if is_open else line
            return
        if name != old.names[row]:
            yield self.say("change.name", name=name, other=old.names[row])
        if was.out and not now.out:
            yield self.say("change.returns", name=name)
        if players is None and old.roles[row].morale != (morale := new.roles[row].morale):
            key = "change.fearless" if morale is None else "change.morale"
            yield self.say(key, name=name, morale=morale)
        if is_open and old.fighters[row].but(name=sheet.name, health=sheet.health) != sheet:
            yield f"{name}: {self.sheet(sheet, new.rules)}"
        elif old.fighters[row].weapon != sheet.weapon:
            yield f"{name}: {self.weapon(sheet.weapon)}"
        for figure, first, second in (
            ("full_health", old.fighters[row].health, sheet.health),
            ("health", was.health, now.health),
            ("breath", was.breath, now.breath),
        ):
            if first != second and (is_open or figure == "breath"):
                yield self.say(f"change.{figure}", name=name, before=first, after=second)
        if is_open:
            yield from self._counters(before, after, row)
        if is_open and old.modifiers[row] != new.modifiers[row]:
            dice = new.modifiers[row]
            key = "change.modifier" if dice else "change.no_modifier"
            yield self.say(key, name=name, dice=_signed(dice))
        if now.out in BREAKS and now.out != was.out:
            yield self.say("change.flees" if now.out == "fled" else "change.yields", name=name)
            return
        if not (now.out or was.out):
            yield from self._belongings(before, after, row)
        state = self._state(after, row, unseen)
        if state != self._state(before, row, unseen):
            yield f"{name}: {', '.join(state)}"

    def _counters(self, before: Position, after: Position, row: int) -> Iterator[str]:
        game, had = after.game, before.status(row).counters
        for name, left in after.status(row).counters.items():
            if had.get(name, left) != left:
                values = {"name": game.names[row], "thing": self.counter(game, name)}
                yield self.say("change.counter", before=had[name], after=left, **values)

    def _belongings(self, before: Position, after: Position, row: int) -> Iterator[str]:
        game, was, now = after.game, before.status(row), after.status(row)
        name = game.names[row]
        for kind, has, had, under in (("gains", now, was, game), ("loses", was, now, before.game)):
            for condition in has.conditions:
                if condition not in had.conditions:
                    yield self.say(f"change.{kind}", name=name, thing=self.label(under, condition))
        same_sheet = before.game.fighters[row].weapon == game.fighters[row].weapon
        if was.weapon_of != now.weapon_of and same_sheet:
            key = "change.wields" if now.weapon else "change.disarmed"
            yield self.say(key, name=name, thing=self.weapon(now.weapon or was.weapon))

    def _state(self, position: Position, row: int, unseen: Collection[int]) -> list[str]:
        omitted = [self.say("condition.modifier", dice=_signed(position.game.modifiers[row]))]
        if not status_seen(position, row, unseen).covered:
            omitted.append(self.say("condition.covered"))
        return [fact for fact in self.footing(position, row) if fact not in omitted]


def _signed(dice: int) -> str:
    return f"{dice:+}".replace("-", "−")

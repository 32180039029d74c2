"""What a GM's ruling changed, and how a fight stands, in words."""

from collections.abc import Collection, Iterator, Sequence

from ...env.play.fight import Edit, Step
from ...env.play.game import Position
from .naming import Naming


def next_seen(position: Position, unseen: Collection[int]) -> int:
    """Whose turn it seems to be. A pause for nobody would give a hidden fighter away."""
    order, turn = position.game.order, position.turn
    at = order.index(turn)
    coming = [row for row in order[at:] + order[:at] if row not in unseen] or [turn]
    return next((row for row in coming if row == turn or not position.status(row).out), coming[0])


class RulingWords(Naming):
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
        return self.say(
            "log.sheet",
            name=position.game.names[row],
            sheet=self.sheet(sheet),
            health=position.status(row).health,
            full=sheet.health,
        )

    def healths(self, position: Position) -> str:
        game = position.game
        each = [
            f"{name} {position.status(row).health}/{game.fighters[row].health}"
            for row, name in enumerate(game.names)
        ]
        return self.say("log.healths", each=each)

    def result(self, position: Position, unseen: Collection[int] = ()) -> str:
        if not unseen or not position.is_over or position.winner is None:
            return self.outcome(position)
        game = position.game
        names = [game.names[row] for row in game.team(position.winner) if row not in unseen]
        key = "outcome.many" if len(names) > 1 else "outcome.one" if names else "outcome.unseen"
        return self.say(key, names=self.listed(names), round=position.round)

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
                yield from self._of_one(before, after, row, players)
        if old.rules != new.rules:
            yield self.say("change.rules")
        order = [row for row in new.order if row not in unseen]
        earlier = [row for row in old.order if row not in unseen]
        if earlier != order[: len(earlier)]:
            yield self.say("change.order", names=", ".join(new.names[row] for row in order))
        turn = next_seen(after, unseen)
        if next_seen(before, unseen) != turn and not after.is_over:
            yield self.say("change.turn", name=new.names[turn])

    def _of_one(
        self, before: Position, after: Position, row: int, players: Collection[int] | None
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
        if is_open and self.sheet(old.fighters[row]) != self.sheet(sheet):
            yield f"{name}: {self.sheet(sheet)}"
        elif old.fighters[row].weapon != sheet.weapon:
            yield f"{name}: {self.weapon(sheet.weapon)}"
        for figure, first, second in (
            ("full_health", old.fighters[row].health, sheet.health),
            ("health", was.health, now.health),
            ("breath", was.breath, now.breath),
        ):
            if first != second and (is_open or figure == "breath"):
                yield self.say(f"change.{figure}", name=name, before=first, after=second)
        if now.out == "fled" != was.out:
            yield self.say("change.flees", name=name)
        elif (state := self._state(after, row, is_open)) != self._state(before, row, is_open):
            yield f"{name}: {', '.join(state)}"

    def _state(self, position: Position, row: int, is_open: bool) -> list[str]:
        dice = f"{position.game.modifiers[row]:+}".replace("-", "−")
        secret = None if is_open else self.say("condition.modifier", dice=dice)
        return [fact for fact in self.condition(position, row) if fact != secret]

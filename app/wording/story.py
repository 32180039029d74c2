"""A fight told step by step, as a log."""

from collections.abc import Collection, Iterator

from ...env.kernel.dice import explodes
from ...env.model import kinds
from ...env.play.fight import Edit, Roll, Step
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.changes import BREAKS, Change
from ...eval.coach import Happening, happening
from ...eval.coach.happenings import is_felled, technique_of
from .beats import COUNTED, is_stock, seen_changes
from .narration import Narration
from .turns import may_show_threshold


class Story(Narration):
    def log_line(
        self,
        step: Step,
        *,
        safe: bool = False,
        players: Collection[int] = (),
        unseen: Collection[int] = (),
    ) -> str:
        """A step in numbers.

        The safe form shows pools, dice, health and breath only for the rows in `players`, and
        leaves out the GM's notes.
        """
        event = happening(step)
        if event.actor is None:
            return self.ruling(step, players=players if safe else None, unseen=unseen)
        shown = players if safe else range(len(step.before.game.fighters))
        told = self._roll if isinstance(step.event, Roll) else self._choice
        line, effects = told(step, event, shown, unseen), self._effects(step, event, shown, unseen)
        rest = " ".join(filter(None, (*effects, self.ending(step.after, unseen))))
        return f"{line.removesuffix('.')}. {rest}" if rest else line

    def faces(self, step: Step) -> list[str]:
        """A roll's dice. One that exploded has a `!`, and the first that it added a `+`."""
        assert isinstance(step.event, Roll)
        rules, pool = step.before.game.rules, step.before.pool.dice
        return [
            f"{'+' * (at == pool)}{face}{'!' * explodes(rules, face)}"
            for at, face in enumerate(step.event.faces or ())
        ]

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

    def _choice(
        self, step: Step, event: Happening, shown: Collection[int], unseen: Collection[int]
    ) -> str:
        before, after, row = step.before, step.after, step.before.mover
        move = step.event if isinstance(step.event, Move) else Move(event.action, event.target)
        aimed = move.target is not None and _has_company(after, move.target, unseen)
        named = after if isinstance(step.event, Edit) else before
        words = self.move(named, move) if aimed else self.choice(named, move.action)
        key = "log.contest" if isinstance(step.event, Edit) else "log.move"
        line = self.say(key, name=after.game.names[row], move=words)
        if terms := self.terms_of(before, move, left=row in shown):
            line += f" ({'; '.join(terms)})"
        rolls = after.needs_roll and after.phase != "soak_roll"
        return line + self._pool_due(after, shown) if rolls else line

    def _pool_due(self, position: Position, shown: Collection[int]) -> str:
        contest, pool = position.contest, position.pool
        assert contest is not None
        if position.mover not in shown:
            return ""
        is_open = contest.actor in shown and contest.target in shown
        return f" [{self.pool(pool, veiled=not is_open)}]"

    def _roll(
        self, step: Step, event: Happening, shown: Collection[int], unseen: Collection[int]
    ) -> str:
        assert isinstance(step.event, Roll)
        row = step.before.mover
        faces = " ".join(self.faces(step)) if row in shown else ""
        values = {"name": step.before.game.names[row], "successes": step.event.successes}
        key = "log.roll" if event.soaked is None else "log.soak"
        pool = "" if event.soaked is None else self._pool_due(step.before, shown)
        line = self.say(f"{key}_faces" if faces else key, faces=faces, pool=pool, **values)
        if event.kind in ("connects", "landed") and event.defence and step.event.successes:
            return f"{line} {self.say('log.left', n=event.successes)}"
        return line

    def _failure(self, step: Step, event: Happening, shown: Collection[int]) -> str:
        """With the threshold, where successes were rolled or left and yet were too few."""
        before, contest = step.before, step.before.contest
        assert contest is not None
        assert isinstance(step.event, Roll)
        left = step.event.successes
        if event.kind == "defended":
            left = before.successes_past(step.event.successes)
        if not left:
            return self.say(f"log.{event.kind}")
        is_open = may_show_threshold(before, contest.action, contest.actor, contest.target, shown)
        key = f"log.{event.kind}_short{'' if is_open else '_safe'}"
        return self.say(key, n=event.threshold, left=left)

    def _effects(
        self, step: Step, event: Happening, shown: Collection[int], unseen: Collection[int]
    ) -> Iterator[str]:
        assert event.actor is not None
        game, found = step.before.game, seen_changes(step, event, unseen)
        if event.kind in ("missed", "defended"):
            yield self._failure(step, event, shown)
            gets_in = event.target in step.after.status(event.actor).contacts
            if event.action == "intercept" and event.target is not None and gets_in:
                yield self.say("log.gets_in", name=game.names[event.target])
        if event.critical:
            yield self.say("log.critical")
        if event.kind == "landed" and not is_felled(step.after, event.actor):
            soak = _armour(step.before, event)
            hurt = {one.row for one in found if one.kind in ("health", "beaten", "drained")}
            if (soak or event.soaked) and event.target is not None:
                key = "log.soaks" if event.soaked is None else "log.soaks_rolled"
                key += "" if event.target in hurt else "_all"
                yield self.say(key, name=game.names[event.target], soak=soak + (event.soaked or 0))
            elif not found:
                yield self.say("log.no_effect")
        # The last blow's damage is cut to what was left, and would give that away.
        felled = {change.row for change in found if change.kind in ("beaten", "choked")}
        named_by_the_move = event.kind == "done" and is_stock(game, event.action)
        for change in found:
            if change.kind in ("health", "breath") and change.row in felled:
                continue
            if change.kind in COUNTED:
                yield self._counted(step.after, change, change.row in shown)
            elif not (named_by_the_move and change.kind in ("rises", "parted", "withdraws")):
                yield self._change(step.after, change, change.row in shown)

    def _counted(self, after: Position, change: Change, is_open: bool) -> str:
        """An amount that was cut at 0 or at the full would give an NPC's figure away."""
        left, key = after.status(change.row).counters[change.name], f"log.{change.kind}"
        lasts = after.game.rules.counters[change.name].refill == "never"
        if is_open:
            key += "_left" * lasts
        elif change.kind == "regains" or not (left and lasts):
            key += "_safe"
        return self.say(key, n=change.amount, left=left, **self.parts_of(after, change))

    def _change(self, after: Position, change: Change, is_open: bool) -> str:
        now, values = after.status(change.row), self.parts_of(after, change)
        if change.kind in ("health", "breath"):
            key = f"log.{change.kind}{'' if is_open else '_safe'}"
            return self.say(key, lost=change.amount, left=getattr(now, change.kind), **values)
        needed = after.game.roles[change.row].runs
        kind = "breaks." + change.kind if change.kind in BREAKS else change.kind
        return self.say(f"log.{kind}", done=now.runs, needed=needed, **values)


def _has_company(position: Position, row: int, unseen: Collection[int]) -> bool:
    """Whether a fighter has others on its side, so that a line must name it."""
    return len(set(position.game.team(position.game.sides[row])) - set(unseen)) > 1


def _armour(position: Position, event: Happening) -> int:
    """The armour that stood in the way of an action's damage. Anyone can see what it is."""
    game, technique = position.game, technique_of(position.game, event.action)
    wounds = kinds.injures(technique, game.rules) and not technique.pierces if technique else True
    if event.target is None or not wounds:
        return 0
    return game.rules.clothing[game.fighters[event.target].clothing].soak

"""A fight told step by step, as a log."""

from collections.abc import Collection, Iterator

from ...env.kernel.dice import explodes
from ...env.model import kinds
from ...env.play.fight import Edit, Roll, Step
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.changes import BREAKS, Change
from ...eval.coach import Happening, happening
from ...eval.coach.happenings import technique_of
from .narration import Narration, has_company, is_stock, seen_changes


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

    def _choice(
        self, step: Step, event: Happening, shown: Collection[int], unseen: Collection[int]
    ) -> str:
        after, row = step.after, step.before.mover
        move = step.event if isinstance(step.event, Move) else Move(event.action, event.target)
        aimed = move.target is not None and has_company(after, move.target, unseen)
        words = self.move(after, move) if aimed else self.label(after.game, move.action)
        key = "log.contest" if isinstance(step.event, Edit) else "log.move"
        line = self.say(key, name=after.game.names[row], move=words)
        return f"{line} [{self.pool(after.pool)}]" if row in shown and after.needs_roll else line

    def _roll(
        self, step: Step, event: Happening, shown: Collection[int], unseen: Collection[int]
    ) -> str:
        assert isinstance(step.event, Roll)
        row = step.before.mover
        faces = " ".join(self.faces(step)) if row in shown else ""
        values = {"name": step.before.game.names[row], "successes": step.event.successes}
        line = self.say("log.roll_faces" if faces else "log.roll", faces=faces, **values)
        if event.kind == "landed" and event.defence and step.event.successes:
            return f"{line} {self.say('log.left', n=event.successes)}"
        return line

    def _effects(
        self, step: Step, event: Happening, shown: Collection[int], unseen: Collection[int]
    ) -> Iterator[str]:
        game, found = step.before.game, seen_changes(step, event, unseen)
        if event.kind in ("missed", "defended"):
            yield self.say(f"log.{event.kind}")
            if event.action == "intercept" and event.target is not None:
                yield self.say("log.gets_in", name=game.names[event.target])
        hurt = {change.row for change in found if change.kind in ("health", "beaten")}
        if event.kind == "landed":
            soak = _soak(step.before, event)
            if soak and event.target is not None:
                key = "log.soaks" if event.target in hurt else "log.soaks_all"
                yield self.say(key, name=game.names[event.target], soak=soak)
            elif not found:
                yield self.say("log.no_effect")
        # The last blow's damage is cut to what was left, and would give that away.
        felled = {change.row for change in found if change.kind in ("beaten", "choked")}
        named_by_the_move = event.kind == "done" and is_stock(game, event.action)
        for change in found:
            if change.kind in ("health", "breath") and change.row in felled:
                continue
            if not (named_by_the_move and change.kind in ("rises", "parted", "withdraws")):
                yield self._change(step.after, change, change.row in shown)

    def _change(self, after: Position, change: Change, is_open: bool) -> str:
        now, values = after.status(change.row), self.parts_of(after, change)
        if change.kind in ("health", "breath"):
            key = f"log.{change.kind}{'' if is_open else '_safe'}"
            return self.say(key, lost=change.amount, left=getattr(now, change.kind), **values)
        needed = after.game.roles[change.row].runs
        kind = "breaks." + change.kind if change.kind in BREAKS else change.kind
        return self.say(f"log.{kind}", done=now.runs, needed=needed, **values)


def _soak(position: Position, event: Happening) -> int:
    """The armour that stood in the way of an action's damage. Anyone can see what it is."""
    game, technique = position.game, technique_of(position.game, event.action)
    wounds = kinds.wounds(technique) and not technique.pierces if technique else True
    if event.target is None or not wounds:
        return 0
    return game.rules.clothing[game.fighters[event.target].clothing].soak

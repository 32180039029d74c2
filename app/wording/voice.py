"""Single lines to read aloud: the rules' own where they give any, and else the catalogue's."""

from collections.abc import Collection, Iterable, Iterator

from ...env.model import kinds
from ...env.model.lines import END, SUCCESS
from ...env.play.fight import Step
from ...env.summary.changes import Change, changes
from ...env.words import Label, Phrases


class Voice:
    """For one step. `variant` picks among the catalogue's phrasings."""

    def __init__(self, words: Phrases, step: Step, variant: int) -> None:
        self.words, self.step, self.variant = words, step, variant
        self.game = step.after.game

    def stock(self, keys: Iterable[str], about: int | None, **values: str) -> str:
        """The first that the catalogue has, in the form that fits the fighter it is about."""
        forms = (f"story.{key}{form}" for key in keys for form in (*self._forms(about), ""))
        return self.words.say(next(filter(self.words.has, forms)), self.variant, **values)

    def _forms(self, row: int | None) -> list[str]:
        if row is None or row >= len(self.step.before.game.fighters):
            return []
        status = self.step.before.status(row)
        fits = {
            "_prone": status.prone,
            "_held": status.held_by,
            "_holding": status.holds is not None,
            "_beast": self.game.fighters[row].acts_as == "beast",
        }
        return [form for form, is_so in fits.items() if is_so]

    def own(self, entry: object, key: str, **cast: str) -> str:
        """Empty if there is no such entry, or it has no such line."""
        given = getattr(entry, key, None)
        return self.words.text(Label(given)).format(**cast) if given else ""

    def change(self, change: Change, *keys: str) -> str:
        """`keys` go before the plain line for its kind."""
        names = self.game.names
        return self.stock(
            (*keys, f"told.{change.kind}"),
            change.row,
            name=names[change.row],
            other="" if change.other is None else names[change.other],
            thing=self.words.name("weapon", change.name),
        )

    def condition(self, change: Change, *, by_default: bool) -> str:
        """A condition's own line or, `by_default`, one for what it does to its bearer."""
        is_gained = change.kind == "gains"
        rules = (self.game if is_gained else self.step.before.game).rules
        entry, name = rules.conditions[change.name], self.game.names[change.row]
        if own := self.own(entry, SUCCESS if is_gained else END, actor=name):
            return own
        kind = kinds.kind_of_condition(change.name, rules) if by_default else None
        return self.stock([f"{change.kind}.{kind}"], change.row, name=name) if kind else ""

    def ruling(self, unseen: Collection[int]) -> Iterator[str]:
        """Who comes and goes, and what can be seen to change. A new number may be a correction."""
        before, after = self.step.before, self.step.after
        for row, name in enumerate(self.game.names):
            was_away = row >= len(before.game.fighters) or before.status(row).out
            if was_away and not after.status(row).out and row not in unseen:
                yield self.stock(["told.enters"], None, name=name)
        for change in changes(before, after, None):
            if change.row in unseen or change.other in unseen:
                continue
            if change.kind in ("gains", "loses"):
                yield self.condition(change, by_default=True)
            elif change.kind not in ("health", "breath", "runs"):
                yield self.change(change)

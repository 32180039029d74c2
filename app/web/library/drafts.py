"""A technique or a condition while it is being written: what it says, and what it does."""

from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from ....agents import solve
from ....env.errors import RandoriError, TooLargeError
from ....env.model.bases import SHIPPED
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.play.game import Game
from ....env.words import Message
from ...validation import Strict
from ..warming import warming
from .names import check_names

EntryTable = Literal["techniques", "conditions"]
Pair = tuple[Fighter, Fighter]


class EntryDraft(Strict):
    rules: Rules = Field(default=Rules(), description="Those that it would go into.")
    table: EntryTable
    name: str = Field(max_length=100)
    entry: dict[str, JsonValue] = Field(description="As a rules file writes it.")
    is_new: bool = Field(default=False, description="If true, its name must be free.")

    def build(self) -> Rules:
        if self.is_new and self.name in (*getattr(self.rules, self.table), *SHIPPED[self.table]):
            raise RandoriError(Message("rulebook.name_taken", word=self.name))
        rules = self.rules.but(**{self.table: {self.name: self.entry}})
        check_names(self.rules, rules)
        return rules


class EntryTrial(BaseModel):
    """Exact, with the best play on both sides. Scores are the first fighter's, from 0 to 100."""

    ready: bool = Field(description="If false, send the same request again in a moment.")
    lent: bool = Field(default=False, description="The first was given it, as neither had it.")
    score: float | None = Field(default=None, description="Null if it is too large to solve.")
    without: float | None = Field(default=None, description="Were it barred, or of no effect.")
    uses: tuple[float, float] | None = Field(
        default=None,
        description="How often each tries it, or the techniques that give it.",
    )


def givers(rules: Rules, condition: str) -> list[str]:
    """The techniques that put a condition on anyone."""
    return [
        name
        for name, technique in rules.own_techniques.items()
        if {("give", condition), ("take", condition)} & {*technique.effects, *technique.on_failure}
    ]


def tried(rules: Rules, table: EntryTable, name: str, pair: Pair) -> EntryTrial:
    warming.wait_for("solver")
    counted = [name] if table == "techniques" else givers(rules, name)
    first, second = pair
    if lent := not any(_may_have(sheet, rules, name, counted) for sheet in pair):
        first = first.but(techniques=[*first.techniques, *counted])
        first = first if counted else first.but(conditions=[*first.conditions, name])
    found = EntryTrial(ready=True, lent=lent)
    try:
        solution = solve(Game.duel(first, second, rules))
        without = solve(_without(rules, table, name, (first, second))).score
        found.score, found.without = solution.score, without
        if counted:
            one, other = (sum(uses.get(n, 0.0) for n in counted) for uses in solution.summary.uses)
            found.uses = one, other
    except TooLargeError:
        pass  # The figures that are missing say so.
    return found


def _may_have(sheet: Fighter, rules: Rules, name: str, techniques: list[str]) -> bool:
    known = (not rules.techniques[one].trained or one in sheet.techniques for one in techniques)
    return name in sheet.conditions or any(known)


def _without(rules: Rules, table: EntryTable, name: str, pair: Pair) -> Game:
    """It stays in the rules, which may name it elsewhere: unknown to both, or harmless."""
    if table == "conditions":
        harmless = {"actions": 0, "defences": 0, "bars": []}
        return Game.duel(*pair, rules.but(conditions={name: harmless}))
    first, second = (one.but(techniques=[t for t in one.techniques if t != name]) for one in pair)
    return Game.duel(first, second, rules.but(techniques={name: {"trained": True}}))

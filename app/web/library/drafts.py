"""An entry of the rules while it is being written: what it says, and what it does."""

from typing import Any, Literal

from pydantic import BaseModel, Field, JsonValue

from ....agents import solve
from ....env.errors import RandoriError, TooLargeError
from ....env.model.bases import BASES
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.model.techniques import Action
from ....env.play.game import Game
from ....env.words import Message
from ...validation import Strict
from ..warming import warming
from .names import check_names

EntryTable = Literal["techniques", "defences", "conditions", "counters", "modifiers"]
Pair = tuple[Fighter, Fighter]

_APPROACH, _INTERCEPT = ("techniques", "approach"), ("techniques", "intercept")
_HARMLESS: dict[str, dict[str, Any]] = {
    "conditions": {"actions": 0, "defences": 0, "bars": []},
    "modifiers": {"dice": 0},
    "approach": {"spend": {}},
}


class EntryDraft(Strict):
    rules: Rules = Field(default=Rules(), description="Those that it would go into.")
    table: EntryTable
    name: str = Field(max_length=100)
    entry: dict[str, JsonValue] = Field(description="As a rules file writes it.")
    is_new: bool = Field(default=False, description="If true, its name must be free.")

    def build(self) -> Rules:
        taken = (*getattr(self.rules, self.table), *BASES[self.rules.base][self.table])
        if self.is_new and (self.name in taken or (self.table, self.name) == _APPROACH):
            raise RandoriError(Message("rulebook.name_taken", word=self.name))
        must_roll = self.table == "defences" or (self.table, self.name) == _INTERCEPT
        if must_roll and self.entry.get("skill", "") is None:
            raise RandoriError(Message("draft.must_roll"))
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
        description="How often each tries it, or the techniques and defences that give it.",
    )


def givers(rules: Rules, condition: str) -> list[str]:
    """The techniques and defences that put a condition on anyone."""
    return [
        name
        for name, action in _actions(rules).items()
        if {("give", condition), ("take", condition)} & {*action.all_effects}
    ]


def tried(rules: Rules, table: EntryTable, name: str, pair: Pair) -> EntryTrial:
    warming.wait_for("solver")
    is_action = table in ("techniques", "defences")
    counted = [name] if is_action else givers(rules, name) if table == "conditions" else []
    first, second = pair
    can_lack = is_action or table == "conditions"
    if lent := can_lack and not any(_may_have(sheet, rules, name, counted) for sheet in pair):
        first = first.but(techniques=[*first.techniques, *counted])
        first = first if counted else first.but(conditions=[*first.conditions, name])
    found = EntryTrial(ready=True, lent=lent)
    try:
        solution = solve(Game.duel(first, second, rules))
        game = _without(rules, table, name, (first, second))
        found.score, found.without = solution.score, solve(game).score if game else None
        if counted:
            one, other = (sum(uses.get(n, 0.0) for n in counted) for uses in solution.summary.uses)
            found.uses = one, other
    except TooLargeError:
        pass  # The figures that are missing say so.
    return found


def _actions(rules: Rules) -> dict[str, Action]:
    return {**rules.techniques, **rules.defences}


def _may_have(sheet: Fighter, rules: Rules, name: str, actions: list[str]) -> bool:
    known = (one not in rules.trained or one in sheet.techniques for one in actions)
    return name in sheet.conditions or any(known)


def _without(rules: Rules, table: EntryTable, name: str, pair: Pair) -> Game | None:
    """It stays in the rules, which may name it elsewhere: unknown to both, or harmless.

    A counter cannot be made harmless, since what spends it needs it.
    """
    if table == "counters":
        return None
    if harmless := _HARMLESS.get("approach" if (table, name) == _APPROACH else table):
        return Game.duel(*pair, rules.but(**{table: {name: harmless}}))
    first, second = (one.but(techniques=[t for t in one.techniques if t != name]) for one in pair)
    return Game.duel(first, second, rules.but(**{table: {name: {"trained": True}}}))

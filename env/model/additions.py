"""Counters and modifiers, as a rules file writes them."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from ..words import Message
from . import vocabulary as v
from .checked import Checked
from .sums import Sum
from .techniques import Dice, facts_of, listed
from .texts import Text


class Counter(Checked):
    """A number that each fighter has, from 0 to its full: actions, luck or a stun track."""

    full: Sum
    refill: Literal["never", "turn_start", "round"] = "never"
    knocks_out: bool = False
    label: Text = None


class Modifier(Checked):
    """A named change to the pools of some techniques and defences."""

    to: Annotated[tuple[str, ...], listed(v.MAX_ACTIONS)]
    when: Annotated[tuple[str, ...], listed(v.MAX_NEEDS)] = ()
    against: Annotated[tuple[str, ...], listed(v.MAX_ACTIONS)] = ()
    dice: Dice
    label: Text = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.to:
            raise ValueError(Message("rulebook.modifies_nothing"))
        return self

    @property
    def facts(self) -> tuple[tuple[str, bool], ...]:
        """Each of `when` as a fact and whether it must hold."""
        return facts_of(self.when)

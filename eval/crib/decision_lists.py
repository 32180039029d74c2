"""A short decision list that loses little, found by greedy search. It knows nothing of the game.

A rule applies to a case when all its conditions hold there and its action is open. The first rule
that applies decides; with none, the case takes its default loss.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...env.kernel.layout import Array

MAX_CONDITIONS = 3

# How many of the most promising places and actions have all pairs of conditions tried.
BEAM = 16


class Rule(NamedTuple):
    conditions: tuple[int, ...]
    action: int


class Cases(NamedTuple):
    holds: Array
    """Shape (cases, conditions)."""
    losses: Array
    """Shape (cases, actions); infinite where the action is not open."""
    default: Array
    """Shape (cases,): the loss where no rule decides."""


def induce(cases: Cases, size: int, price: float, start: Sequence[Rule] = ()) -> list[Rule]:
    """At most `size` rules. Each rule, and each of its conditions, must save `price`."""

    def cost(rules: Sequence[Rule]) -> float:
        words = sum(1 + len(rule.conditions) for rule in rules)
        return float(_follow(cases, rules)[1].sum()) + price * words

    def grown(rules: list[Rule]) -> list[Rule]:
        while len(rules) < size and cost(longer := _insert(cases, rules, price)) < cost(rules):
            rules = longer
        return rules

    rules = grown(list(start))
    # An early rule was chosen before those that followed it, so each gets a second hearing.
    for rule in list(rules):
        rest = [other for other in rules if other is not rule]
        rules = min(rest, rules, _insert(cases, rest, price)[:size], key=cost)
    return grown(rules)


def _follow(cases: Cases, rules: Sequence[Rule]) -> tuple[Array, Array]:
    """The place of the rule that decides each case, and the loss; both of shape (cases,)."""
    places, losses = np.full(len(cases.default), len(rules)), cases.default.copy()
    for place, (conditions, action) in reversed(list(enumerate(rules))):
        applies = cases.holds[:, conditions].all(axis=1) & np.isfinite(cases.losses[:, action])
        places[applies], losses[applies] = place, cases.losses[applies, action]
    return places, losses


def _insert(cases: Cases, rules: list[Rule], price: float) -> list[Rule]:
    """The list with the rule added that saves most, at whichever place."""
    places, losses = _follow(cases, rules)
    savings = np.where(np.isfinite(cases.losses), losses[:, None] - cases.losses, 0.0)
    # A rule reaches only the cases that no rule above it has decided. Its promise is what it would
    # save if conditions could pick out the right ones, which they only partly can.
    reached = (places >= np.arange(len(rules) + 1)[:, None]).astype(float)
    promise = reached @ (savings.clip(0) + 0.02 * savings.clip(None, 0))
    fresh = np.ones(promise.shape, bool)
    fresh[:-1] = promise[:-1] != promise[1:]  # of places that are all the same, keep the last
    best, most = rules, 0.0
    for flat in np.argsort(np.where(fresh, -promise, np.inf), axis=None)[:BEAM].tolist():
        place, action = divmod(flat, promise.shape[1])
        rows = np.flatnonzero((places >= place) & (savings[:, action] != 0))
        conditions, saved = _conjunction(cases.holds[rows], savings[rows, action], price)
        if saved > most:
            best, most = [*rules[:place], Rule(conditions, action), *rules[place:]], saved
    return best


def _conjunction(holds: Array, savings: Array, price: float) -> tuple[tuple[int, ...], float]:
    """The conditions under which the savings add up to most, and that sum less their price.

    `holds` has shape (cases, conditions), and `savings` (cases,).
    """
    marks = holds.astype(np.float32)
    pairs = marks.T @ (marks * savings[:, None].astype(np.float32))
    single = int(pairs.diagonal().argmax())
    first, second = divmod(int(pairs.argmax()), len(pairs))
    found: list[tuple[int, ...]] = [(), (single,), (first, second)]
    while len(found[-1]) < MAX_CONDITIONS:
        within = savings * holds[:, found[-1]].all(axis=1)
        found.append((*found[-1], int((within @ holds).argmax())))
    worth = [float(savings @ holds[:, some].all(axis=1)) - price * len(some) for some in found]
    return tuple(sorted(found[int(np.argmax(worth))])), max(worth)

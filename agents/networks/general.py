"""The general network as a judge of positions: one small network reads each fighter, and the main
one reads the two sides' sums (a deep set)."""

from typing import NamedTuple

import numpy as np

from ...env.kernel.layout import MAX_FIGHTERS, STATE, Array
from . import inputs, particulars
from .models import forward, pooled_width
from .suppositions import ANSWER, MEMO
from .valuation import Valuation


class Description(NamedTuple):
    members: Array  # a row for each fighter who is in
    sizes: Array  # by state, how many rows the mover's side has, and how many the other
    fights: Array


def describe(rules: Array, states: Array, width: int = inputs.MEMBER_FEATURES) -> Description:
    """`width` is that of a fighter's row, as in `models.MEMBER_WIDTHS`."""
    members = np.empty((int(states["count"].sum()), width), np.float32)
    sizes = np.empty((len(states), 2), np.int64)
    fights = np.empty((len(states), inputs.FIGHT_FEATURES), np.float32)
    pairs = np.empty((MAX_FIGHTERS, MAX_FIGHTERS, inputs.PAIR_FIGURES))
    memo = np.zeros(MEMO, np.int64), np.zeros((MEMO, ANSWER))
    scratch = inputs.Scratch(np.empty(1, STATE), pairs, *memo)
    rows = inputs.describe(rules[0], states, scratch, members, sizes, fights)
    if width > inputs.MEMBER_FEATURES:
        particulars.describe(rules[0], states, scratch.states, members)
    return Description(members[:rows], sizes, fights)


class GeneralValuation(Valuation):
    def inputs(self, rules: Array, states: Array) -> tuple[Array, slice]:
        (first_weights, _), *_ = self.stacks["member"]
        members, sizes, fights = describe(rules, states, len(first_weights))
        encoded = forward(self.stacks["member"], members)
        sides = np.empty((sizes.size, pooled_width(encoded.shape[1])), np.float32)
        inputs.pool_sides(members, encoded, sizes.ravel(), sides)
        return np.hstack([fights, sides.reshape(len(states), -1)]), slice(0, inputs.CLOCK)

    def clocks(self, rules: Array, states: Array, out: Array) -> None:
        inputs.note_clocks(rules[0], states, out)

"""A value network as the judge of positions, run by NumPy."""

from typing import NamedTuple

import numpy as np

from ...env.kernel.layout import MAX_FIGHTERS, STATE, Array
from . import features
from .models import Layers, forward
from .over_rounds import outputs_over_rounds

# Small enough that a layer's activations stay in the processor's cache.
CHUNK = 1024

# A network's second output is the turns that a fight has left, in these units.
TURNS = 16.0


class Teams(NamedTuple):
    members: Array  # a row of features for each fighter who is in
    starts: Array  # the first row of each side of each state, the mover's side first
    clocks: Array


def describe_duels(rules: Array, states: Array) -> Array:
    out = np.empty((len(states), features.DUEL_FEATURES), np.float32)
    features.describe_duels(rules[0], states, np.empty(1, STATE), out)
    return out


def describe_teams(rules: Array, states: Array) -> Teams:
    members = np.empty((int(states["count"].sum()), features.TEAM_FEATURES), np.float32)
    starts = np.empty(2 * len(states), np.int64)
    clocks = np.empty((len(states), features.CLOCK), np.float32)
    threats = np.zeros((MAX_FIGHTERS, MAX_FIGHTERS, features.THREATS))
    rows = features.describe_teams(rules[0], states, members, starts, clocks, threats)
    return Teams(members[:rows], starts, clocks)


def mover_signs(states: Array) -> Array:
    """1 where the turn is side 0's, and -1 where it is side 1's."""
    sides = states["fighters"]["side"][np.arange(len(states)), states["turn"]]
    signs: Array = 1 - 2 * sides
    return signs


class Valuation:
    """Estimates what the solver would find: a value for side 0, and the turns left."""

    def __init__(self, stacks: dict[str, Layers]) -> None:
        self.stacks = stacks

    def inputs(self, rules: Array, states: Array) -> tuple[Array, slice]:
        """What the main network reads, and where the clock is in that."""
        if "member" not in self.stacks:
            return describe_duels(rules, states), slice(0, features.CLOCK)
        teams = describe_teams(rules, states)
        members = forward(self.stacks["member"], teams.members)
        sides = np.empty((len(teams.starts), members.shape[1]), np.float32)
        features.add_up_sides(members, teams.starts, sides)
        inputs = np.hstack([sides.reshape(len(states), -1), teams.clocks])
        return inputs, slice(-features.CLOCK, None)

    def clocks(self, rules: Array, states: Array, out: Array) -> None:
        features.note_clocks(rules[0], states, np.empty(1, STATE), out)

    def outputs(self, rules: Array, states: Array) -> Array:
        """The network's own two outputs: the mover's log-odds, and the length in TURNS."""
        return forward(self.stacks["main"], self.inputs(rules, states)[0])

    def __call__(self, rules: Array, states: Array) -> Array:
        outputs = np.empty((len(states), 2))
        for start in range(0, len(states), CHUNK):
            outputs[start : start + CHUNK] = self.outputs(rules, states[start : start + CHUNK])
        return _worth(outputs, states)

    def over_rounds(self, rules: Array, states: Array, rounds: Array) -> Array:
        """The same in each of some rounds. All but the clock is read once."""
        (weight, bias), *rest = self.stacks["main"]
        inputs, clock = self.inputs(rules, states)
        inputs[:, clock] = 0
        timeless = forward([(weight, bias)], inputs)
        clocks = np.empty((rounds.max(), len(states), features.CLOCK), np.float32)
        self.clocks(rules, states, clocks)
        outputs = outputs_over_rounds(timeless, weight[clock], rest, clocks[rounds - 1])
        return _worth(outputs.astype(float), states)


def _worth(outputs: Array, states: Array) -> Array:
    outputs[..., 0] = np.tanh(outputs[..., 0] / 2) * mover_signs(states)
    outputs[..., 1] = np.maximum(outputs[..., 1] * TURNS, 1.0)
    return outputs

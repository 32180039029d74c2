"""Many fights under one set of rules, played side by side."""

from collections.abc import Callable, Iterable
from typing import Protocol

import numpy as np

from .batch import sampling
from .errors import IllegalError
from .kernel.codes import ACTIONS, RUN
from .kernel.layout import STATE, Array
from .words import Message

# Probabilities that were worked out in float32 add up no better than this.
TOLERANCE = 1e-5


class Player(Protocol):
    def policy(self, rules: Array, states: Array) -> Array:
        """Action probabilities (n, moves) for kernel `states` (n,) that wait for a decision."""


class Arena:
    """Fights that advance one decision each at a time, on independent dice."""

    def __init__(self, rules: Array, states: Array, rng: np.random.Generator) -> None:
        self.rules, self.states = rules, take(states, np.arange(len(states)))
        self.streams = sampling.new_streams(rng, len(states))
        self.uses = np.zeros((len(states), 2, action_count(rules, states)), np.int32)
        """How often each side of each fight has taken each action: (fights, 2, actions)."""
        self.due = np.empty(len(states), np.int64)
        """The side that must decide in each fight, (fights,), or -1 where it is over."""
        self._moves = np.full(len(states), -1)
        self.advance()

    def decide(self, fights: Array, probabilities: Array) -> None:
        """Draw the next move of some `fights` (n,) from their `probabilities` (n, moves)."""
        sampling.draw_moves(np.asarray(probabilities, float), fights, self.streams, self._moves)
        if (self._moves[fights] < 0).any():
            raise IllegalError(Message("agent.no_chance"))

    def advance(self) -> None:
        """Make the moves that were drawn, and roll the dice that follow."""
        rules, states = self.rules[0], self.states
        if sampling.play_moves(rules, states, self.streams, self._moves, self.uses, self.due) >= 0:
            raise IllegalError(Message("agent.illegal"))

    def play_out(self, players: tuple[Player, Player]) -> "Arena":
        """Finish every fight, with a player for each side."""
        while (self.due >= 0).any():
            for side, player in enumerate(players):
                fights = np.flatnonzero(self.due == side)
                if len(fights):
                    self.decide(fights, player.policy(self.rules, take(self.states, fights)))
            self.advance()
        return self

    @property
    def winners(self) -> Array:
        """The side that has won each fight, or -1."""
        return self.states["winner"].astype(np.int64)

    @property
    def endings(self) -> Array:
        """How each fight has ended, as a place in `play.status.ending_names`, or -1."""
        endings = np.empty(len(self.states), np.int64)
        sampling.note_endings(self.states, endings)
        return endings


def move_count(rules: Array, states: Array) -> int:
    """The width of masks and policies: 45, unless the rules, a runner or a large side add moves."""
    return sampling.most_moves(rules[0], states)


def action_count(rules: Array, states: Array) -> int:
    """The same for actions, in the order of `Rules.numbered_actions`."""
    if rules["action_count"][0] > RUN + 2 or states["fighters"]["must_run"].any():
        return int(rules["action_count"][0])
    return len(ACTIONS)


def checked_odds(policy: Callable[[Array, Array], Array], rules: Array, states: Array) -> Array:
    """A policy's probabilities, (n, moves). Refuses any that are illegal or do not sum to one."""
    legal, odds = legal_masks(rules, states), np.asarray(policy(rules, states), float)
    if odds.ndim != 2 or len(odds) != len(states):
        raise IllegalError(Message("agent.shape", found=str(odds.shape), wanted=str(legal.shape)))
    width, sums = legal.shape[1], odds.sum(axis=1)
    if not (odds.min() >= 0 and np.abs(sums - 1).max() <= TOLERANCE):
        worst = float(sums[np.argmax(~(np.abs(sums - 1) <= TOLERANCE))])
        raise IllegalError(Message("agent.sum", found=f"{worst:.6g}"))
    if odds.shape[1] < width:
        odds = np.pad(odds, ((0, 0), (0, width - odds.shape[1])))
    odds = odds[:, :width] * legal
    if (sums - odds.sum(axis=1)).max() > 1e-12:
        raise IllegalError(Message("agent.illegal"))
    whole: Array = odds / sums[:, None]
    return whole


def legal_masks(rules: Array, states: Array) -> Array:
    """Which moves are legal in `states` (n,), as booleans (n, moves)."""
    masks = np.zeros((len(states), move_count(rules, states)), bool)
    sampling.note_legal(rules[0], states, masks)
    return masks


def take(states: Array, indexes: Array) -> Array:
    """`states[indexes]`, but quickly."""
    return as_bytes(states).take(indexes).view(states.dtype)


def joined(parts: Iterable[Array]) -> Array:
    """`np.concatenate` would give states a copy of STATE, which Numba compares field by field at
    every call."""
    return np.concatenate([as_bytes(each) for each in parts]).view(STATE)


def as_bytes(states: Array) -> Array:
    """A view that NumPy copies and compares whole. Its own way, field by field, is far slower."""
    return states.view(f"V{states.itemsize}")

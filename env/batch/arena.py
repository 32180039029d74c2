"""Many fights under one set of rules, played side by side."""

from typing import Protocol

import numpy as np

from ..errors import IllegalError
from ..kernel.layout import Array
from ..kernel.techniques import N_ACTIONS, N_MOVES
from . import sampling


class Player(Protocol):
    def policy(self, rules: Array, states: Array) -> Array:
        """For each kernel state that waits for a decision, the chance of each move."""


class Arena:
    """Fights that advance one decision each at a time, on independent dice."""

    def __init__(self, rules: Array, states: Array, rng: np.random.Generator) -> None:
        self.rules, self.states = rules, take(states, np.arange(len(states)))
        self.streams = sampling.new_streams(rng, len(states))
        self.uses = np.zeros((len(states), 2, N_ACTIONS), np.int32)
        """How often each side of each fight has taken each action."""
        self.due = np.empty(len(states), np.int64)
        """The side that must decide in each fight, or -1 where it is over."""
        self._moves = np.full(len(states), -1)
        self.advance()

    def decide(self, fights: Array, odds: Array) -> None:
        """Draw the next move of some fights from their odds."""
        sampling.draw_moves(np.asarray(odds, float), fights, self.streams, self._moves)
        if (self._moves[fights] < 0).any():
            raise IllegalError("An agent gave no move any chance.")

    def advance(self) -> None:
        """Make the moves that were drawn, and roll the dice that follow."""
        rules, states = self.rules[0], self.states
        if sampling.play_moves(rules, states, self.streams, self._moves, self.uses, self.due) >= 0:
            raise IllegalError("An agent chose an illegal move.")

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
        winners = np.empty(len(self.states), np.int64)
        sampling.note_winners(self.states, winners)
        return winners


def legal_masks(rules: Array, states: Array) -> Array:
    """Which moves are legal, by state and move."""
    masks = np.empty((len(states), N_MOVES), bool)
    sampling.note_legal(rules[0], states, masks)
    return masks


def take(states: Array, indexes: Array) -> Array:
    """`states[indexes]`, but quickly."""
    return as_bytes(states).take(indexes).view(states.dtype)


def as_bytes(states: Array) -> Array:
    """A view that NumPy copies and compares whole. Its own way, field by field, is far slower."""
    return states.view(f"V{states.itemsize}")

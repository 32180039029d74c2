"""An agent written as a function of a position."""

from collections.abc import Callable, Mapping
from numbers import Real
from typing import Any

import numpy as np

from ...env.arena import legal_masks
from ...env.batch.reading import GameReader
from ...env.errors import IllegalError, RandoriError, shown
from ...env.kernel.layout import Array
from ...env.kernel.tables import rules_of
from ...env.play.game import Position
from ...env.words import Message
from ..agent import Agent


class PositionAgent(Agent):
    """Its function gives a `Move`, an action's name, or a mapping from those to their chances.

    It is asked only where there is a choice. The positions come from kernel states, which hold no
    names, so their fighters are called A, B and so on.
    """

    def __init__(self, name: str, function: Callable[[Position], Any]) -> None:
        super().__init__(name)
        self.function = function
        self._reader: GameReader | None = None

    def policy(self, rules: Array, states: Array) -> Array:
        reader = self._reader
        if reader is None or reader.rules is not rules_of(rules):
            reader = self._reader = GameReader(rules_of(rules))
        probabilities = legal_masks(rules, states).astype(float)
        for at in np.flatnonzero(probabilities.sum(axis=1) > 1).tolist():
            probabilities[at] = 0
            position = reader.position(states, at)
            for move, chance in self._choice(position).items():
                try:
                    probabilities[at, position.code(move)] += chance
                except RandoriError as fault:
                    place = {"name": self.name, "position": str(position)}
                    raise type(fault)(Message("adapter.chose", fault=fault, **place)) from None
        return probabilities

    def _choice(self, position: Position) -> dict[Any, Any]:
        answer = self.function(position)
        chances = answer.items() if isinstance(answer, Mapping) else [(answer, 1.0)]
        if not all(_is_move(move) and isinstance(chance, Real) for move, chance in chances):
            raise IllegalError(Message("adapter.move", name=self.name, found=shown(answer)))
        return {move: chance for move, chance in chances if chance}


def _is_move(move: Any) -> bool:
    return isinstance(move[0] if isinstance(move, tuple) and len(move) == 2 else move, str)

"""The agent of a policy network that an earlier release saved, which reads the frozen inputs."""

import numpy as np

from ...env.arena import as_bytes, legal_masks
from ...env.errors import RandoriError
from ...env.kernel.codes import ACTIONS
from ...env.kernel.layout import DEFEND, STATE, Array
from ...env.play.game import Game
from ...env.words import Message
from ..agent import Agent
from .models import Model, forward
from .version1 import encode_decisions


class PolicyAgent(Agent):
    """It makes the legal move that it rates highest, and picks a defence as if in round 1."""

    def __init__(self, name: str, model: Model) -> None:
        super().__init__(name)
        self.model = model

    def caveats(self, game: Game) -> list[str]:
        if not game.is_duel:
            raise RandoriError(Message("agent.duels_only", name=self.name))
        return self.model.caveats(game, self.name)

    def policy(self, rules: Array, states: Array) -> Array:
        legal = self._legal(rules, states)
        asked = as_bytes(states).copy().view(STATE)
        asked["round"][asked["phase"] == DEFEND] = 1
        logits = forward(self.model.stacks["main"], encode_decisions(rules, asked))
        logits[~legal[:, : len(ACTIONS)]] = -np.inf
        probabilities = np.zeros(legal.shape)
        probabilities[np.arange(len(states)), logits.argmax(axis=1)] = 1.0
        return probabilities

    def _legal(self, rules: Array, states: Array) -> Array:
        if (states["count"] != 2).any():
            raise RandoriError(Message("agent.duels_only", name=self.name))
        legal = legal_masks(rules, states)
        if not legal[:, : len(ACTIONS)].any(axis=1).all():
            raise RandoriError(Message("agent.fixed_actions", name=self.name))
        return legal

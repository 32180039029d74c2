"""The search with a value network as its evaluator: `learned`, and users' own value models."""

import functools
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..env.arena import take
from ..env.errors import RandoriError
from ..env.kernel.layout import Array
from ..env.kernel.tables import rules_of
from ..env.play.game import Game
from ..env.words import Message
from .adapters.exported import ExportedPolicy
from .adapters.exported_agent import ExportedAgent
from .agent import Agent
from .networks.models import Model, is_guesswork
from .networks.policies import PolicyAgent
from .networks.shipped import SHIPPED, network_for, networks_for, shipped_model
from .networks.value import ValueNetwork
from .search.agent import SearchAgent
from .search.depth import BUDGET
from .search.expectimax import Expectimax
from .solver.graph import Graph
from .solver.strategies import Strategy


class ShippedEvaluator:
    """Evaluates each state with the shipped network that suits its fight."""

    def __call__(self, rules: Array, states: Array) -> Array:
        networks, estimates = networks_for(rules_of(rules), states), np.empty((len(states), 2))
        for network in np.unique(networks):
            rows = np.flatnonzero(networks == network)
            some = states if len(rows) == len(states) else take(states, rows)
            estimates[rows] = _shipped(SHIPPED[network])(rules, some)
        return estimates

    def over_rounds(self, rules: Array, states: Array, rounds: Array) -> Array:
        """(rounds, n, 2), for (n,) states of one fight."""
        return _shipped(network_for(rules_of(rules), states)).over_rounds(rules, states, rounds)


shipped_evaluator = ShippedEvaluator()


@functools.cache
def _shipped(name: str) -> ValueNetwork:
    return ValueNetwork(shipped_model(name))


def guessing(name: str, game: Game, model: Model | None = None) -> list[str]:
    """The caveat of whoever plays by a value network, under rules that it has not learned."""
    is_guess = is_guesswork(game.rules, model.card.rules if model else None)
    return [Message("agent.guessing", name=name)] * is_guess


class Learned(SearchAgent):
    """With no `model` it plays by the shipped networks. `options` are those of `SearchAgent`."""

    def __init__(self, name: str = "learned", model: Model | None = None, **options: Any) -> None:
        super().__init__(name, ValueNetwork(model) if model else shipped_evaluator, **options)
        self.model = model

    def caveats(self, game: Game) -> list[str]:
        self._check(game.opening)
        name = self.name if self.model else network_for(game.rules, game.opening)
        found = super().caveats(game) + guessing(self.name, game, self.model)
        return found + (self.model or shipped_model(name)).caveats(game, name)

    def search(self, rules: Array, states: Array) -> Iterator[tuple[Array, Expectimax]]:
        self._check(states)
        return super().search(rules, states)

    def strategy(self, graph: Graph, side: int) -> Strategy:
        self._check(graph.starts)
        return super().strategy(graph, side)

    def _check(self, states: Array) -> None:
        if self.model and self.model.duels_only and (states["count"] > 2).any():
            raise RandoriError(Message("agent.duels_only", name=self.name))


def agent_of(name: str, model: Model | ExportedPolicy, budget: int = BUDGET) -> Agent:
    if isinstance(model, ExportedPolicy):
        return ExportedAgent(name, model)
    if model.card.kind == "policy":
        return PolicyAgent(name, model)
    return Learned(name, model, budget=budget)

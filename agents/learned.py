"""The search with a value network as its evaluator: `learned`, and users' own value models."""

import functools
from collections.abc import Iterator
from typing import Any

from ..env.errors import RandoriError
from ..env.kernel.layout import Array
from ..env.play.game import Game
from ..env.words import Message
from .adapters.exported import ExportedPolicy
from .adapters.exported_agent import ExportedAgent
from .agent import Agent
from .networks.models import Model
from .networks.policies import PolicyAgent
from .networks.value import ValueNetwork
from .search.agent import SearchAgent
from .search.depth import BUDGET
from .search.expectimax import Expectimax
from .solver.graph import Graph
from .solver.strategies import Strategy


@functools.cache
def built_in_network() -> ValueNetwork:
    return ValueNetwork(Model.load("learned"))


class Learned(SearchAgent):
    """With no `model` it plays by the built-in network. `options` are those of `SearchAgent`."""

    def __init__(self, name: str = "learned", model: Model | None = None, **options: Any) -> None:
        network = ValueNetwork(model) if model else built_in_network()
        super().__init__(name, network, **options)
        self.model, self._model_name = network.model, name if model else "learned"

    def caveats(self, game: Game) -> list[str]:
        self._check(game.opening)
        return super().caveats(game) + self.model.caveats(game, self._model_name)

    def search(self, rules: Array, states: Array) -> Iterator[tuple[Array, Expectimax]]:
        self._check(states)
        return super().search(rules, states)

    def strategy(self, graph: Graph, side: int) -> Strategy:
        self._check(graph.starts)
        return super().strategy(graph, side)

    def _check(self, states: Array) -> None:
        if self.model.duels_only and (states["count"] > 2).any():
            raise RandoriError(Message("agent.duels_only", name=self.name))


def agent_of(name: str, model: Model | ExportedPolicy, budget: int = BUDGET) -> Agent:
    if isinstance(model, ExportedPolicy):
        return ExportedAgent(name, model)
    if model.card.kind == "policy":
        return PolicyAgent(name, model)
    return Learned(name, model, budget=budget)

"""The agent that plays by a policy network."""

import numpy as np

from ...env.arena import as_bytes, legal_masks
from ...env.errors import RandoriError
from ...env.kernel.codes import ACTIONS
from ...env.kernel.layout import DEFEND, STATE, Array
from ...env.play.game import Game
from ...env.words import Message
from ..agent import Agent
from ..solver.graph import Graph
from ..solver.records import Plan
from ..solver.strategies import Strategy, decisions, tabulate_defences, undecided
from .features import CLOCK
from .models import Model, forward
from .over_rounds import outputs_over_rounds
from .version1 import clocks, encode_decisions


class PolicyAgent(Agent):
    """A policy network: it makes the legal move that it rates highest, with no search.

    It picks a defence as if the fight had just begun. Defences are most of a fight's decisions, so
    that makes its exact gap many times cheaper.
    """

    def __init__(self, name: str, model: Model, *, explores: bool = False) -> None:
        """With `explores` it samples its moves, as it did in training."""
        super().__init__(name)
        self.model, self.explores = model, explores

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
        if self.explores:
            weights = np.exp(logits - logits.max(axis=1, keepdims=True))
            probabilities[:, : len(ACTIONS)] = weights / weights.sum(axis=1, keepdims=True)
        else:
            probabilities[np.arange(len(states)), logits.argmax(axis=1)] = 1.0
        return probabilities

    def _legal(self, rules: Array, states: Array) -> Array:
        if (states["count"] != 2).any():
            raise RandoriError(Message("agent.duels_only", name=self.name))
        legal = legal_masks(rules, states)
        if not legal[:, : len(ACTIONS)].any(axis=1).all():
            raise RandoriError(Message("agent.fixed_actions", name=self.name))
        return legal

    def strategy(self, graph: Graph, side: int) -> Strategy:
        if self.explores or (graph.starts["phase"] == DEFEND).any():
            return super().strategy(graph, side)
        (weight, bias), *rest = self.model.stacks["main"]
        nodes, cells = decisions(graph, side)
        edge_of, edges = np.zeros((graph.size, len(ACTIONS)), int), graph.edges
        fixed = np.flatnonzero(edges["action"] < len(ACTIONS))
        edge_of[graph.node_of_edge[fixed], edges["action"][fixed]] = fixed
        chosen = np.empty((graph.rounds, len(nodes)), int)
        for some, states in graph.states_at(nodes, cells, 256):
            legal = self._legal(graph.rules, states)[:, : len(ACTIONS)]
            inputs = encode_decisions(graph.rules, states)[:, CLOCK:]
            timeless = forward([(weight[CLOCK:], bias)], inputs)
            by_round = clocks(graph.rules, states, np.arange(graph.rounds) + 1)
            logits = outputs_over_rounds(timeless, weight[:CLOCK], rest, by_round)
            chosen[:, some] = edge_of[nodes[some], np.where(legal, logits, -np.inf).argmax(axis=2)]
        shares = tabulate_defences(self.policy, graph, side, 1, graph.reachable)

        def plan(round_: int) -> Plan:
            probabilities = undecided(graph)
            probabilities[chosen[round_ - 1], cells] = 1.0
            return Plan(probabilities, shares)

        return plan

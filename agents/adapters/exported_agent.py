"""The agent of an exported policy: `ppo`, a model that was trained like it, or a user's own."""

import functools

import numpy as np

from ...env.arena import move_count, take
from ...env.errors import RandoriError
from ...env.gym.observers import Observer, SceneBounds
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import DEFEND, NONE, Array, Rulebook
from ...env.kernel.legality import legal_moves
from ...env.kernel.prospects import safest_defence
from ...env.kernel.tables import rules_of
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import Message
from ..solver.graph import Graph
from ..solver.records import Plan
from ..solver.strategies import ALWAYS_SAFEST, Strategy, decisions, undecided
from .exported import ExportedPolicy
from .observing import ObservingAgent

# The logit of an action that a policy has never met, which it takes only for want of another.
UNKNOWN = -1e9
# Small enough that a layer's activations stay in the processor's cache.
CHUNK = 512


class ExportedAgent(ObservingAgent):
    def __init__(self, name: str, model: ExportedPolicy, *, explores: bool = False) -> None:
        """With `explores` it samples its moves, as it did in training."""
        super().__init__(name, model.probabilities if explores else model, model.card.observer)
        self.model, self.explores = model, explores

    def caveats(self, game: Game) -> list[str]:
        ObservingAgent.caveats(self._for(game.rules, game.opening), game)
        card, knows_goals = self.model.card.training, self.model.card.observer.bounds.goals
        if card is None:
            return []
        goals = [Message("model.no_goals", name=self.name)] * (game.has_roles and not knows_goals)
        return card.other_rules(game, self.name) + goals + card.other_sheets(game, self.name)

    def _for(self, rules: Rules, states: Array) -> "ExportedAgent":
        """Itself, or a copy that overlooks the house rules and goals which it never trained on."""
        card, observer = self.model.card.training, self.model.card.observer
        if card is None:
            return self
        own, needed = observer.bounds, SceneBounds.of(states)
        if needed.seats > own.seats == 1:
            raise RandoriError(Message("agent.duels_only", name=self.name))
        if not (card.rules.base == rules.base == "standard" or card.rules == rules):
            if observer.misses(rules, own):
                raise RandoriError(Message("agent.other_book", name=self.name))
            return self
        bounds = SceneBounds(own.seats, own.goals or needed.goals, own.runner or needed.runner)
        fit = Observer.of(rules, bounds, 1, True)
        return self if fit == observer else _fitted(self, fit)

    def policy(self, rules: Array, states: Array) -> Array:
        ask = functools.partial(ObservingAgent.policy, self._for(rules_of(rules), states), rules)
        if not self.model.card.safest_defences:
            return ask(states)
        routine = np.empty(len(states), np.int64)
        _note_plain_defences(rules[0], states, routine)
        probabilities = np.zeros((len(states), move_count(rules, states)))
        probabilities[routine != NONE, routine[routine != NONE]] = 1.0
        if len(asked := np.flatnonzero(routine == NONE)):
            found = ask(take(states, asked))
            probabilities[asked, : found.shape[1]] = found
        return probabilities

    def strategy(self, graph: Graph, side: int) -> Strategy:
        """Where the policy chooses no defences, each decision is observed once for all rounds."""
        agent = self._for(rules_of(graph.rules), graph.starts)
        card = agent.model.card
        has_stakes = (graph.edges["defences"] & ~graph.rules["plain"][0]).any()
        is_quick = card.safest_defences and card.masked and not (self.explores or has_stakes)
        if not is_quick or card.observer.bounds.goals or (graph.starts["phase"] == DEFEND).any():
            return super().strategy(graph, side)
        observer = agent._observer(rules_of(graph.rules), SceneBounds.of(graph.starts))
        nodes, cells = decisions(graph, side)
        chosen, edge_of = np.empty((graph.rounds, len(nodes)), np.int32), _edges(graph, observer)
        clocks = np.repeat(graph.starts[:1], graph.rounds)
        clocks["round"] = np.arange(graph.rounds) + 1
        # With no goal, the round shows only in the last feature.
        by_round = observer.observe(graph.rules, clocks)[0][:, -1]
        for some, states in graph.states_at(nodes, cells, CHUNK):
            observations, masks = observer.observe(graph.rules, states)
            actions = agent.model.over_last_feature(observations, masks, by_round)
            chosen[:, some] = edge_of[nodes[some], actions]

        def plan(round_: int) -> Plan:
            probabilities = undecided(graph)
            probabilities[chosen[round_ - 1], cells] = 1.0
            return Plan(probabilities, ALWAYS_SAFEST)

        return plan


@functools.lru_cache(maxsize=8)
def _fitted(agent: ExportedAgent, observer: Observer) -> ExportedAgent:
    return ExportedAgent(agent.name, agent.model.fitted(observer, UNKNOWN), explores=agent.explores)


def _edges(graph: Graph, observer: Observer) -> Array:
    """(nodes, actions): the edge by which each action leaves each node."""
    action_of, moves = observer.layout(rules_of(graph.rules))["action_of"][0], graph.edges["move"]
    edges = np.flatnonzero((moves != NONE) & (action_of[moves] != NONE))
    edge_of = np.zeros((graph.size, len(observer.actions)), np.int32)
    edge_of[graph.node_of_edge[edges], action_of[moves[edges]]] = edges
    return edge_of


@compiled
def _note_plain_defences(rules: Rulebook, states: Array, moves: Array) -> None:
    """For each choice among defences that neither cost nor do anything, the safest; else NONE."""
    for at in range(len(states)):
        moves[at] = NONE
        if states[at].phase == DEFEND:
            defences = legal_moves(rules, states[at])[0]
            if defences & ~rules.plain == 0:
                moves[at] = rules.move_code[safest_defence(rules, states[at], defences), 0]

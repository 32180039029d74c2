"""A crib sheet: a few if-then lines that say how an agent plays one pairing."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...agents import Agent, Solution, solve
from ...agents.agent import Scripted
from ...agents.solver.solution import Induction
from ...env.bots import Line, Script
from ...env.errors import RandoriError
from ...env.kernel.codes import INTERCEPT, LET_IN
from ...env.kernel.layout import Array
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import Message
from ..compare.pairings import both_orders
from ..workers import Progress
from .conditions import conditions_for, features_at, holding
from .decision_lists import Cases, Rule, induce
from .defences import DefenceChoices, defence_choices

MAX_LINES = 10

# Each fit after the first also covers the positions into which the last sheet could be lured.
FITS = 4
MAX_CASES = 3000

# In points: what a line or a condition must save, what it costs to differ from the agent where
# nothing is at stake, and what it costs to leave a decision unsaid.
PRICE, DIFFERING, UNSAID = 0.015, 0.1, 0.05


@dataclass(frozen=True)
class CribSheet:
    """Lines for a duel's first fighter. All of it is exact, over both turn orders."""

    script: Script
    gap: float
    agent_gap: float
    agreement: float
    """The percentage of its choices, defences aside, in which the sheet does as the agent would."""


def distil(
    agent: Agent, game: Game, lines: int = MAX_LINES, progress: Progress | None = None
) -> CribSheet:
    """The sheet that plays most like the agent where it matters.

    A move that the agent would not make costs the difference that it makes to the agent's own
    fight, for better or for worse. So a weak agent gets a weak sheet: the solver only judges.
    """
    if not game.is_duel:
        raise RandoriError(Message("crib_error.group"))
    if lines < 1:
        raise RandoriError(Message("crib_error.lines", lines=lines))
    shown = [_Demonstration(agent, ordered) for ordered in both_orders(game)]
    agent_gap = float(np.mean([one.agent_shortfall for one in shown]))
    conditions = conditions_for(game.rules, np.concatenate([one.losses()[0] for one in shown]))
    about = f"How {agent.name} plays {game.names[0]} against {game.names[1]}."
    rules: list[Rule] = []
    tried: dict[tuple[Rule, ...], tuple[float, CribSheet]] = {}
    for fit in range(FITS):
        rules = induce(_cases(shown, conditions), lines, PRICE, rules)
        if tuple(rules) in tried:
            break
        script = Script(_lines(rules, conditions, game.rules), about)
        gap, strayed, agreed, choices = np.mean([each.try_out(script) for each in shown], axis=0)
        agreement = 100 * float(agreed / choices) if choices else 100.0
        tried[tuple(rules)] = strayed, CribSheet(script, float(gap), agent_gap, agreement)
        if progress:
            progress(fit + 1, FITS)
    return min(tried.values(), key=lambda pair: pair[0])[1]


class _Demonstration:
    """The agent's choices in one turn order, and what is at stake in each."""

    def __init__(self, agent: Agent, game: Game) -> None:
        self.game, free, played = game, solve(game), solve(game, players=(agent, None))
        graph = self.graph = played.graph
        self.agent, self.values, self.perfect_score = (
            agent,
            played.induction.value_tables,
            free.score,
        )
        self.agent_shortfall = self._shortfall(played)
        choices = (graph.nodes["side"] == 0) & (graph.nodes["edges"] > 1)
        self.places = nodes, cells = np.nonzero(graph.reachable & choices[:, None])
        counts = graph.nodes["edges"][nodes].astype(int)
        rows = np.repeat(np.arange(len(nodes)), counts)
        edges = (
            graph.nodes["first"][nodes][rows]
            + np.arange(len(rows))
            - (counts.cumsum() - counts)[rows]
        )
        real = graph.edges["spare"][edges] == 0
        rows, moves = rows[real], (edges[real], cells[rows[real]])
        self.legal = legal = rows, graph.edges["action"][moves[0]]
        """The choice and the action of each legal move."""
        shape = len(nodes), len(game.rules.numbered_actions)
        self.move_index = np.zeros(shape, np.int32)
        """By choice and action, the place of a legal move among them."""
        self.move_index[legal] = np.arange(len(rows))

        # Shape (rounds, legal moves): the agent's policy, and the cost of each move.
        self.policy, self.costs = np.zeros((2, graph.rounds, len(rows)), np.float32)
        policy, values = np.zeros((2, *shape), np.float32)
        for at in range(graph.rounds):
            trace = self.values.trace(at + 1)
            policy[legal], values[legal] = trace.move_probs[moves], 50 * trace.values[moves]
            self.policy[at], self.costs[at] = policy[legal], _costs(policy, values)[legal]

        batches = graph.states_at(nodes, cells, max(len(nodes), 1))
        self.states = next((states for _, states in batches), graph.states[:0])
        self.features = features_at(game, self.states)
        self.unsaid = self._moves(Script(()), self.states)
        self.fights, self.visits = 1, self._visits(played)
        """The visits to each choice in all the fights seen so far, shape (rounds, choices)."""
        self.defences = [self._defences(played)]
        """For each of those fights."""

    def try_out(self, script: Script) -> tuple[float, float, float, float]:
        """A sheet against its best counter-strategy.

        Gives its shortfall, the cost of its departures, and how many choices agree of how many.
        """
        strategy = Scripted("sheet", script).strategy(self.graph, 0)
        played = Solution([(1.0, self.game.start(), Induction(self.graph, (strategy, None)))])
        visits, chosen = self._visits(played), self._moves(script, self.states)
        self.fights += 1
        self.visits += visits
        self.defences.append(self._defences(played))
        taken = self.move_index[np.arange(len(chosen)), chosen]
        costs, policy = self.costs[:, taken], self.policy[:, taken]
        return (
            self._shortfall(played),
            (visits * costs).sum(),
            (visits * policy).sum(),
            visits.sum(),
        )

    def losses(self) -> tuple[Array, Array, Array]:
        """Each choice's features, and its loss over the fights so far by action and with no line.

        The shapes are (choices, features), (choices, actions) and (choices,).
        """
        visits, losses = self.visits / self.fights, np.full(self.move_index.shape, np.inf)
        by_round = zip(visits, self.costs, strict=True)
        losses[self.legal] = sum(some[self.legal[0]] * costs for some, costs in by_round)
        unsaid = losses[np.arange(len(losses)), self.unsaid] + UNSAID * visits.sum(axis=0)
        parts = [(self.features, losses, unsaid)]
        for met in filter(None, self.defences):
            is_open = np.isfinite(met.values)
            costs = _costs(met.policy, np.where(is_open, met.values, 0.0))
            losses = costs * met.visits[:, None] / self.fights
            unsaid = losses[np.arange(len(losses)), self._moves(Script(()), met.states)]
            parts.append(
                (features_at(self.game, met.states), np.where(is_open, losses, np.inf), unsaid)
            )
        features, losses, unsaid = map(np.concatenate, zip(*parts, strict=True))
        return features, losses, unsaid

    def _defences(self, played: Solution) -> DefenceChoices | None:
        return defence_choices(played, self.agent, self.values)

    def _visits(self, played: Solution) -> Array:
        return np.array([passage.visits[self.places] for passage in played.occupancies()])

    def _moves(self, script: Script, states: Array) -> Array:
        moves = script.policy(self.graph.rules, states).argmax(axis=1)
        actions: Array = self.graph.rules["move_action"][0, moves]
        return actions

    def _shortfall(self, played: Solution) -> float:
        return round(max(self.perfect_score - played.score, 0.0), 9)


def _costs(policy: Array, values: Array) -> Array:
    """What it costs to make each move in place of the agent's. All are (choices, actions)."""
    usual = np.arange(len(policy)), policy.argmax(axis=1)
    unlike = 1 - policy / policy[usual][:, None]
    costs: Array = unlike * (DIFFERING + np.abs(values - values[usual][:, None]))
    return costs


def _cases(shown: Sequence[_Demonstration], conditions: Sequence[str]) -> Cases:
    """The choices with most at stake. Those that the conditions cannot tell apart count as one."""
    parts = zip(*(one.losses() for one in shown), strict=True)
    features, losses, unsaid = map(np.concatenate, parts)
    losses, unsaid = losses / len(shown), unsaid / len(shown)
    seen = np.flatnonzero((unsaid > 0) | (np.nan_to_num(losses, posinf=0.0) > 0).any(axis=1))
    holds = holding(shown[0].game.rules, conditions, features[seen])
    looks = np.packbits(np.hstack([holds, np.isfinite(losses[seen])]), axis=1)
    keys = np.ascontiguousarray(looks).view(f"V{looks.shape[1]}").ravel()
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    merged = np.zeros((len(firsts), losses.shape[1] + 1))
    np.add.at(merged, groups, np.column_stack([losses[seen], unsaid[seen]]))
    kept = np.argsort(-np.where(np.isfinite(merged), merged, 0).max(axis=1))[:MAX_CASES]
    return Cases(holds[firsts[kept]], merged[kept, :-1], merged[kept, -1])


def _lines(rules: Sequence[Rule], conditions: Sequence[str], book: Rules) -> list[Line]:
    actions = book.numbered_actions

    def decision(rule: Rule) -> tuple[bool, bool]:
        """Defending and meeting an approach are decisions apart, so their lines can come last."""
        return actions[rule.action] in book.defence_names, rule.action in (INTERCEPT, LET_IN)

    lines = [
        Line.model_validate({"if": [conditions[at] for at in tests], "do": actions[action]})
        for tests, action in sorted(rules, key=decision)
    ]
    return lines or [Line.model_validate({"do": "any"})]

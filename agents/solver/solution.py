"""A fight solved by backward induction."""

import copy
import functools
from dataclasses import dataclass

import numpy as np

from ...env.kernel.layout import Array
from ...env.kernel.techniques import ACTIONS, N_ACTIONS
from .expansion import DRAW, ENDINGS
from .graph import BEST, UNTRACED, Graph
from .lookahead import Outlook, window
from .strategies import Strategy
from .sweeps import VALUE, Players, Trace, back_up, flow


@dataclass(frozen=True)
class Summary:
    """How a fight goes, exactly. Wins and losses are side 0's."""

    win: float
    draw: float
    loss: float
    rounds: float
    """The round in which it ends, on average."""
    by_round: tuple[float, ...]
    """The chance that it ends in each round, from the first."""
    endings: tuple[dict[str, float], dict[str, float]]
    """For each side, its chance to win by each action."""
    uses: tuple[dict[str, float], dict[str, float]]
    """For each side, how often it takes each action in a fight. A defence counts only where the
    choice of it changes the odds."""


class Solution:
    """The worth of every position in every round, when each side plays its best or as told."""

    def __init__(
        self,
        graph: Graph,
        start: Array,
        strategies: tuple[Strategy | None, Strategy | None] = (None, None),
        banned: tuple[int, int] = (0, 0),
    ) -> None:
        self.graph, self.strategies, self.banned = graph, strategies, banned
        self._start = start[:1]
        # The row after the last round stays 0: a draw.
        self.worth = graph.blank_worth(graph.rounds + 1)
        for round_ in range(graph.rounds, 0, -1):
            worth = window(self.worth, round_)
            back_up(graph.web, graph.backwards, worth, self._players(round_), UNTRACED)

    def starting_at(self, start: Array) -> "Solution":
        """The same solution, with its value and summary taken from another state."""
        moved = copy.copy(self)
        moved.__dict__.pop("summary", None)
        moved._start = start
        return moved

    def _players(self, round_: int) -> Players:
        first, second = (BEST if s is None else s(round_) for s in self.strategies)
        return Players((first, second), self.banned)

    @property
    def value(self) -> float:
        """Side 0's chance to win minus its chance to lose."""
        return float(sum(chance * self.worth[at][VALUE] for at, chance in self._entries()))

    @property
    def score(self) -> float:
        """Side 0's chance to win plus half its chance to draw, in points from 0 to 100."""
        return 50 * (1 + self.value)

    @functools.cached_property
    def summary(self) -> Summary:
        visits, uses = self._flow()
        by_round = visits[:-1, :ENDINGS].sum(axis=1)
        draw = float(visits[-1].sum())
        by_round[-1] += draw
        endings = visits[:, :DRAW].sum(axis=0).reshape(2, N_ACTIONS)
        return Summary(
            win=float(endings[0].sum()),
            draw=draw,
            loss=float(endings[1].sum()),
            rounds=float(by_round @ np.arange(1, len(by_round) + 1)),
            by_round=tuple(by_round.tolist()),
            endings=(_named(endings[0]), _named(endings[1])),
            uses=(_named(uses[0]), _named(uses[1])),
        )

    def visits(self) -> Array:
        """The chance of passing through each node, by round from the first."""
        return self._flow()[0][:-1]

    def trace(self, round_: int) -> Trace:
        """What both sides choose in a round, and the worth of every edge."""
        graph, trace = self.graph, self.graph.blank_trace()
        worth = window(self.worth, round_).copy()
        back_up(graph.web, graph.backwards, worth, self._players(round_), trace)
        return trace

    def judge(self, rules: Array, states: Array) -> Array:
        """The worth of states at the start of a turn. NaN for one that the fight never reaches."""
        nodes = self.graph.find(states)
        worth: Array = self.worth[states["round"].astype(int) - 1, nodes]
        worth[nodes == 0] = np.nan
        return worth

    def outlook(self, states: Array) -> Outlook:
        """The worth of any states and of each of their moves."""
        return Outlook(self.graph.rules, states, self.judge, banned=self.banned)

    def _entries(self) -> list[tuple[tuple[int, int], float]]:
        """Where the start joins the graph, as a round's row and a node, with what chance.

        The middle of a contest is no node, so from there the contest is first played out.
        """
        row, node = int(self._start["round"][0]) - 1, int(self.graph.find(self._start)[0])
        if node:
            return [((row, node), 1.0)]
        outlook = self.outlook(self._start)
        tree, reached = outlook.graph, outlook.visits()
        entries = [((row, end), reached[end]) for end in range(DRAW)]
        entries.append(((self.graph.rounds, ENDINGS), reached[DRAW]))
        states = tree.states[outlook.leaves]
        places = zip(states["round"].astype(int) - 1, self.graph.find(states), strict=True)
        return entries + list(zip(places, reached[outlook.leaves], strict=True))

    def _flow(self) -> tuple[Array, Array]:
        graph, trace = self.graph, self.graph.blank_trace()
        visits, uses = np.zeros((graph.rounds + 1, graph.size)), np.zeros((2, N_ACTIONS))
        for at, chance in self._entries():
            visits[at] += chance
        for round_ in range(int(self._start["round"][0]), graph.rounds + 1):
            worth, here = window(self.worth, round_), window(visits, round_)
            flow(graph.web, graph.backwards, worth, self._players(round_), trace, here, uses)
        return visits, uses


def _named(amounts: Array) -> dict[str, float]:
    return {
        name: float(amount) for name, amount in zip(ACTIONS, amounts, strict=True) if amount > 0
    }

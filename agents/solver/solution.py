"""A fight solved by backward induction."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ...env.kernel.codes import named
from ...env.kernel.endings import ending_code
from ...env.kernel.layout import DOWN, FLED, KNOCKED_OUT, MAX_ACTIONS, NONE, YIELDED, Array
from ...env.play.game import Position
from ...env.play.status import ending_names
from .graph import BEST, Graph
from .outcome_statistics import Occupancy, OutcomeStatistics
from .records import Players
from .strategies import Strategy
from .value_tables import ValueTables, first_values

FATES = {DOWN: "down", KNOCKED_OUT: "down", FLED: "fled", YIELDED: "yielded"}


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
    """For each side, its chance to win in each way: by an action, or as `Position.ending` says."""
    uses: tuple[dict[str, float], dict[str, float]]
    """For each side, how often it takes each action in a fight. A defence counts only where the
    choice of it changes the odds."""
    draws: dict[str, float] = field(default_factory=dict)
    """The chance of each way to a draw."""
    fates: tuple[dict[str, float], ...] = ()
    """For each fighter, its chance to end `down`, `fled` and `yielded`."""


def _players(
    strategies: tuple[Strategy | None, Strategy | None], banned: tuple[int, int], round_: int
) -> Players:
    first, second = (BEST if strategy is None else strategy(round_) for strategy in strategies)
    return Players((first, second), banned)


class Induction:
    """One graph with one way for each side to play. It works out only what it is asked."""

    def __init__(
        self,
        graph: Graph,
        strategies: tuple[Strategy | None, Strategy | None] = (None, None),
        banned: tuple[int, int] = (0, 0),
    ) -> None:
        self.graph, self.strategies, self.banned = graph, strategies, banned
        # Not a method: the tables would then refer back here, and wait for the cycle collector.
        self.players = functools.partial(_players, strategies, banned)
        self._values: dict[tuple[int, int, int], float] = {}
        self._value_tables: ValueTables | None = None
        self._statistics: OutcomeStatistics | None = None
        self.on_growth: Callable[[], None] = lambda: None
        """Called when `nbytes` has grown."""

    @property
    def nbytes(self) -> int:
        parts = self.graph, self._value_tables, self._statistics
        return sum(part.nbytes for part in parts if part)

    @property
    def has_value_tables(self) -> bool:
        return self._value_tables is not None

    @property
    def value_tables(self) -> ValueTables:
        """Every round's values and lengths, which take far more memory than a value alone."""
        if self._value_tables is None:
            self._value_tables = ValueTables(self.graph, self.players)
            self.on_growth()
        return self._value_tables

    @property
    def statistics(self) -> OutcomeStatistics:
        if self._statistics is None:
            self._statistics = OutcomeStatistics(self.graph, self.players)
            self.on_growth()
        return self._statistics

    def value(self, start: Array) -> float:
        if self._value_tables:
            return float(self._value_tables(self.graph.rules, start)[0, 0])
        (node,), (cell,) = self.graph.locate(start)
        key = int(start["round"][0]), int(node), int(cell)
        if self._statistics and key[0] == 1:
            return float(self._statistics.first_values[node, cell])
        if key not in self._values:
            bans = self.banned if self.strategies == (None, None) else (0, 0)
            self._values[key] = float(first_values(self.graph, self.players, bans, *key[:2])[cell])
        return self._values[key]


class Solution:
    """How a fight stands when each side plays its best or as told.

    The value is worked out when it is first asked for, and the summary apart from it.
    """

    def __init__(self, starts: Sequence[tuple[float, Position, Induction]]) -> None:
        """Each start has its chance: initiative gives a duel two."""
        self._starts = starts
        _, self.start, self.induction = starts[0]
        self.graph = self.induction.graph

    @property
    def value(self) -> float:
        """Side 0's chance to win minus its chance to lose."""
        return sum(chance * each.value(start.states) for chance, start, each in self._starts)

    @property
    def score(self) -> float:
        """Side 0's chance to win plus half its chance to draw, in points from 0 to 100."""
        return 50 * (1 + self.value)

    def occupancies(self) -> Iterator[Occupancy]:
        """How the fight goes from its first start, round by round."""
        return self.induction.statistics.occupancies(self.start.states, traced=True)

    def open_actions(self, side: int) -> tuple[str, ...]:
        """The actions that are ever legal for a side."""
        edges, mine = self.graph.edges, self.graph.nodes["side"][self.graph.node_of_edge] == side
        own = edges["action"][mine & (edges["spare"] == 0) & (edges["move"] != NONE)]
        return self._named(np.append(1 << own.astype(np.int64), edges["defences"][~mine]))

    def sole_defences(self, side: int) -> tuple[str, ...]:
        """The defences that are sometimes the only one open to a side."""
        theirs = self.graph.nodes["side"][self.graph.node_of_edge] != side
        sets = self.graph.edges["defences"][theirs]
        return self._named(sets[sets & sets - 1 == 0])

    def _named(self, sets: Array) -> tuple[str, ...]:
        return named(np.bitwise_or.reduce(sets), self.start.game.rules.numbered_actions)

    @functools.cached_property
    def summary(self) -> Summary:
        """Raises TooLargeError if only the value fits the memory budget."""
        game = self.start.game
        names, by_round = ending_names(game.rules), np.zeros(self.graph.rounds)
        uses = np.zeros((2, MAX_ACTIONS))
        endings = {side: defaultdict[str, float](float) for side in (0, 1, NONE)}
        fates = tuple(dict.fromkeys(FATES.values(), 0.0) for _ in game.fighters)
        for share, start, induction in self._starts:
            graph, chances = induction.graph, np.zeros(len(induction.graph.endings))
            for occupancy in induction.statistics.occupancies(start.states):
                ended = share * occupancy.visits[graph.endings].sum(axis=1)
                by_round[occupancy.round - 1] += ended.sum()
                chances += ended
            uses += share * occupancy.uses
            for node, chance in zip(graph.endings, chances.tolist(), strict=True):
                state = graph.states[node]
                endings[int(state["winner"])][names[ending_code(state)]] += chance
                for fate, out in zip(fates, state["fighters"]["out"].tolist(), strict=False):
                    if out:
                        fate[FATES[out]] += chance
        wins, losses, draws = (
            {n: ways[n] for n in names if ways[n] > 0} for ways in endings.values()
        )
        first, second = (
            {n: float(x) for n, x in zip(names, row, strict=False) if x > 0} for row in uses
        )
        return Summary(
            win=float(sum(wins.values())),
            draw=float(sum(draws.values())),
            loss=float(sum(losses.values())),
            rounds=float(by_round @ np.arange(1, len(by_round) + 1)),
            by_round=tuple(by_round.tolist()),
            endings=(wins, losses),
            uses=(first, second),
            draws=draws,
            fates=fates,
        )

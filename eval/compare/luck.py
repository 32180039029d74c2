"""The luck of sampled fights, measured as backgammon programs do in their rollouts.

After each move, a value network says how much better or worse the draw of the move and the dice
fell than their average. Those amounts average to nothing whatever the network thinks, so a score
less its luck stays unbiased. The better the network, the narrower the interval.

That holds only if a state is worth the same when it is foreseen as when it is reached. So its value
has one definition, whoever searched: the network's estimate where a turn opens or goes on after a
quick technique, and in between the best move against the safest defence.
"""

import functools
from collections.abc import Callable, Sequence
from statistics import NormalDist

import numpy as np

from ...agents import Agent
from ...agents.learned import built_in_network
from ...agents.search.agent import SearchAgent, safest_defences
from ...agents.search.expectimax import Expectimax, limits_for
from ...agents.solver.backups import back_up
from ...agents.solver.graph import FREE, Table
from ...agents.solver.records import CLOSED, OPENING, UNDER_WAY
from ...env.arena import Arena, checked_odds, move_count, take
from ...env.batch.dealing import initial_states
from ...env.errors import TooLargeError
from ...env.kernel.layout import OVER, Array
from ...env.play.game import Game
from .estimates import CONFIDENCE, Estimate

AT_ONCE = 64

# Each fight's initiative is compared with so many other rolls of it.
OTHER_ROLLS = 16


def adjusted_scores(
    game: Game, players: tuple[Agent, Agent], fights: int, rng: np.random.Generator
) -> Array:
    """Side 0's score in each fight, less its luck. One may lie below 0 or above 100."""
    states = initial_states(game, fights, rng)
    arena = Arena(game.rulebook, states, rng)
    luck = luck_of_initiative(game, states, rng) + play_out(arena, players)
    scores: Array = 50 * (1 + _results(arena) - luck)
    return scores


def luck_of_initiative(game: Game, states: Array, rng: np.random.Generator) -> Array:
    """(n,): how much better for side 0 a game's (n,) `initial_states` are than others."""
    if game.initiative is None:
        return np.zeros(len(states))

    def values(starts: Array) -> Array:
        found, live = np.zeros(len(starts)), np.flatnonzero(starts["phase"] != OVER)
        if len(live):
            found[live] = built_in_network()(game.rulebook, take(starts, live))[:, 0]
        return found

    others = [values(initial_states(game, len(states), rng)) for _ in range(OTHER_ROLLS)]
    luck: Array = values(states) - np.mean(others, axis=0)
    return luck


def play_out(
    arena: Arena, players: tuple[Agent, Agent], checkpoint: Callable[[], None] = lambda: None
) -> Array:
    """Finish every fight, and give side 0's (fights,) luck, where a win is 1 and a loss -1.

    `checkpoint` is called often, and may wait or raise.
    """
    luck, expected = np.zeros(len(arena.due)), np.full(len(arena.due), np.nan)
    while (arena.due >= 0).any():
        for side, player in enumerate(players):
            due = np.flatnonzero(arena.due == side)
            for some in filter(len, np.split(due, range(AT_ONCE, len(due), AT_ONCE))):
                checkpoint()
                decisions = _Decisions(arena.rules, take(arena.states, some), player)
                luck[some] += np.nan_to_num(decisions.before - expected[some])
                expected[some] = np.where(decisions.is_foreseen, expected[some], decisions.after)
                arena.decide(some, decisions.probabilities)
        arena.advance()
    whole: Array = luck + np.nan_to_num(_results(arena) - expected)
    return whole


class _Decisions:
    """A player's choices in (n,) states, and their (n,) values `before` and, on average, `after`.

    Values are NaN where a tree is too large, whose luck stays in, and where a choice `is_foreseen`:
    the safest defence, on which the last value has already counted.
    """

    def __init__(self, rules: Array, states: Array, player: Agent) -> None:
        self._rules, self._states = rules, states
        self.before = np.full(len(states), np.nan)
        self._by_move = np.full((len(states), move_count(rules, states)), np.nan)
        self._safest = safest_defences(rules, states, self._by_move.shape[1])
        policy: Callable[[Array, Array], Array] = player.policy
        if isinstance(player, SearchAgent):
            policy = functools.partial(player.policy, watcher=self._read)
        self.probabilities = checked_odds(policy, rules, states)
        self.is_foreseen = (self.probabilities == self._safest).all(axis=1)
        self._search(np.flatnonzero(np.isnan(self.before) & ~self.is_foreseen))
        self.before[self.is_foreseen] = np.nan
        self.after = (self.probabilities * self._by_move).sum(axis=1)

    def _search(self, rows: Array) -> None:
        if not len(rows):
            return
        limits = limits_for(len(rows), 1)._replace(results=0)
        try:
            trees = Expectimax(
                self._rules, take(self._states, rows), built_in_network(), limits=limits
            )
        except TooLargeError:
            for half in np.array_split(rows, 2) if len(rows) > 1 else ():
                self._search(half)
        else:
            self._read(trees, rows, np.arange(len(rows)))

    def _read(self, trees: Expectimax, rows: Array, roots: Array) -> None:
        # A player may search with rounded dice, or with other values at the leaves.
        if trees.graph.rules is not self._rules or trees.evaluator is not built_in_network():
            return
        before, by_move = (values[roots] for values in _values(trees))
        by_move = np.pad(by_move, ((0, 0), (0, self._by_move.shape[1] - by_move.shape[1])))
        safest = self._safest[rows]
        self.before[rows] = np.where(safest.any(axis=1), (safest * by_move).sum(axis=1), before)
        self._by_move[rows] = by_move


def _values(trees: Expectimax) -> tuple[Array, Array]:
    """The values of the (n,) roots and of their (n, moves), at any depth or manners."""
    graph, nodes = trees.graph, trees.graph.nodes
    is_quick = (nodes["stage"] == UNDER_WAY) & (graph.states["quick"] == 1)
    is_judged = (nodes["stage"] == OPENING) | is_quick
    estimates = trees.values.copy()  # those of the leaves are the network's already
    if len(inner := np.flatnonzero(is_judged & (nodes["edges"] > 0) & (nodes["time"] <= 1))):
        estimates[inner] = built_in_network()(graph.rules, take(graph.states, inner))[:, 0]

    edges = graph.edges.copy()
    edges["choices"], edges["spare"][edges["spare"] == CLOSED] = 0, 0
    is_backed_up = ~is_judged & (nodes["time"] == 0)
    is_backed_up[graph.roots] = True
    values, trace = Table(graph, 1), graph.blank_trace()
    values.rounds[0, :, 0] = estimates
    layer = values.layer(0, graph.addresses(0), Table(graph, 1, ended=False))
    order = graph.backwards[is_backed_up[graph.backwards]]
    back_up(graph.parts._replace(edges=edges), order, layer, FREE, trace)
    before = np.where(is_judged, estimates, values.rounds[0, :, 0])
    return before[graph.roots], trees.by_move(trace.values)


def _results(arena: Arena) -> Array:
    return np.where(arena.winners < 0, 0, 1 - 2 * arena.winners)


def mean_score(matches: Sequence[Array]) -> Estimate:
    """Over some match-ups, weighted alike. Only the variance within each one counts."""
    value = float(np.mean([scores.mean() for scores in matches]))
    error = np.sqrt(sum(scores.var(ddof=1) / len(scores) for scores in matches)) / len(matches)
    half = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * float(error)
    return Estimate(value, value - half, value + half)

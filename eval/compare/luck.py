"""Matches with the luck of the dice taken out, as backgammon programs do in their rollouts.

After each move, a value network says how much better or worse the dice fell than their average,
and that is taken off the fight's result. Those amounts average to nothing whatever the network
thinks, so the score stays unbiased. The better the network, the narrower the interval.
"""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from ...agents import Agent
from ...agents.networks.shipped import network_for, shipped_model
from ...agents.networks.value import ValueNetwork
from ...agents.search.expectimax import Expectimax, limits_for
from ...agents.solver.records import OPENING
from ...env.arena import Arena, checked_odds, take
from ...env.batch.dealing import initial_states
from ...env.kernel.layout import ACT, Array
from ...env.play.game import Game
from .estimates import CONFIDENCE, Estimate

AT_ONCE = 64


def adjusted_scores(
    game: Game, players: tuple[Agent, Agent], fights: int, rng: np.random.Generator
) -> Array:
    """Side 0's score in each fight, less its luck. One may lie below 0 or above 100."""
    network = network_for(game.rules, game.opening)
    rules, judge = game.rulebook, ValueNetwork(shipped_model(network))
    arena = Arena(rules, initial_states(game, fights, rng), rng)
    luck, expected = np.zeros(fights), np.full(fights, np.nan)
    while len(live := np.flatnonzero(arena.due >= 0)):
        for side, player in enumerate(players):
            due = live[arena.due[live] == side]
            for some in filter(len, np.split(due, range(AT_ONCE, len(due), AT_ONCE))):
                states = take(arena.states, some)
                odds = checked_odds(player.policy, rules, states)
                limits = limits_for(len(states), 1)._replace(results=0)
                outlook = Expectimax(rules, states, judge, limits=limits)
                # The last lookahead stopped where a turn opens or goes on after a quick technique,
                # and took the network's word there.
                opens = outlook.graph.nodes["stage"][outlook.graph.roots] == OPENING
                opens = np.flatnonzero(opens | (states["phase"] == ACT) & (states["quick"] == 1))
                now = outlook.estimates[:, 0]
                now[opens] = judge(rules, take(states, opens))[:, 0]
                luck[some] += np.nan_to_num(now - expected[some])
                expected[some] = (odds * outlook.by_move(outlook.trace.values)).sum(axis=1)
                arena.decide(some, odds)
        arena.advance()
    results = np.where(arena.winners < 0, 0, 1 - 2 * arena.winners)
    scores: Array = 50 * (1 + results - luck - np.nan_to_num(results - expected))
    return scores


def mean_score(matches: Sequence[Array]) -> Estimate:
    """Over some match-ups, weighted alike. Only the variance within each one counts."""
    value = float(np.mean([scores.mean() for scores in matches]))
    error = np.sqrt(sum(scores.var(ddof=1) / len(scores) for scores in matches)) / len(matches)
    half = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * float(error)
    return Estimate(value, value - half, value + half)

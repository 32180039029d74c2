"""Temporal-difference self-play, in the manner of TD-Gammon.

A position's target is the network's own estimate one turn later, averaged exactly over the dice and
with the best moves for both sides. The only outside signal is who won.

In a long fight, small errors in each turn add up. So a target also takes on the corrections found
in the turns that followed it, fading by `td_lambda` a turn. Those too are exact averages, so the
luck of the dice never enters a target.
"""

from collections.abc import Callable

import numpy as np

from ..agents.networks.value import TURNS, mover_signs
from ..agents.search.expectimax import Evaluator, Expectimax, limits_for
from ..agents.search.rounding import coarse
from ..agents.solver.building import Limits
from ..agents.solver.records import ENDED, Parts, Trace
from ..env.arena import as_bytes, joined, take
from ..env.batch.sampling import CHOICES, DICE, new_streams, uniform
from ..env.errors import TooLargeError
from ..env.kernel.compiling import compiled
from ..env.kernel.layout import Array
from .config import Recipe
from .scenarios import Scenario

# A fight this one-sided has little left to teach, and is dropped with this probability each turn.
DECIDED, DROP = 0.985, 0.25
# Past so many results of its dice, the rest of a turn of quick techniques is a step of its own.
TURN_RESULTS = 60


def target_trees(rules: Array, evaluator: Evaluator, states: Array) -> Expectimax:
    """The trees that give the targets of (n,) states."""
    limits = limits_for(len(states), 1)._replace(results=TURN_RESULTS)
    try:
        return Expectimax(rules, states, evaluator, limits=limits)
    except TooLargeError:
        return Expectimax(coarse(rules), states, evaluator, limits=Limits(results=0))


def play_out(
    fights: Array, scenario: Scenario, search: Callable[[Array], Expectimax], recipe: Recipe,
    rng: np.random.Generator,
) -> tuple[Array, Array, Array]:  # fmt: skip
    """Play the scenario's turns in (n,) fights, dealing anew as they end.

    Gives the (turns * n,) states, their (turns * n, 2) targets, which are the mover's score from 0
    to 1 and the length in TURNS, and the fights as they now stand.
    """
    played, streams = [], new_streams(rng, len(fights))
    for _ in range(scenario.turns):
        states, trees = fights, search(fights)
        nodes, ahead = trees.graph.roots.copy(), trees.estimates
        _epsilon_greedy(trees.graph.parts, trees.trace, recipe.explore, streams, nodes)
        fights = take(trees.graph.states, nodes)
        dropped = (abs(ahead[:, 0]) > DECIDED) & (rng.random(len(nodes)) < DROP)
        over = (trees.graph.nodes["stage"][nodes] == ENDED) | dropped
        as_bytes(fights)[over] = as_bytes(scenario.deal(int(over.sum())))
        reached = np.column_stack([trees.values[nodes], trees.lengths[nodes]])
        played.append((states, ahead, reached, ~over))
    targets = [played[-1][2]]
    for _, ahead, reached, goes_on in reversed(played):
        targets.append(ahead + recipe.td_lambda * goes_on[:, None] * (targets[-1] - reached))
    states = joined(turn[0] for turn in played)
    value, length = np.concatenate(targets[:0:-1]).T
    scaled = np.column_stack([(1 + value * mover_signs(states)) / 2, length / TURNS])
    return states, scaled.astype(np.float32), fights


@compiled
def _epsilon_greedy(
    parts: Parts, trace: Trace, explore: float, streams: Array, nodes: Array
) -> None:
    """Move each of (n,) nodes to the end of its turn, by the best move or a random one."""
    for at in range(len(nodes)):
        while parts.nodes[nodes[at]].edges:
            node = parts.nodes[nodes[at]]
            chosen = node.first + int(uniform(streams[at], CHOICES) * node.edges)
            if uniform(streams[at], CHOICES) >= explore:
                chosen = node.first
                while trace.move_probs[chosen, 0] == 0:
                    chosen += 1
            edge, left = parts.edges[chosen], uniform(streams[at], DICE)
            # The chances are those of the safest defence, so only exploring makes the others.
            anyhow = uniform(streams[at], CHOICES) < explore * (edge.choices > 0)
            for result in parts.results[edge.first : edge.first + edge.results]:
                nodes[at] = parts.pieces[result.first].node
                left -= 1 / edge.results if anyhow else result.chance
                if left < 0:
                    break

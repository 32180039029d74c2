"""How an agent turns the values of its moves into a choice: a prior times a softmax."""

import math
from typing import NamedTuple

from ...env.kernel.compiling import compiled, inlined
from ...env.kernel.layout import Array
from ..solver.records import Parts, Trace
from .prior import Prior

# Near an even fight, a unit of log-odds is 25 points.
POINTS = 25.0
# From this score up a fight counts as won, and a move may be this many turns slower than the
# quickest of those that keep it so.
WON = 95.0
DAWDLE = 0.25


class Softmax(NamedTuple):
    noise: float = 0.0
    """In log-odds of winning: a move this much worse than another is e times less likely."""
    worst: float = 100.0
    """The most points that it ever gives up, a style's liking apart."""
    haste: float = 0.05
    """The points that it gives up to end a won fight sooner."""
    plausible: float = 0.25
    """It considers the moves whose prior is this share of the greatest."""
    instinct: float = 1.0
    """The exponent of their priors. At 0 it cannot tell which of them looks best."""


@inlined
def _log_odds(score: float) -> float:
    return math.log((score + 0.2) / (100.2 - score))


@compiled
def weigh(
    parts: Parts, nodes: Array, cells: Array, trace: Trace, prior: Prior, softmax: Softmax,
    chosen: Array,
) -> None:  # fmt: skip
    """Write the probability of each move at (n,) nodes and cells, into (edges, cells).

    Each step narrows the moves of the one before: to those that lose little enough, to the
    plausible ones, and in a won fight to the quickest.
    """
    for place in range(len(nodes)):
        node, cell = parts.nodes[nodes[place]], cells[place]
        weights, values, lengths = chosen[:, cell], trace.values[:, cell], trace.lengths[:, cell]
        scale, edges = -50.0 if node.side else 50.0, range(node.first, node.first + node.edges)
        best = liked = -math.inf
        for at in edges:
            weights[at] = prior.weights[at, cell]
            if weights[at]:
                best = max(best, 50 + scale * values[at])
                liked = max(liked, 50 + scale * values[at] + POINTS * prior.likings[at])
        won, greatest = best >= WON, 0.0
        for at in edges:
            score = 50 + scale * values[at]
            if won:
                weights[at] *= score >= best - softmax.haste
            else:
                weights[at] *= score + POINTS * prior.likings[at] >= liked - softmax.worst
            greatest = max(greatest, weights[at])
        quickest = math.inf
        for at in edges:
            weights[at] *= weights[at] >= softmax.plausible * greatest
            if weights[at]:
                quickest = min(quickest, lengths[at])
        top, favourite = -math.inf, node.first
        for at in edges:
            weights[at] *= not won or lengths[at] <= quickest + DAWDLE
            if weights[at] and _log_odds(50 + scale * values[at]) + prior.likings[at] > top:
                top, favourite = _log_odds(50 + scale * values[at]) + prior.likings[at], at
        total = 0.0
        for at in edges:
            if softmax.noise == 0:
                weights[at] = at == favourite
            elif weights[at]:
                merit = _log_odds(50 + scale * values[at]) + prior.likings[at]
                weights[at] **= softmax.instinct
                weights[at] *= math.exp((merit - top) / softmax.noise)
            total += weights[at]
        for at in edges:
            weights[at] /= total

"""How an agent turns the values of its moves into a choice: flawlessly, or as a person would."""

import math
from typing import NamedTuple

import numpy as np

from ...env.kernel.compiling import compiled, inlined
from ...env.kernel.layout import Array
from ..solver.records import Parts, Trace
from .manners import DEADLY

# Near an even fight, a unit of log-odds is 25 points.
POINTS = 25.0
# A move this likely to end the fight is never passed up.
SURE_FINISH = 0.85
# From this score up a fight counts as won, and a move may be this many turns slower than the
# quickest of those that keep it so.
WON = 95.0
DAWDLE = 0.25

# A style has no taste for a move that lands less often than the first of these, and its full taste
# from the second. Below the first it makes the move only if there is none better.
LONG_SHOT, FAIR_CHANCE = 0.15, 0.35
# Between these rounds it loses its taste for a move that mostly fails.
PATIENCE = (4, 10)


class Softmax(NamedTuple):
    noise: float = 0.0
    """In log-odds of winning: a move this much worse than another is e times less likely."""
    worst: float = 100.0
    """The most points that it ever gives up."""
    haste: float = 0.05
    """The points that it gives up to end a won fight sooner."""
    leaning: Array = np.zeros(0)
    """(actions,): its liking for each, in log-odds. Empty for no style."""


class Stakes(NamedTuple):
    """Each is (edges, cells). Either may be empty."""

    finishes: Array  # the probability to end the fight at once, as a value for side 0
    deadly: Array  # the probability to kill a captive


@inlined
def _taste(leaning: float, lands: float, round_: int) -> float:
    if leaning <= 0:
        return leaning
    patience = (PATIENCE[1] - round_) / (PATIENCE[1] - PATIENCE[0]) if lands < 0.5 else 1.0
    hope = (lands - LONG_SHOT) / (FAIR_CHANCE - LONG_SHOT)
    return leaning * min(max(hope, 0.0), 1.0) * min(max(patience, 0.0), 1.0)


@inlined
def _log_odds(score: float) -> float:
    return math.log((score + 0.2) / (100.2 - score))


@compiled
def weigh(
    parts: Parts, nodes: Array, cells: Array, rounds: Array, trace: Trace, stakes: Stakes,
    softmax: Softmax, chosen: Array,
) -> None:  # fmt: skip
    """Write the probability of each move at (n,) nodes, cells and rounds, into (edges, cells)."""
    finishes, styled = stakes.finishes, len(softmax.leaning) > 0
    for place in range(len(nodes)):
        node, cell = parts.nodes[nodes[place]], cells[place]
        weights, values, lengths = chosen[:, cell], trace.values[:, cell], trace.lengths[:, cell]
        sign, edges = -1.0 if node.side else 1.0, range(node.first, node.first + node.edges)
        safest = 1.0
        for at in edges:
            weights[at] = not parts.edges[at].spare
            if len(stakes.deadly) and weights[at]:
                safest = min(safest, stakes.deadly[at, cell])
        sure = False
        for at in edges:
            if len(stakes.deadly) and stakes.deadly[at, cell] > max(safest, DEADLY):
                weights[at] = 0.0
            sure |= (
                softmax.noise > 0 and weights[at] > 0 and sign * finishes[at, cell] >= SURE_FINISH
            )
        best = 0.0
        for at in edges:
            if sure and sign * finishes[at, cell] < SURE_FINISH:
                weights[at] = 0.0
            best = max(best, weights[at] * 50 * (1 + sign * values[at]))
        won, quickest = best >= WON, math.inf
        for at in edges:
            margin = softmax.haste if won else softmax.worst
            margin *= not (styled and parts.edges[at].lands < LONG_SHOT)
            if 50 * (1 + sign * values[at]) < best - margin:
                weights[at] = 0.0
            elif weights[at]:
                quickest = min(quickest, lengths[at])
        top, favourite = -math.inf, node.first
        for at in edges:
            if won and lengths[at] > quickest + DAWDLE:
                weights[at] = 0.0
            elif weights[at]:
                # Kept above 0, which marks a move that is ruled out.
                score = 50 * (1 + sign * values[at])
                weights[at] = 100 + (_log_odds(score) if softmax.noise else score)
                if styled:
                    edge = parts.edges[at]
                    weights[at] += _taste(softmax.leaning[edge.action], edge.lands, rounds[place])
                if weights[at] > top:
                    top, favourite = weights[at], at
        total = 0.0
        for at in edges:
            if softmax.noise == 0:
                weights[at] = at == favourite
            elif weights[at]:
                weights[at] = math.exp((weights[at] - top) / softmax.noise)
            total += weights[at]
        for at in edges:
            weights[at] /= total

"""How an agent turns the worth of its moves into a choice: flawlessly, or as a person would."""

import math
from typing import NamedTuple

import numpy as np

from ...env.kernel.compiling import compiled, inlined
from ...env.kernel.layout import Array
from ...env.kernel.techniques import N_ACTIONS
from ..solver.sweeps import LENGTH, VALUE, Web

# A move this likely to end the fight is never passed up.
SURE_FINISH = 0.85
# From this score up a fight counts as won, and a move may be this many turns slower than the
# quickest of those that keep it so.
WON = 95.0
DAWDLE = 0.25
# Moves within this many points are a close call, unless the score is this near to 0 or 100.
CLOSE, OPEN = 1.5, 3.0


class Softmax(NamedTuple):
    noise: float = 0.0
    """In log-odds of winning: a move this much worse than another is e times less likely."""
    worst: float = 100.0
    """The most points that it ever gives up."""
    haste: float = 0.05
    """The points that it gives up to end a won fight sooner."""
    leaning: Array = np.zeros(N_ACTIONS)
    """What each action is worth to it for its own sake, in log-odds."""


@inlined
def _log_odds(score: float) -> float:
    return math.log((score + 0.2) / (100.2 - score))


@compiled
def weigh(
    web: Web, nodes: Array, worth: Array, finishes: Array, softmax: Softmax, odds: Array
) -> None:
    """Fill in the chance of each edge of some nodes, from its worth and its chance to finish."""
    for index in nodes:
        node = web.nodes[index]
        sign, edges = -1.0 if node.side else 1.0, range(node.first, node.first + node.edges)
        sure = False
        for at in edges:
            odds[at] = not web.edges[at].spare
            sure |= softmax.noise > 0 and odds[at] > 0 and sign * finishes[at] >= SURE_FINISH
        best = 0.0
        for at in edges:
            if sure and sign * finishes[at] < SURE_FINISH:
                odds[at] = 0.0
            best = max(best, odds[at] * 50 * (1 + sign * worth[at, VALUE]))
        won, quickest = best >= WON, math.inf
        for at in edges:
            if 50 * (1 + sign * worth[at, VALUE]) < best - (
                softmax.haste if won else softmax.worst
            ):
                odds[at] = 0.0
            elif odds[at]:
                quickest = min(quickest, worth[at, LENGTH])
        top, favourite = -math.inf, node.first
        for at in edges:
            if won and worth[at, LENGTH] > quickest + DAWDLE:
                odds[at] = 0.0
            elif odds[at]:
                # Kept above 0, which marks a move that is ruled out.
                odds[at] = 100 + _log_odds(50 * (1 + sign * worth[at, VALUE]))
                odds[at] += softmax.leaning[web.edges[at].action]
                if odds[at] > top:
                    top, favourite = odds[at], at
        total = 0.0
        for at in edges:
            if softmax.noise == 0:
                odds[at] = at == favourite
            elif odds[at]:
                odds[at] = math.exp((odds[at] - top) / softmax.noise)
            total += odds[at]
        for at in edges:
            odds[at] /= total


@compiled
def note_close_calls(web: Web, nodes: Array, worth: Array, close: Array) -> None:
    """Whether each node's two best moves are close, in a fight that is still open."""
    for place in range(len(nodes)):
        node = web.nodes[nodes[place]]
        sign, best, next_best = -1.0 if node.side else 1.0, -math.inf, -math.inf
        for at in range(node.first, node.first + node.edges):
            if not web.edges[at].spare:
                score = 50 * (1 + sign * worth[at, VALUE])
                best, next_best = max(best, score), max(next_best, min(best, score))
        close[place] = best - next_best < CLOSE and OPEN < best < 100 - OPEN

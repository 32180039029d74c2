"""How a position stands and how good each move is: exactly if possible, or else as an estimate."""

from dataclasses import dataclass

from ..env.errors import TooLargeError
from ..env.play.game import Position
from ..env.play.moves import Move
from .agent import say_once
from .learned import Learned
from .perfect import STANDS_IN, exact_search
from .search.depth import ADVICE_BUDGET
from .search.expectimax import Expectimax


@dataclass(frozen=True)
class Rated:
    move: Move
    score: float
    """For the mover's side, with the best play afterwards."""
    turns: float
    """That the fight has left after this one, on average."""


@dataclass(frozen=True)
class Appraisal:
    score: float
    """Side 0's chance to win plus half its chance to draw, from 0 to 100."""
    turns: float
    moves: tuple[Rated, ...]
    """Best first; empty when no decision is due."""
    exact: bool

    def score_for(self, side: int) -> float:
        return 100 - self.score if side else self.score


def appraise(position: Position, *, exact: bool = True) -> Appraisal:
    """Evaluate a position. A duel is solved on first use, unless `exact` is off or it is too big.

    Otherwise, and in a group fight, the scores are the learned agent's estimates.
    """
    if position.is_over:
        score = 50.0 if position.winner is None else 100.0 * (position.winner == 0)
        return Appraisal(score, 0.0, (), exact=True)
    rules = position.game.rulebook
    if exact and position.game.is_duel:
        try:
            return _read(position, exact_search(rules, position.states), True)
        except TooLargeError:
            say_once(STANDS_IN)
    ((_, trees),) = Learned(budget=ADVICE_BUDGET).search(rules, position.states)
    return _read(position, trees, False)


def _read(position: Position, trees: Expectimax, exact: bool) -> Appraisal:
    sign = -1 if position.game.sides[position.mover] else 1
    trace, rated = trees.trace, []
    for edge in range(trees.graph.nodes["edges"][trees.graph.roots[0]]):
        code = int(trees.graph.edges["move"][edge])
        if code >= 0:
            score, turns = _score(sign * trace.values[edge, 0]), float(trace.lengths[edge, 0])
            rated.append(
                (not trace.move_probs[edge, 0], Rated(position.move_of(code), score, turns))
            )
    rated.sort(key=lambda pair: (pair[0], -pair[1].score, pair[1].turns))
    value, turns = trees.estimates[0]
    return Appraisal(_score(value), float(turns), tuple(move for _, move in rated), exact)


def _score(value: float) -> float:
    return min(max(50 * (1 + float(value)), 0.0), 100.0)

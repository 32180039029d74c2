"""Hints, and why one move is better than another."""

from dataclasses import dataclass

from ...agents import Rated, appraise
from ...env.errors import IllegalError
from ...env.play.fight import Fight
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.reading import MoveSummary
from ...env.words import Message
from .drills import Answer
from .grading import SAME, Verdict, position_of, remember_advice
from .motives import Motive, motive
from .reason import Reason
from .reasons import points_for
from .sequels import in_best_play

MOST_POINTS = 3


@dataclass(frozen=True)
class Explanation:
    """`points` are the weightiest first. There may be none when the gain lies far ahead."""

    position: Position
    better: MoveSummary
    other: MoveSummary
    better_score: float
    other_score: float
    points: tuple[Reason, ...]
    exact: bool


@dataclass(frozen=True)
class Hint:
    position: Position
    move: Move
    score: float
    moves: tuple[Rated, ...]
    """Every legal move, best first."""
    motive: Motive
    explanation: Explanation | None
    """Against the next best move that is really worse; None if there is no such move."""
    exact: bool

    @property
    def equals(self) -> tuple[Move, ...]:
        """The other moves that are as good."""
        return tuple(rated.move for rated in self.moves[1:] if self.score - rated.score < SAME)


def hint(at: Fight | Position, *, exact: bool) -> Hint:
    """The best move for whoever must decide."""
    position = position_of(at)
    appraisal = appraise(position, exact=exact)
    if not appraisal.moves:
        raise IllegalError(Message("no_hint.over" if position.is_over else "no_hint.dice"))
    best = appraisal.moves[0]
    remember_advice(at, best.move)
    explanation = None
    if worse := next((r for r in appraisal.moves if best.score - r.score >= SAME), None):
        explanation = explain(
            Verdict(position, worse.move, worse.score, best.move, best.score, appraisal.exact)
        )
    reason = motive(position, best.move, exact=appraisal.exact)
    return Hint(
        position, best.move, best.score, appraisal.moves, reason, explanation, appraisal.exact
    )


def justify(answer: Answer) -> Explanation | None:
    """Why a right answer beats the best of the wrong ones, or the best move a wrong answer."""
    given = answer.verdict
    if not answer.correct:
        return explain(given)
    wrong = next((rated for rated in answer.moves if rated.move not in answer.accepted), None)
    if wrong is None:
        return None
    return explain(
        Verdict(given.position, wrong.move, wrong.score, given.move, given.score, given.exact)
    )


def explain(verdict: Verdict) -> Explanation:
    """Compare the two moves of a verdict, as exactly as the verdict was made."""
    position = verdict.position
    better, other = (
        in_best_play(position, one, verdict.exact) for one in (verdict.best, verdict.move)
    )
    points = points_for(position, better, other, verdict.exact)[:MOST_POINTS]
    return Explanation(
        position, better, other, verdict.best_score, verdict.score, points, verdict.exact
    )

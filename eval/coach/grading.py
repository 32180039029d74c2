"""What a decision cost. The dice play no part: a move is judged before they fall."""

from dataclasses import dataclass

from ...agents import Appraisal, appraise
from ...env.fight import Fight
from ...env.moves import Move
from ...env.position import Position

THRESHOLDS = {"doubtful": 2.0, "mistake": 4.0, "blunder": 8.0}
"""The points lost from which each mark is given."""
GRADES = ("best", "good", *THRESHOLDS)

# Less than this shows as 0.0, so it would be strange to call another move better.
SAME = 0.05

_ADVICE = "advice"


@dataclass(frozen=True)
class Verdict:
    """A move beside the best one. Both scores are those of the mover's side."""

    position: Position
    move: Move
    score: float
    best: Move
    best_score: float
    exact: bool
    advised: bool = False
    """The coach itself had named this move, so it loses nothing whatever the scores say."""

    @property
    def loss(self) -> float:
        return 0.0 if self.advised else self.best_score - self.score

    @property
    def grade(self) -> str:
        """One of GRADES."""
        earned = [mark for mark, least in THRESHOLDS.items() if self.loss >= least]
        return earned[-1] if earned else "best" if self.loss < SAME else "good"

    @property
    def marked(self) -> bool:
        """Doubtful or worse."""
        return self.grade in THRESHOLDS

    @property
    def forced(self) -> bool:
        return len(self.position.moves()) == 1


def grade(at: Fight | Position, move: Move | str, *, exact: bool) -> Verdict:
    """Judge a move that is legal now, without playing it."""
    position = position_of(at)
    move = position.move_of(position.code(move))
    verdict = judge(position, move, appraise(position, exact=exact), at)
    if verdict.marked:
        remember_advice(at, verdict.best)  # A rethink names the better move, as a hint does.
    return verdict


def judge(position: Position, move: Move, appraisal: Appraisal, at: Fight | Position) -> Verdict:
    best = appraisal.moves[0]
    score = next(rated.score for rated in appraisal.moves if rated.move == move)
    advised = isinstance(at, Fight) and _advice(position, move) in _given(at)
    return Verdict(position, move, score, best.move, best.score, appraisal.exact, advised)


def obvious(position: Position, *, exact: bool) -> Move | None:
    """The defence that can play itself: the only one, or the likeliest to hold.

    None when no defence is due, and in the rare position where it pays to defend badly.
    """
    if position.phase != "defend":
        return None
    options = position.options()
    likeliest = max(options, key=lambda option: option.chance)
    if all(option.chance == likeliest.chance for option in options):
        return likeliest.move
    return likeliest.move if grade(position, likeliest.move, exact=exact).loss < SAME else None


def position_of(at: Fight | Position) -> Position:
    return at.position if isinstance(at, Fight) else at


def remember_advice(at: Fight | Position, move: Move) -> None:
    """An estimate and a later exact grade can disagree, so the fight keeps what was advised."""
    if isinstance(at, Fight) and (advice := _advice(at.position, move)) not in _given(at):
        at.notes[_ADVICE] = [*_given(at), advice]


def carry_advice(source: Fight, target: Fight) -> None:
    if given := _given(source):
        target.notes[_ADVICE] = list(given)


def _given(fight: Fight) -> list[str]:
    given = fight.notes.get(_ADVICE)
    return given if isinstance(given, list) else []


def _advice(position: Position, move: Move) -> str:
    target = "" if move.target is None else f" {move.target}"
    return f"{position} > {move.action}{target}"

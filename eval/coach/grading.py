"""What a decision cost. The dice play no part: a move is judged before they fall."""

from dataclasses import dataclass

from ...agents import Appraisal, appraise
from ...env.play.fight import Fight
from ...env.play.game import Position
from ...env.play.moves import Move
from .first_choices import remember_choice
from .sequels import is_trade_off

THRESHOLDS = {"doubtful": 2.0, "mistake": 4.0, "blunder": 8.0}
"""The points lost from which each mark is given."""
GRADES = ("best", "good", *THRESHOLDS)

# Less than this shows as 0.0: too little to explain, or to ask a player about.
SAME = 0.05

# Equal scores reached by different sums differ by far less.
_TIE = 1e-6

_ADVICE = "advice"


def earns_mark(loss: float, mark: str = "doubtful") -> bool:
    """A loss counts as it is shown, to one decimal, so one number never has two grades."""
    return round(loss, 1) >= THRESHOLDS[mark]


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
        return 0.0 if self.advised else max(self.best_score - self.score, 0.0)

    @property
    def grade(self) -> str:
        """One of GRADES."""
        earned = [mark for mark in THRESHOLDS if earns_mark(self.loss, mark)]
        return earned[-1] if earned else "best" if self.loss < _TIE else "good"

    @property
    def marked(self) -> bool:
        """Doubtful or worse."""
        return self.grade in THRESHOLDS

    @property
    def forced(self) -> bool:
        return len(self.position.moves()) == 1


def grade(at: Fight | Position, move: Move | str, *, exact: bool) -> Verdict:
    """Judge a move that is legal now, without playing it. A fight remembers a marked one."""
    position = position_of(at)
    move = position.move_of(position.code(move))
    verdict = judge(position, move, appraise(position, exact=exact), at)
    if verdict.marked:
        remember_advice(at, verdict.best)  # A rethink names the better move, as a hint does.
        if isinstance(at, Fight):
            remember_choice(at, move)
    return verdict


def judge(position: Position, move: Move, appraisal: Appraisal, at: Fight | Position) -> Verdict:
    best = appraisal.moves[0]
    score = next(rated.score for rated in appraisal.moves if rated.move == move)
    advised = _advice(position, move) in _noted(at, _ADVICE)
    return Verdict(position, move, score, best.move, best.score, appraisal.exact, advised)


def obvious(position: Position, *, exact: bool) -> Move | None:
    """The defence that can play itself: the only one, or the likeliest to hold.

    None when no defence is due, when one of them costs or does something, and in the rare position
    where it pays to defend badly.
    """
    if position.phase != "defend" or is_trade_off(position):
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
    _note(at, _ADVICE, _advice(position_of(at), move))


def carry_advice(source: Fight, target: Fight) -> None:
    for advice in _noted(source, _ADVICE):
        _note(target, _ADVICE, advice)


def _note(at: Fight | Position, key: str, entry: str) -> None:
    if isinstance(at, Fight) and entry not in _noted(at, key):
        at.notes[key] = [*_noted(at, key), entry]


def _noted(at: Fight | Position, key: str) -> list[str]:
    entries = at.notes.get(key) if isinstance(at, Fight) else None
    return entries if isinstance(entries, list) else []


def _advice(position: Position, move: Move) -> str:
    target = "" if move.target is None else f" {move.target}"
    return f"{position} > {move.action}{target}"

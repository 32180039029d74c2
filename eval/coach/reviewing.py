"""A fight looked back on: where the points went, and whose doing that was."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Literal

from ...agents import Appraisal, Rated, appraise
from ...env.errors import RandoriError
from ...env.play.fight import Edit, Fight, Roll
from ...env.play.game import Game
from ...env.play.moves import Move
from ...env.words import Message
from .choices import Choice
from .grading import GRADES, Verdict, carry_advice, judge
from .unasked import unasked_steps

RETRIED = "retried"

# Multiples of a power of two add up without rounding, in any order.
_GRAIN = 2.0**-20


@dataclass(frozen=True)
class Decision:
    step: int
    """Its index in `fight.steps`, for `retry`."""
    verdict: Verdict
    moves: tuple[Rated, ...] = ()
    """Every move that was open, best first."""

    @property
    def choice(self) -> Choice:
        verdict = self.verdict
        return Choice.of(verdict.position, self.moves, verdict.loss, verdict.exact)


@dataclass(frozen=True)
class Split:
    """start + yours + theirs + luck + rulings == end, exactly.

    `yours` is minus what your decisions lost, and `theirs` is what the opponent's lost. `luck`
    is what neither chose: the dice, the moves that were made for you (`Review.unasked`) and,
    wherever an estimate was used, the estimate's own error.
    """

    start: float
    yours: float
    theirs: float
    luck: float
    rulings: float
    end: float

    def rounded(self, digits: int = 1) -> "Split":
        """For display. Luck takes the remainder, so that the printed numbers add up too."""
        whole = {f.name: round(getattr(self, f.name) * 10**digits) for f in fields(self)}
        whole["luck"] = whole["end"] - sum(
            whole[k] for k in ("start", "yours", "theirs", "rulings")
        )
        return Split(**{part: units / 10**digits for part, units in whole.items()})


@dataclass(frozen=True)
class Review:
    """A fight as one side saw it."""

    side: int
    result: Literal["won", "lost", "drawn", "unfinished"]
    scores: tuple[float, ...]
    """That side's score at the start and after each step: `scores[i]` is before step i."""
    decisions: tuple[Decision, ...]
    """That side's moves, without the forced ones and those that no person chose."""
    opponent_decisions: tuple[Decision, ...]
    split: Split
    seed: int
    rolls: int
    """How many rolls came from the seed, and so could be checked."""
    typed_rolls: int
    false_rolls: tuple[int, ...]
    """The steps whose dice are not the seed's."""
    exact: bool
    own: bool = True
    """Whether it is the player's side. If not, all its moves count, whoever made them."""
    unasked: float = 0.0
    """The part of `split.luck` that an autopilot ally and automatic defences lost."""

    @property
    def dice(self) -> float:
        """The rest of `split.luck`."""
        return self.split.luck - self.unasked

    @property
    def costliest(self) -> tuple[Decision, ...]:
        """That side's doubtful and worse moves, the worst first."""
        marked = (decision for decision in self.decisions if decision.verdict.marked)
        return tuple(sorted(marked, key=lambda decision: -decision.verdict.loss))

    @property
    def grades(self) -> dict[str, int]:
        """How many of that side's moves earned each grade."""
        given = [decision.verdict.grade for decision in self.decisions]
        return {grade: given.count(grade) for grade in GRADES}


def review(fight: Fight, side: int = 0, *, exact: bool, own: bool = True) -> Review:
    """Review a fight, finished or not, for side 0 or 1."""
    if side not in (0, 1):
        raise RandoriError(Message("review.no_side", side=side))
    appraisals = list(_appraisals(fight, exact))
    scores = tuple(_grained(appraisal.score_for(side)) for appraisal in appraisals)
    ours: list[Decision] = []
    theirs: list[Decision] = []
    rulings = unasked = 0.0
    not_chosen = unasked_steps(fight) if own else set()
    for at, step in enumerate(fight.steps):
        if isinstance(step.event, Edit):
            rulings += scores[at + 1] - scores[at]
        elif isinstance(step.event, Move):
            move = step.before.move_of(step.before.code(step.event))
            verdict = judge(step.before, move, appraisals[at], fight)
            is_ours = step.before.game.sides[step.before.mover] == side
            if is_ours and at in not_chosen:
                unasked -= _grained(verdict.loss)
            elif not verdict.forced:
                (ours if is_ours else theirs).append(Decision(at, verdict, appraisals[at].moves))

    lost, given = (sum(_grained(d.verdict.loss) for d in made) for made in (ours, theirs))
    luck = scores[-1] - scores[0] + lost - given - rulings
    rolls = [step.event for step in fight.steps if isinstance(step.event, Roll)]
    typed = sum(roll.faces is None for roll in rolls)
    return Review(
        side=side,
        result=_result(fight, side),
        scores=scores,
        decisions=tuple(ours),
        opponent_decisions=tuple(theirs),
        split=Split(scores[0], 0.0 - lost, 0.0 + given, luck, rulings, scores[-1]),
        seed=fight.seed,
        rolls=len(rolls) - typed,
        typed_rolls=typed,
        false_rolls=tuple(fight.false_rolls()),
        exact=all(appraisal.exact for appraisal in appraisals),
        own=own,
        unasked=unasked,
    )


def retry(fight: Fight, step: int, *, seed: int | None = None) -> Fight:
    """A new fight from just before a step. Its dice are fresh, since the old ones are known."""
    if not 0 <= step < len(fight.steps):
        raise RandoriError(Message("review.no_step", step=step, steps=len(fight.steps)))
    again = Fight(fight.steps[step].before, seed=seed)
    again.notes[RETRIED] = True
    carry_advice(fight, again)
    return again


def _appraisals(fight: Fight, exact: bool) -> Iterator[Appraisal]:
    too_large: Game | None = None  # Not worth offering to the solver again at every step.
    for position in fight.replay():
        appraisal = appraise(position, exact=exact and position.game != too_large)
        if not appraisal.exact:
            too_large = position.game
        yield appraisal


def _result(fight: Fight, side: int) -> Literal["won", "lost", "drawn", "unfinished"]:
    end = fight.position
    if not end.is_over:
        return "unfinished"
    return "drawn" if end.winner is None else "won" if end.winner == side else "lost"


def _grained(points: float) -> float:
    return round(points / _GRAIN) * _GRAIN

"""A fight looked back on: where the points went, and whose doing that was."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Literal

from ...agents import Appraisal, Rated, appraise
from ...env.errors import RandoriError
from ...env.play.fight import Edit, Fight, Roll
from ...env.play.game import Game, Position
from ...env.play.moves import Move
from ...env.words import Message
from .choices import Choice
from .first_choices import first_choices
from .grading import GRADES, Verdict, carry_advice, judge
from .rounds import without_round
from .unasked import unasked_steps

RETRIED = "retried"

# Multiples of a power of two add up without rounding, in any order.
_GRAIN = 2.0**-20


@dataclass(frozen=True)
class Decision:
    step: int | None
    """Its index in `fight.steps`, for `retry`. None if the fight was undone to before it."""
    verdict: Verdict
    moves: tuple[Rated, ...] = ()
    """Every move that was open, best first."""
    taken_back: bool = False
    """It was the player's first choice, and was thought better of or undone."""
    repeats: tuple["Decision", ...] = ()
    """In `Review.costliest`, the other marked moves in the same position, in other rounds."""

    @property
    def cost(self) -> float:
        """The points that it and its repeats lost, or would have."""
        return sum(one.verdict.loss for one in (self, *self.repeats))

    @property
    def rounds(self) -> list[int]:
        return sorted(one.verdict.position.round for one in (self, *self.repeats))

    @property
    def choice(self) -> Choice:
        verdict = self.verdict
        return Choice.of(verdict.position, self.moves, verdict.loss, verdict.exact)


@dataclass(frozen=True)
class Split:
    """start + yours + theirs + luck + rulings == end, exactly.

    `yours` is minus what the moves you played lost, and `theirs` what the opponent's did. `luck`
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
    taken_back: tuple[Decision, ...] = ()
    """The player's marked first choices that were not played. They are no part of `split`."""

    @property
    def dice(self) -> float:
        """The rest of `split.luck`."""
        return self.split.luck - self.unasked

    @cached_property
    def counted(self) -> tuple[Decision, ...]:
        """What the coach goes by: in each position the first choice, unless the move was worse."""
        worst: dict[Position, Decision] = {}
        for one in sorted((*self.taken_back, *self.decisions), key=lambda one: one.verdict.loss):
            worst[one.verdict.position] = one
        return tuple(sorted(worst.values(), key=_in_order))

    @property
    def marked(self) -> tuple[Decision, ...]:
        """Those of them that were doubtful or worse, the worst first."""
        marked = (decision for decision in self.counted if decision.verdict.marked)
        return tuple(sorted(marked, key=lambda decision: -decision.verdict.loss))

    @cached_property
    def costliest(self) -> tuple[Decision, ...]:
        """The same, the costliest first. Positions that differ only in the round are one."""
        alike: dict[tuple[Game, str], list[Decision]] = defaultdict(list)
        for one in self.marked:
            position = one.verdict.position
            alike[position.game, without_round(str(position))].append(one)
        moments = (replace(worst, repeats=tuple(rest)) for worst, *rest in alike.values())
        return tuple(sorted(moments, key=lambda decision: -decision.cost))

    @property
    def grades(self) -> dict[str, int]:
        """How many of that side's counted decisions earned each grade."""
        given = [decision.verdict.grade for decision in self.counted]
        return {grade: given.count(grade) for grade in GRADES}


def _in_order(decision: Decision) -> tuple[int, int]:
    return decision.verdict.position.round, decision.step or 0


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
        taken_back=tuple(_taken_back(fight, side, appraisals)) if own else (),
    )


def _taken_back(fight: Fight, side: int, appraisals: Sequence[Appraisal]) -> Iterator[Decision]:
    for at, position, move in first_choices(fight):
        if position.game.sides[position.mover] == side:
            found = appraise(position, exact=appraisals[0].exact) if at is None else appraisals[at]
            # A warning may have come from an estimate that the solver does not bear out.
            if (verdict := judge(position, move, found, fight)).marked:
                yield Decision(at, verdict, found.moves, taken_back=True)


def retry(fight: Fight, step: int, *, seed: int | None = None) -> Fight:
    """A new fight from just before a step. Its dice are fresh, since the old ones are known."""
    is_due = step == len(fight.steps) and not fight.position.is_over
    if not (0 <= step < len(fight.steps) or is_due):
        raise RandoriError(Message("review.no_step", step=step, steps=len(fight.steps)))
    again = Fight(fight.position if is_due else fight.steps[step].before, seed=seed)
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

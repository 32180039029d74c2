"""A saved fight looked back on."""

import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from .....env.errors import RandoriError
from .....env.play.fight import Fight, from_record
from .....env.play.records import to_record
from .....eval import coach
from .....eval.coach.daily import level_of
from ....session.session import Session
from ...context import Served, Services, Words
from ...practice.review_queue import ReviewQueue
from .. import advice, views
from ..audience import Audience

router = APIRouter(tags=["The coach"])

COSTLIEST = 5


class ScorePoint(BaseModel):
    round: int
    score: float
    text: str = Field(description="The step that led here. Empty at the start.")
    grade: str | None = Field(description="The grade of that step, if it was this side's move.")
    taken_back: str | None = Field(
        default=None, description="The verdict on a costlier first choice, if there was one."
    )


class Costly(BaseModel):
    step: int | None = Field(description="For `retry`. Null if the fight was undone to before it.")
    moment: views.Moment
    answered: str = Field(description="The attack or approach that the move replied to, if any.")
    advice: advice.Advice
    taken_back: bool = Field(description="It was a first choice that was not played.")
    rounds: list[int] = Field(description="All in which this position was misplayed.")
    aside: str = Field(description="Those two in words, or empty.")


class ReviewView(BaseModel):
    side: int
    own: bool = Field(description="Whether it is the player's side.")
    sides: list[list[str]]
    exact: bool
    summary: list[str]
    points: list[ScorePoint] = Field(
        description="That side's score at the start and after each step."
    )
    split: coach.Split = Field(description="start + yours + theirs + luck + rulings = end.")
    unasked: float = Field(description="The part of `luck` lost by moves that no person chose.")
    parts: list[tuple[str, str]] = Field(description="The same as labels and rounded figures.")
    costliest: list[Costly]
    lesson: advice.LessonView | None
    dice_check: str
    daily: bool = Field(description="It was the duel of a day's practice.")
    unrecorded: str | None = Field(description="Why it could not be added to the progress.")


class ReviewAnswer(BaseModel):
    ready: bool = Field(description="If false, send the same request again in a moment.")
    review: ReviewView | None


@dataclass
class _Reviewed:
    id: str
    fight: Fight
    review: coach.Review
    lesson: coach.Lesson | None
    unrecorded: RandoriError | None = None

    def record(self, folder: Path) -> None:
        try:
            coach.record_fight(self.fight, self.review, folder)
            self.unrecorded = None
            ReviewQueue(folder).discard(self.id)
        except RandoriError as error:
            self.unrecorded = error


@router.get("/fights/{id}/review")
def review_a_fight(
    id: str, served: Served, words: Words, side: Annotated[int | None, Query(ge=0, le=1)] = None
) -> ReviewAnswer:
    """The score through the fight, the costliest moves, and what decided the result."""
    with served.store.open(id) as session:
        found = begin_review(id, session, session.own_side if side is None else side, served)
        audience = Audience(session, words)
    if found and found.unrecorded:  # The disk may have room by now.
        found.record(served.progress)
    return ReviewAnswer(ready=found is not None, review=_worded(found, audience) if found else None)


def begin_review(id_: str, session: Session, side: int, served: Services) -> _Reviewed | None:
    """The review if it is ready. A finished practice fight goes into the player's progress."""
    setup = session.setup
    own = side == session.own_side and bool(session.people)
    counts = own and setup.mode == "practice"
    record = copy.deepcopy(to_record(session.noted()))

    def work() -> _Reviewed:
        fight = from_record(record)
        review = coach.review(fight, side, exact=True, own=own)
        earlier = coach.earlier_choices(fight, served.progress) if counts else ()
        found = _Reviewed(id_, fight, review, coach.lesson(review, earlier) if own else None)
        if counts and fight.position.is_over:
            found.record(served.progress)
        return found

    found = served.analyst.solver.ask((id_, setup.revision, side), work)
    if found is None and counts and session.position.is_over:
        ReviewQueue(served.progress).add(id_)
    return found


def review_the_rest(served: Services) -> bool:
    """Take up the reviews that a restart cut short. True once none is under way."""
    queue, ready = ReviewQueue(served.progress), True
    for id_ in queue.ids():
        try:
            with served.store.open(id_) as session:
                found = begin_review(id_, session, session.own_side, served)
        except RandoriError:  # It is deleted or damaged, or cannot be reviewed.
            queue.discard(id_)
            continue
        if found:
            found.record(served.progress)
        ready &= found is not None
    return ready


def _worded(found: _Reviewed, audience: Audience) -> ReviewView:
    fight, review, words = found.fight, found.review, audience.words
    game = audience.for_gm(fight.position).game
    grades = {decision.step: decision.verdict.grade for decision in review.decisions}
    spared = {
        one.step: words.verdict(
            replace(one.verdict, position=audience.for_gm(one.verdict.position))
        )
        for one in review.marked
        if one.taken_back
    }
    points = [ScorePoint(round=fight.start.round, score=review.scores[0], text="", grade=None)]
    points += [
        ScorePoint(
            round=step.before.round,
            score=score,
            text=words.log_line(audience.gm_step(step)),
            grade=grades.get(at),
            taken_back=spared.get(at),
        )
        for at, (step, score) in enumerate(zip(fight.steps, review.scores[1:], strict=True))
    ]
    costliest = [
        Costly(
            step=decision.step,
            moment=views.moment(position, words),
            answered=words.answered(position),
            advice=advice.on_verdict(replace(decision.verdict, position=position), words),
            taken_back=decision.taken_back,
            rounds=decision.rounds,
            aside=words.aside(decision),
        )
        for decision in review.costliest[:COSTLIEST]
        for position in [audience.for_gm(decision.verdict.position)]
    ]
    return ReviewView(
        side=review.side,
        own=review.own,
        sides=[[game.names[row] for row in game.team(side)] for side in (0, 1)],
        exact=review.exact,
        summary=words.review(review),
        points=points,
        split=review.split,
        unasked=review.unasked,
        parts=words.split(review),
        costliest=costliest,
        lesson=advice.on_lesson(found.lesson, words),
        dice_check=words.dice_check(review),
        daily=review.own and level_of(fight) is not None,
        unrecorded=words.text(found.unrecorded) if found.unrecorded else None,
    )

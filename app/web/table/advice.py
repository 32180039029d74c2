"""What the autopilot and the coach have to say, as the API shows it."""

from typing import Literal

from pydantic import BaseModel, Field

from ....agents import Rated
from ....env.play.game import Position
from ....env.play.moves import Move
from ....env.words import capital
from ....eval import coach
from ....eval.outlook import WayOut
from ...session.offers import Offer
from ...wording import Wording
from .views import OptionView, option_view


class Proposal(OptionView):
    """The move that the autopilot would make."""

    reason: str = Field(description="One line for the GM. It gives odds.")
    narration: str = Field(description="One line to read aloud. It gives no figures.")


class Leaver(BaseModel):
    row: int
    how: WayOut


class OfferView(BaseModel):
    """That NPCs whose side is all but lost leave, or that a fight which goes nowhere ends."""

    kind: Literal["leave", "end"]
    reason: str
    text: str = Field(description="What would happen.")
    leavers: list[Leaver]


class RatedMove(BaseModel):
    action: str
    target: int | None
    label: str
    score: float = Field(description="For the mover's side, from 0 to 100.")


class Advice(BaseModel):
    """A hint, or the verdict on a move."""

    grade: str | None = Field(description="`best`, `good`, `doubtful`, `mistake` or `blunder`.")
    text: str
    why: list[str]
    best: RatedMove
    exact: bool


class LessonView(BaseModel):
    """A rule of thumb from the player's own mistakes."""

    title: str
    rule: str
    why: list[str] = Field(description="What it would have gained, why, and how it was checked.")
    theme: str = Field(description="The drills that practise it.")
    exact: bool


def on_lesson(lesson: coach.Lesson | None, words: Wording) -> LessonView | None:
    if lesson is None:
        return None
    rule, *why = words.lesson(lesson)
    title = words.lesson_title(lesson)
    return LessonView(title=title, rule=rule, why=why, theme=lesson.theme, exact=lesson.exact)


def proposal(position: Position, move: Move, words: Wording, variant: int) -> Proposal:
    option = next(option for option in position.options() if option.move == move)
    return Proposal(
        **dict(option_view(option, position, words)),
        reason=words.motive(coach.motive(position, move)),
        narration=words.proposal(position, move, variant),
    )


def on_offer(offer: Offer | None, position: Position, words: Wording) -> OfferView | None:
    if offer is None:
        return None
    reason, text = offer.worded(position, words)
    leavers = [Leaver(row=row, how=how) for row, how in offer.leavers.items()]
    return OfferView(kind=offer.kind, reason=reason, text=text, leavers=leavers)


def rated(position: Position, move: Move, score: float, words: Wording) -> RatedMove:
    label = capital(words.move(position, move))
    return RatedMove(action=move.action, target=move.target, label=label, score=score)


def ranking(position: Position, moves: tuple[Rated, ...], words: Wording) -> list[RatedMove]:
    return [rated(position, one.move, one.score, words) for one in moves]


def on_verdict(verdict: coach.Verdict, words: Wording) -> Advice:
    """A marked move is compared with the better one. A sound one is told what it does."""
    if verdict.marked:
        why = words.explanation(coach.explain(verdict))
    else:
        why = words.purpose(coach.motive(verdict.position, verdict.move))
    return Advice(
        grade=verdict.grade,
        text=words.verdict(verdict),
        why=why,
        best=rated(verdict.position, verdict.best, verdict.best_score, words),
        exact=verdict.exact,
    )


def on_hint(hint: coach.Hint, words: Wording) -> Advice:
    text, *why = words.hint(hint)
    best = ranking(hint.position, hint.moves, words)[0]
    return Advice(grade=None, text=text, why=why, best=best, exact=hint.exact)

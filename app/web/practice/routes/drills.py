"""Drills: setting one, and answering it."""

from dataclasses import replace
from typing import Annotated

import numpy as np
from fastapi import APIRouter
from pydantic import BaseModel, Field

from .....env.model.fighters import Fighter
from .....env.play.moves import Move
from .....eval import coach
from .....eval.coach import daily
from .....eval.coach.drills import OWN_MISTAKE
from ....validation import Refusal, Strict, one_of
from ....wording import Wording
from ....wording.shipped_names import position_in
from ...context import InForce, Seed, Served, Words
from ...table import advice, views
from ...table.routes.positions import MoveRequest
from ..open_drills import OpenDrills
from .progress import progress_of

router = APIRouter(tags=["The coach"])

THEMES = (OWN_MISTAKE, *coach.ALL_THEMES)

Theme = Annotated[str, one_of(THEMES), Field(json_schema_extra={"enum": [*THEMES]})]


class DrillRequest(Strict):
    theme: Theme | None = Field(
        default=None, description="By default any, leaning to the costly ones."
    )
    seed: Seed | None = None


class AnswerView(BaseModel):
    correct: bool
    text: str
    why: list[str]
    moves: list[advice.RatedMove] = Field(description="Best first.")
    accepted: list[bool] = Field(description="For each of `moves`.")
    exact: bool
    given: int = Field(description="Which of `moves` was the answer.")


class DrillView(BaseModel):
    id: str
    theme: str
    question: str
    moment: views.Moment
    sheets: list[Fighter]
    options: list[views.OptionView] = Field(description="The legal moves, shuffled.")
    answer: AnswerView | None = Field(description="Null until it is answered.")
    daily: tuple[int, int] | None = Field(description="In a day's practice: which, of how many.")


@router.post("/drills", status_code=201)
def set_a_drill(request: DrillRequest, served: Served, rules: InForce, words: Words) -> DrillView:
    """A position in which the choice matters, under your rules. Its solve may take seconds."""
    rng = np.random.default_rng(request.seed)
    with served.drilling:
        progress, own = progress_of(served), served.library.fighters()
        drill = coach.next_drill(
            progress, request.theme, rng, exact=True, rules=rules, fighters=own
        )
        if drill is None:
            raise Refusal("no_mistakes")
        id_ = OpenDrills(served.progress).add(drill)
    return _drill_view(id_, drill, None, words)


@router.get("/drills/{id}")
def look_at_a_drill(id: str, served: Served, words: Words) -> DrillView:
    """One of the latest drills again, with its answer if it has one."""
    with served.drilling:
        drill, given = OpenDrills(served.progress).load(id)
        answer = coach.answer(_named(drill, words), given, exact=True) if given else None
    return _drill_view(id, drill, answer, words)


def _named(drill: coach.Drill, words: Wording) -> coach.Drill:
    """Only to be shown: a mistake is known again by its sheets, names and all."""
    return replace(drill, position=words.renamed(position_in(words, drill.position)))


def _drill_view(
    id_: str, drill: coach.Drill, answer: coach.Answer | None, words: Wording
) -> DrillView:
    drill = _named(drill, words)
    position = drill.position
    options = {option.move: option for option in position.options()}
    return DrillView(
        id=id_,
        theme=drill.theme,
        question=words.drill(drill),
        moment=views.moment(position, words),
        sheets=list(position.game.fighters),
        options=[views.option_view(options[move], position, words) for move in drill.moves],
        answer=_answer_view(answer, words) if answer else None,
        daily=(drill.daily, daily.DRILLS) if drill.daily else None,
    )


@router.post("/drills/{id}/answer")
def answer_a_drill(id: str, request: MoveRequest, served: Served, words: Words) -> AnswerView:
    """A move that a fight would grade best or good is right. Only the first answer counts."""
    with served.drilling:
        drills = OpenDrills(served.progress)
        drill, first = drills.load(id)
        move = first or Move(request.action, request.target)
        answer = coach.answer(_named(drill, words), move, exact=True)
        if first is None:
            progress_of(served)
            coach.record_drill(replace(answer, drill=drill), served.progress)
            drills.save(id, drill, answer.verdict.move)
    return _answer_view(answer, words)


def _answer_view(answer: coach.Answer, words: Wording) -> AnswerView:
    return AnswerView(
        correct=answer.correct,
        text=words.answer(answer),
        why=words.reasons(answer),
        moves=advice.ranking(answer.drill.position, answer.moves, words),
        accepted=[rated.move in answer.accepted for rated in answer.moves],
        exact=answer.exact,
        given=[rated.move for rated in answer.moves].index(answer.verdict.move),
    )

"""Drills, and the player's progress."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated

import numpy as np
from fastapi import APIRouter
from pydantic import BaseModel, Field

from .....env.errors import FileError
from .....env.model.fighters import Fighter
from .....env.play.moves import Move
from .....env.words import phrases
from .....eval import coach
from .....eval.coach.drills import OWN_MISTAKE
from ....validation import Refusal, Strict, one_of
from ....wording import Wording
from ....wording.shipped_names import name_in, position_in
from ...context import InForce, Seed, Served, Services, Words
from ...table import advice, views
from ...table.routes.positions import MoveRequest
from ...table.routes.reviews import review_the_rest
from ..open_drills import OpenDrills
from ..review_queue import ReviewQueue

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


class FoughtView(BaseModel):
    when: datetime
    sides: list[list[str]]
    result: str
    loss: float = Field(description="Points lost per decision.")
    exact: bool
    retried: bool = Field(description="It was a second try, from the middle of another fight.")


class WeaknessView(BaseModel):
    theme: str
    decisions: int
    loss: float = Field(description="The points that they lost in all.")
    exact: bool


class Tally(BaseModel):
    theme: str
    right: int
    tried: int


class ProgressView(BaseModel):
    ready: bool = Field(description="False while a finished fight is still being reviewed.")
    fights: list[FoughtView] = Field(description="Finished practice fights, the oldest first.")
    trend: tuple[float | None, float | None] = Field(
        description="Points lost per decision earlier, and in the last five fights."
    )
    exact: bool = Field(description="If false, `trend` rests on estimates.")
    themes: list[Tally]
    weaknesses: list[WeaknessView] = Field(
        description="In recent play, in the themes of your rules; the costliest first."
    )
    lesson: advice.LessonView | None
    mistakes: int = Field(description="Positions waiting in the theme `own_mistake`.")


@router.post("/drills", status_code=201)
def set_a_drill(request: DrillRequest, served: Served, rules: InForce, words: Words) -> DrillView:
    """A position in which the choice matters, under your rules. Its solve may take seconds."""
    rng = np.random.default_rng(request.seed)
    with served.drilling:
        progress, own = _progress(served), served.library.fighters()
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
            _progress(served)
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


@router.get("/progress")
def show_the_progress(served: Served, rules: InForce, words: Words) -> ProgressView:
    """Practice fights and drills over time."""
    ready = review_the_rest(served)
    progress = _progress(served)
    tallies, in_force = progress.themes(), coach.themes_under(rules)
    fights = [
        FoughtView(
            when=fight.when,
            sides=[[name_in(words, n) for n in side] for side in (fight.fighters, fight.opponents)],
            result=fight.result,
            loss=fight.loss_per_decision,
            exact=fight.exact,
            retried=fight.retried,
        )
        for fight in progress.own_fights
    ]
    themes = [
        Tally(theme=theme, right=right, tried=tried)
        for theme in (OWN_MISTAKE, *in_force)
        for right, tried in [tallies.get(theme, (0, 0))]
    ]
    weaknesses = [
        WeaknessView(theme=w.theme, decisions=w.decisions, loss=w.loss, exact=w.exact)
        for w in progress.weaknesses()
        if w.theme in in_force
    ]
    return ProgressView(
        ready=ready,
        fights=fights,
        trend=progress.trend(),
        exact=progress.trend_is_exact(),
        themes=themes,
        weaknesses=weaknesses,
        lesson=advice.on_lesson(coach.standing_lesson(progress.choices()), words),
        mistakes=len(progress.mistakes),
    )


@router.delete("/progress", status_code=204)
def start_afresh(served: Served) -> None:
    """Set the progress aside. Its file is renamed, not deleted."""
    coach.set_progress_aside(served.progress)
    queue = ReviewQueue(served.progress)
    for id_ in queue.ids():
        queue.discard(id_)


def _progress(served: Services) -> coach.Progress:
    try:
        return coach.load_progress(served.progress)
    except FileError as error:
        raise Refusal("damaged", phrases().text(error.values["problem"])) from None

"""Drills, and the player's progress."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated

import numpy as np
from fastapi import APIRouter
from pydantic import BaseModel, Field

from ....env.errors import FileError
from ....env.model.fighters import Fighter
from ....env.play.moves import Move
from ....eval import coach
from ....eval.coach.drills import OWN_MISTAKE
from .. import advice, views
from ..open_drills import OpenDrills
from ..refusals import Refusal
from ..seats import Strict, one_of
from .context import Seed, Served, Services, Words
from .positions import MoveRequest

router = APIRouter(tags=["The coach"])

THEMES = (OWN_MISTAKE, *coach.THEMES)

Theme = Annotated[str, one_of(THEMES), Field(json_schema_extra={"enum": [*THEMES]})]


class DrillRequest(Strict):
    theme: Theme | None = Field(default=None, description="By default, any theme.")
    seed: Seed | None = None


class DrillView(BaseModel):
    id: str
    theme: str
    question: str
    moment: views.Moment
    sheets: list[Fighter]
    options: list[views.OptionView] = Field(description="The legal moves, shuffled.")


class AnswerView(BaseModel):
    correct: bool
    text: str
    why: list[str]
    moves: list[advice.RatedMove] = Field(description="Best first.")
    accepted: list[bool] = Field(description="For each of `moves`.")
    exact: bool


class FightEntry(BaseModel):
    when: datetime
    sides: list[list[str]]
    result: str
    loss: float = Field(description="Points lost per decision.")


class Tally(BaseModel):
    theme: str
    right: int
    tried: int


class ProgressView(BaseModel):
    fights: list[FightEntry] = Field(description="Finished practice fights, the oldest first.")
    trend: tuple[float | None, float | None] = Field(
        description="Points lost per decision earlier, and in the last five fights."
    )
    themes: list[Tally]
    mistakes: int = Field(description="Positions waiting in the theme `own_mistake`.")


@router.post("/drills", status_code=201)
def set_a_drill(request: DrillRequest, served: Served, words: Words) -> DrillView:
    """A position in which the choice matters. It may take a few seconds, to solve the duel."""
    rng = np.random.default_rng(request.seed)
    with served.drilling:
        if request.theme == OWN_MISTAKE:
            drill = coach.mistake_drill(_progress(served), rng, exact=True)
        else:
            drill = coach.theme_drill(request.theme, rng, exact=True)
        if drill is None:
            raise Refusal("no_mistakes")
        if drill.theme != OWN_MISTAKE:  # A mistake is known again by its sheets, names and all.
            drill = replace(drill, position=words.renamed(drill.position))
        id_ = OpenDrills(served.progress).add(drill)
    options = {option.move: option for option in drill.position.options()}
    return DrillView(
        id=id_,
        theme=drill.theme,
        question=words.drill(drill),
        moment=views.moment(drill.position, words),
        sheets=list(drill.position.game.fighters),
        options=[views.option_view(options[move], words) for move in drill.moves],
    )


@router.post("/drills/{id}/answer")
def answer_a_drill(id: str, request: MoveRequest, served: Served, words: Words) -> AnswerView:
    """Any move within half a point of the best is right. Only the first answer counts."""
    with served.drilling:
        drills = OpenDrills(served.progress)
        drill, first = drills.load(id)
        answer = coach.answer(drill, first or Move(request.action, request.target), exact=True)
        if first is None:
            _progress(served)
            coach.record_drill(answer, served.progress)
            drills.save(id, drill, answer.verdict.move)
    return AnswerView(
        correct=answer.correct,
        text=words.answer(answer),
        why=[] if answer.correct else advice.on_verdict(answer.verdict, words, explained=True).why,
        moves=advice.ranking(answer.drill.position, answer.moves, words),
        accepted=[rated.move in answer.accepted for rated in answer.moves],
        exact=answer.exact,
    )


@router.get("/progress")
def show_the_progress(served: Served) -> ProgressView:
    """Practice fights and drills over time."""
    progress = _progress(served)
    tallies = progress.themes()
    fights = [
        FightEntry(
            when=fight.when,
            sides=[list(fight.fighters), list(fight.opponents)],
            result=fight.result,
            loss=fight.loss_per_decision,
        )
        for fight in progress.fights
    ]
    themes = [
        Tally(theme=theme, right=right, tried=tried)
        for theme in THEMES
        for right, tried in [tallies.get(theme, (0, 0))]
    ]
    return ProgressView(
        fights=fights, trend=progress.trend(), themes=themes, mistakes=len(progress.mistakes)
    )


@router.delete("/progress", status_code=204)
def start_afresh(served: Served) -> None:
    """Set the progress aside. Its file is renamed, not deleted."""
    coach.set_progress_aside(served.progress)


def _progress(served: Services) -> coach.Progress:
    try:
        return coach.load_progress(served.progress)
    except FileError as error:
        raise Refusal("damaged", str(error).partition("\n")[0]) from None

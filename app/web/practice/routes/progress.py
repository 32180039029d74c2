"""The player's progress."""

from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel, Field

from .....env.errors import FileError
from .....env.words import capital, phrases
from .....eval import coach
from .....eval.coach.drills import OWN_MISTAKE
from ....validation import Refusal
from ....wording import Wording
from ....wording.shipped_names import name_in
from ...context import InForce, Served, Services, Words
from ...table import advice
from ...table.routes.reviews import review_the_rest
from ..review_queue import ReviewQueue
from ..under_way import forget_under_way

router = APIRouter(tags=["The coach"])

CHARTED = 30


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


class AreaPoint(BaseModel):
    when: datetime
    decisions: int
    loss: float = Field(description="Points lost per decision.")
    exact: bool


class AreaView(BaseModel):
    area: str = Field(description="`closing`, `grabs`, `chokes` or `escapes`.")
    label: str
    fights: list[AreaPoint] = Field(description="The latest that had such decisions, in order.")
    trend: tuple[float | None, float | None] = Field(description="As for all decisions.")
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
    areas: list[AreaView] = Field(description="Those that your rules have.")
    themes: list[Tally]
    weaknesses: list[WeaknessView] = Field(
        description="In recent play, in the themes of your rules; the costliest first."
    )
    lesson: advice.LessonView | None
    mistakes: int = Field(description="Positions waiting in the theme `own_mistake`.")


@router.get("/progress")
def show_the_progress(served: Served, rules: InForce, words: Words) -> ProgressView:
    """Practice fights and drills over time."""
    ready = review_the_rest(served)
    progress = progress_of(served)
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
        areas=[_area_view(progress, area, words) for area in coach.areas_under(rules)],
        themes=themes,
        weaknesses=weaknesses,
        lesson=advice.on_lesson(coach.standing_lesson(progress.choices()), words),
        mistakes=len(progress.mistakes),
    )


def _area_view(progress: coach.Progress, area: str, words: Wording) -> AreaView:
    fights = [
        AreaPoint(
            when=one.fight.when,
            decisions=one.decisions,
            loss=one.per_decision,
            exact=one.fight.exact,
        )
        for one in progress.losses(area)[-CHARTED:]
    ]
    return AreaView(
        area=area,
        label=capital(words.say(f"area.{area}")),
        fights=fights,
        trend=progress.trend(area),
        exact=progress.trend_is_exact(area),
    )


@router.delete("/progress", status_code=204)
def start_afresh(served: Served) -> None:
    """Set the progress aside. Its file is renamed, not deleted."""
    coach.set_progress_aside(served.progress)
    forget_under_way(served.progress)
    queue = ReviewQueue(served.progress)
    for id_ in queue.ids():
        queue.discard(id_)


def progress_of(served: Services) -> coach.Progress:
    try:
        return coach.load_progress(served.progress)
    except FileError as error:
        raise Refusal("damaged", phrases().text(error.values["problem"])) from None

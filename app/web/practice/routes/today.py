"""Today's practice: what is left of it, and its next part."""

from contextlib import suppress
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from .....env.model.fighters import Fighter
from .....env.play.fight import Fight
from .....eval import coach
from .....eval.coach.situations import DEFENDING
from ....session.seats import SeatPlan
from ....session.session import Session
from ....session.setup import PRACTICE, Setup
from ....validation import Refusal, Strict
from ....wording import Wording
from ....wording.shipped_names import translated, under_names
from ...context import InForce, Seed, Served, Services, Words
from ...table.routes.reviews import review_the_rest
from ..open_drills import OpenDrills
from ..under_way import UnderWay, load_under_way, save_under_way
from .progress import progress_of

router = APIRouter(tags=["The coach"])


def own_fighter() -> Fighter | None:
    """A player's device has one. On the GM's page the progress tells whom the user plays."""
    return None


class TodayView(BaseModel):
    ready: bool = Field(description="False while a finished fight is still being reviewed.")
    drills: int = Field(description="How many come before the duel.")
    answered: int
    due: int = Field(description="How many of the others are your own mistakes.")
    theme: str | None = Field(description="Where you lose most, and the duel will start.")
    level: str = Field(description="The next duel's opponent.")
    done: bool
    days: int = Field(description="Of practice in a row.")
    text: str


class NextRequest(Strict):
    seed: Seed | None = None


class NextPart(BaseModel):
    ready: bool = Field(default=True, description="If false, send the request again in a moment.")
    drill: str | None = Field(default=None, description="The id of the drill to answer.")
    fight: str | None = Field(default=None, description="Or that of the duel to fight.")
    about: str = Field(default="", description="Where that duel starts, and against whom.")


@router.get("/today")
def show_todays_practice(served: Served, rules: InForce, words: Words) -> TodayView:
    """About ten minutes: the drills that are due, and a duel from where you are weakest."""
    ready = review_the_rest(served)
    plan = coach.today(progress_of(served), rules)
    return TodayView(
        ready=ready,
        drills=plan.drills,
        answered=plan.answered,
        due=plan.due,
        theme=plan.theme,
        level=plan.level,
        done=plan.is_done,
        days=plan.days,
        text=" ".join(words.today(plan)),
    )


@router.post("/today")
def go_on_with_todays_practice(
    request: NextRequest,
    served: Served,
    rules: InForce,
    words: Words,
    hero: Annotated[Fighter | None, Depends(own_fighter)],
) -> NextPart:
    """Its next drill, or its duel: the same one until that is done. Then more can be had."""
    rng = np.random.default_rng(request.seed)
    with served.drilling:
        if not review_the_rest(served):
            return NextPart(ready=False)
        progress, own = progress_of(served), served.library.fighters()
        plan = coach.today(progress, rules)
        if found := _unfinished(load_under_way(served.progress, rules), plan, served, words):
            return found
        if not plan.is_duel_next:
            id_ = OpenDrills(served.progress).add(coach.daily_drill(progress, rng, rules, own))
            save_under_way(served.progress, rules, drill=id_)
            return NextPart(drill=id_)
        fight, theme = coach.daily_duel(progress, rng, rules, own, hero)
        id_ = served.store.add(_begun(fight, theme, plan.level, served, words))
        save_under_way(served.progress, rules, fight=id_, theme=theme)
    return NextPart(fight=id_, about=words.duel(theme, plan.level))


def _unfinished(
    last: UnderWay, plan: coach.Today, served: Services, words: Wording
) -> NextPart | None:
    with suppress(Refusal):  # It may have been deleted.
        if last.drill:
            drill, answer = OpenDrills(served.progress).load(last.drill)
            if answer is None and drill.daily == plan.answered + 1:
                return NextPart(drill=last.drill)
        if last.fight and plan.is_duel_next:
            with served.store.open(last.fight) as session:
                if not session.position.is_over:
                    return NextPart(fight=last.fight, about=words.duel(last.theme, plan.level))
    return None


def _begun(
    fight: Fight, theme: str | None, level: str, served: Services, words: Wording
) -> Session:
    """The shipped fighters go by their names in the page's language, as on the Practice screen."""
    names = tuple(
        translated(words.name("fighter", sheet.name), words) for sheet in fight.game.fighters
    )
    named = Fight(under_names(fight.start, names), seed=fight.seed)
    named.notes = fight.notes
    seats = [SeatPlan(), SeatPlan(autopilot=True, level=level)]
    settings = PRACTICE.model_copy(update={"auto_defence": theme != DEFENDING})
    setup = Setup(mode="practice", seats=seats, settings=settings, language=words.language)
    served.analyst.prepare(named.position)
    return Session.begin(named, setup, served.store.autopilot)

"""Saved fights: starting, listing, looking at, exporting and deleting them."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from .....env.play.fight import Fight
from .....env.play.records import to_record
from .....eval import coach
from ....session.seats import SeatPlan
from ....session.session import Session
from ....session.setup import PRACTICE, Mode, Settings, Setup
from ....session.store import SavedFight
from ....session.styles import Level
from ....validation import Refusal, Strict
from ....wording import Wording
from ....wording.shipped_names import translated
from ...context import SceneRequest, Seed, Served, Services, Words
from ..fight_views import FightView, PlayersView, fight_view, log_text, players_view
from ..forecast_views import ForecastView

router = APIRouter(prefix="/fights", tags=["Saved fights"])


class NewFight(Strict):
    mode: Mode = "table"
    scene: SceneRequest
    seats: list[SeatPlan] | None = Field(
        default=None, description="By row. By default the autopilot runs the second side."
    )
    settings: Settings | None = None
    seed: Seed | None = Field(default=None, description="The same seed gives the same dice.")
    initiative: list[int] | None = Field(
        default=None, description="By row, the successes on real dice for the scene's `initiative`."
    )


class Retry(Strict):
    step: int = Field(ge=0, description="The move to make again, as its index in the log.")


class Listing(BaseModel):
    fights: list[SavedFight]
    total: int


@router.post("", status_code=201)
def start_a_fight(request: NewFight, served: Served, words: Words) -> FightView:
    """Start a fight at the GM's table or in practice."""
    fight = Fight(request.scene.build(), seed=request.seed, initiative=request.initiative)
    settings = request.settings or (PRACTICE if request.mode == "practice" else Settings())
    seats = request.seats or [SeatPlan(autopilot=side == 1) for side in fight.game.sides]
    return _begun(fight, Setup(mode=request.mode, seats=seats, settings=settings), served, words)


@router.post("/{id}/retry", status_code=201)
def try_again(id: str, request: Retry, served: Served, words: Words) -> FightView:
    """A practice fight with fresh dice from just before a move, in which a person makes it."""
    with served.store.open(id) as old:
        fight = coach.retry(old.fight, request.step)
        position, sides = fight.position, fight.game.sides
        if position.is_over or position.needs_roll:
            raise Refusal("no_decision")
        seats = [seat.model_copy(update={"hidden": False}) for seat in old.seats[: len(sides)]]
        settings = old.setup.settings if old.setup.mode == "practice" else PRACTICE
    for row, seat in enumerate(seats):
        opposed = sides[row] != sides[position.mover]
        seat.autopilot = opposed or (seat.autopilot and row != position.mover)
    setup = Setup(mode="practice", seats=seats, settings=settings)
    setup.language = old.setup.language
    return _begun(fight, setup, served, words)


def _begun(fight: Fight, setup: Setup, served: Services, words: Wording) -> FightView:
    setup.language = setup.language or words.language
    session = Session.begin(fight, setup, served.store.autopilot)
    id_ = served.store.add(session)
    return fight_view(id_, session, words, since=0, exact=served.analyst.prepare(fight.position))


@router.get("")
def list_the_fights(
    served: Served,
    words: Words,
    skip: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> Listing:
    """Saved fights, the latest first."""
    fights, total = served.store.listing(skip, limit)
    for fight in fights:
        if fight.summary and fight.summary.language != words.language:
            sides = [[translated(name, words) for name in side] for side in fight.summary.sides]
            fight.summary = fight.summary.model_copy(update={"sides": sides})
    return Listing(fights=fights, total=total)


@router.get("/{id}")
def look_at_a_fight(id: str, served: Served, words: Words) -> FightView:
    """The whole fight, as its GM or its player sees it."""
    with served.store.open(id) as session:
        exact = served.analyst.prepare(session.position)
        return fight_view(id, session, words, since=len(session.fight.steps), exact=exact)


@router.get("/{id}/players")
def look_as_a_player(
    id: str,
    served: Served,
    words: Words,
    seen: Annotated[int | None, Query(description="Answer null at this revision.")] = None,
    bookmark: Annotated[str, Query(max_length=32, description="From the last answer.")] = "",
) -> PlayersView | None:
    """The fight without the NPCs' sheets, the odds, the seed or the GM's notes."""
    with served.store.open(id) as session:
        return None if seen == session.setup.revision else players_view(session, words, bookmark)


@router.get("/{id}/log", response_class=PlainTextResponse)
def export_the_log(id: str, served: Served, words: Words, safe: bool = True) -> str:
    """The log as text. It is safe for players unless `safe` is false."""
    with served.store.open(id) as session:
        return log_text(session, words, safe=safe)


@router.get("/{id}/record")
def export_the_record(id: str, served: Served) -> dict[str, Any]:
    """The saved file, with the seed and every roll. `randori review` reads it."""
    with served.store.open(id) as session:
        return to_record(session.noted())


@router.get("/{id}/forecast")
def forecast_the_fight(
    id: str, served: Served, first: Level = "perfect", second: Level = "perfect"
) -> ForecastView:
    """How it is likely to go on from here, at a level of play for each side."""
    with served.store.open(id) as session:
        position = session.position
    return served.analyst.forecast(position, (first, second))


@router.delete("/{id}", status_code=204)
def delete_a_fight(id: str, served: Served) -> None:
    """Delete its file for good."""
    served.store.delete(id)

"""A seat between fights: duels, reviews, drills and crib sheets, in the player's own folder.

A guest names a sheet and never sends one, so that no request is more work than a usual duel. Its
own and the shipped ones are all that it can name: the GM's fighters are not among them.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from ....agents import LEVELS
from ....env.errors import RandoriError
from ....env.files import shipped_fighters
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.words import capital
from ...session.seats import SeatPlan
from ...session.styles import Level
from ...validation import Refusal, Strict
from ...wording import Wording
from ...wording.shipped_names import name_in
from ..context import SceneRequest, Served, Words
from ..library.routes import collection
from ..practice.routes import crib, drills, progress, today
from ..table.fight_views import FightView
from ..table.routes import fights, playing, reviews
from .guest_context import Context, CurrentGuest, GuestContext
from .guests import Guest
from .known_rules import known_rules

router = APIRouter()

OWN = "own"

# Even the known part of the rules is not sent: it holds the GM's changes to every shipped weapon.
_NO_RULES: dict[str, Any] = {"response_model_exclude": {"rules"}}

# The GM's routes that a guest gets too, on its own services. No other is reachable.
_SHARED_ROUTES: list[tuple[str, str, Callable[..., Any], dict[str, Any]]] = [
    ("GET", "/names", collection.translate_the_names, {}),
    ("GET", "/fights", fights.list_the_fights, {}),
    ("GET", "/fights/{id}", fights.look_at_a_fight, _NO_RULES),
    ("POST", "/fights/{id}/retry", fights.try_again, _NO_RULES),
    ("POST", "/fights/{id}/move", playing.play_a_move, _NO_RULES),
    ("POST", "/fights/{id}/roll", playing.roll_the_dice, _NO_RULES),
    ("POST", "/fights/{id}/autopilot", playing.run_the_autopilot, _NO_RULES),
    ("POST", "/fights/{id}/finish", playing.finish_the_fight, _NO_RULES),
    ("POST", "/fights/{id}/offer", playing.answer_the_offer, _NO_RULES),
    ("POST", "/fights/{id}/hint", playing.ask_for_a_hint, _NO_RULES),
    ("POST", "/drills", drills.set_a_drill, {}),
    ("GET", "/drills/{id}", drills.look_at_a_drill, {}),
    ("POST", "/drills/{id}/answer", drills.answer_a_drill, {}),
    ("GET", "/today", today.show_todays_practice, {}),
    ("POST", "/today", today.go_on_with_todays_practice, {}),
    ("GET", "/progress", progress.show_the_progress, {}),
    ("DELETE", "/progress", progress.start_afresh, {"status_code": 204}),
]
for method, path, endpoint, options in _SHARED_ROUTES:
    router.add_api_route(path, endpoint, methods=[method], **options)


class Offer(BaseModel):
    sheets: dict[str, Fighter]
    levels: list[str]


class SheetPair(Strict):
    fighter: str = Field(default=OWN, max_length=100)
    opponent: str = Field(max_length=100)


class NewDuel(SheetPair):
    level: Level = "veteran"


@router.get("/sheets")
def offer_the_sheets(context: Context, me: CurrentGuest, words: Words) -> Offer:
    return Offer(sheets=_offered(context, me, words), levels=list(LEVELS))


@router.post("/fights", **_NO_RULES)
def start_a_duel(
    request: NewDuel, context: Context, me: CurrentGuest, served: Served, words: Words
) -> FightView:
    mine, theirs = _chosen(request, context, me, words)
    rules = known_rules(context.gm.library.rules(), [mine, theirs])
    duel = fights.NewFight(
        mode="practice",
        scene=SceneRequest(sides=([mine], [theirs]), rules=rules),
        seats=[SeatPlan(), SeatPlan(autopilot=True, level=request.level)],
    )
    return fights.start_a_fight(duel, served, words)


@router.get("/fights/{id}/review")
def review_a_duel(
    id: str, served: Served, words: Words, side: Annotated[int | None, Query(ge=0, le=1)] = None
) -> reviews.ReviewAnswer:
    answer = reviews.review_a_fight(id, served, words, side)
    if answer.review and answer.review.unrecorded:  # It names a file.
        answer.review.unrecorded = words.say("refusal.ask_the_gm")
    return answer


@router.post("/crib")
def write_a_guests_crib_sheet(
    request: SheetPair, context: Context, me: CurrentGuest, served: Served, words: Words
) -> crib.CribAnswer:
    mine, theirs = _chosen(request, context, me, words)
    rules = known_rules(context.gm.library.rules(), [mine, theirs])
    order = crib.CribRequest(fighter=mine, opponent=theirs, rules=rules)
    return crib.write_a_crib_sheet(order, served, words)


def drill_rules(context: Context, me: CurrentGuest, words: Words) -> Rules:
    """Drills hand out all that their rules add, so they get what this player's sheets need."""
    return known_rules(context.gm.library.rules(), list(_offered(context, me, words).values()))


def own_sheet(context: Context, me: CurrentGuest, words: Words) -> Fighter | None:
    return _offered(context, me, words).get(OWN)


def _offered(context: GuestContext, me: Guest, words: Wording) -> dict[str, Fighter]:
    """Those that the table's rules have the equipment for."""
    contents = context.gm.library.contents()
    sheets = {OWN: me.sheet_now(contents)} | {
        one.name: one.but(name=capital(name_in(words, one.name)))
        for one in shipped_fighters(contents.rules)
    }
    rules, fitting = contents.rules, {}
    for name, sheet in sheets.items():
        with suppress(RandoriError):
            rules.check_equipment(sheet)
            fitting[name] = sheet
    return fitting


def _chosen(
    pair: SheetPair, context: GuestContext, me: Guest, words: Wording
) -> tuple[Fighter, Fighter]:
    sheets = _offered(context, me, words)
    if not {pair.fighter, pair.opponent} <= sheets.keys():
        raise Refusal("not_offered")
    return sheets[pair.fighter], sheets[pair.opponent]

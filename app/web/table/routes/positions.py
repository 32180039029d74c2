"""Questions about any position. The server keeps nothing of them."""

import numpy as np
from fastapi import APIRouter
from pydantic import BaseModel, Field

from .....env.model.checked import Name
from .....env.model.rules import Rules
from .....env.play.fight import Fight
from .....env.play.game import Game, Position
from .....env.play.seating import alternating
from .....eval.compare.copies import against_copies
from ....session.offers import Offer
from ....session.seats import SeatPlan
from ....session.session import Session
from ....session.setup import Setup
from ....session.styles import AnyStyle, Level, Player, check_styles
from ....validation import Refusal, Strict
from ....wording import Wording
from ... import autopilot
from ...context import Member, SceneRequest, Seed, Served, Situation, Who, Words
from .. import advice, views
from ..forecast_views import EvenFightView, ForecastView
from ..rolls import PoolView
from ..rulings import Row

router = APIRouter(tags=["Any position"])


class PositionView(BaseModel):
    position: str = Field(description="Send it with the next request.")
    moment: views.Moment
    options: list[views.OptionView]
    pool: PoolView | None = Field(description="The dice that are due, if any.")
    step: views.LogLine | None = Field(description="The step that was just taken.")


class NpcQuestion(Situation):
    level: Level = Field(default="veteran", description="Left out, it is a written style's own.")
    style: AnyStyle | None = None
    model: Name | None = Field(default=None, description="One of your own, in place of the level.")
    seed: Seed | None = Field(default=None, description="The same seed gives the same choice.")


class NpcMove(BaseModel):
    row: int = Field(description="The fighter who had to decide.")
    move: advice.Proposal
    after: PositionView
    offer: advice.OfferView | None = Field(
        description="That its side leaves, in place of the move."
    )
    after_offer: PositionView | None = Field(description="If they all do.")


class MoveRequest(Strict):
    action: str = Field(max_length=40)
    target: Row | None = Field(default=None, description="Needed if there is a choice of enemy.")


class MoveQuestion(Situation, MoveRequest):
    pass


class RollQuestion(Situation):
    successes: int | None = Field(default=None, description="Leave it out for the app to roll.")
    seed: Seed | None = None


class ForecastQuestion(Situation):
    levels: tuple[Player, Player] = ("perfect", "perfect")

    def build(self) -> Position:
        if self.position.strip() or self.initiative is not None:
            return super().build()
        return Game.of(self.scene.build()).start()


class EvenQuestion(Strict):
    party: list[Member]
    foe: Member
    foe_begins: bool = Field(default=False, description="With no `order` the sides alternate.")
    order: list[Who] | None = Field(
        default=None, description="The scene's own. Each row after the party's is a foe's place."
    )
    rules: Rules = Rules()
    levels: tuple[Player, Player] = ("perfect", "perfect")


class EvenTable(EvenFightView):
    orders: list[list[int]] = Field(description="The turn order of each trial, as rows.")


@router.post("/npc-move")
def choose_an_npc_move(question: NpcQuestion, served: Served, words: Words) -> NpcMove:
    """What the fighter who must decide does, with its pool, a reason and a line of narration."""
    position = question.build()
    if position.is_over or position.needs_roll:
        raise Refusal("no_decision")
    if question.level == "perfect" and not question.style:
        served.analyst.prepare(position)
    words = words.under(position.game.rules)
    given = question.model_fields_set & {"level", "style", "model"}
    seat = SeatPlan(**{key: getattr(question, key) for key in given})
    check_styles(position.game.rules, seat.style)
    if trouble := autopilot.trouble(seat, position):
        raise trouble
    with served.analyst.sampler.held_back():
        move = autopilot.choose(seat, position, np.random.default_rng(question.seed))
        offer = _offer_of_the_movers_side(position)
        left = Fight(position).edit(offer.taken(position)) if offer else None
        return NpcMove(
            row=position.mover,
            move=advice.proposal(position, move, words, 0),
            after=_after(Fight(position).play(move), words),
            offer=advice.on_offer(offer, position, words),
            after_offer=_after(left, words) if left else None,
        )


@router.post("/position")
def describe_a_position(question: Situation, words: Words) -> PositionView:
    """How the fighters stand, and every move with its pool and chance, or why it is not open."""
    return _view(question.build(), words, None)


@router.post("/position/move")
def move_in_a_position(question: MoveQuestion, words: Words) -> PositionView:
    """The position after a move."""
    return _after(Fight(question.build()).play(question.action, question.target), words)


@router.post("/position/roll")
def roll_in_a_position(question: RollQuestion, words: Words) -> PositionView:
    """The position after the dice that are due."""
    return _after(Fight(question.build(), seed=question.seed).roll(question.successes), words)


@router.post("/forecast")
def forecast_a_position(question: ForecastQuestion, served: Served) -> ForecastView:
    """Exact for a duel with perfect play on both sides. Otherwise sampled, with intervals."""
    return served.analyst.forecast(question.build(), question.levels)


@router.post("/even-fight")
def find_an_even_fight(question: EvenQuestion, served: Served) -> EvenTable:
    """The party's chance against each number of copies of a foe that a side has room for."""
    foe = len(question.party)
    order = question.order or list(alternating([0] * foe + [1], int(question.foe_begins)))
    foes = [question.foe] * max(1, len(order) - foe)
    scene = SceneRequest(sides=(question.party, foes), order=order, rules=question.rules)
    game = Game.of(scene.build())
    found = served.analyst.even_fight(game, foe, question.levels)
    orders = [list(against_copies(game, foe, trial.count).order) for trial in found.trials]
    return EvenTable(**dict(found), orders=orders)


def _offer_of_the_movers_side(position: Position) -> Offer | None:
    sides = position.game.sides
    seats = [SeatPlan(autopilot=side == sides[position.mover]) for side in sides]
    return Session(Fight(position), Setup(mode="table", seats=seats), autopilot.AUTOPILOT).offer


def _after(fight: Fight, words: Wording) -> PositionView:
    words = words.under(fight.game.rules)
    return _view(fight.position, words, views.log_line(fight.steps[-1], 0, words))


def _view(position: Position, words: Wording, step: views.LogLine | None) -> PositionView:
    words = words.under(position.game.rules)
    return PositionView(
        position=str(position),
        moment=views.moment(position, words),
        options=views.options_view(position, words),
        pool=views.pool_due(position, words),
        step=step,
    )

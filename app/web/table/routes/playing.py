"""Changes to a saved fight. Each names the revision it saw, and is saved before it is shown."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fastapi import APIRouter
from pydantic import Field

from .....env.model.techniques import Technique
from .....env.play.moves import Move
from ....session.seats import SeatPlan
from ....session.session import Session
from ....session.setup import Settings
from ....validation import Refusal, Strict
from ....wording import Wording
from ...context import Served, Services, Words
from .. import advice
from ..audience import Audience
from ..fight_views import FightView, fight_view
from ..rulings import Change, Row, ruled
from .positions import MoveRequest
from .reviews import begin_review

router = APIRouter(prefix="/fights/{id}", tags=["Playing a saved fight"])


class Revised(Strict):
    revision: int = Field(description="From the fight as last seen.")
    brief: bool = Field(
        default=False, description="Leave out the log's lines that that revision had, and keeps."
    )


class Play(Revised, MoveRequest):
    insist: bool = Field(default=False, description="Play it even if the coach offers a rethink.")
    successes: int | None = Field(default=None, description="Those of its roll, on real dice.")


class Dice(Revised):
    successes: int | None = Field(default=None, description="Leave it out for the app to roll.")


class Steps(Revised):
    steps: int | None = Field(default=None, ge=1, description="By default, to the next question.")


class Finish(Revised):
    rounds: int | None = Field(default=None, ge=1, description="By default, to the end.")


class OfferAnswer(Revised):
    accept: bool
    rows: list[Row] | None = Field(default=None, description="Who leaves, if not all who offer to.")


class Ruling(Revised):
    """Changes made in order, as one step."""

    changes: list[Change] = Field(default=[], max_length=64, description="There may be none.")
    seats: dict[int, SeatPlan] = Field(default={}, description="New seats, by row.")
    note: str = Field(default="", max_length=200, description="For the GM's log.")


class ContestCall(Revised):
    technique: Technique = Field(
        description="As in a rules file, with a `skill`. Needs are ignored."
    )
    target: Row | None = None


class Rearrangement(Revised):
    seats: list[SeatPlan] | None = None
    settings: Settings | None = None


@router.post("/move")
def play_a_move(id: str, request: Play, served: Served, words: Words) -> FightView:
    """A move for whoever must decide. To accept the autopilot's proposal, send that move."""

    def change(session: Session) -> dict[str, Any]:
        move = Move(request.action, request.target)
        verdict, played = session.play(move, insist=request.insist, successes=request.successes)
        if verdict:
            verdict = replace(verdict, position=Audience(session, words).for_gm(verdict.position))
        return {"advice": verdict and advice.on_verdict(verdict, words), "rethink": not played}

    return _changed(id, request, served, words, change)


@router.post("/roll")
def roll_the_dice(id: str, request: Dice, served: Served, words: Words) -> FightView:
    """Roll the dice that are due, or enter the successes that real dice showed."""
    return _changed(id, request, served, words, lambda session: session.roll(request.successes))


@router.post("/autopilot")
def run_the_autopilot(id: str, request: Revised, served: Served, words: Words) -> FightView:
    """Let the autopilot play to the end of this turn. Repeat while `autopilot_decides`.

    Where its move would bring a hidden fighter into the open, it passes the turn instead.
    """
    return _changed(id, request, served, words, Session.run_autopilot)


@router.post("/finish")
def finish_the_fight(id: str, request: Finish, served: Served, words: Words) -> FightView:
    """Let the autopilot and the app's dice play for everyone. One undo takes it all back."""
    return _changed(id, request, served, words, lambda session: session.finish(request.rounds))


@router.post("/offer")
def answer_the_offer(id: str, request: OfferAnswer, served: Served, words: Words) -> FightView:
    """Accept the fight's `offer`, as a ruling. After a no, none of its kind comes again."""

    def change(session: Session) -> None:
        session.answer(accept=request.accept, rows=request.rows)

    return _changed(id, request, served, words, change)


@router.post("/hint")
def ask_for_a_hint(id: str, request: Revised, served: Served, words: Words) -> FightView:
    """The best move and why, in `advice`. The fight remembers it, so it is never marked down."""

    def change(session: Session) -> dict[str, Any]:
        hint = session.hint(Audience(session, words).for_gm(session.position))
        return {"advice": advice.on_hint(hint, words)}

    return _changed(id, request, served, words, change)


@router.post("/undo")
def undo(id: str, request: Steps, served: Served, words: Words) -> FightView:
    """Take back moves, rolls and rulings. At the table only."""
    return _changed(id, request, served, words, lambda s: _at_the_table(s).undo(request.steps))


@router.post("/redo")
def redo(id: str, request: Steps, served: Served, words: Words) -> FightView:
    """Bring back what was undone. At the table only."""
    return _changed(id, request, served, words, lambda s: _at_the_table(s).redo(request.steps))


@router.post("/ruling")
def make_a_ruling(id: str, request: Ruling, served: Served, words: Words) -> FightView:
    """Change anything about the fight. At the table only."""

    def change(session: Session) -> None:
        if not (request.changes or request.seats or request.note):
            raise Refusal("empty_ruling")
        last, seats = _at_the_table(session).last_step, session.seats
        earlier = list(session.fight.replay())
        session.rule_by(
            lambda position: ruled(position, seats, request.changes, request.seats, last, earlier),
            request.note,
        )

    return _changed(id, request, served, words, change)


@router.post("/contest")
def call_a_contest(id: str, request: ContestCall, served: Served, words: Words) -> FightView:
    """An improvised contest, as the action of the fighter whose turn it is. At the table only."""

    def change(session: Session) -> None:
        _at_the_table(session).call_a_contest(request.technique, request.target)

    return _changed(id, request, served, words, change)


@router.post("/setup")
def change_seats_or_settings(
    id: str, request: Rearrangement, served: Served, words: Words
) -> FightView:
    """Change who runs each fighter, who rolls, or how much the coach says.

    At the table a change of seats is a ruling, which undo takes back.
    """

    def change(session: Session) -> None:
        if request.seats is not None and request.seats != session.seats:
            if session.setup.mode == "table":
                session.rule(session.position, request.seats)
            else:
                session.seat(request.seats)
        session.setup.settings = request.settings or session.setup.settings

    return _changed(id, request, served, words, change)


def _at_the_table(session: Session) -> Session:
    if session.setup.mode != "table":
        raise Refusal("table_only")
    return session


def _changed(
    id_: str,
    request: Revised,
    served: Services,
    words: Wording,
    change: Callable[[Session], dict[str, Any] | None],
) -> FightView:
    """Make a change, which may give fields for the view, and save it."""
    with served.analyst.sampler.held_back(), served.store.open(id_, request.revision) as session:
        since = len(session.fight.steps)
        said = change(session)
        session.setup.revision += 1
        served.store.save(id_, session)
        exact = served.analyst.prepare(session.position)
        steps = len(session.fight.steps)
        log_from = min(since, steps) if request.brief else 0
        if session.setup.reseatings.keys() & range(min(since, steps), max(since, steps)):
            log_from = 0  # A new name for the players changes the earlier narration too.
        # Nobody watches a fight that is played out for them step by step.
        since = steps if isinstance(request, Finish) else since
        view = fight_view(id_, session, words, since=since, exact=exact, log_from=log_from)
        if session.setup.mode == "practice" and session.position.is_over:
            begin_review(id_, session, session.own_side, served)
        return view.model_copy(update=said)

"""Changes to a saved fight. Each names the revision it saw, and is saved before it is shown."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fastapi import APIRouter
from pydantic import Field

from .....env.model.techniques import Technique
from .....env.play.fight import Fight
from .....env.play.moves import Move
from .....eval import coach
from ....wording import Wording
from ...context import Served, Services, Words
from ...refusals import Refusal
from ...seats import SeatPlan, Strict, solved
from .. import advice
from ..audience import Audience
from ..fight_views import FightView, fight_view
from ..rulings import Change, Row, ruled
from ..table import Settings, TableFight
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

    def change(table: TableFight) -> dict[str, Any]:
        move = Move(request.action, request.target)
        verdict, played = table.play(move, insist=request.insist, successes=request.successes)
        if verdict:
            verdict = replace(verdict, position=Audience(table, words).for_gm(verdict.position))
        return {"advice": verdict and advice.on_verdict(verdict, words), "rethink": not played}

    return _changed(id, request, served, words, change)


@router.post("/roll")
def roll_the_dice(id: str, request: Dice, served: Served, words: Words) -> FightView:
    """Roll the dice that are due, or enter the successes that real dice showed."""
    return _changed(id, request, served, words, lambda table: table.roll(request.successes))


@router.post("/autopilot")
def run_the_autopilot(id: str, request: Revised, served: Served, words: Words) -> FightView:
    """Let the autopilot play to the end of this turn. Repeat while `autopilot_decides`."""
    return _changed(id, request, served, words, TableFight.run_autopilot)


@router.post("/finish")
def finish_the_fight(id: str, request: Finish, served: Served, words: Words) -> FightView:
    """Let the autopilot and the app's dice play for everyone. One undo takes it all back."""
    return _changed(id, request, served, words, lambda table: table.finish(request.rounds))


@router.post("/hint")
def ask_for_a_hint(id: str, request: Revised, served: Served, words: Words) -> FightView:
    """The best move and why, in `advice`. The fight remembers it, so it is never marked down."""

    def change(table: TableFight) -> dict[str, Any]:
        named = Fight(Audience(table, words).for_gm(table.position))
        named.notes = table.fight.notes  # The hint is remembered there.
        hint = coach.hint(named, exact=solved(table.position))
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

    def change(table: TableFight) -> None:
        if not (request.changes or request.seats or request.note):
            raise Refusal("empty_ruling")
        position = _at_the_table(table).position
        position, seats = ruled(
            position, table.seats, request.changes, request.seats, table.last_step
        )
        table.rule(position, seats, request.note)

    return _changed(id, request, served, words, change)


@router.post("/contest")
def call_a_contest(id: str, request: ContestCall, served: Served, words: Words) -> FightView:
    """An improvised contest, as the action of the fighter whose turn it is. At the table only."""

    def change(table: TableFight) -> None:
        _at_the_table(table).call_a_contest(request.technique, request.target)

    return _changed(id, request, served, words, change)


@router.post("/setup")
def change_seats_or_settings(
    id: str, request: Rearrangement, served: Served, words: Words
) -> FightView:
    """Change who runs each fighter, who rolls, or how much the coach says.

    At the table a change of seats is a ruling, which undo takes back.
    """

    def change(table: TableFight) -> None:
        if request.seats is not None and request.seats != table.seats:
            if table.setup.mode == "table":
                table.rule(table.position, request.seats)
            else:
                table.seat(request.seats)
        table.setup.settings = request.settings or table.setup.settings

    return _changed(id, request, served, words, change)


def _at_the_table(table: TableFight) -> TableFight:
    if table.setup.mode != "table":
        raise Refusal("table_only")
    return table


def _changed(
    id_: str,
    request: Revised,
    served: Services,
    words: Wording,
    change: Callable[[TableFight], dict[str, Any] | None],
) -> FightView:
    """Make a change, which may give fields for the view, and save it."""
    with served.analyst.sampler.held_back(), served.store.open(id_, request.revision) as table:
        since = len(table.fight.steps)
        said = change(table)
        table.setup.revision += 1
        served.store.save(id_, table)
        exact = served.analyst.prepare(table.position)
        steps = len(table.fight.steps)
        log_from = min(since, steps) if request.brief else 0
        if table.setup.reseatings.keys() & range(min(since, steps), max(since, steps)):
            log_from = 0  # A new name for the players changes the earlier narration too.
        # Nobody watches a fight that is played out for them step by step.
        since = steps if isinstance(request, Finish) else since
        view = fight_view(id_, table, words, since=since, exact=exact, log_from=log_from)
        if table.setup.mode == "practice" and table.position.is_over:
            begin_review(id_, table, table.own_side, served)
        return view.model_copy(update=said)

"""A session's setup in the notes of its fight's record.

Formats 1 and 2 were the page's alone, under `page`. The terminal had its own, under `terminal`.
"""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from ...env.files import check_format, validate
from ...env.model.checked import whole
from ...env.play import records
from ...env.play.fight import Fight, Step
from ...env.play.game import Game
from ...env.play.moves import Move
from ...eval.coach import unasked
from ..validation import Refusal, Strict
from .seats import SeatPlan
from .setup import PRACTICE, Mode, Settings, Setup

FORMAT = 3
NOTE = "session"


class SavedSummary(BaseModel):
    """What a list of fights shows. It is saved with each, so that none has to be replayed."""

    mode: Mode
    sides: list[list[str]]
    round: int
    over: bool
    winner: int | None
    language: str | None = Field(description="The one in which the fight began, if known.")


class Practice(Strict):
    """The options of `randori play`, in which the player runs the whole of one side."""

    side: Annotated[int, whole(0, 1)] = 0
    bot: str = "trained"
    language: str = "en"
    coach: bool = True
    real_dice: bool = False
    auto_defence: bool = PRACTICE.auto_defence
    offer_to_leave: bool = True
    offer_to_end: bool = True

    @classmethod
    def of(cls, setup: Setup, game: Game) -> "Practice":
        """Of a fight from the page, only the player's side carries over."""
        if setup.bot is None:
            return cls(side=setup.own_side(game))
        return cls(
            side=setup.own_side(game),
            bot=setup.bot,
            language=setup.language or "en",
            coach=setup.settings.coach != "off",
            real_dice=setup.settings.dice == "ask",
            auto_defence=setup.settings.auto_defence,
            offer_to_leave=setup.settings.offer_to_leave,
            offer_to_end=setup.settings.offer_to_end,
        )

    def setup(self, fight: Fight) -> Setup:
        # A fighter whose joining was undone keeps a seat, as a redo would need it.
        last = fight.undone[-1].after if fight.undone else fight.position
        return Setup(
            mode="practice",
            seats=[SeatPlan(autopilot=side != self.side) for side in last.game.sides],
            settings=Settings(
                dice="ask" if self.real_dice else "app",
                auto_defence=self.auto_defence,
                offer_to_leave=self.offer_to_leave,
                offer_to_end=self.offer_to_end,
                coach="rethink" if self.coach else "off",
            ),
            bot=self.bot,
            language=self.language,
            unasked=sorted(unasked.unasked_steps(fight)),
        )


def write_setup(fight: Fight, setup: Setup) -> None:
    summary = summary_of(fight, setup).model_dump() | {"steps": len(fight.steps)}
    head = {"format": FORMAT, "summary": summary}
    fight.notes[NOTE] = head | setup.model_dump(mode="json")
    played = len(fight.steps)
    fight.notes[unasked.NOTE] = [at for at in setup.unasked if at < played]
    # A copy in the terminal has no such span, but was handed over all the same.
    if setup.bot is None:
        fight.notes[unasked.HANDED_OVER] = max(setup.handed_over.values(), default=None)


def noted_summary(record: Any, source: str) -> SavedSummary | None:
    """The summary in a record that is not replayed. None unless it holds one that is up to date."""
    try:
        record = check_format(record, "saved fight", records.FORMAT, source)
        note = record["notes"][NOTE]
        _setup_in(note, source)
        # A script may have played on and saved the fight, with no session to note it.
        is_current = note["summary"]["steps"] == len(record["events"])
        return SavedSummary.model_validate(note["summary"]) if is_current else None
    except (LookupError, TypeError, ValueError):
        return None


def _setup_in(note: Any, source: str) -> Setup:
    fields = check_format(note, "saved fight", FORMAT, source)
    kept = {key: value for key, value in fields.items() if key not in ("summary", "retried")}
    return validate(Setup, kept, source)


def summary_of(fight: Fight, setup: Setup) -> SavedSummary:
    position, game = fight.position, fight.game
    return SavedSummary(
        mode=setup.mode,
        sides=[[game.names[row] for row in game.team(side)] for side in (0, 1)],
        round=position.round,
        over=position.is_over,
        winner=position.winner,
        language=setup.language,
    )


def read_setup(fight: Fight, source: str) -> Setup:
    """The setup of a fight of any format and origin. Its notes are brought up to date."""
    noted, steps = fight.notes, fight.steps + fight.undone
    if NOTE in noted or "page" in noted:
        note = noted.pop("page", noted.get(NOTE))
        setup, lacks_choosers = _setup_in(note, source), "unasked" not in note
    else:
        # One with neither note was made in Python, and all its moves count as chosen.
        lacks_choosers = "terminal" in noted and unasked.NOTE not in noted
        setup = validate(Practice, noted.pop("terminal", {}), f"{source}, notes").setup(fight)
    changes = setup.reseatings
    seated = [(setup.seats, fight.position)]
    for at, step in enumerate(steps):
        if at in changes:
            seated += [(changes[at].before, step.before), (changes[at].after, step.after)]
    if steps and not changes:
        seated.append((setup.seats, steps[-1].after))
    if any(len(seats) < len(position.game.fighters) for seats, position in seated):
        raise Refusal("seats")
    if lacks_choosers:
        setup.unasked = [at for at, step in enumerate(steps) if _seems_unasked(setup, at, step)]
    write_setup(fight, setup)
    return setup


def _seems_unasked(setup: Setup, at: int, step: Step) -> bool:
    """Format 1 did not record who chose a move, so the seats and the settings must tell."""
    if not isinstance(step.event, Move) or at in setup.marks:
        return False
    if setup.seats[step.before.mover].autopilot:
        return True
    if not setup.settings.auto_defence or step.before.phase != "defend":
        return False
    chances = {option.move.action: option.chance for option in step.before.options()}
    return chances[step.event.action] == max(chances.values())

"""A whole fight as the API shows it: in full, and safe for players."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ...session.seats import SeatPlan
from ...session.session import Session
from ...session.setup import Mark, Mode, Settings
from ...wording import Wording
from .. import autopilot
from ..notices import Notice
from . import logs, views
from .advice import Advice, OfferView, Proposal, on_offer, proposal
from .audience import Audience
from .rolls import PoolView
from .rulings import unwounded
from .summary import FightSummary, summary
from .views import LogLine, Moment, OptionView


class FightView(BaseModel):
    id: str
    revision: int = Field(description="Send it with the next change, which a stale one refuses.")
    mode: Mode
    seed: int
    settings: Settings
    seats: list[SeatPlan]
    stand_ins: dict[int, Notice] = Field(description="By row, why a seat's model cannot play.")
    sheets: list[Fighter]
    public_names: list[str] = Field(description="By row, the names that the players see.")
    rules: Rules
    labels: dict[str, str] = Field(description="Each condition of the rules, in words.")
    defences: list[str] = Field(description="Those that an improvised contest may list.")
    weapon_owners: list[int | None] = Field(description="By row, whose weapon is in its hand.")
    position: str = Field(description="The short text form, which `randori advise` reads too.")
    moment: Moment
    frames: list[Moment] = Field(description="The moment after each step this request added.")
    options: list[OptionView] = Field(description="The moves now, legal or not.")
    pool: PoolView | None = Field(description="The dice that are due, if any.")
    asks_for_dice: bool = Field(description="Whether the mover's rolls wait to be entered.")
    autopilot_decides: bool
    proposal: Proposal | None = Field(description="At the table, when the autopilot decides.")
    offer: OfferView | None = Field(description="Answer it at `/offer`, or just play on.")
    ambush: int | None = Field(
        description="The hidden row whose turn it is, or at whom the proposal is aimed. "
        "`/autopilot` and a skip keep it waiting."
    )
    seems_over: bool = Field(description="It goes on, but the players see it as ended.")
    initiative: str = Field(description="The rolls that gave the order, in words; or empty.")
    log: list[LogLine] = Field(description="One line for each step, from `log_from` on.")
    log_from: int = Field(description="0 unless the request was `brief`.")
    marks: dict[int, Mark] = Field(description="The coach's grades, by step, from `log_from` on.")
    broke: list[int] = Field(description="The rows whose nerve broke in the latest step.")
    unwounded: list[int] = Field(description="The rows that have had their full health throughout.")
    undone: int = Field(description="The steps that can be redone.")
    exact: bool = Field(description="Whether the duel is solved yet. If not, advice is estimated.")
    summary: FightSummary | None = Field(description="Once the fight is over.")
    advice: Advice | None = Field(default=None, description="The hint, or the move's verdict.")
    rethink: bool = Field(default=False, description="The move was held back: repeat or `insist`.")


class PlayersView(BaseModel):
    """Of all but the people's fighters on side 0, it has no skills, pools or odds, and
    health and counters only to the quarter.

    Hidden fighters are left out, and the rows close up over them.
    """

    revision: int
    moment: Moment
    initiative: str
    log: list[LogLine]
    log_from: int = Field(description="How many lines are left out because `bookmark` was sent.")
    bookmark: str = Field(description="Send it back to get only the lines that are new.")


def fight_view(
    id_: str, session: Session, words: Wording, *, since: int, exact: bool, log_from: int = 0
) -> FightView:
    """`since` is the first step that gets a frame."""
    fight, setup, audience = session.fight, session.setup, Audience(session, words)
    position, public = audience.for_gm(session.position), audience.for_players(session.position)
    rules, proposed = fight.game.rules, None
    if setup.mode == "table" and session.autopilot_decides:
        move, variant = session.proposal(), len(fight.steps)
        proposed = proposal(position, move, words, variant)
        unseen = audience.masks[-1].hidden - {position.mover, move.target}
        proposed.narration = words.proposal(public, move, variant, unseen)
    return FightView(
        id=id_,
        revision=setup.revision,
        mode=setup.mode,
        seed=fight.seed,
        settings=setup.settings,
        seats=session.seats,
        stand_ins={
            row: Notice.of(trouble)
            for row, seat in enumerate(session.seats)
            if seat.autopilot and (trouble := autopilot.trouble(seat, session.position))
        },
        sheets=list(position.game.fighters),
        public_names=list(public.game.names),
        rules=rules,
        labels={name: words.label(fight.game, name) for name in rules.conditions},
        defences=[name for name in rules.known.defences if name in rules.numbered_actions],
        weapon_owners=[position.status(row).weapon_of for row in range(len(session.seats))],
        position=str(position),
        moment=views.moment(position, words),
        frames=[views.moment(audience.for_gm(step.after), words) for step in fight.steps[since:]],
        options=views.options_view(position, words),
        pool=views.pool_due(position, words),
        asks_for_dice=session.asks_for_dice,
        autopilot_decides=session.autopilot_decides,
        proposal=proposed,
        offer=on_offer(session.offer, position, words),
        ambush=session.ambush,
        seems_over=audience.seen[-1].is_over and not position.is_over,
        initiative=logs.initiative_line(audience, safe=False),
        log=logs.gm_log(audience)[log_from:],
        log_from=log_from,
        marks={at: mark for at, mark in setup.marks.items() if at >= log_from},
        broke=session.just_broke,
        unwounded=unwounded(fight.replay()),
        undone=len(fight.undone),
        exact=exact,
        summary=summary(session) if position.is_over else None,
    )


def players_view(
    session: Session, words: Wording, bookmark: str = "", rows: Sequence[int] | None = None
) -> PlayersView:
    """The log gives the pools, dice and sheets of `rows`: by default, the players' fighters."""
    audience = Audience(session, words)
    log = logs.players_log(audience, rows)
    # An undo or a new name changes lines that the reader has, and then it gets them all again.
    bookmarks, checksum = [""], 0
    for count, line in enumerate(log, 1):
        told = f"{line.round} {line.row} {line.text}"
        checksum = zlib.crc32(told.encode(errors="replace"), checksum)
        bookmarks.append(f"{count}-{checksum:x}")
    known = bookmarks.index(bookmark) if bookmark in bookmarks else 0
    return PlayersView(
        revision=session.setup.revision,
        moment=_players_moment(audience, rows),
        initiative=logs.initiative_line(audience, safe=True),
        log=log[known:],
        log_from=known,
        bookmark=bookmarks[-1],
    )


def log_text(session: Session, words: Wording, *, safe: bool) -> str:
    return logs.log_text(Audience(session, words), safe=safe)


def _players_moment(audience: Audience, seated: Sequence[int] | None) -> Moment:
    position, hidden = audience.present, audience.masks[-1].hidden
    moment = views.moment(position, audience.words, audience.open_rows, hidden)
    if seated is not None:  # A threshold may give away an ally's sheet too.
        moment.pending = views.pending(position, audience.words, seated)
    # Whoever is in a contact or a contest has entered, so no row below is a hidden one.
    rows = {row: at for at, row in enumerate(audience.shown_rows)}
    fighters = [moment.fighters[row] for row in rows]
    for one in fighters:
        one.contacts, one.held_by = [rows[r] for r in one.contacts], [rows[r] for r in one.held_by]
        one.holds = None if one.holds is None else rows[one.holds]
        one.acted &= not position.is_over
    order, contest = [rows[row] for row in moment.order if row in rows], moment.contest
    # The last turn of a fight may have been a hidden fighter's, so none is shown as the last.
    turn = order[0] if position.is_over else rows.get(position.turn, order[0])
    return moment.model_copy(
        update={
            "fighters": fighters,
            "order": order,
            "turn": turn,
            "mover": None if moment.mover is None else rows.get(moment.mover, turn),
            "contest": contest
            and replace(contest, actor=rows[contest.actor], target=rows[contest.target]),
        }
    )

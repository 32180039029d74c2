"""All that a seat is shown of the table: the players' view, its own sheet, and its own moves."""

from typing import Any

from pydantic import BaseModel

from ....env.model.fighters import Fighter
from ....env.play.moves import Move, Option
from ...session.session import Session
from ...wording import Wording
from ..table import rolls, views
from ..table.audience import Audience
from ..table.fight_views import PlayersView, players_view
from .guests import Guest


class SeatView(PlayersView):
    """Its rows are those of the players' view."""

    row: int | None
    sheet: Fighter | None
    yours: bool
    options: list[views.OptionView]
    pool: rolls.PoolView | None
    asks_for_dice: bool


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A field that is added to one of these views stays off the phones until it is named here.
SHOWN: dict[type[BaseModel], frozenset[str]] = {
    SeatView: _names(
        "revision moment initiative log log_from bookmark "
        "row sheet yours options pool asks_for_dice"
    ),
    views.Moment: _names(
        "round phase turn mover order fighters contest pending token_penalty winner outcome "
        "objectives ending used_quick uses_breath"
    ),
    views.FighterView: _names(
        "name side weapon clothing health full_health vigour breath full_breath tokens prone "
        "modifier contacts holds grip held_by out in_hand dropped conditions parts covered covers "
        "acted counters"
    ),
    views.CounterView: _names("name label left full share refill knocks_out"),
    views.ConditionView: _names("name label"),
    views.ObjectiveView: _names("kind side text done needed"),
    views.LogLine: _names("round phase row text narration roll"),
    rolls.RollView: _names("dice successes faces hits worths exploded sides"),
    views.OptionView: _names("action target label pool spend quick threshold notes"),
    rolls.PoolView: _names("dice most terms text"),
    rolls.TermView: _names("name label dice"),
}
# A move's chance follows from the enemy's defences, and so gives its skills away.
WITHHELD: dict[type[BaseModel], frozenset[str]] = {
    views.OptionView: _names("chance unavailable"),
    views.FighterView: _names("morale wavers"),
}


def allowed(value: object) -> Any:
    """A view as plain data, with only its fields in SHOWN. A kind not listed there is an error."""
    if isinstance(value, Fighter):
        return value.model_dump(mode="json")
    if isinstance(value, BaseModel):
        return {name: allowed(field) for name, field in value if name in SHOWN[type(value)]}
    if isinstance(value, dict):
        return {key: allowed(item) for key, item in value.items()}
    return [allowed(item) for item in value] if isinstance(value, list | tuple) else value


def own_row(guest: Guest, audience: Audience) -> int | None:
    """Asked afresh each time, since a ruling may have given the row to the autopilot."""
    return guest.row if guest.row in audience.open_rows else None


def decides(guest: Guest, audience: Audience) -> bool:
    position = audience.seen[-1]
    return not position.is_over and position.mover == own_row(guest, audience)


def open_moves(audience: Audience) -> dict[Move, Option]:
    """The legal moves against those whom the players know of, by the players' rows."""
    rows = {None: None} | {row: at for at, row in enumerate(audience.shown_rows)}
    return {
        Move(option.move.action, rows[option.move.target]): option
        for option in audience.present.options()
        if option.move.target in rows
    }


def seat_view(guest: Guest, table: Session, words: Wording, bookmark: str) -> SeatView:
    audience = Audience(table, words)
    position, row = audience.present, own_row(guest, audience)
    yours, own = decides(guest, audience), () if row is None else (row,)
    options = [
        views.option_view(option, position, words, own).model_copy(update={"target": move.target})
        for move, option in (open_moves(audience) if yours else {}).items()
    ]
    return SeatView(
        **dict(players_view(table, words, bookmark, own)),
        row=None if row is None else audience.shown_rows.index(row),
        sheet=None if row is None else position.game.fighters[row],
        yours=yours,
        options=options,
        pool=views.pool_due(position, words, own) if yours else None,
        asks_for_dice=yours and table.setup.settings.dice != "app",
    )

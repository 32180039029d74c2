"""A seat at the table. No request names a fight or a fighter: the key says which."""

import asyncio
import time
import zlib
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from ....env.play.moves import Move
from ...session.session import Session
from ...validation import Refusal, Strict
from ...wording import Wording
from ..context import Words
from ..table.audience import Audience
from .guest_context import Context, CurrentGuest, GuestContext
from .guests import Guest
from .seat_views import allowed, decides, open_moves, seat_view

router = APIRouter(prefix="/table")

WAIT_SECONDS = 15
POLL_SECONDS = 0.05

Short = Annotated[str, Query(max_length=32)]


class SeatRoll(Strict):
    seen: str = Field(max_length=32, description="The `tag` of the table as last seen.")
    successes: int | None = None


class SeatMove(SeatRoll):
    action: str = Field(max_length=100)
    target: int | None = None


@router.get("")
async def watch_the_table(
    request: Request,
    context: Context,
    me: CurrentGuest,
    words: Words,
    seen: Short = "",
    bookmark: Short = "",
) -> dict[str, Any]:
    """While `seen` is the table's `tag` the answer waits, so that a change is heard of at once."""
    until = time.monotonic() + WAIT_SECONDS
    while _place(context, me)[2] == seen and time.monotonic() < until:
        if context.closing.is_set() or await request.is_disconnected():
            break
        context.last_seen[me.id] = time.monotonic()
        await asyncio.sleep(POLL_SECONDS)
    return await run_in_threadpool(_look, context, me, words, bookmark)


@router.post("/move", status_code=204)
def move_at_the_table(request: SeatMove, context: Context, me: CurrentGuest, words: Words) -> None:
    def change(table: Session, audience: Audience) -> None:
        # Only as it was offered: a target left out could otherwise turn out to be a hidden one.
        option = open_moves(audience).get(Move(request.action, request.target))
        if option is None or (request.successes is not None and not table.asks_for_dice):
            raise Refusal("not_open")
        table.play(option.move, insist=True, successes=request.successes)

    _act(context, me, words, request, change)


@router.post("/roll", status_code=204)
def roll_at_the_table(request: SeatRoll, context: Context, me: CurrentGuest, words: Words) -> None:
    _act(context, me, words, request, lambda table, _: table.roll(request.successes))


def _place(context: GuestContext, me: Guest) -> tuple[Guest, str | None, str]:
    """The guest as seated now, the fight that is shown, and a tag that changes with either."""
    guest_list = context.guest_store.read()
    if (guest := guest_list.with_key(me.key)) is None:
        raise Refusal("no_seat")
    stamp = context.gm.store.stamp(guest_list.fight) if guest_list.fight else None
    # Not the file's size, which would tell something of what the GM has written in it.
    state = guest_list.fight, guest.row, guest.name, stamp and (stamp[0], stamp[2])
    return guest, guest_list.fight if stamp else None, f"{zlib.crc32(ascii(state).encode()):x}"


def _look(context: GuestContext, me: Guest, words: Wording, bookmark: str) -> dict[str, Any]:
    # The tag is taken first. If the fight then moves on, the next request is answered at once.
    guest, fight, tag = _place(context, me)
    view = None
    if fight:
        with context.gm.store.open(fight) as table:
            view = allowed(seat_view(guest, table, words, bookmark))
    return {"tag": tag, "name": guest.name, "fight": view}


def _act(
    context: GuestContext,
    me: Guest,
    words: Wording,
    request: SeatRoll,
    change: Callable[[Session, Audience], None],
) -> None:
    served, fight = context.gm, _place(context, me)[1]
    if fight is None:
        raise Refusal("not_your_turn")
    with served.analyst.sampler.held_back(), served.store.open(fight) as table:
        guest, shown, tag = _place(context, me)
        if (shown, tag) != (fight, request.seen):
            raise Refusal("stale")
        audience = Audience(table, words)
        if not decides(guest, audience):
            raise Refusal("not_your_turn")
        # A refusal would tell the player that somebody unseen has the turn.
        while table.position.turn in table.hidden:
            table.keep_waiting()
        change(table, audience)
        table.setup.revision += 1
        served.store.save(fight, table)

"""The GM's side of sharing: the second listener, the fight that it shows, and the links."""

import io
from contextlib import suppress
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from ....env.files.spellings import name_key
from ....env.model.fighters import Fighter
from ...validation import Refusal, Strict
from ...wording import Wording
from ..context import Words
from ..notices import Notice
from ..table.audience import Audience
from .guests import MOST_GUESTS, Guest, GuestList, new_key
from .sharing import Sharing

router = APIRouter(prefix="/share", tags=["Players' devices"])


async def _sharing(request: Request) -> Sharing:
    sharing: Sharing = request.app.state.sharing
    return sharing


Shared = Annotated[Sharing, Depends(_sharing)]


class GuestView(BaseModel):
    id: str
    name: str = Field(description="That of the player's own fighter.")
    row: int | None = Field(description="Its fighter in the fight that is shown.")
    link: str | None = Field(description="Null while sharing is off.")
    present: bool = Field(description="Whether a device has the link open.")


class SharingView(BaseModel):
    on: bool
    host: str | None
    hosts: list[str] = Field(description="The addresses at which it can be turned on.")
    fight: str | None = Field(description="The one that the players' devices show.")
    party: dict[int, str] = Field(description="By row, its fighters that a player may be given.")
    unclaimed: list[int] = Field(description="The rows of `party` that have no link yet.")
    players: list[GuestView]
    damage: Notice | None = Field(description="Why the saved links cannot be read.")


class Switch(Strict):
    on: bool
    host: str | None = Field(default=None, description="One of `hosts`; by default the first.")


class Showing(Strict):
    fight: str | None = Field(description="A fight at the table, or null to show none.")


class Placing(Strict):
    row: int | None = Field(description="One of `party`, or null to watch.")


@router.get("")
def show_the_sharing(sharing: Shared, words: Words) -> SharingView:
    """Whether the second listener is open, and who has a link to it."""
    store = sharing.context.guest_store
    guest_list, party = store.read(), {}
    with suppress(Refusal):  # The fight may have been deleted.
        party = _party(sharing, guest_list.fight, words)
    players = [
        GuestView(
            id=guest.id,
            name=guest.name,
            row=guest.row if guest.row in party else None,
            link=sharing.link(guest),
            present=sharing.is_present(guest),
        )
        for guest in guest_list.guests
    ]
    return SharingView(
        on=sharing.listener is not None,
        host=sharing.listener.host if sharing.listener else None,
        hosts=sharing.hosts(),
        fight=guest_list.fight,
        party={row: name for row, (name, _) in party.items()},
        unclaimed=_unclaimed(guest_list, party),
        players=players,
        damage=Notice.of(store.file.damage) if store.file.damage else None,
    )


@router.put("")
def switch_the_sharing(request: Switch, sharing: Shared, words: Words) -> SharingView:
    """Open or close the second listener. The links are kept."""
    if request.on:
        sharing.start(request.host)
    else:
        sharing.stop()
    return show_the_sharing(sharing, words)


@router.put("/fight")
def show_a_fight_to_the_players(request: Showing, sharing: Shared, words: Words) -> SharingView:
    """Each player is given the party's fighter of the same name as last time, if there is one."""
    with sharing.context.guest_store.changing() as guest_list:
        party = _party(sharing, request.fight, words)
        if request.fight != guest_list.fight:
            guest_list.fight = request.fight
            rows = {name_key(name): row for row, (name, _) in party.items()}
            for guest in guest_list.guests:
                guest.row = None
            for guest in guest_list.guests:
                _place(sharing, guest_list, guest, rows.pop(name_key(guest.name), None), party)
    return show_the_sharing(sharing, words)


@router.post("/players", status_code=201)
def invite_a_player(request: Placing, sharing: Shared, words: Words) -> SharingView:
    """A new link, for a fighter of the fight that is shown."""
    with sharing.context.guest_store.changing() as guest_list:
        party = _party(sharing, guest_list.fight, words)
        if request.row is None or request.row not in party:
            raise Refusal("not_of_party")
        if request.row not in _unclaimed(guest_list, party):
            raise Refusal("seat_taken", name=party[request.row][0])
        if len(guest_list.guests) >= MOST_GUESTS:
            raise Refusal("full", most=MOST_GUESTS)
        name, sheet = party[request.row]
        guest = Guest(name=name, sheet=sheet, row=request.row)
        guest.take(name, sheet, sharing.context.gm.library.contents())
        guest_list.guests.append(guest)
    return show_the_sharing(sharing, words)


@router.put("/players/{id}")
def seat_a_player(id: str, request: Placing, sharing: Shared, words: Words) -> SharingView:
    """Give a player another fighter. Whoever had it is left to watch.

    It is lent for this fight if it is another player's, or the player's own is in the party too.
    """
    with sharing.context.guest_store.changing() as guest_list:
        party = _party(sharing, guest_list.fight, words)
        _place(sharing, guest_list, guest_list.guest(id), request.row, party)
    return show_the_sharing(sharing, words)


@router.post("/players/{id}/key")
def renew_a_link(id: str, sharing: Shared, words: Words) -> SharingView:
    """The old link stops working at once. The player keeps the fighter and the progress."""
    with sharing.context.guest_store.changing() as guest_list:
        guest_list.guest(id).key = new_key()
    return show_the_sharing(sharing, words)


@router.delete("/players/{id}")
def revoke_a_link(id: str, sharing: Shared, words: Words) -> SharingView:
    """The link stops working at once. The player's folder stays on the disk."""
    with sharing.context.guest_store.changing() as guest_list:
        guest_list.guests.remove(guest_list.guest(id))
    return show_the_sharing(sharing, words)


@router.get(
    "/players/{id}/code",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {"schema": {"type": "string"}}}}},
)
def draw_a_qr_code(id: str, sharing: Shared) -> Response:
    """The player's link as an SVG picture."""
    link = sharing.link(sharing.context.guest_store.read().guest(id))
    if link is None:
        raise Refusal("not_found")
    picture = io.BytesIO()
    segno.make(link, error="m").save(picture, kind="svg", omitsize=True, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


Party = dict[int, tuple[str, Fighter]]


def _party(sharing: Sharing, fight: str | None, words: Wording) -> Party:
    if fight is None:
        return {}
    with sharing.context.gm.store.open(fight) as table:
        if table.setup.mode != "table":
            raise Refusal("table_only")
        audience = Audience(table, words)
        game = audience.for_players(table.position).game
        return {row: (game.names[row], game.fighters[row]) for row in audience.open_rows}


def _unclaimed(guest_list: GuestList, party: Party) -> list[int]:
    names = {name_key(guest.name) for guest in guest_list.guests}
    rows = {guest.row for guest in guest_list.guests}
    return [
        row for row, (name, _) in party.items() if row not in rows and name_key(name) not in names
    ]


def _place(
    sharing: Sharing, guest_list: GuestList, guest: Guest, row: int | None, party: Party
) -> None:
    if row is not None:
        if row not in party:
            raise Refusal("not_of_party")
        others = [other for other in guest_list.guests if other is not guest]
        for other in others:
            other.row = None if other.row == row else other.row
        taken = {name_key(other.name) for other in others}
        free = {name_key(name) for name, _ in party.values()} - taken
        own, given = name_key(guest.name), name_key(party[row][0])
        if given == own or (given in free and own not in free):
            guest.take(*party[row], sharing.context.gm.library.contents())
    guest.row = row

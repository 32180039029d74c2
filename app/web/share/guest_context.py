"""What the second listener's routes are given."""

import threading
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from ...session.session import Session
from ...session.store import FightStore
from ..context import Services
from ..library.library import Library
from ..table.analyst import Analyst
from .guests import Guest, GuestStore

KEPT_DUELS = 50


class PracticeStore(FightStore):
    """The oldest fights make way, so that no guest fills the disk. The progress keeps them."""

    def add(self, session: Session) -> str:
        id_ = super().add(session)
        for old in self.listing(KEPT_DUELS, KEPT_DUELS)[0]:
            self.delete(old.id)
        return id_


@dataclass
class GuestContext:
    gm: Services
    """The GM's own. Only `at_table` may open its fights."""
    guest_store: GuestStore
    last_seen: dict[str, float] = field(default_factory=dict)
    """When each guest's device last asked for something."""
    closing: threading.Event = field(default_factory=threading.Event)
    analyst: Analyst = field(default_factory=Analyst)
    """The guests' solves queue here, and never before the table's."""
    _own: dict[str, Services] = field(default_factory=dict)

    def services(self, guest: Guest) -> Services:
        if guest.id not in self._own:
            folder = self.guest_store.folder_of(guest)
            store = PracticeStore(folder / "fights", self.gm.store.autopilot)
            own = Services(store, Library(folder), self.analyst, progress=folder)
            self._own[guest.id] = own
        return self._own[guest.id]


async def _context(request: Request) -> GuestContext:
    context: GuestContext = request.app.state.context
    return context


async def _guest(request: Request) -> Guest:
    guest: Guest = request.scope["guest"]
    return guest


Context = Annotated[GuestContext, Depends(_context)]
CurrentGuest = Annotated[Guest, Depends(_guest)]


async def own_services(context: Context, guest: CurrentGuest) -> Services:
    return context.services(guest)

"""The players who hold a link. A link outlives a fight, and a restart of the server."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import Field

from ....env.model.fighters import Fighter
from ...session.store import Stamp, file_stamp
from ...validation import Refusal, Strict
from ..json_store import JsonStore
from ..library.following import Cast, follow
from ..library.identities import Contents, Ids
from ..library.mentions import mentions

MOST_GUESTS = 16
KEY_BYTES = 24
LOCK_SECONDS = 20


def new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


class Guest(Strict):
    id: str = Field(default_factory=lambda: secrets.token_hex(8), pattern="^[0-9a-f]{16}$")
    """It names the folder of this player's practice, which a new key leaves in place."""
    key: str = Field(default_factory=new_key, min_length=32)
    name: str
    """That of the player's own fighter, by which the player is seated in the next fight."""
    sheet: Fighter
    links: Ids = Field(default_factory=dict)
    """The ids of what the sheet names. Format 1 had none, and its names are the ids."""
    row: int | None = Field(default=None, ge=0)
    """In the fight that is shown. It may be that of a borrowed fighter."""

    def take(self, name: str, sheet: Fighter, contents: Contents) -> None:
        self.name, self.sheet = name, sheet
        self.links = contents.links_of("fighters", sheet.model_dump(mode="json"))

    def sheet_now(self, contents: Contents) -> Fighter:
        """With the names that its weapon and the rest go by now."""
        links: Ids = {}
        for table, name in mentions("fighters", self.sheet.model_dump(mode="json")):
            links.setdefault(table, {})[name] = self.links.get(table, {}).get(name, name)
        return follow(Cast(sheets=[self.sheet], entries=links), contents).sheets[0]


class GuestList(Strict):
    fight: str | None = None
    """The one that the phones show."""
    guests: list[Guest] = Field(default_factory=list)

    def guest(self, id_: str) -> Guest:
        for guest in self.guests:
            if guest.id == id_:
                return guest
        raise Refusal("not_found")

    def with_key(self, key: str) -> Guest | None:
        given = key.encode(errors="replace")
        return next((g for g in self.guests if secrets.compare_digest(g.key.encode(), given)), None)


class GuestStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = JsonStore(folder / "sharing.json", GuestList, version=2)
        self._kept: tuple[Stamp | None, GuestList] = None, GuestList()
        self._threads = threading.Lock()
        self._servers = FileLock(folder / ".sharing.lock", timeout=LOCK_SECONDS)

    def read(self) -> GuestList:
        """Not to be changed. Every request asks, so the file is read only when it is new."""
        stamp = file_stamp(self.file.path)
        kept = self._kept
        if stamp != kept[0]:
            kept = self._kept = stamp, self.file.read()
        return kept[1]

    @contextmanager
    def changing(self) -> Iterator[GuestList]:
        try:
            with self._threads, self._servers:
                guest_list = self.file.read()
                yield guest_list
                self.file.write(guest_list)
                with suppress(OSError):  # It holds the keys. Some disks keep no modes.
                    self.file.path.chmod(0o600)
        except Timeout:
            raise Refusal("library_busy") from None

    def folder_of(self, guest: Guest) -> Path:
        return self.folder / "players" / guest.id

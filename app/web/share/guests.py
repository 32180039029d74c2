"""The players who hold a link. A link outlives a fight, and a restart of the server."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import Field

from ....env.model.fighters import Fighter
from ..json_store import Drawer
from ..refusals import Refusal
from ..seats import Strict
from ..table.store import Stamp, file_stamp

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
    """The fighter's, by which the player is seated again in the next fight."""
    sheet: Fighter
    row: int | None = Field(default=None, ge=0)
    """In the fight that is shown."""


class Company(Strict):
    fight: str | None = None
    """The one that the phones show."""
    guests: list[Guest] = Field(default_factory=list)

    def guest(self, id_: str) -> Guest:
        for guest in self.guests:
            if guest.id == id_:
                return guest
        raise Refusal("not_found")

    def holder(self, key: str) -> Guest | None:
        given = key.encode(errors="replace")
        return next((g for g in self.guests if secrets.compare_digest(g.key.encode(), given)), None)


class Guestbook:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.drawer = Drawer(folder / "sharing.json", Company)
        self._kept: tuple[Stamp | None, Company] = None, Company()
        self._threads = threading.Lock()
        self._servers = FileLock(folder / ".sharing.lock", timeout=LOCK_SECONDS)

    def read(self) -> Company:
        """Not to be changed. Every request asks, so the file is read only when it is new."""
        stamp = file_stamp(self.drawer.path)
        kept = self._kept
        if stamp != kept[0]:
            kept = self._kept = stamp, self.drawer.read()
        return kept[1]

    @contextmanager
    def changing(self) -> Iterator[Company]:
        try:
            with self._threads, self._servers:
                company = self.drawer.read()
                yield company
                self.drawer.write(company)
                with suppress(OSError):  # It holds the keys. Some disks keep no modes.
                    self.drawer.path.chmod(0o600)
        except Timeout:
            raise Refusal("library_busy") from None

    def folder_of(self, guest: Guest) -> Path:
        return self.folder / "players" / guest.id

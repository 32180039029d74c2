"""Saved fights, one file each. The disk holds the truth, and memory only the latest few."""

import functools
import json
import os
import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from cachetools import LRUCache
from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from ...env.errors import RandoriError
from ...env.files import read_stored, write_stored
from ...env.play.fight import Fight
from ..validation import Refusal
from .notes import SavedSummary, noted_summary, read_setup, summary_of
from .seats import Autopilot
from .session import Session

KEPT_FIGHTS = 16
_ID = re.compile("[0-9a-f]{16}")
_SUMMARIES = ".summaries"
_LOCKS = 64
LOCK_SECONDS = 60

Stamp = tuple[int, int, int]


class SavedFight(BaseModel):
    id: str
    saved: datetime
    summary: SavedSummary | None = Field(description="Null if the file cannot be read.")


class FightStore:
    def __init__(self, folder: Path, autopilot: Autopilot) -> None:
        self.folder, self.autopilot = folder, autopilot
        self._kept: LRUCache[str, tuple[Stamp, Session]] = LRUCache(KEPT_FIGHTS)
        self._keeping = threading.Lock()
        # Fights share a fixed number of locks, so that none has to be made or freed.
        self._locks = [threading.Lock() for _ in range(_LOCKS)]

    def add(self, session: Session) -> str:
        id_ = secrets.token_hex(8)
        self.save(id_, session)
        return id_

    @contextmanager
    def open(self, id_: str, revision: int | None = None) -> Iterator[Session]:
        """A fight, for one request at a time. If the request fails, unsaved changes are gone."""
        path = self._path(id_)
        with self._locked(id_):
            stamp = _stamp(path)
            with self._keeping:
                kept_stamp, session = self._kept.get(id_, (None, None))
            if session is None or kept_stamp != stamp:  # A second server may have written it.
                session = _read(path, self.autopilot)
                self._keep(id_, stamp, session)
            if revision not in (None, session.setup.revision):
                raise Refusal("stale")
            before = _state(session)
            try:
                yield session
            except BaseException:
                # Reading a long fight again takes seconds, so one that is untouched is kept.
                if _state(session) != before:
                    with self._keeping:
                        self._kept.pop(id_, None)
                raise

    def save(self, id_: str, session: Session) -> None:
        path = self._path(id_)
        session.noted().save(path)
        self._keep(id_, _stamp(path), session)

    def stamp(self, id_: str) -> Stamp | None:
        """To learn of a change without waiting for the fight."""
        return file_stamp(self._path(id_))

    def delete(self, id_: str) -> None:
        path = self._path(id_)
        with self._locked(id_):
            path.unlink(missing_ok=True)
            for summary in self.folder.glob(f"{_SUMMARIES}/{id_}-*"):
                summary.unlink(missing_ok=True)

    def listing(self, skip: int, limit: int) -> tuple[list[SavedFight], int]:
        """Some of the saved fights, the latest first, and how many there are."""
        found = []
        for path in self.folder.glob("*.json"):
            with suppress(Refusal):  # It was deleted a moment ago.
                if _ID.fullmatch(path.stem):
                    found.append((_stamp(path), path))
        found.sort(reverse=True)
        listed = [
            SavedFight(
                id=path.stem,
                saved=datetime.fromtimestamp(stamp[0] / 1e9, UTC),
                summary=_summary(path, stamp),
            )
            for stamp, path in found[skip : skip + limit]
        ]
        return listed, len(found)

    @contextmanager
    def _locked(self, id_: str) -> Iterator[None]:
        """Keep out this server's other requests, and any other server on the same folder."""
        number = int(id_, 16) % _LOCKS
        with self._locks[number], ExitStack() as held:
            try:
                (self.folder / ".locks").mkdir(exist_ok=True)
                held.enter_context(FileLock(self.folder / ".locks" / str(number), LOCK_SECONDS))
            except Timeout:
                raise Refusal("fight_busy") from None
            except OSError:
                # A folder that cannot be written may still be read: saving will be refused.
                if os.access(self.folder, os.W_OK):
                    raise
            yield

    def _path(self, id_: str) -> Path:
        if not _ID.fullmatch(id_):
            raise Refusal("not_found")
        return self.folder / f"{id_}.json"

    def _keep(self, id_: str, stamp: Stamp, session: Session) -> None:
        with self._keeping:
            self._kept[id_] = stamp, session


def _state(session: Session) -> tuple[object, ...]:
    fight = session.fight
    return fight.steps, fight.undone, json.dumps(fight.notes), session.setup.model_dump_json()


def file_stamp(path: Path) -> Stamp | None:
    """It changes whenever the file does. None if there is no such file."""
    try:
        status = os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _stamp(path: Path) -> Stamp:
    if stamp := file_stamp(path):
        return stamp
    raise Refusal("not_found")


def _read(path: Path, autopilot: Autopilot) -> Session:
    try:
        fight = Fight.load(path)
        return Session(fight, read_setup(fight, str(path)), autopilot)
    except RandoriError as error:
        raise Refusal("damaged", error) from None


@functools.lru_cache(maxsize=256)
def _summary(path: Path, stamp: Stamp) -> SavedSummary | None:
    """An older file holds none. It is left as it is and replayed once, for a summary beside it."""
    beside = path.parent / _SUMMARIES / f"{path.stem}-{stamp[1]}.json"
    try:
        if summary := noted_summary(read_stored(path, bounded=True), str(path)):
            return summary
        with suppress(RandoriError, ValueError):
            return SavedSummary.model_validate(read_stored(beside))
        fight = Fight.load(path)
        summary = summary_of(fight, read_setup(fight, str(path)))
    except RandoriError:
        return None
    with suppress(RandoriError):  # A folder that cannot be written is still listed.
        write_stored(beside, {"format": 1} | summary.model_dump())
    return summary

"""Saved fights, one file each. The disk holds the truth, and memory only the latest few."""

import functools
import json
import os
import re
import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from ....env.errors import RandoriError
from ....env.play.fight import Fight
from ..refusals import Refusal
from .table import Mode, TableFight

KEPT_FIGHTS = 16
_ID = re.compile("[0-9a-f]{16}")
_LOCKS = 64
LOCK_SECONDS = 60

Stamp = tuple[int, int, int]


class SavedSummary(BaseModel):
    mode: Mode
    sides: list[list[str]]
    round: int
    over: bool
    winner: int | None
    language: str | None = Field(description="The one in which the fight began, if known.")


class SavedFight(BaseModel):
    id: str
    saved: datetime
    summary: SavedSummary | None = Field(description="Null if the file cannot be read.")


class FightStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._kept: OrderedDict[str, tuple[Stamp, TableFight]] = OrderedDict()
        self._keeping = threading.Lock()
        # Fights share a fixed number of locks, so that none has to be made or freed.
        self._locks = [threading.Lock() for _ in range(_LOCKS)]

    def add(self, table: TableFight) -> str:
        id_ = secrets.token_hex(8)
        self.save(id_, table)
        return id_

    @contextmanager
    def open(self, id_: str, revision: int | None = None) -> Iterator[TableFight]:
        """A fight, for one request at a time. If the request fails, unsaved changes are gone."""
        path = self._path(id_)
        with self._locked(id_):
            stamp = _stamp(path)
            kept_stamp, table = self._kept.get(id_, (None, None))
            if table is None or kept_stamp != stamp:  # A second server may have written it.
                table = _read(path)
            self._keep(id_, stamp, table)
            if revision not in (None, table.setup.revision):
                raise Refusal("stale")
            before = _state(table)
            try:
                yield table
            except BaseException:
                # Reading a long fight again takes seconds, so one that is untouched is kept.
                if _state(table) != before:
                    with self._keeping:
                        self._kept.pop(id_, None)
                raise

    def save(self, id_: str, table: TableFight) -> None:
        path = self._path(id_)
        table.noted().save(path)
        self._keep(id_, _stamp(path), table)

    def stamp(self, id_: str) -> Stamp | None:
        """To learn of a change without waiting for the fight."""
        return file_stamp(self._path(id_))

    def delete(self, id_: str) -> None:
        path = self._path(id_)
        with self._locked(id_):
            path.unlink(missing_ok=True)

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

    def _keep(self, id_: str, stamp: Stamp, table: TableFight) -> None:
        with self._keeping:
            self._kept[id_] = stamp, table
            self._kept.move_to_end(id_)
            if len(self._kept) > KEPT_FIGHTS:
                self._kept.popitem(last=False)


def _state(table: TableFight) -> tuple[object, ...]:
    fight = table.fight
    return fight.steps, fight.undone, json.dumps(fight.notes), table.setup.model_dump_json()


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


def _read(path: Path) -> TableFight:
    try:
        return TableFight.resume(Fight.load(path), str(path))
    except RandoriError as error:
        raise Refusal("damaged", error) from None


@functools.lru_cache(maxsize=256)
def _summary(path: Path, stamp: Stamp) -> SavedSummary | None:
    try:
        table = _read(path)
    except Refusal:
        return None
    position, game = table.position, table.fight.game
    return SavedSummary(
        mode=table.setup.mode,
        sides=[[game.names[row] for row in game.team(side)] for side in (0, 1)],
        round=position.round,
        over=position.is_over,
        winner=position.winner,
        language=table.setup.language,
    )

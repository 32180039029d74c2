"""Solved duels on disk. Losing any of them costs only time.

A duel's record is a small file. Bare scores come by the thousand, so all that were won against one
opponent share a file.
"""

import hashlib
import json
import logging
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...env.errors import FileError, RandoriError
from ...env.files import write_atomically
from ...env.folders import cache_folder
from ...env.words import Message
from .duels import FORMAT, Record

log = logging.getLogger(__name__)

DEFAULT_LIMIT_MB = 200
BLOCK = 4096  # what even the smallest file takes on most disks


def size_limit() -> int:
    """The bytes that the cache may take: RANDORI_CACHE_MB, or 200 MB."""
    text = os.environ.get("RANDORI_CACHE_MB") or str(DEFAULT_LIMIT_MB)
    if not text.isdecimal():
        raise RandoriError(Message("balance.cache_size", text=text))
    return int(text) << 20


class Cache:
    """Past its limit it drops the least recently used. Several runs may share it at once."""

    def __init__(self, folder: Path | None = None, limit: int | None = None) -> None:
        self.folder = folder or cache_folder() / "duels"
        self.limit = size_limit() if limit is None else limit
        self._room = 0  # unknown until the first write, which therefore counts the files
        self._writable = self.limit > 0

    def get(self, key: str) -> Record | None:
        """The record, or None if it is missing or damaged."""
        try:
            return Record(**self.read(key))
        except TypeError:
            return None

    def put(self, key: str, record: Record) -> None:
        self.write(key, asdict(record))

    def read(self, key: str) -> dict[str, Any]:
        """Any entry. It is empty if it is missing or damaged."""
        path = self.folder / f"{key}.json"
        try:
            entry = json.loads(path.read_bytes()) if self.limit and path.is_file() else {}
            if entry["format"] != FORMAT or entry["checksum"] != _checksum(key, entry["record"]):
                return {}
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return {}
        with suppress(OSError):
            path.touch()
        return dict(entry["record"])

    def write(self, key: str, fields: dict[str, Any]) -> None:
        if not self._writable:
            return
        text = json.dumps({"format": FORMAT, "checksum": _checksum(key, fields), "record": fields})
        try:
            write_atomically(self.folder / f"{key}.json", text)
        except FileError as error:
            self._writable = False
            reason = getattr(error.__cause__, "strerror", None) or error
            log.warning(Message("balance.cache_off", folder=str(self.folder), reason=reason))
            return
        self._room -= _on_disk(len(text))
        if self._room < 0:
            self._trim()

    def _trim(self) -> None:
        files = []
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError):  # another run may have just removed it
                    stat = entry.stat()
                    files.append((stat.st_mtime_ns, _on_disk(stat.st_size), entry.path))
        used = sum(size for _, size, _ in files)
        # Going well under the limit spares a count of the files at every write.
        target = self.limit * 0.8 if used > self.limit else self.limit
        for _, size, path in sorted(files):
            if used <= target:
                break
            with suppress(OSError):
                os.unlink(path)
            used -= size
        self._room = self.limit - used


def _checksum(key: str, fields: object) -> str:
    return hashlib.sha256(f"{key}{json.dumps(fields)}".encode()).hexdigest()[:16]


def _on_disk(size: int) -> int:
    return -(-size // BLOCK) * BLOCK

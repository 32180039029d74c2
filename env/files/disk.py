"""Bytes from and to the disk."""

import errno
import os
import secrets
import shutil
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from ..errors import FileError, nearest, shown
from ..places import at, system_reason
from ..words import Message

MAX_BYTES = 5 * 2**20

_REMEDIES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "quota",
    errno.EROFS: "read_only_disk",
    errno.EACCES: "locked",
    errno.EISDIR: "folder",
    errno.EEXIST: "file_in_the_way",
    errno.ENOTDIR: "file_in_the_way",
}

_DRAFTS = ".randori-*.tmp"
# No write takes this many seconds, so an older draft was left by a process that was killed.
_ABANDONED_AFTER = 60
_next_sweep: dict[Path, float] = {}

# Windows refuses to replace a file while a reader, a virus scanner or an indexer has it open.
_BUSY_ON_WINDOWS = (5, 32, 33)
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)


def check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise FileError(at(source, Message("file.too_large", n=MAX_BYTES // 2**20)))


def read_bytes(path: str | Path) -> bytes:
    """A file's content. No more is read than the size limit allows."""
    try:
        with open(os.path.expanduser(path), "rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError(at(str(path), _missing(Path(path)))) from None
    except OSError as error:
        reason = Message("system.EISDIR") if os.path.isdir(path) else system_reason(error)
        raise FileError(at(str(path), Message("file.unreadable", reason=reason))) from None
    except ValueError:
        raise FileError(Message("file.bad_name", name=shown(str(path)))) from None
    check_size(len(content), str(path))
    return content


def _missing(path: Path) -> Message:
    with suppress(OSError):
        if close := nearest(path.name, (file.name for file in islice(path.parent.iterdir(), 2000))):
            return Message("file.misspelt", close=str(path.with_name(close)))
    return Message("file.missing")


def _unwritable(path: str | Path, reason: Message) -> FileError:
    return FileError(at(str(path), Message("file.unwritable", reason=reason)))


def check_writable(folder: Path) -> None:
    """For long work, whose results should not turn out to have nowhere to go."""
    existing = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not existing.is_dir():
        raise _unwritable(folder, Message("file.remedy.not_a_folder"))
    if not os.access(existing, os.W_OK):
        raise _unwritable(folder, Message("file.remedy.read_only"))


def write_atomically(path: str | Path, content: str | bytes) -> None:
    """Write a file and its folders. If that fails or is interrupted, the old file stays whole."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    target = Path(os.path.expanduser(path))
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device must be written to, not replaced.
        else:
            _replace(Path(os.path.realpath(target)), data)
    except OSError as error:
        remedy = _REMEDIES.get(error.errno or 0)
        reason = Message(f"file.remedy.{remedy}") if remedy else system_reason(error)
        raise _unwritable(path, reason) from error


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    _sweep(target.parent)
    draft = target.with_name(_DRAFTS.replace("*", secrets.token_hex(8)))
    try:
        if not _write_unseen(draft, data):
            with open(draft, "xb") as file:
                _fill(file, data)
        with suppress(OSError):  # There may be no old file, and some disks keep no modes.
            shutil.copymode(target, draft)
        _rename(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _fill(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def _write_unseen(draft: Path, data: bytes) -> bool:
    """Linux can write a file that has no name until it is whole, so a kill leaves nothing."""
    if not (nameless := getattr(os, "O_TMPFILE", 0)):
        return False
    try:
        with open(os.open(draft.parent, nameless | os.O_WRONLY, 0o666), "wb") as file:
            _fill(file, data)
            # Given a descriptor, Python calls linkat, which follows the link in /proc.
            os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
    except OSError:
        return False  # Not every disk can. A real fault will show again in the ordinary way.
    return True


def _rename(draft: Path, target: Path) -> None:
    for pause in _PAUSES:
        try:
            return os.replace(draft, target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _BUSY_ON_WINDOWS:
                raise
        time.sleep(pause)
    return os.replace(draft, target)


def _sweep(folder: Path) -> None:
    """Remove abandoned drafts. A folder may be large, so it is not listed at every write."""
    now = time.time()
    if now < _next_sweep.get(folder, 0):
        return
    _next_sweep[folder] = now + _ABANDONED_AFTER
    for draft in folder.glob(_DRAFTS):
        with suppress(OSError):
            if now - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()

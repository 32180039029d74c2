"""Bytes from and to the disk."""

import errno
import os
import tempfile
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path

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

# It can only be read by setting it. A temporary file would otherwise be its owner's alone.
os.umask(_UMASK := os.umask(0o077))

# Windows refuses to replace a file while a reader, a virus scanner or an indexer has it open.
_BUSY_ON_WINDOWS = (5, 32, 33)
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)


def check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise FileError(at(source, Message("file.too_large", n=MAX_BYTES // 2**20)))


def read_bytes(path: str | Path, *, bounded: bool = True) -> bytes:
    """A file's content. If `bounded`, no more is read than the size limit allows."""
    try:
        with open(os.path.expanduser(path), "rb") as file:
            content = file.read(MAX_BYTES + 1 if bounded else -1)
    except FileNotFoundError:
        raise FileError(at(str(path), _missing(Path(path)))) from None
    except OSError as error:
        reason = Message("system.EISDIR") if os.path.isdir(path) else system_reason(error)
        raise FileError(at(str(path), Message("file.unreadable", reason=reason))) from None
    except ValueError:
        raise FileError(Message("file.bad_name", name=shown(str(path)))) from None
    if bounded:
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
    mode = target.stat().st_mode if target.exists() else 0o666 & ~_UMASK
    handle, draft = tempfile.mkstemp(".tmp", ".randori-", target.parent)
    try:
        with open(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        with suppress(OSError):  # Some disks keep no modes.
            os.chmod(draft, mode)
        _rename(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _rename(draft: str, target: Path) -> None:
    for pause in _PAUSES:
        try:
            return os.replace(draft, target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _BUSY_ON_WINDOWS:
                raise
        time.sleep(pause)
    return os.replace(draft, target)

"""Bytes from and to the disk."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ..errors import FileError, nearest, shown

MAX_BYTES = 5 * 2**20

_REMEDIES = {
    errno.ENOSPC: "The disk is full: free some space or choose another folder.",
    errno.EDQUOT: "The disk quota is used up: free some space or choose another folder.",
    errno.EROFS: "The disk is read-only: choose another folder.",
    errno.EACCES: "It is read-only or open in another program: close it or choose another place.",
    errno.EISDIR: "It is a folder: give a file's name.",
    errno.EEXIST: "A file stands where its folder should be.",
    errno.ENOTDIR: "A file stands where its folder should be.",
}


def check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise FileError(f"{source}: the file is over the limit of 5 MB. Split it or trim it.")


def read_bytes(path: str | Path) -> bytes:
    """A file's content. No more is read than the size limit allows."""
    try:
        with open(os.path.expanduser(path), "rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError(f"{path}: there is no such file.{_neighbour(Path(path))}") from None
    except OSError as error:
        reason = "It is a folder, not a file" if os.path.isdir(path) else error.strerror
        raise FileError(f"{path}: cannot be read. {reason}.") from None
    except ValueError:
        raise FileError(f"{shown(str(path))} is not a file's name.") from None
    check_size(len(content), str(path))
    return content


def _neighbour(path: Path) -> str:
    with suppress(OSError):
        if close := nearest(path.name, (file.name for file in islice(path.parent.iterdir(), 2000))):
            return f" Did you mean '{path.with_name(close)}'?"
    return ""


def check_writable(folder: Path) -> None:
    """For long work, whose results should not turn out to have nowhere to go."""
    existing = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not existing.is_dir():
        raise FileError(f"{folder}: cannot be written. A file stands where a folder should be.")
    if not os.access(existing, os.W_OK):
        raise FileError(f"{folder}: cannot be written. It is read-only: choose another place.")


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
        reason = _REMEDIES.get(error.errno or 0, f"{error.strerror or error}.")
        raise FileError(f"{path}: cannot be written. {reason}") from error


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".randori-{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, and some disks keep no modes.
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()

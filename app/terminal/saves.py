"""Where the terminal's fights are kept."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

from ...env.errors import FileError
from ...env.folders import data_folder
from ...env.places import system_reason
from ...env.words import Message
from ..console import command_line

LAST = "last"


def folder() -> Path:
    return data_folder() / "records"


def new_path(wanted: Path | None) -> Path:
    """A place for a new fight that holds no other."""
    if wanted is not None:
        if os.path.lexists(os.path.expanduser(wanted)):
            again = command("play", "--resume", wanted)
            raise FileError(Message("terminal.exists", path=wanted, command=again))
        return wanted
    try:
        return _reserved()
    except OSError as error:
        problem = Message("terminal.unwritable", path=folder(), reason=system_reason(error))
        raise FileError(problem) from None


def _reserved() -> Path:
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    folder().mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder() / f"{stamp}{f'-{number}' if number > 1 else ''}.json"
        try:
            path.touch(exist_ok=False)  # Two terminals may start in the same second.
        except FileExistsError:
            continue
        break
    return path


def find(name: str) -> Path:
    """A record by its path, by its name in the data folder, or `last` for the latest played.

    The page's fights are found too.
    """
    if os.path.exists(name):
        return Path(name)
    files = (*(data_folder() / "fights").glob("*.json"), *folder().glob("*.json"))
    kept = {path.stem: path for path in files if path.stat().st_size}
    if name != LAST:
        return kept.get(name, Path(name))
    if not kept:
        raise FileError(Message("terminal.no_fights", path=folder()))
    return max(kept.values(), key=lambda path: path.stat().st_mtime_ns)


def command(*arguments: object) -> str:
    """A command line to copy. A record in the data folder goes by its short name."""
    return command_line(
        a.stem if isinstance(a, Path) and a.parent == folder() else a for a in arguments
    )

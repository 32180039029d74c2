"""Where the terminal's fights are kept, and how each was set up."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Annotated, Any

from ...env.errors import FileError
from ...env.files import validate
from ...env.folders import data_folder
from ...env.model.checked import Checked, whole
from ...env.places import system_reason
from ...env.play.fight import Fight
from ...env.words import Message
from ...eval.coach.unasked import presume_unasked
from ..console import command_line

LAST = "last"

_NOTE = "terminal"
PAGE_NOTE = "page"


class BoutSetup(Checked):
    """What a resumed fight needs beyond its record. It travels in the record's notes."""

    side: Annotated[int, whole(0, 1)] = 0
    bot: str = "trained"
    language: str = "en"
    coach: bool = True
    real_dice: bool = False
    auto_defence: bool = True

    @classmethod
    def of(cls, fight: Fight, path: Path) -> "BoutSetup":
        """Also notes who chose each move, in a fight that was saved without that."""
        if PAGE_NOTE in fight.notes:
            from ..web.table.table import TableFight

            table = TableFight.resume(fight, str(path))
            table.noted()
            return cls(side=table.own_side)
        setup = validate(cls, fight.notes.get(_NOTE, {}), f"{path}, notes")
        if _NOTE in fight.notes:
            presume_unasked(fight, fight.game.team(1 - setup.side), auto_defence=setup.auto_defence)
        return setup

    def but(self, **given: Any) -> "BoutSetup":
        """With those options changed that the user gave."""
        return BoutSetup(**self.model_dump() | {k: v for k, v in given.items() if v is not None})

    def write_into(self, fight: Fight) -> None:
        fight.notes.pop(PAGE_NOTE, None)
        fight.notes[_NOTE] = self.model_dump()
        fight.notes.setdefault("started", datetime.now().astimezone().isoformat())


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

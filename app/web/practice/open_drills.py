"""The drills that were set, one file each, so that they outlive a reload and a restart."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from ....env.errors import RandoriError
from ....env.files import check_format, read_stored, validate, write_stored
from ....env.model.checked import Checked
from ....env.play.moves import Move
from ....eval.coach import Drill
from ....eval.coach.history import SavedPosition
from ...validation import Refusal

FORMAT = 3
KEPT_DRILLS = 32


class _SavedDrill(Checked):
    position: SavedPosition
    theme: str
    moves: tuple[tuple[str, int | None], ...]
    exact: bool
    answer: tuple[str, int | None] | None = None
    daily: int | None = None


class OpenDrills:
    def __init__(self, progress: Path) -> None:
        self.folder = progress / "drills"

    def add(self, drill: Drill) -> str:
        """The oldest make way. Their answers are in the progress already."""
        id_ = secrets.token_hex(8)
        self.save(id_, drill, None)
        with suppress(FileNotFoundError):  # A second server may be clearing them too.
            paths = sorted(self.folder.glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
            for path in paths[:-KEPT_DRILLS]:
                path.unlink()
        return id_

    def save(self, id_: str, drill: Drill, answer: Move | None) -> None:
        position = SavedPosition.of(drill.position)
        saved = _SavedDrill(
            position=position,
            theme=drill.theme,
            moves=drill.moves,
            exact=drill.exact,
            answer=answer,
            daily=drill.daily,
        )
        data = {"format": FORMAT, **saved.model_dump(mode="json")}
        write_stored(self.folder / f"{id_}.json", data)

    def load(self, id_: str) -> tuple[Drill, Move | None]:
        """A drill, and its first answer if it has one."""
        path = self.folder / f"{id_}.json"
        if not re.fullmatch("[0-9a-f]{16}", id_) or not path.is_file():
            raise Refusal("not_found")
        try:
            data = check_format(read_stored(path), "progress", FORMAT, path.name)
            saved = validate(_SavedDrill, data, path.name)
            position = saved.position.position()
        except RandoriError as error:
            raise Refusal("damaged", error.args[0]) from None
        moves = tuple(Move(*move) for move in saved.moves)
        answer = Move(*saved.answer) if saved.answer else None
        return Drill(position, saved.theme, moves, saved.exact, saved.daily), answer

"""The finished practice fights that are not in the progress yet.

A review takes seconds, and the server may stop before it ends. So each such fight has an empty file
here, named after it.
"""

from contextlib import suppress
from pathlib import Path


class ReviewQueue:
    """It raises nothing: on a disk that refuses it, the review reports that it was not recorded."""

    def __init__(self, progress: Path) -> None:
        self.folder = progress / "unreviewed"

    def add(self, id_: str) -> None:
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            (self.folder / id_).touch()

    def discard(self, id_: str) -> None:
        with suppress(OSError):
            (self.folder / id_).unlink()

    def ids(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("*"))

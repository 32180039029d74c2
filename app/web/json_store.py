"""A pydantic model that is kept in a versioned JSON file."""

import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from ...env.errors import RandoriError
from ...env.files import check_format, validate, write_atomically
from ...env.words import Message

Content = TypeVar("Content", bound=BaseModel)


def as_json(content: BaseModel) -> dict[str, Any]:
    return content.model_dump(mode="json")


class JsonStore(Generic[Content]):
    """A damaged file reads as empty, and is set aside before it is replaced."""

    def __init__(
        self,
        path: Path,
        model: type[Content],
        dump: Callable[[Content], dict[str, Any]] = as_json,
        version: int = 1,
    ) -> None:
        """`version` is the format that is written. The model must also read the earlier ones."""
        self.path, self.model, self.dump, self.version = path, model, dump, version
        self.damage: RandoriError | None = None
        """Why the file could not be read when it was last asked for."""

    def read(self) -> Content:
        try:
            content = self._content()
        except RandoriError as error:
            self.damage = error
            return self.model()
        self.damage = None
        return content

    def _content(self) -> Content:
        source = str(self.path)
        try:
            # Not the reader of users' files, whose limits a full library would pass.
            data = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return self.model()
        except json.JSONDecodeError as error:
            raise RandoriError(Message("library.broken", path=source, line=error.lineno)) from None
        except (OSError, ValueError, RecursionError):
            raise RandoriError(Message("library.unreadable", path=source)) from None
        return validate(self.model, check_format(data, "saved", self.version, source), source)

    def write(self, content: Content) -> None:
        try:
            self._content()
        except RandoriError:
            names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
            write_atomically(next(p for p in names if not p.exists()), self.path.read_bytes())
        data = {"format": self.version} | self.dump(content)
        write_atomically(self.path, json.dumps(data, ensure_ascii=False, indent=1) + "\n")
        self.damage = None


def write_together(writes: Sequence[tuple[JsonStore[Any], BaseModel]]) -> None:
    """Write several files. If one cannot be written, those before it are put back as they were."""
    with ExitStack() as rollback:
        for store, content in writes:
            before = store.path.read_bytes() if store.path.exists() else None
            store.write(content)
            if before is None:
                rollback.callback(store.path.unlink)
            else:
                rollback.callback(write_atomically, store.path, before)
        rollback.pop_all()

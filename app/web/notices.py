"""What is said to a person about a request: above all, what a file's reader only warns of."""

import logging
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel, Field, JsonValue

from ...env.kernel import compiling
from ...env.words import Message, phrases
from .plain_words import plain

MOST_NOTICES = 5
# However many other warnings a file brings, the columns that were ignored are named.
_ALWAYS_SHOWN = ("roster.ignored", "roster.own", "roster.no_use")

# Messages that only give another its place or its full stop, and the value that holds that other.
_FRAMES = {"place.at": "problem", "problem.must": "reason", "problem.sentence": "text"}


class Notice(BaseModel):
    message: str = Field(description="For people, in the language asked for.")
    detail: str | None = Field(default=None, description="More about it.")
    code: str | None = Field(default=None, description="Names the message in every language.")
    parameters: dict[str, JsonValue] = Field(default={}, description="What fills the message in.")

    @classmethod
    def of(cls, said: object, detail: object = None) -> "Notice":
        """From a message, an error that holds one, or plain text."""
        code, values = _gist(said)
        return cls(
            message=_worded(plain(said)),
            detail=None if detail is None else _worded(plain(detail)),
            code=code,
            parameters={name: _as_json(value) for name, value in values.items()},
        )


class Upshot(BaseModel):
    warnings: list[Notice] = Field(description="What was skipped or guessed in the file.")


def _gist(said: object) -> tuple[str | None, dict[str, object]]:
    """The code and values of what is wrong, with `place` for where."""
    held = said.args[0] if isinstance(said, BaseException) and said.args else said
    if not isinstance(held, Message):
        return None, {}
    if held.code not in _FRAMES:
        return held.code, held.values
    code, values = _gist(held.values[_FRAMES[held.code]])
    places = [one["place"] for one in (held.values, values) if "place" in one]
    return code, values | ({"place": phrases().format_field(places, "")} if places else {})


def _worded(said: object) -> str:
    return phrases().text(said).encode(errors="replace").decode()  # It may quote half a character.


def _as_json(value: object) -> JsonValue:
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    if value is None or isinstance(value, int):
        return value
    return value if isinstance(value, float) and math.isfinite(value) else _worded(value)


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.thread, self.count = threading.get_ident(), 0
        self.heard: list[Notice] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread != self.thread:  # Other threads are serving other requests.
            return
        if record.name == compiling.log.name:  # The page has its own way to say that.
            return
        said = record.getMessage() if record.args else record.msg
        always = _gist(said)[0] in _ALWAYS_SHOWN
        self.count += not always
        if always or self.count <= MOST_NOTICES:
            self.heard.append(Notice.of(said))


@contextmanager
def noticed() -> Iterator[list[Notice]]:
    """A list that fills with the warnings given meanwhile."""
    logger, listener = logging.getLogger("randori"), _Listener()
    logger.addHandler(listener)
    try:
        yield listener.heard
    finally:
        logger.removeHandler(listener)
    if (rest := listener.count - MOST_NOTICES) > 0:
        listener.heard.append(Notice.of(Message("library.more_warnings", n=rest)))

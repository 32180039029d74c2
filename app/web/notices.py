"""What a file's reader only warns of, which a terminal would show and the page must too."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel, Field

from ..wording import Wording
from ..wording.faults import in_russian

MOST_NOTICES = 5


class Notice(BaseModel):
    message: str = Field(description="For people, in the language asked for.")
    detail: str | None = Field(None, description="More about it, in English.")

    @classmethod
    def of(cls, english: str, words: Wording, otherwise: str) -> "Notice":
        """`otherwise` is the key of what to say in Russian if the message is not a known one."""
        english = english.encode(errors="replace").decode()  # It may quote half of a character.
        if words.language == "en":
            return cls(message=english, detail=None)
        return cls(message=in_russian(english, words.say(otherwise)), detail=english)


class _Listener(logging.Handler):
    def __init__(self, words: Wording) -> None:
        super().__init__(logging.WARNING)
        self.words, self.thread = words, threading.get_ident()
        self.heard: list[Notice] = []

    def emit(self, record: logging.LogRecord) -> None:
        # Other threads are serving other requests.
        if record.thread == self.thread and len(self.heard) < MOST_NOTICES:
            self.heard.append(Notice.of(record.getMessage(), self.words, "refusal.check"))


@contextmanager
def noticed(words: Wording) -> Iterator[list[Notice]]:
    """A list that fills with the warnings given meanwhile."""
    logger, listener = logging.getLogger("randori"), _Listener(words)
    logger.addHandler(listener)
    try:
        yield listener.heard
    finally:
        logger.removeHandler(listener)

"""A user's own words in a rules file: one text, or a text for each language."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from ..errors import shown, suggest
from ..words import LANGUAGES, Message

MAX_TEXT = 300


def one_of(word: Any, known: Iterable[str], kind: str) -> str:
    """The word, or a ValueError that offers the nearest one of its kind."""
    known = list(known)
    if word not in known:
        hint = suggest(str(word), known) if known else Message("rulebook.none_defined")
        raise ValueError(Message(f"rulebook.unknown.{kind}", word=shown(word), hint=hint))
    return str(word)


def _text(given: Any) -> Any:
    """Text, or a text for each language."""
    if isinstance(given, Mapping) and given:
        return {one_of(code, LANGUAGES, "language"): _line(text) for code, text in given.items()}
    return None if given is None else _line(given)


def _line(text: Any) -> str:
    line = " ".join(text.split()) if isinstance(text, str) else ""
    if not 0 < len(line) <= MAX_TEXT or any(unicodedata.category(c) in ("Cc", "Cs") for c in line):
        raise ValueError(Message("must.be_a_line", most=MAX_TEXT, found=shown(text)))
    return line


Text = Annotated[str | dict[str, str] | None, BeforeValidator(_text)]

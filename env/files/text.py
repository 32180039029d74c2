"""Bytes to text, in the encodings that editors and spreadsheets save.

General detectors need more text than a fighter's sheet has. Knowing that the text is Russian or
Western European, a look at its words is enough.
"""

import codecs
import logging
import re
from itertools import islice

from ..errors import FileError
from ..places import at, inside
from ..words import Message
from .disk import check_size

log = logging.getLogger(__name__)

# The mark of UTF-32 begins with that of UTF-16, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

_LOWER, _UPPER = "а-яёіїєґў", "А-ЯЁІЇЄҐЎ"
_RUSSIAN = re.compile(f"[{_UPPER}]+|(?:[{_UPPER}]?[{_LOWER}]+)(?:[{_UPPER}][{_LOWER}]+)*")
_WESTERN = re.compile("(?=.*[A-Za-z])(?!.*[^A-Za-z]{3})[A-Za-zÀ-ÿŠšŽžŒœ]+|[àèéÀÈÉ]")

# What Excel saves as "CSV" in Russia and in the West, then as "CSV (MS-DOS)" and "(Macintosh)".
_LEGACY = {
    "Windows-1251": _RUSSIAN,
    "Windows-1252": _WESTERN,
    "CP866": _RUSSIAN,
    "Mac-Cyrillic": _RUSSIAN,
}
_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\s«»„“”‘’–—…№°×·•±§©®™€£½¼¾]){1,40}")


def decode(data: bytes | str, source: str) -> str:
    """A file's text, with every line ending in "\\n"."""
    check_size(len(data), source)
    text = data if isinstance(data, str) else _guess(data, source)
    if "\0" in text:
        raise FileError(at(source, Message("file.not_text")))
    # Joined files keep their marks in the middle, and DOS programs end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    text = re.sub("\r{1,2}\n|\r", "\n", text)
    # A sheet copied out of a chat or a manual may bring its code fence. Line numbers are kept.
    if text.startswith("```") and text.rstrip().endswith("\n```"):
        return text[text.index("\n") : text.rindex("```")]
    return text


def _guess(data: bytes, source: str) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if not encoding and 0 in data:
        # Spaces, digits and line ends have a zero byte in UTF-16, always on the same side.
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
        if not {"\n", "\r", " ", ":"} & set(data.decode(encoding, "replace")):
            encoding = "utf-8"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if not encoding and (text := _legacy(data, source)):
            return text
        line = Message("place.line", n=data.count(b"\n", 0, error.start) + 1)
        raise FileError(at(inside(source, line), Message("file.unknown_encoding"))) from None


def _legacy(data: bytes, source: str) -> str | None:
    oddness = {name: _oddness(data.decode(name, "replace"), word) for name, word in _LEGACY.items()}
    encoding = min(oddness, key=oddness.__getitem__)
    text = data.decode(encoding, "replace")
    if oddness[encoding] > 0.15 or "\ufffd" in text:
        return None
    if encoding != "Windows-1251":
        log.warning(at(source, Message("file.read_as", encoding=encoding)))
    return text


def _oddness(text: str, natural: re.Pattern[str]) -> float:
    """The share of words beyond ASCII that no one would have typed."""
    found = (match[0] for match in _WORD.finditer(text))
    words = list(islice((word for word in found if not word.isascii()), 5000))
    return sum(not natural.fullmatch(word) for word in words) / max(len(words), 1)

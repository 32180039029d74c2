"""Bytes to text, in the encodings that editors and spreadsheets save."""

import logging
import re

import chardet

from ..errors import FileError
from ..places import at, inside
from ..words import Message

log = logging.getLogger(__name__)

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Excel saves as CSV in Russia and in the West. With Mac Cyrillic or KOI8-R among them, names
# in Windows-1251 are misread several times as often.
_CODE_PAGES = {"cp1251": "Windows-1251", "cp1252": "Windows-1252", "cp866": "CP866"}
# Below it lies UTF-8 with a stray byte, which must not be read as a code page.
_LEAST_CONFIDENCE = 0.004
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")


def decode(data: bytes | str, source: str) -> str:
    """A file's text, with every line ending in "\\n"."""
    text = data if isinstance(data, str) else _decode(data, source)
    if "\0" in text:
        raise FileError(at(source, Message("file.not_text")))
    text = re.sub("\r{1,2}\n|\r", "\n", text)
    # Joined files keep their marks in the middle, and DOS programs end a file with Ctrl-Z.
    text = re.sub("(?m)^\ufeff+", "", text).removesuffix("\x1a")
    # A sheet copied out of a chat or a manual may bring its code fence. Line numbers are kept.
    if text.startswith("```") and text.rstrip().endswith("\n```"):
        return text[text.index("\n") : text.rindex("```")]
    return text


def _decode(data: bytes, source: str) -> str:
    # English keys would outvote a few Russian names. UTF-16 and 32, with their zeros, go whole.
    telling = b" ".join(word for word in _WORD.findall(data) if not word.isascii())
    found = chardet.detect(
        data if 0 in data else telling,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        compat_names=False,
    )
    encoding = found["encoding"] if found["confidence"] >= _LEAST_CONFIDENCE else "utf-8"
    if encoding is None:
        raise FileError(at(source, Message("file.not_text")))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = Message("place.line", n=data.count(b"\n", 0, error.start) + 1)
        raise FileError(at(inside(source, line), Message("file.unknown_encoding"))) from None
    if encoding in _CODE_PAGES:
        log.warning(at(source, Message("file.read_as", encoding=_CODE_PAGES[encoding])))
    return text

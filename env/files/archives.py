"""The zip archive of an xlsx workbook, unpacked within limits."""

import io
import posixpath
import zipfile
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

from ..errors import FileError
from ..places import at
from ..words import Message

MAX_UNPACKED_BYTES = 30 * 2**20
MAX_PARTS = 1000
MAX_TAGS = 1_000_000


class Archive(NamedTuple):
    sheets: dict[str, bytes]
    """Each sheet's XML, by its title."""
    text_sizes: list[int]
    """The length of each text that cells may share."""
    calculated: bool
    """False if it was written by a program that leaves formulas for the spreadsheet to work out."""


def open_archive(data: bytes, source: str) -> Archive:
    parts = _unpack(data, source)
    book = fromstring(parts["/xl/workbook.xml"])
    links = fromstring(parts["/xl/_rels/workbook.xml.rels"])
    files = {link.get("Id"): _path("/xl", link.get("Target", "")) for link in links}
    sheets = {
        sheet.attrib["name"]: parts[files[link]]
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        for key, link in sheet.items()
        if key.endswith("}id")
    }
    texts = fromstring(parts.get("/xl/sharedstrings.xml", b"<sst/>"))
    stale = any(one.get("fullCalcOnLoad") in ("1", "true") for one in book.iterfind("{*}calcPr"))
    return Archive(sheets, [len("".join(text.itertext())) for text in texts], not stale)


def _path(folder: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(folder, name.replace("\\", "/"))).lower()


def _unpack(data: bytes, source: str) -> dict[str, bytes]:
    too_large = FileError(at(source, Message("workbook.too_large")))
    unpacked, tags = {}, 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise too_large
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Other methods unpack with no bound on memory.")
            # The stated size may be false: read no more, and the checksum fails if it was.
            with archive.open(part) as packed:
                content = packed.read(part.file_size + 1)
            text = content.replace(b"\0", b"")
            if (tags := tags + text.count(b"<") - text.count(b"</")) > MAX_TAGS:
                raise too_large
            if b"<!ENTITY" in text:
                raise zipfile.BadZipFile("No spreadsheet declares entities, which can multiply.")
            unpacked[_path("/", part.filename)] = content
    return unpacked

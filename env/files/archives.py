"""The zip archive of an xlsx workbook, made safe and readable for openpyxl."""

import io
import re
import zipfile
from typing import NamedTuple

from ..errors import FileError
from ..places import at
from ..words import Message

MAX_UNPACKED_BYTES = 30 * 2**20
MAX_PARTS = 1000
MAX_TAGS = 1_000_000
MAX_OTHER_TAGS = 200_000  # In a part such as the styles, which openpyxl holds whole.

# Strict OOXML differs, as far as cells go, only in its namespaces.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/")
_TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_ASKS_TO_CALCULATE = re.compile(rb"""calcPr[^<>]{0,500}fullCalcOnLoad=["'](1|true)""")


class Archive(NamedTuple):
    file: io.BytesIO
    calculated: bool
    """False if it was written by a program that leaves formulas for the spreadsheet to work out."""


def open_archive(data: bytes, source: str) -> Archive:
    too_large = FileError(at(source, Message("workbook.too_large")))
    tags, calculated = 0, True
    with (
        zipfile.ZipFile(io.BytesIO(data)) as archive,
        zipfile.ZipFile(file := io.BytesIO(), "w") as plain,
    ):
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
            found = text.count(b"<") - text.count(b"</")
            tags += found
            holds_cells = b"<sheetData" in text or b"<sst" in text
            if tags > MAX_TAGS or (found > MAX_OTHER_TAGS and not holds_cells):
                raise too_large
            if b"<!ENTITY" in text:
                raise zipfile.BadZipFile("No spreadsheet declares entities, which can multiply.")
            if "workbook" in part.filename and _ASKS_TO_CALCULATE.search(text):
                calculated = False
            plain.writestr(part.filename, _STRICT.sub(_TRANSITIONAL, content))
    return Archive(file, calculated)

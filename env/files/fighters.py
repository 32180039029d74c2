"""Fighters from a shipped name, a document or a roster."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from ...configs import FOLDER
from ..errors import FileError, shown, suggest
from ..model.fighters import Fighter
from ..model.rules import Rules
from .disk import check_size, read_bytes
from .documents import check_format, parse_document, write_document
from .rules import RulesSource, load_rules
from .sheets import SheetReader
from .tables import NO_HEADER, find_header, sheets_below, split_rows
from .text import decode
from .words import fold, tidy
from .workbooks import read_workbook

FighterSource = Fighter | Mapping[str, Any] | str | Path

FORMAT = 1

_DOCUMENTS = (".yaml", ".yml", ".json")
_TABLES = (".csv", ".tsv", ".xlsx")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def load_fighter(source: FighterSource, rules: RulesSource = None) -> Fighter:
    """A fighter from a shipped name, a file, `FILE:NAME` or a mapping of a sheet's keys.

    Its weapon and clothing must be in the rules. A ready Fighter is checked only if they are given.
    """
    if isinstance(source, Fighter):
        if rules is not None:
            load_rules(rules).check_equipment(source)
        return source
    if isinstance(source, str | Path):
        return find_fighter(source, load_rules(rules), Path())
    return sheet_to_fighter(source, load_rules(rules), "the fighter")


def load_roster(path: str | Path | None = None, rules: RulesSource = None) -> list[Fighter]:
    """The fighters in a file, or with no file the shipped ones."""
    if path is None:
        return list(_shipped().values())
    return parse_fighters(read_bytes(path), str(path), rules)


def parse_fighters(data: bytes, filename: str, rules: RulesSource = None) -> list[Fighter]:
    """The fighters in a file's content: CSV, TSV, xlsx, or YAML or JSON with one or a list."""
    check_size(len(data), filename)
    reader = SheetReader(load_rules(rules))
    if data.startswith(b"PK\x03\x04"):
        return reader.roster(_workbook_sheets(data, filename, reader), filename)
    if data.startswith(_OLD_EXCEL):
        raise FileError(
            f"{filename}: this is an old or password-protected workbook. Save it as xlsx or CSV."
        )

    text, path = decode(data, filename), PurePath(filename)
    if path.suffix.lower() not in _DOCUMENTS:
        rows = split_rows(text, filename)
        if rows and (header := find_header(rows)):
            sheets = sheets_below(header, rows, filename, reader.equipment)
            return reader.roster(((f"row {number}", sheet) for number, sheet in sheets), filename)
        if path.suffix.lower() in _TABLES or ":" not in text:
            raise FileError(f"{filename}: {NO_HEADER}")

    document = parse_document(text, filename)
    if not isinstance(document, list):
        document = check_format(document, "fighter", FORMAT, filename)
        if list(document) != ["fighters"] or not isinstance(document["fighters"], list):
            return [reader.fighter(document, filename, default_name=path.stem or "fighter")]
        document = document["fighters"]  # As `randori fighters --json` prints them.
    return reader.roster(((f"fighter {n}", sheet) for n, sheet in enumerate(document, 1)), filename)


def save_fighter(fighter: Fighter, path: str | Path) -> None:
    write_document(path, {"format": FORMAT} | fighter.model_dump())


def sheet_to_fighter(sheet: Any, rules: Rules, place: str) -> Fighter:
    if isinstance(sheet, Mapping):
        sheet = check_format(sheet, "fighter", FORMAT, place)
    return SheetReader(rules).fighter(sheet, place, default_name="fighter")


def find_fighter(source: str | Path, rules: Rules, folder: Path | None) -> Fighter:
    """A shipped fighter, or one in a file under `folder`. With no folder, no file is opened."""
    text = str(source)
    if isinstance(source, str) and fold(text) in _shipped():
        return _shipped()[fold(text)]
    if folder is not None:
        path, name = _split(text, folder)
        is_path = isinstance(source, Path) or name is not None or path.suffix or "/" in text
        if is_path or os.path.isfile(path):
            return _pick(load_roster(path, rules), name, path)
    elsewhere = "a file, or FILE:NAME" if folder else "a whole sheet"
    raise FileError(
        f"No shipped fighter is named {shown(text)}. {suggest(text, _shipped())} "
        f"For one of your own, give {elsewhere}."
    )


def _split(text: str, folder: Path) -> tuple[Path, str | None]:
    """FILE and NAME. Either may hold a colon, so the colon that follows a file is the one."""
    cuts = [
        (text, None),
        *((text[:i], text[i + 1 :]) for i, c in enumerate(text[:1000]) if c == ":"),
    ]
    paths = [(folder / os.path.expanduser(file.replace("\0", "")), name) for file, name in cuts]
    existing = [(path, name) for path, name in paths if os.path.exists(path)]
    likely = [(path, name) for path, name in paths if path.suffix.lower() in _DOCUMENTS + _TABLES]
    return (existing or likely or paths)[0]


def _pick(fighters: list[Fighter], name: str | None, path: Path) -> Fighter:
    names = [fighter.name for fighter in fighters]
    if name is None:
        if len(fighters) > 1:
            raise FileError(
                f"{path}: there are {len(fighters)} fighters here. Name one: {path}:{names[0]}"
            )
        return fighters[0]
    for fighter in fighters:
        if fighter.name.casefold() == tidy(name).casefold():
            return fighter
    raise FileError(f"{path}: no fighter is named {shown(name)}. {suggest(name, names)}")


def _workbook_sheets(data: bytes, source: str, reader: SheetReader) -> Iterator[tuple[str, Any]]:
    found = read_workbook(data, source)
    if not found:
        raise FileError(f"{source}: {NO_HEADER}")
    for title, header, rows in found:
        page = f"sheet {shown(title)}"
        for number, sheet in sheets_below(header, rows, f"{source}, {page}", reader.equipment):
            yield f"{page}, row {number}", sheet


@cache
def _shipped() -> dict[str, Fighter]:
    return {fighter.name: fighter for fighter in load_roster(FOLDER / "roster.csv")}

"""Fighters from a shipped name, a document or a roster."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from ...configs import FOLDER, shipped
from ..errors import FileError, RandoriError, shown, suggest
from ..model.examples import STANDARD, named_rulebook
from ..model.fighters import Fighter
from ..model.fitting import fits
from ..model.problems import key_name
from ..model.rules import Rules
from ..places import at, inside
from ..words import Message
from .delimited import read_delimited
from .disk import check_size, read_bytes
from .documents import check_format, parse_document, write_document
from .formats import NEWEST, sheets_format
from .rules import RulesSource, load_rules
from .sheets import GivenSheet, SheetReader, written_sheet
from .spellings import find_name, suggest_name
from .text import decode
from .workbooks import read_workbook

FighterSource = Fighter | Mapping[str, Any] | str | Path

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
    return sheet_to_fighter(source, load_rules(rules), Message("place.the_fighter"))


def load_roster(path: str | Path | None = None, rules: RulesSource = None) -> list[Fighter]:
    """The fighters in a file, or with no file the shipped ones that fit the rules. Never empty."""
    if path is not None:
        return parse_fighters(read_bytes(path), str(path), rules)
    if fighters := shipped_fighters(rules):
        return fighters
    raise FileError(Message("shipped_fighters.none"))


def every_shipped_fighter() -> dict[str, Fighter]:
    """By name, whichever rulebook each was written for."""
    return {name: one for book in _rosters() for name, one in _fighters_of(book).items()}


def shipped_fighters(rules: RulesSource = None) -> list[Fighter]:
    """The sheets of all the shipped rulebooks that fit these rules: perhaps none."""
    in_force = load_rules(rules)
    return [fighter for fighter in every_shipped_fighter().values() if fits(fighter, in_force)]


def parse_fighters(data: bytes, filename: str, rules: RulesSource = None) -> list[Fighter]:
    """The fighters in a file's content: CSV, TSV, xlsx, or YAML or JSON with one or a list."""
    check_size(len(data), filename)
    reader = SheetReader(load_rules(rules))
    if data.startswith(b"PK\x03\x04"):
        return reader.roster(_workbook_sheets(data, filename, reader), filename)
    if data.startswith(_OLD_EXCEL):
        raise FileError(at(filename, Message("workbook.old")))

    text, path = decode(data, filename), PurePath(filename)
    if path.suffix.lower() not in _DOCUMENTS:
        if table := read_delimited(text, filename, reader.headers):
            return reader.roster(table.sheets(reader), filename)
        if path.suffix.lower() in _TABLES or ":" not in text:
            raise _no_header(filename, reader)

    document = parse_document(text, filename)
    if not isinstance(document, list):
        document = check_format(document, "fighter", NEWEST, filename)
        if list(document) != ["fighters"] or not isinstance(document["fighters"], list):
            return [reader.fighter(document, filename, default_name=path.stem or "fighter")]
        document = document["fighters"]  # As `randori fighters --json` prints them.
    sheets = (GivenSheet(Message("place.fighter", n=n), one) for n, one in enumerate(document, 1))
    return reader.roster(sheets, filename)


def save_fighter(fighter: Fighter, path: str | Path) -> None:
    write_document(path, {"format": sheets_format([fighter])} | written_sheet(fighter))


def sheet_to_fighter(sheet: Any, rules: Rules, place: str) -> Fighter:
    if isinstance(sheet, Mapping):
        sheet = check_format(sheet, "fighter", NEWEST, place)
    return SheetReader(rules).fighter(sheet, place, default_name="fighter")


def find_fighter(source: str | Path, rules: Rules, folder: Path | None) -> Fighter:
    """A shipped fighter, or one in a file under `folder`. With no folder, no file is opened."""
    text = str(source)
    known = _find_shipped(text) if isinstance(source, str) else None
    if known and fits(fighter := known[0], rules):
        return fighter
    if folder is not None:
        path, name = _split(text, folder)
        is_path = isinstance(source, Path) or name is not None or path.suffix or "/" in text
        if is_path or os.path.isfile(path):
            return _pick(load_roster(path, rules), name, path)
    names = [fighter.name for fighter in shipped_fighters(rules)]
    if known:
        hint = Message(f"shipped_fighters.{'others' if names else 'none'}", names=names)
        fighter, book = known
        try:
            rules.check_equipment(fighter)
        except RandoriError as error:
            values = {"name": fighter.name, "book": book, "why": error.args[0], "hint": hint}
            raise FileError(Message("shipped_fighters.unfit", **values)) from None
    own = Message("file.fighter.give_file") if folder else Message("file.fighter.give_sheet")
    hint = suggest_name(text, names) if names else Message("shipped_fighters.none")
    raise FileError(Message("file.fighter.not_shipped", name=shown(text), hint=hint, own=own))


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
            example = f"{path}:{names[0]}"
            raise FileError(
                at(str(path), Message("roster.name_one", n=len(names), example=example))
            )
        return fighters[0]
    if known := find_name(name, names):
        return fighters[names.index(known)]
    problem = Message("roster.nobody", name=shown(name), hint=suggest(name, names))
    raise FileError(at(str(path), problem))


def _workbook_sheets(data: bytes, source: str, reader: SheetReader) -> Iterator[GivenSheet]:
    found = read_workbook(data, source, reader.headers)
    if not found:
        raise _no_header(source, reader)
    for page, table in found:
        for sheet in table.sheets(reader):
            yield sheet._replace(place=inside(page, sheet.place))


def _no_header(source: str, reader: SheetReader) -> FileError:
    keys = (
        reader.headers.required
        if reader.rules.base == "standard"
        else ("name", *reader.headers.skills)
    )
    return FileError(at(source, Message("roster.no_header", keys=[*map(key_name, keys)])))


def _find_shipped(word: str) -> tuple[Fighter, str] | None:
    """The rulebooks are read in turn, and only until one of them has the fighter."""
    for book in _rosters():
        if name := find_name(word, _fighters_of(book)):
            return _fighters_of(book)[name], book
    return None


@cache
def _rosters() -> dict[str, Path]:
    """By the rulebook that each was written for."""
    return {STANDARD: FOLDER / "roster.csv"} | shipped("rosters")


@cache
def _fighters_of(book: str) -> dict[str, Fighter]:
    return {one.name: one for one in load_roster(_rosters()[book], named_rulebook(book))}

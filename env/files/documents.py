"""YAML and JSON files: read, checked against a model, and written."""

import json
import math
import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ..errors import FileError, shown
from ..model.problems import explain
from ..places import at, inside
from ..words import Message, phrases
from .disk import check_size, read_bytes, write_atomically
from .plain_yaml import MAX_DEPTH, MAX_VALUES, dump_yaml, parse_yaml
from .text import decode

Model = TypeVar("Model", bound=BaseModel)

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
# Text copied from a web page or a chat is laid out with no-break spaces: letters, to YAML.
_LAYOUT_SPACES = re.compile("^[ \xa0]+|(?<=[:-])\xa0", re.MULTILINE)


def read_document(path: str | Path) -> Any:
    """The lists, mappings, text and numbers in a YAML or JSON file. An empty file gives None."""
    return parse_document(read_bytes(path), str(path))


def parse_document(data: bytes | str, source: str) -> Any:
    """The same for a file's content. `source` is its name, for messages."""
    check_size(len(data), source)
    text = decode(data, source)
    named_json = source.lower().endswith(".json")
    if text.lstrip().startswith(("{", "[")) or (named_json and text.strip()):
        try:
            return _parse_json(text, source, MAX_VALUES)
        except json.JSONDecodeError as error:
            if named_json:
                raise _not_json(error, source) from None
    return parse_yaml(_LAYOUT_SPACES.sub(lambda spaces: " " * len(spaces[0]), text), source)


def _not_json(error: json.JSONDecodeError, source: str) -> FileError:
    place = inside(source, Message("place.line", n=error.lineno))
    return FileError(at(place, Message("file.bad_json", reason=error.msg)))


def _parse_json(text: str, source: str, max_values: float = math.inf) -> Any:
    too_deep = FileError(at(source, Message("file.too_deep", n=MAX_DEPTH)))

    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise FileError(at(source, Message("file.key_twice", key=shown(key))))
            found[key] = value
        return found

    def number(digits: str) -> float:
        if len(digits) > 100 or not math.isfinite(float(digits)):
            raise FileError(at(source, Message("file.bad_number", found=shown(digits))))
        return int(digits) if digits.lstrip("-").isdigit() else float(digits)

    counted = count(1)

    def check(value: Any, depth: int) -> None:
        if next(counted) > max_values:
            raise FileError(at(source, Message("file.too_many_values", n=MAX_VALUES)))
        if depth > MAX_DEPTH:
            raise too_deep
        if isinstance(value, list | dict):
            for inner in (*value, *value.values()) if isinstance(value, dict) else value:
                check(inner, depth + 1)
        elif isinstance(value, str) and _HALF_CHARACTER.search(value):
            raise FileError(at(source, Message("file.half_character", found=shown(value))))

    try:
        document = json.loads(
            text,
            object_pairs_hook=mapping,
            parse_int=number,
            parse_float=number,
            parse_constant=number,
        )
    except RecursionError:
        raise too_deep from None
    check(document, 0)
    return document


def validate(model: type[Model], data: Any, source: str) -> Model:
    """The data as a pydantic model, or one FileError that names each wrong key."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise FileError(explain(error, model, source)) from None


def check_format(data: Any, kind: str, newest: int, source: str) -> dict[str, Any]:
    """Refuse what is not a mapping, or is of a newer `format`. Return it without that key.

    `kind` names the file in messages: a key under `file.kind` in the catalogue, such as "rules" or
    "saved fight", or a Message. A file without the key is of format 1.
    """
    if phrases().has(code := f"file.kind.{kind}"):
        kind = Message(code)
    if not isinstance(data, Mapping):
        raise FileError(at(source, Message("file.not_a_mapping", kind=kind, found=shown(data))))
    version = data.get("format", 1)
    if isinstance(version, str) and re.fullmatch("[0-9]{1,9}", version):
        version = int(version)
    if type(version) not in (int, float) or version < 1 or version % 1:
        raise FileError(at(source, Message("file.bad_format", found=shown(version))))
    if version > newest:
        problem = Message("file.newer", kind=kind, found=shown(version), newest=newest)
        raise FileError(at(source, problem))
    return {key: value for key, value in data.items() if key != "format"}


def write_document(path: str | Path, data: Any) -> None:
    """Write JSON if the name ends in .json, and YAML otherwise.

    What `read_document` would refuse is refused here, and the old file stays.
    """
    if str(path).lower().endswith(".json"):
        text = json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    else:
        text = dump_yaml(data)
    content = text.encode(errors="backslashreplace")
    parse_document(content, str(path))
    write_atomically(path, content)


def read_stored(path: str | Path, *, bounded: bool = False) -> Any:
    """JSON that Randori wrote for itself. It grows with use, so its values are not counted.

    A file that people may hand to each other is `bounded` by the limit on bytes.
    """
    text = decode(read_bytes(path, bounded=bounded), str(path))
    try:
        return _parse_json(text, str(path)) if text.strip() else None
    except json.JSONDecodeError as error:
        raise _not_json(error, str(path)) from None


def write_stored(path: str | Path, data: Any, *, bounded: bool = False) -> None:
    """What `read_stored` would refuse is refused here, and the old file stays."""
    content = (json.dumps(data, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
    if bounded:
        check_size(len(content), str(path))
    _parse_json(content.decode(), str(path))
    write_atomically(path, content)

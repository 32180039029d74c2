"""YAML read as people mean it, within limits.

PyYAML parses, and the values are built here. Its own loaders follow YAML 1.1, where `no` is false,
`010` is 8, `1:30` is 90 and `2e-3` is text; they also let a repeated key replace the first, and set
no bound on nesting or aliases.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from ..errors import FileError, shown
from ..places import at, inside
from ..words import Message

MAX_DEPTH = 32
MAX_VALUES = 300_000

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,30}(_[0-9]{3}){0,9}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?")
_TEXT_TAG = "tag:yaml.org,2002:str"


def parse_yaml(text: str, source: str) -> Any:
    try:
        return _Builder(yaml.parse(text, _PARSER), source).document()
    except yaml.MarkedYAMLError as error:
        raise FileError(_syntax_message(error, text, source)) from None
    except (yaml.YAMLError, ValueError) as error:
        if isinstance(error, FileError):
            raise
        odd = re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        place = _line(source, text.count("\n", 0, odd.start()) + 1) if odd else source
        raise FileError(at(place, Message("file.yaml.control"))) from None


def _line(source: str, number: int) -> Message:
    return inside(source, Message("place.line", n=number))


def _syntax_message(error: yaml.MarkedYAMLError, text: str, source: str) -> Message:
    lines = text.rstrip().split("\n")
    # The parser notices an open quote or bracket late, and the fix belongs where it opened.
    opened = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if opened else error.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    if re.match(" *\t", lines[number - 1]):
        fix = Message("file.yaml.tabs")
    else:
        fix = Message("file.yaml.layout")
    return at(_line(source, number), Message("file.yaml.invalid", reason=error.problem, fix=fix))


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], source: str) -> None:
        self.events = events
        self.source = source
        self.size = 0  # Values so far, with an alias counted as all that it stands for.
        self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # A value, its size and its height.

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, 0)
                if found is not None and value is not None:
                    raise self.refusal(event, Message("file.yaml.second_document"))
                found = found if value is None else value
        return found

    def value(self, event: Any, depth: int, *, as_text: bool = False) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(event, Message("file.yaml.no_anchor", name=shown(event.anchor)))
            value, size, height = self.anchors[event.anchor]
            self.count(event, size, depth + height)
            return value
        if event.tag not in (None, _TEXT_TAG):
            raise self.refusal(event, Message("file.yaml.tag", tag=shown(event.tag)))

        size_before, deepest_before, self.deepest = self.size, self.deepest, depth
        self.count(event, 1 + len(getattr(event, "value", "")) // 32, depth)
        if isinstance(event, yaml.ScalarEvent):
            plain = event.implicit[0] and not (as_text and event.value)
            value = _scalar(event.value) if plain else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self.items()]
        else:
            value = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return value

    def mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self.items():
            key = self.value(event, depth, as_text=True)
            if not isinstance(key, str):
                raise self.refusal(event, Message("file.yaml.bad_key", key=shown(key)))
            if key in own:
                raise self.refusal(event, Message("file.key_twice", key=shown(key)))
            # A fighter may be called 007, 1.10 or True.
            value = self.value(next(self.events), depth, as_text=key.casefold() in ("name", "имя"))
            if key != "<<":
                own[key] = value
                continue
            for base in value if isinstance(value, list) else [value]:
                if not isinstance(base, dict):
                    raise self.refusal(event, Message("file.yaml.bad_merge"))
                merged = base | merged
        return merged | own

    def items(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def count(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.refusal(event, Message("file.too_deep", n=MAX_DEPTH))
        if self.size > MAX_VALUES:
            raise self.refusal(event, Message("file.yaml.too_many_values", n=MAX_VALUES))

    def refusal(self, event: Any, reason: Message) -> FileError:
        return FileError(at(_line(self.source, event.start_mark.line + 1), reason))


def _scalar(text: str) -> Any:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text


class _Dumper(yaml.SafeDumper):
    """Quotes whatever text this module, or any other reader, would take for something else."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = None if _scalar(data) == data and data.isprintable() else '"'
        return self.represent_scalar(_TEXT_TAG, data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def dump_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False)

"""Messages reworded for people at the page, who have no command line and edit no files.

A phrase under `plain.CODE` in the catalogue stands in for the message of that code.
"""

from ...env.errors import FileError, RandoriError
from ...env.model.lines import LINE_KEYS
from ...env.words import Message, capital, catalogue, phrases

# Where the page's forms have their labels, by the keys that files use.
_LABELS = ("page.setting", "page.column", "page.entry", "page.lines", "page")
# For some messages, the value that holds the key of a setting or the name of an entry.
_SETTINGS = {"die.no_face": "key", "die.too_low": "key"}
_ENTRIES = [f"rulebook.sheet_has.{kind}" for kind in ("skill", "technique", "condition")]


def plain(said: object, *, in_file: bool = True) -> object:
    """A fault in a file that was uploaded keeps its place, spelt as it is in that file."""
    if isinstance(said, RandoriError):
        in_file = isinstance(said, FileError)
    if isinstance(said, Exception) and len(said.args) == 1 and isinstance(said.args[0], Message):
        said = said.args[0]
    if type(said) is list:
        return [plain(one, in_file=in_file) for one in said]
    if not isinstance(said, Message):
        return said
    values = {key: plain(value, in_file=in_file) for key, value in said.values.items()}
    if key := _SETTINGS.get(said.code):
        values[key] = _label(str(values[key]))
    if said.code in _ENTRIES:
        values["word"] = _spaced(str(values["word"]))
    if not in_file and type(place := values.get("place")) is str:
        table, *rest = place.split(".")
        keys = (f"{table}.{key}" if key in LINE_KEYS else key for key in rest[1:])
        steps = [_label(table), *map(_spaced, rest[:1]), *map(_label, keys)]
        values["place"] = capital(" · ".join(map(phrases().text, steps)))
    code = f"plain.{said.code}"
    return Message(code if phrases().has(code) else said.code, **values)


def _label(key: str) -> str:
    """The label of a key's field, without the remark that may follow it."""
    texts = (catalogue(phrases().language).get(f"{part}.{key}") for part in _LABELS)
    label = next((text for text in texts if isinstance(text, str) and "{" not in text), None)
    return label.partition(" (")[0] if label else _spaced(key)


def _spaced(name: str) -> str:
    return name.replace("_", " ")

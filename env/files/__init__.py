"""Users' files read into checked values. Whatever is wrong with one raises FileError.

The `load_` functions take a path, a shipped name or a value. The `parse_` functions take a file's
bytes and touch no path, so they are the ones for uploads.
"""

from .disk import MAX_BYTES, check_writable, read_bytes, write_atomically
from .documents import (
    check_format,
    parse_document,
    read_document,
    read_stored,
    validate,
    write_document,
    write_stored,
)
from .fighters import (
    FighterSource,
    load_fighter,
    load_roster,
    parse_fighters,
    save_fighter,
    shipped_fighters,
)
from .rules import RulesSource, load_rules, parse_rules, save_rules
from .scenes import SceneSource, load_scene, parse_scene, save_scene, scenes_for

__all__ = [
    "MAX_BYTES",
    "FighterSource",
    "RulesSource",
    "SceneSource",
    "check_format",
    "check_writable",
    "load_fighter",
    "load_roster",
    "load_rules",
    "load_scene",
    "parse_document",
    "parse_fighters",
    "parse_rules",
    "parse_scene",
    "read_bytes",
    "read_document",
    "read_stored",
    "save_fighter",
    "save_rules",
    "save_scene",
    "scenes_for",
    "shipped_fighters",
    "validate",
    "write_atomically",
    "write_document",
    "write_stored",
]

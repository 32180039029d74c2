"""The rulebooks that have names: the standard game, and the examples in `configs/rules`."""

import functools
from pathlib import Path

import yaml

from ...configs import shipped
from .bases import STANDARD_FILE
from .rules import Rules

STANDARD = "standard"


def rulebook_files() -> dict[str, Path]:
    """The file of each, the standard game first."""
    return {STANDARD: STANDARD_FILE} | shipped("rules")


@functools.cache
def named_rulebook(name: str) -> Rules:
    settings = yaml.safe_load(rulebook_files()[name].read_text(encoding="utf-8"))
    del settings["format"]
    return Rules() if name == STANDARD else Rules(**settings)


def rulebook_name(rules: Rules) -> str | None:
    """The name of these very rules, if they have one. Their lines to read aloud may differ."""
    books = ((name, named_rulebook(name).without_lines) for name in rulebook_files())
    return next((name for name, book in books if book == rules.without_lines), None)

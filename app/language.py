"""`--lang` for every command, and `--help` in that language.

A command needs no code for it: it runs inside `speaking`. Its help is `help.COMMAND.about` in the
catalogue, and a parameter's is `help.COMMAND.PARAMETER`. An option that commands share gives its
key as its `help`.
"""

import copy
import os
from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Any

import typer

from ..env.errors import RandoriError, suggest
from ..env.words import LANGUAGES, Message, phrases
from .usage import SpokenContext

FLAG = "--lang"
VARIABLE = "RANDORI_LANG"

LanguageOption = Annotated[
    str | None, typer.Option(FLAG, metavar="|".join(LANGUAGES), help="help.shared.lang")
]


def language_asked(arguments: Sequence[str]) -> str | None:
    """Read ahead of the parser, whose help and complaints must already be in the language."""
    asked = os.environ.get(VARIABLE) or None
    options = list(takewhile(lambda word: word != "--", arguments))
    for before, word in zip(["", *options], options, strict=False):
        if before == FLAG or word.startswith(f"{FLAG}="):
            asked = word.removeprefix(f"{FLAG}=")
    if asked is not None and asked not in LANGUAGES:
        hint = suggest(asked, LANGUAGES)
        raise RandoriError(Message("error.language", language=asked, hint=hint))
    return asked


def localise(group: Any, asked: str | None) -> None:
    """Give each command of a group the group's `--lang`, and word all their help."""
    shared = copy.copy(next(option for option in group.params if FLAG in option.opts))
    shared.expose_value = False
    for name, command in group.commands.items():
        # A command declares the option itself to learn whether any language was asked for.
        if own := next((option for option in command.params if FLAG in option.opts), None):
            own.default, own.envvar, own.show_default, own.help = asked, None, False, shared.help
        else:
            command.params.append(copy.copy(shared))
        _word_help(name, command)
    _word_help("randori", group)


def _word_help(name: str, command: Any) -> None:
    words, command.context_class = phrases(), SpokenContext
    if words.has(about := f"help.{name}.about"):
        command.help = words.say(about)
    for parameter in command.params:
        keys = (f"help.{name}.{parameter.name}", parameter.help or "")
        parameter.help = next((words.say(key) for key in keys if words.has(key)), parameter.help)

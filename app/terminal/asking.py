"""What the player types, read as a move or a command."""

import sys
from collections.abc import Sequence

from rich.text import Text

from ...env.errors import MalformedError
from ...env.play.game import Position
from ...env.play.moves import Move
from ..console import out
from ..wording import LANGUAGES, Wording
from ..wording.shipped_names import name_in, position_in


def ask(question: str) -> str:
    """One line of input. Raises EOFError when there will be no more."""
    out.print(Text(f"{question} > ", style="bold"), end="")
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    except UnicodeDecodeError:
        line = "\ufffd\n"
    if not (line and sys.stdin.isatty()):
        out.print(line.strip()[:80])  # Nothing else echoes input that comes from a pipe.
    if not line:
        raise EOFError
    return line.strip()


def command_in(text: str) -> str | None:
    """The command that a word names in any language, so that the keyboard need not be switched."""
    for language in LANGUAGES:
        for command, spellings in Wording(language).names("terminal.command").items():
            if text.casefold() in spellings.split():
                return command
    return None


def number_in(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 4 else None


def move_in(
    words: Wording, text: str, position: Position, moves: Sequence[Move], unknown: str = "unknown"
) -> Move:
    """The move meant by a number in the menu, or by the start of its name and of its target's."""
    number = number_in(text)
    if number and number <= len(moves):
        return moves[number - 1]
    typed, shown = _words(text), position_in(words, position)
    options = position.options(unavailable=True) if typed else []
    named = [option for option in options if typed in _spellings(position, option.move)]
    if not named:
        named = [o for o in options if any(_begins(typed, s) for s in _spellings(position, o.move))]
    legal = [option.move for option in named if option.legal]
    if len(legal) == 1:
        return legal[0]
    if legal:
        choices = (f"{moves.index(move) + 1} {words.move(shown, move)}" for move in legal)
        raise MalformedError(words.say("terminal.ambiguous", moves=", ".join(choices)))
    if named:
        raise MalformedError(f"{words.move(shown, named[0].move)}: {words.unavailable(named[0])}.")
    quoted = words.say("quoted", text=text[:40])
    raise MalformedError(words.say(f"terminal.{unknown}", text=quoted, count=len(moves)))


def _spellings(position: Position, move: Move) -> list[list[str]]:
    names = [
        move.action,
        *(Wording(language).label(position.game, move.action) for language in LANGUAGES),
        *(Wording(language).choice(position, move.action) for language in LANGUAGES),
    ]
    targets = [""]
    if move.target is not None:
        targets += (name_in(Wording(one), position.game.names[move.target]) for one in LANGUAGES)
    return [_words(f"{name} {target}") for name in names for target in targets]


def _begins(typed: list[str], spelling: list[str]) -> bool:
    return len(typed) <= len(spelling) and all(map(str.startswith, spelling, typed))


def _words(text: str) -> list[str]:
    return text.casefold().replace("_", " ").replace("→", " ").replace("ё", "е").split()

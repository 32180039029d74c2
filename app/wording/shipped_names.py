"""Fighters under other names: the shipped ones in the reader's language, or any as it is told."""

import functools
import re
from collections.abc import Collection
from dataclasses import replace

from ...env.play.fight import Step
from ...env.play.game import Game, Position
from ...env.words import LANGUAGES, Phrases, phrases

_NUMBERED = re.compile(r"(.*?)((?: [0-9]+)*)", re.DOTALL)


def split_number(name: str) -> tuple[str, str]:
    """`Guard 2` as `Guard` and ` 2`."""
    parts = _NUMBERED.fullmatch(name)
    assert parts
    return parts[1], parts[2]


def translated(name: str, words: Phrases) -> str:
    """A shipped fighter's name in any language, in this one. Other names stay as they are."""
    stem, number = split_number(name)
    key = _shipped().get(stem)
    return name if key is None else words.name("fighter", key) + number


def in_language(game: Game, words: Phrases, keep: Collection[str] = ()) -> tuple[str, ...]:
    """The names on a game's sheets, translated but for those in `keep`."""
    names = (sheet.name for sheet in game.fighters)
    return tuple(name if name in keep else translated(name, words) for name in names)


def under_names(position: Position, names: tuple[str, ...]) -> Position:
    """The same position with these names on its sheets. Any beyond its last row are ignored."""
    game = position.game
    names = names[: len(game.fighters)]
    if names == tuple(sheet.name for sheet in game.fighters):
        return position
    return Position(_renamed(game, names), position.states)


def name_in(words: Phrases, name: str) -> str:
    """As `translated`. A name as typed in a command, `guard`, changes too, except in English."""
    if words.language == "en":
        return translated(name, words)
    stem, number = split_number(name)
    return translated(words.name("fighter", stem) + number, words)


def position_in(words: Phrases, position: Position) -> Position:
    return under_names(position, tuple(name_in(words, one.name) for one in position.game.fighters))


def step_in(words: Phrases, step: Step) -> Step:
    before, after = (position_in(words, position) for position in (step.before, step.after))
    return replace(step, before=before, after=after)


@functools.lru_cache(maxsize=32)
def _renamed(game: Game, names: tuple[str, ...]) -> Game:
    pairs = zip(game.fighters, names, strict=True)
    return replace(game, fighters=tuple(one.model_copy(update={"name": n}) for one, n in pairs))


@functools.cache
def _shipped() -> dict[str, str]:
    return {
        name: key
        for language in LANGUAGES
        for key, name in phrases(language).names("fighter").items()
    }

"""Shipped fighters under their names in the reader's language, whichever the fight began in."""

import functools
import re
from dataclasses import replace

from ...env.play.fight import Edit, Step
from ...env.play.game import Game
from ...env.play.position import Position
from ...env.words import LANGUAGES, Phrases, phrases


def name_in(words: Phrases, name: str) -> str:
    """`Guard 2` becomes `Стражник 2`. A user's own name stays, and in English so does `guard`."""
    stem = re.sub(r" \d+$", "", name)
    key = _shipped().get(stem)
    if key is None or (key == stem and words.language == "en"):
        return name
    return words.name("fighter", key) + name.removeprefix(stem)


def position_in(words: Phrases, position: Position) -> Position:
    return Position(game_in(words, position.game), position.states)


def game_in(words: Phrases, game: Game) -> Game:
    names = [name_in(words, fighter.name) for fighter in game.fighters]
    if names == [fighter.name for fighter in game.fighters]:
        return game
    sheets = (sheet.but(name=name) for sheet, name in zip(game.fighters, names, strict=True))
    return replace(game, fighters=tuple(sheets))


def step_in(words: Phrases, step: Step) -> Step:
    before = position_in(words, step.before)
    if isinstance(step.event, Edit):
        after = position_in(words, step.after)
        return Step(before, replace(step.event, position=after), after)
    return Step(before, step.event, Position(before.game, step.after.states))


@functools.cache
def _shipped() -> dict[str, str]:
    """Every spelling of a shipped name, with its key."""
    names = (phrases(language).names("fighter").items() for language in LANGUAGES)
    return {spelling: key for pairs in names for key, name in pairs for spelling in (key, name)}

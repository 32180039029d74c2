"""The shipped fighters' names as the page shows them."""

from dataclasses import replace

from ...env.position import Position

_RUSSIAN = {
    "abel": "Абель",
    "baker": "Бейкер",
    "boxer": "Боксёр",
    "bouncer": "Вышибала",
    "cossack": "Казак",
    "cutthroat": "Головорез",
    "deserter": "Дезертир",
    "docker": "Грузчик",
    "drunk": "Пьяница",
    "guard": "Стражник",
    "judoka": "Дзюдоист",
    "master": "Мастер",
    "teacher": "Учитель",
    "thug": "Громила",
    "wrestler": "Борец",
}


def fighter_names(language: str) -> dict[str, str]:
    return _RUSSIAN if language == "ru" else {name: name.capitalize() for name in _RUSSIAN}


def renamed(position: Position, language: str) -> Position:
    """The same position, with its shipped fighters named in a language."""
    names = fighter_names(language)
    sheets = (one.but(name=names.get(one.name, one.name)) for one in position.game.fighters)
    return Position(replace(position.game, fighters=tuple(sheets)), position.states)

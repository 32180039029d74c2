"""A language's phrases, read from its YAML file, and the figures that go into them."""

import functools
import string
from collections.abc import Iterable
from importlib import resources
from typing import Any

import yaml

from ...env.errors import RandoriError, suggest

LANGUAGES = ("en", "ru")


@functools.cache
def catalogue(language: str) -> dict[str, Any]:
    """Each phrase, or list of phrasings, under its dotted key."""
    text = resources.files(__package__).joinpath(f"{language}.yaml").read_text(encoding="utf-8")
    return dict(_flattened(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


def _flattened(tree: dict[str, Any], prefix: str = "") -> Iterable[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


class Phrases(string.Formatter):
    """In a phrase, `{n:die}` is a counted noun, `{p:%}` a chance and `{x:points}` a figure."""

    def __init__(self, language: str = "en") -> None:
        if language not in LANGUAGES:
            raise RandoriError(f"There is no language '{language}'. {suggest(language, LANGUAGES)}")
        self.language = language
        self._phrases = catalogue(language)

    def say(self, key: str, variant: int = 0, /, **values: object) -> str:
        phrase = self._phrases[key]
        if isinstance(phrase, list):
            phrase = phrase[variant % len(phrase)]
        return self.vformat(phrase, (), values)

    def has(self, key: str) -> bool:
        return key in self._phrases

    def names(self, kind: str) -> dict[str, str]:
        """All the shipped names of a kind: `action`, `skill`, `weapon`, `level` and so on."""
        prefix = f"{kind}."
        return {k.removeprefix(prefix): v for k, v in self._phrases.items() if k.startswith(prefix)}

    def name(self, kind: str, key: str) -> str:
        return str(self._phrases.get(f"{kind}.{key}", key))

    def count(self, number: int, noun: str) -> str:
        """`3 dice`, `21 кубик`."""
        return f"{number} {self._phrases[f'counted.{noun}'][self._plural_form(abs(number))]}"

    def _plural_form(self, number: int) -> int:
        if self.language == "en":
            return int(number != 1)
        if 11 <= number % 100 <= 14:
            return 2
        return 0 if number % 10 == 1 else 1 if 2 <= number % 10 <= 4 else 2

    def percent(self, chance: float) -> str:
        """Only what is certain shows as 0% or 100%."""
        if 1e-9 < chance < 0.005:
            return "<1%"
        return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"

    def points(self, figure: float, *, signed: bool = False) -> str:
        """One decimal, after which a Russian noun has the same form whatever the number."""
        size = f"{abs(figure):.1f}"
        sign = "" if size == "0.0" else "−" if figure < 0 else "+" if signed else ""
        return sign + size.replace(".", self.say("decimal_mark"))

    def listed(self, items: Iterable[str], joint: str = "and") -> str:
        *most, last = items
        return self.say(joint, most=", ".join(most), last=last) if most else last

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "%":
            return self.percent(value)
        if format_spec == "points":
            return self.points(value)
        return self.count(int(value), format_spec) if format_spec else str(value)


def capital(text: str) -> str:
    """A sentence may open with a quotation mark."""
    at = int(text.startswith(("“", "«")))
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]

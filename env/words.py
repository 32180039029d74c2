"""The one catalogue of everything that Randori says, and the figures that go into its phrases.

The catalogue is `configs/words/LANGUAGE/*.yaml`, a file for each subject. A phrase is a text, a
list of phrasings, or plural forms (`one`, `few`, `many`, `other`) chosen by the value `n`. In a
text, `{n:die}` is a counted noun, `{p:%}` a chance, `{x:points}` a figure with one decimal,
`{n:number}` a whole number with its thousands marked, and `{names:and}` or `{names:or}` a list.
`{x:score}` is a score out of 100, and `{faults:lines}` puts each item on a line of its own.
"""

import copy
import functools
import string
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol, Self

import yaml
from babel import Locale, numbers

from ..configs import FOLDER

LANGUAGES = ("en", "ru")
PLURAL_FORMS = {"one", "few", "many", "other"}

_language = ContextVar("language", default="en")


@functools.cache
def catalogue(language: str) -> dict[str, Any]:
    """Each phrase under its dotted key."""
    phrases: dict[str, Any] = {}
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    for path in sorted((FOLDER / "words" / language).glob("*.yaml")):
        for key, phrase in _flattened(yaml.load(path.read_text(encoding="utf-8"), loader)):
            if key in phrases:
                raise KeyError(f"{path} defines '{key}' a second time")
            phrases[key] = phrase
    return phrases


def _flattened(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict) and not value.keys() <= PLURAL_FORMS:
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


class Message(str):
    """A phrase that is not yet bound to a language: a code, and the values that fill it in.

    As a string it is the English, so it can go wherever text goes: into an error, a log record
    or a list of caveats. Whoever shows it to a person calls `Phrases.text`. A value may itself be
    a message, an error that holds one, or a list of them.
    """

    code: str
    values: dict[str, Any]

    def __new__(cls, code: str, /, **values: Any) -> Self:
        message = super().__new__(cls, phrases("en").say(code, **values))
        message.code, message.values = code, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.code,), self.values


class Label(str):
    """A user's own text, perhaps in several languages. As a string it is the English, if given."""

    texts: dict[str, str]

    def __new__(cls, given: str | dict[str, str]) -> Self:
        texts = given if isinstance(given, dict) else {"en": given}
        label = super().__new__(cls, texts.get("en") or next(iter(texts.values())))
        label.texts = texts
        return label


class Labelled(Protocol):
    @property
    def labels(self) -> dict[str, str]: ...


class Phrases(string.Formatter):
    """The catalogue in one language."""

    def __init__(self, language: str = "en") -> None:
        self.language = language
        self._phrases: Mapping[str, Any] = catalogue(language)
        self._locale = Locale(language)

    def say(self, key: str, variant: int = 0, /, **values: Any) -> str:
        phrase = self._phrases[key]
        if isinstance(phrase, list):
            phrase = phrase[variant % len(phrase)]
        if isinstance(phrase, dict):
            phrase = self._plural(phrase, values["n"])
        return self.vformat(phrase, (), values)

    def text(self, said: object) -> str:
        """A message, or an error that holds one, in this language. Other text stays as it is."""
        if isinstance(said, BaseException) and len(said.args) == 1:
            said = said.args[0] if isinstance(said.args[0], Message) else said
        if isinstance(said, Label):
            return said.texts.get(self.language, str(said))
        return self.say(said.code, **said.values) if isinstance(said, Message) else str(said)

    def under(self, rules: Labelled) -> Self:
        """The same, but `name` and `names` also know what some rules add, and their labels."""
        words = copy.copy(self)
        labels = {key: self.text(label) for key, label in rules.labels.items()}
        words._phrases = ChainMap(labels, catalogue(self.language))
        return words

    def has(self, key: str) -> bool:
        return key in self._phrases

    def names(self, kind: str) -> dict[str, Any]:
        """All the phrases of a kind: `action`, `skill`, `weapon`, `level` and so on."""
        prefix = f"{kind}."
        return {k.removeprefix(prefix): v for k, v in self._phrases.items() if k.startswith(prefix)}

    def name(self, kind: str, key: str) -> str:
        return str(self._phrases.get(f"{kind}.{key}", key))

    def count(self, number: int, noun: str) -> str:
        """`3 dice`, `21 кубик`."""
        return f"{self.number(number)} {self._plural(self._phrases[f'counted.{noun}'], number)}"

    def _plural(self, forms: dict[str, str], number: float) -> str:
        # Russian has `other` only for fractions, which take the form of `few`.
        return forms.get(self._locale.plural_form(abs(number))) or forms["few"]

    def number(self, figure: float, digits: int = 0, *, signed: bool = False) -> str:
        pattern = "#,##0" + ("." + "0" * digits if digits else "")
        size = numbers.format_decimal(round(abs(float(figure)), digits), pattern, self._locale)
        is_zero = round(figure, digits) == 0
        return ("" if is_zero else "−" if figure < 0 else "+" if signed else "") + size

    def points(self, figure: float, *, signed: bool = False) -> str:
        """One decimal, after which a Russian noun has the same form whatever the number."""
        return self.number(figure, 1, signed=signed)

    def score(self, figure: float, digits: int = 1) -> str:
        """A figure from 0 to 100. Only what is certain shows as either end."""
        least = 10.0**-digits
        if 1e-7 < figure < least / 2:
            return f"<{self.number(least, digits)}"
        if 100 - least / 2 <= figure < 100 - 1e-7:
            return f">{self.number(100 - least, digits)}"
        return self.number(figure, digits)

    def percent(self, chance: float, digits: int = 0) -> str:
        return f"{self.score(100 * chance, digits)}%"

    def listed(self, items: Iterable[object], joint: str = "and") -> str:
        *most, last = [self.text(item) for item in items] or [""]
        return self.say(joint, most=", ".join(most), last=last) if most else last

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in ("and", "or"):
            return self.listed(value, format_spec)
        if format_spec == "%":
            return self.percent(value)
        if format_spec in ("points", "score", "number"):
            return str(getattr(self, format_spec)(value))
        if format_spec in ("lines", "") and isinstance(value, list | tuple):
            return ("\n  " if format_spec else ", ").join(map(self.text, value))
        return self.count(int(value), format_spec) if format_spec else self.text(value)


@functools.cache
def _phrases(language: str) -> Phrases:
    return Phrases(language)


def phrases(language: str | None = None) -> Phrases:
    """The catalogue in a language; by default in the one being spoken."""
    return _phrases(language or _language.get())


def say(key: str, /, **values: Any) -> str:
    """A phrase in the language being spoken."""
    return phrases().say(key, **values)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Speak a language for the length of a command or a request."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def capital(text: str) -> str:
    """A sentence may open with a quotation mark."""
    at = int(text.startswith(("“", "«")))
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]

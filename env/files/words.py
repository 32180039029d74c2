"""The ways people write a key, a weapon or a number, in English and in Russian."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from ..errors import FileError, nearest, shown, suggest

# Soft hyphens, zero-width spaces and direction marks arrive unseen with pasted text.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")

# Three digits after the mark are left out: "1,000" is one to some and a thousand to others.
_NUMBER = re.compile(
    r"(?P<value>[-+]?\d{1,9}(?:[.,]\d{1,2})?(?:e\+0\d)?) ?(?P<dice>[dkкд](?P<sides>\d{1,3})?)?"
)


def tidy(text: str) -> str:
    """Text as it looks on the screen: no stray spaces, and one spelling for each letter."""
    text = " ".join(_INVISIBLE.sub("", text).split())
    # Normalising can take quadratic time, and nothing so long is a name.
    return unicodedata.normalize("NFC", text) if len(text) < 1000 else text


def fold(text: str) -> str:
    """What is left of a word when its case and spacing do not count."""
    text = unicodedata.normalize("NFKC", text[:1000]).casefold().replace("ё", "е")
    return tidy(re.sub("[-_–—−]", " ", text)).rstrip(":.")


class Words:
    """Known words and their other spellings. A word's own name wins over another's spelling."""

    def __init__(self, names: Iterable[str], others: Mapping[str, str] | None = None) -> None:
        self.names = list(names)
        self.spellings = {name: name for name in self.names}
        for name, listed in (others or {}).items():
            self.spellings |= dict.fromkeys(listed.split(", "), name) | self.spellings
        self._folded = {fold(spelling): name for spelling, name in self.spellings.items()}
        self._folded |= {fold(name): name for name in self.names}

    def find(self, word: object) -> str | None:
        if not isinstance(word, str):
            return None
        return self.spellings.get(word) or self._folded.get(fold(word))

    def hint(self, word: str) -> str:
        """The nearest spelling in either language, or else the words' own names."""
        return suggest(word, self.spellings if nearest(word, self.spellings) else self.names)

    def rename(self, given: Mapping[Any, Any], source: str) -> dict[str, Any]:
        """A mapping under the keys' own names. An unknown or repeated key is refused."""
        renamed: dict[str, Any] = {}
        for key, value in given.items():
            name = self.find(key)
            if name is None:
                raise FileError(f"{source}: unknown key {shown(key)}. {self.hint(str(key))}")
            if name in renamed:
                raise FileError(f"{source}: {name} is given twice, once as {shown(key)}. Keep one.")
            renamed[name] = value
        return renamed


SHEET_KEYS = {
    "name": "имя, боец, персонаж, fighter, character",
    "melee": "ближний бой, бб",
    "dodge": "уворот, уклонение",
    "athletics": "атлетика",
    "acrobatics": "акробатика",
    "health": "здоровье, хиты, hp, hit points",
    "clothing": "одежда, clothes",
    "weapon": "оружие",
}
WEAPONS = {
    "baton": "дубинка, резиновая дубинка",
    "knife": "нож",
    "sabre": "сабля, шашка, saber",
}
CLOTHING = {
    "clothed": "одет, одета, одетый, одетая, в одежде, одежда, кимоно",
    "bare": "голый, голая, голый торс, без одежды, раздет, раздета, обнажён, обнажённый",
    "oiled": "в масле, масло, намаслен, намаслена, намасленный, смазан маслом",
}
UNARMED = Words(["none"], {"none": "null, unarmed, no, -, нет, без оружия, безоружный, безоружен"})
SWITCHES = Words(["true", "false"], {"true": "yes, on, да, вкл", "false": "no, off, нет, выкл"})


def number(value: Any, *, die_sides: int | None = None) -> Any:
    """`7`, `7.0` or `7,0` as a number; given the die, also `7D`, `7К` and `7d6`.

    Anything else comes back as it is, for the model to refuse.
    """
    if not isinstance(value, str):
        return value
    text = unicodedata.normalize("NFKC", tidy(value[:100])).lower().replace("−", "-")
    match = _NUMBER.fullmatch(text.removeprefix("'"))
    if not match or (match["dice"] and not die_sides):
        return value
    if match["sides"] and int(match["sides"]) != die_sides:
        return value
    amount = float(match["value"].replace(",", "."))
    return int(amount) if amount.is_integer() else value

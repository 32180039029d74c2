"""The ways people write a key, a weapon or a number, in English and in Russian."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from ..errors import FileError, nearest, shown, suggest
from ..model.vocabulary import SKILLS
from ..places import at
from ..words import LANGUAGES, Message, phrases

# Soft hyphens, zero-width spaces and direction marks arrive unseen with pasted text.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")

# Three digits after the mark are left out: "1,000" is one to some and a thousand to others.
_NUMBER = re.compile(
    r"(?P<value>[-+]?\d{1,9}(?:[.,](?:\d{1,2}|\d{4,20}))?(?:e\+0\d)?)"
    r" ?(?P<dice>[dkкд](?P<sides>\d{1,3})?)?"
)
# A spreadsheet shows 0.1 * 70 as 7, and saves it as 7.000000000000001.
_NOISE = 1e-9


def tidy(text: str) -> str:
    """Text as it looks on the screen: no stray spaces, and one spelling for each letter."""
    text = " ".join(_INVISIBLE.sub("", text).split())
    # Normalising can take quadratic time, and nothing so long is a name.
    return unicodedata.normalize("NFC", text) if len(text) < 1000 else text


def fold(text: str) -> str:
    """What is left of a word when its case and spacing do not count."""
    text = unicodedata.normalize("NFKC", text[:1000]).casefold().replace("ё", "е")
    return tidy(re.sub("[-_–—−]", " ", text)).rstrip(":.")


class Spellings:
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

    def spelt(self, word: Any) -> Any:
        """A word's own name, or if it is unknown the word as it is."""
        return self.find(word) or word

    def hint(self, word: str) -> Message:
        """The nearest spelling in either language, or else the words' own names."""
        return suggest(word, self.spellings if nearest(word, self.spellings) else self.names)

    def rename(self, given: Mapping[Any, Any], source: str) -> dict[str, Any]:
        """A mapping under the keys' own names. An unknown or repeated key is refused."""
        renamed: dict[str, Any] = {}
        for key, value in given.items():
            name = self.find(key)
            if name is None:
                problem = Message("file.unknown_key", key=shown(key), hint=self.hint(str(key)))
                raise FileError(at(source, problem))
            if name in renamed:
                raise FileError(at(source, Message("file.spelt_twice", name=name, key=shown(key))))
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
# As the page labels them where room is short.
SHORT_KEYS = {
    "melee": "бой",
    "athletics": "athl, атл",
    "acrobatics": "acro, акроб",
    "health": "full health, здор, запас здоровья",
}
# What a sheet lists under rules that add them.
LIST_KEYS = {"techniques": "приёмы", "conditions": "состояния"}
NATURE_KEY = {"acts_as": "ведёт себя как"}
NATURES = Spellings(
    ["beast", "non_combatant"],
    {
        "beast": "animal, зверь, животное",
        "non_combatant": "noncombatant, мирный, мирная, мирный персонаж, некомбатант",
    },
)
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
UNARMED = Spellings(
    ["none"], {"none": "null, unarmed, no, -, нет, без оружия, безоружный, безоружен"}
)
SWITCHES = Spellings(["true", "false"], {"true": "yes, on, да, вкл", "false": "no, off, нет, выкл"})
DASHES = ("-", "–", "—", "−", "--")
_NOTHING = Spellings(["none"], {"none": "null, no, off, нет, выкл"})


def skill_spellings(skills: Iterable[str]) -> Spellings:
    """Some skills, shipped or added."""
    skills = list(skills)
    others = {skill: SHEET_KEYS[skill] for skill in SKILLS if skill in skills}
    return Spellings(skills, others | labels_of("added_skill", skills))


def labels_of(kind: str, names: Iterable[str]) -> dict[str, str]:
    """What the catalogue calls those of the names that it knows, as other spellings."""
    known = [name for name in names if phrases("en").has(f"{kind}.{name}")]
    return {name: ", ".join(phrases(code).name(kind, name) for code in LANGUAGES) for name in known}


def switch(value: Any) -> Any:
    """`yes` or `нет` as a truth value. Anything else comes back as it is."""
    return {"true": True, "false": False}.get(SWITCHES.find(value) or "", value)


def is_nothing(value: Any) -> bool:
    """Whether a value says that there is none."""
    if isinstance(value, str):
        return tidy(value) in ("", *DASHES) or bool(_NOTHING.find(value))
    return value is None or value is False


def items(value: Any) -> Any:
    """A list, or a text with commas between its items, as a list."""
    if is_nothing(value):
        return []
    if isinstance(value, str):
        return [item for item in map(tidy, re.split("[,;\n]", value)) if item]
    return list(value) if isinstance(value, tuple) else value


def percent(value: Any) -> Any:
    """`50` or `50%` as a number."""
    share = number(tidy(value).removesuffix("%")) if isinstance(value, str) else number(value)
    return value if isinstance(share, str) else share


def number(value: Any, *, die_sides: int | None = None) -> Any:
    """`7`, `7.0` or `7,0` as a number; given the die, also `7D`, `7К` and `7d6`.

    Anything else comes back as it is, for the model to refuse.
    """
    if isinstance(value, float):
        return _whole(value, value)
    if not isinstance(value, str):
        return value
    text = unicodedata.normalize("NFKC", tidy(value[:100])).lower()
    text = re.sub("^('?)[−–—] ?", r"\1-", text)
    match = _NUMBER.fullmatch(text.removeprefix("'"))
    if not match or (match["dice"] and not die_sides):
        return value
    if match["sides"] and int(match["sides"]) != die_sides:
        return value
    return _whole(float(match["value"].replace(",", ".")), value)


def _whole(amount: float, otherwise: Any) -> Any:
    return (
        round(amount) if abs(amount) < 1e15 and abs(amount - round(amount)) < _NOISE else otherwise
    )


def name_key(name: str) -> str:
    """What all the ways to write a fighter's name share: "Стражник 2" and "guard 2" are one."""
    folded = fold(name)
    base, _, count = folded.rpartition(" ")
    if count.isdigit() and base in _shipped_names():
        return f"{_shipped_names()[base]} {count}"
    return _shipped_names().get(folded, folded)


def find_name(word: str, names: Iterable[str]) -> str | None:
    """The fighter's name that a word means: in any case and, if shipped, in any language."""
    names = list(names)
    for spelling in (str, lambda name: tidy(name).casefold(), fold, name_key):
        wanted = spelling(word)
        if found := next((name for name in names if spelling(name) == wanted), None):
            return found
    return None


def suggest_name(word: str, names: Iterable[str]) -> Message:
    """The nearest of some fighters' names in any language, or else all of them."""
    names = list(names)
    labels = [phrases(language).name("fighter", name) for language in LANGUAGES for name in names]
    return suggest(word, names if nearest(word, names) or not nearest(word, labels) else labels)


@cache
def _shipped_names() -> dict[str, str]:
    labels = (phrases(language).names("fighter") for language in LANGUAGES)
    return {fold(label): name for some in labels for name, label in some.items()}

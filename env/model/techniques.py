"""Techniques and conditions, as a rules file writes them."""

import re
import string
import unicodedata
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from ..errors import shown, suggest
from ..words import LANGUAGES, Message
from . import vocabulary as v
from .checked import Checked, whole

MAX_WORD, MAX_TEXT = 40, 300

Dice = Annotated[int, whole(-v.MAX_AMOUNT, v.MAX_AMOUNT)]


def one_of(word: Any, known: Iterable[str], kind: str) -> str:
    """The word, or a ValueError that offers the nearest one of its kind."""
    known = list(known)
    if word not in known:
        hint = suggest(str(word), known) if known else Message("rulebook.none_defined")
        raise ValueError(Message(f"rulebook.unknown.{kind}", word=shown(word), hint=hint))
    return str(word)


def _identifier(word: str) -> str:
    if len(word) > MAX_WORD or not re.fullmatch(r"[^\W\d_]\w*", word):
        raise ValueError(Message("rulebook.identifier", word=shown(word), most=MAX_WORD))
    return word


Identifier = Annotated[str, AfterValidator(_identifier)]


def listed(most: int, *, repeats: bool = False) -> BeforeValidator:
    """A list of at most so many items. A single one needs no brackets."""

    def check(items: Any) -> Any:
        items = () if items is None else [items] if isinstance(items, str | Mapping) else items
        if isinstance(items, list | tuple):
            if len(items) > most:
                raise ValueError(Message("must.list_at_most", most=most, count=len(items)))
            for at, item in enumerate(items):
                if not repeats and isinstance(item, str) and item in items[:at]:
                    raise ValueError(Message("rulebook.twice", word=shown(item)))
        return items

    return BeforeValidator(check)


def _text(given: Any) -> Any:
    """Text, or a text for each language."""
    if isinstance(given, Mapping) and given:
        return {one_of(code, LANGUAGES, "language"): _line(text) for code, text in given.items()}
    return None if given is None else _line(given)


def _line(text: Any) -> str:
    line = " ".join(text.split()) if isinstance(text, str) else ""
    if not 0 < len(line) <= MAX_TEXT or any(unicodedata.category(c) in ("Cc", "Cs") for c in line):
        raise ValueError(Message("must.be_a_line", most=MAX_TEXT, found=shown(text)))
    return line


def _narration(given: str | dict[str, str] | None) -> Any:
    for text in given.values() if isinstance(given, dict) else [given or ""]:
        try:
            blanks = {blank[1:] for blank in string.Formatter().parse(text)}
        except ValueError:
            blanks = {("", "", "")}
        if not blanks <= {(None, None, None), ("actor", "", None), ("target", "", None)}:
            raise ValueError(Message("rulebook.narration"))
    return given


Text = Annotated[str | dict[str, str] | None, BeforeValidator(_text)]


class Effect(NamedTuple):
    """`{wound: 2}` is the kind `wound` with the argument 2."""

    kind: str
    argument: int | str | None = None

    @classmethod
    def read(cls, given: Any) -> "Effect":
        if isinstance(given, Effect):
            given = given.written()
        if isinstance(given, Mapping) and len(given) == 1:
            [(kind, argument)] = given.items()
        elif isinstance(given, str):
            kind, argument = given, None
        else:
            raise ValueError(Message("must.be_an_effect", found=shown(given)))
        one_of(kind, v.EFFECTS, "effect")
        if kind in v.CONDITION_EFFECTS:
            if not isinstance(argument, str):
                raise ValueError(Message("rulebook.needs_condition", effect=kind))
        elif kind not in v.HEALTH_EFFECTS:
            if argument is not None:
                raise ValueError(Message("rulebook.takes_nothing", effect=kind))
        elif argument != "throw_damage" and (argument is not None or kind == "hurt"):
            number = isinstance(argument, Real) and not isinstance(argument, bool)
            if not (number and abs(argument) <= v.MAX_AMOUNT and argument == int(argument)):
                raise ValueError(Message("rulebook.needs_number", effect=kind, most=v.MAX_AMOUNT))
            argument = int(argument)
        return cls(kind, argument)

    def written(self) -> str | dict[str, int | str]:
        return self.kind if self.argument is None else {self.kind: self.argument}


Effects = Annotated[
    tuple[
        Annotated[
            Effect,
            PlainValidator(Effect.read),
            PlainSerializer(Effect.written),
            WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "object"}]}),
        ],
        ...,
    ],
    listed(v.MAX_EFFECTS, repeats=True),
]


class Technique(Checked):
    """What an action needs, rolls and does. `Rules` checks the names in it."""

    needs: Annotated[tuple[str, ...], listed(v.MAX_NEEDS)] = ()
    skill: str | None = None
    dice: Dice = 0
    terms: Annotated[tuple[str, ...], listed(len(v.TERMS))] = ("held",)
    defences: Annotated[tuple[str, ...], listed(v.MAX_DEFENCES)] = ()
    effects: Effects
    on_failure: Effects = ()
    pierces: bool = False
    trained: bool = False
    label: Text = None
    narration: Annotated[Text, AfterValidator(_narration)] = None

    @model_validator(mode="after")
    def _check_the_roll(self) -> Self:
        if not self.effects:
            raise ValueError(Message("rulebook.no_effect"))
        for effect in self.on_failure:
            if effect.kind in v.COUNTING_EFFECTS:
                raise ValueError(Message("rulebook.failure_counts", effect=effect.kind))
        rolled = [key for key in ("defences", "on_failure") if getattr(self, key)]
        rolled += [effect.kind for effect in self.effects if effect.kind in v.COUNTING_EFFECTS]
        if rolled and self.skill is None:
            raise ValueError(Message("rulebook.needs_skill", what=rolled[0]))
        return self

    def __hash__(self) -> int:
        return hash((self.needs, self.skill, self.dice, self.effects))

    @property
    def facts(self) -> tuple[tuple[str, bool], ...]:
        """Each need as a fact and whether it must hold."""
        parts = (re.fullmatch(r"\s*(not\s+)?(.*?)\s*", need, re.DOTALL) for need in self.needs)
        return tuple((part[2], not part[1]) for part in parts if part)

    @property
    def aimed(self) -> bool:
        """Whether it names an enemy."""
        return (
            bool(self.defences)
            or any(fact in v.AIMED_FACTS or fact.startswith("target_") for fact, _ in self.facts)
            or any(term in v.AIMED_TERMS for term in self.terms)
            or any(effect.kind in v.AIMED_EFFECTS for effect in self.effects + self.on_failure)
        )

    def does(self, *kinds: str) -> bool:
        """Whether it has one of these effects when it lands."""
        return any(effect.kind in kinds for effect in self.effects)


class Condition(Checked):
    """Something that a fighter has or has not, such as an arm lock, a shield or a limp."""

    actions: Dice = 0
    defences: Dice = 0
    bars: Annotated[tuple[str, ...], listed(64)] = ()
    until: Literal["turn_start", "turn_end", "defence", "free", "cleared"] = "cleared"
    label: Text = None

"""Techniques, defences and conditions, as a rules file writes them."""

import re
from collections.abc import Iterable, Mapping
from operator import not_
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from ..errors import RandoriError, shown
from ..words import Message
from . import vocabulary as v
from .checked import Checked, whole
from .lines import BearersLine, Line, unsaid
from .sums import RolledSum, Sum, concerns_target, names_in, read_sum
from .texts import Text, one_of

MAX_WORD = v.MAX_WORD

Dice = Annotated[int, whole(-v.MAX_AMOUNT, v.MAX_AMOUNT)]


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


class CounterAmount(NamedTuple):
    counter: str
    amount: int | str


class Effect(NamedTuple):
    """`{wound: 2}` is the kind `wound` with the argument 2."""

    kind: str
    argument: int | str | CounterAmount | None = None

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
        takes = v.EFFECT_KINDS[one_of(kind, v.EFFECTS, "effect")].takes
        if takes == "condition" and not isinstance(argument, str):
            raise ValueError(Message("rulebook.needs_condition", effect=kind))
        if takes is None and argument is not None:
            raise ValueError(Message("rulebook.takes_nothing", effect=kind))
        if takes == "counter":
            if not (isinstance(argument, Mapping) and len(argument) == 1):
                raise ValueError(Message("rulebook.needs_counter", effect=kind))
            [(counter, amount)] = argument.items()
            argument = CounterAmount(str(counter), _amount(kind, amount))
        if takes == "number" and (argument is not None or kind == "hurt"):
            argument = _amount(kind, argument)
        return cls(kind, argument)

    def written(self) -> str | dict[str, Any]:
        if isinstance(self.argument, CounterAmount):
            return {self.kind: dict([self.argument])}
        return self.kind if self.argument is None else {self.kind: self.argument}

    @property
    def counter(self) -> str | None:
        return self.argument.counter if isinstance(self.argument, CounterAmount) else None

    @property
    def amount(self) -> int | str | None:
        """Its sum, if it has one."""
        if isinstance(self.argument, CounterAmount):
            return self.argument.amount
        return self.argument if self.kind in v.HEALTH_EFFECTS else None

    @property
    def counts(self) -> bool:
        """Whether it depends on how many successes land."""
        return self.kind in v.COUNTING_EFFECTS or "successes" in names_in(self.amount)

    @property
    def aimed(self) -> bool:
        return self.kind in v.AIMED_EFFECTS or concerns_target(self.amount)


def _amount(kind: str, given: Any) -> int | str:
    try:
        return read_sum(given)
    except ValueError:
        limits = {"most": v.MAX_AMOUNT, "parts": v.MAX_PARTS}
        raise ValueError(Message("rulebook.needs_number", effect=kind, **limits)) from None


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


Spend = Annotated[
    dict[str, Annotated[int, whole(1, v.MAX_FULL)]],
    BeforeValidator(lambda given: {} if given is None else given),
]


def facts_of(needs: Iterable[str]) -> tuple[tuple[str, bool], ...]:
    """Each need as a fact and whether it must hold."""
    parts = (re.fullmatch(r"\s*(not\s+)?(.*?)\s*", need, re.DOTALL) for need in needs)
    return tuple((part[2], not part[1]) for part in parts if part)


def is_about_a_target(facts: Iterable[tuple[str, bool]]) -> bool:
    return any(fact in v.AIMED_FACTS or fact.startswith("target_") for fact, _ in facts)


class Action(Checked):
    """What a technique or a defence needs, rolls and does. `Rules` checks the names in it."""

    needs: Annotated[tuple[str, ...], listed(v.MAX_NEEDS)] = ()
    skill: RolledSum | None = None
    dice: Dice = 0
    terms: Annotated[tuple[str, ...], listed(len(v.TERMS))] = ()
    effects: Effects = ()
    on_failure: Effects = ()
    trained: bool = False
    spend: Spend = Field(default={}, exclude_if=not_)
    label: Text = None
    narration_attempt: Line = unsaid()
    narration: Line = None
    narration_failure: Line = unsaid()

    @model_validator(mode="after")
    def _check_the_failure(self) -> Self:
        for effect in self.on_failure:
            if effect.counts:
                raise ValueError(Message("rulebook.failure_counts", effect=effect.kind))
        return self

    def __hash__(self) -> int:
        return hash((self.needs, self.skill, self.dice, self.effects))

    @property
    def facts(self) -> tuple[tuple[str, bool], ...]:
        """Each need as a fact and whether it must hold."""
        return facts_of(self.needs)

    @property
    def effect_lists(self) -> dict[str, tuple[Effect, ...]]:
        """By their keys, in the kernel's order."""
        return {"effects": self.effects, "on_failure": self.on_failure}

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        return tuple(effect for effects in self.effect_lists.values() for effect in effects)

    def does(self, *kinds: str) -> bool:
        """Whether it has one of these effects when it lands, or for a defence when it holds."""
        return any(effect.kind in kinds for effect in self.effects)


class Defence(Action):
    """In its facts, sums and effects the defender is the actor, and the attacker the target."""

    skill: RolledSum

    __hash__ = Action.__hash__


class Critical(Checked):
    """More effects, which follow when so many successes land."""

    at: Annotated[int, whole(1, v.MAX_AMOUNT)]
    effects: Effects


class Technique(Action):
    terms: Annotated[tuple[str, ...], listed(len(v.TERMS))] = ("held",)
    defences: Annotated[tuple[str, ...], listed(v.MAX_DEFENCES)] = ()
    effects: Effects
    pierces: bool = False
    quick: bool = Field(default=False, exclude_if=not_)
    threshold: Sum = Field(default=1, exclude_if=lambda threshold: threshold == 1)
    critical: Critical | None = Field(default=None, exclude_if=not_)

    __hash__ = Action.__hash__

    @model_validator(mode="after")
    def _check_the_roll(self) -> Self:
        is_idle = not (self.effects or isinstance(self, _Approach))
        if is_idle or (self.critical and not self.critical.effects):
            raise ValueError(Message("rulebook.no_effect"))
        rolled = [key for key in ("defences", "on_failure", "critical") if getattr(self, key)]
        rolled += ["threshold"] * (self.threshold != 1)
        rolled += [effect.kind for effect in self.effects if effect.counts]
        if rolled and self.skill is None:
            raise ValueError(Message("rulebook.needs_skill", what=rolled[0]))
        if self.quick and not self.spend:
            raise ValueError(Message("rulebook.quick_is_free"))
        if self.quick and any(effect.kind == "gain" for effect in self.all_effects):
            raise ValueError(Message("rulebook.quick_gains"))
        return self

    @property
    def effect_lists(self) -> dict[str, tuple[Effect, ...]]:
        return super().effect_lists | {"critical": self.critical.effects if self.critical else ()}

    @property
    def aimed(self) -> bool:
        """Whether it names an enemy by its own keys. `Rules.is_aimed` counts modifiers too."""
        return (
            bool(self.defences)
            or is_about_a_target(self.facts)
            or any(term in v.AIMED_TERMS for term in self.terms)
            or any(map(concerns_target, (self.skill, self.threshold)))
            or any(effect.aimed for effect in self.all_effects)
        )


class Approach(Checked):
    """All that a rules file can say of the approach, under `techniques.approach`."""

    spend: Spend = Field(default={})

    @classmethod
    def read(cls, given: Any) -> Technique:
        """As a technique that does nothing but spend."""
        if isinstance(given, Technique):
            given = {"spend": given.spend}
        if not isinstance(given, Mapping) or given.keys() - {"spend"}:
            raise ValueError(Message("rulebook.approach"))
        try:
            spend = cls(**given).spend
        except RandoriError as error:
            raise ValueError(Message("rulebook.at", place="approach", fault=error)) from None
        return _Approach(spend=spend)


class _Approach(Technique):
    terms: tuple[str, ...] = ()
    effects: Effects = ()

    __hash__ = Action.__hash__


class Condition(Checked):
    """Something that a fighter has or has not, such as an arm lock, a shield or a limp."""

    actions: Dice = 0
    defences: Dice = 0
    bars: Annotated[tuple[str, ...], listed(64)] = ()
    until: Literal["turn_start", "turn_end", "defence", "free", "action", "cleared"] = "cleared"
    label: Text = None
    narration: BearersLine = unsaid()
    narration_end: BearersLine = unsaid()

"""Names and numbers as values for a message, so that they come out in the reader's language."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from ...env.model.bases import TABLES
from ...env.model.rules import Rules
from ...env.model.techniques import Effect
from ...env.model.vocabulary import ENDINGS, OWN_FACTS, PAIR_FACTS
from ...env.words import Label, Message, phrases

_rules: ContextVar[tuple[Rules, ...]] = ContextVar("rules", default=())

_NAMED = "weapon clothing action condition_name action counter_name modifier_name"
_KINDS = dict(zip(TABLES, _NAMED.split(), strict=True))


@contextmanager
def labelled(*rules: Rules | None) -> Iterator[None]:
    """For the length of a report, call what these rules add by their labels."""
    token = _rules.set((*filter(None, rules), *_rules.get()))
    try:
        yield
    finally:
        _rules.reset(token)


def named(kind: str, name: str) -> str:
    """A label from the rules, or the catalogue's word. Anything else keeps its name."""
    key = f"{kind}.{name}"
    for rules in _rules.get():
        if key in rules.labels:
            return rules.labels[key]
    if phrases("en").has(key):
        return Message(key)
    if kind == "action" and name in ENDINGS:
        return Message(f"ending.{name}")
    if kind == "balance.plan" and any(name in rules.techniques for rules in _rules.get()):
        return action(name)
    return name


def quoted(text: str) -> Message:
    return Message("quoted", text=text)


def fighter(name: str) -> str:
    return named("fighter", name)


def action(name: str) -> str:
    return named("action", name)


def actions(names: Iterable[str]) -> list[Message]:
    return [quoted(action(name)) for name in names]


def plan(name: str) -> str:
    return named("balance.plan", name)


def trait(key: str) -> str:
    """A skill, or another trait of a sheet."""
    return named("sheet" if phrases("en").has(f"sheet.{key}") else "skill", key)


def reading(name: str) -> str:
    parts = [quoted(named("balance.reading", part)) for part in name.split("+")]
    return parts[0] if len(parts) == 1 else Message("balance.together", parts=parts)


def setting(name: str) -> str:
    """`breath`, `weapons.knife.damage` or `abel.melee`, in words."""
    owner, _, key = name.rpartition(".")
    if not owner:
        return named("balance.setting", name)
    table, _, row = owner.partition(".")
    if owner == "wounded" and key.isdecimal():
        return Message("balance.wounded", share=key)
    if owner == "skills":
        return Message("balance.stand_in", skill=trait(key))
    if owner in TABLES and not phrases("en").has(f"sheet.{key}"):
        return named(_KINDS[owner], key)
    if not row or table not in TABLES:
        return Message("balance.part_of", owner=fighter(owner), part=trait(key))
    part = named("balance.setting", key)
    return Message("balance.part_of", owner=named(_KINDS[table], row), part=part)


def value(given: Any, of: str = "") -> str:
    """A value of the setting `of`."""
    key = "skill" if of.startswith("skills.") else of.rpartition(".")[2]
    if given is None or isinstance(given, bool):
        return Message(f"balance.value.{str(given).lower()}")
    if isinstance(given, Effect):
        return _effect(given)
    if isinstance(given, tuple):
        items = [_ITEMS.get(key, value)(item) for item in given]
        return Message("balance.list", items=items) if items else value(None)
    if key in ("label", "narration"):
        return Label(given)
    kind = f"balance.value.{key}" if key in ("contest", "until") else key
    return named(kind, given) if isinstance(given, str) else str(given)


def _effect(effect: Effect) -> Message:
    kind, argument = effect
    figure = abs(argument or 0) if isinstance(argument, int | None) else setting(str(effect.amount))
    sign = "−" if isinstance(argument, int) and argument < 0 else "+"
    more = Message("balance.signed", sign=sign, figure=figure) if argument else ""
    condition = quoted(named("condition_name", str(argument)))
    amount = 0 if sign == "−" else figure
    return Message(f"rule_text.effect.{kind}", more=more, amount=amount, condition=condition)


def _need(need: str) -> Message:
    *negated, fact = need.split()
    code, own = f"rule_text.{'is_not' if negated else 'is'}", fact.removeprefix("target_")
    who = Message(f"rule_text.{'actor' if own == fact else 'target'}")
    if own in (*PAIR_FACTS, *OWN_FACTS):
        return Message(f"{code}.{own}", who=who)
    return Message(f"{code}.condition", who=who, condition=quoted(named("condition_name", own)))


_ITEMS: dict[str, Callable[[Any], str]] = {
    "defences": action,
    "bars": action,
    "needs": _need,
    "terms": lambda term: Message(f"rule_text.term.{term}"),
}


def settings(values: Mapping[str, Any]) -> Message:
    listed = [Message("balance.set", name=setting(k), to=value(v, k)) for k, v in values.items()]
    return Message("balance.list", items=listed) if listed else Message("balance.no_change")


def amount(number: float, digits: int | None = None) -> str:
    """With so many decimals, or by default with as many as it has."""
    places = 6 if digits is None else digits
    text = f"{round(number, places) + 0.0:.{places}f}"
    whole, _, part = text.replace("-", "−").partition(".")
    part = part.rstrip("0") if digits is None else part
    return Message("balance.decimal", whole=whole, part=part) if part else whole


def digits_beside(number: float, limits: Iterable[float], digits: int) -> int:
    """The decimals that show a number on the same side of each limit as it really is."""
    sides = [(limit, (number < limit, number > limit)) for limit in limits]
    while digits < 6 and any(
        (round(number, digits) < limit, round(number, digits) > limit) != side
        for limit, side in sides
    ):
        digits += 1
    return digits


def beside(number: float, *limits: float, digits: int = 1) -> str:
    """A number that a sentence sets against limits, and that rounding must not carry over one."""
    return amount(number, digits_beside(number, limits, digits))

"""Names and numbers as values for a message, so that they come out in the reader's language."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from ...env.model.rules import Rules
from ...env.model.sums import parts_of
from ...env.model.techniques import Effect
from ...env.model.vocabulary import COUNTER_EFFECTS, ENDINGS, HEALTH_EFFECTS, OWN_FACTS, PAIR_FACTS
from ...env.words import Label, Message, phrases
from .settings import PLUS, Place

_rules: ContextVar[tuple[Rules, ...]] = ContextVar("rules", default=())

_NAMED = "weapon clothing action condition_name action counter_name modifier_name"
# For each table, the kind of name that its rows have in the catalogue and in `Rules.labels`.
_KINDS = {
    "weapons": "weapon",
    "clothing": "clothing",
    "techniques": "action",
    "conditions": "condition_name",
    "defences": "action",
    "counters": "counter_name",
    "modifiers": "modifier_name",
}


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
    actions = (action for its in _rules.get() for action in (*its.techniques, *its.defences))
    if kind == "balance.plan" and name in actions:
        return action(name)
    if phrases("en").has(key):
        return Message(key)
    if kind == "action" and name in ENDINGS:
        return Message(f"ending.{name}")
    return name


def quoted(text: str) -> Message:
    return Message("quoted", text=text)


def fighter(name: str) -> str:
    return named("fighter", name)


def action(name: str) -> str:
    return named("action", name)


def actions(names: Iterable[str]) -> list[Message]:
    return [quoted(action(name)) for name in names]


def counter(name: str) -> str:
    return named("counter_name", name)


def plan(name: str) -> str:
    return named("balance.plan", name)


def trait(key: str) -> str:
    """A skill, or another trait of a sheet."""
    return named("sheet" if phrases("en").has(f"sheet.{key}") else "skill", key)


def reading(name: str) -> str:
    parts = [quoted(named("balance.reading", part)) for part in name.split("+")]
    return parts[0] if len(parts) == 1 else Message("balance.together", parts=parts)


def setting(name: str) -> str:
    """`breath`, `defences.parry.spend.actions` or `abel.melee`, in words."""
    (table, row, key), (owner, _, last) = Place.of(name), name.rpartition(".")
    if row and key:
        return Message("balance.part_of", owner=named(_KINDS[table], row), part=_part(key))
    if table and not phrases("en").has(f"sheet.{last}"):
        return named(_KINDS[table], last)
    if owner == "wounded" and last.isdecimal():
        return Message("balance.wounded", share=last)
    if owner == "skills":
        return Message("balance.stand_in", skill=trait(last))
    if owner in ("", "soak_roll"):
        return _part(name)
    return Message("balance.part_of", owner=fighter(owner), part=trait(last))


def _part(key: str) -> str:
    head, _, rest = key.partition(".")
    if head in ("critical", "on_failure") and rest and key != "critical.at":
        return Message(f"balance.part.{head}", part=_part(rest))
    if head in ("spend", *COUNTER_EFFECTS) and "." not in rest:
        return Message(f"balance.part.{head}", counter=counter(rest))
    if key.endswith(PLUS):
        return Message("balance.part.plus", part=_part(key.removesuffix(PLUS)))
    return named("balance.setting", key)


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
    if isinstance(given, int):
        return amount(given)
    if key == "label":
        return Label(given)
    if key in ("weapon", "clothing"):
        return named(key, given)
    is_a_word = key in ("base", "contest", "refill", "until")
    return named(f"balance.value.{key}", given) if is_a_word else _sum(given)


def _sum(written: int | str, start: str = "") -> str:
    """A sum in words, added to the words in `start`."""
    for sign, word in parts_of(written):
        part = _word(word) if isinstance(word, str) else str(word)
        code = ("plus" if sign > 0 else "minus") + "_first" * (not start)
        start = Message(f"balance.sum.{code}", sum=start, part=part)
    return start


def _word(word: str) -> str:
    if word.startswith("target_"):
        return Message("balance.sum.of_target", skill=trait(word.removeprefix("target_")))
    key = f"balance.sum.{word}"
    return Message(key) if word in ("successes", "weapon_damage", "throw_damage") else trait(word)


def _effect(effect: Effect) -> Message:
    kind, amount = effect.kind, effect.amount
    if effect.counter:
        words = {"counter": counter(effect.counter), "amount": _sum(amount or 0)}
        return Message(f"balance.effect.{kind}", **words)
    if kind in HEALTH_EFFECTS:
        counted = {"wound": "successes", "weapon_wound": "successes + weapon_damage"}.get(kind)
        start = _sum(counted) if counted else ""
        return Message("balance.effect.harm", amount=_sum(amount, start) if amount else start or 0)
    condition = quoted(named("condition_name", str(effect.argument)))
    return Message(f"rule_text.effect.{kind}", condition=condition)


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
    "to": action,
    "against": action,
    "needs": _need,
    "when": _need,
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

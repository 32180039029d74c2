"""Names and figures as values for a message, so that they come out in the reader's language."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...env.words import Message, phrases


def named(kind: str, name: str) -> str:
    """The catalogue's word for a shipped thing. A user's own keeps its name."""
    key = f"{kind}.{name}"
    return Message(key) if phrases("en").has(key) else name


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
    """A skill, or another figure of a sheet."""
    return named("skill" if phrases("en").has(f"skill.{key}") else "sheet", key)


def reading(name: str) -> str:
    parts = [quoted(named("balance.reading", part)) for part in name.split("+")]
    return parts[0] if len(parts) == 1 else Message("balance.together", parts=parts)


def setting(name: str) -> str:
    """`breath`, `weapons.knife.damage` or `abel.melee`, in words."""
    owner, _, key = name.rpartition(".")
    if not owner:
        return named("balance.setting", name)
    table, _, row = owner.partition(".")
    if not row or table not in ("weapons", "clothing", "techniques", "conditions"):
        return Message("balance.part_of", owner=fighter(owner), part=trait(key))
    kind = {"weapons": "weapon", "techniques": "action"}.get(table, table)
    return Message("balance.part_of", owner=named(kind, row), part=named("balance.setting", key))


def value(given: Any, of: str = "") -> str:
    """A value of the setting `of`."""
    if given is None or isinstance(given, bool):
        return Message(f"balance.value.{str(given).lower()}")
    return named(of.rpartition(".")[2], given) if isinstance(given, str) else str(given)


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
    """The decimals that show a figure on the same side of each limit as it really is."""
    sides = [(limit, (number < limit, number > limit)) for limit in limits]
    while digits < 6 and any(
        (round(number, digits) < limit, round(number, digits) > limit) != side
        for limit, side in sides
    ):
        digits += 1
    return digits


def beside(number: float, *limits: float, digits: int = 1) -> str:
    """A figure that a sentence sets against limits, and that rounding must not carry over one."""
    return amount(number, digits_beside(number, limits, digits))

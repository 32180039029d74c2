"""Shipped names as a report prints them.

In English they stay as they are typed on the command line, so that they can be copied there.
"""

from ...env.model.rules import Rules
from ...env.model.vocabulary import ACTIONS, ENDINGS
from ...env.words import Message, phrases, say


def label(kind: str, name: str) -> str:
    """`kind` is a kind of name in the catalogue: `action`, `weapon` and so on."""
    return name if phrases().language == "en" else phrases().name(kind, name)


def action(name: str, *rules: Rules) -> str:
    """An action of any of these rules, or another way for a fight to end."""
    for its in rules:
        entry = its.techniques.get(name) or its.defences.get(name)
        if entry and (name not in ACTIONS or entry.label):
            return phrases().text(its.label(name))
    if name in ENDINGS:
        return say(f"ending.{name}")
    owner = next((its for its in rules if name in its.numbered_actions), None)
    return (
        label("action", name) if name in ACTIONS or not owner else phrases().text(owner.label(name))
    )


def fighter(name: str) -> str:
    base, _, count = name.rpartition(" ")
    return (
        f"{label('fighter', base)} {count}" if base and count.isdigit() else label("fighter", name)
    )


def agent(name: str) -> str:
    level, _, style = name.partition(":")
    if not phrases().has(f"level.{level}"):
        return label("bot", name)
    if not style:
        return label("level", level)
    return say("report.styled", level=label("level", level), style=label("style", style))


def subject(name: str) -> str:
    """A pairing, a case, a turn order or the title of a schedule."""
    if isinstance(name, Message) and name.code == "compare.versus":
        return say(name.code, **{key: fighter(value) for key, value in name.values.items()})
    return phrases().text(name)

"""What people call the things that a rulebook names. `Phrases.text` words each label."""

from typing import Literal

from ..words import Label, Message, phrases
from .settings import Settings
from .vocabulary import SKILLS


def label(rules: Settings, name: str) -> str:
    entry = rules.techniques.get(name) or rules.defences.get(name) or rules.conditions.get(name)
    if entry and entry.label:
        return Label(entry.label)
    if name not in rules.conditions and (entry or name not in rules.skills):
        if phrases("en").has(f"action.{name}"):
            return Message(f"action.{name}")
        if name.startswith("resist_"):
            return Message("resist_with", skill=skill_label(rules, name.removeprefix("resist_")))
    return name.replace("_", " ") if entry else skill_label(rules, name)


def skill_label(rules: Settings, name: str) -> str:
    kinds = ("skill",) if name in SKILLS else ("added_skill",) * (name in rules.skills)
    codes = (f"{kind}.{name}" for kind in kinds if phrases("en").has(f"{kind}.{name}"))
    return next(map(Message, codes), name.replace("_", " "))


def label_in(rules: Settings, table: Literal["counters", "modifiers"], name: str) -> str:
    given = getattr(rules, table)[name].label
    return Label(given) if given else name.replace("_", " ")


def all_labels(rules: Settings) -> dict[str, str]:
    return {
        **{f"action.{name}": label(rules, name) for name in rules.numbered_actions},
        **{f"skill.{name}": skill_label(rules, name) for name in rules.skills},
        **{f"condition_name.{name}": label(rules, name) for name in rules.conditions},
        **{f"counter_name.{name}": label_in(rules, "counters", name) for name in rules.counters},
        **{f"modifier_name.{name}": label_in(rules, "modifiers", name) for name in rules.modifiers},
    }

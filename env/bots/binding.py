"""A script's words, bound to the numbers that they have under some rules."""

import re
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from ..errors import FileError, nearest, shown, suggest
from ..kernel.codes import bits
from ..kernel.layout import NONE, Array
from ..model.kinds import is_escape
from ..model.rules import Rules
from ..model.vocabulary import ACTIONS
from ..words import Message
from .features import FEATURES, features_of, stand_ins
from .following import DUTY, LINE
from .lines import Line

PICKS = ("likeliest", "best", "random")
ALWAYS_KNOWN = (*ACTIONS, "run", "endure")
# A word that is this like a shipped one is taken for a slip of the pen.
NEAR_MISS = 0.75


def groups_of(rules: Rules) -> dict[str, tuple[str, ...]]:
    """The words that stand for several actions."""
    escapes = tuple(
        name for name, technique in rules.own_techniques.items() if is_escape(technique)
    )
    return {"escape": escapes, "any": rules.actions}


GROUPS = groups_of(Rules())


def bind(lines: Sequence[Line], rules: Rules, source: str, minds_goal: bool) -> Array:
    """The lines as the compiled reader takes them. Refuses a word that the rules lack."""
    table, features, names = np.zeros(len(lines), LINE), features_of(rules), rules.numbered_actions
    actions = {word: bits(group, names) for word, group in groups_of(rules).items()} | {"any": -1}
    actions |= {name: bits({name} & {*names}, names) for name in (*ALWAYS_KNOWN, *rules.actions)}
    actions |= {word: bits(likes, names) for word, likes in stand_ins(rules).items()}
    for number, (row, line) in enumerate(zip(table, lines, strict=True), 1):
        for kind, word in _unknown(line, actions, features):
            known = actions if kind == "action" else features
            raise _refusal(f"script.lacks.{kind}", source, number, word, suggest(word, known))
        for word in line.do:
            row["actions"] |= actions[word]
        row["pick"], row["count"] = PICKS.index(line.pick), len(line.conditions)
        for at, (feature, accepts, other, value) in enumerate(line.clauses):
            row["tests"][at] = features[feature], accepts, features[other] if other else NONE, value
    if minds_goal:
        table = np.concatenate([np.zeros(1, LINE), table])
        table["actions"][0], table["pick"][0] = actions["any"], DUTY
    return table


def foreign_names(lines: Sequence[Line]) -> list[str]:
    """The techniques, conditions and skills in some lines that the shipped game does not have."""
    return sorted({name for line in lines for _, _, name, _ in _foreign(line)})


def refuse_near_misses(lines: Sequence[Line], meant: Collection[str], source: str) -> None:
    """With no rules at hand, a slip can be told only by how like a shipped word it is."""
    for number, line in enumerate(lines, 1):
        for kind, word, name, known in _foreign(line):
            if name not in meant and word not in meant and nearest(name, known, NEAR_MISS):
                hint = suggest(word, known if kind == "action" else FEATURES)
                raise _refusal(f"script.near_miss.{kind}", source, number, word, hint)


def _foreign(line: Line) -> Iterator[tuple[str, str, str, Collection[str]]]:
    """Each word that is not shipped: its kind, itself, the name in it, and that name's likes."""
    actions = (*ALWAYS_KNOWN, *GROUPS)
    for kind, word in _unknown(line, actions, FEATURES):
        if kind == "action":
            yield kind, word, word, actions
        elif rolled := re.fullmatch(r"(?:foe_)?(\w+)_(?:chance|dice)", word):
            yield kind, word, rolled[1], actions
        else:
            yield kind, word, re.sub(r"^foe_|_(left|full)$", "", word), FEATURES


def _unknown(
    line: Line, actions: Collection[str], features: Collection[str]
) -> list[tuple[str, str]]:
    unknown = [("feature", word) for word in line.features if word not in features]
    return unknown + [("action", word) for word in line.do if word not in actions]


def _refusal(code: str, source: str, number: int, word: str, hint: Message) -> FileError:
    place = Message("script.line", source=source, number=number)
    return FileError(Message(code, place=place, word=shown(word), hint=hint))

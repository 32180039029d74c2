"""Where each rule comes from, and the other ways to read the book."""

import functools
from typing import Any, Literal

from .bases import TABLES
from .checked import Checked
from .examples import named_rulebook, rulebook_files
from .rules import Rules

Tag = Literal["book", "reading", "house", "yours"]

# Where each setting's default comes from: the rulebook states it, its worked examples imply it
# but allow another reading, or the page is silent and the choice is ours.
TAGS: dict[str, Tag] = {
    "base": "house",  # As a whole: the page leaves turns and damage to us.
    "sides": "house",
    "success_on": "house",
    "min_defence_dice": "reading",
    "token_penalty": "book",
    "action_gives_token": "reading",
    "defence_gives_token": "reading",
    "round_limit": "house",
    "control_zone": "book",
    "throat_penalty": "book",
    "shift_bonus": "house",
    "throw_damage": "house",
    "melee_escape": "reading",
    "allow_wait": "house",
    "held_penalty": "house",
    "prone_penalty": "house",
    "bare_block_penalty": "house",
    "breath": "house",
    "weapons": "house",
    "clothing": "house",  # As a whole: only its three shipped body penalties are the book's.
    "explode_on": "house",
    "double_on": "house",
    "cancel_on": "house",
    "contest": "reading",
    "wounded": "house",
    "skills": "house",
    "techniques": "house",  # As a whole: the book names most of them, but gives few figures.
    "conditions": "house",
    "defences": "house",  # As a whole: the book has the dodge and the block, but not their terms.
    "counters": "house",
    "modifiers": "house",
    "wound_step": "house",
    "soak_roll": "house",
}
CLOTHING_TAGS: dict[str, Tag] = {
    "body": "book",
    "throat": "house",
    "soak": "house",
    "soak_dice": "house",
}
# The book names a strike, a throw, a choke and an intercept, but what they do is ours.
TECHNIQUE_TAGS: dict[str, Tag] = {
    "grab": "book",
    "grab_throat": "book",
    "overpower": "book",
    "wriggle": "book",
    "break_grip": "reading",
}

# The other ways to read the rulebook, as changes to the defaults: `rules.but(**READINGS[name])`.
READINGS: dict[str, dict[str, Any]] = {
    "reaction": {"action_gives_token": False, "defence_gives_token": True},
    "last_die": {"min_defence_dice": 1},
    "no_melee_escape": {"melee_escape": False},
}
# Not None, which is what a skill with no stand-in holds.
_ABSENT = object()


def tag_of(rules: Rules, key: str, name: str | None = None, figure: str | None = None) -> Tag:
    """Where a part of some rules comes from: a setting, a row of a table, or one key of a row.

    For example `tag_of(rules, "sides")`, `tag_of(rules, "techniques", "grab")` and
    `tag_of(rules, "clothing", "bare", "body")`. What an example rulebook adds is a house rule
    until the user changes it. Nothing under a blank base is the book's, or a reading of it.
    """
    path = tuple(step for step in (key, name, figure) if step is not None)
    if _part(rules, path) == _part(_base(rules.base), path):
        if rules.base == "blank" or _part(rules, path) is _ABSENT:
            return "house"
        if key == "techniques" and name is not None:
            return TECHNIQUE_TAGS.get(name, "house") if figure is None else "house"
        return CLOTHING_TAGS[figure] if key == "clothing" and figure else TAGS[key]
    for example in rulebook_files():
        if named_rulebook(example).base != rules.base:
            continue
        # A labelled row is not alike by chance, but a figure may be: many games roll a d10.
        labelled = name is not None and key in TABLES and key not in ("weapons", "clothing")
        alike = labelled and _keeps(rules, example, path[:2])
        if _keeps(rules, example, path) and (alike or _is_based_on(rules, example)):
            return "house"
    return "yours"


def default_tags(base: str) -> dict[str, Tag]:
    """Where each setting's default comes from under a base."""
    return TAGS if base == "standard" else dict.fromkeys(TAGS, "house")


@functools.cache
def _base(base: str) -> Rules:
    return Rules.model_validate({"base": base})


def _part(rules: Rules, path: tuple[str, ...]) -> Any:
    part: Any = rules.without_lines
    for step in path:
        part = getattr(part, step) if isinstance(part, Checked) else (part or {}).get(step, _ABSENT)
        if part is _ABSENT:
            break
    return part


def _keeps(rules: Rules, example: str, path: tuple[str, ...]) -> bool:
    return bool(_part(rules, path) == _part(named_rulebook(example), path))


def _is_based_on(rules: Rules, example: str) -> bool:
    """Whether the rules keep most of what an example changes."""
    entries = _entries(example)
    return 2 * sum(_keeps(rules, example, entry) for entry in entries) > len(entries)


@functools.cache
def _entries(example: str) -> list[tuple[str, ...]]:
    changes = named_rulebook(example).without_lines.changes()
    rows = [(table, name) for table in TABLES for name in changes.get(table, ())]
    return [*((key,) for key in changes if key not in (*TABLES, "base")), *rows]

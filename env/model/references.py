"""Checks of the names that a rulebook adds, and of those by which its parts refer to each other."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from ..words import Message
from . import vocabulary as v
from .fighters import Fighter
from .techniques import Condition, Technique, one_of

_RESERVED = (
    *v.ACTIONS,
    *v.FRAME,
    *v.PAIR_FACTS,
    *v.OWN_FACTS,
    *v.SKILLS,
    *Fighter.model_fields,
    "notes",
    "format",
    "escape",
)


def facts_under(conditions: Collection[str]) -> tuple[str, ...]:
    own = (*v.OWN_FACTS, *conditions)
    return (*v.PAIR_FACTS, *own, *(f"target_{fact}" for fact in own))


def defences_under(skills: Collection[str]) -> tuple[str, ...]:
    return ("dodge", "block", *(f"resist_{skill}" for skill in (*v.SKILLS, *skills)))


def check_added_names(added: Mapping[str, Collection[str]]) -> None:
    """`added` has the names under `skills`, `conditions` and `techniques` that are not shipped."""
    taken = set(_RESERVED)
    limits = {
        "skills": v.MAX_ADDED_SKILLS,
        "conditions": v.MAX_CONDITIONS,
        "techniques": v.MAX_ADDED_TECHNIQUES,
    }
    for table, most in limits.items():
        with _at(table):
            if len(added[table]) > most:
                raise ValueError(Message("rulebook.too_many", most=most, count=len(added[table])))
            for name in added[table]:
                word = name.casefold()
                if word in taken or (table == "techniques" and word in v.ENDINGS):
                    raise ValueError(Message("rulebook.name_taken", word=name))
                if word.startswith(("target_", "resist_")):
                    raise ValueError(Message("rulebook.name_prefix", word=name))
                taken.add(word)


def check_technique(
    place: str, technique: Technique, skills: Collection[str], conditions: Mapping[str, Condition]
) -> None:
    for key, words, known, kind in (
        ("needs", [fact for fact, _ in technique.facts], facts_under(conditions), "fact"),
        ("skill", {technique.skill} - {None}, (*v.SKILLS, *skills), "skill"),
        ("terms", technique.terms, v.TERMS, "term"),
        ("defences", technique.defences, defences_under(skills), "defence"),
    ):
        with _at(f"{place}.{key}"):
            for word in words:
                one_of(word, known, kind)
    for key in ("effects", "on_failure"):
        with _at(f"{place}.{key}"):
            for kind, argument in getattr(technique, key):
                if kind in v.CONDITION_EFFECTS:
                    condition = conditions[one_of(argument, conditions, "condition")]
                    if kind == "take" and condition.until == "turn_end":
                        raise ValueError(Message("rulebook.takes_turn_end", word=argument))


def check_bars(name: str, condition: Condition, actions: Collection[str]) -> None:
    with _at(f"conditions.{name}.bars"):
        for word in condition.bars:
            one_of(word, [*actions, "approach", "intercept"], "bar")


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(Message("rulebook.at", place=place, fault=error)) from None

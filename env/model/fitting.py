"""Whether a sheet fits a rulebook."""

from collections.abc import Collection, Iterator

from ..errors import RandoriError, shown, suggest
from ..words import Message
from .fighters import Fighter
from .labels import skill_label
from .settings import Settings


def foreign_parts(rules: Settings, fighter: Fighter) -> Iterator[tuple[str, str, Collection[str]]]:
    """The kind and the name of all on a sheet that the rules lack, with what they have instead."""
    known = rules.known
    for kind, names, table in (
        ("skill", fighter.all_skills, rules.all_skills),
        ("weapon", [fighter.weapon] if fighter.weapon else [], rules.weapons),
        ("clothing", [fighter.clothing], rules.clothing),
        ("technique", fighter.techniques, (*known.techniques, *known.defences)),
        ("condition", fighter.conditions, rules.conditions),
    ):
        yield from ((kind, name, table) for name in names if name not in table)


def required_skills(rules: Settings) -> tuple[str, ...]:
    """Those that every sheet must give, since nothing stands in for them."""
    return tuple(skill for skill in rules.all_skills if rules.skills.get(skill) is None)


def fits(fighter: Fighter, rules: Settings) -> bool:
    """Whether the rules have all that a sheet names, and it has every skill that they need."""
    has_all = fighter.all_skills.keys() >= set(required_skills(rules))
    return has_all and not any(foreign_parts(rules, fighter))


def is_of_book(fighter: Fighter, rules: Settings) -> bool:
    """Whether a sheet was written for these rules, going by its skills, even if it fits no more."""
    return fighter.all_skills.keys() <= set(rules.all_skills)


def check_sheet(rules: Settings, fighter: Fighter) -> None:
    for kind, name, table in foreign_parts(rules, fighter):
        hint = suggest(name, table) if table else Message("rulebook.none_defined")
        values = {"fighter": fighter.name, "word": shown(name), "hint": hint}
        raise RandoriError(Message(f"rulebook.sheet_has.{kind}", **values))
    for skill in required_skills(rules):
        if skill not in fighter.all_skills:
            raise lack_of(rules, fighter, skill)


def lack_of(rules: Settings, fighter: Fighter, skill: str) -> RandoriError:
    values = {"fighter": fighter.name, "skill": skill_label(rules, skill)}
    return RandoriError(Message("rulebook.sheet_lacks", **values))

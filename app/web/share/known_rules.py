"""The part of the table's rules that a player's practice needs.

The rest may be a surprise that the GM is keeping: a foe's technique, a curse, a weapon. Practice is
played without it, so no list of moves, hint, review or drill can name it.
"""

from collections.abc import Collection, Sequence

from ....env.model import references
from ....env.model.bases import SHIPPED
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.model.techniques import Technique
from ....env.model.vocabulary import CONDITION_EFFECTS


def known_rules(rules: Rules, sheets: Sequence[Fighter]) -> Rules:
    """Rules under which these fighters play exactly as under the whole, with nothing to spare."""
    usable, possible = _within_reach(rules, sheets)
    absent = rules.conditions.keys() - possible
    techniques = {name: _without(one, absent) for name, one in usable.items()}
    named = {name for one in techniques.values() for name in _conditions(one, CONDITION_EFFECTS)}
    rolled = {one.skill for one in techniques.values()} | {
        defence.removeprefix("resist_") for one in techniques.values() for defence in one.defences
    }
    skills = {
        name: stand_in
        for name, stand_in in rules.skills.items()
        if name in rolled or any(name in sheet.skills for sheet in sheets)
    }
    gone = {*rules.techniques, *references.resistances(rules.skills)}
    gone -= {*techniques, *references.resistances(skills)}
    weapons = {*SHIPPED["weapons"], *(sheet.weapon for sheet in sheets)}
    clothing = {*SHIPPED["clothing"], *(sheet.clothing for sheet in sheets)}
    tables = {
        "skills": skills,
        "weapons": {name: row for name, row in rules.weapons.items() if name in weapons},
        "clothing": {name: row for name, row in rules.clothing.items() if name in clothing},
        "techniques": dict.fromkeys(SHIPPED["techniques"], False) | techniques,
        "conditions": {
            name: one.model_copy(update={"bars": tuple(bar for bar in one.bars if bar not in gone)})
            for name, one in rules.conditions.items()
            if name in possible | named
        },
    }
    return Rules.model_validate(dict(rules) | tables)


def _within_reach(rules: Rules, sheets: Sequence[Fighter]) -> tuple[dict[str, Technique], set[str]]:
    """The techniques that these fighters know or could use, and the conditions they could have."""
    learnt = {name for sheet in sheets for name in sheet.techniques}
    possible = {name for sheet in sheets for name in sheet.conditions}
    while True:
        absent = rules.conditions.keys() - possible
        usable = {
            name: one
            for name, one in rules.techniques.items()
            if name in learnt or not (one.trained or _needed(one) & absent)
        }
        # A technique on a sheet stays even if it can never be used, and so must what it needs.
        found = {
            name
            for one in usable.values()
            for name in _conditions(one, ("give", "take")) | _needed(one)
        }
        if not found & absent:
            return usable, possible
        possible |= found & absent


def _needed(technique: Technique) -> set[str]:
    return {fact.removeprefix("target_") for fact, holds in technique.facts if holds}


def _conditions(technique: Technique, kinds: Collection[str]) -> set[str]:
    effects = technique.effects + technique.on_failure
    return {str(argument) for kind, argument in effects if kind in kinds}


def _without(technique: Technique, absent: Collection[str]) -> Technique:
    """Not to have a condition that nobody can get is no need, and to lose it is no effect."""
    needs = zip(technique.needs, technique.facts, strict=True)
    effects, on_failure = (
        tuple(one for one in listed if not (one.kind == "clear" and one.argument in absent))
        for listed in (technique.effects, technique.on_failure)
    )
    changes = {
        "needs": tuple(
            need for need, (fact, _) in needs if fact.removeprefix("target_") not in absent
        ),
        # One that does nothing else is still a way to pass the turn.
        "effects": effects or technique.effects,
        "on_failure": on_failure,
    }
    return technique.model_copy(update=changes)

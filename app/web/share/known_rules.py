"""The part of the table's rules that a player's practice needs.

The rest may be a surprise that the GM is keeping: a foe's technique, a curse, a weapon. Practice is
played without it, so no list of moves, hint, review or drill can name it.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from ....env.model import references, sums
from ....env.model.additions import Modifier
from ....env.model.bases import BASES, with_removals
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.model.techniques import Action, Effect, Technique, facts_of
from ....env.model.vocabulary import CONDITION_EFFECTS


def known_rules(rules: Rules, sheets: Sequence[Fighter]) -> Rules:
    """Rules under which these fighters play exactly as under the whole, with nothing to spare."""
    usable, possible = _within_reach(rules, sheets)
    absent, shipped = rules.conditions.keys() - possible, BASES[rules.base]
    gone = {*rules.techniques, *rules.defences} - usable.keys()
    actions = {name: _without(one, absent, gone) for name, one in usable.items()}
    techniques = {name: one for name, one in actions.items() if isinstance(one, Technique)}
    effects = [effect for one in actions.values() for effect in one.all_effects]
    counted = {effect.counter for effect in effects}
    counted |= {name for one in actions.values() for name in one.spend}
    counters = {name: one for name, one in rules.counters.items() if name in counted}

    written = [each for one in actions.values() for each in _sums(one)]
    written += [rules.soak_roll, *(one.full for one in counters.values())]
    read = {name.removeprefix("target_") for each in written for name in sums.names_in(each)}
    read |= {name.removeprefix("resist_") for one in techniques.values() for name in one.defences}
    read |= {name for sheet in sheets for name in sheet.all_skills}
    read |= {name.removeprefix("resist_") for sheet in sheets for name in sheet.techniques}
    skills = {name: stand_in for name, stand_in in rules.skills.items() if name in read}
    gone |= {*references.resistances(rules.skills.keys() - read)}

    named = {str(argument) for kind, argument in effects if kind in CONDITION_EFFECTS}
    worn: dict[str, set[str | None]] = {
        "weapons": {sheet.weapon for sheet in sheets},
        "clothing": {sheet.clothing for sheet in sheets},
    }
    tables: dict[str, Mapping[str, Any]] = {
        "techniques": techniques,
        "defences": {name: one for name, one in actions.items() if name in rules.defences},
    }
    for table, names in worn.items():
        rows = getattr(rules, table).items()
        tables[table] = {name: row for name, row in rows if name in names or name in shipped[table]}
    kept = {
        **{table: with_removals(table, rules.base, rows) for table, rows in tables.items()},
        "skills": skills,
        "counters": counters,
        "modifiers": dict(_modifiers(rules.modifiers, absent, gone)),
        "conditions": {
            name: one.model_copy(update={"bars": _less(one.bars, gone)})
            for name, one in rules.conditions.items()
            if name in possible | named
        },
    }
    return Rules.model_validate(dict(rules) | kept)


def _within_reach(rules: Rules, sheets: Sequence[Fighter]) -> tuple[dict[str, Action], set[str]]:
    """The techniques and defences that these fighters know or could use, and the conditions that
    they could have."""
    learnt = {name for sheet in sheets for name in sheet.techniques}
    possible = {name for sheet in sheets for name in sheet.conditions}
    while True:
        absent = rules.conditions.keys() - possible
        usable: dict[str, Action] = {}
        called_for = {*BASES[rules.base]["defences"]}
        for name, one in (*rules.techniques.items(), *rules.defences.items()):
            is_open = not (one.trained or _needed(one.facts) & absent)
            if name in learnt or (is_open and (name in rules.techniques or name in called_for)):
                usable[name] = one
                called_for.update(one.defences if isinstance(one, Technique) else ())
        # One on a sheet stays even if it can never be used, and so must what it needs.
        found = {name for one in usable.values() for name in _needed(one.facts)}
        effects = (effect for one in usable.values() for effect in one.all_effects)
        found |= {str(argument) for kind, argument in effects if kind in ("give", "take")}
        if not found & absent:
            return usable, possible
        possible |= found & absent


def _modifiers(
    modifiers: Mapping[str, Modifier], absent: set[str], gone: set[str]
) -> Iterator[tuple[str, Modifier]]:
    """Those that can still count for some roll."""
    for name, one in modifiers.items():
        to, against = _less(one.to, gone), _less(one.against, gone)
        if to and (against or not one.against) and not _needed(one.facts) & absent:
            changes = {"to": to, "against": against, "when": _needs(one.when, absent)}
            yield name, one.model_copy(update=changes)


def _sums(action: Action) -> list[int | str | None]:
    threshold = action.threshold if isinstance(action, Technique) else None
    return [action.skill, threshold, *(effect.amount for effect in action.all_effects)]


def _needed(facts: Iterable[tuple[str, bool]]) -> set[str]:
    return {fact.removeprefix("target_") for fact, holds in facts if holds}


def _less(names: Iterable[str], gone: Collection[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name not in gone)


def _needs(needs: Sequence[str], absent: Collection[str]) -> tuple[str, ...]:
    """Not to have a condition that nobody can get is no need."""
    facts = zip(needs, facts_of(needs), strict=True)
    return tuple(need for need, (fact, _) in facts if fact.removeprefix("target_") not in absent)


def _without(action: Action, absent: Collection[str], gone: Collection[str]) -> Action:
    """To lose a condition that nobody can get is no effect."""

    def doing(effects: Iterable[Effect]) -> tuple[Effect, ...]:
        return tuple(one for one in effects if not (one.kind == "clear" and one.argument in absent))

    changes: dict[str, Any] = {
        "needs": _needs(action.needs, absent),
        "effects": doing(action.effects),
        "on_failure": doing(action.on_failure),
    }
    if isinstance(action, Technique):
        # One that does nothing else is still a way to pass the turn.
        changes["effects"] = changes["effects"] or action.effects
        changes["defences"] = _less(action.defences, gone)
        more = action.critical
        if more and doing(more.effects) != more.effects:
            left = doing(more.effects)
            changes["critical"] = more.model_copy(update={"effects": left}) if left else None
    return action.model_copy(update=changes)

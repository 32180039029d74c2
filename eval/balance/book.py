"""The skills and the gear that are a book's own, beside those that it only inherits."""

import functools

from ...env.model.bases import BASES
from ...env.model.rules import Rules
from ...env.model.sums import names_in
from ...env.model.vocabulary import CLOTHED, SKILLS
from .repertoire import actions_of
from .settings import Place, sums_of
from .study import Study


def is_the_shipped_game(rules: Rules) -> bool:
    """Whether they are that game with changes and additions, and take none of its moves away."""
    shipped, tables = BASES["standard"], ("techniques", "defences")
    keeps_all = all(shipped[table].keys() <= getattr(rules, table).keys() for table in tables)
    return rules.base == "standard" and keeps_all


def gear_of(study: Study, table: str) -> list[str]:
    """The `weapons` or the `clothing` to price.

    Another book has a shipped item only if it changes it, or a sheet carries it. That is a book
    which takes moves away, or whose fighters carry its own gear and none of the shipped.
    """
    rules, shipped = study.rules, BASES[study.rules.base]
    carried = {("weapons", sheet.weapon) for sheet in study.fighters.values() if sheet.weapon}
    carried |= {("clothing", sheet.clothing) for sheet in study.fighters.values()}
    carried.discard(("clothing", CLOTHED))
    has_own_gear = carried and not any(name in shipped[kind] for kind, name in carried)
    has_all = is_the_shipped_game(rules) and not has_own_gear
    return [
        name
        for name, row in getattr(rules, table).items()
        if (table, name) != ("clothing", CLOTHED)
        and (has_all or (table, name) in carried or row != shipped[table].get(name))
    ]


@functools.lru_cache(maxsize=64)
def readers_of(rules: Rules) -> dict[str, list[Place]]:
    """For each skill, the sums that read it. A `resist_SKILL` counts as a row of `defences`."""
    actions = actions_of(rules)
    sums = {Place.of(name): written for name, written in sums_of(rules).items()}
    for name in actions:
        if name.startswith("resist_") and name in rules.defence_names:
            sums[Place("defences", name, "skill")] = rules.defence(name).skill
    found: dict[str, list[Place]] = {skill: [] for skill in rules.all_skills}
    for place, written in sums.items():
        if place.row in actions or place.table not in ("techniques", "defences"):
            for skill in {
                name.removeprefix("target_") for name in names_in(written)
            } & found.keys():
                found[skill].append(place)
    for skill, stand_in in rules.skills.items():
        if isinstance(stand_in, str):
            found[stand_in] = found[stand_in] + found[skill]
    return found


def skills_of(rules: Rules) -> list[str]:
    """All but the shipped skills that nothing reads: every sheet must list those, wanted or not."""
    inherited = SKILLS if rules.base == "standard" else ()
    return [
        skill for skill, readers in readers_of(rules).items() if readers or skill not in inherited
    ]

"""Checks of a rulebook as a whole, once each of its values has passed its own."""

from ..words import Message
from . import references
from . import vocabulary as v
from .bases import BASES
from .settings import Settings
from .techniques import Action
from .texts import one_of

_NAMED_TABLES = ("skills", "conditions", "techniques", "defences", "counters", "modifiers")


def check_rules(rules: Settings) -> None:
    """Raise ValueError for the first fault."""
    _check_the_die(rules)
    _check_the_names(rules)
    _check_the_references(rules)
    intercept = rules.techniques.get("intercept")
    if intercept and (intercept.quick or intercept.skill is None):
        with references.at("techniques.intercept"):
            raise ValueError(Message("rulebook.intercept"))
    for table in ("techniques", "defences"):
        for name, action in getattr(rules, table).items():
            check_pool(rules, action, name, f"{table}.{name}")
    for name in references.resistances(rules.all_skills) if rules.modifiers else ():
        check_pool(rules, rules.defence(name), name, "modifiers")


def check_pool(rules: Settings, action: Action, name: str, place: str) -> None:
    if (dice := rules.largest_pool(action, name)) > v.MAX_DICE:
        with references.at(place):
            raise ValueError(Message("rulebook.pool_too_large", dice=dice, most=v.MAX_DICE))


def lately_reserved(rules: Settings) -> dict[str, list[str]]:
    """By table, the entries under names that only rules of format 1 may give."""
    found = {
        table: [name for name in getattr(rules, table) if name.casefold() in v.LATELY_RESERVED]
        for table in ("skills", "techniques", "conditions", "defences")
    }
    return {table: names for table, names in found.items() if names}


def _check_the_die(rules: Settings) -> None:
    sides, success_on = rules.sides, rules.success_on
    for key in ("success_on", "explode_on", "double_on"):
        face = getattr(rules, key) or success_on
        if face > sides:
            raise ValueError(Message("die.no_face", key=key, face=face, sides=sides))
        if face < success_on:
            raise ValueError(Message("die.too_low", key=key, least=success_on))
    if rules.cancel_on and rules.cancel_on >= success_on:
        raise ValueError(Message("die.cancels_success", least=success_on))
    if rules.explode_on and rules.explode_on < (least := (sides + 1) // 2 + 1):
        raise ValueError(Message("die.explodes_too_often", least=least))


def _check_the_names(rules: Settings) -> None:
    shipped = BASES[rules.base]
    added = {
        table: [name for name in getattr(rules, table) if name not in shipped.get(table, ())]
        for table in _NAMED_TABLES
    }
    added["techniques"] = [name for name in added["techniques"] if name != "approach"]
    references.check_added_names(added, blank=rules.base == "blank")
    for table in ("techniques", "defences"):
        if rules.may_endure and "endure" in map(str.casefold, added[table]):
            with references.at(table):
                raise ValueError(Message("rulebook.name_taken", word="endure"))


def _check_the_references(rules: Settings) -> None:
    known, shipped = rules.known, BASES[rules.base]
    for skill, stand_in in rules.skills.items():
        if isinstance(stand_in, str):
            with references.at(f"skills.{skill}"):
                if rules.base == "blank":
                    raise ValueError(Message("rulebook.stand_in"))
                one_of(stand_in, v.SKILLS, "skill")
    for table in ("techniques", "defences"):
        for name, action in getattr(rules, table).items():
            if action is not shipped[table].get(name):
                in_turn = table == "techniques" and name != "intercept"
                known.check_action(f"{table}.{name}", action, in_turn=in_turn)
    for name, condition in rules.conditions.items():
        known.check_bars(name, condition)
    for name, counter in rules.counters.items():
        known.check_sum(f"counters.{name}.full", counter.full, target=False)
    for name, modifier in rules.modifiers.items():
        known.check_modifier(name, modifier)
    known.check_sum("soak_roll", rules.soak_roll)

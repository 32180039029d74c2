"""What a rulebook may do, but its author hardly meant."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from ..kernel.dice import pool_odds
from ..model import vocabulary as v
from ..model.bases import SHIPPED
from ..model.fighters import Fighter
from ..model.rules import Rules
from ..model.techniques import Technique
from ..words import Message

if TYPE_CHECKING:
    from .game import Game

log = logging.getLogger(__name__)

# What else holds whenever a fact does, as the actor chooses its action.
_IMPLIES = {
    "throat_grip": ("grip", "target_throat_held"),
    "grip": ("contact", "holding", "target_held"),
    "held_by_target": ("contact", "held", "target_holding"),
    "contact": ("reach", "engaged"),
    "throat_held": ("held",),
    "target_throat_held": ("target_held",),
    "held": ("engaged",),
    "holding": ("engaged",),
    "approached": ("engaged", "not prone", "not held", "not holding"),
}
# The facts that no fight starts with, by the effects that bring them about.
_BRINGS = {
    "grip_body": ("grip", "held_by_target", "held", "holding"),
    "grip_throat": ("grip", "held_by_target", "held", "holding", "throat_grip", "throat_held"),
    "topple": ("prone",),
    "fall": ("prone",),
}


def cautions(rules: Rules, sheets: Iterable[Fighter] | None = None) -> list[Message]:
    """The warnings about some rules, and about those who are to fight under them, if known."""
    cast = None if sheets is None else list(sheets)
    on_sheets = {name for sheet in cast or () for name in sheet.conditions}
    given = on_sheets.union(*map(_gives, rules.techniques.values()))
    # A condition that nothing gives has a warning of its own, which explains all that need it.
    possible = _possible(rules, on_sheets | rules.conditions.keys() - given)
    found = []
    for name, technique in rules.techniques.items():
        if technique != SHIPPED["techniques"].get(name):
            place = f"techniques.{name}"
            faults = _faults(rules, name, possible, cast)
            found += [Message("rulebook.at", place=place, fault=fault) for fault in faults]
    fault = Message("caution.never_given" if cast is not None else "caution.only_by_sheet")
    for name in rules.conditions:
        if name not in given:
            found.append(Message("rulebook.at", place=f"conditions.{name}", fault=fault))
    return [*found, *_larger_is_worse(rules)]


def warn_of(rules: Rules, sheets: Iterable[Fighter] | None = None) -> None:
    """Log them. A command does so once, when it has read its files."""
    for caution in cautions(rules, sheets):
        log.warning(Message("caution.in_rules", caution=caution))


def warn_of_games(*games: "Game") -> None:
    """The same for some fights, whose starting positions may give conditions too."""
    casts: dict[Rules, list[Fighter]] = {}
    for game in games:
        sheets = casts.setdefault(game.rules, [])
        sheets += game.fighters
        if game.starts_at and game.rules.conditions:
            starts = map(game.start().status, range(len(game.fighters)))
            sheets += [
                s.but(conditions=b.conditions) for s, b in zip(game.fighters, starts, strict=True)
            ]
    for rules, sheets in casts.items():
        warn_of(rules, sheets)


def _faults(
    rules: Rules, name: str, possible: set[str], cast: Sequence[Fighter] | None
) -> Iterator[Message]:
    technique = rules.techniques[name]
    if why := next(_obstacles(rules, name, possible, cast), None):
        yield Message("caution.unusable", why=why)
    if technique.aimed and "reach" not in _implied(rules, technique):
        yield Message("caution.from_anywhere")
    if technique.skill is None and not technique.needs:
        yield Message("caution.free_wait")


def _obstacles(
    rules: Rules, name: str, possible: set[str], cast: Sequence[Fighter] | None
) -> Iterator[Message]:
    """Why nobody can use a technique."""
    technique = rules.techniques[name]
    implied = _implied(rules, technique)
    for fact in implied:
        if f"not {fact}" in implied:
            yield Message("caution.contradicts", fact=fact)
        if condition := rules.conditions.get(fact):
            if name in condition.bars:
                yield Message("caution.barred", fact=fact)
            if condition.until == "turn_start":
                yield Message("caution.gone_by_then", fact=fact)
    for fact in _lacking(rules, technique, possible):
        yield Message("caution.never_holds", fact=fact)
    if cast and technique.trained:
        cast = [sheet for sheet in cast if name in sheet.techniques]
        if not cast:
            yield Message("caution.untrained")
    if technique.skill and _largest_pool(rules, technique, technique.skill, cast) <= 0:
        yield Message("caution.no_dice_here" if cast else "caution.no_dice")


def _implied(rules: Rules, technique: Technique) -> list[str]:
    """Its needs, and all that follows from them."""
    implies = dict(_IMPLIES)
    for name, condition in rules.conditions.items():
        if condition.until == "free":
            implies |= {name: ("held",), f"target_{name}": ("target_held",)}
    facts = [fact if holds else f"not {fact}" for fact, holds in technique.facts]
    if "reach" in facts and "not armed" in facts:
        facts.append("contact")
    for fact in facts:  # The list grows meanwhile.
        facts += [other for other in implies.get(fact, ()) if other not in facts]
    return facts


def _gives(technique: Technique) -> set[str]:
    effects = technique.effects + technique.on_failure
    return {str(argument) for kind, argument in effects if kind in ("give", "take")}


def _possible(rules: Rules, conditions: set[str]) -> set[str]:
    """The facts that play can bring about, from a start with these conditions."""
    possible = set(conditions)
    for _ in rules.techniques:
        for technique in rules.techniques.values():
            if not _lacking(rules, technique, possible):
                effects = technique.effects + technique.on_failure
                possible.update(_gives(technique), *(_BRINGS.get(e.kind, ()) for e in effects))
    return possible


def _lacking(rules: Rules, technique: Technique, possible: set[str]) -> list[str]:
    missing = set(rules.conditions).union(*_BRINGS.values()) - possible
    return [f for f, holds in technique.facts if holds and f.removeprefix("target_") in missing]


def _largest_pool(
    rules: Rules, technique: Technique, skill: str, cast: Sequence[Fighter] | None
) -> int:
    dice = max(rules.skill_of(sheet, skill) for sheet in cast) if cast else v.MAX_AMOUNT
    terms = {
        "weapon": max(0, *(weapon.dice for weapon in rules.weapons.values())),
        "shift": rules.shift_bonus,
        "throat": -rules.throat_penalty,
    }
    dice += sum(max(condition.actions, 0) for condition in rules.conditions.values())
    return dice + technique.dice + sum(terms.get(term, 0) for term in technique.terms)


def _larger_is_worse(rules: Rules) -> Iterator[Message]:
    pools = pool_odds(rules, v.MAX_AMOUNT) if rules.cancel_on else []
    at_least = [np.cumsum(odds[::-1])[::-1] for odds in pools]
    for dice, (fewer, more) in enumerate(pairwise(at_least)):
        for successes, (before, after) in enumerate(zip(fewer, more, strict=False)):
            if after < before - 1e-6:
                figures = {"before": 100 * float(before), "after": 100 * float(after)}
                values = {"dice": dice, "more": dice + 1, "n": successes}
                yield Message("caution.larger_is_worse", **values, **figures)
                return

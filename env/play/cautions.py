"""What a rulebook may do, but its author hardly meant."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from ..kernel.dice import pool_odds
from ..model import vocabulary as v
from ..model.additions import Modifier
from ..model.bases import BASES
from ..model.fighters import Fighter
from ..model.fitting import fits
from ..model.rules import Rules
from ..model.techniques import Technique
from ..words import Message
from . import inference

if TYPE_CHECKING:
    from .game import Game

log = logging.getLogger(__name__)

Cast = Sequence[Fighter] | None


def cautions(rules: Rules, sheets: Iterable[Fighter] | None = None) -> list[Message]:
    """The warnings about some rules, and about those who are to fight under them, if known."""
    cast = None if sheets is None else [sheet for sheet in sheets if fits(sheet, rules)]
    found = [
        Message("rulebook.at", place=f"{table}.{name}", fault=fault)
        for table, name, fault in _faults(rules, cast)
    ]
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


def _faults(rules: Rules, cast: Cast) -> Iterator[tuple[str, str, Message]]:
    """Each with its table and its entry."""
    actions = inference.actions_of(rules)
    on_sheets = {name for sheet in cast or () for name in sheet.conditions}
    given = on_sheets | inference.conditions_from(actions.values())
    # A condition that nothing gives has a warning of its own, which explains all that need it.
    possible = inference.possible_facts(rules, on_sheets | rules.conditions.keys() - given)
    for name, action in actions.items():
        table = "techniques" if isinstance(action, Technique) else "defences"
        if action != BASES[rules.base][table].get(name):
            if why := next(_obstacles(rules, name, possible, cast), None):
                yield table, name, Message("caution.unusable", why=why)
            if name in rules.own_techniques:
                yield from ((table, name, fault) for fault in _oversights(rules, name))

    listed = {name for technique in rules.techniques.values() for name in technique.defences}
    for name in rules.defences:
        if name not in listed:
            yield "defences", name, Message("caution.unlisted")
    fault = Message("caution.never_given" if cast is not None else "caution.only_by_sheet")
    yield from (("conditions", name, fault) for name in rules.conditions if name not in given)
    used = {counter for action in actions.values() for counter in action.spend}
    used |= {
        str(e.counter) for one in actions.values() for e in one.all_effects if e.kind == "drain"
    }
    for name in rules.counters:
        if name not in used:
            yield "counters", name, Message("caution.unspent")
    for name, modifier in rules.modifiers.items():
        if fact := _conflict(rules, modifier):
            yield "modifiers", name, Message("caution.conflicts", fact=fact)


def _oversights(rules: Rules, name: str) -> Iterator[Message]:
    technique = rules.techniques[name]
    implied = inference.implied(rules, technique.facts, in_turn=True)
    if rules.is_aimed(name, technique) and "reach" not in implied:
        yield Message("caution.from_anywhere")
    if technique.skill is None and not (technique.needs or technique.spend):
        yield Message("caution.free_wait")


def _obstacles(rules: Rules, name: str, possible: set[str], cast: Cast) -> Iterator[Message]:
    """Why nobody can use a technique, a defence or the approach."""
    action, in_turn = inference.actions_of(rules)[name], name in rules.own_techniques
    implied = inference.implied(rules, action.facts, in_turn=in_turn)
    for fact in implied:
        if f"not {fact}" in implied:
            code = "answers" if fact == "approached" and not in_turn else "contradicts"
            yield Message(f"caution.{code}", fact=fact)
        if condition := rules.conditions.get(fact):
            if name in condition.bars:
                yield Message("caution.barred", fact=fact)
            is_gone = in_turn and condition.until == "turn_start"
            if is_gone and fact not in inference.gained_within_a_turn(rules):
                yield Message("caution.gone_by_then", fact=fact)
    for fact in inference.lacking(rules, action.facts, possible):
        yield Message("caution.never_holds", fact=fact)

    users: list[Fighter | None] = [None]
    if cast:
        users = [sheet for sheet in cast if name in sheet.techniques or not action.trained]
        if not users:
            yield Message("caution.untrained")
    for counter, price in action.spend.items():
        full = rules.counters[counter].full
        users = [one for one in users if inference.greatest(rules, full, one) >= price]
        if not users:
            code = "too_dear_here" if cast else "too_dear"
            yield Message(f"caution.{code}", n=price, counter=counter)
    # A defence with no dice may still be chosen.
    if isinstance(action, Technique) and action.skill:
        sums = (inference.greatest(rules, action.skill, one, cast or ()) for one in users)
        bonus = _greatest_bonus(rules, name)
        if not any(dice + bonus > 0 for dice in sums):
            yield Message("caution.no_dice_here" if cast else "caution.no_dice")


def _greatest_bonus(rules: Rules, name: str) -> int:
    technique = rules.techniques[name]
    terms = {
        "weapon": max([0, *(weapon.dice for weapon in rules.weapons.values())]),
        "shift": rules.shift_bonus,
        "throat": -rules.throat_penalty,
    }
    bonuses = [condition.actions for condition in rules.conditions.values()]
    bonuses += [modifier.dice for modifier in rules.modifiers.values() if name in modifier.to]
    dice = technique.dice + sum(terms.get(term, 0) for term in technique.terms)
    return dice + sum(max(bonus, 0) for bonus in bonuses)


def _conflict(rules: Rules, modifier: Modifier) -> str | None:
    """A fact that keeps it from ever counting: its own facts, or each action's needs, deny it."""
    denied = []
    for name in modifier.to:
        needs = action.facts if (action := inference.actions_of(rules).get(name)) else ()
        in_turn = name in rules.own_techniques
        facts = inference.implied(rules, (*modifier.facts, *needs), in_turn=in_turn)
        denied.append(next((fact for fact in facts if f"not {fact}" in facts), None))
    return denied[0] if all(denied) else None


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

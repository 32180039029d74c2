"""A rulebook compiled to the tables that drive the kernel. Editing rules compiles no code."""

import functools
import hashlib
from typing import Any, cast

import numpy as np

from ..model import vocabulary as v
from ..model.rules import Rules
from ..model.techniques import Effect, Technique
from . import codes, dice
from .codes import bits
from .layout import (
    FACT_BYTES,
    FAILS,
    LANDS,
    MAX_SIDE,
    NONE,
    RULEBOOK,
    SETTINGS,
    Array,
    Rulebook,
    offset,
)


def _frame(*needs: str, **keys: Any) -> Technique:
    return Technique.model_construct(**{"needs": needs, "terms": (), "effects": (), **keys})


# The frame of a turn, which no rules file changes, in the language of those that do.
FRAME = {
    "approach": _frame(
        "not contact", "not prone", "not held", "not holding", "not approached",
        "not target_covered",
    ),
    "wait": _frame("may_wait"),
    "run": _frame("runner", "not prone", "not engaged", "not approached"),
    "intercept": Technique(
        needs=("armed", "not target_armed", "not prone", "not held"),
        skill="melee",
        terms=("weapon",),
        defences=("dodge", "block"),
        effects=(Effect("weapon_wound"),),
    ),
    "let_in": _frame(),
    "dodge": _frame("not held", skill="dodge"),
    "block": _frame(skill="melee"),
}  # fmt: skip


class Tables(np.ndarray[Any, np.dtype[Any]]):
    """An array of one RULEBOOK record, which knows what it was compiled from."""

    source: tuple[Rules, Technique | None]

    def __getitem__(self, key: Any) -> Any:
        return self.view(np.ndarray)[key]

    def __reduce_ex__(self, protocol: Any) -> Any:
        return rulebook, self.source  # most of its megabytes are unused

    def __deepcopy__(self, memo: Any) -> "Tables":
        return self


def rules_of(tables: Array) -> Rules:
    """The rules behind what an agent's `policy` is given."""
    return cast(Tables, tables).source[0]


@functools.lru_cache(maxsize=32)
def rulebook(rules: Rules, improvised: Technique | None = None) -> Array:
    """The rules as the kernel reads them. The array is shared."""
    books = np.zeros(1, RULEBOOK)
    book = books[0]
    for setting in SETTINGS:
        book[setting] = getattr(rules, setting)
    in_force = _write_actions(book, rules, improvised)
    _write_allowed(book, in_force)
    _write_moves(book, in_force)
    _write_penalties(book, rules)
    _write_dice(book, rules, improvised)
    tables = books.view(np.uint8)[: offset(RULEBOOK, "lands")]
    book["digest"] = np.frombuffer(hashlib.sha256(tables.tobytes()).digest()[:16], np.uint64)
    compiled = books.view(Tables)
    compiled.source = rules, improvised
    return compiled


def _write_actions(book: Rulebook, rules: Rules, improvised: Technique | None) -> int:
    """Fill a row for each action, and give the set of those that are in force."""
    names = rules.numbered_actions
    resistances = {f"resist_{skill}": _frame(skill=skill) for skill in rules.all_skills}
    defined = FRAME | resistances | rules.techniques | {"improvised": improvised}
    book["action_count"], in_force = len(names), 0
    book["actions"]["skill"] = NONE
    for action, name in enumerate(names):
        if (technique := defined.get(name)) is None:
            continue
        row, bit = book["actions"][action], 1 << action
        _write_needs(row, name, technique, rules)
        _write_effects(row, technique, rules)
        row["terms"] = [term in technique.terms for term in v.TERMS]
        row["dice"], row["defences"] = technique.dice, bits(technique.defences, names)
        if technique.skill:
            row["skill"] = rules.all_skills.index(technique.skill)
            book["rolled"] |= bit
        if name in rules.techniques or name in ("approach", "wait", "run"):
            book["own"] |= bit
        if technique.aimed and name != "intercept":
            book["aimed"] |= bit
        in_force |= bit
    run = book["actions"][codes.RUN]
    run["lengths"][LANDS], run["effects"][LANDS, 0] = 1, (codes.GAIN_GROUND, 0)
    switches = {codes.INTERCEPT: rules.control_zone, codes.BREAK_GRIP: rules.melee_escape}
    return in_force & ~sum(1 << action for action, is_on in switches.items() if not is_on)


def _write_needs(row: Any, name: str, technique: Technique, rules: Rules) -> None:
    conditions = rules.numbered_conditions
    places = {fact: at for at, fact in enumerate(codes.FACTS)}
    if name in rules.techniques:  # a condition may have the name of one of the frame's own facts
        for at, condition in enumerate(conditions):
            places[condition] = codes.CONDITIONS_BYTE + at
            places[f"target_{condition}"] = codes.TARGET_CONDITIONS_BYTE + at
        if technique.aimed:
            row["forbids"] |= bits(("covered", "target_covered"), codes.FACTS)
    for fact, must_hold in () if name == "improvised" else technique.facts:
        row["needs" if must_hold else "forbids"] |= 1 << places[fact]
    barring = [condition for condition in conditions if name in rules.conditions[condition].bars]
    row["forbids"] |= bits(barring, conditions) << codes.CONDITIONS_BYTE


def _write_effects(row: Any, technique: Technique, rules: Rules) -> None:
    for when, effects in ((LANDS, technique.effects), (FAILS, technique.on_failure)):
        row["lengths"][when] = len(effects)
        for at, (kind, given) in enumerate(effects):
            if kind in v.CONDITION_EFFECTS:
                argument = rules.numbered_conditions.index(str(given))
            else:
                argument = rules.throw_damage if isinstance(given, str) else given or 0
            row["effects"][when, at] = v.EFFECTS.index(kind), argument
            if when == LANDS and kind in v.HEALTH_EFFECTS:
                row["blows"] += 1
                row["blows_by_successes"] += kind != "hurt"
                row["blows_by_weapon"] += kind == "weapon_wound"
                row["fixed_damage"] += argument
    row["does"] = bits((effect.kind for effect in technique.effects), v.EFFECTS)
    row["pierces"], row["with_weapon"] = technique.pierces, technique.does("weapon_wound")
    row["counts"] = technique.does(*v.COUNTING_EFFECTS)


def _write_allowed(book: Rulebook, in_force: int) -> None:
    """Legality as five lookups, however many techniques there are."""
    shifts, facts = 8 * np.arange(FACT_BYTES)[:, None, None], np.arange(256)[:, None]
    needs, forbids = (book["actions"][key] >> shifts & 255 for key in ("needs", "forbids"))
    allowed = (needs & ~facts == 0) & (forbids & facts == 0)
    book["allowed"] = (allowed << np.arange(allowed.shape[2])).sum(axis=2) & in_force


def _write_moves(book: Rulebook, in_force: int) -> None:
    """Number each action with each slot that it can name, smaller fights' moves first."""
    possible = [
        (action, slot)
        for slot in range(MAX_SIDE)
        for action in range(book["action_count"])
        if (in_force & (int(book["aimed"]) if slot else -1)) >> action & 1
        and action not in (codes.RUN, codes.IMPROVISED)
    ]
    fixed = codes.FIXED_MOVES
    moves = list(dict.fromkeys([*fixed, (codes.RUN, 0), *possible]))
    book["move_code"] = NONE
    book["move_count"] = len(fixed)
    for code, (action, slot) in enumerate(moves):
        book["move_code"][action, slot] = code
        book["move_action"][code], book["move_slot"][code] = action, slot
        if code > len(fixed):
            book["move_count"][slot + 1 :] = code + 1


def _write_penalties(book: Rulebook, rules: Rules) -> None:
    sets = np.arange(256)
    for at, name in enumerate(rules.numbered_conditions):
        condition = rules.conditions[name]
        book["ends"][v.UNTILS.index(condition.until)] |= 1 << at
        book["condition_dice"] += np.outer([condition.actions, condition.defences], sets >> at & 1)
    for percent, lost in rules.wounded.items():
        book["wound_dice"][: percent + 1] = np.maximum(book["wound_dice"][: percent + 1], lost)
    book["has_wounds"] = book["wound_dice"].any()


def _write_dice(book: Rulebook, rules: Rules, improvised: Technique | None) -> None:
    # Any sheet, weapon and modifier may meet these rules, and a training draws its own weapons.
    techniques = [*rules.techniques.values(), *filter(None, [improvised])]
    largest = 3 * v.MAX_AMOUNT + rules.shift_bonus + int(book["condition_dice"].max())
    pools = dice.pool_odds(rules, largest + max([0, *(each.dice for each in techniques)]))
    count, lengths = len(pools), np.array([len(pool) for pool in pools])
    book["most"][:count], book["first_odds"][:count] = lengths - 1, lengths.cumsum() - lengths
    book["odds"][: lengths.sum()] = np.concatenate(pools)
    book["any_success"][:count] = [1 - pool[0] for pool in pools]
    book["mean_successes"][:count] = [pool @ np.arange(len(pool)) for pool in pools]
    book["guards"] = count
    book["lands"][: count**2] = dice.contests(rules, pools).reshape(-1, 2)
    book["opposed"], book["larger_is_better"] = rules.contest == "opposed", not rules.cancel_on

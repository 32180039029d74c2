"""A rulebook compiled to the tables that drive the kernel. Editing rules compiles no code."""

import functools
import hashlib
from typing import Any, cast

import numpy as np

from ..model import sums
from ..model import vocabulary as v
from ..model.rules import Rules
from ..model.techniques import Technique
from . import codes, dice
from .action_tables import actions_of, fact_bits, write_actions, write_sum
from .layout import FACT_BYTES, MAX_SIDE, NONE, RULEBOOK, SETTINGS, Array, Rulebook, offset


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
    """The rules as the kernel reads them, in an array of one, which is shared."""
    books = np.zeros(1, RULEBOOK)
    book = books[0]
    for setting in SETTINGS:
        book[setting] = getattr(rules, setting)
    in_force = write_actions(book, rules, improvised)
    _write_allowed(book, in_force)
    _write_moves(book, in_force)
    _write_counters(book, rules)
    _write_penalties(book, rules)
    _write_dice(book, rules, improvised)
    tables = books.view(np.uint8)[: offset(RULEBOOK, "lands")]
    book["digest"] = np.frombuffer(hashlib.sha256(tables.tobytes()).digest()[:16], np.uint64)
    compiled = books.view(Tables)
    compiled.source = rules, improvised
    return compiled


def _write_allowed(book: Rulebook, in_force: int) -> None:
    """Legality as five lookups, however many techniques there are."""
    shifts, facts = 8 * np.arange(FACT_BYTES)[:, None, None], np.arange(256)[:, None]
    rows = book["actions"][: book["action_count"]]
    needs, forbids = (rows[key] >> shifts & 255 for key in ("needs", "forbids"))
    allowed = (needs & ~facts == 0) & (forbids & facts == 0)
    book["allowed"] = (allowed << np.arange(len(rows))).sum(axis=2) & in_force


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


def _write_counters(book: Rulebook, rules: Rules) -> None:
    book["counter_count"], left = len(rules.counters), np.arange(v.MAX_FULL + 1)[:, None]
    for at, name in enumerate(rules.numbered_counters):
        counter, spends = rules.counters[name], book["actions"]["spend"][:, at]
        write_sum(book["fulls"][at], counter.full, rules)
        book["refills"][v.REFILLS.index(counter.refill)] |= 1 << at
        book["knocks_out"] |= counter.knocks_out << at
        book["affordable"][at] = ((spends <= left) << np.arange(len(spends))).sum(axis=1)


def _write_penalties(book: Rulebook, rules: Rules) -> None:
    sets = np.arange(256)
    for at, name in enumerate(rules.numbered_conditions):
        condition = rules.conditions[name]
        book["ends"][v.UNTILS.index(condition.until)] |= 1 << at
        book["condition_dice"] += np.outer([condition.actions, condition.defences], sets >> at & 1)
    for percent, lost in rules.wounded.items():
        book["wound_dice"][: percent + 1] = np.maximum(book["wound_dice"][: percent + 1], lost)
    book["has_wounds"] = book["wound_dice"].any() or rules.wound_step is not None
    book["wound_step"] = rules.wound_step or v.MAX_HEALTH + 1
    book["modifier_count"] = len(rules.modifiers)
    for row, name in zip(book["modifiers"], rules.numbered_modifiers, strict=False):
        row["needs"], row["forbids"] = fact_bits(rules.modifiers[name].facts, rules)
        row["dice"] = rules.modifiers[name].dice
    write_sum(book["soak_roll"], rules.soak_roll, rules)


def _write_dice(book: Rulebook, rules: Rules, improvised: Technique | None) -> None:
    # Any sheet, weapon and modifier may meet these rules, and a training draws its own weapons.
    sizes = [rules.largest_pool(one, name) for name, one in actions_of(rules, improvised).items()]
    largest = max(*sizes, sums.greatest(rules.soak_roll) + v.MAX_AMOUNT, 3 * v.MAX_AMOUNT)
    pools = dice.pool_odds(rules, largest)
    count, lengths = len(pools), np.array([len(pool) for pool in pools])
    book["most"][:count], book["first_odds"][:count] = lengths - 1, lengths.cumsum() - lengths
    book["odds"][: lengths.sum()] = np.concatenate(pools)
    book["any_success"][:count] = [1 - pool[0] for pool in pools]
    book["mean_successes"][:count] = [pool @ np.arange(len(pool)) for pool in pools]
    book["guards"] = count
    book["lands"][: count**2] = dice.contests(rules, pools).reshape(-1, 2)
    book["opposed"], book["larger_is_better"] = rules.contest == "opposed", not rules.cancel_on

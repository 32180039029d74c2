"""What each fighter could do to each enemy, and which enemy matters most to it.

A move changes two fighters at most, so the kernel is asked only about pairs that it has not met.
"""

from typing import Any

import numpy as np

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.effects import make_contact, refill
from ...env.kernel.facts import is_covered
from ...env.kernel.layout import FIGHTER_WORDS, HEADER_WORDS, IN, Array, Row, Rulebook, State
from ...env.kernel.memory import copy_state, mix, word
from ...env.kernel.pools import wound_dice
from ...env.kernel.roles import holders, in_contact
from .options import Options, best_blow, health_per_point, options, share

# By a fighter's row and an enemy's: what it could do once in contact, and whether it reaches now.
PAIR = np.dtype([(name, "f8") for name in ("wound", "subdue", "body", "throat", "reaches")])
# By row. Two fighters' keys decide their `Options`.
NOTE = np.dtype([("key", "i8"), ("main_foe", "i8"), ("covered", "i8"), ("per_point", "f8")])
_KEPT = Options._fields[:-2]
REMEMBERED = np.dtype([("key", "i8"), *((name, "f8") for name in _KEPT)])


@inlined
def row_hash(rules: Rulebook, state: State, row: int) -> int:
    """Of all that the rules read in a fighter's row, which is little of its health."""
    me = state.fighters[row]
    health, me.health = wide(me.health), 0
    found = mix(row, wound_dice(rules, health, wide(me.full_health)))
    for at in range(FIGHTER_WORDS):
        found += mix(mix(at + 1, 0), word(state, HEADER_WORDS + row * FIGHTER_WORDS + at))
    me.health = health
    return found


@inlined
def is_key(me: Row) -> bool:
    return bool(me.protected != 0 or me.captive != 0 or me.must_run != 0)


@compiled
def note_pairs(
    rules: Rulebook, state: State, trial: State, notes: Array, pairs: Array, memo: Array
) -> None:
    """Fill `notes` and `pairs`. `trial` is scratch."""
    copy_state(trial, state)
    for row in range(wide(state.count)):
        note = notes[row]
        note.covered = is_covered(state, row) if state.has_roles else False
        held, throat_held = holders(state, row)
        note.key = mix(row_hash(rules, trial, row), 4 * held + 2 * throat_held + note.covered)
        note.per_point = health_per_point(rules, state.fighters[row], False)
    for row in range(wide(state.count)):
        me = state.fighters[row]
        for slot in range(me.foes * (me.out == IN)):
            other = wide(me.enemies[slot])
            foe, pair = state.fighters[other], pairs[row, other]
            if foe.out == IN:
                near = remembered(rules, state, trial, row, other, True, notes, memo)
                harm, lands = best_blow(near, notes[other].per_point)
                pair.wound, pair.subdue = share(harm, lands, foe), near.subdue
                pair.body, pair.throat = near.body, near.throat
                from_afar = me.reach == 1 and not notes[other].covered
                pair.reaches = from_afar or in_contact(state, row, other)
    for row in range(wide(state.count)):
        notes[row].main_foe = _main_foe(state, row, notes, pairs) * (state.fighters[row].out == IN)


@inlined
def remembered(
    rules: Rulebook, state: State, trial: State, row: int, other: int, in_reach: bool,
    notes: Array, memo: Array,
) -> Any:  # fmt: skip
    """A fighter's options by its next turn, from where it stands or once it is `in_reach`."""
    when = 2 + wide(state.approached) if row == state.turn else wide(state.acted) >> row & 1
    key = mix(wide(rules.digest[0]), 4 * when + 2 * (state.floor != 0) + in_reach)
    key = mix(mix(key, notes[row].key), notes[other].key)
    found = memo[key & len(memo) - 1]
    if found.key != key:
        found.key = key
        copy_state(trial, state)
        _ask(rules, trial, row, other, in_reach, found)
    return found


@compiled
def _ask(rules: Rulebook, trial: State, row: int, other: int, in_reach: bool, found: Any) -> None:
    me, foe = trial.fighters[row], trial.fighters[other]
    if in_reach:
        make_contact(trial, row, other)
    if row != trial.turn:  # by its turn the foe will have acted, and counters may have refilled
        foe.tokens = max(rules.action_gives_token, foe.tokens)
        refill(rules, me, codes.EACH_TURN)
        if wide(trial.acted) >> row & 1:
            refill(rules, me, codes.EACH_ROUND)
            refill(rules, foe, codes.EACH_ROUND)
    (
        found.harm, found.lands, found.drain, found.drain_lands, found.risk, found.subdue,
        found.body, found.throat, found.topple, found.escape, found.disarm, found.afflict,
        found.part, found.recover, found.approach, _, _,
    ) = options(rules, trial, row, other)  # fmt: skip


@inlined
def _main_foe(state: State, row: int, notes: Array, pairs: Array) -> int:
    """The enemy that matters most to a fighter: by grips, then goals, contact and threats."""
    me, best, most = state.fighters[row], 0, -1.0
    for step in range(state.count):
        other = wide(state.order[step])
        foe = state.fighters[other]
        if foe.side != me.side and foe.out == IN:
            claim = 32.0 * (me.grip == other) + 16 * (foe.grip == row)
            claim += 8 * (is_key(foe) and not notes[other].covered)
            claim += 4 * in_contact(state, row, other)
            claim += pairs[row, other].wound + pairs[other, row].wound
            if claim > most:
                best, most = other, claim
    return best

"""The compiled writer of observations. `names.py` lists the same features in the same order."""

import numpy as np

from ..kernel.compiling import compiled, inlined, lowest, real, separate, wide
from ..kernel.facts import is_covered
from ..kernel.fields import FIELDS
from ..kernel.layout import (
    ARMED,
    CLOSE_PENALTY,
    DAMAGE,
    DEFEND,
    FLED,
    IN,
    MAX_MOVES,
    MEET,
    NONE,
    OVER,
    REACH,
    WEAPON_BLOCK,
    WEAPON_DICE,
    YIELDED,
    Array,
    Row,
    Rulebook,
    State,
)
from ..kernel.legality import Moves, legal_moves, pending_defences, slots
from ..kernel.memory import byte
from ..kernel.pools import soak_pool
from ..kernel.prospects import footing, hold_chance, life_at_stake, prospect
from ..kernel.roles import holders, in_contact, mover
from ..kernel.turns import place_of
from ..model.vocabulary import MAX_AMOUNT, MAX_FULL, MAX_HEALTH
from .v0 import observe as observe_v0
from .v0 import scaled, write

# An observer as compiled code reads it.
LAYOUT = np.dtype(
    [
        *((count, "i8") for count in ("version", "seats", "goals", "skills", "conditions")),
        ("soaks", "i8"),
        *((width, "i8") for width in ("ally_width", "enemy_width")),
        # Sets of actions, for each of which there is a feature.
        *((actions, "i8") for actions in ("trained", "rolled", "harmful", "opposed", "defences")),
        # For each observed field of a fighter: its byte, and its greatest value or 0 for a count.
        ("field_count", "i8"),
        ("fields", "i8", (len(FIELDS), 2)),
        ("move_of", "i2", (MAX_MOVES,)),  # by the number in the action space
        ("action_of", "i2", (MAX_MOVES,)),  # the converse, or NONE
    ]
)


@inlined
def observe(rules: Rulebook, layout: State, state: State, row: int, out: Array) -> None:
    """Write a fight as one of its fighters sees it into `out`, of shape (features,)."""
    if layout.version:
        _describe(rules, layout, state, row, out)
    else:
        observe_v0(rules, state, row, layout.seats > 1, out)


@inlined
def write_mask(rules: Rulebook, layout: State, state: State, moves: Moves, mask: Array) -> None:
    for at in range(len(mask)):
        mask[at] = False
    for slot in range(slots(state)):
        actions = moves[slot]
        while actions:
            at = layout.action_of[rules.move_code[lowest(actions), slot]]
            if at != NONE:
                mask[at] = True
            actions &= actions - 1


@compiled
def observe_all(
    rules: Rulebook, layout: State, states: Array, row: int, observations: Array, masks: Array
) -> None:
    """What one row sees in each state, or with NONE whoever must decide; and the legal actions.

    Shapes: `states` (n,), `observations` (n, features), `masks` (n, actions).
    """
    for at in range(len(states)):
        state = states[at]
        observe(
            rules, layout, state, max(mover(state), 0) if row == NONE else row, observations[at]
        )
        write_mask(rules, layout, state, legal_moves(rules, state), masks[at])


@separate
def _describe(rules: Rulebook, layout: State, state: State, viewer: int, out: Array) -> None:
    for index in range(len(out)):
        out[index] = 0.0
    at = 0
    for seat in range(2 * layout.seats):
        row = _seated(layout, state, viewer, seat)
        if row != NONE:
            rest = _fighter(rules, layout, state, row, out, at)
            if layout.goals:
                rest = _role(rules, layout, state, viewer, row, out, rest)
            if seat < layout.seats:
                _ties(layout, state, row, out, rest)
            elif state.fighters[row].out == IN and state.fighters[viewer].out == IN:
                rest = _prospects(rules, layout, state, viewer, row, out, rest)
                _prospects(rules, layout, state, row, viewer, out, rest)
        at += layout.ally_width if seat < layout.seats else layout.enemy_width
    _moment(rules, layout, state, viewer, out, at)


@inlined
def _seated(layout: State, state: State, viewer: int, seat: int) -> int:
    """The row in a seat: the viewer, then its allies, then its enemies. NONE if it is empty."""
    enemies = state.fighters[viewer].enemies
    if seat >= layout.seats:
        return wide(enemies[seat - layout.seats])
    if seat == 0:
        return viewer
    team = state.fighters[enemies[0]].enemies
    return wide(team[seat - 1] if team[seat - 1] < viewer else team[seat])


@inlined
def _signed(dice: int) -> float:
    return 0.5 + dice * (0.5 / MAX_AMOUNT)


@inlined
def _saturating(count: int) -> float:
    """For a count that is mostly small and has no low limit."""
    return count / (count + 4.0)


@compiled
def _fighter(rules: Rulebook, layout: State, state: State, row: int, out: Array, at: int) -> int:
    me, own = state.fighters[row], state.fighters[row].own_weapon
    held, throat_held = holders(state, row)
    sheet = (
        1.0,
        scaled(me.full_health, MAX_HEALTH),
        scaled(me.body_cover, MAX_AMOUNT),
        scaled(me.throat_cover, MAX_AMOUNT),
        scaled(me.soak, MAX_AMOUNT),
        _signed(me.modifier),
    )
    standing = (
        real(me.out != IN),
        real(me.out == FLED),
        real(me.out == YIELDED),
        scaled(me.health, MAX_HEALTH),
        scaled(me.health, me.full_health),
        1 - _saturating(me.health),
    )
    grips = (
        real((me.grip != NONE) & (me.on_throat == 0)),
        real(me.on_throat),
        real(held > 0),
        real(throat_held > 0),
    )
    turn = (
        real(place_of(state, row) / (2 * layout.seats - 1)),
        real(wide(state.acted) >> row & 1),
        real(state.turn == row),
        real(state.other == row),
        real(state.charged == row),
    )
    at = _fields(layout, me, out, write(standing, out, write(sheet, out, at)))
    at = write(turn, out, write(grips, out, at))
    at = _weapon(
        me.armed, me.damage, me.close_penalty, me.weapon_dice, me.weapon_block, me.reach, out, at
    )
    at = _weapon(
        own[ARMED], own[DAMAGE], own[CLOSE_PENALTY], own[WEAPON_DICE], own[WEAPON_BLOCK],
        own[REACH], out, at,
    )  # fmt: skip
    at = write((real(me.weapon == row), real(wide(state.floor) >> row & 1)), out, at)
    at = _training(layout, me, out, at)
    for counter in range(rules.counter_count):
        left, full = wide(me.counters[counter]), wide(me.full_counters[counter])
        shares = scaled(left, MAX_FULL), scaled(left, max(full, 1)), scaled(full, MAX_FULL)
        at = write(shares, out, at)
    if layout.soaks:
        at = write((_saturating(soak_pool(rules, state, row, me.enemies[0])),), out, at)
    return at


@inlined
def _fields(layout: State, me: Row, out: Array, at: int) -> int:
    for index in range(layout.field_count):
        value, most = byte(me, layout.fields[index, 0]), layout.fields[index, 1]
        out[at + index] = scaled(value, most) if most else _saturating(value)
    return wide(at + layout.field_count)


@inlined
def _weapon(
    armed: int, damage: int, close: int, dice: int, block: int, reach: int, out: Array, at: int
) -> int:
    harm = real(armed), scaled(damage, MAX_AMOUNT), scaled(close, MAX_AMOUNT)
    return write((_signed(dice), _signed(block), real(reach)), out, write(harm, out, at))


@inlined
def _training(layout: State, me: Row, out: Array, at: int) -> int:
    for skill in range(layout.skills):
        out[at + skill] = scaled(me.skills[skill], MAX_AMOUNT)
    at = _flags(layout.trained, ~me.untrained, out, at + layout.skills)
    return _flags((1 << layout.conditions) - 1, me.conditions, out, at)


@inlined
def _flags(among: int, raised: int, out: Array, at: int) -> int:
    """A feature for each bit of one set: whether the other has it."""
    while among:
        out[at] = raised >> lowest(among) & 1
        at, among = at + 1, among & among - 1
    return at


@separate
def _role(
    rules: Rulebook, layout: State, state: State, viewer: int, row: int, out: Array, at: int
) -> int:
    me = state.fighters[row]
    features = (
        real(me.protected),
        real(me.captive),
        real(me.leader),
        real(me.breaks_at != NONE),
        scaled(me.breaks_at, me.full_health),
        real(me.must_run > 0),
        _saturating(max(wide(me.must_run) - wide(me.runs), 0)),
        scaled(wide(me.holds_out) + 1 - wide(state.round), rules.round_limit) * (me.holds_out > 0),
        real(is_covered(state, row)),
    )
    at = write(features, out, at)
    first = 0 if me.side == state.fighters[viewer].side else layout.seats
    for seat in range(layout.seats):
        ally = _seated(layout, state, viewer, first + seat)
        out[at + seat] = ally != NONE and wide(me.behind) >> ally & 1 == 1
    return wide(at + layout.seats)


@inlined
def _ties(layout: State, state: State, row: int, out: Array, at: int) -> None:
    me = state.fighters[row]
    for slot in range(min(me.foes, layout.seats)):
        foe = me.enemies[slot]
        grips = real(me.grip == foe), real(state.fighters[foe].grip == row)
        out[at] = in_contact(state, row, foe)
        at = write(grips, out, at + 1)


@separate
def _prospects(
    rules: Rulebook, layout: State, state: State, row: int, target: int, out: Array, at: int
) -> int:
    between, foe, actions = (
        footing(rules, state, row, target),
        state.fighters[target],
        layout.rolled,
    )
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        chance, harm = prospect(rules, state, between, action)
        at = write((scaled(chance, 1),), out, at)
        if layout.harmful >> action & 1:
            life = life_at_stake(rules, foe, action)
            at = write((scaled(harm, max(life, 1)),), out, at)
    return at


@inlined
def _moment(rules: Rulebook, layout: State, state: State, viewer: int, out: Array, at: int) -> None:
    defends, is_over = state.phase == DEFEND, state.phase == OVER
    phase = (
        real(mover(state) == viewer),
        real(state.approached),
        real(state.phase == MEET),
        real(defends),
        _saturating(state.successes),
    )
    at = _flags(layout.opposed, 1 << state.action if defends else 0, out, write(phase, out, at))
    defences, usable = layout.defences, pending_defences(rules, state) if defends else 0
    while defences:
        if usable >> lowest(defences) & 1:
            out[at] = scaled(hold_chance(rules, state, lowest(defences)), 1)
        at, defences = at + 1, defences & defences - 1
    if rules.quick:
        at = write((real(state.quick),), out, at)
    out[at] = 0.0 if is_over else scaled(rules.round_limit + 1 - state.round, rules.round_limit)

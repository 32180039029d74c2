"""The compiled writer of observations. `names.py` lists the same figures in the same order."""

import numpy as np

from ..kernel.compiling import compiled, inlined, lowest, real, wide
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
from ..kernel.legality import Moves, is_covered, legal_moves, pending_defences, slots
from ..kernel.prospects import footing, hold_chance, prospect
from ..kernel.roles import holders, in_contact, mover
from ..kernel.turns import place_of
from ..model.vocabulary import MAX_AMOUNT, MAX_HEALTH
from ..released.observations import observe_duel, observe_scene, scaled, write

# An observer as compiled code reads it.
SIGHT = np.dtype(
    [
        *((count, "i8") for count in ("version", "seats", "goals", "skills", "conditions")),
        *((width, "i8") for width in ("ally_width", "enemy_width")),
        # Sets of actions, for each of which there is a figure.
        *((actions, "i8") for actions in ("trained", "rolled", "harmful", "opposed", "defences")),
        ("move_of", "i2", (MAX_MOVES,)),  # by the number in the action space
        ("action_of", "i2", (MAX_MOVES,)),  # the converse, or NONE
    ]
)


@inlined
def observe(rules: Rulebook, sight: State, state: State, row: int, out: Array) -> None:
    """A fight as one of its fighters sees it."""
    if sight.version:
        _describe(rules, sight, state, row, out)
    elif sight.seats == 1:
        observe_duel(rules, state, row, out)
    else:
        observe_scene(rules, state, row, out)


@inlined
def write_mask(rules: Rulebook, sight: State, state: State, moves: Moves, mask: Array) -> None:
    for at in range(len(mask)):
        mask[at] = False
    for slot in range(slots(state)):
        actions = moves[slot]
        while actions:
            at = sight.action_of[rules.move_code[lowest(actions), slot]]
            if at != NONE:
                mask[at] = True
            actions &= actions - 1


@compiled
def observe_all(
    rules: Rulebook, sight: State, states: Array, row: int, seen: Array, masks: Array
) -> None:
    """What one row sees in each state, or with NONE whoever must decide; and the legal actions."""
    for at in range(len(states)):
        state = states[at]
        observe(rules, sight, state, max(mover(state), 0) if row == NONE else row, seen[at])
        write_mask(rules, sight, state, legal_moves(rules, state), masks[at])


@compiled
def _describe(rules: Rulebook, sight: State, state: State, viewer: int, out: Array) -> None:
    for index in range(len(out)):
        out[index] = 0.0
    at = 0
    for seat in range(2 * sight.seats):
        row = _seated(sight, state, viewer, seat)
        if row != NONE:
            rest = _fighter(rules, sight, state, row, out, at)
            if sight.goals:
                rest = _role(rules, sight, state, viewer, row, out, rest)
            if seat < sight.seats:
                _ties(sight, state, row, out, rest)
            elif state.fighters[row].out == IN and state.fighters[viewer].out == IN:
                rest = _prospects(rules, sight, state, viewer, row, out, rest)
                _prospects(rules, sight, state, row, viewer, out, rest)
        at += sight.ally_width if seat < sight.seats else sight.enemy_width
    _moment(rules, sight, state, viewer, out, at)


@inlined
def _seated(sight: State, state: State, viewer: int, seat: int) -> int:
    """The row in a seat: the viewer, then its allies, then its enemies. NONE if it is empty."""
    enemies = state.fighters[viewer].enemies
    if seat >= sight.seats:
        return wide(enemies[seat - sight.seats])
    if seat == 0:
        return viewer
    team = state.fighters[enemies[0]].enemies
    return wide(team[seat - 1] if team[seat - 1] < viewer else team[seat])


@inlined
def _signed(dice: int) -> float:
    return 0.5 + dice * (0.5 / MAX_AMOUNT)


@inlined
def _levelling(count: int) -> float:
    """For a count that is mostly small and has no low limit."""
    return count / (count + 4.0)


@compiled
def _fighter(rules: Rulebook, sight: State, state: State, row: int, out: Array, at: int) -> int:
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
        1 - _levelling(me.health),
        scaled(me.breath_lost, rules.breath),
        _levelling(me.tokens),
        real(me.prone),
        real((me.grip != NONE) & (me.on_throat == 0)),
        real(me.on_throat),
        real(held > 0),
        real(throat_held > 0),
    )
    turn = (
        real(place_of(state, row) / (2 * sight.seats - 1)),
        real(wide(state.acted) >> row & 1),
        real(state.turn == row),
        real(state.other == row),
        real(state.charged == row),
    )
    at = write(turn, out, write(standing, out, write(sheet, out, at)))
    at = _weapon(
        me.armed, me.damage, me.close_penalty, me.weapon_dice, me.weapon_block, me.reach, out, at
    )
    at = _weapon(
        own[ARMED], own[DAMAGE], own[CLOSE_PENALTY], own[WEAPON_DICE], own[WEAPON_BLOCK],
        own[REACH], out, at,
    )  # fmt: skip
    at = write((real(me.weapon == row), real(wide(state.floor) >> row & 1)), out, at)
    return _training(sight, me, out, at)


@inlined
def _weapon(
    armed: int, damage: int, close: int, dice: int, block: int, reach: int, out: Array, at: int
) -> int:
    harm = real(armed), scaled(damage, MAX_AMOUNT), scaled(close, MAX_AMOUNT)
    return write((_signed(dice), _signed(block), real(reach)), out, write(harm, out, at))


@inlined
def _training(sight: State, me: Row, out: Array, at: int) -> int:
    for skill in range(sight.skills):
        out[at + skill] = scaled(me.skills[skill], MAX_AMOUNT)
    at = _flags(sight.trained, ~me.untrained, out, at + sight.skills)
    return _flags((1 << sight.conditions) - 1, me.conditions, out, at)


@inlined
def _flags(among: int, raised: int, out: Array, at: int) -> int:
    """A figure for each bit of one set: whether the other has it."""
    while among:
        out[at] = raised >> lowest(among) & 1
        at, among = at + 1, among & among - 1
    return at


@compiled
def _role(
    rules: Rulebook, sight: State, state: State, viewer: int, row: int, out: Array, at: int
) -> int:
    me = state.fighters[row]
    figures = (
        real(me.protected),
        real(me.captive),
        real(me.leader),
        real(me.breaks_at != NONE),
        scaled(me.breaks_at, me.full_health),
        real(me.must_run > 0),
        _levelling(max(wide(me.must_run) - wide(me.runs), 0)),
        scaled(wide(me.holds_out) + 1 - wide(state.round), rules.round_limit) * (me.holds_out > 0),
        real(is_covered(state, row)),
    )
    at = write(figures, out, at)
    first = 0 if me.side == state.fighters[viewer].side else sight.seats
    for seat in range(sight.seats):
        ally = _seated(sight, state, viewer, first + seat)
        out[at + seat] = ally != NONE and wide(me.behind) >> ally & 1 == 1
    return wide(at + sight.seats)


@inlined
def _ties(sight: State, state: State, row: int, out: Array, at: int) -> None:
    me = state.fighters[row]
    for slot in range(min(me.foes, sight.seats)):
        foe = me.enemies[slot]
        grips = real(me.grip == foe), real(state.fighters[foe].grip == row)
        out[at] = in_contact(state, row, foe)
        at = write(grips, out, at + 1)


@compiled
def _prospects(
    rules: Rulebook, sight: State, state: State, row: int, target: int, out: Array, at: int
) -> int:
    between, foe, actions = footing(rules, state, row, target), state.fighters[target], sight.rolled
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        chance, harm = prospect(rules, state, between, action)
        at = write((scaled(chance, 1),), out, at)
        if sight.harmful >> action & 1:
            life = foe.health if rules.actions[action].blows else rules.breath - foe.breath_lost
            at = write((scaled(harm, max(life, 1)),), out, at)
    return at


@inlined
def _moment(rules: Rulebook, sight: State, state: State, viewer: int, out: Array, at: int) -> None:
    defends, is_over = state.phase == DEFEND, state.phase == OVER
    phase = (
        real(mover(state) == viewer),
        real(state.approached),
        real(state.phase == MEET),
        real(defends),
        _levelling(state.successes),
    )
    at = _flags(sight.opposed, 1 << state.action if defends else 0, out, write(phase, out, at))
    defences, usable = sight.defences, pending_defences(rules, state) if defends else 0
    while defences:
        if usable >> lowest(defences) & 1:
            out[at] = scaled(hold_chance(rules, state, lowest(defences)), 1)
        at, defences = at + 1, defences & defences - 1
    out[at] = 0.0 if is_over else scaled(rules.round_limit + 1 - state.round, rules.round_limit)

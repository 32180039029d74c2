"""What an action does once it lands or fails."""

from ..model.vocabulary import MAX_EFFECTS, MAX_FULL
from . import codes
from .compiling import compiled, inlined, separate, wide
from .layout import (
    ARMED,
    CLOSE_PENALTY,
    DAMAGE,
    DOWN,
    IN,
    KNOCKED_OUT,
    NONE,
    REACH,
    WEAPON_BLOCK,
    WEAPON_DICE,
    Row,
    Rulebook,
    State,
)
from .pools import total
from .roles import is_held, is_throat_held


@separate
def take_effect(
    rules: Rulebook, state: State, action: int, when: int, row: int, target: int, successes: int,
    soaked: int,
) -> None:  # fmt: skip
    """Carry out one of an action's lists of effects, in order. `soaked` is the target's roll."""
    entry, me, foe = rules.actions[action], state.fighters[row], state.fighters[target]
    soak = 0 if entry.pierces else foe.soak + soaked
    for at in range(entry.lengths[when] * (me.out == IN)):
        effect = entry.effects[when * MAX_EFFECTS + at]
        kind, index = wide(effect.kind), wide(effect.index)
        if foe.out != IN and codes.ON_THE_TARGET >> kind & 1:
            continue
        amount = total(effect.amount, me, foe) + effect.amount.successes * successes
        amount += effect.amount.weapon_damage * me.damage
        if codes.WOUNDING >> kind & 1:
            _hurt(state, target, amount - soak)
        elif kind == codes.STRANGLE:
            if me.grip == target and me.on_throat:
                _choke(rules, state, target, amount)
        elif kind == codes.GAIN:
            me.counters[index] = min(me.counters[index] + max(amount, 0), me.full_counters[index])
        elif kind == codes.DRAIN:
            is_health = rules.knocks_out >> index & 1
            foe.counters[index] = max(foe.counters[index] - max(amount - soak * is_health, 0), 0)
            if is_health and foe.counters[index] == 0:
                put_out(state, target, KNOCKED_OUT)
        else:
            _change(state, row, target, kind, index)


@inlined
def _hurt(state: State, row: int, damage: int) -> None:
    me = state.fighters[row]
    me.health = max(me.health - max(damage, 0), 0)
    if me.health == 0:
        put_out(state, row, DOWN)


@inlined
def _choke(rules: Rulebook, state: State, row: int, breath: int) -> None:
    me = state.fighters[row]
    if me.breath_lost + breath < rules.breath:
        me.breath_lost += breath
    else:
        put_out(state, row, DOWN)
        me.breath_lost = rules.breath  # it stays a record of how the fighter went out


@inlined
def _change(state: State, row: int, target: int, effect: int, argument: int) -> None:
    me, foe = state.fighters[row], state.fighters[target]
    if effect == codes.GRIP_BODY or effect == codes.GRIP_THROAT:
        if effect == codes.GRIP_BODY or not is_throat_held(state, target):
            let_go(state, row)
            make_contact(state, row, target)
            me.grip, me.on_throat = target, effect == codes.GRIP_THROAT
    elif effect == codes.GET_FREE:
        if foe.grip == row:
            let_go(state, target)
    elif effect == codes.RELEASE:
        let_go(state, row)
    elif effect == codes.TOPPLE or effect == codes.FALL:
        fallen = target if effect == codes.TOPPLE else row
        end_grips(state, fallen)
        state.fighters[fallen].prone = 1
    elif effect == codes.RISE:
        me.prone = 0
    elif effect == codes.PUSH:
        part(state, row, target)
    elif effect == codes.WITHDRAW:
        withdraw(state, row)
    elif effect == codes.KNOCK_OUT:
        put_out(state, target, KNOCKED_OUT)
    elif effect == codes.DISARM or effect == codes.SEIZE:
        weapon = wide(foe.weapon)
        wield(state, target, NONE)
        if effect == codes.SEIZE and weapon != NONE:
            wield(state, row, weapon)
    elif effect == codes.PICK_UP:
        if not me.armed:
            wield(state, row, _best_on_the_floor(state))
    elif effect == codes.GIVE:
        foe.conditions = wide(foe.conditions) | 1 << argument
    elif effect == codes.TAKE:
        me.conditions = wide(me.conditions) | 1 << argument
    elif effect == codes.CLEAR:
        me.conditions = wide(me.conditions) & ~(1 << argument)
    elif effect == codes.GAIN_GROUND:
        me.runs += 1
    else:
        raise NotImplementedError("The kernel has no branch for this effect.")


@inlined
def _best_on_the_floor(state: State) -> int:
    best, most = NONE, -1
    for owner in range(state.count):
        if wide(state.floor) >> owner & 1 and state.fighters[owner].own_weapon[DAMAGE] > most:
            best, most = owner, wide(state.fighters[owner].own_weapon[DAMAGE])
    return best


@compiled
def wield(state: State, row: int, owner: int) -> None:
    """Drop what is in hand, and take the weapon that was first `owner`'s, if not NONE."""
    me, has = state.fighters[row], wide(owner != NONE)
    if me.weapon != NONE:
        state.floor = wide(state.floor) | 1 << me.weapon
    state.floor = wide(state.floor) & ~(has << max(owner, 0))
    numbers, me.weapon = state.fighters[max(owner, 0)].own_weapon, owner
    me.armed, me.damage = has * numbers[ARMED], has * numbers[DAMAGE]
    me.close_penalty, me.reach = has * numbers[CLOSE_PENALTY], has * numbers[REACH]
    me.weapon_dice, me.weapon_block = has * numbers[WEAPON_DICE], has * numbers[WEAPON_BLOCK]


@compiled
def put_out(state: State, row: int, how: int) -> None:
    withdraw(state, row)
    wield(state, row, NONE)
    me = state.fighters[row]
    me.out, me.tokens, me.conditions = how, 0, 0


@inlined
def let_go(state: State, row: int) -> None:
    """End a fighter's grip. A throat has one holder at most, so its breath returns."""
    holder = state.fighters[row]
    if holder.on_throat:
        state.fighters[holder.grip].breath_lost = 0
    holder.grip = NONE
    holder.on_throat = 0


@compiled
def end_grips(state: State, row: int) -> None:
    """End every grip on a fighter or by it."""
    for holder in range(state.count):
        if holder == row or state.fighters[holder].grip == row:
            let_go(state, holder)


@inlined
def make_contact(state: State, row: int, other: int) -> None:
    state.fighters[row].contacts = wide(state.fighters[row].contacts) | 1 << other
    state.fighters[other].contacts = wide(state.fighters[other].contacts) | 1 << row


@compiled
def part(state: State, row: int, other: int) -> None:
    """End two fighters' contact, and their grips on each other."""
    for one, its_foe in ((row, other), (other, row)):
        if state.fighters[one].grip == its_foe:
            let_go(state, one)
        state.fighters[one].contacts = wide(state.fighters[one].contacts) & ~(1 << its_foe)


@compiled
def withdraw(state: State, row: int) -> None:
    me = state.fighters[row]
    for slot in range(me.foes):
        part(state, row, me.enemies[slot])


@inlined
def lose_conditions(rules: Rulebook, state: State, row: int, moment: int) -> None:
    state.fighters[row].conditions = wide(state.fighters[row].conditions) & ~rules.ends[moment]


@compiled
def free_the_unheld(rules: Rulebook, state: State) -> None:
    """End the conditions that last only while their bearer is held."""
    for row in range(state.count):
        if not is_held(state, row):
            lose_conditions(rules, state, row, codes.FREE)


@inlined
def pay(rules: Rulebook, me: Row, action: int) -> None:
    for counter in range(rules.counter_count):
        me.counters[counter] -= rules.actions[action].spend[counter]


@inlined
def refill(rules: Rulebook, me: Row, moment: int) -> None:
    for counter in range(rules.counter_count):
        if rules.refills[moment] >> counter & 1 and me.out == IN:
            me.counters[counter] = me.full_counters[counter]


@compiled
def work_out_fulls(rules: Rulebook, me: Row) -> None:
    """Give a sheet the full of each counter, from its skills."""
    for counter in range(rules.counter_count):
        full = max(total(rules.fulls[counter], me, me), rules.knocks_out >> counter & 1)
        me.full_counters[counter] = min(full, MAX_FULL)

"""What an action does once it lands or fails."""

from . import codes
from .compiling import compiled, inlined, wide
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
    Rulebook,
    State,
)
from .roles import is_held, is_throat_held


@compiled
def take_effect(
    rules: Rulebook, state: State, row: int, target: int, when: int, successes: int
) -> None:
    """Carry out the pending action's effects for when it LANDS or FAILS, in order."""
    technique, me, foe = rules.actions[state.action], state.fighters[row], state.fighters[target]
    for at in range(technique.lengths[when]):
        effect, argument = technique.effects[when, at, 0], wide(technique.effects[when, at, 1])
        if effect >= codes.RELEASE:
            _on_the_actor(state, row, effect, argument)
        elif foe.out != IN:
            continue
        elif effect <= codes.HURT:
            damage = argument + successes * (effect != codes.HURT)
            damage += me.damage * (effect == codes.WEAPON_WOUND)
            damage -= foe.soak * (technique.pierces == 0)
            foe.health = max(foe.health - max(damage, 0), 0)
            if foe.health == 0:
                put_out(state, target, DOWN)
        elif effect != codes.STRANGLE:
            _on_the_target(state, row, target, effect, argument)
        elif me.grip == target and me.on_throat:
            if foe.breath_lost + successes < rules.breath:
                foe.breath_lost += successes
            else:
                put_out(state, target, DOWN)
                foe.breath_lost = rules.breath  # it stays a record of how the fighter went out


@inlined
def _on_the_target(state: State, row: int, target: int, effect: int, argument: int) -> None:
    me, foe = state.fighters[row], state.fighters[target]
    if effect == codes.GRIP_BODY or effect == codes.GRIP_THROAT:
        if effect == codes.GRIP_BODY or not is_throat_held(state, target):
            let_go(state, row)
            make_contact(state, row, target)
            me.grip, me.on_throat = target, effect == codes.GRIP_THROAT
    elif effect == codes.GET_FREE:
        if foe.grip == row:
            let_go(state, target)
    elif effect == codes.TOPPLE:
        end_grips(state, target)
        foe.prone = 1
    elif effect == codes.PUSH:
        part(state, row, target)
    elif effect == codes.KNOCK_OUT:
        put_out(state, target, KNOCKED_OUT)
    elif effect == codes.GIVE:
        foe.conditions = wide(foe.conditions) | 1 << argument
    elif foe.armed:
        weapon = wide(foe.weapon)
        wield(state, target, NONE)
        if effect == codes.SEIZE:
            wield(state, row, weapon)


@inlined
def _on_the_actor(state: State, row: int, effect: int, argument: int) -> None:
    me = state.fighters[row]
    if effect == codes.WITHDRAW:
        withdraw(state, row)
    elif effect == codes.RISE:
        me.prone = 0
    elif effect == codes.RELEASE:
        let_go(state, row)
    elif effect == codes.FALL:
        end_grips(state, row)
        me.prone = 1
    elif effect == codes.TAKE:
        me.conditions = wide(me.conditions) | 1 << argument
    elif effect == codes.CLEAR:
        me.conditions = wide(me.conditions) & ~(1 << argument)
    elif effect == codes.GAIN_GROUND:
        me.runs += 1
    elif not me.armed:
        best, most = NONE, -1
        for owner in range(state.count):
            if wide(state.floor) >> owner & 1 and state.fighters[owner].own_weapon[DAMAGE] > most:
                best, most = owner, wide(state.fighters[owner].own_weapon[DAMAGE])
        wield(state, row, best)


@compiled
def wield(state: State, row: int, owner: int) -> None:
    """Drop what is in hand, and take the weapon that was first `owner`'s, if not NONE."""
    me, has = state.fighters[row], wide(owner != NONE)
    if me.weapon != NONE:
        state.floor = wide(state.floor) | 1 << me.weapon
    state.floor = wide(state.floor) & ~(has << max(owner, 0))
    figures, me.weapon = state.fighters[max(owner, 0)].own_weapon, owner
    me.armed, me.damage = has * figures[ARMED], has * figures[DAMAGE]
    me.close_penalty, me.reach = has * figures[CLOSE_PENALTY], has * figures[REACH]
    me.weapon_dice, me.weapon_block = has * figures[WEAPON_DICE], has * figures[WEAPON_BLOCK]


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

"""What an action does once it takes effect."""

from .compiling import compiled, inlined, wide
from .layout import DOWN, NONE, Row, Rulebook, State
from .techniques import (
    EFFECT,
    GET_FREE,
    GRIP_BODY,
    GRIP_THROAT,
    PART,
    RISE,
    STRANGLE,
    TOPPLE,
    WOUND,
)


@compiled
def take_effect(
    rules: Rulebook, state: State, row: int, target: int, action: int, successes: int
) -> None:
    me, foe = state.fighters[row], state.fighters[target]
    effect = EFFECT[action]
    if effect == WOUND:
        hurt(state, target, successes + extra_damage(rules, me, action))
    elif effect == GRIP_BODY or effect == GRIP_THROAT:  # noqa: SIM109
        let_go(state, row)
        me.grip = target
        me.on_throat = effect == GRIP_THROAT
    elif effect == TOPPLE:
        end_grips(state, target)
        foe.prone = 1
        hurt(state, target, successes + extra_damage(rules, me, action))
    elif effect == STRANGLE:
        foe.breath_lost += successes
        if foe.breath_lost >= rules.breath:
            put_out(state, target, DOWN)
            foe.breath_lost = rules.breath  # it stays a record of how the fighter went out
    elif effect == GET_FREE:
        let_go(state, target)
    elif effect == PART:
        let_go(state, row)
        end_contacts(state, row)
    elif effect == RISE:
        me.prone = 0


@inlined
def extra_damage(rules: Rulebook, fighter: Row, action: int) -> int:
    """What an action that hurts deals on top of its successes."""
    return wide(rules.throw_damage if EFFECT[action] == TOPPLE else fighter.damage)


@inlined
def hurt(state: State, row: int, damage: int) -> None:
    fighter = state.fighters[row]
    fighter.health = max(fighter.health - damage, 0)
    if fighter.health == 0:
        put_out(state, row, DOWN)


@compiled
def put_out(state: State, row: int, how: int) -> None:
    end_grips(state, row)
    end_contacts(state, row)
    state.fighters[row].out = how
    state.fighters[row].tokens = 0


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
def end_contacts(state: State, row: int) -> None:
    for other in range(state.count):
        state.fighters[other].contacts = wide(state.fighters[other].contacts) & ~(1 << row)
    state.fighters[row].contacts = 0

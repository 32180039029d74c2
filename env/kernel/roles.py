"""Who is who in a state."""

from .codes import INTERCEPT
from .compiling import inlined, wide
from .layout import ACT, DEFENCE_ROLL, IN, MEET, NONE, OVER, ROLL, SOAK_ROLL, State


@inlined
def actor(state: State) -> int:
    """Who rolls for the pending action. Only an intercept is made out of turn."""
    return wide(state.other if state.action == INTERCEPT else state.turn)


@inlined
def defender(state: State) -> int:
    """Whom the pending action is aimed at. One that names nobody is aimed at its actor."""
    return wide(state.turn if state.action == INTERCEPT else state.other)


@inlined
def mover(state: State) -> int:
    """Who must decide or roll now, or NONE when the fight is over."""
    if state.phase == ACT:
        return wide(state.turn)
    if state.phase == MEET:
        return wide(state.other)
    if state.phase == OVER:
        return NONE
    return actor(state) if state.phase == ROLL else defender(state)


@inlined
def dice_are_due(state: State) -> bool:
    return bool((state.phase == ROLL) | (state.phase == DEFENCE_ROLL) | (state.phase == SOAK_ROLL))


@inlined
def holders(state: State, row: int) -> tuple[int, int]:
    """How many hold a fighter, and how many of those hold its throat."""
    me, anywhere, throat = state.fighters[row], 0, 0
    for slot in range(me.foes):
        foe = state.fighters[me.enemies[slot]]
        anywhere += foe.grip == row
        throat += (foe.grip == row) & (foe.on_throat == 1)
    return anywhere, throat


@inlined
def is_held(state: State, row: int) -> bool:
    return holders(state, row)[0] > 0


@inlined
def is_throat_held(state: State, row: int) -> bool:
    return holders(state, row)[1] > 0


@inlined
def in_contact(state: State, row: int, other: int) -> bool:
    return bool(wide(state.fighters[row].contacts) >> other & 1)


@inlined
def can_cover(state: State, row: int) -> bool:
    me = state.fighters[row]
    return bool(me.out == IN and me.prone == 0 and not is_held(state, row))

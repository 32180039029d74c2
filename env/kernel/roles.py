"""Who is who in a state."""

from .compiling import inlined, wide
from .layout import ACT, IN, MAX_SIDE, MEET, NONE, OVER, ROLL, State
from .techniques import INTERCEPT, MOVE_SLOT


@inlined
def actor(state: State) -> int:
    """Who rolls for the pending action. Only an intercept is made out of turn."""
    return wide(state.other if state.action == INTERCEPT else state.turn)


@inlined
def defender(state: State) -> int:
    """Whom the pending action is aimed at."""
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
def target_of(state: State, row: int, move: int) -> int:
    return wide(state.fighters[row].enemies[MOVE_SLOT[move]])


@inlined
def is_held(state: State, row: int) -> bool:
    for enemy in range(MAX_SIDE):
        holder = state.fighters[row].enemies[enemy]
        if holder == NONE:
            break
        if state.fighters[holder].grip == row:
            return True
    return False


@inlined
def is_throat_held(state: State, row: int) -> bool:
    for enemy in range(MAX_SIDE):
        holder = state.fighters[row].enemies[enemy]
        if holder == NONE:
            break
        if (state.fighters[holder].grip == row) & (state.fighters[holder].on_throat == 1):
            return True
    return False


@inlined
def in_contact(state: State, row: int, other: int) -> bool:
    return bool(wide(state.fighters[row].contacts) & (1 << other))


@inlined
def winner(state: State) -> int:
    """The only side with a fighter in, or NONE."""
    sides = 0
    for row in range(state.count):
        if state.fighters[row].out == IN:
            sides |= 1 << state.fighters[row].side
    return NONE if sides == 3 else sides - 1

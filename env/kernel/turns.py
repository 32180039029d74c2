"""The course of a fight: a state after a move, and after a roll.

These change the state in place and trust the caller for a legal move and a possible roll. No dice
are drawn here: the caller enumerates them, samples them or asks for them.
"""

from .codes import APPROACH, DEFENCE, FREE, INTERCEPT, LET_IN, TURN_END, TURN_START
from .compiling import compiled, inlined, wide
from .effects import free_the_unheld, lose_conditions, make_contact, put_out, take_effect, wield
from .endings import clear, ends_now, ends_with_the_round, ends_with_the_turn, lost_nerve
from .layout import (
    ACT,
    ARMED,
    DEFENCE_ROLL,
    DEFEND,
    FAILS,
    IN,
    LANDS,
    MAX_TOKENS,
    MEET,
    NONE,
    OVER,
    ROLL,
    Rulebook,
    State,
)
from .legality import may_intercept, pending_defences
from .memory import restart
from .pools import successes_left
from .roles import actor, defender


@compiled
def line_up(state: State) -> None:
    """Set the fighters of a state apart, standing and whole, with the first to move."""
    for row in range(state.count):
        me = state.fighters[row]
        restart(me)
        wield(state, row, row if me.own_weapon[ARMED] else NONE)
    clear(state, ACT)
    state.round, state.turn = 1, state.order[0]
    state.approached = state.floor = state.acted = 0
    state.winner = state.ending = state.charged = NONE


@compiled
def begin(rules: Rulebook, state: State) -> None:
    """Line the fighters up, and begin the first turn."""
    line_up(state)
    free_the_unheld(rules, state)
    if not begin_turn(rules, state, state.turn):
        end_turn(rules, state)


@inlined
def play(rules: Rulebook, state: State, move: int) -> None:
    """Make a move for whoever must decide."""
    act(rules, state, rules.move_action[move], rules.move_slot[move])


@compiled
def act(rules: Rulebook, state: State, action: int, slot: int) -> None:
    """The same, for a move given as its action and its target's slot."""
    if state.phase == DEFEND:
        state.defence = action
        state.phase = DEFENCE_ROLL
        return
    if state.phase == ACT:
        aimed = rules.aimed >> action & 1
        state.other = state.fighters[state.turn].enemies[slot] if aimed else state.turn
    state.action = action
    if rules.rolled >> action & 1:
        state.phase = ROLL
    elif action == APPROACH and may_intercept(rules, state, state.other, state.turn):
        state.phase = MEET
    elif action == APPROACH or action == LET_IN:  # noqa: SIM109  (the compiler has no `in`)
        close_in(state)
    else:
        resolve(rules, state, LANDS, 0)


@compiled
def roll(rules: Rulebook, state: State, successes: int) -> None:
    """Enter the result of the dice that the state waits for.

    The solver relies on two things: after a defence only the successes that it leaves matter, and
    nothing remembers which defence it was.
    """
    if state.phase == ROLL:
        if state.action == INTERCEPT or rules.action_gives_token:
            add_token(state, actor(state))
        if successes > 0 and pending_defences(rules, state):
            state.phase, state.successes = DEFEND, successes
            return
    else:
        if rules.defence_gives_token:
            add_token(state, defender(state))
        lose_conditions(rules, state, defender(state), DEFENCE)
        successes = successes_left(rules, state.successes, successes)
    if successes == 0 and state.action == INTERCEPT:
        close_in(state)
    else:
        resolve(rules, state, LANDS if successes else FAILS, successes)


@inlined
def add_token(state: State, row: int) -> None:
    state.fighters[row].tokens = min(state.fighters[row].tokens + 1, MAX_TOKENS)


@compiled
def resolve(rules: Rulebook, state: State, when: int, successes: int) -> None:
    """Let the pending action have its effects, and end the turn or the fight."""
    target = defender(state)
    if rules.actions[state.action].lengths[when]:
        take_effect(rules, state, actor(state), target, when, successes)
        if rules.ends[FREE]:
            free_the_unheld(rules, state)
        if (state.has_roles or state.fighters[target].out != IN) and ends_now(state, state.action):
            return
    end_turn(rules, state)


@inlined
def close_in(state: State) -> None:
    make_contact(state, state.turn, state.other)
    state.approached, state.charged = 1, state.other
    clear(state, ACT)


@compiled
def end_turn(rules: Rulebook, state: State) -> None:
    """Pass the turn to the next fighter who is in and keeps its nerve."""
    while state.phase != OVER:
        lose_conditions(rules, state, state.turn, TURN_END)
        if ends_with_the_turn(state):
            return
        acted, place = wide(state.acted) | 1 << state.turn, 0
        while True:
            if place == state.count:
                if ends_with_the_round(rules, state):
                    return
                state.round += 1
                acted = place = 0
            row = wide(state.order[place])
            if not acted >> row & 1 and state.fighters[row].out == IN:
                break
            acted |= 1 << row
            place += 1
        state.acted = acted
        if begin_turn(rules, state, row):
            return


@inlined
def begin_turn(rules: Rulebook, state: State, row: int) -> bool:
    """False if the fighter breaks, and so has no turn."""
    clear(state, ACT)
    state.turn, state.approached, state.charged, state.fighters[row].tokens = row, 0, NONE, 0
    lose_conditions(rules, state, row, TURN_START)
    return not (state.has_roles and breaks(rules, state))


@compiled
def breaks(rules: Rulebook, state: State) -> bool:
    """Take the turn's fighter out if its nerve is gone."""
    how = lost_nerve(state, state.turn)
    if how == IN:
        return False
    put_out(state, state.turn, how)
    free_the_unheld(rules, state)
    ends_now(state, NONE)
    return True


@inlined
def place_of(state: State, row: int) -> int:
    place = 0
    while state.order[place] != row:
        place += 1
    return place

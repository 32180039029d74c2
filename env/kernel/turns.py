"""The course of a fight: a state after a move, and after a roll.

These change the state in place and trust the caller for a legal move and a possible roll. No dice
are drawn here: the caller enumerates them, samples them or asks for them.
"""

from .compiling import compiled, inlined
from .effects import make_contact, take_effect
from .layout import ACT, DEFENCE_ROLL, DEFEND, IN, MEET, NONE, OVER, ROLL, Rulebook, State
from .legality import may_intercept
from .roles import actor, defender, target_of, winner
from .techniques import ANSWERS, APPROACH, INTERCEPT, LET_IN, MOVE_ACTION, SKILL


@compiled
def begin(state: State) -> None:
    """Set the fighters of a state apart, standing and whole, for the first turn."""
    for row in range(state.count):
        fighter = state.fighters[row]
        fighter.health = fighter.full_health
        fighter.breath_lost = fighter.tokens = fighter.prone = 0
        fighter.on_throat = fighter.contacts = 0
        fighter.grip = NONE
        fighter.out = IN
    state.round = 1
    begin_turn(state, state.order[0])


@compiled
def play(rules: Rulebook, state: State, move: int) -> None:
    """Make a move for whoever must decide."""
    action = MOVE_ACTION[move]
    if state.phase == DEFEND:
        state.defence = action
        state.phase = DEFENCE_ROLL
        return
    if state.phase == ACT:
        state.other = target_of(state, state.turn, move)
    state.action = action
    if SKILL[action] != NONE:
        state.phase = ROLL
    elif action == APPROACH and may_intercept(rules, state, state.other, state.turn):
        state.phase = MEET
    elif action == APPROACH or action == LET_IN:  # noqa: SIM109
        close_in(state)
    else:
        land(rules, state)


@compiled
def roll(rules: Rulebook, state: State, successes: int) -> None:
    """Enter the result of the dice that the state waits for.

    The solver relies on two things: only whether a defence has a success matters, and nothing
    remembers which defence it was.
    """
    if state.phase == ROLL:
        if state.action == INTERCEPT or rules.action_gives_token:
            state.fighters[actor(state)].tokens += 1
        state.successes = successes
        lands = successes > 0
        if lands and ANSWERS[state.action, 0] != NONE:
            state.phase = DEFEND
            return
    else:
        if rules.defence_gives_token:
            state.fighters[defender(state)].tokens += 1
        lands = successes == 0
    if lands:
        land(rules, state)
    elif state.action == INTERCEPT:
        close_in(state)
    else:
        end_turn(rules, state)


@inlined
def land(rules: Rulebook, state: State) -> None:
    action, target = state.action, defender(state)
    take_effect(rules, state, actor(state), target, action, state.successes)
    if state.fighters[target].out != IN and winner(state) != NONE:
        finish(state, action)
    else:
        end_turn(rules, state)


@inlined
def close_in(state: State) -> None:
    make_contact(state, state.turn, state.other)
    clear(state, ACT)
    state.approached = 1


@compiled
def end_turn(rules: Rulebook, state: State) -> None:
    """Pass the turn to the next fighter who is in."""
    place = place_of(state, state.turn)
    while True:
        place += 1
        if place == state.count:
            if state.round >= rules.round_limit:
                finish(state, NONE)
                return
            state.round += 1
            place = 0
        if state.fighters[state.order[place]].out == IN:
            begin_turn(state, state.order[place])
            return


@inlined
def place_of(state: State, row: int) -> int:
    place = 0
    while state.order[place] != row:
        place += 1
    return place


@inlined
def begin_turn(state: State, row: int) -> None:
    clear(state, ACT)
    state.turn = row
    state.approached = 0
    state.fighters[row].tokens = 0


@inlined
def finish(state: State, action: int) -> None:
    clear(state, OVER)
    state.action = action
    state.approached = 0


@inlined
def clear(state: State, phase: int) -> None:
    """Forget the pending action, so that equal positions are equal byte for byte."""
    state.phase = phase
    state.action = state.other = state.defence = NONE
    state.successes = 0

"""The course of a fight: a state after a move, and after a roll.

These change the state in place and trust the caller for a legal move and a possible roll. No dice
are drawn here: the caller enumerates them, samples them or asks for them.
"""

from .codes import (
    ACTION,
    APPROACH,
    DEFENCE,
    EACH_ROUND,
    EACH_TURN,
    FREE,
    INTERCEPT,
    LET_IN,
    TURN_END,
    TURN_START,
)
from .compiling import compiled, inlined, separate, wide
from .effects import (
    free_the_unheld,
    lose_conditions,
    make_contact,
    pay,
    put_out,
    refill,
    take_effect,
    wield,
    work_out_fulls,
)
from .endings import clear, ends_now, ends_with_the_round, ends_with_the_turn, lost_nerve
from .layout import (
    ACT,
    ARMED,
    CRITICAL,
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
    SOAK_ROLL,
    Rulebook,
    State,
)
from .legality import may_intercept, pending_defences
from .memory import restart
from .pools import pending_threshold, soak_dice, successes_left, successes_spare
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
    state.approached = state.quick = state.floor = state.acted = 0
    state.winner = state.ending = state.charged = NONE


@compiled
def begin(rules: Rulebook, state: State) -> None:
    """Line the fighters up, and begin the first turn."""
    for row in range(state.count * (rules.counter_count > 0)):
        work_out_fulls(rules, state.fighters[row])  # a dealt sheet has only its skills
    line_up(state)
    free_the_unheld(rules, state)
    if not begin_turn(rules, state, state.turn):
        end_turn(rules, state)


@inlined
def play(rules: Rulebook, state: State, move: int) -> None:
    """Make a move for whoever must decide."""
    act(rules, state, rules.move_action[move], rules.move_slot[move])


@separate
def act(rules: Rulebook, state: State, action: int, slot: int) -> None:
    """The same, for a move given as its action and its target's slot."""
    if state.phase == DEFEND:
        if rules.endure >> action & 1:
            land(rules, state)
        else:
            pay(rules, state.fighters[defender(state)], action)
            state.phase, state.defence = DEFENCE_ROLL, action
        return
    if state.phase == ACT:
        aimed = rules.aimed >> action & 1
        state.other = state.fighters[state.turn].enemies[slot] if aimed else state.turn
    state.action = action
    pay(rules, state.fighters[actor(state)], action)
    if rules.rolled >> action & 1:
        state.phase = ROLL
    elif action == APPROACH and may_intercept(rules, state, state.other, state.turn):
        state.phase = MEET
    elif action == APPROACH or action == LET_IN:  # noqa: SIM109  (the compiler has no `in`)
        close_in(state)
    else:
        land(rules, state)


@separate
def roll(rules: Rulebook, state: State, successes: int) -> None:
    """Enter the result of the dice that the state waits for.

    The solver relies on one thing: of a contest's dice, only these matter in the end: the successes
    that land and the soak roll, or else those that a defence has to spare.
    """
    row, target, action = actor(state), defender(state), wide(state.action)
    if state.phase == SOAK_ROLL:
        hit(rules, state, successes)
    elif state.phase == ROLL:
        if action == INTERCEPT or rules.action_gives_token:
            add_token(state, row)
        lose_conditions(rules, state, row, ACTION)
        state.successes = successes
        if successes < pending_threshold(rules, state):
            follow(rules, state, action, FAILS, row, target, 0)
            conclude(rules, state, False)
        elif pending_defences(rules, state):
            state.phase = DEFEND
        else:
            land(rules, state)
    else:
        if rules.defence_gives_token:
            add_token(state, target)
        lose_conditions(rules, state, target, DEFENCE)
        left = successes_left(rules, state.successes, successes)
        if left < pending_threshold(rules, state):
            spare = successes_spare(rules, state.successes, successes)
            follow(rules, state, action, FAILS, row, target, 0)
            follow(rules, state, state.defence, LANDS, target, row, spare)
            conclude(rules, state, False)
        else:
            follow(rules, state, state.defence, FAILS, target, row, 0)
            state.successes = left
            land(rules, state)


@inlined
def add_token(state: State, row: int) -> None:
    state.fighters[row].tokens = min(state.fighters[row].tokens + 1, MAX_TOKENS)


@inlined
def follow(
    rules: Rulebook, state: State, action: int, when: int, row: int, target: int, successes: int
) -> None:
    """Carry out a list of effects that meets no soak roll. Most such lists are empty."""
    if rules.actions[action].lengths[when]:
        take_effect(rules, state, action, when, row, target, successes, 0)


@compiled
def land(rules: Rulebook, state: State) -> None:
    """The pending action lands with the state's successes, after any soak roll."""
    if soak_dice(rules, state, state.successes) and state.fighters[actor(state)].out == IN:
        state.phase, state.defence = SOAK_ROLL, NONE
    else:
        hit(rules, state, 0)


@compiled
def hit(rules: Rulebook, state: State, soaked: int) -> None:
    row, target, action = actor(state), defender(state), wide(state.action)
    take_effect(rules, state, action, LANDS, row, target, state.successes, soaked)
    if state.successes >= rules.actions[action].critical_at:
        take_effect(rules, state, action, CRITICAL, row, target, state.successes, soaked)
    conclude(rules, state, True)


@separate
def conclude(rules: Rulebook, state: State, landed: bool) -> None:
    """After a contest's last effect the fight ends, or the turn does, or its fighter goes on."""
    if rules.ends[FREE]:
        free_the_unheld(rules, state)
    action, actor_fell = wide(state.action), state.fighters[actor(state)].out != IN
    may_end = state.has_roles or actor_fell or state.fighters[defender(state)].out != IN
    if may_end and ends_now(state, state.defence if actor_fell else action):
        return
    if state.fighters[state.turn].out != IN:
        end_turn(rules, state)
    elif action == INTERCEPT and not landed:
        close_in(state)
    elif rules.quick >> action & 1:
        state.quick = 1
        clear(state, ACT)
    else:
        end_turn(rules, state)


@inlined
def close_in(state: State) -> None:
    if state.fighters[state.other].out == IN:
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
                for other in range(state.count * (rules.refills[EACH_ROUND] != 0)):
                    refill(rules, state.fighters[other], EACH_ROUND)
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
    state.turn, state.charged = row, NONE
    state.approached = state.quick = state.fighters[row].tokens = 0
    refill(rules, state.fighters[row], EACH_TURN)
    lose_conditions(rules, state, row, TURN_START)
    return not (state.has_roles and breaks(rules, state))


@separate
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

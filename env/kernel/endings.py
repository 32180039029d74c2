"""When a fight is over, who has won, and how. Every result is decided here."""

from . import codes
from .compiling import compiled, inlined, wide
from .layout import FLED, IN, MAX_ACTIONS, NONE, OVER, YIELDED, Row, Rulebook, State
from .roles import holders, is_held


@inlined
def clear(state: State, phase: int) -> None:
    """Forget the pending action, so that equal positions are equal byte for byte."""
    state.phase = phase
    state.action = state.other = state.defence = NONE
    state.successes = 0


@inlined
def finish(state: State, winner: int, ending: int, action: int) -> bool:
    clear(state, OVER)
    state.winner, state.ending, state.action = winner, ending, action
    state.approached, state.quick, state.charged = 0, 0, NONE
    return True


@compiled
def ends_now(state: State, action: int) -> bool:
    """Finish the fight if those who are out, or a runner, have decided it.

    `action` is the one that has just had its effect, or NONE after a break or a ruling.
    """
    sides = 0
    for row in range(state.count):
        me = state.fighters[row]
        if me.out == IN:
            sides |= 1 << me.side
            if 0 < me.must_run <= me.runs:
                return finish(state, me.side, codes.ESCAPED, action)
        elif me.captive and me.health == 0:
            return finish(state, NONE, codes.CAPTIVE_KILLED, action)
        elif me.captive and me.out != FLED:  # only a GM lets a captive flee
            return finish(state, 1 - me.side, codes.CAPTURED, action)
        elif me.protected:
            return finish(state, 1 - me.side, codes.WARD_OUT, action)
    if sides == 3:
        return False
    last = state.fighters[state.turn]
    broke = last.breaks_at != NONE and FLED <= last.out <= YIELDED and last.side != sides - 1
    ending = codes.BEATEN if action != NONE else codes.NERVE_BROKE if broke else codes.RULING
    return finish(state, sides - 1, ending, action)


@inlined
def ends_with_the_turn(state: State) -> bool:
    me = state.fighters[state.turn]
    if me.captive and holders(state, state.turn)[0] >= 2:
        return finish(state, 1 - me.side, codes.CAPTURED, NONE)
    return False


@inlined
def ends_with_the_round(rules: Rulebook, state: State) -> bool:
    for row in range(state.count * state.has_roles):
        if 0 < state.fighters[row].holds_out <= state.round:
            return finish(state, state.fighters[row].side, codes.HELD_OUT, NONE)
    return bool(state.round >= rules.round_limit) and finish(state, NONE, codes.DRAW, NONE)


@inlined
def last_round(rules: Rulebook, state: State) -> int:
    """The round with which the fight ends at the latest."""
    for row in range(state.count * state.has_roles):
        if state.fighters[row].holds_out:
            return wide(state.fighters[row].holds_out)
    return wide(rules.round_limit)


@compiled
def is_spent(rules: Rulebook, me: Row) -> bool:
    """Whether a counter that knocks out is at 0."""
    for counter in range(rules.counter_count):
        if rules.knocks_out >> counter & 1 and me.counters[counter] == 0:
            return True
    return False


@inlined
def health_until_out(me: Row) -> int:
    """The health that a fighter can lose before it breaks or goes down: 0 if it is about to."""
    return max(wide(me.health) - max(wide(me.breaks_at), 0), 0)


@compiled
def lost_nerve(state: State, row: int) -> int:
    """How a fighter whose turn begins would leave the fight, or IN if it stays."""
    me = state.fighters[row]
    if me.breaks_at == NONE:
        return IN
    leaders = leading = 0
    for other in range(state.count):
        ally = state.fighters[other]
        if ally.leader and ally.side == me.side:
            leaders += 1
            leading += ally.out == IN
    if me.health > me.breaks_at and (leading or not leaders):
        return IN
    return YIELDED if me.captive or is_held(state, row) else FLED


@inlined
def ending_code(state: State) -> int:
    """The action that beat the last of a side, or past the actions the kind of ending."""
    return wide(state.action) if state.ending == codes.BEATEN else MAX_ACTIONS + state.ending

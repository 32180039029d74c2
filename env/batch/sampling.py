"""Compiled play with sampled dice.

Each fight has its own two streams of random numbers, one for dice and one for choices, so neither
another fight nor a bot's coin toss changes how its dice fall.
"""

import numpy as np

from ..kernel.codes import RUN
from ..kernel.compiling import compiled, inlined, lowest, wide
from ..kernel.endings import ending_code
from ..kernel.layout import MAX_SIDE, NONE, OVER, Array, Rulebook, State
from ..kernel.legality import Moves, is_among, legal_moves, slots
from ..kernel.pools import odds, pending_dice
from ..kernel.roles import dice_are_due, mover
from ..kernel.turns import begin, line_up, play, roll

DICE, CHOICES = range(2)

# SplitMix64 (Steele, Lea and Flood, 2014): its whole state is one integer.
_STEP, _MIX, _REMIX = (
    np.uint64(n) for n in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


def new_streams(rng: np.random.Generator, count: int) -> Array:
    """The streams of so many fights, (count, 2)."""
    return rng.integers(2**64, size=(count, 2), dtype=np.uint64)


@inlined
def uniform(streams: Array, which: int) -> float:
    streams[which] += _STEP
    bits = streams[which]
    bits = (bits ^ bits >> np.uint64(30)) * _MIX
    bits = (bits ^ bits >> np.uint64(27)) * _REMIX
    return wide((bits ^ bits >> np.uint64(31)) >> np.uint64(11)) * 2.0**-53


@inlined
def size_of(actions: int) -> int:
    count = 0
    while actions:
        count += 1
        actions &= actions - 1
    return count


@inlined
def count_moves(state: State, moves: Moves) -> int:
    count = 0
    for slot in range(slots(state)):
        count += size_of(moves[slot])
    return count


@inlined
def any_of(rules: Rulebook, state: State, moves: Moves, streams: Array) -> int:
    """One move of a set, each as likely as the others."""
    count, slot, actions = count_moves(state, moves), 0, moves[0]
    skipped = int(uniform(streams, CHOICES) * count) if count > 1 else 0
    while slot < MAX_SIDE - 1 and skipped >= size_of(actions):
        skipped, slot = skipped - size_of(actions), slot + 1
        actions = moves[slot]
    for _ in range(skipped):
        actions &= actions - 1
    return wide(rules.move_code[lowest(actions), slot])


@inlined
def roll_pool(rules: Rulebook, dice: int, streams: Array) -> int:
    left, successes = uniform(streams, DICE), 0
    for fewer in range(rules.most[dice]):
        left -= odds(rules, dice, fewer)
        successes += left >= 0
    return successes


@inlined
def roll_on(rules: Rulebook, state: State, streams: Array) -> None:
    """Roll whatever dice are due."""
    while dice_are_due(state):
        roll(rules, state, roll_pool(rules, pending_dice(rules, state), streams))


@compiled
def play_at_random(rules: Rulebook, states: Array, streams: Array) -> int:
    """Play every fight to its end with random moves, and count the decisions."""
    decisions = 0
    for at in range(len(states)):
        state, stream = states[at], streams[at]
        while state.phase != OVER:
            play(rules, state, any_of(rules, state, legal_moves(rules, state), stream))
            roll_on(rules, state, stream)
            decisions += 1
    return decisions


@compiled
def draw_moves(probabilities: Array, fights: Array, streams: Array, moves: Array) -> None:
    """Sample a move for each of some `fights` (n,) from its row of `probabilities` (n, moves)."""
    for at in range(len(fights)):
        left = uniform(streams[fights[at]], CHOICES)
        for move in range(probabilities.shape[1]):
            if probabilities[at, move] > 0:
                moves[fights[at]] = move
                left -= probabilities[at, move]
                if left < 0:
                    break


@compiled
def play_moves(
    rules: Rulebook, states: Array, streams: Array, moves: Array, uses: Array, due: Array
) -> int:
    """Make each fight's move, if it has one, and roll on to its next decision.

    Counts the action in `uses`, and notes in `due` the side that decides next, or -1 at the end.
    Gives the index of a fight whose move is illegal, or -1.
    """
    for at in range(len(states)):
        state, move = states[at], moves[at]
        if move >= 0:
            is_a_move = move < max(rules.move_count[MAX_SIDE], rules.move_code[RUN, 0] + 1)
            if not (is_a_move and is_among(rules, legal_moves(rules, state), move)):
                return at
            uses[at, state.fighters[mover(state)].side, rules.move_action[move]] += 1
            play(rules, state, move)
            moves[at] = -1
        roll_on(rules, state, streams[at])
        due[at] = -1 if state.phase == OVER else state.fighters[mover(state)].side
    return -1


@compiled
def note_endings(states: Array, endings: Array) -> None:
    for at in range(len(states)):
        endings[at] = ending_code(states[at]) if states[at].phase == OVER else NONE


@compiled
def note_legal(rules: Rulebook, states: Array, masks: Array) -> None:
    """Mark the legal moves of `states` (n,) in `masks` (n, moves), which are all false."""
    for at in range(len(states)):
        moves = legal_moves(rules, states[at])
        for slot in range(slots(states[at])):
            actions = moves[slot]
            while actions:
                masks[at, rules.move_code[lowest(actions), slot]] = True
                actions &= actions - 1


@compiled
def most_moves(rules: Rulebook, states: Array) -> int:
    """How many numbers the moves of these fights can take."""
    most = wide(rules.move_count[1])
    for state in states:
        for row in range(state.count):
            me = state.fighters[row]
            most = max(
                most, rules.move_count[me.foes], (me.must_run > 0) * (rules.move_code[RUN, 0] + 1)
            )
    return most


@compiled
def begin_all(rules: Rulebook, states: Array) -> None:
    for at in range(len(states)):
        begin(rules, states[at])


@compiled
def line_up_all(states: Array) -> None:
    for at in range(len(states)):
        line_up(states[at])


@compiled
def roll_initiative(
    rules: Rulebook, states: Array, skill: int, streams: Array, keys: Array
) -> None:
    """Put the fighters of each state in the order that their dice give, and begin."""
    for at in range(len(states)):
        state = states[at]
        for row in range(state.count):
            dice = wide(state.fighters[row].skills[skill])
            keys[row], place = 64 * roll_pool(rules, dice, streams[at]) + dice, row
            while place and keys[state.order[place - 1]] < keys[row]:
                state.order[place] = state.order[place - 1]
                place -= 1
            state.order[place] = row
        begin(rules, state)

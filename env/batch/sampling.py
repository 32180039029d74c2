"""Compiled play with sampled dice.

Each fight has its own two streams of random numbers, one for dice and one for choices, so neither
another fight nor a bot's coin toss changes how its dice fall.
"""

import numpy as np

from ..kernel.compiling import compiled, inlined, lowest, wide
from ..kernel.layout import DEFENCE_ROLL, OVER, ROLL, Array, Rulebook, State
from ..kernel.legality import legal_moves
from ..kernel.pools import pending_dice
from ..kernel.roles import mover, winner
from ..kernel.techniques import MOVE_ACTION, N_MOVES
from ..kernel.turns import begin, play, roll

DICE, CHOICES = range(2)

# SplitMix64 (Steele, Lea and Flood, 2014): its whole state is one integer.
_STEP, _MIX, _REMIX = (
    np.uint64(n) for n in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


def new_streams(rng: np.random.Generator, count: int) -> Array:
    return rng.integers(2**64, size=(count, 2), dtype=np.uint64)


@inlined
def uniform(streams: Array, which: int) -> float:
    streams[which] += _STEP
    bits = streams[which]
    bits = (bits ^ bits >> np.uint64(30)) * _MIX
    bits = (bits ^ bits >> np.uint64(27)) * _REMIX
    return wide((bits ^ bits >> np.uint64(31)) >> np.uint64(11)) * 2.0**-53


@inlined
def any_of(moves: int, streams: Array) -> int:
    """One move of a set, each as likely as the others."""
    count, rest = 0, moves
    while rest:
        count += 1
        rest &= rest - 1
    if count > 1:
        for _ in range(int(uniform(streams, CHOICES) * count)):
            moves &= moves - 1
    return lowest(moves)


@inlined
def roll_on(rules: Rulebook, state: State, streams: Array) -> None:
    """Roll whatever dice are due."""
    while (state.phase == ROLL) | (state.phase == DEFENCE_ROLL):
        dice, left, successes = pending_dice(rules, state), uniform(streams, DICE), 0
        for fewer in range(dice):
            left -= rules.odds[dice, fewer]
            successes += left >= 0
        roll(rules, state, successes)


@compiled
def play_at_random(rules: Rulebook, states: Array, streams: Array) -> int:
    """Play every fight to its end with random moves, and count the decisions."""
    decisions = 0
    for at in range(len(states)):
        state, stream = states[at], streams[at]
        while state.phase != OVER:
            play(rules, state, any_of(legal_moves(rules, state), stream))
            roll_on(rules, state, stream)
            decisions += 1
    return decisions


@compiled
def draw_moves(odds: Array, fights: Array, streams: Array, moves: Array) -> None:
    """Sample a move for each of some fights from its row of odds."""
    for at in range(len(fights)):
        left = uniform(streams[fights[at]], CHOICES)
        for move in range(N_MOVES):
            if odds[at, move] > 0:
                moves[fights[at]] = move
                left -= odds[at, move]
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
        state = states[at]
        if moves[at] >= 0:
            if not legal_moves(rules, state) >> moves[at] & 1:
                return at
            uses[at, state.fighters[mover(state)].side, MOVE_ACTION[moves[at]]] += 1
            play(rules, state, moves[at])
            moves[at] = -1
        roll_on(rules, state, streams[at])
        due[at] = -1 if state.phase == OVER else state.fighters[mover(state)].side
    return -1


@compiled
def note_winners(states: Array, winners: Array) -> None:
    for at in range(len(states)):
        winners[at] = winner(states[at])


@compiled
def note_legal(rules: Rulebook, states: Array, masks: Array) -> None:
    for at in range(len(states)):
        moves = legal_moves(rules, states[at])
        for move in range(masks.shape[1]):
            masks[at, move] = moves >> move & 1


@compiled
def begin_all(states: Array) -> None:
    for at in range(len(states)):
        begin(states[at])

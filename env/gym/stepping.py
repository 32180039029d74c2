"""One compiled step of many episodes: the learner's move, then dice and bots up to its next."""

import numpy as np

from ..batch.sampling import CHOICES, any_of, count_moves, roll_on, uniform
from ..bots.following import follow
from ..kernel.codes import WAIT
from ..kernel.compiling import compiled, inlined, real, separate
from ..kernel.layout import DEFEND, IN, NONE, OVER, Array, Rulebook, State
from ..kernel.legality import NO_MOVES, Moves, legal_moves
from ..kernel.memory import copy_state, replaced
from ..kernel.roles import is_held, mover
from ..kernel.turns import play
from .features import LAYOUT, observe, write_mask

MAX_OPPONENTS = 256

# Whom an episode waits for. An opponent that is not a script is asked from Python. An
# episode whose opening was put in place from there waits only for its start.
LEARNER, OPPONENT, DEALER, START = range(4)

SETUP = np.dtype(
    [
        ("shaping", "f8"),
        ("discount", "f8"),
        ("routine", "f8"),  # the share of forced moves and defences made for the learner
        ("deals_at_once", "i8"),  # a new fight starts in the step that ends the old
        ("dealt", "i8"),
        ("opponents", "i8"),
        ("lines", "i8", (MAX_OPPONENTS, 2)),  # each opponent's first and last, or NONE
        ("layouts", LAYOUT, (1,)),
    ],
    align=True,
)
EPISODE = np.dtype(
    [
        ("streams", "u8", (2,)),
        ("potential", "f8"),
        ("reward", "f8"),
        ("opponent", "i2"),
        ("waits_for", "i1"),
        ("fresh", "i1"),  # dealt in this step, so there is no move to reward
        ("result", "i1"),
        ("ended", "?"),
        ("illegal", "?"),
    ],
    align=True,
)


@compiled
def step(
    books: Array, setups: Array, states: Array, episodes: Array, openings: Array, lines: Array,
    moves: Array, observations: Array, final_observations: Array, masks: Array, resumed: bool,
) -> int:  # fmt: skip
    """Advance every episode, or when `resumed` those that waited for an opponent or their start.

    A learner's move is a number of its action space, and an opponent's the kernel's own, checked.
    Gives how many wait for an opponent now.
    """
    rules, setup, waiting = books[0], setups[0], 0
    layout = setup.layouts[0]
    for at in range(len(states)):
        state, episode, move = states[at], episodes[at], NONE
        if not resumed or episode.waits_for == START:
            episode.reward, episode.result, episode.fresh = 0.0, 0, 0
            episode.ended = episode.illegal = False
        elif episode.waits_for == OPPONENT:
            move = moves[at]
        else:
            continue
        if episode.waits_for == DEALER:
            _deal(setup, states, at, episode, openings)
        elif episode.waits_for == START:
            _start(setup, episode)
        elif episode.waits_for == LEARNER:
            episode.illegal = not masks[at, moves[at]]
            if state.phase != OVER and episode.illegal:
                move = any_of(rules, state, legal_moves(rules, state), episode.streams)
            elif state.phase != OVER:
                move = layout.move_of[moves[at]]
        while True:
            legal = _play_on(rules, setup, state, episode, lines, move)
            if episode.waits_for == OPPONENT:
                waiting += 1
                break
            _reward(rules, setup, state, episode)
            deals = episode.waits_for == DEALER and setup.deals_at_once
            observe(
                rules,
                layout,
                state,
                _viewer(state),
                final_observations[at] if deals else observations[at],
            )
            if not deals:
                write_mask(rules, layout, state, legal, masks[at])
                break
            _deal(setup, states, at, episode, openings)
            move = NONE
    return waiting


@inlined
def _deal(setup: State, states: Array, at: int, episode: State, openings: Array) -> None:
    if states[at].count <= openings[setup.dealt].count:
        copy_state(states[at], openings[setup.dealt])
    else:
        states[at] = openings[setup.dealt]
    setup.dealt += 1
    _start(setup, episode)


@inlined
def _start(setup: State, episode: State) -> None:
    episode.opponent = int(uniform(episode.streams, CHOICES) * setup.opponents)
    episode.fresh = 1


@inlined
def _play_on(
    rules: Rulebook, setup: State, state: State, episode: State, lines: Array, move: int
) -> Moves:
    first, last = setup.lines[episode.opponent, 0], setup.lines[episode.opponent, 1]
    while True:
        if move != NONE:
            play(rules, state, move)
        roll_on(rules, state, episode.streams)
        if state.phase == OVER:
            # A fight that ends before the learner's first decision still takes a step, to be paid.
            episode.waits_for = LEARNER if episode.fresh else DEALER
            # A mask with nothing open would make a sampler fail, or quietly pick anything.
            return replaced(NO_MOVES, 0, 1 << WAIT)
        moves, script = legal_moves(rules, state), lines[first:last]
        has_choice = count_moves(state, moves) > 1
        if state.fighters[mover(state)].side == 0:
            if not _is_routine(setup, episode, not has_choice or _is_plain(rules, state, moves)):
                episode.waits_for = LEARNER
                return moves
            script = lines[:0]  # with no lines, a script takes the safest defence
        elif first == NONE and has_choice:
            episode.waits_for = OPPONENT
            return moves
        if has_choice:
            moves = follow(rules, state, moves, script)
        move = any_of(rules, state, moves, episode.streams)


@inlined
def _is_plain(rules: Rulebook, state: State, moves: Moves) -> bool:
    """Whether it is a choice among defences that neither cost nor do anything."""
    return bool(state.phase == DEFEND and moves[0] & ~rules.plain == 0)


@inlined
def _is_routine(setup: State, episode: State, obvious: bool) -> bool:
    if setup.routine == 0 or episode.fresh:
        return False
    return bool(obvious and uniform(episode.streams, CHOICES) < setup.routine)


@inlined
def _reward(rules: Rulebook, setup: State, state: State, episode: State) -> None:
    now = setup.shaping * potential(rules, state) if setup.shaping else 0.0
    if not episode.fresh:
        episode.reward = setup.discount * now - episode.potential
    episode.potential = now
    if episode.waits_for == DEALER:
        side = state.winner
        episode.result, episode.ended = 0 if side == NONE else 1 - 2 * side, True
        episode.reward += episode.result


@separate
def potential(rules: Rulebook, state: State) -> float:
    """A rough lead of side 0 from health of any kind, breath, grips and contact; 0 at the end."""
    lead = 0.0
    if state.phase == OVER:
        return lead
    for row in range(state.count):
        fighter = state.fighters[row]
        if fighter.out == IN:
            value = fighter.health / fighter.full_health - 0.5 * fighter.breath_lost / rules.breath
            for counter in range(rules.counter_count):
                if rules.knocks_out >> counter & 1:
                    value += 0.5 * (fighter.counters[counter] / fighter.full_counters[counter] - 1)
            value += 0.1 * (fighter.on_throat - is_held(state, row))
            value += 0.05 * ((fighter.contacts != 0) & (fighter.armed == 0))
            lead += -value if fighter.side else value
    return real(2 * lead / state.count)


@inlined
def _viewer(state: State) -> int:
    """The learner's fighter who must decide, or at the end its first."""
    row = mover(state)
    if row == NONE:
        row = 0
        while state.fighters[row].side != 0:
            row += 1
    return row

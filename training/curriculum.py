"""Which fights a policy learns from. In a lopsided one no move matters, so it teaches little."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..env.arena import take
from ..env.batch.dealing import Dealer, fixed
from ..env.batch.sampling import DICE, any_of, new_streams, roll_pool, uniform
from ..env.kernel.compiling import compiled
from ..env.kernel.layout import ACT, DEFENCE_ROLL, OVER, ROLL, STATE, Array, Rulebook
from ..env.kernel.legality import legal_moves
from ..env.kernel.memory import copy_state
from ..env.kernel.pools import pending_dice
from ..env.kernel.tables import rulebook
from ..env.kernel.turns import play, roll
from ..env.model.rules import Rules
from .config import Recipe

# Each new fight is picked from this many. A lopsided one has this weight, an even one 1 more.
CANDIDATES, LOPSIDED = 3, 0.12
# The share of fights that start in a later round, so that the clock is learned too.
LATE = 0.3
# The share of a policy's fights that start in mid-fight, after up to this many turns.
UNDER_WAY, MOST_TURNS = 0.6, 12
# In those turns this share of defences roll no success, so that grips and falls are common.
BLUNDER = 0.4
# With a `side`, so many fights are played from it for each one from the other. The critic and the
# snapshots that it meets need to know both.
OWN_SIDE = 2


def openings(recipe: Recipe) -> Dealer:
    """A dealer of a recipe's duels or its scene. The learner's side is 0."""
    if (game := recipe.game) is None:
        return recipe.duels()
    games = [game, replace(game, sides=tuple(1 - side for side in game.sides))]
    return fixed(games + [games[recipe.side - 1]] * (OWN_SIDE - 1) if recipe.side else games)


def instructive(deal: Dealer, round_limit: int, value: Callable[[Array], Array]) -> Dealer:
    """A dealer that prefers the openings which the learner's own `value` thinks even."""

    def picky(rng: np.random.Generator, count: int) -> Array:
        states = deal(rng, CANDIDATES * count)
        late = rng.random(len(states)) < LATE
        states["round"][late] = rng.integers(round_limit, size=late.sum()) + 1
        interest = 1 + LOPSIDED - value(states) ** 2
        return take(states, np.argsort(rng.exponential(size=len(states)) / interest)[:count])

    return picky


def under_way(deal: Dealer, rules: Rules) -> Dealer:
    """A dealer of fights, some of them a few random turns old, so all are as the rules allow.

    A policy that starts only from openings never sees the positions that its own play avoids, and
    a cunning opponent leads it straight to them.
    """
    book = rulebook(rules)

    def midway(rng: np.random.Generator, count: int) -> Array:
        states = deal(rng, count)
        turns = rng.integers(1, MOST_TURNS + 1, count) * (rng.random(count) < UNDER_WAY)
        _wander(book[0], states, turns, new_streams(rng, count), np.empty(1, STATE))
        return states

    return midway


@compiled
def _wander(rules: Rulebook, states: Array, turns: Array, streams: Array, scratch: Array) -> None:
    """Play each fight on at random for its number of turns, stopping short of its end."""
    for at in range(len(states)):
        state, stream, left = scratch[0], streams[at], turns[at]
        copy_state(state, states[at])
        while left and state.phase != OVER:
            if state.phase == DEFENCE_ROLL and uniform(stream, DICE) < BLUNDER:
                roll(rules, state, 0)
            elif state.phase in (ROLL, DEFENCE_ROLL):
                roll(rules, state, roll_pool(rules, pending_dice(rules, state), stream))
            else:
                play(rules, state, any_of(rules, state, legal_moves(rules, state), stream))
            if state.phase == ACT and state.turn != states[at].turn:
                copy_state(states[at], state)
                left -= 1

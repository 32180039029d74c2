"""The exact score of every move in one situation, over both fighters' healths.

found = strategy_map(Game.duel("judoka", "guard"), "holding", agent="tactician")
found.best, found.margin    # perfect play's move in each cell, and how much it matters
found.choice, found.cost    # the agent's move, and the points that it loses
"""

import functools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...agents import Agent, load_agent, warn_of_caveats
from ...agents.perfect import BATCH, exact_search
from ...agents.solver.solving import free_play
from ...env.arena import checked_odds, joined, legal_masks
from ...env.errors import IllegalError, RandoriError
from ...env.kernel.layout import Array
from ...env.play.game import Game, Position
from ...env.words import Message
from ..coach.grading import SAME
from ..workers import Progress
from .positions import USUAL, breaks, exactly, position_of, positions_of, states_at, with_healths

# A fighter with more health gets every second health, or every third, and so on.
MOST_HEALTHS = 20

# In points. Equal scores reached by different sums differ by far less.
TIE = 1e-6


@dataclass(frozen=True, eq=False)
class StrategyMap:
    """Rows are the healths of the fighter who must decide, and columns its enemy's, lowest first.

    Scores are exact, in points for that fighter, with perfect play by both after the move.
    """

    situation: str | None
    """One of SITUATIONS, or None for the map of a given position."""
    position: Position
    """What every cell shares. Only the healths differ."""
    healths: tuple[int, ...]
    enemy_healths: tuple[int, ...]
    actions: tuple[str, ...]
    """Those that are legal in some cell."""
    scores: Array
    """(rows, columns, actions), with NaN for an action that is not legal in that cell."""
    best: Array
    """(rows, columns): perfect play's action. Of equals, the one that ends the fight soonest."""
    agent: str | None = None
    policy: Array | None = None
    """(rows, columns, actions): the agent's action probabilities."""

    @functools.cached_property
    def losses(self) -> Array:
        """(rows, columns, actions): how far each action's score is below the best."""
        losses: Array = np.nanmax(self.scores, axis=2, keepdims=True) - self.scores
        losses[losses < TIE] = 0.0
        return losses

    @functools.cached_property
    def margin(self) -> Array:
        """(rows, columns): the loss of the best action that is worse at all; 0 if none is."""
        least: Array = np.where(self.losses > 0, self.losses, np.inf).min(axis=2)
        return np.where(np.isinf(least), 0.0, least)

    @property
    def choice(self) -> Array:
        """(rows, columns): the agent's likeliest action."""
        chosen: Array = np.array(self.actions)[self._policy.argmax(axis=2)]
        return chosen

    @functools.cached_property
    def cost(self) -> Array:
        """(rows, columns): the points that the agent loses by this one move, on average."""
        cost: Array = np.nansum(self._policy * self.losses, axis=2)
        return cost

    @property
    def departs(self) -> Array:
        """(rows, columns): whether the agent loses enough there to show in one decimal."""
        return self.cost >= SAME

    @property
    def _policy(self) -> Array:
        if self.policy is None:
            raise RandoriError(Message("map.error.no_agent"))
        return self.policy

    def at(self, health: int, enemy_health: int) -> Position:
        """The position with these healths, whether or not the map has a cell for them."""
        return with_healths(self.position, health, enemy_health)


def strategy_map(
    start: Game | Position,
    situation: str | None = None,
    *,
    agent: Any = None,
    side: int = 0,
    step: int | None = None,
) -> StrategyMap:
    """The map of one side of a duel in a situation, by default in contact; or that of a position.

    `agent` is whatever `load_agent` takes. `step` is the distance between the healths of
    neighbouring cells: by default 1, or more for a fighter with over 20 health. Raises
    TooLargeError for a duel past the solver's memory budget.
    """
    name = None if isinstance(start, Position) else situation or USUAL
    (found,) = _maps({name: position_of(start, situation, side)}, agent, step, None)
    return found


def strategy_maps(
    game: Game,
    *,
    agent: Any = None,
    side: int = 0,
    step: int | None = None,
    progress: Progress | None = None,
) -> dict[str, StrategyMap]:
    """The same for every situation that the rules can bring about between these two."""
    positions = positions_of(game, side)
    return dict(zip(positions, _maps(positions, agent, step, progress), strict=True))


def _maps(
    positions: dict[Any, Position], source: Any, step: int | None, progress: Progress | None
) -> list[StrategyMap]:
    if step is not None and step < 1:
        raise RandoriError(Message("map.error.step", found=step))
    game, agent = next(iter(positions.values())).game, None
    if source is not None:
        warn_of_caveats(agent := load_agent(source), game)
    axes = {name: _axes(position, step) for name, position in positions.items()}
    states = {name: states_at(positions[name], *axes[name]) for name in positions}
    maps: list[StrategyMap] = []
    with exactly():
        # Play may not come to a situation in every wound band. One solve serves all that it lacks.
        if len(positions) > 1:
            free_play(game.rulebook, joined(states.values()))
        for name, position in positions.items():
            maps.append(_map(name, position, axes[name], states[name], agent))
            if progress:
                progress(len(maps), len(positions))
    return maps


def _axes(position: Position, step: int | None) -> tuple[tuple[int, ...], tuple[int, ...]]:
    game, me = position.game, position.mover
    mine, theirs = (_healths(game.fighters[row].health, step) for row in (me, 1 - me))
    stays = [h for h in mine if not breaks(Position(game, states_at(position, (h,), (1,))))]
    if not stays:
        raise IllegalError(Message("map.error.no_turn", name=game.names[me]))
    return tuple(stays), theirs


def _healths(full: int, step: int | None) -> tuple[int, ...]:
    step = step or math.ceil(full / MOST_HEALTHS)
    return tuple(sorted({1, *range(step, full, step), full}))


def _map(
    situation: str | None,
    position: Position,
    axes: tuple[tuple[int, ...], tuple[int, ...]],
    states: Array,
    agent: Agent | None,
) -> StrategyMap:
    game, shape = position.game, (len(axes[0]), len(axes[1]))
    rules, sign = game.rulebook, -1 if game.sides[position.mover] else 1
    legal = legal_masks(rules, states)
    values, best = np.empty(legal.shape), np.empty(len(states), int)
    for first in range(0, len(states), BATCH):
        some = slice(first, first + BATCH)
        trees = exact_search(rules, states[some])
        values[some] = trees.by_move(trees.trace.values, np.nan)
        best[some] = trees.by_move(trees.trace.move_probs).argmax(axis=1)
    codes = np.flatnonzero(legal.any(axis=0))
    actions = tuple(position.move_of(code).action for code in codes.tolist())
    policy = checked_odds(agent.policy, rules, states)[:, codes] if agent else None
    return StrategyMap(
        situation,
        position,
        *axes,
        actions=actions,
        scores=np.clip(50 * (1 + sign * values[:, codes]), 0, 100).reshape(*shape, -1),
        best=np.array(actions)[codes.searchsorted(best)].reshape(shape),
        agent=agent.name if agent else None,
        policy=None if policy is None else policy.reshape(*shape, -1),
    )

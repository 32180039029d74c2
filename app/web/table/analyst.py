"""Solves and forecasts. Every answer comes at once, and says whether it is the final one."""

import threading
from collections.abc import Callable
from typing import TypeVar

import numpy as np
from cachetools import LRUCache

from ....agents import Agent, appraise, solve
from ....env.errors import TooLargeError
from ....env.kernel.layout import Array
from ....env.play.game import Game, Position
from ....eval import forecast as sampling
from ....eval.compare.copies import against_copies, most_copies
from ...session.styles import WrittenStyle, check_styles
from ..autopilot import agent, solved
from ..warming import warming
from .forecast_views import (
    EstimateView,
    EvenFightView,
    ForecastView,
    TrialView,
    ended_view,
    sampled_view,
    solved_view,
)
from .worker import Worker

# A rough sample comes first, since the full one takes many seconds in a large fight.
ROUGH_FIGHTS, FIGHTS = 40, 400

# The states that an agent evaluates between two checkpoints.
_BATCH_SIZE = 64

Levels = tuple[str | WrittenStyle, str | WrittenStyle]
Result = TypeVar("Result")


class Analyst:
    def __init__(self) -> None:
        # Two workers, so that a long solve and a long forecast do not wait for each other.
        self.solver, self.sampler = Worker(), Worker()
        self._too_large, self._lock = LRUCache[Game, bool](64), threading.Lock()

    def prepare(self, position: Position) -> bool:
        """Whether a position is solved. If it is not but can be, the solve is begun."""
        if solved(position):
            return True
        if self._may_solve(position):
            self.solver.ask(position.game, lambda: self._solving(position, _solve))
        return False

    def forecast(self, position: Position, levels: Levels) -> ForecastView:
        """The start of a game that has initiative stands for every order that it may roll."""
        found: ForecastView | None
        levels = _under(position.game, levels)
        if position.is_over and not _awaits_initiative(position):
            found = ended_view(position)
        elif levels == ("perfect", "perfect") and self._may_solve(position):
            found = self.solver.ask(position, lambda: self._solving(position, _exact))
        else:
            stand_in = "perfect" if self._may_solve(position) else "learned"
            players = _played_by(levels, stand_in)
            rough = self._sample(position, players, ROUGH_FIGHTS)
            full = rough and self._sample(position, players, FIGHTS)
            best = full or rough
            stood_in = players != levels
            found = sampled_view(best, ready=bool(full), stand_in=stood_in) if best else None
        if found is None:
            warming.wait_for("moves")
            return ForecastView(ready=False, score=appraise(position, exact=False).score)
        return found.worded(position.game.rules)

    def even_fight(self, game: Game, foe: int, levels: Levels) -> EvenFightView:
        """Each number of copies is a job of its own, so the estimates come one by one."""
        levels = _under(game, levels)
        # One foe against one hero is sampled like the rest, so the estimates are comparable.
        players = _played_by(levels if game.sides[foe] else levels[::-1], "learned")
        starts: dict[int, Position] = {}
        found: dict[int, sampling.Forecast] = {}
        for count in range(1, most_copies(game, foe) + 1):
            starts[count] = against_copies(game, foe, count).start()
            if not (rough := self._sample(starts[count], players, ROUGH_FIGHTS)):
                return _trials(found, ready=False)
            found[count] = rough
            if count >= sampling.ALWAYS_TRIED and rough.score.high < sampling.LOST:
                break
        for count in sorted(found, key=lambda count: abs(found[count].score.value - 50)):
            if not (full := self._sample(starts[count], players, FIGHTS)):
                return _trials(found, ready=False)
            found[count] = full
        return _trials(found, ready=True)

    def _sample(self, start: Position, players: Levels, fights: int) -> sampling.Forecast | None:
        def work() -> sampling.Forecast:
            warming.wait_for("forecast")
            first, second = (_Interruptible(agent(name), self.sampler) for name in players)
            return sampling.forecast(start, (first, second), fights)

        return self.sampler.ask((start, players, fights), work)

    def _may_solve(self, position: Position) -> bool:
        with self._lock:
            return position.game.is_duel and position.game not in self._too_large

    def _solving(self, position: Position, work: Callable[[Position], Result]) -> Result | None:
        warming.wait_for("solver")
        try:
            return work(position)
        except TooLargeError:
            with self._lock:
                self._too_large[position.game] = True
            return None


class _Interruptible(Agent):
    """Plays as another agent does, but gives way to moves and to newer forecasts."""

    def __init__(self, player: Agent, worker: Worker) -> None:
        super().__init__(player.name)
        self._player, self._worker = player, worker

    def policy(self, rules: Array, states: Array) -> Array:
        """From `(n,)` states to `(n, moves)` action probabilities."""
        batches = []
        for start in range(0, len(states), _BATCH_SIZE):
            self._worker.checkpoint()
            batches.append(self._player.policy(rules, states[start : start + _BATCH_SIZE]))
        return np.concatenate(batches)


def _under(game: Game, levels: Levels) -> Levels:
    check_styles(game.rules, *levels)
    first, second = (one if isinstance(one, str) else one.under(game.rules) for one in levels)
    return first, second


def _played_by(levels: Levels, perfect: str) -> Levels:
    first, second = (perfect if level == "perfect" else level for level in levels)
    return first, second


def _trials(found: dict[int, sampling.Forecast], *, ready: bool) -> EvenFightView:
    trials = [TrialView(count=n, win=EstimateView.of(one.wins[0])) for n, one in found.items()]
    best = sampling.EvenFight("", found).count if found else None
    return EvenFightView(ready=ready, best=best, trials=trials)


def _awaits_initiative(position: Position) -> bool:
    return position.game.initiative is not None and position == position.game.start()


def _solve(position: Position) -> None:
    # The solver keeps them, for as long as it has room.
    solve(position).induction.value_tables  # noqa: B018


def _exact(position: Position) -> ForecastView:
    return solved_view(solve(position.game if _awaits_initiative(position) else position).summary)

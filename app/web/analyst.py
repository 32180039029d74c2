"""Solves and forecasts. Every answer comes at once, and says whether it is the final one."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

import numpy as np
from pydantic import BaseModel, Field

from ...agents import Agent, appraise, solve
from ...env.errors import TooLargeError
from ...env.kernel.layout import Array
from ...env.play.game import Game, Position
from ...eval.compare import forecast as sampling
from ...eval.compare.estimates import Estimate
from .seats import agent, solved
from .worker import Worker

# A rough sample comes first, since the full one takes many seconds at four against four.
ROUGH_FIGHTS, FIGHTS = 40, 400

# The states that an agent judges between two checkpoints.
_HANDFUL = 64

Levels = tuple[str, str]
Result = TypeVar("Result")


class FigureView(BaseModel):
    """A figure and its 95% interval. When it is exact, the three are equal."""

    value: float
    low: float
    high: float

    @classmethod
    def exactly(cls, value: float) -> "FigureView":
        return cls(value=value, low=value, high=value)

    @classmethod
    def of(cls, estimate: Estimate, scale: float = 100) -> "FigureView":
        value, low, high = (end / scale for end in (estimate.value, estimate.low, estimate.high))
        return cls(value=value, low=low, high=high)


class ForecastView(BaseModel):
    """Chances run from 0 to 1. Until it is `ready` it has a smaller sample, or only `score`."""

    ready: bool = Field(description="If false, send the same request again in a moment.")
    exact: bool = False
    score: float = Field(description="Side 0's chance to win plus half of a draw's, 0 to 100.")
    fights: int | None = Field(default=None, description="How many were sampled, unless exact.")
    stand_in: bool = Field(default=False, description="The learned agent played for `perfect`.")
    win: FigureView | None = Field(default=None, description="Side 0's chance to win.")
    draw: FigureView | None = None
    loss: FigureView | None = None
    rounds: FigureView | None = Field(default=None, description="The last round, on average.")
    down: list[FigureView] = Field(default=[], description="By row, the chance to go down.")


class TrialView(BaseModel):
    count: int
    win: FigureView = Field(description="The party's chance to win against that many.")


class EvenFightView(BaseModel):
    ready: bool = Field(description="If false, send the same request again in a moment.")
    best: int | None = Field(default=None, description="The number of foes nearest to even.")
    trials: list[TrialView] = []


class Analyst:
    def __init__(self) -> None:
        # Two workers, so that a long solve and a long forecast do not wait for each other.
        self.solver, self.sampler = Worker(), Worker()
        self._too_large: deque[Game] = deque(maxlen=64)

    def prepare(self, position: Position) -> bool:
        """Whether a position is solved. If it is not but can be, the solve is begun."""
        if solved(position):
            return True
        if self._may_solve(position):
            self.solver.ask(position.game, lambda: self._solving(position, _solve))
        return False

    def forecast(self, position: Position, levels: Levels) -> ForecastView:
        found: ForecastView | None
        if position.is_over:
            found = _known(position)
        elif levels == ("perfect", "perfect") and self._may_solve(position):
            found = self.solver.ask(position, lambda: self._solving(position, _exact))
        else:
            found = self._refining((position, levels), partial(self._sampled, position, levels))
        return found or ForecastView(ready=False, score=appraise(position, exact=False).score)

    def even_fight(self, game: Game, foe: int, levels: Levels) -> EvenFightView:
        def work(fights: int) -> EvenFightView:
            # One foe against one hero is sampled like the rest, so the figures are comparable.
            names = ["learned" if level == "perfect" else level for level in levels]
            found = sampling.even_fight(game, self._agents(*names), foe, fights)
            trials = [
                TrialView(count=n, win=FigureView.of(f.wins[0])) for n, f in found.forecasts.items()
            ]
            return EvenFightView(ready=fights == FIGHTS, best=found.count, trials=trials)

        return self._refining((game, foe, levels), work) or EvenFightView(ready=False)

    def _refining(self, key: Hashable, sample: Callable[[int], Result]) -> Result | None:
        rough = self.sampler.ask((key, ROUGH_FIGHTS), lambda: sample(ROUGH_FIGHTS))
        return rough and (self.sampler.ask((key, FIGHTS), lambda: sample(FIGHTS)) or rough)

    def _may_solve(self, position: Position) -> bool:
        return position.game.is_duel and position.game not in tuple(self._too_large)

    def _solving(self, position: Position, work: Callable[[Position], Result]) -> Result | None:
        try:
            return work(position)
        except TooLargeError:
            self._too_large.append(position.game)
            return None

    def _sampled(self, position: Position, levels: Levels, fights: int) -> ForecastView:
        stand_in = "perfect" if self._may_solve(position) else "learned"
        names = [stand_in if level == "perfect" else level for level in levels]
        found = sampling.forecast(position, self._agents(*names), fights)
        return ForecastView(
            ready=fights == FIGHTS,
            score=found.score.value,
            fights=found.fights,
            stand_in=names != list(levels),
            win=FigureView.of(found.wins[0]),
            draw=FigureView.of(found.draw),
            loss=FigureView.of(found.wins[1]),
            rounds=FigureView.of(found.rounds, scale=1),
            down=[FigureView.of(chance) for chance in found.down],
        )

    def _agents(self, first: str, second: str) -> tuple[Agent, Agent]:
        return _Yielding(agent(first), self.sampler), _Yielding(agent(second), self.sampler)


class _Yielding(Agent):
    """Plays as another agent does, but gives way to moves and to newer forecasts."""

    def __init__(self, player: Agent, worker: Worker) -> None:
        super().__init__(player.name)
        self._player, self._worker = player, worker

    def policy(self, rules: Array, states: Array) -> Array:
        chances = []
        for start in range(0, len(states), _HANDFUL):
            self._worker.checkpoint()
            chances.append(self._player.policy(rules, states[start : start + _HANDFUL]))
        return np.concatenate(chances)


def _solve(position: Position) -> None:
    solve(position)  # The solver keeps the solution, for as long as it has room.


def _exact(position: Position) -> ForecastView:
    summary = solve(position).summary
    down = [(summary.loss, summary.win)[side] for side in position.game.sides]
    return _certain(summary.win, summary.draw, summary.loss, summary.rounds, down)


def _known(end: Position) -> ForecastView:
    down = [end.status(row).out in ("beaten", "choked") for row in range(len(end.game.sides))]
    win, draw, loss = (float(end.winner == side) for side in (0, None, 1))
    return _certain(win, draw, loss, end.round, [float(out) for out in down])


def _certain(
    win: float, draw: float, loss: float, rounds: float, down: list[float]
) -> ForecastView:
    return ForecastView(
        ready=True,
        exact=True,
        score=100 * (win + draw / 2),
        win=FigureView.exactly(win),
        draw=FigureView.exactly(draw),
        loss=FigureView.exactly(loss),
        rounds=FigureView.exactly(rounds),
        down=[FigureView.exactly(chance) for chance in down],
    )

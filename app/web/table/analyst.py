"""Solves and forecasts. Every answer comes at once, and says whether it is the final one."""

import threading
from collections.abc import Callable
from typing import TypeVar

from cachetools import LRUCache, cached

from ....agents import appraise, solve
from ....env.errors import TooLargeError
from ....env.play.game import Game, Position
from ....eval import forecast as sampling
from ....eval.compare.copies import against_copies, most_copies
from ....eval.compare.samples import Sample, pooled, sample_fights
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

# A rough sample comes first, and then doubles, since the full one takes long in a large fight.
ROUGH_FIGHTS, FIGHTS = 16, 400
# Requests take turns between batches.
LARGEST_BATCH = 64

# The widths of the score's interval that settle the most even number of foes, and any other.
NARROW, WIDE = 10.0, 25.0

Levels = tuple[str | WrittenStyle, str | WrittenStyle]
Result = TypeVar("Result")


class Analyst:
    def __init__(self) -> None:
        # Two workers, so that a long solve and a long forecast do not wait for each other.
        self.solver, self.sampler = Worker(), Worker()
        self._too_large, self._lock = LRUCache[Game, bool](64), threading.Lock()
        self._samples = LRUCache[tuple[Position, Levels], tuple[Sample, sampling.Forecast]](64)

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
            while _is_vague(self._known(position, players)):
                if not self._sample_more(position, players):
                    break
            known, stood_in = self._known(position, players), players != levels
            ready = not _is_vague(known)
            found = sampled_view(known, ready=ready, stand_in=stood_in) if known else None
        if found is None:
            return ForecastView(ready=False, score=_guess(position))
        return found.worded(position.game.rules)

    def even_fight(self, game: Game, foe: int, levels: Levels) -> EvenFightView:
        """The network names a number at once. Fights then test it, the most even numbers first."""
        levels = _under(game, levels)
        # One foe against one hero is sampled like the rest, so the estimates are comparable.
        players = _played_by(levels if game.sides[foe] else levels[::-1], "learned")
        counts = range(1, most_copies(game, foe) + 1)
        starts = {count: against_copies(game, foe, count).start() for count in counts}
        while True:
            found: dict[int, sampling.Forecast] = {}
            scores: dict[int, float] = {}
            for count, start in starts.items():
                if known := self._known(start, players):
                    found[count] = known
                scores[count] = known.score.value if known else _guess(start)
                if known and count >= sampling.ALWAYS_TRIED and known.score.high < sampling.LOST:
                    break
            nearest = sorted(scores, key=lambda count: abs(scores[count] - 50))
            wanted = [count for count in nearest if count not in found] or [
                count
                for count in nearest
                if _is_vague(found[count], NARROW if count == nearest[0] else WIDE)
            ]
            if not (wanted and self._sample_more(starts[wanted[0]], players)):
                trials = [TrialView(count=n, win=EstimateView.of(found[n].wins[0])) for n in found]
                return EvenFightView(ready=not wanted, best=nearest[0], trials=trials)

    def _known(self, start: Position, players: Levels) -> sampling.Forecast | None:
        with self._lock:
            return self._samples.get((start, players), (None, None))[1]

    def _sample_more(self, start: Position, players: Levels) -> bool:
        """Ask for the next batch of fights. Gives whether it has come."""
        with self._lock:
            earlier, _ = self._samples.get((start, players), (None, None))
        done = earlier.fights if earlier else 0
        batch = range(done, min(done + min(done or ROUGH_FIGHTS, LARGEST_BATCH), FIGHTS))
        if not batch:  # another request has just added the last
            return True

        def work() -> tuple[Sample, sampling.Forecast]:
            warming.wait_for("forecast")
            agents = agent(players[0]), agent(players[1])
            sample = sample_fights(start, agents, 0, batch, self.sampler.checkpoint)
            sample = pooled([earlier, sample]) if earlier else sample
            return sample, sampling.forecast_from(start.game, sample)

        if found := self.sampler.ask((start, players, batch), work):
            with self._lock:
                self._samples[start, players] = found
        return bool(found)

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


@cached(LRUCache(64), lock=threading.Lock())
def _guess(position: Position) -> float:
    """The network's score, which stands until there are fights."""
    warming.wait_for("moves")
    return appraise(position, exact=False).score


def _is_vague(found: sampling.Forecast | None, width: float = 0.0) -> bool:
    """Whether it needs more fights: up to `FIGHTS`, until the score's interval is that narrow."""
    return not found or (found.fights < FIGHTS and found.score.high - found.score.low > width)


def _under(game: Game, levels: Levels) -> Levels:
    check_styles(game.rules, *levels)
    first, second = (one if isinstance(one, str) else one.under(game.rules) for one in levels)
    return first, second


def _played_by(levels: Levels, perfect: str) -> Levels:
    first, second = (perfect if level == "perfect" else level for level in levels)
    return first, second


def _awaits_initiative(position: Position) -> bool:
    return position.game.initiative is not None and position == position.game.start()


def _solve(position: Position) -> None:
    # The solver keeps them, for as long as it has room.
    solve(position).induction.value_tables  # noqa: B018


def _exact(position: Position) -> ForecastView:
    return solved_view(solve(position.game if _awaits_initiative(position) else position).summary)

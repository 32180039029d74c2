"""Compiling ahead of need, in the order in which a new user will need things."""

import threading
from collections.abc import Callable

import numpy as np

from ...agents import LEVELS, appraise, solve
from ...env.files import load_fighter
from ...env.play.fight import Fight
from ...eval import coach
from ...eval.compare.forecast import forecast
from ..wording import Wording
from . import advice, views
from .seats import agent


def _duel() -> Fight:
    return Fight(*(load_fighter(name).but(health=2) for name in ("abel", "baker")), seed=0)


def _rules() -> None:
    fight, words = _duel(), Wording()
    for action in ("approach", "intercept"):
        views.moment(fight.position, words)
        views.options_view(fight.position, words)
        fight.play(action)
    views.options_view(fight.roll(1).position, words)


def _moves() -> None:
    start, rng = _duel().position, np.random.default_rng(0)
    for level in LEVELS:
        if level != "perfect":
            advice.proposal(start, agent(level).choose(start, rng), Wording(), 0)
    appraise(start, exact=False)


def _solver() -> None:
    start = _duel().position
    solve(start).summary  # noqa: B018
    agent("perfect").choose(start, np.random.default_rng(0))


def _forecast() -> None:
    forecast(_duel().position, (agent("learned"), agent("perfect")), fights=2)


def _coach() -> None:
    fight = _duel()
    while not fight.position.is_over:
        if fight.position.needs_roll:
            fight.roll()
        else:
            fight.play(coach.hint(fight, exact=False).move)


STAGES: dict[str, Callable[[], None]] = {
    "rules": _rules,
    "moves": _moves,
    "solver": _solver,
    "forecast": _forecast,
    "coach": _coach,
}


def warm_up() -> None:
    """Load or compile all that a fight needs, so that the first move is as quick as the rest."""
    for work in STAGES.values():
        work()


class Warming:
    """The same in the background. Until it has begun, nothing waits for it."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self.pending: tuple[str, ...] = ()
        """The stage under way, and those after it."""

    def begin(self) -> None:
        self.pending = tuple(STAGES)
        threading.Thread(target=self._run, daemon=True).start()

    def wait_for(self, stage: str) -> None:
        """Only one thing compiles at a time, so work that can wait must not go ahead of a move."""
        with self._changed:
            self._changed.wait_for(lambda: stage not in self.pending)

    def _run(self) -> None:
        try:
            for work in STAGES.values():
                work()
                self._leave(self.pending[1:])
        finally:
            self._leave(())

    def _leave(self, pending: tuple[str, ...]) -> None:
        with self._changed:
            self.pending = pending
            self._changed.notify_all()


# One for the process, as compiled code is.
warming = Warming()

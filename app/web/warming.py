"""Compiling ahead of need, in the order in which a new user will need things."""

import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess

import numpy as np

from ...agents import LEVELS, appraise, load_agent, solve
from ...agents.learned import built_in_network
from ...agents.perfect import stand_in
from ...env.arena import legal_masks, take
from ...env.files import load_fighter
from ...env.play.fight import Fight
from ...eval import coach
from ...eval.forecast import forecast
from ..wording import Wording
from .table import advice, views

# The seconds after which a helper counts as stuck.
PATIENCE = 120


def _duel() -> Fight:
    return Fight(*(load_fighter(name).but(health=2) for name in ("abel", "baker")), seed=0)


def _rules() -> None:
    fight, words = _duel(), Wording()
    for action in ("approach", "intercept"):
        views.moment(fight.position, words)
        views.options_view(fight.position, words)
        fight.play(action)
    views.options_view(fight.roll(1).position, words)


def _around_the_search() -> None:
    """The parts of a move that the helper leaves to this process."""
    start = _duel().position
    states = take(start.states, np.arange(1))
    built_in_network()(start.game.rulebook, states)
    legal_masks(start.game.rulebook, states)
    advice.proposal(start, start.moves()[0], Wording(), 0)


def _moves() -> None:
    start, rng = _duel().position, np.random.default_rng(0)
    for level in LEVELS:
        if level != "perfect":
            advice.proposal(start, load_agent(level).choose(start, rng), Wording(), 0)


def _solver() -> None:
    start = _duel().position
    appraise(start, exact=False)
    solve(start).summary  # noqa: B018
    load_agent("perfect").choose(start, np.random.default_rng(0))


def _forecast() -> None:
    forecast(_duel().position, (stand_in(), load_agent("perfect")), fights=2)


def _coach() -> None:
    fight, tactician = _duel(), load_agent("tactician")
    forecast(fight.position, (tactician, tactician), fights=2)  # for the autopilot's offers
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

    def begin(self, helper: BaseProcess | None = None) -> None:
        self.pending = tuple(STAGES)
        threading.Thread(target=self._run, args=(helper,), daemon=True).start()

    def wait_for(self, stage: str) -> None:
        """Only one thing compiles at a time, so work that can wait must not go ahead of a move."""
        with self._changed:
            self._changed.wait_for(lambda: stage not in self.pending)

    def _run(self, helper: BaseProcess | None) -> None:
        try:
            for stage, work in STAGES.items():
                if helper and stage == "moves":
                    _around_the_search()
                    helper.join(PATIENCE)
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

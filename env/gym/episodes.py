"""A batch of episodes against built-in opponents: the engine under every Gymnasium environment."""

from collections.abc import Sequence

import numpy as np

from ..batch.arena import Player, take
from ..batch.sampling import draw_moves, new_streams
from ..bots import Script
from ..bots.following import LINE
from ..errors import IllegalError, RandoriError
from ..kernel.layout import NONE, STATE, Array
from ..kernel.tables import rulebook
from . import stepping
from .settings import Setting
from .stepping import DEALER, EPISODE, MAX_OPPONENTS, OPPONENT, SETUP

# Openings are drawn ahead, this many for each episode and at least the second figure in all.
STOCK, MIN_STOCK = 4, 256


class Episodes:
    """After `reset` or `step`, the outputs are in `seen`, `masks` and the fields of `ledger`."""

    def __init__(
        self,
        setting: Setting,
        count: int,
        opponents: Sequence[Player],
        shaping: float = 0.0,
        discount: float = 1.0,
        *,
        deals_at_once: bool = False,
        routine: float = 0.0,
    ) -> None:
        if count < 1:
            raise RandoriError(f"A batch needs at least one fight, not {count}.")
        self.setting, self.rules = setting, rulebook(setting.rules)
        self.states, self.ledger = np.zeros(count, STATE), np.zeros(count, EPISODE)
        self.moves = np.zeros(count, np.int64)
        self.seen = np.zeros((count, setting.features), np.float32)
        self.last_seen = np.zeros_like(self.seen)
        """With `deals_at_once`, the final observation of each episode that has just ended."""
        self.masks = np.zeros((count, setting.moves), bool)
        self._setup = np.zeros(1, SETUP)
        self._setup["shaping"], self._setup["discount"] = shaping, discount
        self._setup["deals_at_once"], self._setup["routine"] = deals_at_once, routine
        self._openings = np.zeros(0, STATE)
        self._rng: np.random.Generator | None = None
        self.set_opponents(opponents)

    def set_opponents(self, opponents: Sequence[Player]) -> None:
        """Each new episode draws one of these. Episodes under way keep their place in the list."""
        if not 1 <= len(opponents) <= MAX_OPPONENTS:
            raise RandoriError(f"Give from 1 to {MAX_OPPONENTS} opponents, not {len(opponents)}.")
        tables, used = [np.zeros(0, LINE)], 0
        for place, opponent in enumerate(opponents):
            self._setup["lines"][0, place] = NONE
            if isinstance(opponent, Script):
                tables.append(opponent.bound(self.setting.rules))
                self._setup["lines"][0, place] = used, used + len(tables[-1])
                used += len(tables[-1])
        self._setup["opponents"] = len(opponents)
        self._opponents, self._lines = list(opponents), np.concatenate(tables)
        # One that is listed twice, to be met more often, is still asked once.
        self._first_place = np.array([self._opponents.index(each) for each in opponents])
        self.ledger["opponent"] %= len(opponents)

    def reset(self, rng: np.random.Generator, *, reseed: bool = True) -> None:
        """Deal every episode anew. Without `reseed` the dice go on from where they were."""
        if reseed or rng is not self._rng:
            self._rng, self._openings = rng, self._openings[:0]
            self.ledger["streams"] = new_streams(rng, len(self.states))
            self._choices = new_streams(rng, len(self.states))
        self.ledger["waits_for"] = DEALER
        self.step()

    def step(self) -> None:
        """Play `moves`, and go on to each learner's next decision."""
        if self._setup["dealt"].item() + len(self.moves) > len(self._openings):
            if self._rng is None:
                raise IllegalError("Call reset() before step().")
            self._openings = self.setting.deal(self._rng, max(STOCK * len(self.moves), MIN_STOCK))
            self._setup["dealt"] = 0
        resumed = False
        while waiting := stepping.step(
            np.asarray(self.rules), self._setup, self.states, self.ledger, self._openings,
            self._lines, self.moves, self.seen, self.last_seen, self.masks, resumed,
        ):  # fmt: skip
            if waiting < 0:
                raise IllegalError("The opponent's policy chose an illegal move.")
            self._ask_opponents()
            resumed = True

    def play(self, moves: Array) -> None:
        """`step` with moves that are checked first."""
        moves, limit = np.asarray(moves), self.setting.moves
        whole = moves.dtype.kind in "iu" and moves.size == len(self.moves)
        if not whole or moves.min() < 0 or moves.max() >= limit:
            raise IllegalError(f"Give {len(self.moves)} actions, each from 0 to {limit - 1}.")
        self.moves[:] = moves.ravel()
        self.step()

    def _ask_opponents(self) -> None:
        waiting = np.flatnonzero(self.ledger["waits_for"] == OPPONENT)
        places = self._first_place[self.ledger["opponent"][waiting]]
        for place in np.unique(places):
            fights = waiting[places == place]
            odds = self._opponents[place].policy(self.rules, take(self.states, fights))
            draw_moves(np.asarray(odds, float), fights, self._choices, self.moves)

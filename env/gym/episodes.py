"""A batch of episodes against built-in opponents: the engine under every Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..arena import Player, as_bytes, checked_odds, take
from ..batch.sampling import draw_moves, new_streams
from ..bots import Script
from ..bots.following import LINE
from ..errors import IllegalError, RandoriError
from ..kernel.layout import NONE, STATE, Array
from ..kernel.tables import rulebook
from ..words import Message
from . import stepping
from .settings import Setting
from .stepping import DEALER, EPISODE, MAX_OPPONENTS, OPPONENT, SETUP, START

# Openings are drawn ahead, STOCK for each episode and at least MIN_STOCK in all.
STOCK, MIN_STOCK = 4, 256


class Episodes:
    """After `reset` or `step`, the outputs are in `observations` (count, features), `masks`
    (count, actions) and the fields of `records` (count,)."""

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
            raise RandoriError(Message("gym.no_fights", found=count))
        self.setting, self.rules = setting, rulebook(setting.rules)
        self.states, self.records = np.zeros(count, STATE), np.zeros(count, EPISODE)
        self.moves = np.zeros(count, np.int64)
        self.observations = np.zeros((count, len(setting.observer.features)), np.float32)
        self.final_observations = np.zeros_like(self.observations)
        """With `deals_at_once`, the final observation of each episode that has just ended."""
        self.masks = np.zeros((count, len(setting.observer.actions)), bool)
        self._setup = np.zeros(1, SETUP)
        self._setup["shaping"], self._setup["discount"] = shaping, discount
        self._setup["deals_at_once"], self._setup["routine"] = deals_at_once, routine
        self._setup["layouts"] = setting.observer.layout(setting.rules)
        self._take_views()
        self._openings = np.zeros(0, STATE)
        self._rng: np.random.Generator | None = None
        self.set_opponents(opponents)

    def _take_views(self) -> None:
        # Made once: making them would cost more than a single fight's step.
        self._book, self._dealt = np.asarray(self.rules), self._setup["dealt"]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_book": None, "_dealt": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._take_views()

    def set_opponents(self, opponents: Sequence[Player]) -> None:
        """Each new episode draws one of these. Episodes under way keep their place in the list."""
        if not 1 <= len(opponents) <= MAX_OPPONENTS:
            raise RandoriError(Message("gym.opponents", most=MAX_OPPONENTS, found=len(opponents)))
        tables = [
            each.bound(self.setting.rules) if isinstance(each, Script) else np.zeros(0, LINE)
            for each in opponents
        ]
        used = 0
        for place, (opponent, table) in enumerate(zip(opponents, tables, strict=True)):
            span = used, used + len(table)
            self._setup["lines"][0, place] = span if isinstance(opponent, Script) else NONE
            used += len(table)
        self._setup["opponents"] = len(opponents)
        self._opponents, self._lines = list(opponents), np.concatenate(tables).view(LINE)
        # One that is listed twice, to be met more often, is still asked once.
        self._first_place = np.array([self._opponents.index(each) for each in opponents])
        self.records["opponent"] %= len(opponents)

    def seed(self, rng: np.random.Generator) -> None:
        """Take all later dice and openings from a generator."""
        self._rng, self._openings = rng, self._openings[:0]
        self.records["streams"] = new_streams(rng, len(self.states))
        self._choices = new_streams(rng, len(self.states))

    def reset(
        self, rng: np.random.Generator, *, reseed: bool = True, position: str | None = None
    ) -> None:
        """Deal every episode anew. Without `reseed` the dice go on from where they were."""
        if reseed or rng is not self._rng:
            self.seed(rng)
        if position is None:
            self.records["waits_for"] = DEALER
            self.step()
        else:
            self.restart(range(len(self.states)), position=position)

    def restart(
        self, fights: Sequence[int], seeds: Sequence[int | None] = (), position: str | None = None
    ) -> None:
        """Deal some episodes anew, and leave the others as they are.

        One that has a seed, by its place in the batch, goes as a batch of one would with that seed.
        """
        if self._rng is None or not (self.states["count"].all() or len(fights) == len(self.states)):
            raise IllegalError(Message("gym.reset_first"))
        if not fights:
            return
        openings = self.setting.deal(self._rng, len(fights))
        for place, fight in enumerate(fights):
            if seeds and seeds[fight] is not None:
                rng = np.random.default_rng(seeds[fight])
                self.records["streams"][fight] = new_streams(rng, 1)[0]
                self._choices[fight] = new_streams(rng, 1)[0]
                stock = self.setting.deal(rng, MIN_STOCK if position is None else 1)
                as_bytes(openings)[place] = as_bytes(stock)[0]
        if position is not None:
            openings = self.setting.moved(openings, position)
        as_bytes(self.states)[fights] = as_bytes(openings)
        waits_for = self.records["waits_for"]
        waits_for[fights] = START
        if (waits_for == OPPONENT).any():  # left so by a policy that raised an error
            self._ask_opponents()
        self._advance(resumed=True)

    def step(self) -> None:
        """Play `moves`, and go on to each learner's next decision."""
        if self._dealt.item() + len(self.moves) > len(self._openings):
            is_dealt = self.states["count"].all() or (self.records["waits_for"] == DEALER).all()
            if self._rng is None or not is_dealt:
                raise IllegalError(Message("gym.reset_first"))
            self._openings = self.setting.deal(self._rng, max(STOCK * len(self.moves), MIN_STOCK))
            self._dealt[0] = 0
        self._advance(resumed=False)

    def play(self, moves: Array) -> None:
        """`step` with moves that are checked first."""
        moves, last = np.asarray(moves), self.masks.shape[1] - 1
        whole = moves.dtype.kind in "iu" and moves.size == len(self.moves)
        if not whole or moves.min() < 0 or moves.max() > last:
            raise IllegalError(Message("gym.actions", count=len(self.moves), last=last))
        self.moves[:] = moves.ravel()
        self.step()

    def _advance(self, resumed: bool) -> None:
        while stepping.step(
            self._book, self._setup, self.states, self.records, self._openings, self._lines,
            self.moves, self.observations, self.final_observations, self.masks, resumed,
        ):  # fmt: skip
            self._ask_opponents()
            resumed = True

    def _ask_opponents(self) -> None:
        waiting = np.flatnonzero(self.records["waits_for"] == OPPONENT)
        places = self._first_place[self.records["opponent"][waiting]]
        for place in np.unique(places):
            fights = waiting[places == place]
            policy, states = self._opponents[place].policy, take(self.states, fights)
            draw_moves(checked_odds(policy, self.rules, states), fights, self._choices, self.moves)

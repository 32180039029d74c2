"""Agents that are shown a fight as an environment shows it, and answer with its actions."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ...env.arena import TOLERANCE, legal_masks
from ...env.errors import IllegalError, RandoriError, shown
from ...env.gym.observers import Observer, SceneBounds
from ...env.kernel.layout import Array
from ...env.kernel.tables import rules_of
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import Message
from ..agent import Agent

Chooser: TypeAlias = Callable[[Array, Array], Any]
"""From observations (n, features) and masks (n, actions), to actions (n,) or their probabilities
(n, actions)."""


class AnyFight(NamedTuple):
    """In place of one observer: for each fight, that of the environment made for it."""

    version: int | None = None
    is_scene: bool = False


class Normaliser(NamedTuple):
    """What stable-baselines3's VecNormalize does to observations. Each is (features,)."""

    mean: Array
    deviation: Array
    limit: Array

    def __call__(self, observations: Array) -> Array:
        scores: Array = ((observations - self.mean) / self.deviation).clip(-self.limit, self.limit)
        return scores.astype(np.float32)


class ObservingAgent(Agent):
    """As in the environments, an illegal choice becomes a legal move at random."""

    def __init__(self, name: str, chooser: Chooser, observer: Observer | AnyFight) -> None:
        super().__init__(name)
        self.chooser, self.observer = chooser, observer

    def caveats(self, game: Game) -> list[str]:
        self._observer(game.rules, SceneBounds.of(game.opening))
        return []

    def policy(self, rules: Array, states: Array) -> Array:
        observer = self._observer(rules_of(rules), SceneBounds.of(states))
        legal, moves = legal_masks(rules, states), observer.moves(rules_of(rules))
        chances = self._checked(
            self.chooser(*observer.observe(rules, states)), len(states), len(moves)
        )
        probabilities, possible = np.zeros(legal.shape), moves < legal.shape[1]
        probabilities[:, moves[possible]] = chances[:, possible]
        probabilities *= legal
        stray = (1 - probabilities.sum(axis=1)).round(12).clip(0) / legal.sum(axis=1).clip(1)
        probabilities += legal * stray[:, None]
        return probabilities

    def _observer(self, rules: Rules, bounds: SceneBounds) -> Observer:
        observer = self.observer
        if isinstance(observer, AnyFight):
            duels_only = observer.version is not None and not observer.is_scene
            observer = Observer.of(rules, SceneBounds() if duels_only else bounds, *observer)
        if misses := observer.misses(rules, bounds):
            raise RandoriError(Message("adapter.cannot_play", name=self.name, misses=misses[:6]))
        return observer

    def _checked(self, answer: Any, count: int, actions: int) -> Array:
        given = np.asarray(answer)
        if given.shape == (count, actions) and given.dtype.kind in "fiub":
            sums = given.sum(axis=1, dtype=float)
            if (wrong := ~(abs(sums - 1) <= TOLERANCE) | (given < 0).any(axis=1)).any():
                raise IllegalError(Message("agent.sum", found=f"{sums[wrong][0]:.6g}"))
            probabilities: Array = given / sums[:, None]
            return probabilities
        whole = given.shape in ((count,), (count, 1)) and given.dtype.kind in "iu"
        if not (whole and given.min() >= 0 and given.max() < actions):
            values = {"count": count, "last": actions - 1, "wanted": str((count, actions))}
            raise IllegalError(
                Message("adapter.answer", name=self.name, found=shown(answer), **values)
            )
        chosen: Array = np.eye(actions)[given.ravel()]
        return chosen

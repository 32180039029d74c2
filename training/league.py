"""Whom a policy meets in training: the scripted bots, and snapshots of itself."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from ..agents import Agent, load_agent
from .config import Recipe
from .policy_inputs import Stacks

# The opponents are listed this many times in all, each as often as it should be met.
SEATS = 60


class League:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.bots = recipe, [load_agent(name) for name in recipe.bots]
        self.latest: list[Stacks] = []
        """The latest snapshots, oldest first."""
        self.elders: list[Stacks] = []
        """One snapshot from each checkpoint, so that no old trick is forgotten."""

    def admit(self, snapshot: Stacks) -> None:
        self.latest = [*self.latest, snapshot][-self.recipe.league :]

    def opponents(
        self, agent_of: Callable[[Stacks], Agent], rng: np.random.Generator
    ) -> list[Agent]:
        elder = agent_of(self.elders[rng.integers(len(self.elders))])
        selves = [*map(agent_of, self.latest)] * 2 + [elder]
        seats = round(SEATS * self.recipe.self_play) if self.bots else SEATS
        opponents = [selves[seat % len(selves)] for seat in range(seats)]
        return opponents + [self.bots[seat % len(self.bots)] for seat in range(SEATS - seats)]

    def state(self) -> dict[str, Any]:
        return {
            "league": _converted(self.latest, torch.from_numpy),
            "elders": _converted(self.elders, torch.from_numpy),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.latest = _converted(state["league"], torch.Tensor.numpy)
        self.elders = _converted(state["elders"], torch.Tensor.numpy)


def _converted(snapshots: list[Any], convert: Callable[[Any], Any]) -> list[Any]:
    return [
        {name: [(convert(w), convert(b)) for w, b in layers] for name, layers in stacks.items()}
        for stacks in snapshots
    ]

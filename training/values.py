"""The value networks for one set of rules: one for duels, and one for groups."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn

from ..agents.networks import features
from ..agents.networks.valuation import Valuation, describe_duels, describe_teams
from ..agents.search.expectimax import Expectimax
from ..env.arena import as_bytes, take
from ..env.batch.sampling import new_streams
from ..env.kernel.layout import STATE, Array
from ..env.kernel.tables import rulebook
from ..env.released.states import states_from
from .curriculum import instructive
from .networks import perceptron
from .recipe import Recipe
from .temporal_difference import ValueTrainer, play_out


class DuelNetwork(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.main = perceptron([features.DUEL_FEATURES, *recipe.layers, 2])

    def forward(self, rules: Array, states: Array) -> Any:
        return self.main(torch.from_numpy(describe_duels(rules, states)))


class TeamNetwork(nn.Module):
    """One small network reads each fighter; the main one reads the sum over each side."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.member = perceptron([features.TEAM_FEATURES, *recipe.member_layers])
        self.main = perceptron([2 * recipe.member_layers[-1] + features.CLOCK, *recipe.layers, 2])

    def forward(self, rules: Array, states: Array) -> Any:
        teams = describe_teams(rules, states)
        members = self.member(torch.from_numpy(teams.members)).relu()
        sizes = np.diff(teams.starts, append=len(members))
        side = torch.from_numpy(np.repeat(np.arange(len(sizes)), sizes))
        sides = torch.zeros(len(sizes), members.shape[1]).index_add(0, side, members)
        return self.main(
            torch.hstack([sides.view(len(states), -1), torch.from_numpy(teams.clocks)])
        )


class ValueLearner(ValueTrainer):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, (TeamNetwork if recipe.method == "team" else DuelNetwork)(recipe))
        self.deal, self.rules = recipe.dealer(), rulebook(recipe.rules)
        self.fights = self.deal(np.random.default_rng(recipe.seed), recipe.fights)
        played = recipe.fights * recipe.rollout
        capacity = max(recipe.replay // played, 1) * played
        self.seen, self.targets = np.zeros(capacity, STATE), np.zeros((capacity, 2), np.float32)

    def learn(
        self, until: int, rng: np.random.Generator, report: Callable[[int], None]
    ) -> dict[str, float]:
        recipe, streams, errors = self.recipe, new_streams(rng, self.recipe.fights), []
        while self.steps < until:
            self._play(rng, streams)
            for _ in range(max(recipe.epochs * recipe.rollout * recipe.fights // recipe.batch, 1)):
                picked = rng.integers(min(self.steps, len(self.seen)), size=recipe.batch)
                outputs = self.network(self.rules, take(self.seen, picked))
                errors.append(self.update(outputs, self.targets[picked]))
            report(self.steps)
        return {"error": float(np.sqrt(np.mean(errors))) * 100}

    def _play(self, rng: np.random.Generator, streams: Array) -> None:
        """Play some turns of every fight, and remember their positions with their targets."""
        recipe, rules, judge = self.recipe, self.rules, Valuation(self.stacks())
        deal = instructive(self.deal, recipe.rules.round_limit, lambda new: judge(rules, new)[:, 0])
        look = partial(Expectimax, rules, evaluator=judge)
        states, targets, self.fights = play_out(
            self.fights, partial(deal, rng), look, recipe, recipe.rollout, rng, streams
        )
        start = self.steps % len(self.seen)
        as_bytes(self.seen)[start : start + len(states)] = as_bytes(states)
        self.targets[start : start + len(states)] = targets
        self.steps += len(states)

    def state(self) -> dict[str, Any]:
        arrays = {
            name: getattr(self, name).view(np.uint8) for name in ("fights", "seen", "targets")
        }
        return super().state() | {"arrays": {n: torch.from_numpy(a) for n, a in arrays.items()}}

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        arrays = {name: saved.numpy() for name, saved in state["arrays"].items()}
        self.targets.view(np.uint8)[:] = arrays["targets"]
        for name in ("fights", "seen"):
            as_bytes(getattr(self, name))[:] = as_bytes(
                states_from(arrays[name], len(getattr(self, name)))
            )

"""Temporal-difference self-play for a value network, in the manner of TD-Gammon.

A position's target is the network's own opinion one turn later, averaged exactly over the dice and
with the best moves for both sides. The only outside signal is who won.

In a long fight, small errors in each turn add up. So a target also takes on the corrections found
in the turns that followed it, fading by `td_lambda` a turn. Those too are exact averages, so the
luck of the dice never enters a target.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from ..agents.networks import features
from ..agents.networks.models import Layers
from ..agents.networks.valuation import (
    TURNS,
    Valuation,
    describe_duels,
    describe_teams,
    mover_signs,
)
from ..agents.solver.lookahead import Outlook
from ..agents.solver.records import ENDED
from ..env.batch.arena import as_bytes, take
from ..env.batch.sampling import new_streams
from ..env.kernel.layout import STATE, Array
from ..env.kernel.tables import rulebook
from .curriculum import instructive
from .epsilon_greedy import epsilon_greedy
from .networks import Optimiser, adopt, export, linears, perceptron
from .recipe import Recipe

# A fight this one-sided has little left to teach, and is dropped with this chance each turn.
DECIDED, DROP = 0.985, 0.25
LENGTH_WEIGHT = 0.05
WARM_UP = 0.01


class Turn(NamedTuple):
    """One turn of every fight. A worth is a value for side 0 and a length."""

    states: Array
    ahead: Array  # their worth by one turn of lookahead
    next_guess: Array  # the network's worth for the states that the dice led to
    goes_on: Array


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


class ValueLearner:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.deal, self.rules = recipe, recipe.dealer(), rulebook(recipe.rules)
        self.network = (TeamNetwork if recipe.method == "team" else DuelNetwork)(recipe)
        *hidden, last = linears(self.network)
        self.optimiser = Optimiser(hidden, [last])
        self.steps = 0
        self.fights = self.deal(np.random.default_rng(recipe.seed), recipe.fights)
        played = recipe.fights * recipe.rollout
        capacity = max(recipe.replay // played, 1) * played
        self.seen, self.targets = np.zeros(capacity, STATE), np.zeros((capacity, 2), np.float32)

    def stacks(self) -> dict[str, Layers]:
        return {name: export(linears(stack)) for name, stack in self.network.named_children()}

    def adopt(self, stacks: dict[str, Layers]) -> None:
        for name, stack in self.network.named_children():
            adopt(linears(stack), stacks[name])

    def learn(
        self, until: int, rng: np.random.Generator, report: Callable[[int], None]
    ) -> dict[str, float]:
        recipe, streams, errors = self.recipe, new_streams(rng, self.recipe.fights), []
        while self.steps < until:
            self._play(rng, streams)
            done = self.steps / recipe.steps
            rate = recipe.learning_rate * min(done / WARM_UP, 1, max(1 - done, 0.002) / 0.8)
            updates = max(recipe.epochs * recipe.rollout * recipe.fights // recipe.batch, 1)
            errors += [self._update(rng, rate) for _ in range(updates)]
            report(self.steps)
        return {"error": float(np.sqrt(np.mean(errors))) * 100}

    def _play(self, rng: np.random.Generator, streams: Array) -> None:
        """Play some turns of every fight, and remember their positions with their targets."""
        judge = Valuation(self.stacks())
        turns = [self._play_a_turn(judge, rng, streams) for _ in range(self.recipe.rollout)]
        start, count = self.steps % len(self.seen), len(self.fights)
        next_target = turns[-1].next_guess
        for index, turn in reversed(list(enumerate(turns))):
            surprise = next_target - turn.next_guess
            next_target = turn.ahead + self.recipe.td_lambda * turn.goes_on[:, None] * surprise
            value, length = next_target.T
            rows = slice(start + index * count, start + (index + 1) * count)
            as_bytes(self.seen)[rows] = as_bytes(turn.states)
            self.targets[rows, 0] = (1 + value * mover_signs(turn.states)) / 2
            self.targets[rows, 1] = length / TURNS
        self.steps += count * len(turns)

    def _play_a_turn(self, judge: Valuation, rng: np.random.Generator, streams: Array) -> Turn:
        states, outlook = self.fights, Outlook(self.rules, self.fights, judge)
        nodes = outlook.graph.roots.copy()
        epsilon_greedy(outlook.graph.parts, outlook.trace, self.recipe.explore, streams, nodes)
        self.fights = take(outlook.graph.states, nodes)
        dropped = (abs(outlook.worth[:, 0]) > DECIDED) & (rng.random(len(nodes)) < DROP)
        over = (outlook.graph.nodes["stage"][nodes] == ENDED) | dropped
        as_bytes(self.fights)[over] = as_bytes(self._openings(judge, rng, int(over.sum())))
        return Turn(
            states,
            outlook.worth,
            np.column_stack([outlook.values[nodes], outlook.lengths[nodes]]),
            ~over,
        )

    def _openings(self, judge: Valuation, rng: np.random.Generator, count: int) -> Array:
        limit = self.recipe.rules.round_limit
        return instructive(self.deal, limit, lambda new: judge(self.rules, new)[:, 0])(rng, count)

    def _update(self, rng: np.random.Generator, rate: float) -> float:
        picked = rng.integers(min(self.steps, len(self.seen)), size=self.recipe.batch)
        odds, length = self.network(self.rules, take(self.seen, picked)).unbind(1)
        score, turns = torch.from_numpy(self.targets[picked]).unbind(1)
        # Cross-entropy, written out because a target may overshoot 0 or 1.
        loss = (functional.softplus(odds) - score * odds).mean()
        loss = loss + LENGTH_WEIGHT * functional.smooth_l1_loss(length, turns, beta=0.5)
        self.optimiser.zero_grad()
        loss.backward()
        for group in self.optimiser.param_groups:
            group["lr"] = rate
        self.optimiser.step()
        return float((odds.detach().sigmoid() - score).square().mean())

    def state(self) -> dict[str, Any]:
        arrays = {name: getattr(self, name) for name in ("fights", "seen", "targets")}
        return {
            "steps": self.steps,
            "network": self.network.state_dict(),
            "optimisers": self.optimiser.state_dict(),
            "arrays": {name: torch.from_numpy(a.view(np.uint8)) for name, a in arrays.items()},
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.steps = state["steps"]
        self.network.load_state_dict(state["network"])
        self.optimiser.load_state_dict(state["optimisers"])
        for name, saved in state["arrays"].items():
            getattr(self, name).view(np.uint8)[:] = saved.numpy()

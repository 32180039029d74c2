"""Temporal-difference self-play for a value network, in the manner of TD-Gammon.

A position's target is the network's own opinion one turn later, averaged exactly over the dice and
with the best moves for both sides. The only outside signal is who won.

In a long fight, small errors in each turn add up. So a target also takes on the corrections found
in the turns that followed it, fading by `td_lambda` a turn. Those too are exact averages, so the
luck of the dice never enters a target.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from ..agents.networks.models import Layers
from ..agents.networks.valuation import TURNS, mover_signs
from ..agents.search.expectimax import Expectimax
from ..agents.solver.records import ENDED
from ..env.arena import as_bytes, joined, take
from ..env.kernel.layout import Array
from .epsilon_greedy import epsilon_greedy
from .networks import Optimiser, adopt, export, linears
from .recipe import Recipe

# A fight this one-sided has little left to teach, and is dropped with this chance each turn.
DECIDED, DROP = 0.985, 0.25
LENGTH_WEIGHT = 0.05
WARM_UP = 0.01
# Towards a target beyond 0 or 1 the log-odds would grow without end, and their gradients drown all
# others. Past these odds, which are certainty enough, they are pulled back.
SURE, PULL = 12.0, 0.1


def play_out(
    fights: Array, deal: Callable[[int], Array], look: Callable[[Array], Expectimax],
    recipe: Recipe, turns: int, rng: np.random.Generator, streams: Array,
) -> tuple[Array, Array, Array]:  # fmt: skip
    """Play some turns of every fight. Gives the positions, their targets, and the fights now."""
    played = []
    for _ in range(turns):
        states, outlook = fights, look(fights)
        nodes, ahead = outlook.graph.roots.copy(), outlook.estimates
        epsilon_greedy(outlook.graph.parts, outlook.trace, recipe.explore, streams, nodes)
        fights = take(outlook.graph.states, nodes)
        dropped = (abs(ahead[:, 0]) > DECIDED) & (rng.random(len(nodes)) < DROP)
        over = (outlook.graph.nodes["stage"][nodes] == ENDED) | dropped
        as_bytes(fights)[over] = as_bytes(deal(int(over.sum())))
        guess = np.column_stack([outlook.values[nodes], outlook.lengths[nodes]])
        played.append((states, ahead, guess, ~over))
    targets = [played[-1][2]]
    for _, ahead, guess, goes_on in reversed(played):
        targets.append(ahead + recipe.td_lambda * goes_on[:, None] * (targets[-1] - guess))
    states = joined(turn[0] for turn in played)
    value, length = np.concatenate(targets[:0:-1]).T
    scaled = np.column_stack([(1 + value * mover_signs(states)) / 2, length / TURNS])
    return states, scaled.astype(np.float32), fights


class ValueTrainer:
    """A value network with its optimiser and its schedule of learning rates."""

    def __init__(self, recipe: Recipe, network: nn.Module) -> None:
        self.recipe, self.network, self.steps = recipe, network, 0
        *hidden, last = linears(network)
        self.optimiser = Optimiser(hidden, [last])

    def stacks(self) -> dict[str, Layers]:
        return {name: export(linears(stack)) for name, stack in self.network.named_children()}

    def adopt(self, stacks: dict[str, Layers]) -> None:
        for name, stack in self.network.named_children():
            adopt(linears(stack), stacks[name])

    def update(self, outputs: Any, targets: Array) -> float:
        """One step down the gradient. Gives the mean squared error of the score."""
        (odds, length), (score, turns) = outputs.unbind(1), torch.from_numpy(targets).unbind(1)
        # Cross-entropy, written out because a target may overshoot 0 or 1.
        loss = (functional.softplus(odds) - score * odds).mean()
        loss = loss + PULL * (odds.abs() - SURE).relu().mean()
        loss = loss + LENGTH_WEIGHT * functional.smooth_l1_loss(length, turns, beta=0.5)
        self.optimiser.zero_grad()
        loss.backward()
        done = self.steps / self.recipe.steps
        for group in self.optimiser.param_groups:
            group["lr"] = self.recipe.learning_rate * min(
                done / WARM_UP, 1, max(1 - done, 0.002) / 0.8
            )
        self.optimiser.step()
        return float((odds.detach().sigmoid() - score).square().mean())

    def state(self) -> dict[str, Any]:
        network, optimisers = self.network.state_dict(), self.optimiser.state_dict()
        return {"steps": self.steps, "network": network, "optimisers": optimisers}

    def restore(self, state: dict[str, Any]) -> None:
        self.steps = state["steps"]
        self.network.load_state_dict(state["network"])
        self.optimiser.load_state_dict(state["optimisers"])

"""The networks in torch, and between them and the plain arrays of a `Model`."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ..agents.networks.features import Encoder, pooled_width
from ..agents.networks.models import Layers
from ..env.kernel.layout import Array
from .muon import Muon

# A unit is dormant if its mean activation is under this share of its layer's.
DORMANT = 0.005


@contextlib.contextmanager
def fast_products() -> Iterator[None]:
    """Lets oneDNN multiply matrices where the processor suits it. On AMD's it is twice as fast."""
    was = torch.get_float32_matmul_precision()
    torch.set_float32_matmul_precision("medium")
    try:
        yield
    finally:
        torch.set_float32_matmul_precision(was)


def perceptron(widths: Sequence[int]) -> nn.Sequential:
    layers = [part for pair in pairwise(widths) for part in (nn.Linear(*pair), nn.ReLU())]
    return nn.Sequential(*layers[:-1])


def linears(*modules: nn.Module) -> list[nn.Linear]:
    return [m for module in modules for m in module.modules() if isinstance(m, nn.Linear)]


def export(layers: Iterable[nn.Linear]) -> Layers:
    return [(m.weight.detach().numpy().T.copy(), m.bias.detach().numpy().copy()) for m in layers]


def adopt(layers: Iterable[nn.Linear], weights: Layers) -> None:
    """Raises ValueError for weights of another shape."""
    with torch.no_grad():
        for layer, (weight, bias) in zip(layers, weights, strict=True):
            if weight.T.shape != layer.weight.shape:
                raise ValueError(weight.shape)
            layer.weight.copy_(torch.tensor(weight.T))
            layer.bias.copy_(torch.tensor(bias))


class DeepSet(nn.Module):
    """What `ValueNetwork` runs: `member` embeds each fighter, and `main` reads each side's sum."""

    def __init__(self, encoder: Encoder, member: Sequence[int], main: Sequence[int]) -> None:
        super().__init__()
        widths = [encoder.fighter_width, *member] if encoder.fighter_width else [0]
        self.fight_width, self.embedding = encoder.fight_width, widths[-1]
        self.member = perceptron(widths)
        self.main = perceptron([self.fight_width + 2 * pooled_width(self.embedding), *main, 2])

    def forward(self, fighters: Tensor, pooling: Tensor, sizes: Tensor, fights: Tensor) -> Any:
        """From the `Features` of `n` states to (n, 2)."""
        return self.main(self.pooled(fighters, pooling, sizes, fights))

    def pooled(self, fighters: Tensor, pooling: Tensor, sizes: Tensor, fights: Tensor) -> Tensor:
        """What `main` reads."""
        embeddings, width = self.member(fighters).relu(), pooled_width(self.embedding)
        keys = embeddings[:, : width - self.embedding]
        rows = torch.hstack([embeddings * pooling[:, :1], keys * pooling[:, 1:]])
        side = torch.repeat_interleave(sizes.ravel())
        sides = torch.zeros(sizes.numel(), width).index_add(0, side, rows)
        return torch.hstack([fights, sides.view(len(fights), 2 * width)])

    @torch.no_grad()
    def recycle(self, *features: Tensor) -> None:
        """Start anew the units of `main` that are dormant on a batch. Its outputs stay the same.

        Muon pushes a weak ReLU as hard as a strong one, and a dead one has no gradient to come back
        by, so most of a layer can die (ReDo: Sokar and others, 2023).
        """
        inputs = self.pooled(*features)
        for layer, following in pairwise(linears(self.main)):
            activity = layer(inputs).relu().mean(dim=0)
            dormant = activity <= DORMANT * activity.mean()
            fresh = torch.randn(int(dormant.sum()), layer.in_features) / layer.in_features**0.5
            layer.weight[dormant], layer.bias[dormant] = fresh, -fresh @ inputs.mean(dim=0)
            following.weight[:, dormant] = 0
            inputs = layer(inputs).relu()

    def stacks(self) -> dict[str, Layers]:
        return {name: export(linears(stack)) for name, stack in self.named_children()}

    def ignore(self, features: Array) -> None:
        """Give some of a fighter's features no weight, and learn none for them."""
        weight = linears(self.member)[0].weight
        mask = torch.ones(weight.shape[1])
        mask[features] = 0
        weight.detach().mul_(mask)
        weight.register_hook(mask.mul)  # type: ignore[no-untyped-call]

    def grow_from(self, stacks: dict[str, Layers]) -> None:
        """Take on the outputs of a network that is as deep and no wider, or raise ValueError.

        New units keep their weights, and at first no old unit reads them (Net2Net: Chen and
        others, 2016).
        """
        was, now = len(stacks["member"][-1][1]) if stacks["member"] else 0, self.embedding
        side = np.r_[:was, now : now + pooled_width(was) - was] + self.fight_width
        inputs = np.r_[: self.fight_width, side, side + pooled_width(now)]
        wide = self.stacks()
        adopt(linears(self.member), _set_into(wide["member"], stacks["member"]))
        adopt(linears(self.main), _set_into(wide["main"], stacks["main"], inputs))


def _set_into(wide: Layers, narrow: Layers, inputs: Array | None = None) -> Layers:
    """`inputs` says where the old inputs are among the new, if they are not the first."""
    for (weight, bias), (old_weight, old_bias) in zip(wide, narrow, strict=True):
        rows, units = np.arange(len(old_weight)) if inputs is None else inputs, len(old_bias)
        if units > len(bias):
            raise ValueError(units)
        weight[:, :units] = 0
        weight[rows, :units], bias[:units], inputs = old_weight, old_bias, None
    return wide


class Optimiser:
    """Muon for the hidden layers, where it learns more from each batch, and Adam elsewhere."""

    def __init__(
        self, hidden: Sequence[nn.Linear], outputs: Sequence[nn.Linear], **muon: float
    ) -> None:
        weights = [layer.weight for layer in hidden]
        rest = [part for layer in outputs for part in (layer.weight, layer.bias)]
        self._parts: tuple[torch.optim.Optimizer, ...] = (
            Muon(weights, **muon),
            torch.optim.Adam(
                rest + [layer.bias for layer in hidden], betas=(0.9, 0.99), fused=True
            ),
        )

    @property
    def param_groups(self) -> list[dict[str, Any]]:
        return [group for part in self._parts for group in part.param_groups]

    def zero_grad(self) -> None:
        for part in self._parts:
            part.zero_grad()

    def step(self) -> None:
        for part in self._parts:
            part.step()

    def state_dict(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in self._parts]

    def load_state_dict(self, states: list[dict[str, Any]]) -> None:
        for part, state in zip(self._parts, states, strict=True):
            part.load_state_dict(state)

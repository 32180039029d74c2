"""Between torch's layers and the plain arrays that models are saved and played with."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

import torch
from torch import nn

from ..agents.networks.models import Layers
from .muon import Muon


def perceptron(widths: Sequence[int]) -> nn.Sequential:
    layers = [part for pair in pairwise(widths) for part in (nn.Linear(*pair), nn.ReLU())]
    return nn.Sequential(*layers[:-1])


def linears(*modules: nn.Module) -> list[nn.Linear]:
    return [m for module in modules for m in module.modules() if isinstance(m, nn.Linear)]


def export(layers: Iterable[nn.Linear]) -> Layers:
    return [(m.weight.detach().numpy().T.copy(), m.bias.detach().numpy().copy()) for m in layers]


def adopt(layers: Iterable[nn.Linear], weights: Layers) -> None:
    with torch.no_grad():
        for layer, (weight, bias) in zip(layers, weights, strict=True):
            layer.weight.copy_(torch.tensor(weight.T))
            layer.bias.copy_(torch.tensor(bias))


class Optimiser:
    """Muon for the hidden layers, where it learns more from each batch, and Adam elsewhere."""

    def __init__(self, hidden: Sequence[nn.Linear], outputs: Sequence[nn.Linear]) -> None:
        weights = [layer.weight for layer in hidden]
        rest = [part for layer in outputs for part in (layer.weight, layer.bias)]
        self._parts: tuple[torch.optim.Optimizer, ...] = (
            Muon(weights),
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

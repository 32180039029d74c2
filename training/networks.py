"""Between torch's layers and the plain arrays that models are saved and played with."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import torch
from torch import nn

from ..agents.models import Layers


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

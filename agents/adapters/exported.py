"""A stable-baselines3 policy as a model file: safetensors, run by NumPy with no pickle."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

import numpy as np
import safetensors.numpy
from pydantic import BaseModel

from ...env.errors import FileError
from ...env.files import check_format, validate, write_atomically
from ...env.files.disk import check_size
from ...env.gym.observers import Observer
from ...env.kernel.layout import Array
from ...env.places import at
from ...env.words import Message
from ..networks.models import Layers, forward
from .observing import Normaliser

FORMAT = 1
KIND = "exported"


def _gelu(x: Array) -> Array:
    from scipy.special import ndtr  # a third of a second, which every command would wait for

    activated: Array = x * ndtr(x)
    return activated


# By the names of torch's classes.
ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "Tanh": np.tanh,
    "ReLU": lambda x: np.maximum(x, 0),
    "LeakyReLU": lambda x: np.maximum(x, 0.01 * x),
    "ELU": lambda x: np.maximum(x, 0) + np.expm1(np.minimum(x, 0)),
    "GELU": _gelu,
    "SiLU": lambda x: x * (1 + np.tanh(x / 2)) / 2,
}


class ExportedCard(BaseModel):
    """What an exported policy sees, how it chooses, and where it came from."""

    kind: Literal["exported"] = "exported"
    observer: Observer
    activations: tuple[str, ...]
    """One after each layer but the last."""
    masked: bool
    """Whether it chooses among the legal actions only."""
    algorithm: str
    steps: int


@dataclass(frozen=True, eq=False)
class ExportedPolicy:
    """It takes the action with the highest logit, or for DQN the highest value."""

    card: ExportedCard
    layers: Layers
    normaliser: Normaliser | None = None

    def __call__(self, observations: Array, masks: Array) -> Array:
        """Actions (n,) for `observations` (n, features) and `masks` (n, actions)."""
        features = self.normaliser(observations) if self.normaliser else observations
        for layer, activation in zip(self.layers, self.card.activations, strict=False):
            features = ACTIVATIONS[activation](forward([layer], features))
        logits = forward(self.layers[-1:], features)
        if self.card.masked:
            logits[~masks] = -np.inf
        actions: Array = logits.argmax(axis=1)
        return actions

    def save(self, path: str | Path) -> None:
        tensors = self.normaliser._asdict() if self.normaliser else {}
        for depth, (weight, bias) in enumerate(self.layers):
            tensors |= {f"{depth}.weight": np.ascontiguousarray(weight), f"{depth}.bias": bias}
        card = {
            "format": FORMAT,
            "checksum": _checksum(tensors),
            **self.card.model_dump(by_alias=True),
        }
        data = safetensors.numpy.save(tensors, {"randori": json.dumps(card)})
        check_size(len(data), str(path))  # or it could not be read again
        write_atomically(path, data)

    @classmethod
    def found_in(cls, data: bytes, path: str) -> "ExportedPolicy | None":
        """From a model file's content; None if that holds anything else."""
        if (written := _metadata(data)) is None:
            return None
        written = check_format(written, "model", FORMAT, path)
        checksum, card = written.pop("checksum", None), validate(ExportedCard, written, path)
        try:
            tensors = safetensors.numpy.load(data)
            depths = range(len(card.activations) + 1)
            layers = [(tensors[f"{depth}.weight"], tensors[f"{depth}.bias"]) for depth in depths]
            parts = [tensors[key] for key in Normaliser._fields if "mean" in tensors]
        except (safetensors.SafetensorError, ValueError, KeyError, TypeError):
            raise FileError(at(path, Message("exporting.damaged"))) from None
        if checksum != _checksum(tensors) or not _fits(card, layers, parts):
            raise FileError(at(path, Message("exporting.damaged")))
        return cls(card, layers, Normaliser(*parts) if parts else None)


def _metadata(data: bytes) -> Any:
    try:
        header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
        written = json.loads(header["__metadata__"]["randori"])
        return written if written["kind"] == KIND else None
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def _fits(card: ExportedCard, layers: Layers, parts: list[Array]) -> bool:
    widths = [len(card.observer.features), *(bias.size for _, bias in layers)]
    shapes = [((inputs, outputs), (outputs,)) for inputs, outputs in pairwise(widths)]
    return (
        shapes == [(weight.shape, bias.shape) for weight, bias in layers]
        and widths[-1] == len(card.observer.actions)
        and all(part.shape == (widths[0],) for part in parts)
        and all(name in ACTIVATIONS for name in card.activations)
    )


def _checksum(tensors: dict[str, Array]) -> str:
    return hashlib.sha256(b"".join(tensors[key].tobytes() for key in sorted(tensors))).hexdigest()

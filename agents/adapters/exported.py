"""A stable-baselines3 policy as a model file: safetensors, run by NumPy with no pickle."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

import numpy as np
import safetensors.numpy
from pydantic import BaseModel

from ...env.errors import FileError
from ...env.files import check_format, read_bytes, validate, write_atomically
from ...env.files.disk import check_size
from ...env.gym.observers import Observer
from ...env.kernel.layout import Array
from ...env.places import at
from ...env.words import Message
from ..networks.models import Card, Layers, Model, find_model, forward
from .observing import Normaliser

FORMAT = 2
KIND = "exported"

# The log scale is nearly linear below one part in this many.
FINEST = 50


def log_scaled(features: Array) -> Array:
    """A fight turns on ratios, of healths and of small probabilities. Here they are differences."""
    scaled: Array = np.log(1 + FINEST * features)
    return scaled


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
    logarithmic: bool = False
    """Whether its first layer reads the features on a log scale."""
    safest_defences: bool = False
    """Whether plain defences are made for it, as the environment's `routine` made them."""
    training: Card | None = None
    """For one that a recipe trained."""


@dataclass(frozen=True, eq=False)
class ExportedPolicy:
    """It takes the action with the highest logit, or for DQN the highest value."""

    card: ExportedCard
    layers: Layers
    normaliser: Normaliser | None = None
    critic: Layers = field(default_factory=list)
    """Kept by one that a recipe trained, so that another run can start from it."""

    def __call__(self, observations: Array, masks: Array) -> Array:
        """Actions (n,) for `observations` (n, features) and `masks` (n, actions)."""
        actions: Array = self._logits(self._first_sums(observations), masks).argmax(axis=1)
        return actions

    def probabilities(self, observations: Array, masks: Array) -> Array:
        """(n, actions): those with which it explored in training."""
        logits = self._logits(self._first_sums(observations), masks).astype(float)
        weights = np.exp(logits - logits.max(axis=1, keepdims=True))
        probabilities: Array = weights / weights.sum(axis=1, keepdims=True)
        return probabilities

    def over_last_feature(self, observations: Array, masks: Array, values: Array) -> Array:
        """(len(values), n): its actions, were the last feature to have each of some values."""
        varied = np.repeat(observations[:1], len(values), axis=0)
        varied[:, -1] = values
        inputs, weights = self._inputs(observations), self.layers[0][0][-1]
        sums = forward(self.layers[:1], inputs) - inputs[:, -1:] * weights
        shifts = self._inputs(varied)[:, -1:] * weights
        return np.array([self._logits(sums + shift, masks).argmax(axis=1) for shift in shifts])

    def _inputs(self, observations: Array) -> Array:
        features = log_scaled(observations) if self.card.logarithmic else observations
        return self.normaliser(features) if self.normaliser else features

    def _first_sums(self, observations: Array) -> Array:
        return forward(self.layers[:1], self._inputs(observations))

    def _logits(self, sums: Array, masks: Array) -> Array:
        for activation, layer in zip(self.card.activations, self.layers[1:], strict=True):
            sums = forward([layer], ACTIVATIONS[activation](sums))
        return np.where(masks, sums, -np.inf) if self.card.masked else sums

    def fitted(self, observer: Observer, unknown: float) -> "ExportedPolicy":
        """One that a recipe trained, with its features and actions matched by name to other spaces.

        It gives new features no weight, and new actions the logit `unknown`.
        """
        if self.card.training is None:
            raise ValueError(self.card.algorithm)
        rows = _matched(self.card.observer.features, observer.features)
        columns = _matched(self.card.observer.actions, observer.actions)
        layers, critic = (
            [(rows.T @ weight, bias), *rest] for (weight, bias), *rest in (self.layers, self.critic)
        )
        weight, bias = layers[-1]
        layers[-1] = weight @ columns, bias @ columns + unknown * (1 - columns.sum(axis=0))
        card = self.card.model_copy(update={"observer": observer})
        return ExportedPolicy(card, layers, critic=critic)

    def __bytes__(self) -> bytes:
        tensors = self.normaliser._asdict() if self.normaliser else {}
        for stack, layers in (("", self.layers), ("critic.", self.critic)):
            for depth, (weight, bias) in enumerate(layers):
                tensors[f"{stack}{depth}.weight"] = np.ascontiguousarray(weight)
                tensors[f"{stack}{depth}.bias"] = bias
        card = {
            "format": FORMAT,
            "checksum": _checksum(tensors),
            **self.card.model_dump(by_alias=True),
        }
        return safetensors.numpy.save(tensors, {"randori": json.dumps(card)})

    def save(self, path: str | Path) -> None:
        check_size(len(data := bytes(self)), str(path))  # or it could not be read again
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
            layers = _stack(tensors, "", depths)
            critic = _stack(tensors, "critic.", depths) if card.training else []
            parts = [tensors[key] for key in Normaliser._fields if "mean" in tensors]
        except (safetensors.SafetensorError, ValueError, KeyError, TypeError):
            raise FileError(at(path, Message("exporting.damaged"))) from None
        policy = cls(card, layers, Normaliser(*parts) if parts else None, critic)
        if checksum != _checksum(tensors) or not _is_sound(policy):
            raise FileError(at(path, Message("exporting.damaged")))
        return policy


def load_model(source: str | Path) -> Model | ExportedPolicy:
    """A model of any kind: a built-in one by name, a model file, or a run folder."""
    path = find_model(source)
    data = read_bytes(path)
    return ExportedPolicy.found_in(data, str(path)) or Model.of(data, str(path))


def _matched(old: tuple[str, ...], new: tuple[str, ...]) -> Array:
    """(old, new): 1 where the names are the same."""
    return np.array([[one == other for other in new] for one in old], np.float32)


def _stack(tensors: dict[str, Array], name: str, depths: range) -> Layers:
    return [(tensors[f"{name}{depth}.weight"], tensors[f"{name}{depth}.bias"]) for depth in depths]


def _metadata(data: bytes) -> Any:
    try:
        header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
        written = json.loads(header["__metadata__"]["randori"])
        return written if written["kind"] == KIND else None
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def _is_sound(policy: ExportedPolicy) -> bool:
    card, features = policy.card, len(policy.card.observer.features)
    return (
        _fits(policy.layers, features, len(card.observer.actions))
        and (card.training is None or _fits(policy.critic, features, 1))
        and (card.training is None or policy.normaliser is None)
        and all(part.shape == (features,) for part in policy.normaliser or ())
        and all(name in ACTIVATIONS for name in card.activations)
    )


def _fits(layers: Layers, inputs: int, outputs: int) -> bool:
    widths = [inputs, *(bias.size for _, bias in layers)]
    shapes = [(pair, pair[1:]) for pair in pairwise(widths)]
    return widths[-1] == outputs and shapes == [(w.shape, bias.shape) for w, bias in layers]


def _checksum(tensors: dict[str, Array]) -> str:
    return hashlib.sha256(b"".join(tensors[key].tobytes() for key in sorted(tensors))).hexdigest()

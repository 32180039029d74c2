"""A trained network on disk: safetensors, with what it is and how it was made as JSON metadata."""

import functools
import hashlib
import json
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

import numpy as np
import safetensors.numpy
from pydantic import BaseModel
from threadpoolctl import ThreadpoolController

from ...configs import shipped
from ...env.errors import FileError
from ...env.files import check_format, read_bytes, validate, write_atomically
from ...env.kernel.codes import ACTIONS
from ...env.kernel.layout import Array
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import Message
from . import features, particulars
from . import inputs as general

FORMAT = 1
FILE_NAME = "model.safetensors"

# Every network reads these from the sheets.
SEEN = ("weapons", "clothing")

# What a general network reads of each fighter, by its observation version.
MEMBER_WIDTHS = {
    general.VERSION: general.MEMBER_FEATURES,
    particulars.VERSION: general.MEMBER_FEATURES + particulars.FEATURES,
}

Kind = Literal["policy", "value", "team", "general"]
Layers = list[tuple[Array, Array]]


class Card(BaseModel):
    """What a model is, what it was trained for, and how to train it again."""

    kind: Kind
    observation: int
    rules: Rules
    skills: tuple[int, int]
    health: tuple[int, int]
    recipe: dict[str, Any]
    seed: int
    steps: int
    versions: dict[str, str] = {}


@dataclass(frozen=True, eq=False)
class Model:
    """Layers of (weights by [input, output], biases). A team network has two stacks of them."""

    card: Card
    stacks: dict[str, Layers]

    def save(self, path: str | Path) -> None:
        tensors = {
            f"{stack}.{depth}.{part}": np.ascontiguousarray(tensor, np.float32)
            for stack, layers in self.stacks.items()
            for depth, layer in enumerate(layers)
            for part, tensor in zip(("weight", "bias"), layer, strict=True)
        }
        card = {"format": FORMAT, "checksum": _checksum(tensors), **self.card.model_dump()}
        write_atomically(path, safetensors.numpy.save(tensors, {"randori": json.dumps(card)}))

    @classmethod
    def load(cls, source: str | Path) -> "Model":
        """A shipped model by name, a model file, or a run folder."""
        path = model_file(shipped("models").get(str(source), source))
        return cls.of(read_bytes(path), str(path))

    @classmethod
    def of(cls, data: bytes, path: str) -> "Model":
        try:
            tensors = safetensors.numpy.load(data)
            header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
            written = json.loads(header["__metadata__"]["randori"])
        except (safetensors.SafetensorError, ValueError, KeyError, TypeError, RecursionError):
            raise FileError(Message("model.not_one", path=path, file=FILE_NAME)) from None
        written = check_format(written, "model", FORMAT, path)
        if written.pop("checksum", None) != _checksum(tensors):
            raise FileError(Message("model.damaged", path=path))
        card = validate(Card, written, path)
        known = {observation_version(card.kind, particular) for particular in (False, True)}
        if card.observation not in known:
            versions = {"found": card.observation, "known": max(known)}
            raise FileError(Message("model.version", path=path, **versions))
        try:
            return cls(card, _stacks(card, tensors))
        except (KeyError, ValueError, IndexError):
            raise FileError(Message("model.layers", path=path, kind=card.kind)) from None

    def caveats(self, game: Game, name: str) -> list[str]:
        """What in a game the model was not trained for."""
        card, found = self.card, list[str]()
        changed = [
            key
            for key in Rules.model_fields
            if key not in SEEN and getattr(game.rules, key) != getattr(card.rules, key)
        ]
        if changed and not (card.kind == "general" and card.recipe.get("variety")):
            found.append(Message("model.other_rules", name=name, keys=changed))
        if game.has_roles and card.kind != "general":
            found.append(Message("model.no_goals", name=name))
        most = card.recipe.get("most_fighters")
        if card.kind == "general" and card.recipe.get("groups") == 0 and not game.is_duel:
            found.append(Message("model.no_groups", name=name))
        elif card.kind == "general" and isinstance(most, int) and len(game.fighters) > most:
            found.append(Message("model.fewer_fighters", name=name, most=most))
        for fighter in game.fighters:
            skills = (fighter.melee, fighter.dodge, fighter.athletics, fighter.acrobatics)
            within = card.skills[0] <= min(skills) and max(skills) <= card.skills[1]
            if not (within and card.health[0] <= fighter.health <= card.health[1]):
                ranges = {
                    "skills": "{}-{}".format(*card.skills),
                    "health": "{}-{}".format(*card.health),
                }
                found.append(
                    Message("model.other_sheets", name=name, fighter=fighter.name, **ranges)
                )
                break
        return found


def model_file(source: str | Path) -> Path:
    """A run folder stands for the model in it."""
    return Path(source) / FILE_NAME if Path(source).is_dir() else Path(source)


def observation_version(kind: Kind, reads_particulars: bool = False) -> int:
    if kind != "general":
        return features.VERSION
    return particulars.VERSION if reads_particulars else general.VERSION


def pooled_width(encoded: int) -> int:
    """What a general network's main part reads of each side."""
    return encoded + encoded // 3


def forward(layers: Layers, inputs: Array) -> Array:
    """A multilayer perceptron with ReLU between its layers."""
    # Products this small lose more to the waiting of threads than they gain.
    with _blas().limit(limits=1):
        for depth, (weight, bias) in enumerate(layers, 1):
            inputs = inputs @ weight
            inputs += bias
            if depth < len(layers):
                np.maximum(inputs, 0, out=inputs)
    return inputs


@functools.cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")


def _checksum(tensors: dict[str, Array]) -> str:
    return hashlib.sha256(b"".join(tensors[key].tobytes() for key in sorted(tensors))).hexdigest()


def _stacks(card: Card, tensors: dict[str, Array]) -> dict[str, Layers]:
    def stack(name: str, inputs: int, outputs: int | None) -> Layers:
        depths = range(sum(key.startswith(f"{name}.") for key in tensors) // 2)
        layers = [(tensors[f"{name}.{d}.weight"], tensors[f"{name}.{d}.bias"]) for d in depths]
        widths = [inputs, *(len(bias) for _, bias in layers)]
        fits = all(
            weight.shape == shape and bias.ndim == 1 and np.isfinite(weight + bias).all()
            for (weight, bias), shape in zip(layers, pairwise(widths), strict=True)
        )
        if not layers or not fits or outputs not in (None, widths[-1]):
            raise ValueError(name)
        return layers

    if card.kind == "policy":
        seen = features.DECISION_FEATURES
        return {"main": stack("main", seen, len(ACTIONS)), "critic": stack("critic", seen, 1)}
    if card.kind == "value":
        return {"main": stack("main", features.DUEL_FEATURES, 2)}
    if card.kind == "general":
        member = stack("member", MEMBER_WIDTHS[card.observation], None)
        seen = general.FIGHT_FEATURES + 2 * pooled_width(len(member[-1][1]))
        return {"member": member, "main": stack("main", seen, 2)}
    member = stack("member", features.TEAM_FEATURES, None)
    return {"member": member, "main": stack("main", 2 * len(member[-1][1]) + features.CLOCK, 2)}

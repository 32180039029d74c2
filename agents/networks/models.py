"""A trained network on disk: safetensors, with what it is and how it was made as JSON metadata."""

import functools
import hashlib
import json
from collections.abc import Iterable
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
from ...env.model.vocabulary import SKILLS
from ...env.play.game import Game
from ...env.words import Message
from . import version1
from .encoder import ENCODER
from .features import VERSION, WIDTHS, Encoder, pooled_width
from .migration import rearranged, stored_rows

FORMAT = 2
FILE_NAME = "model.safetensors"

# Every network reads these from the sheets.
SEEN = ("weapons", "clothing")
# Observation versions 2 and 3 show nothing of these.
UNREAD_BEFORE_4 = ("base", "counters", "defences", "modifiers", "soak_roll", "wound_step")

Kind = Literal["policy", "value", "team"]
Layers = list[tuple[Array, Array]]

# The value networks, by kind and observation version.
ENCODERS = {
    ("value", VERSION): ENCODER,
    ("value", version1.VERSION): version1.DUELS,
    ("team", version1.VERSION): version1.TEAMS,
}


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

    def other_rules(
        self, game: Game, name: str, keys: Iterable[str] = Rules.model_fields
    ) -> list[str]:
        """The caveat, if a game's rules are not those that it was trained under."""
        changed = [
            key
            for key in keys
            if key not in SEEN and getattr(game.rules, key) != getattr(self.rules, key)
        ]
        return [Message("model.other_rules", name=name, keys=changed)] * bool(changed)

    def other_sheets(self, game: Game, name: str) -> list[str]:
        """The caveat, if a game has a fighter outside the ranges that it was trained on."""
        ranges = {"skills": "{}-{}".format(*self.skills), "health": "{}-{}".format(*self.health)}
        for fighter in game.fighters:
            skills = [fighter.all_skills[name] for name in SKILLS if name in fighter.all_skills]
            within = all(self.skills[0] <= dice <= self.skills[1] for dice in skills)
            if not (within and self.health[0] <= fighter.health <= self.health[1]):
                return [Message("model.other_sheets", name=name, fighter=fighter.name, **ranges)]
        return []


@dataclass(frozen=True, eq=False)
class Model:
    """Named stacks of layers, each layer as weights (inputs, outputs) and biases (outputs,).

    A value network has the stacks `member` and `main`, and a policy `main` and `critic`.
    """

    card: Card
    stacks: dict[str, Layers]

    @property
    def encoder(self) -> Encoder:
        return ENCODERS[self.card.kind, self.card.observation]

    @property
    def duels_only(self) -> bool:
        """Whether its inputs have no room for a third fighter."""
        return self.card.kind == "policy" or self.encoder is version1.DUELS

    def save(self, path: str | Path) -> None:
        write_atomically(path, bytes(self))

    def __bytes__(self) -> bytes:
        tensors = {
            f"{stack}.{depth}.{part}": np.ascontiguousarray(tensor, np.float32)
            for stack, layers in self.stacks.items()
            for depth, layer in enumerate(layers)
            for part, tensor in zip(("weight", "bias"), layer, strict=True)
        }
        card = {"format": FORMAT, "checksum": _checksum(tensors), **self.card.model_dump()}
        return safetensors.numpy.save(tensors, {"randori": json.dumps(card)})

    @classmethod
    def load(cls, source: str | Path) -> "Model":
        """A shipped model by name, a model file, or a run folder."""
        path = find_model(source)
        return cls.of(read_bytes(path), str(path))

    @classmethod
    def of(cls, data: bytes, path: str) -> "Model":
        try:
            tensors = safetensors.numpy.load(data)
            header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
            written = json.loads(header["__metadata__"]["randori"])
        except (safetensors.SafetensorError, ValueError, KeyError, TypeError, RecursionError):
            raise FileError(Message("model.not_one", path=path, file=FILE_NAME)) from None
        keys = check_format(written, "model", FORMAT, path)
        if keys.pop("checksum", None) != _checksum(tensors):
            raise FileError(Message("model.damaged", path=path))
        if keys.get("kind") == "general":  # format 1's name for today's value network
            keys["kind"] = "value"
        card = validate(Card, keys, path)
        if card.observation not in (version1.VERSION, *WIDTHS):
            raise FileError(
                Message("model.version", path=path, found=card.observation, known=VERSION)
            )
        try:
            return _migrated(card, tensors, int(written.get("format", 1)))
        except (KeyError, ValueError, IndexError):
            raise FileError(Message("model.layers", path=path, kind=card.kind)) from None

    def caveats(self, game: Game, name: str) -> list[str]:
        """What in a game the model was not trained for."""
        card, found = self.card, list[str]()
        # The networks of version 1 took no notice of these keys of their recipes.
        recipe = {} if card.observation == version1.VERSION else card.recipe
        if not recipe.get("variety"):
            found += card.other_rules(game, name)
        elif not self.stacks["member"][0][0][WIDTHS[3][0] :].any():
            found += card.other_rules(game, name, UNREAD_BEFORE_4)
        if scene := recipe.get("scene"):
            names = sorted(sheet["name"] for side in scene["sides"] for sheet in side)
            is_another = names != sorted(fighter.name for fighter in game.fighters)
            return found + [Message("model.other_scene", name=name)] * is_another
        met_goals = recipe.get("duel_goals") or (recipe.get("groups") and recipe.get("group_goals"))
        if game.has_roles and (recipe.get("roster") or not met_goals):
            found.append(Message("model.no_goals", name=name))
        most = recipe.get("most_fighters")
        if recipe.get("groups") == 0 and not game.is_duel:
            found.append(Message("model.no_groups", name=name))
        elif isinstance(most, int) and len(game.fighters) > most:
            found.append(Message("model.fewer_fighters", name=name, most=most))
        return found + card.other_sheets(game, name)


def find_model(source: str | Path) -> Path:
    """The file of a built-in model's name, or of a path."""
    built_in = shipped("models")
    path = Path(built_in.get(str(source), source))
    if not path.suffix and not path.exists():
        raise FileError(Message("model.none", name=str(source), names=sorted(built_in)))
    return model_file(path)


def model_file(source: str | Path) -> Path:
    """A run folder stands for the model in it."""
    return Path(source) / FILE_NAME if Path(source).is_dir() else Path(source)


def forward(layers: Layers, inputs: Array) -> Array:
    """A multilayer perceptron with ReLU between its layers: (n, inputs) to (n, outputs)."""
    # Products this small lose more to the waiting of threads than they gain.
    # OpenBLAS now and then flags an invalid value in a product that has none.
    with _blas().limit(limits=1), np.errstate(invalid="ignore"):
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


def _migrated(card: Card, tensors: dict[str, Array], format_: int) -> Model:
    """The model with today's inputs, if its layers fit together."""

    def stack(name: str) -> Layers:
        depths = range(sum(key.startswith(f"{name}.") for key in tensors) // 2)
        return [(tensors[f"{name}.{d}.weight"], tensors[f"{name}.{d}.bias"]) for d in depths]

    if (card.kind, card.observation) == ("policy", version1.VERSION):
        stacks = {"main": stack("main"), "critic": stack("critic")}
        _check(stacks["main"], version1.DECISION_WIDTH, len(ACTIONS))
        _check(stacks["critic"], version1.DECISION_WIDTH, 1)
        return Model(card, stacks)
    stacks = {"member": stack("member"), "main": stack("main")}
    embedding = stacks["member"][-1][1].size if stacks["member"] else 0
    for name, rows in stored_rows(card.kind, card.observation, format_, embedding).items():
        weight, bias = stacks[name][0]
        stacks[name][0] = rearranged(weight, rows), bias
    if card.observation in WIDTHS:
        card = card.model_copy(update={"observation": VERSION})
    model = Model(card, stacks)
    _check(stacks["member"], model.encoder.fighter_width, embedding)
    _check(stacks["main"], model.encoder.fight_width + 2 * pooled_width(embedding), 2)
    return model


def _check(layers: Layers, inputs: int, outputs: int) -> None:
    widths = [inputs, *(bias.size for _, bias in layers)]
    if widths[-1] != outputs or not all(
        weight.shape == shape and bias.ndim == 1 and np.isfinite(weight + bias).all()
        for (weight, bias), shape in zip(layers, pairwise(widths), strict=True)
    ):
        raise ValueError(widths)

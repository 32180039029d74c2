"""A training run and its folder: recipe, versions, checkpoint, model, logs and learning curve."""

import json
import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch.utils.tensorboard import SummaryWriter

from ..agents.adapters.exported import ExportedPolicy, load_model
from ..agents.networks.models import FILE_NAME, Model
from ..env.errors import FileError, RandoriError
from ..env.files import MAX_BYTES, write_atomically, write_document
from ..env.words import Message
from .checkpoints import load_checkpoint, save_checkpoint
from .config import Recipe, load_recipe, versions
from .curve import CurvePoint, Validation
from .ppo import PolicyLearner
from .value import ValueLearner

FORMAT = 1
RECIPE, CHECKPOINT, SUMMARY = "recipe.yaml", "checkpoint.pt", "run.json"

Report = Callable[[int], None]


class Learner(Protocol):
    @property
    def steps(self) -> int: ...
    def learn(self, until: int, rng: np.random.Generator, report: Report) -> dict[str, float]: ...
    def model(self) -> Model | ExportedPolicy: ...
    def adopt(self, model: Any) -> None:
        """Go on from its weights. Raises ValueError if it is of another kind or size."""

    def state(self) -> dict[str, Any]: ...
    def restore(self, state: dict[str, Any]) -> None: ...


LEARNERS: dict[str, Callable[[Recipe], Learner]] = {"ppo": PolicyLearner, "value": ValueLearner}


class Run:
    """Training in stretches, with a checkpoint after each.

    Each stretch draws its random numbers from the seed and the step at which it starts, so a run
    that was stopped and resumed ends with the very weights of one that never stopped.
    """

    def __init__(self, recipe: Recipe, folder: Path) -> None:
        self.recipe, self.folder = recipe, folder
        self.curve: list[CurvePoint] = []
        torch.set_num_threads(1)
        # Once it has freed a block this large, glibc stops giving each batch's memory back to the
        # system only to ask for it again, which was a third of the time.
        np.empty(31 << 20, np.uint8)
        torch.manual_seed(recipe.seed)
        self.learner = LEARNERS[recipe.method](recipe)

    @classmethod
    def start(cls, recipe: Recipe, folder: str | Path) -> "Run":
        folder = Path(folder)
        if any((folder / name).exists() for name in (CHECKPOINT, FILE_NAME)):
            raise RandoriError(Message("run.exists", folder=str(folder)))
        run = cls(recipe, folder)
        run._adopt()
        # The file grows by no more than the digits of its steps.
        if (size := len(bytes(run.model()))) + 64 > MAX_BYTES:
            raise RandoriError(
                Message("run.too_large", size=math.ceil(size / 2**20), most=MAX_BYTES >> 20)
            )
        write_document(folder / RECIPE, recipe.document())
        return run

    @classmethod
    def resume(cls, folder: str | Path, steps: int | None = None) -> "Run":
        """Go on from the last checkpoint, to the recipe's steps or to a new total."""
        folder = Path(folder)
        if not (folder / RECIPE).exists():
            raise RandoriError(Message("run.none", folder=str(folder), file=RECIPE))
        recipe = load_recipe(folder / RECIPE)
        run = cls(recipe if steps is None else recipe.but(steps=steps), folder)
        if (folder / CHECKPOINT).exists():
            run._restore(folder / CHECKPOINT)
        elif (folder / FILE_NAME).exists():
            raise RandoriError(Message("run.no_checkpoint", folder=str(folder), file=CHECKPOINT))
        else:
            run._adopt()
        if run.recipe != recipe:
            write_document(folder / RECIPE, run.recipe.document())
        return run

    def model(self) -> Model | ExportedPolicy:
        return self.learner.model()

    def train(
        self, report: Report = lambda _: None, saved: Callable[["Run"], None] = lambda _: None
    ) -> Model | ExportedPolicy:
        """Train to the end, calling `report` with the steps so far and `saved` at checkpoints."""
        logs = SummaryWriter(str(self.folder / "tensorboard"), purge_step=self.learner.steps + 1)
        with threadpool_limits(1), logs:
            validation = Validation(self.recipe)
            if self.recipe.start_from and not self.curve:  # so that the run's gain can be seen
                self.curve.append(validation.measure(self.model(), seconds=0.0))
                saved(self)
            while self.learner.steps < self.recipe.steps:
                began = time.process_time() - (self.curve[-1].seconds if self.curve else 0)
                losses = self._learn_a_stretch(report)
                point = validation.measure(self.model(), seconds=time.process_time() - began)
                self.curve.append(point)
                measures = {"score": point.score, "gap": point.gap, "bellman_error": point.error}
                for name, scalar in (losses | measures).items():
                    if scalar is not None:
                        logs.add_scalar(f"train/{name}", scalar, point.steps)
                logs.flush()
                self._checkpoint()
                self._publish()
                saved(self)
        self._publish()  # a kill may have come between the last checkpoint and its model
        return self.model()

    def _learn_a_stretch(self, report: Report) -> dict[str, float]:
        steps, every = self.learner.steps, self.recipe.checkpoint_every
        rng = np.random.default_rng([self.recipe.seed, steps])
        torch.manual_seed(int(rng.integers(2**31)))
        np.random.seed(int(rng.integers(2**31)))  # stable-baselines3 shuffles with it
        return self.learner.learn(min((steps // every + 1) * every, self.recipe.steps), rng, report)

    def _adopt(self) -> None:
        if self.recipe.start_from is None:
            return
        model = load_model(self.recipe.start_from)
        try:
            if isinstance(model, ExportedPolicy) and self.recipe.method != "ppo":
                raise ValueError(model.card.kind)
            self.learner.adopt(model)
        except ValueError:
            raise RandoriError(Message("run.other_network", name=self.recipe.start_from)) from None

    def _checkpoint(self) -> None:
        curve = [point._asdict() for point in self.curve]
        save_checkpoint(self.folder / CHECKPOINT, {"learner": self.learner.state(), "curve": curve})

    def _publish(self) -> None:
        self.model().save(self.folder / FILE_NAME)
        summary = {
            "format": FORMAT,
            "seed": self.recipe.seed,
            "steps": self.learner.steps,
            "versions": versions(),
            "curve": [point._asdict() for point in self.curve],
        }
        write_atomically(self.folder / SUMMARY, json.dumps(summary, indent=2) + "\n")

    def _restore(self, path: Path) -> None:
        try:
            saved = load_checkpoint(path)
            self.learner.restore(saved["learner"])
            self.curve = [CurvePoint(**point) for point in saved["curve"]]
        except RandoriError:
            raise
        except Exception:  # reading a damaged file can raise anything
            places = {"path": str(path), "file": RECIPE, "folder": str(self.folder)}
            raise FileError(Message("run.damaged", **places)) from None

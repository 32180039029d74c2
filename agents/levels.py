"""Opponents worth practising against: the learned agent with a person's faults and tastes."""

from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, field_validator

from ..configs import shipped
from ..env.bots.script import GROUPS
from ..env.errors import suggest
from ..env.files import check_format, read_document, validate
from ..env.kernel.layout import MAX_ACTIONS
from ..env.model.vocabulary import ACTIONS, DEFENCES
from .agent import Agent
from .networks.learned import LookaheadAgent
from .networks.softmax import Softmax
from .perfect import Perfect

FORMAT = 1

SOFTMAXES = {
    "novice": Softmax(noise=1.2, worst=25.0, haste=0.5),
    "trained": Softmax(noise=0.45, worst=20.0, haste=0.5),
    "veteran": Softmax(noise=0.22, worst=16.0, haste=0.5),
    "master": Softmax(noise=0.11, worst=12.0, haste=0.5),
}
LEVELS = (*SOFTMAXES, "perfect")

# Near an even fight, a unit of log-odds is 25 points.
POINTS = 25.0

_LIKED = [name for name in ACTIONS if name not in DEFENCES] + ["escape"]


class Style(BaseModel):
    """A leaning: the points of an even fight that an NPC would pay to use, or avoid, an action."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    about: str = ""
    level: str = "veteran"
    leaning: dict[str, Annotated[float, Field(ge=-50, le=50, strict=True)]]

    @field_validator("level")
    @classmethod
    def _is_a_level(cls, level: str) -> str:
        if level not in LEVELS:
            raise ValueError(f"'{level[:40]}' is not a level. {suggest(level[:40], LEVELS)}")
        return level

    @field_validator("leaning")
    @classmethod
    def _are_actions(cls, leaning: dict[str, float]) -> dict[str, float]:
        for action in leaning.keys() - _LIKED:
            raise ValueError(
                f"a style cannot lean to '{action[:40]}'. {suggest(action[:40], _LIKED)}"
            )
        return leaning

    @classmethod
    def load(cls, source: str | Path) -> "Style":
        """A shipped style by name, or a YAML or JSON file."""
        path = shipped("styles").get(str(source), source)
        return cls.of(read_document(path), str(path))

    @classmethod
    def of(cls, data: Any, source: str) -> "Style":
        return validate(cls, check_format(data, "style", FORMAT, source), source)


def graded(name: str, level: str, style: Style | None = None) -> Agent:
    """A level, with or without a style. A perfect player with a style errs only in its favour."""
    if style is None:
        return (
            Perfect(name)
            if level == "perfect"
            else LookaheadAgent(name, None, SOFTMAXES[level], turns=1)
        )
    leaning = np.zeros(MAX_ACTIONS)
    for word, points in style.leaning.items():
        for action in GROUPS.get(word, (word,)):
            leaning[ACTIONS.index(action)] += points / POINTS
    softmax = SOFTMAXES.get(level, Softmax(noise=1e-3, worst=0.0, haste=0.5))
    worst = softmax.worst + POINTS * float(np.ptp(leaning))
    return LookaheadAgent(name, None, softmax._replace(worst=worst, leaning=leaning), turns=1)

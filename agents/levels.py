"""Opponents worth practising against: the learned agent with a person's faults and tastes."""

import functools
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, field_validator

from ..configs import shipped
from ..env.errors import RandoriError, nearest, suggest
from ..env.files import check_format, read_document, validate
from ..env.kernel.layout import MAX_ACTIONS, Array
from ..env.model import kinds
from ..env.model.bases import SHIPPED
from ..env.model.rules import Rules
from ..env.model.vocabulary import ACTIONS, DEFENCES
from ..env.words import Message
from .agent import Agent
from .learned import Learned
from .perfect import STANDING_IN, Perfect
from .search.depth import BUDGET, ONE_TURN
from .search.softmax import POINTS, Softmax

FORMAT = 1

SOFTMAXES = {
    "novice": Softmax(noise=5.0, worst=25.0, haste=0.5, plausible=0.12, instinct=0.0),
    "trained": Softmax(noise=0.8, worst=20.0, haste=0.5, plausible=0.13, instinct=0.1),
    "veteran": Softmax(noise=0.33, worst=16.0, haste=0.5, plausible=0.18, instinct=0.4),
    "master": Softmax(noise=0.12, worst=12.0, haste=0.5),
}
LEVELS = (*SOFTMAXES, "perfect")

LIKED = [name for name in ACTIONS if name not in DEFENCES] + ["escape", "run"]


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
            raise ValueError(
                Message("style.level", word=level[:40], hint=suggest(level[:40], LEVELS))
            )
        return level

    @field_validator("leaning")
    @classmethod
    def _are_actions(cls, leaning: dict[str, float]) -> dict[str, float]:
        for word in leaning.keys() - LIKED:
            # Any other word may be a technique of the rules that the style will meet.
            if word in DEFENCES or not word.isidentifier() or nearest(word, LIKED, 0.8):
                raise ValueError(
                    Message("style.leaning", word=word[:40], hint=suggest(word, LIKED))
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

    def __hash__(self) -> int:
        return hash(tuple(self.leaning.items()))


@functools.lru_cache(maxsize=64)
def leanings(style: Style, rules: Rules) -> Array:
    """(actions,) log-odds. An added technique is liked as the shipped one most like it."""
    names, found = rules.numbered_actions, np.zeros(MAX_ACTIONS)
    for word in style.leaning.keys() - {*names, *LIKED}:
        raise RandoriError(
            Message("style.leaning", word=word[:40], hint=suggest(word, rules.actions))
        )
    for action, name in enumerate(names):
        technique, points = rules.techniques.get(name), style.leaning.get(name, 0.0)
        if technique and kinds.is_escape(technique):
            points += style.leaning.get("escape", 0.0)
        elif technique and name not in SHIPPED["techniques"] and name not in style.leaning:
            points = style.leaning.get(kinds.most_like(technique, rules) or "", 0.0)
        found[action] = points / POINTS
    return found


def graded(name: str, level: str, style: Style | None = None, budget: int = BUDGET) -> Agent:
    """A level, with or without a style. A perfect player with a style plays by the network.

    `budget` is for the agent that stands in for `perfect`. The others search one turn.
    """
    if style is None and level == "perfect":
        return Perfect(name, budget)
    softmax = SOFTMAXES.get(level, STANDING_IN)
    tastes = None if style is None else functools.partial(leanings, style)
    return Learned(name, budget=ONE_TURN, softmax=softmax, believable=True, leanings=tastes)

"""A training run's learning curve as a picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...env.words import say
from .charts import NEUTRAL, drawing, to_png

if TYPE_CHECKING:
    from ...training.curve import CurvePoint


def learning_curve(points: Sequence["CurvePoint"]) -> bytes:
    """The score against the scripted bots by training time, and whatever else was measured."""
    minutes = [point.seconds / 60 for point in points]
    scores, margins = np.array([(point.score, point.margin) for point in points]).T
    others = {
        key: values
        for key in ("error", "gap")
        if (values := [getattr(point, key) for point in points if getattr(point, key) is not None])
    }
    with drawing(6 + 4 * len(others), 3.4) as figure:
        panels = figure.subplots(1, 1 + len(others), squeeze=False)[0]
        panels[0].axhline(50, color=NEUTRAL, linewidth=1, linestyle="--")
        panels[0].fill_between(minutes, scores - margins, scores + margins, alpha=0.2)
        panels[0].plot(minutes, scores, marker="o")
        panels[0].set_title(say("train.curve.score"))
        for panel, (key, values) in zip(panels[1:], others.items(), strict=True):
            panel.plot(minutes[-len(values) :], values, marker="o")
            panel.set(title=say(f"train.curve.{key}"), ylim=(0, None))
        for panel in panels:
            panel.set(xlabel=say("train.curve.minutes"), ylabel=say("train.curve.points"))
            panel.set_xlim(0, None)
            panel.grid(axis="y")
        return to_png(figure)

"""A training run's learning curve as a picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...env.words import say
from .charts import NEUTRAL, drawing, to_png

if TYPE_CHECKING:
    from ...training.curve import CurvePoint


def learning_curve(points: Sequence["CurvePoint"]) -> bytes:
    """The score against the scripted bots by training time, and the gap if it was measured."""
    minutes = [point.seconds / 60 for point in points]
    scores, margins = np.array([(point.score, point.margin) for point in points]).T
    gaps = [point.gap for point in points if point.gap is not None]
    with drawing(9 if gaps else 6, 3.4) as figure:
        panels = figure.subplots(1, 2 if gaps else 1, squeeze=False)[0]
        panels[0].axhline(50, color=NEUTRAL, linewidth=1, linestyle="--")
        panels[0].fill_between(minutes, scores - margins, scores + margins, alpha=0.2)
        panels[0].plot(minutes, scores, marker="o")
        panels[0].set_title(say("train.curve.score"))
        if gaps:
            panels[1].plot(minutes[-len(gaps) :], gaps, marker="o")
            panels[1].set(title=say("train.curve.gap"), ylim=(0, None))
        for panel in panels:
            panel.set(xlabel=say("train.curve.minutes"), ylabel=say("train.curve.points"))
            panel.set_xlim(0, None)
            panel.grid(axis="y")
        return to_png(figure)

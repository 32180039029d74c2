"""How the first layers of a stored value network meet today's inputs."""

import numpy as np

from ...env.kernel.layout import Array
from .features import CLOCK, VERSION, WIDTHS, pooled_width

UNREAD = -1


def stored_rows(kind: str, observation: int, format_: int, embedding: int) -> dict[str, Array]:
    """For each stack that differs, (inputs,): the stored row of weights that each of today's
    inputs takes, or UNREAD. `format_` is the model file's."""
    pooled = pooled_width(embedding)
    if observation in WIDTHS:
        (fighter, fight), (all_fighter, all_fight) = WIDTHS[observation], WIDTHS[VERSION]
        return {
            "member": _padded(0, fighter, all_fighter),
            "main": np.r_[_padded(0, fight, all_fight), fight : fight + 2 * pooled],
        }
    if kind == "team" and format_ == 1:  # it had its clock last, and no sums of key fighters
        sides = (_padded(side * embedding, embedding, pooled) for side in (0, 1))
        return {"main": np.concatenate([2 * embedding + np.arange(CLOCK), *sides])}
    return {}


def rearranged(weight: Array, rows: Array) -> Array:
    """Weights (stored inputs, outputs) as (len(rows), outputs), with zeros for what is UNREAD."""
    if weight.ndim != 2 or len(weight) != rows.max() + 1:
        raise ValueError(weight.shape)
    return np.where(rows[:, None] == UNREAD, 0, weight[rows])


def _padded(first: int, count: int, width: int) -> Array:
    return np.concatenate([first + np.arange(count), np.full(width - count, UNREAD)])

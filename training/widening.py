"""A general network made wider with no change to what it says (Net2Net: Chen and others, 2016)."""

import numpy as np

from ..agents.networks.inputs import FIGHT_FEATURES
from ..agents.networks.models import Layers, pooled_width
from ..env.kernel.layout import Array


def can_widen(narrow: dict[str, Layers], wide: dict[str, Layers]) -> bool:
    return narrow.keys() == wide.keys() and all(
        len(narrow[name]) == len(wide[name])
        and all(
            np.less_equal(was.shape, now.shape).all()
            for (was, _), (now, _) in zip(narrow[name], wide[name], strict=True)
        )
        for name in wide
    )


def widened(narrow: dict[str, Layers], wide: dict[str, Layers]) -> dict[str, Layers]:
    """The new units keep their weights from `wide`. At first no old unit listens to them, or to
    a new input."""
    was, now = (len(stacks["member"][-1][1]) for stacks in (narrow, wide))
    side = np.r_[:was, now : now + pooled_width(was) - was] + FIGHT_FEATURES
    pooled = np.r_[:FIGHT_FEATURES, side, side + pooled_width(now)]
    return {
        "member": _set_into(wide["member"], narrow["member"]),
        "main": _set_into(wide["main"], narrow["main"], pooled),
    }


def _set_into(wide: Layers, narrow: Layers, inputs: Array | None = None) -> Layers:
    """`inputs` says where the old inputs are among the new, if they are not the first."""
    layers = [(weight.copy(), bias.copy()) for weight, bias in wide]
    for (weight, bias), (old_weight, old_bias) in zip(layers, narrow, strict=True):
        rows, units = np.arange(len(old_weight)) if inputs is None else inputs, len(old_bias)
        weight[:, :units] = 0
        weight[rows, :units], bias[:units], inputs = old_weight, old_bias, None
    return layers

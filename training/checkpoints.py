"""A run's checkpoint: tensors and plain values only, so that opening one can run no code."""

import io
from pathlib import Path
from typing import Any

import torch

from ..agents.networks import features, models
from ..agents.networks.migration import rearranged, stored_rows
from ..env.files import check_format, write_atomically

FORMAT = 3

# Formats 1 and 2 do not name a value network's kind and observation version. The width of a
# fighter's row tells them.
_BY_WIDTH = {0: ("value", 1), 51: ("team", 1), 125: ("value", 2), 163: ("value", 3)}


def save_checkpoint(path: Path, content: dict[str, Any]) -> None:
    file = io.BytesIO()
    torch.save({"format": FORMAT, **content}, file)
    write_atomically(path, file.getvalue())


def load_checkpoint(path: Path) -> dict[str, Any]:
    stored = torch.load(path, weights_only=True)
    content = check_format(stored, "checkpoint", FORMAT, str(path))
    if "network" in content["learner"]:
        _migrate_value_learner(content["learner"], stored["format"])
    return content


def _migrate_value_learner(state: dict[str, Any], format_: int) -> None:
    """Give its first layers, and their momenta, today's inputs.

    Formats 1 and 2 also hold a replay buffer, which is not read: every stretch plays its own.
    """
    network, momenta = state["network"], state["optimisers"][0]["state"]
    weights = [name for name in network if name.endswith(".weight")]
    member = [network[name].shape for name in weights if name.startswith("member.")] or [(0, 0)]
    if format_ < 3:
        state["kind"], state["observation"] = _BY_WIDTH[member[0][1]]
    layout = 1 if format_ < 3 else models.FORMAT
    changed = stored_rows(state["kind"], state["observation"], layout, member[-1][0])
    for stack, rows in changed.items():
        name = f"{stack}.0.weight"
        for holder, key in ((network, name), (momenta[weights.index(name)], "momentum")):
            holder[key] = torch.tensor(rearranged(holder[key].numpy().T, rows).T.copy())
    if state["observation"] in features.WIDTHS:
        state["observation"] = features.VERSION

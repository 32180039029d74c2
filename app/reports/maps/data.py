"""Strategy maps as JSON."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ....eval.maps.strategy_map import StrategyMap

FORMAT = 1


def to_json(maps: Iterable[StrategyMap]) -> dict[str, Any]:
    every = list(maps)
    names, me = every[0].position.game.names, every[0].position.mover
    about = {"fighter": names[me], "enemy": names[1 - me], "agent": every[0].agent}
    return {"format": FORMAT, **about, "exact": True, "maps": [*map(map_to_json, every)]}


def map_to_json(found: StrategyMap) -> dict[str, Any]:
    """Each array is by health and then by the enemy's; `scores` and `policy` then by action."""
    data = {
        "situation": found.situation,
        "position": str(found.position),
        "healths": found.healths,
        "enemy_healths": found.enemy_healths,
        "actions": found.actions,
        "best": found.best.tolist(),
        "margin": found.margin.tolist(),
        "scores": np.where(np.isnan(found.scores), None, found.scores).tolist(),  # type: ignore[call-overload]
    }
    if found.policy is not None:
        arrays = {"choice": found.choice, "cost": found.cost, "policy": found.policy}
        data |= {key: array.tolist() for key, array in arrays.items()}
    return data

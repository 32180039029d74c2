"""Kernel states as the checkpoints of format 1 hold them."""

import numpy as np

from ..kernel.layout import ARMED, CLOSE_PENALTY, DAMAGE, IN, NONE, REACH, STATE, Array

_FIGHTER = np.dtype(
    [
        *(
            (field, "i1")
            for field in ("health", "breath_lost", "tokens", "prone", "grip", "on_throat")
        ),
        ("contacts", "u1"),
        ("out", "i1"),
        ("skills", "i1", (4,)),
        *((field, "i1") for field in ("full_health", "armed", "damage", "close_penalty")),
        *((field, "i1") for field in ("body_cover", "throat_cover", "modifier", "side")),
        ("enemies", "i1", (4,)),
    ]
)
_MOMENT = ("turn", "phase", "approached", "action", "other", "successes", "defence")
_STATE = np.dtype(
    [
        ("round", "u1"),
        *((field, "i1") for field in _MOMENT),
        ("order", "i1", (8,)),
        ("count", "i8"),
        ("fighters", _FIGHTER, (8,)),
    ],
    align=True,
)


def states_from(data: Array, count: int) -> Array:
    """So many states at the start of a turn, from their bytes in either layout."""
    if data.size == count * STATE.itemsize:
        return data.view(STATE)
    old, new = data.view(_STATE), np.zeros(count, STATE)
    for field in ("round", *_MOMENT, "count"):
        new[field] = old[field]
    new["order"][:, :8] = old["order"]
    new["winner"] = new["ending"] = new["charged"] = NONE
    earlier = np.cumsum(old["order"] == old["turn"][:, None], axis=1) == 0
    new["acted"] = (earlier << old["order"].astype(int)).sum(axis=1)
    theirs, rows = old["fighters"], new["fighters"][:, :8]
    rows["enemies"], rows["breaks_at"] = NONE, NONE
    for field in _FIGHTER.names or ():
        (rows[field][..., :4] if field in ("skills", "enemies") else rows[field])[:] = theirs[field]
    rows["foes"] = (theirs["enemies"] != NONE).sum(axis=2)
    figures = {ARMED: "armed", REACH: "armed", DAMAGE: "damage", CLOSE_PENALTY: "close_penalty"}
    for place, field in figures.items():
        rows["own_weapon"][..., place] = theirs[field]
    rows["reach"] = rows["armed"] = theirs["armed"] * (theirs["out"] == IN)
    rows["weapon"] = np.where(rows["armed"], np.arange(8), NONE)
    rows[np.arange(8) >= old["count"][:, None]] = np.zeros(1, new.dtype["fighters"].base)
    return new

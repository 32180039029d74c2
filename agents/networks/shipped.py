"""Which of the shipped networks judges a fight.

Two specialists know the shipped game, one its duels and one its groups of up to four a side. Two
general networks play everything else, again one the duels and one the groups.
"""

import functools

import numpy as np

from ...env.kernel.layout import ARMED, REACH, WEAPON_BLOCK, WEAPON_DICE, Array
from ...env.model.rules import Rules
from .models import SEEN, Model

SHIPPED = ("learned", "team", "general-duels", "general")
DUELS, TEAMS, GENERAL_DUELS, GENERAL = range(4)
SPECIALISTS_SIDE = 4


@functools.cache
def shipped_model(name: str) -> Model:
    return Model.load(name)


@functools.lru_cache(maxsize=32)
def is_shipped_game(rules: Rules) -> bool:
    return rules.changes().keys() <= {*SEEN, "round_limit"}


def network_named(name: str, rules: Rules) -> str:
    """`learned` stands for the network that it plays duels with under those rules."""
    return SHIPPED[GENERAL_DUELS] if name == "learned" and not is_shipped_game(rules) else name


def networks_for(rules: Rules, states: Array) -> Array:
    """For each state, a place in SHIPPED. It is the same throughout a fight."""
    general = np.where(states["count"] == 2, GENERAL_DUELS, GENERAL)
    if not is_shipped_game(rules):
        return general
    rows = states["fighters"][:, : states["count"].max()]
    weapons = rows["own_weapon"]
    unknown = (rows["soak"] != 0) | (rows["foes"] > SPECIALISTS_SIDE)
    unknown |= (weapons[..., WEAPON_DICE] | weapons[..., WEAPON_BLOCK]) != 0
    unknown |= weapons[..., REACH] != weapons[..., ARMED]
    special = np.where(states["count"] == 2, DUELS, TEAMS)
    return np.where(unknown.any(axis=1) | (states["has_roles"] != 0), general, special)


def network_for(rules: Rules, states: Array) -> str:
    """The name of the network for the first of some states."""
    return SHIPPED[networks_for(rules, states[:1])[0]]

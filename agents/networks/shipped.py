"""Which of the shipped networks evaluates a fight.

One general network plays every fight of two against one. Of the rest, two specialists know the
shipped game, one its duels and one its groups of up to four a side. Two more general networks play
everything else, again one the duels and one the groups.
"""

import functools

import numpy as np

from ...env.kernel.layout import ARMED, REACH, WEAPON_BLOCK, WEAPON_DICE, Array
from ...env.model.rules import Rules
from .models import SEEN, Model

SHIPPED = ("learned", "team", "general-duels", "general-trios", "general")
DUELS, TEAMS, GENERAL_DUELS, TRIOS, GENERAL = range(5)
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
    """(n,): for each state, a place in SHIPPED. It is the same throughout a fight."""
    is_duel, is_trio = states["count"] == 2, states["count"] == 3
    general = np.where(is_duel, GENERAL_DUELS, np.where(is_trio, TRIOS, GENERAL))
    if not is_shipped_game(rules):
        return general
    rows = states["fighters"][:, : states["count"].max()]
    weapons = rows["own_weapon"]
    unknown = (rows["soak"] != 0) | (rows["foes"] > SPECIALISTS_SIDE)
    unknown |= (weapons[..., WEAPON_DICE] | weapons[..., WEAPON_BLOCK]) != 0
    unknown |= weapons[..., REACH] != weapons[..., ARMED]
    is_general = unknown.any(axis=1) | (states["has_roles"] != 0) | is_trio
    return np.where(is_general, general, np.where(is_duel, DUELS, TEAMS))


def network_for(rules: Rules, states: Array) -> str:
    """The name of the network for the first of some states."""
    return SHIPPED[networks_for(rules, states[:1])[0]]

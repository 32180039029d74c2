"""`prospects.landing` for the shipped techniques alone, which are all that v0 environments have.

Their table is a constant here, so the compiler drops the terms that they lack. The general
function would be a quarter of a step's time.
"""

from typing import Any, NamedTuple

from ..kernel.compiling import inlined, lowest
from ..kernel.layout import Array, Rulebook, State
from ..kernel.memory import replaced
from ..kernel.pools import guard, pool
from ..kernel.prospects import Footing
from ..kernel.tables import rulebook
from ..model.rules import Rules

SHIPPED_ACTIONS = rulebook(Rules())["actions"][0].copy()


class ActionTable(NamedTuple):
    """All that `pool` and `guard` read of a rulebook."""

    actions: Array


@inlined
def shipped_landing(
    rules: Rulebook, state: State, between: Footing, action: int
) -> tuple[float, float]:
    """For dice of which more is always better."""
    row, target, terms, guarding, usable = between
    table: Any = ActionTable(SHIPPED_ACTIONS)
    technique, foe = SHIPPED_ACTIONS[action], state.fighters[target]
    dice, defences = max(pool(table, state.fighters[row], action, terms), 0), technique.defences
    if defences == 0:
        return rules.any_success[dice], rules.mean_successes[dice]
    guarding = replaced(guarding, 0, guarding[0] * technique.with_weapon)
    one, other = lowest(defences), lowest(defences & defences - 1 or defences)
    first = guard(table, foe, one, guarding) * (usable >> one & 1)
    second = guard(table, foe, other, guarding) * (usable >> other & 1)
    at = dice * rules.guards + max(first, second, 0)
    return rules.lands[at, 0], rules.lands[at, 1]

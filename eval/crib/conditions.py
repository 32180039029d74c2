"""The conditions that a crib sheet's lines may use, and where they hold."""

from collections.abc import Sequence

import numpy as np

from ...env.bots.features import features_of, read_feature
from ...env.bots.following import ABOVE, BELOW, EQUAL
from ...env.bots.lines import Clause
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import Array, Rulebook
from ...env.model import kinds
from ...env.model.rules import Rules
from ...env.play.game import Game

# What a player can see at the table without working out any probability.
FLAGS = (
    "contact",
    "approached",
    "held",
    "throat_held",
    "foe_held",
    "holds_throat",
    "prone",
    "foe_prone",
)
COUNTS = ("health", "foe_health", "breath", "foe_breath", "tokens", "foe_tokens", "successes")

MAX_THRESHOLDS = 20


def flags_of(rules: Rules) -> tuple[str, ...]:
    """With the conditions that the rules add, and with weapons if these can change hands."""
    disarms = any(map(kinds.disarms, (*rules.techniques.values(), *rules.defences.values())))
    either = (*rules.numbered_conditions, *["armed"] * disarms)
    quick = ["used_quick"] * any(one.quick for one in rules.techniques.values())
    flags = (*FLAGS, *either, *(f"foe_{flag}" for flag in either), *["weapon_on_floor"] * disarms)
    return tuple(dict.fromkeys((*flags, *quick)))


def counts_of(rules: Rules) -> tuple[str, ...]:
    counters = (f"{whose}{name}_left" for name in rules.numbered_counters for whose in ("", "foe_"))
    return (*COUNTS, *counters)


def features_at(game: Game, states: Array) -> Array:
    """The first fighter's flags and then its counts in (n,) states, shape (n, features)."""
    known = features_of(game.rules)
    features = np.array([known[name] for name in flags_of(game.rules) + counts_of(game.rules)])
    values = np.empty((len(states), len(features)))
    _read_features(game.rulebook[0], states, features, values)
    return values


def conditions_for(rules: Rules, features: Array) -> list[str]:
    """As a script writes them, with bounds that tell apart some of (n, features) cases."""
    read = _by_name(rules, features)
    conditions = [text for flag in flags_of(rules) for text in (flag, f"not {flag}")]
    for count in counts_of(rules):
        values = np.unique(read[count]).astype(int)[:-1]
        for value in values[:: 1 + len(values) // MAX_THRESHOLDS].tolist():
            if value or count != "successes":  # Every attack that is defended has one.
                conditions += [f"{count} <= {value}", f"{count} >= {value + 1}"]
    return [*conditions, "health > foe_health", "health < foe_health"]


def holding(rules: Rules, conditions: Sequence[str], features: Array) -> Array:
    """Where each condition holds in (n, features) cases, shape (n, conditions)."""
    read, columns = _by_name(rules, features), []
    for feature, accepts, other, number in map(Clause.read, conditions):
        left, right = read[feature], read[other] if other else number
        order = np.where(left < right, BELOW, np.where(left > right, ABOVE, EQUAL))
        columns.append(order & accepts != 0)
    return np.column_stack(columns)


def _by_name(rules: Rules, features: Array) -> dict[str, Array]:
    return dict(zip(flags_of(rules) + counts_of(rules), features.T, strict=True))


@compiled
def _read_features(rules: Rulebook, states: Array, features: Array, values: Array) -> None:
    for at in range(len(states)):
        for column in range(len(features)):
            values[at, column] = read_feature(rules, states[at], 0, 1, features[column])

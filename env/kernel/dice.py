"""How a pool of dice falls, and how a contest of two pools comes out."""

from collections.abc import Iterable

import numpy as np

from ..model.rules import Rules
from .layout import Array

# An exploding pool has no largest result. Its odds stop where the rest is less likely than this.
TAIL = 1e-14
# A die explodes at most half the time, so this many explosions in a row are far rarer than TAIL.
EXPLOSIONS = 64


def worth(rules: Rules, face: int) -> int:
    """The successes that one face counts for."""
    if face >= rules.success_on:
        return 2 if rules.double_on and face >= rules.double_on else 1
    return -1 if rules.cancel_on and face <= rules.cancel_on else 0


def explodes(rules: Rules, face: int) -> bool:
    return rules.explode_on is not None and face >= rules.explode_on


def successes_of(rules: Rules, faces: Iterable[int]) -> int:
    return max(sum(worth(rules, face) for face in faces), 0)


def pool_odds(rules: Rules, largest: int) -> list[Array]:
    """For each pool from no dice up, the chance of each number of successes."""
    die, net, pools = _die(rules), np.ones(1), [np.ones(1)]
    for dice in range(1, largest + 1):
        net = np.convolve(net, die)  # from minus one success a die, upwards
        odds = np.concatenate([[net[: dice + 1].sum()], net[dice + 1 :]])
        if rules.explode_on:
            rest = np.cumsum(odds[::-1])[::-1]
            last = np.count_nonzero(rest >= TAIL) - 1
            net = net[: dice + np.count_nonzero(rest >= TAIL**2)]
            odds = np.append(odds[:last], rest[last])
        pools.append(odds)
    return pools


def _die(rules: Rules) -> Array:
    """The chance of each result of one die with all its explosions, from minus one up."""
    stops, goes_on = np.zeros(4), np.zeros(4)
    for face in range(1, rules.sides + 1):
        (goes_on if explodes(rules, face) else stops)[worth(rules, face) + 1] += 1
    stops, goes_on = stops / rules.sides, goes_on[1:] / rules.sides
    if not rules.explode_on:
        return stops if rules.double_on else stops[:3]
    die = stops
    for _ in range(EXPLOSIONS):
        die = np.convolve(die, goes_on)
        die[: len(stops)] += stops
    return die


def contests(rules: Rules, pools: list[Array]) -> Array:
    """By an action's pool and the defence's before the roll, the chance to land and the successes
    that do. It sums up `pools.successes_left` and the terms of a defence over all the odds."""
    odds = np.zeros((len(pools), max(map(len, pools))))
    for row, pool in zip(odds, pools, strict=True):
        row[: len(pool)] = pool
    successes, guards = np.arange(odds.shape[1]), np.arange(len(pools))[:, None]
    if rules.contest == "opposed":
        defence = odds[np.maximum(guards[:, 0], rules.min_defence_dice)]
        lands = np.cumsum(defence, axis=1) - defence
        left = np.cumsum(lands, axis=1)
    else:
        lands = odds[np.maximum(guards - successes, rules.min_defence_dice), 0] * (successes > 0)
        left = lands * successes
    return np.stack([odds @ lands.T, odds @ left.T], axis=2)

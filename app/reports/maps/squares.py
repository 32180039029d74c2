"""A strategy map as an outline's grids: one of perfect play, and one of the agent."""

import bisect
import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from ....env.kernel.layout import Array
from ....env.play.game import Position
from ....eval.coach.grading import SAME, THRESHOLDS
from ....eval.maps.strategy_map import StrategyMap
from ...wording import Wording
from ...wording.shipped_names import position_in
from ..labels import agent
from ..outline import Grid, Square

ANY, TIED = "=", "*"

# By a move's place in its rules, so that it keeps its colour from map to map.
HUES = (215, 25, 255, 315, 85, 150, 175, 120, 55, 195, 285, 350)

# The whole points from which each shade but the palest two begins: those of the coach's marks.
_STEPS = [int(points) for points in THRESHOLDS.values()]
_SCALE = ("0", "≤1", *(f"{a}–{b - 1}" for a, b in itertools.pairwise(_STEPS)), f"{_STEPS[-1]}+")


def grids(found: StrategyMap, words: Wording) -> list[Grid]:
    position = position_in(words, found.position)
    keys, perfect = _keys(position, words), words.say("map.perfect")
    anything = Square(ANY, words.say("map.any"))
    tie = Square(TIED, words.say("map.tie"))
    is_level = (found.losses >= SAME).sum(axis=2) == 0
    is_level &= np.isfinite(found.scores).sum(axis=2) > 1
    is_tie = ((found.losses == 0).sum(axis=2) > 1) & ~is_level

    def best(cell: tuple[int, ...]) -> Square:
        if is_level[cell]:
            return anything
        square = _shaded(keys[found.best[cell]], found.margin[cell])
        return replace(square, number=square.number + TIED) if is_tie[cell] else square

    def grid(caption: str, squares: list[Square], legend: list[Square], scale: str) -> Grid:
        names, width = position.game.names, len(found.enemy_healths)
        return Grid(
            caption,
            words.say("map.health", name=names[position.mover]),
            words.say("map.health", name=names[1 - position.mover]),
            found.healths[::-1],
            found.enemy_healths,
            [squares[first : first + width] for first in range(0, len(squares), width)][::-1],
            legend,
            words.say(scale),
            _SCALE,
        )

    def listed(actions: Array) -> list[Square]:
        return [replace(key, shade=3) for action, key in keys.items() if action in actions]

    cells = list(itertools.product(*map(range, found.best.shape)))
    legend = listed(found.best[~is_level]) + [tie] * int(is_tie.any())
    legend += [anything] * int(is_level.any())
    drawn = [grid(perfect, [*map(best, cells)], legend, "map.margin")]
    if found.agent is not None:
        choice = found.choice
        squares = [_shaded(keys[choice[cell]], found.cost[cell]) for cell in cells]
        caption = words.say("map.agent", agent=agent(found.agent))
        drawn.append(grid(caption, squares, listed(choice), "map.cost"))
    return drawn


def _shaded(key: Square, points: float) -> Square:
    if points < SAME:
        return key
    whole = round(points)
    return replace(key, shade=1 + bisect.bisect(_STEPS, whole), number=str(whole or "<1"))


def _keys(position: Position, words: Wording) -> dict[str, Square]:
    """A mark and a hue for each of the game's actions."""
    keys: dict[str, Square] = {}
    for action, hue in zip(position.game.actions, itertools.cycle(HUES)):
        label, taken = words.choice(position, action), {key.mark.lower() for key in keys.values()}
        mark = next(mark for mark in _marks(label) if mark.lower() not in taken)
        keys[action] = Square(mark, label, hue)
    return keys


def _marks(label: str) -> Iterator[str]:
    """Two letters that recall a label, the most telling first. A digit would join the number."""
    parts = re.findall(r"[^\W\d_]+", label) or ["x"]
    first, rest = parts[0][0].upper(), "".join(parts)[1:].lower()
    initials: Iterable[str] = (part[0].upper() for part in parts[:0:-1])
    seconds = itertools.chain(initials, rest, map(chr, itertools.count(ord("a"))))
    return (first + second for second in seconds if second.isalpha())

"""The outline of some strategy maps of one duel."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

import numpy as np

from ....env.files import write_atomically
from ....env.kernel.layout import Array
from ....env.play.game import Position
from ....env.words import capital, phrases, say
from ....eval.coach.grading import SAME
from ....eval.maps.strategy_map import StrategyMap
from ...wording import Wording
from ...wording.shipped_names import position_in
from ..labels import agent
from ..outline import Block, Group, Outline, Paragraph, paragraphs
from ..page import render_page
from ..terminal import print_outline
from .squares import grids

Maps = StrategyMap | Mapping[str, StrategyMap]


def print_maps(maps: Maps) -> None:
    """Print one map, or all that `strategy_maps` gave."""
    print_outline(maps_outline(maps))


def save_maps(maps: Maps, path: str | Path) -> None:
    """Write them as one HTML page that needs no network."""
    write_atomically(path, render_page(maps_outline(maps)))


def maps_outline(maps: Maps) -> Outline:
    every = [maps] if isinstance(maps, StrategyMap) else list(maps.values())
    words = Wording(phrases().language)
    position = position_in(words, every[0].position)
    mine, theirs = (position.game.names[row] for row in (position.mover, 1 - position.mover))
    return Outline(
        say("map.title", first=mine, second=theirs),
        say("map.lede", name=mine),
        "",
        [
            Group("", [Paragraph(how_to_read(every[0].agent is not None), "muted")]),
            *(Group(title_of(found), map_blocks(found, words)) for found in every),
        ],
    )


def title_of(found: StrategyMap) -> str:
    return say(f"map.situation.{found.situation or 'given'}")


def how_to_read(with_agent: bool) -> str:
    return " ".join([say("map.reading.margin"), *[say("map.reading.cost")] * with_agent])


def map_blocks(found: StrategyMap, words: Wording) -> list[Block]:
    """A report spares its reader a grid in which there is never a choice."""
    drawn = grids(found, words) if len(found.actions) > 1 else []
    setting = Paragraph(setting_of(found, words), "muted")
    return [*paragraphs(*findings(found, words)), setting, Group("", drawn, "grids")]


def setting_of(found: StrategyMap, words: Wording) -> str:
    """What all the cells share, and which healths have none."""
    position = position_in(words, found.position)
    game, me = position.game, position.mover
    lines = [words.pending(position), *(_stands(position, row, words) for row in (me, 1 - me))]
    lines.append(say("map.moves_first", round=position.round, name=game.names[game.order[0]]))
    if found.healths[0] > 1:
        lines.append(say("map.breaks", name=game.names[me]))
    if any(b - a > 1 for axis in (found.healths, found.enemy_healths) for a, b in pairwise(axis)):
        lines.append(say("map.sampled"))
    return " ".join(filter(None, lines))


def _stands(position: Position, row: int, words: Wording) -> str:
    game, status = position.game, position.status(row)
    parts = words.condition(position, row)
    if status.breath < game.rules.breath:
        parts.append(say("map.breath", left=status.breath, full=game.rules.breath))
    if status.counters != game.full_counters(row):
        parts += words.counters(position, row)
    return say("map.stands", name=game.names[row], condition=parts)


def findings(found: StrategyMap, words: Wording) -> list[str]:
    """What the map says, in a sentence or two, and then what it says of the agent."""

    def quoted(action: str) -> str:
        return say("quoted", text=words.choice(found.position, action))

    def peak(points: Array) -> dict[str, object]:
        row, column = np.unravel_index(points.argmax(), points.shape)
        healths = {"health": found.healths[row], "enemy_health": found.enemy_healths[column]}
        return healths | {"points": points[row, column], "move": quoted(found.best[row, column])}

    if len(found.actions) == 1:
        return [say("map.forced", move=quoted(found.actions[0]))]
    times, cells = (found.losses == 0).sum(axis=(0, 1)), found.best.size
    usual, count = quoted(found.actions[times.argmax()]), int(times.max())
    key = "map.always" if count == cells else "map.mostly"
    lines = [capital(say(key, move=usual, n=count, cells=cells))]
    if found.margin.max() >= SAME:
        lines[0] += " " + say("map.peak", **peak(found.margin))
    elif not (found.losses >= SAME).any():
        lines = [say("map.level")]
    if found.agent is not None:
        name, count = agent(found.agent), int(found.departs.sum())
        key = "map.departs" if count else "map.agrees"
        lines.append(say(key, agent=name, n=count, cells=cells, **peak(found.cost)))
    return lines

"""`randori map`: the best move of a duel for every pair of healths."""

from dataclasses import asdict
from typing import Annotated

import typer

from ...env.errors import RandoriError
from ...env.words import Message, phrases, say
from ..console import command_line, out, progress
from .fights import position_from
from .options import Json, OptionalFirst, OptionalOut, OptionalSecond, RulesFile, writable


def draw_map(
    first: OptionalFirst = None,
    second: OptionalSecond = None,
    situation: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    agent: Annotated[str | None, typer.Option("--agent", metavar="AGENT")] = None,
    cell: Annotated[tuple[int, int] | None, typer.Option(metavar="HEALTH ENEMY")] = None,
    side: Annotated[int | None, typer.Option(metavar="1|2", min=1, max=2)] = None,
    position: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
    step: Annotated[int | None, typer.Option(metavar="N", min=1, max=100)] = None,
    scene: Annotated[str | None, typer.Option(metavar="FILE")] = None,
    rules: RulesFile = None,
    folder: OptionalOut = None,
    as_json: Json = False,
) -> None:
    from ...agents import load_agent, warn_of_caveats
    from ...eval.maps.positions import position_of, with_healths
    from ...eval.maps.strategy_map import strategy_map, strategy_maps
    from ..reports.maps.cell import cell_at, cell_outline
    from ..reports.maps.data import FORMAT, to_json
    from ..reports.maps.outline import maps_outline
    from ..reports.output import deliver
    from ..wording import Wording

    if position is not None and (situation is not None or side):
        raise RandoriError(Message("map.error.position_alone"))
    start, its_side = position_from(first, second, scene, rules, position), (side or 1) - 1
    player, folder = None if agent is None else load_agent(agent), writable(folder)
    asked = start.game if position is None else start
    if cell:
        at = with_healths(position_of(asked, situation, its_side), *cell)
        if player:
            warn_of_caveats(player, at.game)
        words = Wording(phrases().language)
        found = cell_at(at, player, words)
        fight = ["--scene", scene] if scene else [first, second]
        options = ["--rules", rules] * bool(rules) + ["--side", 2] * at.game.sides[at.mover]
        practice = command_line(["play", *fight, *options, "--position", at])
        outline = cell_outline(found, words.pending(at), practice, words)
        deliver("cell", lambda _: outline, {"format": FORMAT, **asdict(found)}, folder, as_json)
        return
    with progress(say("map.working")) as bar:
        if position is None and situation is None:
            maps = strategy_maps(start.game, agent=player, side=its_side, step=step, progress=bar)
        else:
            maps = {"": strategy_map(asked, situation, agent=player, side=its_side, step=step)}
    deliver("map", lambda _: maps_outline(maps), to_json(maps.values()), folder, as_json)
    if not as_json:
        out.print(say("map.more"))

"""`randori tactics`: what an agent has learned about one pairing, as a crib sheet."""

from pathlib import Path
from typing import Annotated

import typer

from ...env.errors import FileError
from ...env.words import Message, say
from ..console import err, print_json, progress
from .options import Json, RulesFile, Second


def tactics(
    fighter: Annotated[
        str,
        typer.Argument(metavar="A"),
    ],
    opponent: Second,
    agent: Annotated[str | None, typer.Option("--agent", metavar="AGENT")] = None,
    lines: Annotated[int, typer.Option(metavar="N", min=1, max=10)] = 10,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False),
    ] = None,
    rules: RulesFile = None,
    as_json: Json = False,
) -> None:
    from ...agents import load_agent, warn_of_caveats
    from ...env.play.cautions import warn_of_games
    from ...env.play.game import Game
    from ...eval.crib.sheets import distil
    from ..reports.crib import crib_outline, to_json
    from ..reports.terminal import print_outline

    if save and save.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise FileError(Message("crib.suffix", path=save))
    game = Game.duel(fighter, opponent, rules)
    agent = agent or "learned"
    player = load_agent(agent)
    warn_of_games(game)
    warn_of_caveats(player, game)
    with progress(say("crib.working")) as bar:
        sheet = distil(player, game, lines, bar)
    if save:
        sheet.script.save(save)
    if as_json:
        print_json(to_json(sheet, game, agent))
    else:
        print_outline(crib_outline(sheet, game, agent))
    if save:
        err.print(say("crib.saved", path=save), soft_wrap=True)

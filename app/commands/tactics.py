"""`randori tactics`: what an agent has learned about one pairing, as a crib sheet."""

from pathlib import Path
from typing import Annotated

import typer

from ...env.errors import FileError
from ..console import err, print_json, progress
from .options import Json, RulesFile, Second


def tactics(
    fighter: Annotated[
        str,
        typer.Argument(
            metavar="A", help="Whom the sheet is for: a shipped name, a file, or FILE:NAME."
        ),
    ],
    opponent: Second,
    agent: Annotated[
        str, typer.Option("--agent", metavar="AGENT", help="Whose play to describe.")
    ] = "learned",
    lines: Annotated[
        int, typer.Option(metavar="N", min=1, max=10, help="The most lines to use.")
    ] = 10,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Save it as a bot, in YAML or JSON."),
    ] = None,
    rules: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Distil an agent's play in one pairing into a few if-then lines, with their exact gap."""
    from ...agents import load_agent, warn_of_caveats
    from ...env.play.game import Game
    from ...eval.crib.sheets import distil
    from ..reports.crib import print_sheet, to_json

    if save and save.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise FileError(f"{save}: a bot's file must end in .yaml, .yml or .json.")
    game, player = Game.duel(fighter, opponent, rules), load_agent(agent)
    warn_of_caveats(player, game)
    with progress("Distilling") as bar:
        sheet = distil(player, game, lines, bar)
    if save:
        sheet.script.save(save)
    if as_json:
        print_json(to_json(sheet, game, agent))
    else:
        print_sheet(sheet, game, agent)
    if save:
        err.print(
            f"Saved as {save}. Name that file wherever an agent is asked for.", soft_wrap=True
        )

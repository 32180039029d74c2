"""`randori forecast`: how an encounter is likely to go."""

from typing import Annotated

import typer

from ...env.errors import RandoriError
from ...env.words import Message, say
from ..console import print_json, progress
from .eval import MAX_FIGHTS
from .options import Jobs, Json, RulesFile, Seed
from .solve import start_of


def forecast(
    scene: Annotated[
        str | None,
        typer.Argument(metavar="SCENE"),
    ] = None,
    level: Annotated[
        str,
        typer.Option("--level", "--agent", metavar="AGENT"),
    ] = "veteran",
    party: Annotated[str | None, typer.Option("--party", "--first", metavar="AGENT")] = None,
    foes: Annotated[str | None, typer.Option("--foes", "--second", metavar="AGENT")] = None,
    even: Annotated[bool, typer.Option("--even")] = False,
    copies_of: Annotated[
        str | None,
        typer.Option(metavar="NAME"),
    ] = None,
    position: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
    fights: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_FIGHTS)] = 1000,
    rules: RulesFile = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Forecast an encounter: each side's chance, who goes down, and how long it takes."""
    from ...agents.registry import load_opponent, warn_of_caveats
    from ...env.files import load_scene
    from ...env.files.spellings import find_name
    from ...env.play.cautions import warn_of_games
    from ...env.play.game import Game
    from ...eval import forecast as forecasting
    from ...eval.compare.copies import against_copies, most_copies, usual_foe
    from ..reports import forecast as report
    from ..reports.terminal import print_outline

    if scene is None:
        if as_json:
            print_json({"scenes": report.shipped_scenes()})
        else:
            print_outline(report.scenes_outline())
        return
    even = even or copies_of is not None
    if even and position is not None:
        raise RandoriError(Message("forecast.even_with_position"))
    game = Game.of(load_scene(scene, rules))
    warn_of_games(game)
    start, foe = start_of(game, position), usual_foe(game)
    if copies_of is not None:
        foe = game.row_of(find_name(copies_of, game.names) or copies_of)
    agents = load_opponent(party or level), load_opponent(foes or level)
    for agent in agents:
        warn_of_caveats(agent, game)
        if even:  # copies make a group even of a duel
            warn_of_caveats(agent, against_copies(game, foe, min(2, most_copies(game, foe))))

    with progress(say("compare.stage.fighting")) as bar:
        outcome = forecasting.forecast(start, agents, fights, seed, bar, jobs)
    copies = None
    if even:
        with progress(say("forecast.stage")) as bar:
            copies = forecasting.even_fight(game, agents, foe, fights, seed, bar, jobs)
    if as_json:
        print_json({"scene": scene, "seed": seed} | report.to_json(game, agents, outcome, copies))
    else:
        print_outline(report.forecast_outline(game, agents, outcome, copies))

"""What the players' commands share: their options, and the position that these describe."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...env.errors import RandoriError
from ...env.words import Message
from ..language import LanguageOption

if TYPE_CHECKING:
    from ...env.play.game import Position
    from ...env.play.moves import Move

PositionText = Annotated[
    str | None,
    typer.Option("--position", metavar="TEXT", help="help.shared.position"),
]
Language = LanguageOption
Side = Annotated[
    int | None,
    typer.Option("--side", metavar="1|2", min=1, max=2, help="help.shared.side"),
]


def position_from(
    first: str | None, second: str | None, scene: str | None, rules: Path | None, text: str | None
) -> "Position":
    from ...env.files import load_scene
    from ...env.play.cautions import warn_of_games
    from ...env.play.game import Game, Position

    if scene is not None and first is not None:
        raise RandoriError(Message("terminal.both_given"))
    if scene is not None:
        game = Game.of(load_scene(scene, rules))
    elif first is None or second is None:
        raise RandoriError(Message("terminal.none_given"))
    else:
        game = Game.duel(first, second, rules)
    warn_of_games(game)
    return game.start() if text is None else Position.parse(game, text)


def named(position: "Position", move: "Move") -> dict[str, str | None]:
    """A move as JSON gives it."""
    target = None if move.target is None else position.game.names[move.target]
    return {"action": move.action, "target": target}

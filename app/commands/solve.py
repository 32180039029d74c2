"""`randori solve`: how a fight goes when both sides play perfectly."""

from typing import TYPE_CHECKING, Annotated

import typer

from ...env.errors import MalformedError, RandoriError, shown, suggest
from ...env.words import Message, say
from ..console import print_json, progress
from .options import Json, OptionalFirst, OptionalSecond, RulesFile, SceneFile

if TYPE_CHECKING:
    from ...env.play.game import Game, Position

_SIDES = {"first": (0,), "second": (1,), "both": (0, 1)}


def solve(
    first: OptionalFirst = None,
    second: OptionalSecond = None,
    scene: SceneFile = None,
    bans: Annotated[
        list[str] | None,
        typer.Option("--ban", metavar="SIDE:ACTION"),
    ] = None,
    position: Annotated[
        str | None,
        typer.Option(metavar="TEXT"),
    ] = None,
    rules: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Solve a duel or a small scene exactly: who wins, how, and how soon."""
    from ...agents import solve as solve_fight
    from ...env.files import load_scene
    from ...env.play.cautions import warn_of_games
    from ...env.play.game import Game
    from ..reports.solution import SolvedFight
    from ..reports.terminal import print_outline

    if scene is not None and first is None:
        game = Game.of(load_scene(scene, rules))
    elif scene is None and first is not None and second is not None:
        game = Game.duel(first, second, rules)
    else:
        raise RandoriError(Message("solve.whom"))
    warn_of_games(game)
    banned, start = _read_bans(bans or [], game), start_of(game, position)
    asked = game if position is None else start
    with progress(say("cli.thinking")):
        unbanned = solve_fight(asked).score if any(banned) else None
        solved = SolvedFight.of(start, solve_fight(asked, banned=banned), banned, unbanned)
    if as_json:
        print_json(solved.as_json())
    else:
        print_outline(solved.outline())


def start_of(game: "Game", position: str | None) -> "Position":
    """Where `--position` begins a fight, or else its own start."""
    from ...env.play.game import Position

    if position is None:
        return game.start()
    if game.initiative:
        raise RandoriError(Message("scene.initiative"))
    return Position.parse(game, position)


def _read_bans(texts: list[str], game: "Game") -> tuple[list[str], list[str]]:
    from ...env.bots.binding import groups_of

    meanings = {spelt: (name,) for name in game.actions for spelt in (name.lower(), name)}
    groups = meanings | dict(groups_of(game.rules))
    banned: tuple[list[str], list[str]] = ([], [])
    for text in texts:
        who, _, words = (part.strip() for part in text.partition(":"))
        if who.lower() not in _SIDES or not words:
            raise RandoriError(Message("solve.bad_ban", text=shown(text)))
        for word in map(str.strip, words.split(",")):
            if (actions := groups.get(word, groups.get(word.lower()))) is None:
                hint = suggest(word, game.actions)
                raise MalformedError(Message("solver.ban", word=word, hint=hint))
            for side in _SIDES[who.lower()]:
                banned[side].extend(action for action in actions if action not in banned[side])
    return banned

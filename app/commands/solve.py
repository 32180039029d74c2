"""`randori solve`: how a duel goes when both fighters play perfectly."""

from typing import Annotated

import typer

from ...env.errors import RandoriError, shown
from ...env.words import Message
from ..console import print_json
from .options import First, Json, RulesFile, Second

_SIDES = {"first": (0,), "second": (1,), "both": (0, 1)}


def solve(
    first: First,
    second: Second,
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
    """Solve a duel exactly: who wins, how, and how soon, when both play perfectly."""
    from ...agents import solve as solve_fight
    from ...env.play.cautions import warn_of_games
    from ...env.play.game import Game, Position
    from ..reports.solution import print_solution, to_json

    banned, game = _read_bans(bans or []), Game.duel(first, second, rules)
    warn_of_games(game)
    start = game.start() if position is None else Position.parse(game, position)
    solution = solve_fight(start, banned=banned)
    unbanned = solve_fight(start).score if any(banned) else None
    if as_json:
        print_json(to_json(start, solution, banned, unbanned))
    else:
        print_solution(start, solution, banned, unbanned)


def _read_bans(texts: list[str]) -> tuple[list[str], list[str]]:
    from ...env.bots.script import GROUPS

    banned: tuple[list[str], list[str]] = ([], [])
    for text in texts:
        who, _, words = (part.strip() for part in text.lower().partition(":"))
        if who not in _SIDES or not words:
            raise RandoriError(Message("solve.bad_ban", text=shown(text)))
        for word in map(str.strip, words.split(",")):
            for side in _SIDES[who]:
                banned[side].extend(a for a in GROUPS.get(word, (word,)) if a not in banned[side])
    return banned

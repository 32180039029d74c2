"""A solved duel, for the terminal and as JSON."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import Any

from ...agents import Solution
from ...env.model.vocabulary import ACTIONS
from ...env.play.game import Position
from ...env.words import phrases, say
from ..console import out, print_table
from . import labels

FORMAT = 1

Bans = tuple[Sequence[str], Sequence[str]]


def to_json(
    start: Position, solution: Solution, banned: Bans, unbanned: float | None
) -> dict[str, Any]:
    """Chances run from 0 to 1, and are the first fighter's. `unbanned` is its score with no ban."""
    summary = solution.summary

    def by_side(pair: Sequence[object]) -> dict[str, object]:
        return dict(zip(("first", "second"), pair, strict=True))

    return {
        "format": FORMAT,
        "exact": True,
        "fighters": by_side(start.game.names),
        "position": str(start),
        "banned": by_side(banned),
        "value": solution.value,
        "score": solution.score,
        "score_without_bans": solution.score if unbanned is None else unbanned,
        "win": summary.win,
        "draw": summary.draw,
        "loss": summary.loss,
        "rounds": summary.rounds,
        "by_round": summary.by_round,
        "endings": by_side(summary.endings),
        "uses": by_side(summary.uses),
        "positions": solution.graph.size,
    }


def print_solution(
    start: Position, solution: Solution, banned: Bans, unbanned: float | None
) -> None:
    summary, words = solution.summary, phrases()
    first, second = names = [labels.fighter(name) for name in start.game.names]
    if start == start.game.start():
        out.print(say("solve.heading", first=first, second=second), style="bold")
    else:
        out.print(say("solve.heading_from", first=first, second=second, start=start), style="bold")
    out.print(say("solve.exact", n=solution.graph.size), style="dim")
    for name, actions in zip(names, banned, strict=True):
        if actions:
            listed = [labels.label("action", action) for action in actions]
            out.print(say("solve.banned", name=name, actions=listed))
    win, loss, draw = map(_chance, (summary.win, summary.loss, summary.draw))
    out.print()
    out.print(say("solve.chances", first=first, second=second, win=win, loss=loss, draw=draw))
    score = words.score(solution.score, 2)
    if unbanned is None:
        out.print(say("solve.score", name=first, score=score))
    else:
        free = words.score(unbanned, 2)
        change = words.number(solution.score - unbanned, 2, signed=True)
        out.print(say("solve.score_banned", name=first, score=score, free=free, change=change))
    half, most = (_round_by(summary.by_round, share) for share in (0.5, 0.9))
    out.print(say("solve.length", rounds=summary.rounds, half=half, most=most))
    _print_by_action("endings", names, summary.endings, lambda x: words.percent(x, 1), 5e-4)
    _print_by_action("uses", names, summary.uses, lambda x: words.number(x, 2), 5e-3)
    out.print(say("solve.defences"), style="dim")


def _print_by_action(
    table: str,
    names: Sequence[str],
    figures: Sequence[Mapping[str, float]],
    spell: Callable[[float], str],
    least: float,
) -> None:
    shown = [{a: spell(x) for a, x in side.items() if x >= least} for side in figures]
    rows = [
        [labels.label("action", action), *(side.get(action, "–") for side in shown)]
        for action in ACTIONS
        if any(action in side for side in shown)
    ]
    if rows:
        out.print()
        header = [say(f"solve.{table}.heading"), *names]
        print_table(header, rows, title=say(f"solve.{table}.title"))


def _chance(chance: float) -> str:
    """Rounding must not turn a long shot into an impossibility, or a near thing into a sure one."""
    if 1e-12 < chance < 1e-4:
        return say("solve.nearly_never")
    return say("solve.nearly_always") if 1e-12 < 1 - chance < 1e-4 else phrases().percent(chance, 2)


def _round_by(by_round: Sequence[float], share: float) -> int:
    return 1 + sum(over < share for over in accumulate(by_round))

"""A solved duel, for the terminal and as JSON."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from ...agents import Solution
from ...env.kernel.techniques import ACTIONS
from ...env.play.position import Position
from ..console import out, print_table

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
    summary, names = solution.summary, start.game.names
    where = f"{names[0]} moving first" if start == start.game.start() else f"from {start}"
    out.print(f"{names[0]} v {names[1]}, {where}", style="bold")
    out.print(f"Perfect play, exact over {solution.graph.size:,} positions.", style="dim")
    for name, actions in zip(names, banned, strict=True):
        if actions:
            out.print(f"Banned for {name}: {', '.join(actions)}.")
    out.print(
        f"\n{names[0]} wins {_chance(summary.win)}, {names[1]} wins {_chance(summary.loss)}, "
        f"and {_chance(summary.draw)} are draws."
    )
    score = f"{names[0]} scores {solution.score:.2f}"
    if unbanned is not None:
        change = round(solution.score - unbanned, 2) + 0.0  # not -0.00
        score += f", against {unbanned:.2f} with nothing banned ({change:+.2f})"
    out.print(f"{score}.")
    half, most = (_round_by(summary.by_round, share) for share in (0.5, 0.9))
    out.print(
        f"The fight ends in round {summary.rounds:.1f} on average: half are over by round {half}, "
        f"and nine in ten by round {most}."
    )
    _print_by_action("How it ends", "won by", names, summary.endings, "{:.1%}", 5e-4)
    _print_by_action("Actions taken in a fight", "action", names, summary.uses, "{:.2f}", 5e-3)
    out.print("A defence counts only where the choice of it changes the odds.", style="dim")


def _print_by_action(
    title: str,
    heading: str,
    names: Sequence[str],
    figures: Sequence[Mapping[str, float]],
    spelling: str,
    least: float,
) -> None:
    shown = [{a: spelling.format(x) for a, x in side.items() if x >= least} for side in figures]
    rows = [
        [action, *(side.get(action, "–") for side in shown)]
        for action in ACTIONS
        if any(action in side for side in shown)
    ]
    if rows:
        out.print()
        print_table([heading, *names], rows, title=title)


def _chance(chance: float) -> str:
    """Rounding must not turn a long shot into an impossibility, or a near thing into a sure one."""
    if 1e-12 < chance < 1e-4:
        return "under 0.01%"
    return "over 99.99%" if 1e-12 < 1 - chance < 1e-4 else f"{chance:.2%}"


def _round_by(by_round: Sequence[float], share: float) -> int:
    return 1 + sum(over < share for over in accumulate(by_round))

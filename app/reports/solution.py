"""A solved fight, for the terminal and as JSON."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from ...agents import Solution, Summary
from ...env.errors import TooLargeError
from ...env.model.vocabulary import ENDINGS
from ...env.play.game import Position
from ...env.words import capital, phrases, say
from ..console import out, print_table
from . import labels

FORMAT = 1

Bans = tuple[Sequence[str], Sequence[str]]


@dataclass(frozen=True)
class SolvedFight:
    start: Position
    solution: Solution
    banned: Bans
    unbanned: float | None
    """The first side's score with no ban, if there is one."""
    summary: Summary | TooLargeError
    """Or why only the value could be had."""

    @classmethod
    def of(
        cls, start: Position, solution: Solution, banned: Bans, unbanned: float | None
    ) -> "SolvedFight":
        try:
            return cls(start, solution, banned, unbanned, solution.summary)
        except TooLargeError as error:
            return cls(start, solution, banned, unbanned, error)

    def as_json(self) -> dict[str, Any]:
        """Chances run from 0 to 1, and are the first side's."""
        game, solution, summary = self.start.game, self.solution, self.summary
        teams = [[game.names[row] for row in game.team(side)] for side in (0, 1)]
        data = {
            "format": FORMAT,
            "exact": True,
            "fighters": _by_side([", ".join(team) for team in teams]),
            "sides": _by_side(teams),
            "position": str(self.start),
            "initiative": game.initiative,
            "banned": _by_side(self.banned),
            "value": solution.value,
            "score": solution.score,
            "score_without_bans": solution.score if self.unbanned is None else self.unbanned,
            "positions": solution.graph.positions,
        }
        if isinstance(summary, TooLargeError):
            return data | {"value_only": str(summary)}
        return data | {
            "win": summary.win,
            "draw": summary.draw,
            "loss": summary.loss,
            "rounds": summary.rounds,
            "by_round": summary.by_round,
            "endings": _by_side(summary.endings),
            "draws": summary.draws,
            "fates": dict(zip(game.names, summary.fates, strict=True)),
            "uses": _by_side(summary.uses),
        }

    def show(self) -> None:
        game, summary = self.start.game, self.summary
        first, second = sides = self._sides()
        out.print(self._heading(), style="bold")
        out.print(say("solve.exact", n=self.solution.graph.positions), style="dim")
        for name, actions in zip(sides, self.banned, strict=True):
            if actions:
                listed = [labels.action(action, game.rules) for action in actions]
                out.print(say("solve.banned", name=name, actions=listed))
        out.print()
        if isinstance(summary, TooLargeError):
            out.print(self._score())
            out.print(say("solve.value_only", why=summary))
            return
        win, loss, draw = map(_chance, (summary.win, summary.loss, summary.draw))
        out.print(
            self._sentence(
                "solve.chances", first=first, second=second, win=win, loss=loss, draw=draw
            )
        )
        out.print(self._score())
        half, most = (_round_by(summary.by_round, share) for share in (0.5, 0.9))
        out.print(say("solve.length", rounds=summary.rounds, half=half, most=most))
        self._print_by_action("endings", summary.endings, _percent, 5e-4)
        if summary.draws.keys() - {"draw"}:
            ways = [f"{labels.action(way)} {_chance(p)}" for way, p in summary.draws.items()]
            out.print(say("solve.draws", ways=ways))
        if game.has_roles or not game.is_duel:
            rows = (
                [labels.fighter(name), *map(_percent, fates.values())]
                for name, fates in zip(game.names, summary.fates, strict=True)
            )
            header = [say(f"compare.fate.{fate}") for fate in summary.fates[0]]
            out.print()
            print_table([say("forecast.heading.fighter"), *header], rows, title=say("solve.fates"))
        self._print_by_action("uses", summary.uses, lambda x: phrases().number(x, 2), 5e-3)
        out.print(say("solve.defences"), style="dim")

    def _sides(self) -> list[str]:
        game = self.start.game
        if game.is_duel:
            return [labels.fighter(name) for name in game.names]
        return [say(f"forecast.side.{side}") for side in (0, 1)]

    def _sentence(self, key: str, **values: object) -> str:
        """A fighter's name stays as it is typed, even at the start."""
        return say(key, **values) if self.start.game.is_duel else capital(say(key, **values))

    def _heading(self) -> str:
        game = self.start.game
        first, second = (
            ", ".join(labels.fighter(game.names[row]) for row in game.team(side)) for side in (0, 1)
        )
        if game.initiative:
            skill = game.rules.label(game.initiative)
            return say("solve.heading_rolled", first=first, second=second, skill=skill)
        if game.starts_at or self.start != game.start():
            return say("solve.heading_from", first=first, second=second, start=self.start)
        opener = labels.fighter(game.names[game.order[0]])
        return say("solve.heading", first=first, second=second, opener=opener)

    def _score(self) -> str:
        words, name, score = phrases(), self._sides()[0], self.solution.score
        if self.unbanned is None:
            return self._sentence("solve.score", name=name, score=words.score(score, 2))
        return self._sentence(
            "solve.score_banned",
            name=name,
            score=words.score(score, 2),
            free=words.score(self.unbanned, 2),
            change=words.number(score - self.unbanned, 2, signed=True),
        )

    def _print_by_action(
        self,
        table: str,
        figures: Sequence[Mapping[str, float]],
        spell: Callable[[float], str],
        least: float,
    ) -> None:
        rules = self.start.game.rules
        shown = [{a: spell(x) for a, x in side.items() if x >= least} for side in figures]
        rows = [
            [labels.action(action, rules), *(side.get(action, "–") for side in shown)]
            for action in dict.fromkeys((*rules.numbered_actions, *ENDINGS))
            if any(action in side for side in shown)
        ]
        if rows:
            out.print()
            header = [say(f"solve.{table}.heading"), *self._sides()]
            print_table(header, rows, title=say(f"solve.{table}.title"))


def _by_side(pair: Sequence[object]) -> dict[str, object]:
    return dict(zip(("first", "second"), pair, strict=True))


def _percent(chance: float) -> str:
    return phrases().percent(chance, 1)


def _chance(chance: float) -> str:
    """Rounding must not turn a long shot into an impossibility, or a near thing into a sure one."""
    if 1e-12 < chance < 1e-4:
        return say("solve.nearly_never")
    return say("solve.nearly_always") if 1e-12 < 1 - chance < 1e-4 else phrases().percent(chance, 2)


def _round_by(by_round: Sequence[float], share: float) -> int:
    return 1 + sum(over < share for over in accumulate(by_round))

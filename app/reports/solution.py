"""A solved fight, as an outline and as JSON."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from ...agents import Solution, Summary
from ...env.errors import TooLargeError
from ...env.model.vocabulary import ENDINGS
from ...env.play.game import Position
from ...env.words import capital, phrases, say
from . import labels
from .outline import Block, Group, Outline, Paragraph, Table, paragraphs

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

    def outline(self) -> Outline:
        game, summary = self.start.game, self.summary
        bans = [
            say("solve.banned", name=name, actions=[labels.action(a, game.rules) for a in actions])
            for name, actions in zip(self._sides(), self.banned, strict=True)
            if actions
        ]
        if isinstance(summary, TooLargeError):
            blocks = paragraphs(self._score(), say("solve.value_only", why=summary))
        else:
            blocks = list(self._course(summary))
        lede = say("solve.exact", n=self.solution.graph.positions)
        return Outline(self._heading(), lede, "", [Group("", paragraphs(*bans)), Group("", blocks)])

    def _course(self, summary: Summary) -> Iterator[Block]:
        game, (first, second) = self.start.game, self._sides()
        win, loss, draw = map(_chance, (summary.win, summary.loss, summary.draw))
        chances = {"first": first, "second": second, "win": win, "loss": loss, "draw": draw}
        half, most = (_round_by(summary.by_round, share) for share in (0.5, 0.9))
        length = say("solve.length", rounds=summary.rounds, half=half, most=most)
        yield from paragraphs(self._sentence("solve.chances", **chances), self._score(), length)
        yield self._by_action("endings", summary.endings, _percent, 5e-4)
        if summary.draws.keys() - {"draw"}:
            ways = [f"{labels.action(way)} {_chance(p)}" for way, p in summary.draws.items()]
            yield Paragraph(say("solve.draws", ways=ways))
        if game.has_roles or not game.is_duel:
            rows = [
                [labels.fighter(name), *map(_percent, fates.values())]
                for name, fates in zip(game.names, summary.fates, strict=True)
            ]
            header = [say(f"compare.fate.{fate}") for fate in summary.fates[0]]
            yield Table(
                [say("forecast.heading.fighter"), *header], rows, caption=say("solve.fates")
            )
        yield self._by_action("uses", summary.uses, lambda x: phrases().number(x, 2), 5e-3)
        yield Paragraph(say("solve.defences"), "muted")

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
            skill = game.rules.skill_label(game.initiative)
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

    def _by_action(
        self,
        table: str,
        amounts: Sequence[Mapping[str, float]],
        spell: Callable[[float], str],
        least: float,
    ) -> Table:
        rules = self.start.game.rules
        shown = [{a: spell(x) for a, x in side.items() if x >= least} for side in amounts]
        rows = [
            [labels.action(action, rules), *(side.get(action, "–") for side in shown)]
            for action in dict.fromkeys((*rules.numbered_actions, *ENDINGS))
            if any(action in side for side in shown)
        ]
        header = [say(f"solve.{table}.heading"), *self._sides()]
        return Table(header, rows, caption=say(f"solve.{table}.title"))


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

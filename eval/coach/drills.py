"""Single decisions to practise, in positions where the choice matters."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...agents import Appraisal, Rated, appraise
from ...env.errors import RandoriError, suggest
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.words import Message
from .grading import THRESHOLDS, Verdict, earns_mark, judge
from .situations import ALL_THEMES, TECHNIQUES, themes_under
from .themes import candidates, is_one_duel

TOLERANCE = 0.5
"""In a theme's positions a move is within this many points of the best, or else earns a mark."""

OWN_MISTAKE = "own_mistake"


@dataclass(frozen=True)
class Drill:
    position: Position
    theme: str
    """One of `themes_under` its rules, or `own_mistake`."""
    moves: tuple[Move, ...]
    """The legal moves, shuffled. Show them in this order."""
    exact: bool
    daily: int | None = None
    """Its number in the day's practice, from 1, if it is part of that."""


@dataclass(frozen=True)
class Answer:
    drill: Drill
    verdict: Verdict
    moves: tuple[Rated, ...]
    """Every move, best first."""

    @property
    def accepted(self) -> tuple[Move, ...]:
        """Those that a fight would grade best or good."""
        return tuple(r.move for r in self.moves if not earns_mark(self.moves[0].score - r.score))

    @property
    def correct(self) -> bool:
        return self.verdict.move in self.accepted

    @property
    def exact(self) -> bool:
        return self.verdict.exact


_BATCHES = 50
_DUELS = 8
"""The most batches of a theme in which each takes a solve."""


def check_theme(theme: str, rules: Rules) -> None:
    if theme not in (themes := themes_under(rules)):
        if theme == TECHNIQUES and rules.base == "standard":
            raise RandoriError(Message("drill.no_techniques"))
        if theme in ALL_THEMES:
            raise RandoriError(Message("drill.not_in_these_rules", theme=theme, themes=themes))
        raise RandoriError(Message("drill.no_theme", theme=theme, hint=suggest(theme, themes)))


def theme_drill(
    theme: str | None,
    rng: np.random.Generator,
    *,
    exact: bool,
    rules: Rules | None = None,
    fighters: Sequence[Fighter] = (),
) -> Drill:
    """A fresh position between two fighters of the rules. With no theme, any that those have.

    `fighters` are the user's own. A blank book deals those that fit it, beside any shipped ones.
    """
    rules = rules or Rules()
    if theme:
        check_theme(theme, rules)
    for one in [theme] if theme else rng.permutation(themes_under(rules)).tolist():
        if drill := _drill_on(one, rules, fighters, rng, exact):
            return drill
    raise RandoriError(Message("drill.none_found", theme=theme or one))


def _drill_on(
    theme: str, rules: Rules, fighters: Sequence[Fighter], rng: np.random.Generator, exact: bool
) -> Drill | None:
    one_duel = is_one_duel(theme, rules)
    for _ in range(_DUELS if one_duel else _BATCHES):
        # The network sifts the candidates, so that a duel is solved only when it shows promise.
        by_answer: dict[str, Position] = {}
        for position in candidates(theme, rules, fighters, rng):
            if matters(estimate := appraise(position, exact=exact and one_duel)):
                by_answer.setdefault(estimate.moves[0].move.action, position)
        # Each answer is as likely as any other, or a theme's commonest would be worth guessing.
        for action in rng.permutation(list(by_answer)):
            appraisal = appraise(by_answer[action], exact=exact)
            if matters(appraisal):
                return drill_at(by_answer[action], theme, rng, appraisal.exact)
    return None


def answer(drill: Drill, move: Move | str, *, exact: bool) -> Answer:
    position = drill.position
    appraisal = appraise(position, exact=exact)
    verdict = judge(position, position.move_of(position.code(move)), appraisal, position)
    return Answer(drill, verdict, appraisal.moves)


def drill_at(position: Position, theme: str, rng: np.random.Generator, exact: bool) -> Drill:
    moves = position.moves()
    return Drill(position, theme, tuple(moves[at] for at in rng.permutation(len(moves))), exact)


def matters(appraisal: Appraisal) -> bool:
    """The fight is still open, and every wrong move is clearly wrong: no coin flips."""
    best = appraisal.moves[0].score
    losses = [best - rated.score for rated in appraisal.moves if best - rated.score > TOLERANCE]
    return 10 <= best <= 95 and bool(losses) and min(losses) >= THRESHOLDS["doubtful"]

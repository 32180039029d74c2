"""Single decisions to practise, in positions where the choice matters."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ...agents import Appraisal, Rated, appraise
from ...env.errors import RandoriError, suggest
from ...env.files import load_roster
from ...env.model.fighters import Fighter
from ...env.play.game import Game, Position
from ...env.play.moves import Move
from ...env.words import Message
from .grading import THRESHOLDS, Verdict, earns_mark, judge

TOLERANCE = 0.5
"""In a theme's positions a move is within this many points of the best, or else earns a mark."""

OWN_MISTAKE = "own_mistake"


@dataclass(frozen=True)
class Drill:
    position: Position
    theme: str
    """One of THEMES, or `own_mistake`."""
    moves: tuple[Move, ...]
    """The legal moves, shuffled. Show them in this order."""
    exact: bool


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


class _Setting(NamedTuple):
    """A position text in which A decides, with {a} and {b} for the healths, and who is armed."""

    text: str
    armed: bool | None = None
    against_armed: bool | None = None

    def suits(self, me: Fighter, foe: Fighter) -> bool:
        wanted = (self.armed, me), (self.against_armed, foe)
        return all(armed in (None, fighter.weapon is not None) for armed, fighter in wanted)


_THEMES = {
    "closing": (
        _Setting("A{a} B{b}t2 A-B approached", armed=False, against_armed=True),
        _Setting("A{a} B{b}t1 A-B approached", armed=False, against_armed=True),
        _Setting("A{a} B{b}t1", armed=True, against_armed=True),
    ),
    "keeping_distance": (
        _Setting("A{a}t1 B{b} turn:B approach:A", armed=True, against_armed=False),
        _Setting("A{a} B{b}t1 A-B", armed=True, against_armed=False),
    ),
    "escaping_choke": tuple(_Setting(f"A{{a}}b{lost} B{{b}}t1 B:throat:A") for lost in range(4)),
    "breaking_free": (_Setting("A{a} B{b}t1 B:body:A"), _Setting("A{a} B{b}t1 B:body:A A:body:B")),
    "using_grip": (_Setting("A{a} B{b}t1 A:body:B"), _Setting("A{a} B{b}t1 A:throat:B")),
    "on_the_ground": (
        _Setting("A{a}p B{b}t1 A-B"),
        _Setting("A{a}p B{b}t1 B:body:A"),
        _Setting("A{a}p B{b}t1p A-B"),
    ),
    "pressing": (_Setting("A{a} B{b}t1p A-B"), _Setting("A{a} B{b} A-B")),
    "defending": tuple(
        _Setting(f"A{{a}}{token} B{{b}}t1 A-B turn:B strike:A:{successes}")
        for token in ("", "t1")
        for successes in (1, 2)
    ),
}
THEMES = tuple(_THEMES)

_BATCHES = 50
_PAIRINGS_TRIED = 12
_HEALTHS_TRIED = 4


def theme_drill(theme: str | None, rng: np.random.Generator, *, exact: bool) -> Drill:
    """A fresh position between two shipped fighters. With no theme, any theme."""
    theme = theme or THEMES[rng.integers(len(THEMES))]
    if theme not in _THEMES:
        raise RandoriError(Message("drill.no_theme", theme=theme, hint=suggest(theme, THEMES)))
    for _ in range(_BATCHES):
        # The network sifts the candidates, so that a duel is solved only when it shows promise.
        by_answer: dict[str, Position] = {}
        for position in _candidates(_THEMES[theme], rng):
            if matters(estimate := appraise(position, exact=False)):
                by_answer.setdefault(estimate.moves[0].move.action, position)
        # Each answer is as likely as any other, or a theme's commonest would be worth guessing.
        for action in rng.permutation(list(by_answer)):
            appraisal = appraise(by_answer[action], exact=exact)
            if matters(appraisal):
                return drill_at(by_answer[action], theme, rng, appraisal.exact)
    raise RandoriError(Message("drill.none_found", theme=theme))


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


def _candidates(moments: Sequence[_Setting], rng: np.random.Generator) -> Iterator[Position]:
    for _ in range(_PAIRINGS_TRIED):
        moment = moments[int(rng.integers(len(moments)))]
        pairings = [pair for pair in permutations(_roster(), 2) if moment.suits(*pair)]
        game = Game.duel(*pairings[rng.integers(len(pairings))])
        for _ in range(_HEALTHS_TRIED):
            a, b = (rng.integers(2, fighter.health + 1) for fighter in game.fighters)
            yield Position.parse(game, f"r{rng.integers(3, 6)} {moment.text.format(a=a, b=b)}")


@functools.cache
def _roster() -> tuple[Fighter, ...]:
    return tuple(load_roster(None))

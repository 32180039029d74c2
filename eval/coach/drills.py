"""Single decisions to practise, in positions where the choice matters."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from ...agents import Appraisal, Rated, appraise
from ...env.errors import RandoriError, suggest
from ...env.fighters import Fighter
from ...env.files import load_roster
from ...env.game import Game
from ...env.moves import Move
from ...env.position import Position
from .grading import THRESHOLDS, Verdict, judge

TOLERANCE = 0.5
"""A move within this many points of the best is a right answer."""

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
        return tuple(r.move for r in self.moves if self.moves[0].score - r.score <= TOLERANCE)

    @property
    def correct(self) -> bool:
        return self.verdict.move in self.accepted

    @property
    def exact(self) -> bool:
        return self.verdict.exact


@dataclass(frozen=True)
class _Theme:
    """Who meets, and the moments to draw from, in which fighter A decides."""

    pairing: Callable[[Fighter, Fighter], bool]
    moments: tuple[str, ...]
    """Position texts; {a} and {b} stand for the healths."""


def _anyone(me: Fighter, foe: Fighter) -> bool:
    return True


def _bare_against_armed(me: Fighter, foe: Fighter) -> bool:
    return me.weapon is None and foe.weapon is not None


def _armed_against_bare(me: Fighter, foe: Fighter) -> bool:
    return _bare_against_armed(foe, me)


_THEMES = {
    "closing": _Theme(
        _bare_against_armed, ("A{a} B{b}t2 A-B approached", "A{a} B{b}t1 A-B approached")
    ),
    "keeping_distance": _Theme(
        _armed_against_bare, ("A{a}t1 B{b} turn:B approach:A", "A{a} B{b}t1 A-B")
    ),
    "escaping_choke": _Theme(
        _anyone, tuple(f"A{{a}}b{lost} B{{b}}t1 B:throat:A" for lost in range(4))
    ),
    "breaking_free": _Theme(_anyone, ("A{a} B{b}t1 B:body:A", "A{a} B{b}t1 B:body:A A:body:B")),
    "using_grip": _Theme(_anyone, ("A{a} B{b}t1 A:body:B", "A{a} B{b}t1 A:throat:B")),
    "on_the_ground": _Theme(_anyone, ("A{a}p B{b}t1 A-B",)),
    "pressing": _Theme(_anyone, ("A{a} B{b}t1p A-B", "A{a} B{b} A-B")),
}
THEMES = tuple(_THEMES)

_TRIES_A_PAIRING = 12


def theme_drill(theme: str | None, rng: np.random.Generator, *, exact: bool) -> Drill:
    """A fresh position between two shipped fighters. With no theme, any theme."""
    theme = theme or THEMES[rng.integers(len(THEMES))]
    if theme not in _THEMES:
        raise RandoriError(f"There is no theme '{theme}'. {suggest(theme, THEMES)}")
    # The network sifts the candidates, so that a duel is solved only when it shows promise.
    for position in _candidates(_THEMES[theme], rng):
        if matters(appraise(position, exact=False)):
            appraisal = appraise(position, exact=exact)
            if matters(appraisal):
                return drill_at(position, theme, rng, appraisal.exact)
    raise RandoriError(f"No position was found for the theme '{theme}'. Try again.")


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


def _candidates(theme: _Theme, rng: np.random.Generator) -> Iterator[Position]:
    pairings = [pair for pair in permutations(_roster(), 2) if theme.pairing(*pair)]
    for index in rng.permutation(len(pairings)):
        me, foe = pairings[index]
        game = Game.duel(me, foe)
        moment = theme.moments[rng.integers(len(theme.moments))]
        for _ in range(_TRIES_A_PAIRING):
            a, b = (rng.integers(2, fighter.health + 1) for fighter in (me, foe))
            yield Position.parse(game, f"r{rng.integers(3, 6)} " + moment.format(a=a, b=b))


@functools.cache
def _roster() -> tuple[Fighter, ...]:
    return tuple(load_roster(None))

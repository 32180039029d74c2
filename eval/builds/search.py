"""The equilibrium mix of builds by double oracle, and the best build against given enemies.

A build's score against another is the mean over both orders of turns, so the game of choosing
builds is symmetric and its value is 50. Best responses are first sought by hill climbing, which is
cheap but can miss. What it ends with is then proved against every build. Nothing is assumed of a
build from its dice: it is passed over only once it could not catch up even by winning every duel
that is left.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...env.errors import TooLargeError
from ...env.model.fighters import Fighter
from ...env.words import Message
from ..balance.duels import Challenge
from ..balance.lab import Lab
from ..balance.plans import equilibrium
from .space import Space

TIE = 1e-6  # points
CLOSE = 0.05  # builds that are nearer than this show the same score, and are said to tie
RANKED = 5
BLOCK = 256  # builds tried together in a proof, which ends at the first block that refutes the mix

Opponents = Sequence[tuple[Fighter, float]]
"""Opponents, each with the chance to meet it."""


class Scored(NamedTuple):
    sheet: Fighter
    score: float


@dataclass(frozen=True)
class Search:
    space: Space
    mix: Opponents
    """The builds to choose, with shares that sum to one, the greatest first."""
    opponents: Opponents
    """The mix itself, or the enemies that were given."""
    best_reply: Scored
    """Of all the builds, the one that scores most against the opponents."""
    runners_up: list[Scored]
    """The best of those outside the mix."""
    ties: list[Fighter]
    """All those outside the mix that do as well against the opponents."""
    table: list[list[float]]
    """The score of each build of the mix against each opponent."""
    duels: int
    """How many were solved, or found in the cache."""

    @property
    def is_equilibrium(self) -> bool:
        return self.opponents is self.mix


class _Oracle:
    """Scores of builds, known by their places in the space."""

    def __init__(self, space: Space, lab: Lab) -> None:
        self.space, self.lab = space, lab
        self.asked: set[tuple[int, Fighter, int]] = set()

    def duels(self, asked: Sequence[tuple[int, Fighter, int]]) -> list[float]:
        self.asked.update(asked)
        duels = [Challenge(self.space.builds[build], foe, side) for build, foe, side in asked]
        scores = [score for score in self.lab.scores(duels, self.space.rules) if score is not None]
        if len(scores) < len(duels):
            raise self.lab.refusal or TooLargeError()
        return scores

    def table(self, builds: Sequence[int], foes: Sequence[Fighter]) -> list[list[float]]:
        scores = iter(
            self.duels([(b, foe, side) for b in builds for foe in foes for side in (0, 1)])
        )
        return [[(next(scores) + next(scores)) / 2 for _ in foes] for _ in builds]

    def above(self, floor: float, builds: Iterable[int], field: Opponents) -> dict[int, float]:
        """The exact scores of the builds that reach the floor, by branch and bound."""
        ceilings = dict.fromkeys(builds, 100.0)
        # The likeliest opponents, and moving second, bring a ceiling down fastest.
        for foe, share in sorted(field, key=lambda met: -met[1]):
            for side in (1, 0):
                scores = self.duels([(build, foe, side) for build in ceilings])
                lowered = (
                    (build, ceiling - share * (100 - score) / 2)
                    for (build, ceiling), score in zip(ceilings.items(), scores, strict=True)
                )
                ceilings = {build: ceiling for build, ceiling in lowered if ceiling >= floor - TIE}
        return ceilings

    def climb(self, starts: Iterable[int], field: Opponents) -> dict[int, float]:
        """The scores met on the way from the best start to a build with no better neighbour."""
        scores, top = self.above(0, starts, field), None
        while (best := _best(scores)[0]) != top:
            top = best
            scores |= self.above(0, (b for b in self.space.near(top) if b not in scores), field)
        return scores

    def prove(
        self, scores: dict[int, float], field: Opponents, ranked: int, enough: float
    ) -> dict[int, float]:
        """Add every build that belongs among the `ranked` best, or stop at one above `enough`."""
        waiting = [build for build in range(len(self.space.builds)) if build not in scores]
        random.Random(0).shuffle(waiting)  # so that a better region is met early
        with self.lab.stage(Message("builds.stage.proof", n=len(self.space.builds)), len(waiting)):
            for at in range(0, len(waiting), BLOCK):
                floor = scores[_best(scores)[ranked - 1]] if len(scores) >= ranked else 0
                floor = min(floor, max(scores.values()) - CLOSE)
                with self.lab.uncounted():
                    scores = scores | self.above(floor, waiting[at : at + BLOCK], field)
                self.lab.reach(min(at + BLOCK, len(waiting)), len(waiting))
                if max(scores.values()) > enough:
                    break
        return scores

    def result(
        self, shares: dict[int, float], scores: dict[int, float], foes: Opponents | None
    ) -> Search:
        sheets, ranking = self.space.builds, _best(scores)
        mix = [(sheets[build], share) for build, share in shares.items()]
        opponents = mix if foes is None else foes
        outsiders = [build for build in ranking if build not in shares][:RANKED]
        best, *others = (Scored(sheets[b], scores[b]) for b in (ranking[0], *outsiders))
        table = self.table(list(shares), [foe for foe, _ in opponents])
        ties = [sheets[b] for b in ranking if b not in shares and scores[b] > best.score - CLOSE]
        return Search(self.space, mix, opponents, best, others, ties, table, len(self.asked))


def _best(scores: dict[int, float]) -> list[int]:
    return sorted(scores, key=lambda build: (-round(scores[build], 7), build))


def find_mix(space: Space, lab: Lab | None = None) -> Search:
    """The shares in which to choose builds so that no build scores over 50 against them."""
    oracle, pool = _Oracle(space, lab or Lab()), space.landmarks()
    while True:
        with oracle.lab.stage(Message("builds.stage.replies", n=len(pool))):
            mix = equilibrium(oracle.table(pool, [space.builds[build] for build in pool]))
            kept = {build: share for build, share in zip(pool, mix, strict=True) if share > 1e-9}
            shares = {build: kept[build] / sum(kept.values()) for build in _best(kept)}
            field = [(space.builds[build], share) for build, share in shares.items()]
            near = (other for build in shares for other in space.near(build))
            scores = oracle.climb([*pool, *near], field)
        # The linear program's own rounding must not count as a refutation.
        enough = max(50, *(scores[build] for build in pool)) + TIE
        if max(scores.values()) <= enough:
            scores = oracle.prove(scores, field, len(shares) + RANKED, enough)
            if max(scores.values()) <= enough:
                return oracle.result(shares, scores, None)
        pool.append(_best(scores)[0])


def find_best(space: Space, enemies: Sequence[Fighter], lab: Lab | None = None) -> Search:
    """The build with the best average score against some enemies."""
    oracle, field = _Oracle(space, lab or Lab()), [(foe, 1 / len(enemies)) for foe in enemies]
    with oracle.lab.stage(Message("builds.stage.climb")):
        scores = oracle.climb(space.landmarks(), field)
    scores = oracle.prove(scores, field, 1 + RANKED, enough=float("inf"))
    return oracle.result({_best(scores)[0]: 1.0}, scores, field)

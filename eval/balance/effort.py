"""A rough forecast of how long a study will take, before any of it is done."""

import time
from dataclasses import dataclass
from statistics import fmean

from ...agents.solver import forget, solve
from ...agents.solver.solving import graph_of
from ...env.errors import TooLargeError
from ...env.model.fighters import Fighter
from ...env.play.game import Game
from .actions import single_bans
from .duels import is_contested
from .prices import priced_in
from .readings import other_readings
from .report import QUICK_PAIRS
from .study import Study, duels_of

PROBED_PAIRS = 8
PROBE_SECONDS = 0.15

# Work is counted in graphs built, and in solves for a value alone on a graph that is there
# already. Which of the two costs more depends on the rules, so both are timed.
RECORD = 4
BAN = 0.4  # many bans shrink the graph, or need no solve at all
DOUBTFUL_BANS = 2
REMEDIES = 40  # duels, whatever the roster
LEVEL = 12
MIX_SIZE = 2


@dataclass(frozen=True)
class Pace:
    """Seconds of one core of this machine. The methods give them for one pair of the study."""

    study: Study
    build: float
    solve: float
    contested: float
    """The share of duels that are."""
    duels: float
    """In a pair, on average: a fighter and its double have one."""

    @classmethod
    def of(cls, study: Study) -> "Pace":
        """From a few of its duels."""
        novice = Fighter(name="x", melee=1, dodge=1, athletics=1, acrobatics=1, health=1)
        _timed(Game.duel(novice, novice))  # loading compiled code is no part of the pace
        builds, solves, close = list[float](), list[float](), 1
        for pair in study.pairs[:PROBED_PAIRS]:
            build, value, score = _timed(study.game(pair))
            builds, solves = [*builds, build], [*solves, value]
            close += is_contested(score, study.thresholds.contested)
            if sum(builds) + sum(solves) > PROBE_SECONDS and len(builds) > 2:
                break
        duels = fmean(len(duels_of(pair)) for pair in study.pairs)
        return cls(study, fmean(builds), fmean(solves), close / (len(builds) + 1), duels)

    @property
    def score(self) -> float:
        return self.build + self.solve

    def survey(self) -> float:
        """Its duels with the costs of their plans."""
        plans = self.contested * 2 * len(self.study.plans)
        return self.duels * (2 * self.build + self.solve * (RECORD + BAN * plans))

    def report(self, pairs: int, quick: bool, against: bool, combined: bool) -> float:
        study, ban = self.study, self.duels * self.solve * BAN
        findings = self.survey() + ban * 2 * DOUBTFUL_BANS
        weighed = min(1, QUICK_PAIRS / pairs) if quick else 1
        weighing = ban * 2 * len(single_bans(study.rules)) * weighed
        table = ban * self.contested * len(study.plans) * (len(study.plans) - 1)
        goods = len(priced_in(study)) + len(study.rules.counters)
        prices = self.duels * self.contested * 2 * goods * self.score
        readings = 0 if quick else len(other_readings(study.rules, combined))
        analysis = findings + weighing + table + prices
        remedies = REMEDIES * self.score / pairs
        return analysis * (1 + against) + remedies + (findings + prices / 2) * readings

    def level(self) -> float:
        """Between players of a level, with its traps."""
        solves = 3 + self.contested * 2 * (1 + len(self.study.plans))
        return self.duels * (2 * self.build + LEVEL * solves * self.solve)

    def search(self, builds: int, enemies: int) -> float:
        """For a whole search of builds; with no enemies, of their mix."""
        return 2 * self.score * builds * (enemies or MIX_SIZE)


def _timed(game: Game) -> tuple[float, float, float]:
    """The seconds for its graph and for its value, and the score."""
    # Processor time, or a moment's load on the machine would turn a short run away as too long.
    forget()
    began = time.thread_time()
    try:
        graph_of(game)
        built = time.thread_time()
        score = solve(game).score
    except TooLargeError:
        return time.thread_time() - began, 0.0, 0.0  # it will be left out
    return built - began, time.thread_time() - built, score

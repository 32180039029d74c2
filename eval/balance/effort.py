"""A rough forecast of how long a study will take, before any of it is done."""

import time
from statistics import fmean

from ...agents.solver import solve
from ...agents.solver.solving import graph_of
from ...env.errors import TooLargeError
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play.game import Game
from .actions import bans_to_try
from .duels import score_of
from .prices import purchases
from .readings import other_readings
from .report import QUICK_PAIRS
from .study import Study

PROBED_PAIRS = 20

# Work is counted in solves for a value alone, on a graph that is there already. These counts are
# typical of the shipped fighters.
RECORD = 6
SCORE = 1.3
CONTESTED = 0.6
DOUBTFUL_BANS = 2
BARE_HANDS_LEVELS = 10
LEVEL = 12
MIX_SIZE = 2


def survey_solves(study: Study) -> float:
    """The work for one duel with the costs of its plans."""
    return RECORD + CONTESTED * 2 * len(study.plans)


def report_solves(study: Study, pairs: int, quick: bool, against: bool, combined: bool) -> float:
    """The work for one duel of a report."""
    findings = survey_solves(study) + 2 * DOUBTFUL_BANS
    weighing = 2 * len(bans_to_try(study.rules)) * min(1, QUICK_PAIRS / pairs if quick else 1)
    prices = SCORE * CONTESTED * 2 * (len(purchases(study.rules)) + len(study.rules.counters))
    solves = (findings + weighing + prices + CONTESTED * len(study.plans) ** 2) * (1 + against)
    if not quick and study.rules.base == "standard":
        solves += SCORE * BARE_HANDS_LEVELS * 2 * len(study.rules.weapons) / pairs
        solves += (findings + prices / 2) * len(other_readings(study.rules, combined))
    return solves


def level_solves(study: Study) -> float:
    """The work for one duel between players of a level, with its traps."""
    return LEVEL * (3 + CONTESTED * 2 * (1 + len(study.plans)))


def search_solves(builds: int, enemies: int) -> float:
    """The work for one order of turns of a search of builds; with no enemies, for their mix."""
    return SCORE * builds * (enemies or MIX_SIZE)


def seconds_per_pair(study: Study) -> float:
    """What a value in both orders takes one core of this machine, from the duels' sizes."""
    novice = Fighter(name="x", melee=1, dodge=1, athletics=1, acrobatics=1, health=1)
    score_of(novice, novice, Rules())  # compiling is no part of the pace
    yardstick = Fighter(name="x", melee=7, dodge=5, athletics=6, acrobatics=4, health=10)
    # Processor time, or a moment's load on the machine would turn a short run away as too long.
    game, began = Game.duel(yardstick, yardstick), time.thread_time()
    solve(game).value  # noqa: B018
    pace = (time.thread_time() - began) / _size(game)
    return 2 * pace * fmean(_size(study.game(pair)) for pair in study.pairs[:PROBED_PAIRS])


def _size(game: Game) -> float:
    try:
        graph = graph_of(game)
    except TooLargeError:
        return 0.0  # it will be left out
    return float(len(graph.parts.pieces) * graph.width * graph.rounds)

"""A rough forecast of how long a study will take, before any of it is done."""

import time
from statistics import fmean

from ...agents.solver import forget, solve
from ...agents.solver.expansion import OUTCOMES
from ...agents.solver.graph import measure
from ...env.errors import TooLargeError
from ...env.model.fighters import Fighter
from ...env.play.game import Game, rulebook
from .actions import bans_to_try
from .prices import purchases
from .readings import other_readings
from .report import QUICK_PAIRS
from .runners import warm_up
from .study import Study

PROBED_PAIRS = 20

# Work is counted in first solves of a duel. These shares are typical of the shipped fighters.
BAN = 0.3
CONTESTED = 0.6
DOUBTFUL_BANS = 3
BARE_HANDS_LEVELS = 10


def survey_solves(study: Study) -> float:
    """The work for one duel with the costs of its plans."""
    return 1 + BAN * CONTESTED * 2 * len(study.plans)


def report_solves(study: Study, pairs: int, quick: bool, against: bool, combined: bool) -> float:
    """The work for one duel of a report."""
    findings = survey_solves(study) + BAN * 2 * DOUBTFUL_BANS
    weighing = BAN * 2 * len(bans_to_try(study.rules)) * min(1, QUICK_PAIRS / pairs if quick else 1)
    solves = (findings + weighing + BAN * CONTESTED * len(study.plans) ** 2) * (1 + against)
    if not quick:
        solves += CONTESTED * 2 * len(purchases(study.rules))
        solves += BARE_HANDS_LEVELS * 2 * len(study.rules.weapons) / pairs
        solves += findings * len(other_readings(study.rules, combined))
    return solves


def seconds_per_pair(study: Study) -> float:
    """What a first solve in both orders takes one core of this machine, from the duels' sizes."""
    warm_up()
    forget()
    yardstick = Fighter(name="x", melee=7, dodge=5, athletics=6, acrobatics=4, health=10)
    # Processor time, or a moment's load on the machine would turn a short run away as too long.
    game, began = Game.duel(yardstick, yardstick), time.thread_time()
    solve(game)
    pace = (time.thread_time() - began) / _size(game)
    return 2 * pace * fmean(_size(study.game(pair)) for pair in study.pairs[:PROBED_PAIRS])


def _size(game: Game) -> float:
    try:
        outcomes = float(measure(rulebook(game.rules), game.opening)[OUTCOMES])
    except TooLargeError:
        return 0.0  # it will be left out
    # Laying the positions out costs about as much as sixty passes over them.
    return outcomes * (60 + game.rules.round_limit)

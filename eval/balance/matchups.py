"""Who beats whom, how long it takes and how it ends."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .averages import Statistic, best_first, by_pair, mean
from .study import Pairing
from .survey import Survey


@dataclass(frozen=True)
class Matchups:
    """Every average takes both orders of turns."""

    scores: dict[str, dict[str, float]]
    rounds: dict[str, dict[str, float]]
    edges: dict[str, dict[str, float]]
    ranking: dict[str, Statistic]
    """Each fighter's average score against the others, best first."""
    first_move_edge: Statistic
    """A fighter's score when moving first, less its score when moving second."""
    mean_rounds: Statistic
    draws: Statistic
    """In percent, like the two below."""
    endings: dict[str, Statistic]
    by_round: list[float]


def edge(survey: Survey, pairing: Pairing) -> float:
    return survey.score(pairing._replace(side=0)) - survey.score(pairing._replace(side=1))


def describe_matchups(survey: Survey) -> Matchups:
    sampled, pairings = survey.study.sampled, survey.pairings

    def overall(measure: Callable[[Pairing], float], among: list[Pairing] = pairings) -> Statistic:
        return mean({pairing: measure(pairing) for pairing in among}, sampled)

    def table(measure: Callable[[Pairing], float]) -> dict[str, dict[str, float]]:
        return by_pair({pairing: measure(pairing) for pairing in pairings})

    def ends_by(action: str) -> Statistic:
        return overall(lambda p: 100 * sum(e.get(action, 0) for e in survey.record(p).endings))

    rivals = defaultdict(list)
    for pairing in pairings:
        if pairing.fighter != pairing.opponent:
            rivals[pairing.fighter].append(pairing)
    records = [survey.record(pairing) for pairing in pairings]
    finishers = sorted({action for record in records for side in record.endings for action in side})
    return Matchups(
        scores=table(survey.score),
        rounds=table(lambda p: survey.record(p).rounds),
        edges=table(lambda p: edge(survey, p)),
        ranking=best_first({name: overall(survey.score, met) for name, met in rivals.items()}),
        first_move_edge=overall(lambda p: edge(survey, p)),
        mean_rounds=overall(lambda p: survey.record(p).rounds),
        draws=overall(lambda p: 100 * survey.record(p).draw),
        endings=best_first({action: ends_by(action) for action in finishers}),
        by_round=(100 * np.mean([record.by_round for record in records], axis=0)).tolist(),
    )

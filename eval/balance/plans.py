"""What keeping to a plan costs, what beats it, and how the plans fare against each other."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from scipy.optimize import linprog

from .averages import Statistic, average_by, mean, percent
from .study import Pairing
from .survey import Survey


@dataclass(frozen=True)
class Counter:
    """The opponent who takes the most points from a plan, over all the pairings where it fails."""

    opponent: str
    cost: float
    """On average, over the contested pairings with that opponent."""
    reply: str | None
    """The plan that does best against it, over the same pairings."""
    worst: Pairing
    worst_cost: float


@dataclass(frozen=True)
class PlanResult:
    """Over the contested pairings."""

    name: str
    attacks: tuple[str, ...]
    enough_in: int
    share: Statistic
    mean_cost: Statistic
    least_cost: float
    greatest_cost: float
    dominant: bool
    weak: bool
    cost_by_fighter: dict[str, float]
    counter: Counter | None


@dataclass(frozen=True)
class PlanTable:
    scores: dict[str, dict[str, Statistic]]
    """A fighter's average score with one plan against an opponent with another."""
    mix: dict[str, float]
    """The percentages of an equilibrium, for players who pick a plan before seeing the sheets."""


def judge_plans(survey: Survey) -> list[PlanResult]:
    """Nothing can be said of plans where no pairing is contested."""
    return [_judge(survey, plan) for plan in survey.study.plans] if survey.contested else []


def _judge(survey: Survey, plan: str) -> PlanResult:
    study, limits = survey.study, survey.study.thresholds
    costs = {pairing: survey.costs[study.ban_of(plan)][pairing] for pairing in survey.contested}
    enough = {pairing: cost < limits.plan_cost for pairing, cost in costs.items()}
    share, mean_cost = percent(enough, study.sampled), mean(costs, study.sampled)
    failures = [pairing for pairing in costs if not enough[pairing]]
    return PlanResult(
        name=plan,
        attacks=study.plans[plan],
        enough_in=sum(enough.values()),
        share=share,
        mean_cost=mean_cost,
        least_cost=min(costs.values()),
        greatest_cost=max(costs.values()),
        dominant=share >= limits.dominant_share and not study.is_only_way(plan),
        weak=share < limits.weak_share,
        cost_by_fighter=average_by("fighter", costs),
        counter=_counter(survey, plan, costs, failures) if failures else None,
    )


def _counter(
    survey: Survey, plan: str, costs: dict[Pairing, float], failures: list[Pairing]
) -> Counter:
    study, by_opponent = survey.study, average_by("opponent", costs)
    # By the total, for an average would crown a weakling who has just one close fight.
    taken: dict[str, float] = defaultdict(float)
    for pairing in failures:
        taken[pairing.opponent] += costs[pairing]
    opponent = max(taken, key=taken.__getitem__)
    worst = max((p for p in failures if p.opponent == opponent), key=costs.__getitem__)

    def held_to(reply: str) -> float:
        return fmean(survey.score(p, study.ban_of(plan), study.ban_of(reply)) for p in failures)

    reply = min(study.plans, key=held_to) if survey.scope.plan_table else None
    return Counter(opponent, by_opponent[opponent], reply, worst, costs[worst])


def plan_table(survey: Survey) -> PlanTable | None:
    if not (survey.contested and survey.scope.plan_table and survey.study.plans):
        return None
    study = survey.study

    def score(mine: str, theirs: str) -> Statistic:
        bans = study.ban_of(mine), study.ban_of(theirs)
        return mean({p: survey.score(p, *bans) for p in survey.contested}, study.sampled)

    scores = {mine: {theirs: score(mine, theirs) for theirs in study.plans} for mine in study.plans}
    mix = equilibrium([list(row.values()) for row in scores.values()])
    return PlanTable(scores, {plan: 100 * part for plan, part in zip(scores, mix, strict=True)})


def equilibrium(payoffs: Sequence[Sequence[float]]) -> list[float]:
    """The maximin mix of the rows of a payoff matrix, shape (rows, columns)."""
    table = np.array(payoffs)
    rows, columns = table.shape
    # The unknowns are each row's share and, last, the score that the mix is sure of.
    best = linprog(
        c=[0] * rows + [-1],
        A_ub=np.hstack([-table.T, np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, 1)] * rows + [(None, None)],
    )
    return [max(0.0, float(share)) for share in best.x[:rows]]

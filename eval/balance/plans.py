"""What keeping to a plan costs, what beats it, and how the plans fare against each other."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linprog

from .averages import Statistic, average_by, mean, percent
from .repertoire import plans_of
from .study import Pairing
from .survey import Survey


@dataclass(frozen=True)
class Counter:
    """The opponent who takes the most points from a plan, over all the pairings where it fails."""

    opponent: str
    cost: float
    """On average, over the contested pairings with that opponent."""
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
    same_as: str | None
    """A simpler plan that does as well, because the attacks that this one adds are no use."""


@dataclass(frozen=True)
class PlanTable:
    scores: dict[str, dict[str, Statistic]]
    """A fighter's average score with one plan against an opponent with another."""
    mix: dict[str, float]
    """The percentages of an equilibrium, for players who pick a plan before seeing the sheets.
    Of plans that tie, the simpler is picked."""


def judge_plans(survey: Survey) -> list[PlanResult]:
    """Nothing can be said of plans where no pairing is contested."""
    return [_judge(survey, plan) for plan in survey.study.plans] if survey.contested else []


def _judge(survey: Survey, plan: str) -> PlanResult:
    study, limits = survey.study, survey.study.thresholds
    tried = survey.costs[study.ban_of(plan)]
    costs = {pairing: tried[pairing] for pairing in survey.contested}
    enough = {pairing: cost < limits.plan_cost for pairing, cost in costs.items()}
    share, mean_cost = percent(enough, study.sampled), mean(costs, study.sampled)
    failures = [pairing for pairing in costs if not enough[pairing]]
    same_as = _simpler(survey, plan)
    return PlanResult(
        name=plan,
        attacks=study.plans[plan],
        enough_in=sum(enough.values()),
        share=share,
        mean_cost=mean_cost,
        least_cost=min(costs.values()),
        greatest_cost=max(costs.values()),
        dominant=share >= limits.dominant_share and not (same_as or study.is_only_way(plan)),
        weak=share < limits.weak_share,
        cost_by_fighter=average_by("fighter", costs),
        counter=_counter(costs, failures) if failures else None,
        same_as=same_as,
    )


def _simpler(survey: Survey, plan: str) -> str | None:
    """Only of a plan that the rules gave: one that was given by hand is judged as it is."""
    study, least = survey.study, survey.study.thresholds.dead_worth
    attacks, costs = set(study.plans[plan]), survey.costs[study.ban_of(plan)]
    derived = [name for name, its in study.plans.items() if plans_of(study.rules).get(name) == its]
    for other in sorted(derived, key=lambda name: len(study.plans[name])) * (plan in derived):
        if study.plans[other] and set(study.plans[other]) < attacks:
            theirs = survey.costs[study.ban_of(other)]
            added = [frozenset({attack}) for attack in attacks.difference(study.plans[other])]
            are_dead = all(ban in survey.scope.bans and not survey.matters(ban) for ban in added)
            if are_dead or all(theirs[p] - costs[p] < least for p in survey.contested):
                return other
    return None


def _counter(costs: dict[Pairing, float], failures: list[Pairing]) -> Counter:
    by_opponent = average_by("opponent", costs)
    # By the total, for an average would crown a weakling who has just one close fight.
    taken: dict[str, float] = defaultdict(float)
    for pairing in failures:
        taken[pairing.opponent] += costs[pairing]
    opponent = max(taken, key=taken.__getitem__)
    worst = max((p for p in failures if p.opponent == opponent), key=costs.__getitem__)
    return Counter(opponent, by_opponent[opponent], worst, costs[worst])


def plan_table(survey: Survey, plans: Sequence[PlanResult]) -> PlanTable | None:
    if not (plans and survey.scope.plan_table):
        return None
    study = survey.study

    bans = {plan: study.ban_of(plan) for plan in study.plans}

    def score(mine: str, theirs: str) -> Statistic:
        if mine == theirs:  # each duel counts from both sides
            return Statistic(50)
        both = bans[mine], bans[theirs]
        return mean({p: survey.score(p, *both) for p in survey.contested}, study.sampled)

    scores = {mine: {theirs: score(mine, theirs) for theirs in study.plans} for mine in study.plans}
    rivals: list[str] = []
    least = study.thresholds.dead_worth
    for plan in sorted(plans, key=lambda plan: len(plan.attacks)):
        row = scores[plan.name]
        is_matched = any(all(row[b] < scores[a][b] + least for b in row) for a in rivals)
        rivals += [] if plan.same_as or is_matched else [plan.name]
    mix = equilibrium([[scores[mine][theirs] for theirs in rivals] for mine in rivals])
    shares = {plan: 100 * part for plan, part in zip(rivals, mix, strict=True)}
    return PlanTable(scores, dict.fromkeys(scores, 0.0) | shares)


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

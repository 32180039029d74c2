"""The same fights at every value of one or two knobs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from ...env.errors import RandoriError
from ...env.words import Message
from .averages import Statistic
from .flaws import standoffs
from .knobs import Knob, Value, turn
from .lab import Lab
from .matchups import describe_matchups
from .plans import judge_plans
from .study import Study
from .survey import Scope, Survey, jobs_for

MAX_POINTS = 400


@dataclass(frozen=True)
class SweepPoint:
    values: tuple[Value, ...]
    scores: dict[str, Statistic]
    """Each fighter's average against the others, over both orders of turns."""
    rounds: Statistic
    draws: Statistic
    first_move_edge: Statistic
    plan_costs: dict[str, Statistic]
    """The mean over all the fighters."""
    plan_costs_by_fighter: dict[str, dict[str, float]]
    plan_shares: dict[str, Statistic]
    """Like the costs, over the contested pairings, and empty where there are none."""
    dominant: list[str]
    standoffs: int


def count_points(knobs: Sequence[Knob]) -> int:
    if not 1 <= len(knobs) <= 2:
        raise RandoriError(Message("sweep.one_or_two"))
    points = math.prod(len(knob.values) for knob in knobs)
    if points > MAX_POINTS:
        raise RandoriError(Message("sweep.too_many", points=points, most=MAX_POINTS))
    return points


def sweep(study: Study, knobs: Sequence[Knob], lab: Lab | None = None) -> list[SweepPoint]:
    """A point for each combination of values, with the last knob changing fastest."""
    count_points(knobs)
    lab, scope = lab or Lab(), Scope(plans=True)
    grid = list(product(*(knob.values for knob in knobs)))
    studies = [turn(study, knobs, values) for values in grid]
    # One batch for all the points keeps every core busy, even when each has only two duels.
    jobs = [job for its in studies for job in jobs_for(its, scope, its.pairs).values()]
    with lab.stage(Message("balance.stage.sweep"), len(jobs)):
        lab.run(jobs)
        surveys = [Survey(its, lab, scope) for its in studies]
    return [_point(values, survey) for values, survey in zip(grid, surveys, strict=True)]


def _point(values: tuple[Value, ...], survey: Survey) -> SweepPoint:
    matchups, plans = describe_matchups(survey), judge_plans(survey)
    return SweepPoint(
        values=values,
        scores={n: matchups.ranking[n] for n in survey.study.fighters if n in matchups.ranking},
        rounds=matchups.mean_rounds,
        draws=matchups.draws,
        first_move_edge=matchups.first_move_edge,
        plan_costs={plan.name: plan.mean_cost for plan in plans},
        plan_costs_by_fighter={plan.name: plan.cost_by_fighter for plan in plans},
        plan_shares={plan.name: plan.share for plan in plans},
        dominant=[plan.name for plan in plans if plan.dominant],
        standoffs=len(standoffs(survey)),
    )

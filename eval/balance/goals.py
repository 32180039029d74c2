"""What a designer can ask `tune` for."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from ...env.errors import RandoriError, shown, suggest
from ...env.kernel.techniques import ACTIONS
from ...env.model.fighters import Fighter
from .actions import weigh
from .findings import standoffs
from .lab import Lab
from .matchups import describe_matchups
from .plans import PlanResult, judge_plans
from .study import Study
from .survey import Scope, Survey


class Standing(NamedTuple):
    """How a set of rules does on a goal."""

    met: bool
    miss: float
    """How far off it is, in the goal's own unit."""
    words: str


# Rules that leave no fight in doubt are no cure for a plan.
NO_CONTEST = Standing(False, 100.0, "no pairing is contested")


class Goal(Protocol):
    def judge(self, study: Study, lab: Lab) -> Standing: ...


@dataclass(frozen=True)
class Even:
    one: Fighter
    other: Fighter
    within: float = 5.0

    def __str__(self) -> str:
        return f"{self.one.name} against {self.other.name} within {self.within:g} points of 50"

    def judge(self, study: Study, lab: Lab) -> Standing:
        survey = Survey(Study.of_two(self.one, self.other, study.rules), lab, Scope())
        score = describe_matchups(survey).ranking[self.one.name]
        miss = max(0.0, abs(score - 50) - self.within)
        words = f"{self.one.name} scores {score:.1f} against {self.other.name}"
        return Standing(miss == 0, miss, words)


@dataclass(frozen=True)
class Length:
    shortest: float
    longest: float

    def __str__(self) -> str:
        return f"fights of {self.shortest:g} to {self.longest:g} rounds on average"

    def judge(self, study: Study, lab: Lab) -> Standing:
        rounds = describe_matchups(Survey(study, lab, Scope())).mean_rounds
        miss = max(0.0, self.shortest - rounds, rounds - self.longest)
        return Standing(miss == 0, miss, f"a fight lasts {rounds:.1f} rounds on average")


@dataclass(frozen=True)
class NoStandoff:
    def __str__(self) -> str:
        return "no standoff"

    def judge(self, study: Study, lab: Lab) -> Standing:
        count = len(standoffs(Survey(study, lab, Scope())))
        return Standing(count == 0, count, f"standoffs: {count}")


@dataclass(frozen=True)
class NoDominantPlan:
    def __str__(self) -> str:
        return "no dominant plan"

    def judge(self, study: Study, lab: Lab) -> Standing:
        plans = judge_plans(Survey(study, lab, Scope(plans=True)))
        if not plans:
            return NO_CONTEST
        best = max(plans, key=lambda plan: plan.share)
        miss = max(0.0, best.share - study.thresholds.dominant_share)
        return Standing(not best.dominant, miss, _reach(best))


@dataclass(frozen=True)
class Viable:
    plan: str

    def __str__(self) -> str:
        return f"{self.plan} is not a weak plan"

    def judge(self, study: Study, lab: Lab) -> Standing:
        if self.plan not in study.plans:
            hint = suggest(self.plan, study.plans)
            raise RandoriError(f"There is no plan {shown(self.plan)}. {hint}")
        alone = replace(study, plans={self.plan: study.plans[self.plan]})
        plans = judge_plans(Survey(alone, lab, Scope(plans=True)))
        if not plans:
            return NO_CONTEST
        # Where the share is nil throughout, the cost still tells which rules come closer.
        return Standing(not plans[0].weak, plans[0].mean_cost * plans[0].weak, _reach(plans[0]))


def _reach(plan: PlanResult) -> str:
    return (
        f"{plan.name} is enough in {plan.share:.0f}% of the contested pairings "
        f"(average cost {plan.mean_cost:.1f})"
    )


@dataclass(frozen=True)
class Useful:
    action: str

    def __post_init__(self) -> None:
        if self.action not in ACTIONS:
            hint = suggest(self.action, ACTIONS)
            raise RandoriError(f"There is no action {shown(self.action)}. {hint}")

    def __str__(self) -> str:
        return f"{self.action} is not dead"

    def judge(self, study: Study, lab: Lab) -> Standing:
        result = weigh(Survey(study, lab, Scope(bans=[frozenset({self.action})])), self.action)
        worth = max(0.0, result.greatest_worth)
        miss = study.thresholds.dead_worth - worth if result.dead else 0.0
        words = f"is worth at most {worth:.2f} points" if result.dead else "is in use"
        return Standing(not result.dead, miss, f"{self.action} {words}")

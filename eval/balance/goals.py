"""What a designer can ask `tune` for."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from ...env.errors import RandoriError, shown, suggest
from ...env.model.fighters import Fighter
from ...env.words import Message
from . import naming
from .actions import weigh
from .flaws import standoffs
from .lab import Lab
from .matchups import describe_matchups
from .plans import PlanResult, judge_plans
from .study import Study
from .survey import Scope, Survey


class Attainment(NamedTuple):
    """How a set of rules does on a goal."""

    met: bool
    miss: float
    """How far off it is, in the goal's own unit."""
    words: str


# Rules that leave no fight in doubt are no cure for a plan.
NO_CONTEST = Attainment(False, 100.0, Message("tune.no_contest"))


class TuningGoal(Protocol):
    @property
    def words(self) -> Message: ...

    def judge(self, study: Study, lab: Lab) -> Attainment: ...


@dataclass(frozen=True)
class Even:
    one: Fighter
    other: Fighter
    within: float = 5.0

    @property
    def words(self) -> Message:
        return Message("tune.goal.even", within=naming.amount(self.within), **self._names)

    @property
    def _names(self) -> dict[str, str]:
        return {"one": naming.fighter(self.one.name), "other": naming.fighter(self.other.name)}

    def judge(self, study: Study, lab: Lab) -> Attainment:
        survey = Survey(Study.of_two(self.one, self.other, study.rules), lab, Scope())
        score = describe_matchups(survey).ranking[self.one.name]
        miss = max(0.0, abs(score - 50) - self.within)
        told = naming.beside(score, 50 - self.within, 50 + self.within)
        return Attainment(miss == 0, miss, Message("tune.is.even", score=told, **self._names))


@dataclass(frozen=True)
class Length:
    shortest: float
    longest: float

    @property
    def words(self) -> Message:
        low, high = map(naming.amount, (self.shortest, self.longest))
        return Message("tune.goal.length", low=low, high=high)

    def judge(self, study: Study, lab: Lab) -> Attainment:
        rounds = describe_matchups(Survey(study, lab, Scope())).mean_rounds
        miss = max(0.0, self.shortest - rounds, rounds - self.longest)
        told = naming.beside(rounds, self.shortest, self.longest)
        return Attainment(miss == 0, miss, Message("tune.is.length", rounds=told))


@dataclass(frozen=True)
class NoStandoff:
    @property
    def words(self) -> Message:
        return Message("tune.goal.no_standoff")

    def judge(self, study: Study, lab: Lab) -> Attainment:
        count = len(standoffs(Survey(study, lab, Scope())))
        return Attainment(count == 0, count, Message("tune.is.standoffs", n=count))


@dataclass(frozen=True)
class NoDominantPlan:
    @property
    def words(self) -> Message:
        return Message("tune.goal.no_dominant")

    def judge(self, study: Study, lab: Lab) -> Attainment:
        plans = judge_plans(Survey(study, lab, Scope(plans=True)))
        if not plans:
            return NO_CONTEST
        best = max(plans, key=lambda plan: (plan.dominant, not plan.same_as, plan.share))
        miss = best.share - study.thresholds.dominant_share if best.dominant else 0.0
        return Attainment(not best.dominant, miss, _reach(best, study))


@dataclass(frozen=True)
class Viable:
    plan: str

    @property
    def words(self) -> Message:
        return Message("tune.goal.viable", plan=naming.plan(self.plan))

    def judge(self, study: Study, lab: Lab) -> Attainment:
        if self.plan not in study.plans:
            hint = suggest(self.plan, study.plans)
            raise RandoriError(Message("tune.no_plan", name=shown(self.plan), hint=hint))
        alone = replace(study, plans={self.plan: study.plans[self.plan]})
        plans = judge_plans(Survey(alone, lab, Scope(plans=True)))
        if not plans:
            return NO_CONTEST
        # Where the share is nil throughout, the cost still tells which rules come closer.
        return Attainment(
            not plans[0].weak, plans[0].mean_cost * plans[0].weak, _reach(plans[0], study)
        )


def _reach(plan: PlanResult, study: Study) -> Message:
    limits = study.thresholds
    share = naming.beside(plan.share, limits.dominant_share, limits.weak_share, digits=0)
    return Message("tune.is.plan", plan=naming.plan(plan.name), share=share, cost=plan.mean_cost)


@dataclass(frozen=True)
class Useful:
    action: str

    @property
    def words(self) -> Message:
        return Message("tune.goal.useful", action=naming.action(self.action))

    def judge(self, study: Study, lab: Lab) -> Attainment:
        if self.action not in (known := study.rules.actions):
            hint = suggest(self.action, known)
            raise RandoriError(Message("tune.no_action", name=shown(self.action), hint=hint))
        result = weigh(Survey(study, lab, Scope(bans=[frozenset({self.action})])), self.action)
        worth = max(0.0, result.greatest_worth)
        least = study.thresholds.dead_worth
        miss = least - worth if result.dead else 0.0
        name, told = naming.action(self.action), naming.beside(worth, least, digits=2)
        if result.dead:
            return Attainment(False, miss, Message("tune.is.dead", action=name, worth=told))
        return Attainment(True, miss, Message("tune.is.used", action=name))

"""One set of rules, judged; and two of them, compared."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ...env.model.rules import Rules
from . import naming
from .actions import (
    ActionResult,
    ChoiceResult,
    habit_bans,
    judge_choices,
    single_bans,
    weigh_actions,
)
from .bargains import find_bargains
from .findings import Finding, by_severity
from .flaws import judge_fights
from .lab import Lab
from .matchups import Matchups, describe_matchups
from .plans import PlanResult, PlanTable, judge_plans, plan_table
from .prices import Price, find_prices
from .settings import differences
from .study import Study
from .survey import Scope, Survey
from .tactics import judge_tactics


@dataclass(frozen=True)
class Analysis:
    survey: Survey
    findings: list[Finding]
    matchups: Matchups
    plans: list[PlanResult]
    plan_table: PlanTable | None
    actions: list[ActionResult]
    choices: list[ChoiceResult]
    prices: list[Price]

    @classmethod
    def of(cls, survey: Survey, lab: Lab, priced: Collection[str] | None = None) -> "Analysis":
        """`priced` are the kinds of purchase to price; by default all."""
        with naming.labelled(survey.study.rules):
            matchups, plans = describe_matchups(survey), judge_plans(survey)
            actions, choices = weigh_actions(survey), judge_choices(survey)
            prices, gains = find_prices(survey, lab, priced)
            found = [
                *judge_tactics(survey, plans, actions, choices),
                *judge_fights(survey, matchups),
                *find_bargains(survey, gains, lab),
            ]
        found = by_severity(sorted(found, key=lambda finding: -finding.points))
        table = plan_table(survey, plans)
        return cls(survey, found, matchups, plans, table, actions, choices, prices)

    @property
    def study(self) -> Study:
        return self.survey.study

    def echo_of(self, finding: Finding) -> Finding | None:
        """The finding here that bears out one from other rules."""
        return next((own for own in self.findings if own.implies(finding)), None)

    def findings_under(self, rules: Rules, lab: Lab, label: str) -> "Analysis":
        """The same fighters under other rules, solved only as far as the findings need."""
        leads = [
            (ban, max(costs, key=lambda at: abs(costs[at])))
            for ban in single_bans(rules)
            if (costs := self.survey.costs.get(ban)) and self.survey.matters(ban)
        ]
        scope = Scope(plans=True, bans=single_bans(rules), leads=leads, together=habit_bans(rules))
        priced = {f.evidence["priced"] for f in self.findings if "priced" in f.evidence}
        return Analysis.of(Survey(self.study.under(rules), lab, scope, label), lab, priced)


def analyse(study: Study, lab: Lab, weighed_pairs: int, label: str) -> Analysis:
    scope = Scope(True, True, single_bans(study.rules), weighed_pairs, (), habit_bans(study.rules))
    return Analysis.of(Survey(study, lab, scope, label), lab)


@dataclass(frozen=True)
class Shift:
    """A measure under two sets of rules."""

    name: str
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


@dataclass(frozen=True)
class RulesChange:
    """Lists of shifts have the greatest rise first."""

    before: Analysis
    after: Analysis
    changes: dict[str, tuple[Any, Any]]
    appear: list[Finding]
    go: list[Finding]
    stay: list[Finding]
    fighters: list[Shift]
    action_worth: list[Shift]
    action_uses: list[Shift]
    plan_shares: list[Shift]
    overall: list[Shift]


def compare(before: Analysis, after: Analysis) -> RulesChange:
    def shifts(old: dict[str, Any], new: dict[str, Any]) -> list[Shift]:
        found = [Shift(name, old[name], new[name]) for name in old if name in new]
        return sorted(found, key=lambda shift: -shift.change)

    def of_actions(measure: str) -> list[Shift]:
        # An action that one set of rules lacks is worth nothing under it, and never used.
        old, new = ({a.name: getattr(a, measure) for a in side.actions} for side in (before, after))
        if None in (*old.values(), *new.values()):
            return []
        absent = dict.fromkeys([*old, *new], 0.0)
        return shifts(absent | old, absent | new)

    return RulesChange(
        before=before,
        after=after,
        changes=differences(before.study.rules, after.study.rules),
        appear=[finding for finding in after.findings if not before.echo_of(finding)],
        go=[finding for finding in before.findings if not after.echo_of(finding)],
        stay=[finding for finding in after.findings if before.echo_of(finding)],
        fighters=shifts(before.matchups.ranking, after.matchups.ranking),
        action_worth=of_actions("mean_worth"),
        action_uses=of_actions("uses"),
        plan_shares=shifts(*({p.name: p.share for p in side.plans} for side in (before, after))),
        overall=[
            Shift(name, getattr(before.matchups, name), getattr(after.matchups, name))
            for name in ("mean_rounds", "draws", "first_move_edge")
        ],
    )

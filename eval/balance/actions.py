"""What each action is worth, and which choices are no choice."""

from dataclasses import dataclass
from typing import Literal

from ...env.model.rules import Rules
from .averages import Statistic, mean
from .duels import Ban
from .repertoire import actions_of, choices_of
from .study import Pairing
from .survey import Survey

Verdict = Literal["alive", "forced", "never_legal", "worthless"]
DEAD: tuple[Verdict, ...] = ("never_legal", "worthless")


@dataclass(frozen=True)
class ActionResult:
    name: str
    verdict: Verdict
    """`forced` is for an action that is never worth choosing, but that the rules can impose."""
    mean_worth: Statistic | None
    """Over the contested pairings."""
    greatest_worth: float
    greatest_in: Pairing
    uses: Statistic
    """How often a perfect player takes it in one fight, over all pairings."""
    legal_in: int

    @property
    def dead(self) -> bool:
        return self.verdict in DEAD


@dataclass(frozen=True)
class ChoiceResult:
    options: tuple[str, ...]
    always_right: str | None


def single_bans(rules: Rules) -> list[Ban]:
    return [frozenset({action}) for action in actions_of(rules)]


def habit_bans(rules: Rules) -> list[Ban]:
    """Those that leave one option of a choice."""
    return [all_but(option, options) for options in choices_of(rules) for option in options]


def all_but(option: str, options: tuple[str, ...]) -> Ban:
    return frozenset(options) - {option}


def weigh_actions(survey: Survey) -> list[ActionResult]:
    results = [weigh(survey, action) for action in actions_of(survey.study.rules)]
    # Where nobody can intercept or pay for a defence, nobody is asked whether to decline.
    return [its for its in results if its.name not in ("let_in", "endure") or its.legal_in]


def weigh(survey: Survey, action: str) -> ActionResult:
    costs = survey.costs[frozenset({action})]
    legal = {pairing for pairing in survey.pairings if survey.is_legal(action, pairing)}
    contested = set(survey.contested)
    partial = survey.study.sampled or len(survey.weighed) < len(survey.pairings)
    where = clearest_case(survey, costs, legal)
    used = {p: survey.record(p).uses[p.side].get(action, 0.0) for p in survey.pairings}
    weighed = {p: costs[p] for p in survey.weighed if p in contested}
    return ActionResult(
        name=action,
        verdict=_verdict(survey, action, bool(legal), costs[where]),
        mean_worth=mean(weighed, partial) if weighed else None,
        greatest_worth=costs[where],
        greatest_in=where,
        uses=mean(used, survey.study.sampled),
        legal_in=len(legal),
    )


def clearest_case(survey: Survey, costs: dict[Pairing, float], likely: set[Pairing]) -> Pairing:
    """Where a ban costs most. Of equals, a likely and even pairing of two different fighters."""

    def merit(p: Pairing) -> tuple[float, bool, bool, float]:
        return round(costs[p], 6), p in likely, p.fighter != p.opponent, -abs(survey.score(p) - 50)

    return max(costs, key=merit)


def _verdict(survey: Survey, action: str, legal: bool, greatest: float) -> Verdict:
    if not legal:
        return "never_legal"
    if greatest >= survey.study.thresholds.dead_worth:
        return "alive"
    sole = any(action in survey.record(p).sole_defences[p.side] for p in survey.pairings)
    return "forced" if sole or survey.matters(frozenset({action})) else "worthless"


def judge_choices(survey: Survey) -> list[ChoiceResult]:
    """The choices that some fighter really faces."""
    results = []
    for options in choices_of(survey.study.rules):
        faced = [p for p in survey.pairings if sum(survey.is_legal(o, p) for o in options) > 1]
        open_ = [option for option in options if any(survey.is_legal(option, p) for p in faced)]
        # If every option is always right the choice has no effect, and dead actions say so.
        right = [option for option in open_ if _can_spare(survey, all_but(option, options))]
        if faced:
            results.append(ChoiceResult(options, right[0] if len(right) == 1 else None))
    return results


def _can_spare(survey: Survey, actions: Ban) -> bool:
    return not any(map(survey.matters, (actions, *(frozenset({one}) for one in actions))))

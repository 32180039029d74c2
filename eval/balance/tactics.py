"""The flaws in what fighters do: plans that dominate or fail, dead actions and false choices."""

from collections.abc import Iterable, Iterator

from ...env.model.sums import parts_of
from ...env.words import Message, phrases
from . import naming
from .actions import ActionResult, ChoiceResult, all_but, clearest_case
from .findings import Finding, Severity, among, closest, support_of, with_and_without
from .plans import PlanResult
from .repertoire import attacks_of, plans_of
from .study import Pairing
from .survey import Survey


def judge_tactics(
    survey: Survey,
    plans: list[PlanResult],
    actions: list[ActionResult],
    choices: list[ChoiceResult],
) -> Iterator[Finding]:
    for plan in sorted(plans, key=lambda plan: (-plan.share, len(plan.attacks))):
        if _leads(survey, plan, plans):
            yield _dominant(survey, plan)
    # Beside a dominant plan the others are weak as a matter of course.
    if not any(plan.dominant for plan in plans):
        yield from (_weak(survey, plan) for plan in plans if _lags(survey, plan))
    # That nobody endures is no flaw in itself: it shows that the defences pay.
    yield from (_dead(survey, its) for its in actions if its.dead and its.name != "endure")
    yield from (_no_choice(survey, its, its.always_right) for its in choices if its.always_right)


def _leads(survey: Survey, plan: PlanResult, plans: list[PlanResult]) -> bool:
    """A plan that only adds a technique to a dominant one is no news."""
    derived = plans_of(survey.study.rules).get(plan.name) == plan.attacks
    within = any(other.dominant and set(other.attacks) < set(plan.attacks) for other in plans)
    return plan.dominant and not (derived and within)


def _lags(survey: Survey, plan: PlanResult) -> bool:
    """Nor is it news that a plan fails if it only defends, or if nobody has learnt its attack."""
    rules = survey.study.rules
    if plan.name in rules.defences or plan.same_as or not plan.weak:
        return False
    # A plan does without a quick set-up as it would under rules that lacked it.
    needed = [a for a in plan.attacks if a == plan.name or not rules.techniques[a].quick]
    return not any(_is_untaught(survey, attack) for attack in needed)


def _is_untaught(survey: Survey, action: str) -> bool:
    sheets = survey.study.fighters.values()
    return action in survey.study.rules.trained and not any(action in s.techniques for s in sheets)


def _dominant(survey: Survey, plan: PlanResult) -> Finding:
    limit, ban = survey.study.thresholds.plan_cost, survey.study.ban_of(plan.name)
    cheap = closest(survey, (p for p in survey.contested if survey.costs[ban][p] < limit))
    share = Message("balance.percent", share=naming.amount(plan.share, 0))
    if plan.share.interval:
        low, high = plan.share.interval
        share = Message("balance.percent_within", share=share, low=low, high=high)
    answer = Message("balance.no_counter")
    if counter := plan.counter:
        opponent = naming.fighter(counter.opponent)
        answer = Message("finding.dominant.counter", opponent=opponent, cost=counter.worst_cost)
    words = {"enough": plan.enough_in, "share": share, "answer": answer}
    detail = Message(
        "finding.dominant.detail",
        attacks=naming.actions(plan.attacks or [plan.name]),
        limit=naming.amount(limit),
        pairings=among(survey, contested=True),
        **words,
    )
    evidence = {
        "share": plan.share,
        "enough_in": plan.enough_in,
        "contested": len(survey.contested),
        "mean_cost": plan.mean_cost,
        "greatest_cost": plan.greatest_cost,
        "counter": plan.counter,
    }
    headline = Message("finding.dominant.headline", plan=naming.plan(plan.name))
    told = headline, detail, evidence, with_and_without(survey, cheap[0], ban)
    support = support_of(survey, cheap, contested=True)
    return Finding("dominant", plan.name, "serious", *told, support, tuple(cheap), plan.share)


def _weak(survey: Survey, plan: PlanResult) -> Finding:
    ban = survey.study.ban_of(plan.name)
    costs, limit = survey.costs[ban], survey.study.thresholds.plan_cost
    cases = sorted(survey.contested, key=costs.__getitem__)
    words = {
        "cost": plan.mean_cost,
        "least": plan.least_cost,
        "attacks": naming.actions(plan.attacks),
    }
    detail = Message("finding.weak.detail", **words)
    evidence = {
        "share": plan.share,
        "enough_in": plan.enough_in,
        "contested": len(survey.contested),
        "mean_cost": plan.mean_cost,
        "least_cost": plan.least_cost,
    }
    headline = Message("finding.weak.headline", plan=naming.plan(plan.name))
    told = headline, detail, evidence, with_and_without(survey, cases[0], ban)
    support = support_of(survey, [p for p in cases if costs[p] >= limit], contested=True)
    return Finding("weak", plan.name, "minor", *told, support, tuple(cases))


def _likeliest_users(survey: Survey, action: str, pairings: Iterable[Pairing]) -> list[Pairing]:
    """First the close fights of those who are equipped for an action and roll most for it."""
    rules, contested = survey.study.rules, set(survey.contested)
    row = rules.defence(action) if action in rules.defence_names else rules.techniques.get(action)

    def dice(pairing: Pairing) -> int:
        sheet = survey.study.fighters[pairing.fighter]
        parts = parts_of(row.skill) if row and row.skill else ()
        return sum(
            sign * rules.skill_of(sheet, str(s)) for sign, s in parts if s in rules.all_skills
        )

    def is_unequipped(pairing: Pairing) -> bool:
        own, theirs = (survey.study.fighters[name].weapon is not None for name in pairing[:2])
        armed = {"armed": own, "target_armed": theirs}
        return any(armed.get(fact, holds) != holds for fact, holds in (row.facts if row else ()))

    return sorted(
        closest(survey, pairings),
        key=lambda p: (is_unequipped(p), p not in contested, p.fighter == p.opponent, -dice(p)),
    )


def _dead(survey: Survey, action: ActionResult) -> Finding:
    name, rules, limit = action.name, survey.study.rules, survey.study.thresholds.dead_worth
    severity: Severity = "notable" if name in attacks_of(rules) else "minor"
    headline = Message(f"finding.dead.{action.verdict}", action=naming.action(name))
    if _is_untaught(survey, name):
        severity, detail = "minor", Message("finding.dead.untaught", name=name)
        headline = Message("finding.dead.unlearnt", action=naming.action(name))
    elif action.verdict == "never_legal":
        detail = Message("finding.dead.nowhere", action=naming.action(name), pairings=among(survey))
    else:
        detail = Message(
            "finding.dead.cheap",
            action=naming.action(name),
            limit=naming.amount(limit),
            pairings=among(survey),
        )
    evidence = {
        "reason": action.verdict,
        "greatest_worth": action.greatest_worth,
        "uses": action.uses,
        "legal_in": action.legal_in,
        "pairings": len(survey.pairings),
    }
    checks = with_and_without(survey, action.greatest_in, frozenset({name}))
    legal = [pairing for pairing in survey.pairings if survey.is_legal(name, pairing)]
    cases = [action.greatest_in] * (action.greatest_worth >= 0.005)
    cases += _likeliest_users(survey, name, legal or survey.pairings)
    told = headline, detail, evidence, checks
    return Finding("dead", name, severity, *told, support_of(survey, legal), tuple(cases))


def _no_choice(survey: Survey, choice: ChoiceResult, right: str) -> Finding:
    ban = all_but(right, choice.options)
    faced = [p for p in survey.pairings if any(survey.is_legal(other, p) for other in ban)]
    others = [o for o in choice.options if o != right and any(survey.is_legal(o, p) for p in faced)]
    words = {"limit": naming.amount(survey.study.thresholds.dead_worth), "pairings": among(survey)}
    detail = Message("finding.no_choice.detail", right=naming.action(right), **words)
    options = naming.actions(choice.options)
    headline = Message("finding.no_choice.headline", options=options, right=naming.action(right))
    checks = with_and_without(survey, clearest_case(survey, survey.costs[ban], set(faced)), ban)
    told = headline, detail, {"always_right": right, "others": others}, checks
    cases = _likeliest_users(survey, others[0], (p for p in faced if survey.is_legal(others[0], p)))
    subject = phrases("en").listed(choice.options, "or")
    return Finding("no_choice", subject, "minor", *told, support_of(survey, faced), tuple(cases))

"""The flaws that a survey of duels shows."""

from collections.abc import Iterator
from typing import Any

from ...env.words import Message, phrases
from . import naming
from .actions import ActionResult, ChoiceResult, all_but, clearest_case
from .findings import Finding, Severity, among, check, with_and_without
from .matchups import Matchups, edge
from .plans import PlanResult
from .repertoire import attacks_of, plans_of, switch_of
from .study import Pairing, duels_of
from .survey import Survey


def find_flaws(
    survey: Survey,
    matchups: Matchups,
    plans: list[PlanResult],
    actions: list[ActionResult],
    choices: list[ChoiceResult],
) -> list[Finding]:
    return [
        *(
            _dominant(survey, p)
            for p in sorted(plans, key=lambda p: -p.share)
            if _leads(survey, p, plans)
        ),
        *_first_move(survey, matchups),
        *standoffs(survey),
        *_best_fighter(survey, matchups),
        *_lopsided(survey),
        # Beside a dominant plan the others are weak as a matter of course.
        *(
            _weak(survey, p)
            for p in plans
            if _lags(survey, p) and not any(q.dominant for q in plans)
        ),
        # That nobody endures is no flaw in itself: it shows that the defences pay.
        *(_dead(survey, action) for action in actions if action.dead and action.name != "endure"),
        *(_no_choice(survey, c, c.always_right) for c in choices if c.always_right),
    ]


def _leads(survey: Survey, plan: PlanResult, plans: list[PlanResult]) -> bool:
    """A plan that only adds a technique to a dominant one is no news."""
    derived = plans_of(survey.study.rules).get(plan.name) == plan.attacks
    within = any(other.dominant and set(other.attacks) < set(plan.attacks) for other in plans)
    return plan.dominant and not (derived and within)


def _lags(survey: Survey, plan: PlanResult) -> bool:
    """Nor is it news that a plan fails if it only defends, or if nobody has learnt its attack."""
    rules = survey.study.rules
    if plan.name in rules.defences or not plan.weak:
        return False
    # A plan does without a quick set-up as it would under rules that lacked it.
    needed = [a for a in plan.attacks if a == plan.name or not rules.techniques[a].quick]
    return not any(_is_untaught(survey, attack) for attack in needed)


def _is_untaught(survey: Survey, action: str) -> bool:
    sheets = survey.study.fighters.values()
    return action in survey.study.rules.trained and not any(action in s.techniques for s in sheets)


def _held_to(survey: Survey, plan: PlanResult, example: Pairing) -> dict[str, Any]:
    """What both findings about a plan say."""
    return {
        "attacks": naming.actions(plan.attacks or [plan.name]),
        "limit": naming.amount(survey.study.thresholds.plan_cost),
        "pairings": among(survey, contested=True),
        "example": example.words,
        "held": survey.score(example, survey.study.ban_of(plan.name)),
        "free": survey.score(example),
    }


def _dominant(survey: Survey, plan: PlanResult) -> Finding:
    limit, ban = survey.study.thresholds.plan_cost, survey.study.ban_of(plan.name)
    cheap = [pairing for pairing in survey.contested if survey.costs[ban][pairing] < limit]
    example = min(cheap, key=lambda p: (p.fighter == p.opponent, abs(survey.score(p) - 50)))
    share = Message("balance.percent", share=naming.amount(plan.share, 0))
    if plan.share.interval:
        low, high = plan.share.interval
        share = Message("balance.percent_within", share=share, low=low, high=high)
    answer = Message("balance.no_counter")
    if counter := plan.counter:
        opponent = naming.fighter(counter.opponent)
        answer = Message("finding.dominant.counter", opponent=opponent, cost=counter.worst_cost)
    words = {"enough": plan.enough_in, "share": share, "answer": answer}
    detail = Message("finding.dominant.detail", **words, **_held_to(survey, plan, example))
    evidence = {
        "share": plan.share,
        "enough_in": plan.enough_in,
        "contested": len(survey.contested),
        "mean_cost": plan.mean_cost,
        "greatest_cost": plan.greatest_cost,
        "counter": plan.counter,
    }
    headline = Message("finding.dominant.headline", plan=naming.plan(plan.name))
    checks = with_and_without(survey, example, ban)
    return Finding("dominant", plan.name, "serious", headline, detail, evidence, checks)


def _weak(survey: Survey, plan: PlanResult) -> Finding:
    ban = survey.study.ban_of(plan.name)
    best = min(survey.contested, key=survey.costs[ban].__getitem__)
    words = {"cost": plan.mean_cost, "failures": len(survey.contested) - plan.enough_in}
    detail = Message("finding.weak.detail", **words, **_held_to(survey, plan, best))
    evidence = {
        "share": plan.share,
        "enough_in": plan.enough_in,
        "contested": len(survey.contested),
        "mean_cost": plan.mean_cost,
        "least_cost": plan.least_cost,
    }
    headline = Message("finding.weak.headline", plan=naming.plan(plan.name))
    checks = with_and_without(survey, best, ban)
    return Finding("weak", plan.name, "minor", headline, detail, evidence, checks)


def standoffs(survey: Survey) -> list[Finding]:
    """One for each pair, told by the order of turns in which it is worse."""
    found = []
    limit = survey.study.thresholds.standoff_draws
    for pair in sorted({pairing.pair for pairing in survey.pairings}):
        stalled = {
            duel: record
            for duel in duels_of(pair)
            if (record := survey.records[duel]).idle_rounds or 100 * record.draw > limit
        }
        if not stalled:
            continue
        duel = max(stalled, key=lambda duel: (stalled[duel].idle_rounds, stalled[duel].draw))
        idle, draws = stalled[duel].idle_rounds, 100 * stalled[duel].draw
        one, other = map(naming.fighter, pair)
        who = {"one": one, "other": Message("balance.double") if pair[0] == pair[1] else other}
        headline = Message(f"finding.standoff.{'waiting' if idle else 'drawn'}", **who)
        detail = Message(
            f"finding.standoff.{'idle' if idle else 'detail'}",
            first=naming.fighter(duel[0]),
            n=idle,
            draws=naming.beside(draws, limit, digits=0),
            last=survey.study.rules.round_limit,
        )
        evidence = {"fighters": duel, "both_wait": idle > 0, "idle_rounds": idle, "draws": draws}
        checks = (check(survey, Pairing(*duel, 0)),)
        subject = f"{pair[0]} vs {pair[1]}"
        found.append(Finding("standoff", subject, "serious", headline, detail, evidence, checks))
    return sorted(found, key=lambda f: (-f.evidence["idle_rounds"], -f.evidence["draws"]))


def _first_move(survey: Survey, matchups: Matchups) -> Iterator[Finding]:
    average = matchups.first_move_edge
    if abs(average) < survey.study.thresholds.first_move:
        return
    favoured = "first" if average > 0 else "second"
    widest = max(survey.pairings, key=lambda pairing: edge(survey, pairing) * average)
    first, second = widest._replace(side=0), widest._replace(side=1)
    order = Message(f"balance.moving.{favoured}")
    detail = Message(
        "finding.first_move.detail",
        order=order,
        edge=abs(average),
        pairings=among(survey),
        fighter=naming.fighter(widest.fighter),
        opponent=naming.fighter(widest.opponent),
        first=survey.score(first),
        second=survey.score(second),
    )
    headline = Message("finding.first_move.headline", order=order)
    checks = tuple(dict.fromkeys((check(survey, first), check(survey, second))))
    yield Finding("first_move", favoured, "serious", headline, detail, {"edge": average}, checks)


def _best_fighter(survey: Survey, matchups: Matchups) -> Iterator[Finding]:
    sheets = survey.study.fighters
    if not matchups.ranking:
        return
    name, average = next(iter(matchups.ranking.items()))
    scores = {other: score for other, score in matchups.scores[name].items() if other != name}
    rival = min(scores, key=scores.__getitem__)
    beats_all = len(scores) == len(sheets) - 1 and scores[rival] > 50
    if not beats_all or average < survey.study.thresholds.best_fighter:
        return
    rules = survey.study.rules
    dice = {
        other: sum(rules.skill_of(sheet, skill) for skill in rules.all_skills)
        for other, sheet in sheets.items()
    }
    # A sheet that is simply better than the rest may be meant to win.
    peers = [other for other in scores if dice[other] >= dice[name]]
    victim = max(peers or scores, key=scores.__getitem__)
    detail = Message(
        "finding.best_fighter.detail",
        average=average,
        rival=naming.fighter(rival),
        least=naming.beside(scores[rival], 50, 100),
        why=Message(
            f"finding.best_fighter.{'peer' if peers else 'stronger'}",
            dice=dice[name],
            victim=naming.fighter(victim),
            theirs=dice[victim],
            score=scores[victim],
        ),
    )
    headline = Message("finding.best_fighter.headline", fighter=naming.fighter(name))
    evidence = {"mean_score": average, "scores": scores, "dice": dice[name], "peers": peers}
    checks = tuple(check(survey, Pairing(name, rival, side)) for side in (0, 1))
    severity: Severity = "serious" if peers else "notable"
    yield Finding("best_fighter", name, severity, headline, detail, evidence, checks)


def _lopsided(survey: Survey) -> Iterator[Finding]:
    if survey.contested:
        return
    closest = min(survey.pairings, key=lambda pairing: abs(survey.score(pairing) - 50))
    limit = survey.study.thresholds.contested
    detail = Message(
        "finding.lopsided.detail",
        pairings=among(survey),
        limit=naming.amount(limit),
        example=closest.words,
        score=naming.beside(survey.score(closest), limit, 100 - limit),
    )
    headline = Message("finding.lopsided.headline")
    evidence = {"closest_score": survey.score(closest)}
    checks = (check(survey, closest),)
    yield Finding("lopsided", "roster", "notable", headline, detail, evidence, checks)


def _dead(survey: Survey, action: ActionResult) -> Finding:
    name, rules, limit = action.name, survey.study.rules, survey.study.thresholds.dead_worth
    severity: Severity = "notable" if name in attacks_of(rules) else "minor"
    headline = Message(f"finding.dead.{action.verdict}", action=naming.action(name))
    if action.verdict == "switched_off":
        switch = naming.setting(switch_of(name, rules) or name)
        detail = Message("finding.dead.switch", setting=switch)
    elif _is_untaught(survey, name):
        severity, detail = "minor", Message("finding.dead.untaught", name=name)
        headline = Message("finding.dead.unlearnt", action=naming.action(name))
    elif action.verdict == "never_legal":
        detail = Message("finding.dead.nowhere", pairings=among(survey))
    else:
        more = Message(f"finding.dead.{'taken' if action.uses >= 0.05 else 'outdone'}")
        if action.greatest_worth >= 0.005:
            most = naming.beside(action.greatest_worth, limit, digits=2)
            more = Message("finding.dead.most", worth=most, example=action.greatest_in.words)
        words = {"limit": naming.amount(limit), "pairings": among(survey), "more": more}
        detail = Message("finding.dead.cheap", **words)
    evidence = {
        "reason": action.verdict,
        "greatest_worth": action.greatest_worth,
        "uses": action.uses,
        "legal_in": action.legal_in,
        "pairings": len(survey.pairings),
    }
    checks = with_and_without(survey, action.greatest_in, frozenset({name}))
    return Finding("dead", name, severity, headline, detail, evidence, checks)


def _no_choice(survey: Survey, choice: ChoiceResult, right: str) -> Finding:
    ban = all_but(right, choice.options)
    faced = {p for p in survey.pairings if any(survey.is_legal(other, p) for other in ban)}
    others = {option: cost for option, cost in choice.greatest_cost.items() if option != right}
    subject = phrases("en").listed(choice.options, "or")
    detail = Message(
        "finding.no_choice.detail",
        right=naming.action(right),
        limit=naming.amount(survey.study.thresholds.dead_worth),
        pairings=among(survey),
        others=[
            Message("finding.no_choice.other", action=naming.action(option), cost=cost)
            for option, cost in others.items()
        ],
    )
    options = naming.actions(choice.options)
    headline = Message("finding.no_choice.headline", options=options, right=naming.action(right))
    evidence = {"always_right": right, "greatest_cost": choice.greatest_cost}
    checks = with_and_without(survey, clearest_case(survey, survey.costs[ban], faced), ban)
    return Finding("no_choice", subject, "minor", headline, detail, evidence, checks)

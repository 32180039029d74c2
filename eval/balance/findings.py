"""The flaws that a survey shows, in sentences, each with the duels that prove it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from .actions import ActionResult, ChoiceResult, all_but, switch_of, telling
from .duels import FREE, Ban
from .figures import Figure
from .matchups import Matchups, edge
from .plans import PlanResult
from .study import ATTACKS, Corner, duels_of
from .survey import Survey

Severity = Literal["serious", "notable", "minor"]
SEVERITIES: tuple[Severity, ...] = ("serious", "notable", "minor")


@dataclass(frozen=True)
class Check:
    """A duel that anyone can solve again, and the first mover's score in it."""

    first: str
    second: str
    banned: tuple[tuple[str, ...], tuple[str, ...]]
    score: float


@dataclass(frozen=True)
class Finding:
    kind: str
    subject: str
    severity: Severity
    headline: str
    detail: str
    evidence: dict[str, Any]
    checks: tuple[Check, ...]

    @property
    def key(self) -> tuple[str, str]:
        """What makes it the same finding under other rules."""
        return self.kind, self.subject


def find_flaws(
    survey: Survey,
    matchups: Matchups,
    plans: list[PlanResult],
    actions: list[ActionResult],
    choices: list[ChoiceResult],
) -> list[Finding]:
    """Most serious first."""
    found = [
        *(_dominant(survey, p) for p in sorted(plans, key=lambda p: -p.share) if p.dominant),
        *_first_move(survey, matchups),
        *standoffs(survey),
        *_lopsided(survey),
        # Beside a dominant plan the others are weak as a matter of course.
        *(_weak(survey, p) for p in plans if p.weak and not any(q.dominant for q in plans)),
        *(_dead(survey, action) for action in actions if action.dead),
        *(_no_choice(survey, c, c.always_right) for c in choices if c.always_right),
    ]
    return sorted(found, key=lambda finding: SEVERITIES.index(finding.severity))


def check(survey: Survey, pairing: Corner, ban: Ban = FREE) -> Check:
    bans = pairing.bans(ban)
    banned = tuple(sorted(bans[0])), tuple(sorted(bans[1]))
    return Check(*pairing.duel, banned, survey.record(pairing).score_under(bans))


def with_and_without(survey: Survey, pairing: Corner, ban: Ban) -> tuple[Check, Check]:
    return check(survey, pairing, ban), check(survey, pairing)


def listed(words: Any, joint: str = "and") -> str:
    *others, last = words
    return f"{', '.join(others)} {joint} {last}" if others else str(last)


def _among(survey: Survey, count: int, kind: str = "") -> str:
    return f"{count} {'sampled ' * survey.study.sampled}{kind}pairings"


def _interval(figure: Figure) -> str:
    return ", 95% interval {:.0f} to {:.0f}".format(*figure.interval) if figure.interval else ""


def _dominant(survey: Survey, plan: PlanResult) -> Finding:
    limit, ban = survey.study.thresholds.plan_cost, survey.study.ban_of(plan.name)
    cheap = [pairing for pairing in survey.contested if survey.costs[ban][pairing] < limit]
    example = min(cheap, key=lambda p: (p.fighter == p.opponent, abs(survey.score(p) - 50)))
    detail = (
        f"A fighter who attacks only with {listed(plan.attacks)} gives up less than {limit:g} "
        f"points in {plan.enough_in} of the {_among(survey, len(survey.contested), 'contested ')} "
        f"({plan.share:.0f}%{_interval(plan.share)}), even when the opponent knows it. "
        f"For example {example} scores {survey.score(example, ban):.1f} that way, and "
        f"{survey.score(example):.1f} with every attack. "
    )
    if counter := plan.counter:
        detail += (
            f"It fails worst against {counter.opponent}, where it costs up to "
            f"{counter.worst_cost:.1f} points."
        )
    else:
        detail += "Nobody here has an answer to it."
    evidence = {
        "share": plan.share,
        "enough_in": plan.enough_in,
        "contested": len(survey.contested),
        "mean_cost": plan.mean_cost,
        "greatest_cost": plan.greatest_cost,
        "counter": plan.counter,
    }
    headline = f"The {plan.name} plan is dominant: players need no other."
    checks = with_and_without(survey, example, ban)
    return Finding("dominant", plan.name, "serious", headline, detail, evidence, checks)


def _weak(survey: Survey, plan: PlanResult) -> Finding:
    ban = survey.study.ban_of(plan.name)
    best = min(survey.contested, key=survey.costs[ban].__getitem__)
    detail = (
        f"A fighter who attacks only with {listed(plan.attacks)} gives up {plan.mean_cost:.1f} "
        f"points on average, and {survey.study.thresholds.plan_cost:g} or more in "
        f"{len(survey.contested) - plan.enough_in if plan.enough_in else 'each'} of the "
        f"{_among(survey, len(survey.contested), 'contested ')}. Its best case is {best}: "
        f"{survey.score(best, ban):.1f} that way, and {survey.score(best):.1f} with every attack."
    )
    evidence = {
        "share": plan.share,
        "enough_in": plan.enough_in,
        "contested": len(survey.contested),
        "mean_cost": plan.mean_cost,
        "least_cost": plan.least_cost,
    }
    headline = f"The {plan.name} plan is weak: a fighter cannot rely on it alone."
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
        who = f"{pair[0]} and {'a double' if pair[0] == pair[1] else pair[1]}"
        detail = f"With {duel[0]} moving first, "
        if idle:
            headline = f"Standoff: {who} both wait rather than start the fight."
            rounds = "round" if idle == 1 else f"{idle} rounds"
            detail += f"neither perfect player attacks in the first {rounds}, and "
        else:
            headline = f"Standoff: {who} mostly fight to a draw."
        detail += (
            f"{draws:.0f}% of the fights reach the limit of {survey.study.rules.round_limit} "
            "rounds with no winner."
        )
        evidence = {"fighters": duel, "both_wait": idle > 0, "idle_rounds": idle, "draws": draws}
        checks = (check(survey, Corner(*duel, 0)),)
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
    detail = (
        f"Moving {favoured} is worth {abs(average):.1f} points on average over the "
        f"{_among(survey, len(survey.pairings))}. Against {widest.opponent}, {widest.fighter} "
        f"scores {survey.score(first):.1f} moving first and {survey.score(second):.1f} moving "
        "second."
    )
    headline = f"The order of turns decides too much: it pays to move {favoured}."
    checks = tuple(dict.fromkeys((check(survey, first), check(survey, second))))
    yield Finding("first_move", favoured, "serious", headline, detail, {"edge": average}, checks)


def _lopsided(survey: Survey) -> Iterator[Finding]:
    if survey.contested:
        return
    closest = min(survey.pairings, key=lambda pairing: abs(survey.score(pairing) - 50))
    detail = (
        f"In each of the {_among(survey, len(survey.pairings))} one fighter scores under "
        f"{survey.study.thresholds.contested:g}, so plans cannot be judged. The closest is "
        f"{closest}, with {survey.score(closest):.1f}."
    )
    headline = "No fight is in doubt: the winner is known before the dice are rolled."
    evidence = {"closest_score": survey.score(closest)}
    checks = (check(survey, closest),)
    yield Finding("lopsided", "roster", "notable", headline, detail, evidence, checks)


def _dead(survey: Survey, action: ActionResult) -> Finding:
    name, everywhere = action.name, _among(survey, len(survey.pairings))
    severity: Severity = "notable" if name in ATTACKS else "minor"
    if action.verdict == "switched_off":
        headline = f"The action {name} is switched off."
        detail = f"These rules set {switch_of(name, survey.study.rules)} to false."
    elif action.verdict == "never_legal":
        headline = f"The action {name} is dead: nobody can ever take it."
        detail = (
            f"It is legal in none of the {everywhere}. Either its pool never has a die, or these "
            "fighters never reach a position that calls for it."
        )
    else:
        headline = f"The action {name} is dead: nobody would miss it."
        detail = (
            f"Banning it costs less than {survey.study.thresholds.dead_worth:g} points in each of "
            f"the {everywhere}. "
        )
        if action.greatest_worth >= 0.005:
            detail += f"The most is {action.greatest_worth:.2f}, for {action.greatest_in}."
        elif action.uses >= 0.05:
            detail += "Perfect players do take it, but another move always does as well."
        else:
            detail += "Wherever it is legal, something else does as well or better."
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
    subject = listed(choice.options, "or")
    detail = (
        f"A fighter who always picks {right} loses less than "
        f"{survey.study.thresholds.dead_worth:g} points in each of the "
        f"{_among(survey, len(survey.pairings))}. Always picking "
        + listed([f"{option} can cost {cost:.1f}" for option, cost in others.items()])
        + "."
    )
    headline = f"There is no real choice of {subject}: {right} is always right."
    evidence = {"always_right": right, "greatest_cost": choice.greatest_cost}
    checks = with_and_without(survey, telling(survey, survey.costs[ban], faced), ban)
    return Finding("no_choice", subject, "minor", headline, detail, evidence, checks)

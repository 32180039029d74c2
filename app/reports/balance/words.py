"""The sentences that open a balance report and each of its parts, in the language being spoken."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ....env.model import tags
from ....env.model.bases import SHIPPED
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.words import phrases, say
from ....eval.balance import Finding, Report, Study, naming
from ....eval.balance.actions import ActionResult
from ....eval.balance.analysis import Analysis
from ....eval.balance.book import is_the_shipped_game, skills_of
from ....eval.balance.causes import Cause
from ....eval.balance.settings import PLUS, Place, settings_of, trait_of
from ....eval.balance.survey import Survey
from ..outline import Table

# Past this many fighters a report shows part of a list, and the CSV files have the rest.
MOST_NAMED = 24
MOST_DEAD = 3  # actions in one headline


def _spoken(name: Callable[..., str]) -> Callable[..., str]:
    return lambda *what: phrases().text(name(*what))


name_of, setting, value = _spoken(naming.named), _spoken(naming.setting), _spoken(naming.value)
fighter, action, plan = _spoken(naming.fighter), _spoken(naming.action), _spoken(naming.plan)


def title(key: str, **values: object) -> str:
    return say(f"balance.title.{key}", **values)


def columns(*keys: str) -> list[str]:
    return [say(f"balance.column.{key}") for key in keys]


def number(amount: float | None, digits: int = 1, signed: bool = False) -> str:
    """A number as every table shows it, followed by its interval if it was sampled."""
    if amount is None:
        return "–"
    return _with_interval(phrases().number(amount, digits, signed=signed), amount, digits)


def score(points: float) -> str:
    return _with_interval(phrases().score(points), points, 1)


def _with_interval(shown: str, amount: float, digits: int) -> str:
    if not (interval := getattr(amount, "interval", None)):
        return shown
    low, high = (phrases().number(end, digits) for end in interval)
    return say("balance.interval", figure=shown, low=low, high=high)


def worth(result: ActionResult, study: Study) -> str:
    most = result.greatest_worth
    return number(most, naming.digits_beside(most, [study.thresholds.dead_worth], 2))


def shares(percents: Mapping[str, float]) -> str:
    """`strike 60%, choke 12%`."""
    large = {name: share / 100 for name, share in percents.items() if share >= 0.5}
    return ", ".join(f"{action(name)} {phrases().percent(p)}" for name, p in large.items()) or "–"


def traits(sheet: Fighter) -> dict[str, str]:
    """What a sheet has beside its skills, by key."""
    return {
        "health": f"{name_of('sheet', 'health')} {sheet.health}",
        "weapon": name_of("weapon", sheet.weapon) if sheet.weapon else say("unarmed"),
        "clothing": name_of("clothing", sheet.clothing),
        "techniques": ", ".join(map(action, sheet.techniques)),
        "conditions": ", ".join(name_of("condition_name", name) for name in sheet.conditions),
    }


def skills(sheet: Fighter) -> dict[str, str]:
    return {skill: f"{name_of('skill', skill)} {dice}" for skill, dice in sheet.all_skills.items()}


def roster(sheets: Sequence[Fighter], rules: Rules) -> Table:
    keys = (*skills_of(rules), "health")
    rows = [
        [
            fighter(sheet.name),
            *(str(trait_of(sheet, key, rules)) for key in keys),
            ", ".join(text for key, text in traits(sheet).items() if text and key != "health"),
        ]
        for sheet in sheets
    ]
    header = [phrases().text(naming.trait(key)) for key in ("name", *keys)]
    return Table([*header, ""], rows, (0, len(header)))


def pair(names: Sequence[str]) -> str:
    return say("balance.versus", one=fighter(names[0]), other=fighter(names[1]))


def change(name: str, before: Any, after: Any) -> str:
    return f"{setting(name)}: {value(before, name)} → {value(after, name)}"


def headline(cause: Cause) -> str:
    if cause.lead.kind == "dead":
        return dead([its for its in cause.findings if its.kind == "dead"][:MOST_DEAD])
    return phrases().text(cause.lead.headline)


def dead(findings: Sequence[Finding]) -> str:
    """Their headlines as one."""
    if len(findings) < 2:
        return "".join(phrases().text(finding.headline) for finding in findings)
    return say("finding.dead.together", actions=naming.actions(its.subject for its in findings))


def verdict(study: Study, causes: Sequence[Cause]) -> str:
    """It leads with what matters most."""
    sample = f" {say('balance.verdict.sampled')}" * study.sampled
    if not causes:
        return say("balance.verdict.sound") + sample
    told = say(f"balance.verdict.{causes[0].severity}", headline=headline(causes[0]))
    return told + f" {say('balance.verdict.rest', n=len(causes) - 1)}" * (len(causes) > 1) + sample


def sampling(study: Study) -> str:
    if not study.sampled:
        return say("balance.exact")
    return say("balance.sampled", pairs=len(study.pairs), n=study.possible_pairs)


def basis(survey: Survey) -> str:
    counts = {"pairings": len(survey.pairings), "contested": len(survey.contested)}
    told = [say("balance.basis", fighters=len(survey.study.fighters), **counts)]
    told.append(sampling(survey.study))
    if left_out := survey.left_out:
        names = [*map(pair, left_out[:5]), *["…"] * (len(left_out) > 5)]
        told.append(say("balance.left_out", pairs=len(left_out), names=names))
    return " ".join(told)


def plans(analysis: Analysis) -> str:
    if not analysis.plans:
        return say("balance.plans.none" if analysis.study.plans else "balance.plans.no_attacks")
    limiting = [its for its in analysis.plans if not analysis.study.is_only_way(its.name)]
    if not limiting:
        return say("balance.plans.one_way")
    best = max(limiting, key=lambda its: (not its.same_as, its.share, -len(its.attacks)))
    dominant = [plan(its.name) for its in analysis.plans if its.dominant]
    lead = say("balance.plans.dominant", plans=dominant) if dominant else say("balance.plans.fair")
    line = analysis.study.thresholds.dominant_share
    figures = {"share": naming.beside(best.share, line, digits=0), "line": naming.amount(line)}
    return f"{lead} {say('balance.plans.strongest', plan=plan(best.name), **figures)}"


def mix(analysis: Analysis) -> str:
    assert analysis.plan_table
    parts = {name: share for name, share in analysis.plan_table.mix.items() if share >= 0.05}
    if len(parts) == 1:
        return say("balance.plans.pure", plan=plan(*parts))
    listed = [f"{plan(name)} {phrases().percent(share / 100)}" for name, share in parts.items()]
    return say("balance.plans.mix", shares=listed)


def is_weighed_in_part(survey: Survey) -> bool:
    return len(survey.weighed) < len(survey.pairings)


def weighing(survey: Survey) -> str:
    if is_weighed_in_part(survey):
        return say("balance.actions.part", weighed=len(survey.weighed), n=len(survey.pairings))
    return say("balance.actions.whole")


def paid_defences(analysis: Analysis) -> list[str]:
    """For each defence that spends something, whether it is worth its cost."""
    told, study = [], analysis.study
    for result in analysis.actions:
        defence = study.rules.defences.get(result.name)
        if defence and defence.spend and result.legal_in:
            cost = [f"{name_of('counter_name', name)}:\xa0{n}" for name, n in defence.spend.items()]
            key = "idle" if result.dead else "pays" if result.mean_worth is not None else "at_best"
            figures = {"mean": number(result.mean_worth, 2), "most": worth(result, study)}
            told.append(
                say(f"balance.paid.{key}", action=action(result.name), cost=cost, **figures)
            )
    return told


def state(result: ActionResult) -> str:
    return "" if result.verdict == "alive" else say(f"balance.state.{result.verdict}")


def tagged(result: ActionResult, rules: Rules) -> str:
    """An action's name, with its tag if it is a change to the shipped game."""
    name, table = action(result.name), "defences" if result.name in rules.defences else "techniques"
    entry = getattr(rules, table).get(result.name)
    if not is_the_shipped_game(rules) or entry in (None, SHIPPED[table].get(result.name)):
        return name
    tag = tags.tag_of(rules, table, result.name)
    return say("balance.part_of", owner=name, part=say(f"page.tag.{tag}"))


def tag_of(name: str, *rules: Rules) -> tags.Tag:
    """Where a setting's default comes from, or for what only some rules have, their own entry."""
    table, row, key = Place.of(name)
    if not table:
        table, _, row = name.removesuffix(PLUS).partition(".")
    if name in settings_of(Rules()) or not row:
        return tags.tag_of(Rules(), table, row or None, key if row and key else None)
    for its in (Rules(), *rules):
        if row in map(str, getattr(its, table)):
            return tags.tag_of(its, table, None if table == "wounded" else row)
    return "yours"


def source(name: str, *rules: Rules) -> str:
    return say(f"page.tag.{tag_of(name, *rules)}")


def matchups(analysis: Analysis) -> str:
    found = analysis.matchups
    told = say(
        "balance.matchups.fights",
        rounds=number(found.mean_rounds),
        draws=score(found.draws),
        edge=number(found.first_move_edge, signed=True),
    )
    if len(found.ranking) < 2:
        return told
    (best, most), *_, (worst, least) = found.ranking.items()
    ends = {"best": fighter(best), "most": score(most), "worst": fighter(worst)}
    return f"{say('balance.matchups.ends', least=score(least), **ends)} {told}"


def prices(report: Report) -> str:
    skills = sorted((p for p in report.prices if p.kind == "skill"), key=lambda p: -p.mean)
    told = []
    if len(skills) > 1:
        ends = {"best": skills[0].trait, "worst": skills[-1].trait}
        most, least = number(skills[0].mean), number(skills[-1].mean)
        told.append(say("balance.prices.ends", most=most, least=least, **ends))
    told += [
        say("balance.prices.counter", counter=price.trait, worth=number(price.mean))
        for price in report.prices
        if price.kind == "counter"
    ]
    limit = report.analysis.study.thresholds.dead_worth
    if useless := [price.words for price in report.prices if price.greatest < limit]:
        told.append(say("balance.prices.useless", things=useless))
    return " ".join(told)


def robustness(report: Report, finding: Finding) -> str:
    if not report.is_tested(finding):
        return ""
    if fails := report.fails_under(finding):
        return say("balance.readings.depends", readings=list(map(naming.reading, fails)))
    return say("balance.readings.holds")

"""A balance report as one page."""

from typing import Any

from ....env.model import tags
from ....env.model.rules import Rules
from ....env.model.tags import Tag
from ....env.words import capital, phrases, say
from ....eval.balance import Report, naming
from ....eval.balance.analysis import RulesChange
from ....eval.balance.findings import with_and_without
from ....eval.balance.settings import differences, settings_of
from ..page import render_page
from . import charts, outline, words
from .sources import Sources
from .words import MOST_NAMED


def designer_page(template: str, /, **values: Any) -> str:
    """A page in the language being spoken."""
    helpers = {"words": words, "naming": naming, "figure": words.figure, "capital": capital}
    return render_page(f"balance/{template}", tag=tag_of, text=phrases().text, **helpers, **values)


def outline_page(document: outline.Outline) -> str:
    return designer_page("outline.html", outline=document)


def tag_of(setting: str, *rules: Rules) -> Tag:
    """Where a setting's default comes from, or for what only some rules have, their own entry."""
    table, _, rest = setting.partition(".")
    row, _, key = rest.rpartition(".") if "." in rest else (rest, "", "")
    if setting in settings_of(Rules()):
        return tags.tag_of(Rules(), table, row or None, key or None)
    for its in (Rules(), *rules):
        if row in map(str, getattr(its, table)):
            return tags.tag_of(its, table, None if table == "wounded" else row)
    return "yours"


def report_page(report: Report, sources: Sources) -> str:
    analysis = report.analysis
    survey = analysis.survey
    return designer_page(
        "report.html",
        report=report,
        analysis=analysis,
        study=analysis.study,
        sources=sources,
        rulebooks=[
            analysis.study.rules,
            *([report.comparison.after.study.rules] if report.comparison else []),
        ],
        edits=differences(Rules(), analysis.study.rules),
        roster=list(analysis.study.fighters.values())[:MOST_NAMED],
        action_commands={
            a.name: sources.command(with_and_without(survey, a.greatest_in, frozenset({a.name}))[0])
            for a in analysis.actions
        },
        level=report.ordinary and outline.level(report),
        chart=_plan_charts(report) | _fight_charts(report) | _price_charts(report),
        change_chart=report.comparison and _change_charts(report.comparison),
    )


def _ends(values: dict[str, Any]) -> dict[str, Any]:
    items, half = list(values.items()), MOST_NAMED // 2
    return values if len(items) <= MOST_NAMED else dict(items[:half] + items[-half:])


def _plan_charts(report: Report) -> dict[str, Any]:
    analysis, plans = report.analysis, report.analysis.plans
    if not (plans and analysis.plan_table):
        return {}
    names, line = [plan.name for plan in plans], analysis.study.thresholds.dominant_share
    costs = {
        fighter: {plan.name: plan.cost_by_fighter[fighter] for plan in plans}
        for fighter in list(plans[0].cost_by_fighter)[:MOST_NAMED]
    }
    worst = max(10.0, *(cost for row in costs.values() for cost in row.values()))
    shares = {plan.name: plan.share for plan in plans}
    label, plan = say("balance.axis.enough"), words.plan
    return {
        "plans": charts.bars(shares, label, line=line, top=100, digits=0, names=plan),
        "plan_costs": charts.heat_map(costs, names, (worst, -worst), 1, (words.fighter, plan)),
        "plan_table": charts.heat_map(analysis.plan_table.scores, names, (0, 100), 1, (plan, plan)),
    }


def _fight_charts(report: Report) -> dict[str, Any]:
    found = report.analysis.matchups
    endings = {words.action(name): share for name, share in found.endings.items()}
    endings[say("balance.draw")] = found.draws
    drawn: dict[str, Any] = {
        "lengths": charts.lengths(found.by_round),
        "endings": charts.bars(endings, say("balance.axis.endings")),
    }
    worth = {a.name: a.mean_worth for a in report.analysis.actions if a.mean_worth is not None}
    if worth:
        ranked = dict(sorted(worth.items(), key=lambda item: -item[1]))
        uses = {action.name: action.uses for action in report.analysis.actions}
        label = say("balance.column.uses")
        drawn["actions"] = charts.bars(ranked, say("balance.axis.worth"), names=words.action)
        drawn["uses"] = charts.bars(
            {a: uses[a] for a in ranked}, label, digits=2, names=words.action
        )
    if len(found.scores) > MOST_NAMED:
        label = say("balance.column.mean_score")
        drawn["ranking"] = charts.bars(_ends(found.ranking), label, top=100, names=words.fighter)
        return drawn
    names = list(dict.fromkeys([*found.ranking, *found.scores]))
    widest = max(5.0, *(abs(edge) for row in found.edges.values() for edge in row.values()))
    both = words.fighter, words.fighter
    for part, span, digits in (
        ("scores", (0, 100), 0),
        ("rounds", None, 1),
        ("edges", (-widest, widest), 0),
    ):
        table = {name: getattr(found, part)[name] for name in names}
        drawn[part] = charts.heat_map(table, names, span, digits, both)
    return drawn


def _price_charts(report: Report) -> dict[str, Any]:
    drawn: dict[str, Any] = {}
    if prices := report.prices[:MOST_NAMED]:
        labels = {price.name: phrases().text(price.words) for price in prices}
        means, label = {price.name: price.mean for price in prices}, say("balance.axis.added")
        drawn["prices"] = charts.bars(means, label, signed=True, names=labels.__getitem__)
        fighters = list(dict.fromkeys(name for price in prices for name in price.next_for))
        table = {
            name: {price.name: price.next_for[name] for price in prices if name in price.next_for}
            for name in fighters[:MOST_NAMED]
        }
        reach = max([5.0, *(abs(gain) for row in table.values() for gain in row.values())])
        drawn["price_map"] = charts.heat_map(
            table, list(means), (-reach, reach), 1, (words.fighter, labels.__getitem__)
        )
    if report.bare_hands:
        drawn["bare_hands"] = charts.bare_hands(report.bare_hands)
    return drawn


def _change_charts(comparison: RulesChange) -> list[Any]:
    parts = (
        (comparison.fighters, say("balance.axis.score_change"), words.fighter),
        (comparison.action_worth, say("balance.axis.worth_change"), words.action),
    )
    return [
        charts.bars(_ends({s.name: s.change for s in shifts}), label, signed=True, names=names)
        for shifts, label, names in parts
        if shifts
    ]

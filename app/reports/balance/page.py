"""A balance report as one page."""

from pathlib import Path
from typing import Any

from ....env.model.rules import CLOTHING_TAGS, TAGS, Clothing, Rules
from ....eval.balance import Report
from ....eval.balance.analysis import RulesChange, Shift, differences
from ....eval.balance.findings import listed, with_and_without
from ....eval.balance.knobs import describe, spell
from ..page import write_page
from . import charts, words
from .sources import Sources

# Past this many fighters a page shows the two ends of a list, and the CSV files have the rest.
MOST_NAMED = 24


def write_designer_page(path: Path, template: str, /, **values: Any) -> None:
    helpers = {"words": words, "figure": words.figure, "spell": spell, "describe": describe}
    write_page(path, f"balance/{template}", tag=tag_of, listed=listed, **helpers, **values)


def tag_of(setting: str) -> str:
    """Where a setting's default comes from: `book`, `reading` or `house`."""
    table, _, rest = setting.partition(".")
    row, _, key = rest.rpartition(".")
    if table == "clothing" and row in Rules().clothing and key in Clothing.model_fields:
        return CLOTHING_TAGS[key]
    return TAGS[table]


def write_report_page(path: Path, report: Report, sources: Sources) -> None:
    analysis = report.analysis
    survey = analysis.survey
    write_designer_page(
        path,
        "report.html",
        report=report,
        analysis=analysis,
        study=analysis.study,
        sources=sources,
        edits=differences(Rules(), analysis.study.rules),
        roster=list(analysis.study.fighters.values())[:MOST_NAMED],
        action_commands={
            a.name: sources.solve(with_and_without(survey, a.greatest_in, frozenset({a.name}))[0])
            for a in analysis.actions
        },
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
    label = "% of contested pairings in which it is enough"
    return {
        "plans": charts.bars(shares, label, line=line, top=100, digits=0),
        "plan_costs": charts.heat_map(costs, names, (worst, -worst), digits=1),
        "plan_table": charts.heat_map(analysis.plan_table.scores, names, (0, 100), digits=1),
    }


def _fight_charts(report: Report) -> dict[str, Any]:
    found = report.analysis.matchups
    endings = {**found.endings, "draw": found.draws}
    drawn: dict[str, Any] = {
        "lengths": charts.lengths(found.by_round),
        "endings": charts.bars(endings, "% of fights ended by each", digits=1),
    }
    worth = {a.name: a.mean_worth for a in report.analysis.actions if a.mean_worth is not None}
    if worth:
        ranked = dict(sorted(worth.items(), key=lambda item: -item[1]))
        uses = {action.name: action.uses for action in report.analysis.actions}
        drawn["actions"] = charts.bars(ranked, "points lost without it, on average")
        drawn["uses"] = charts.bars({a: uses[a] for a in ranked}, "uses in one fight", digits=2)
    if len(found.scores) > MOST_NAMED:
        drawn["ranking"] = charts.bars(_ends(found.ranking), "average score", top=100)
        return drawn
    names = list(dict.fromkeys([*found.ranking, *found.scores]))
    drawn["scores"] = charts.heat_map({n: found.scores[n] for n in names}, names, (0, 100))
    drawn["rounds"] = charts.heat_map({n: found.rounds[n] for n in names}, names, digits=1)
    widest = max(5.0, *(abs(edge) for row in found.edges.values() for edge in row.values()))
    drawn["edges"] = charts.heat_map({n: found.edges[n] for n in names}, names, (-widest, widest))
    return drawn


def _price_charts(report: Report) -> dict[str, Any]:
    drawn: dict[str, Any] = {}
    if prices := report.prices[:MOST_NAMED]:
        means = {price.name: price.mean for price in prices}
        drawn["prices"] = charts.bars(means, "points added, on average", signed=True)
        fighters = list(dict.fromkeys(name for price in prices for name in price.by_fighter))
        table = {
            name: {
                price.name: price.by_fighter[name] for price in prices if name in price.by_fighter
            }
            for name in fighters[:MOST_NAMED]
        }
        reach = max(5.0, *(abs(gain) for row in table.values() for gain in row.values()))
        drawn["price_map"] = charts.heat_map(table, list(means), (-reach, reach), digits=1)
    if report.bare_hands:
        drawn["bare_hands"] = charts.bare_hands(report.bare_hands)
    return drawn


def _change_charts(comparison: RulesChange) -> list[Any]:
    def chart(shifts: list[Shift], label: str) -> Any:
        return charts.bars(_ends({s.name: s.change for s in shifts}), label, signed=True)

    parts = (
        (comparison.fighters, "change in each fighter's score"),
        (comparison.action_worth, "change in each action's worth"),
    )
    return [chart(shifts, label) for shifts, label in parts if shifts]

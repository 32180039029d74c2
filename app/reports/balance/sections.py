"""The numbers behind a report's findings: matchups, plans, actions, prices and ordinary play.

Only a `full` section has charts, and only then is their library imported, which is slow.
"""

from collections.abc import Iterator
from dataclasses import replace

from ....env.words import phrases, say
from ....eval.balance import Report, naming
from ....eval.balance.analysis import Analysis
from ....eval.balance.matchups import Matchups
from ....eval.balance.plans import PlanResult
from ..outline import Block, Chart, Group, Paragraph, Table, paragraphs, side_by_side
from . import words
from .words import MOST_NAMED, columns, number, title

BASELINES = ("weapon", "clothing", "counter")  # the kinds of price that need explaining


def matchups(analysis: Analysis, full: bool) -> Iterator[Block]:
    found = analysis.matchups
    yield Paragraph(words.matchups(analysis))
    if not full:
        rows = [(words.fighter(name), words.score(score)) for name, score in found.ranking.items()]
        yield Table(columns("fighter", "mean_score"), rows[:MOST_NAMED])
        return
    from . import charts

    if len(found.scores) > MOST_NAMED:
        label, ends = say("balance.column.mean_score"), charts.ends(found.ranking)
        svg = charts.bars(ends, label, top=100, names=words.fighter)
        yield Chart(svg, say("balance.matchups.ranking"))
    else:
        yield _pair_by_pair(found)
    endings = {words.action(name): share for name, share in found.endings.items()}
    endings[say("balance.draw")] = found.draws
    yield side_by_side(
        Group(title("lengths"), [Chart(charts.lengths(found.by_round))]),
        Group(title("endings"), [Chart(charts.bars(endings, say("balance.axis.endings")))]),
    )


def _pair_by_pair(found: Matchups) -> Table:
    from .charts import heat_map

    names = list(dict.fromkeys([*found.ranking, *found.scores]))
    table, caption = {name: found.scores[name] for name in names}, say("balance.matchups.scores")
    scores = heat_map(table, names, caption, (0, 100), 0, (words.fighter,) * 2)
    means = (number(found.ranking.get(name), 0) for name in names)
    return replace(
        scores,
        header=[*scores.header, *columns("mean")],
        rows=[[*row, mean] for row, mean in zip(scores.rows, means, strict=True)],
        shades=[[*row, None] for row in scores.shades],
    )


def plans(analysis: Analysis, full: bool) -> Iterator[Block]:
    limits = analysis.study.thresholds
    yield Paragraph(words.plans(analysis))
    if len(analysis.plans) < 2:
        return
    yield Paragraph(words.mix(analysis))
    results = [plan for plan in analysis.plans if not plan.same_as]
    for tied in (plan for plan in analysis.plans if plan.same_as):
        both = {"plan": naming.plan(tied.name), "simpler": naming.plan(tied.same_as or "")}
        yield Paragraph(say("balance.plans.same", **both))
    header = columns("plan", "plan_attacks", "enough", "mean_cost", "counter")
    yield Table(header, list(map(_plan, results)), (0, 1, 4))
    if full:
        from .charts import bars

        shares, label = {p.name: p.share for p in results}, say("balance.axis.enough")
        svg = bars(shares, label, line=limits.dominant_share, top=100, digits=0, names=words.plan)
        yield Chart(svg, say("balance.plans.enough", limit=naming.amount(limits.plan_cost)))


def _plan(plan: PlanResult) -> list[str]:
    attacks = ", ".join(map(words.action, plan.attacks)) or say("balance.plans.only_defending")
    counter = words.fighter(plan.counter.opponent) if plan.counter else say("balance.nobody_at_all")
    return [words.plan(plan.name), attacks, number(plan.share, 0), number(plan.mean_cost), counter]


def actions(analysis: Analysis, full: bool) -> Iterator[Block]:
    study = analysis.study
    lead = say("balance.actions.lead" if full else "balance.actions.brief")
    yield Paragraph(f"{lead} {words.weighing(analysis.survey)}")
    yield from paragraphs(*words.paid_defences(analysis))
    ranked = sorted(analysis.actions, key=lambda action: -(action.mean_worth or 0))
    rows = [
        [
            *(words.tagged(a, study.rules), number(a.mean_worth, 2), words.worth(a, study)),
            *(number(a.uses, 2), words.state(a)),
        ]
        for a in ranked
    ]
    table = Table([*columns("action", "mean_worth", "greatest", "uses"), ""], rows, (0, 4))
    worths = {a.name: a.mean_worth for a in ranked if a.mean_worth is not None}
    if not (full and worths):
        yield table
        return
    from .charts import bars

    yield Chart(bars(worths, say("balance.axis.worth"), names=words.action))
    yield Group(title("every_action"), [table], "folded")


def prices(report: Report, full: bool) -> Iterator[Block]:
    if not report.prices:
        return
    yield Paragraph(words.prices(report))
    rows = [
        (p.words, *(number(gain, signed=True) for gain in (p.mean, p.least, p.greatest)))
        for p in report.prices
    ]
    table = Table(columns("purchase", "mean", "least", "greatest"), rows)
    if not full:
        yield table
        return
    from .charts import bars

    shown = report.prices[:MOST_NAMED]
    label_of = {price.name: phrases().text(price.words) for price in shown}.__getitem__
    means = {price.name: price.mean for price in shown}
    svg = bars(means, say("balance.axis.added"), signed=True, names=label_of)
    basis = say(f"balance.prices.{'contested' if report.analysis.survey.contested else 'all'}")
    kinds = dict.fromkeys(price.kind for price in shown if price.kind in BASELINES)
    baselines = (say(f"balance.prices.baseline.{kind}") for kind in kinds)
    yield side_by_side(Chart(svg, " ".join([basis, *baselines])), table)


def level(report: Report) -> Iterator[Block]:
    """How ordinary players fare, beside perfect ones."""
    if not (play := report.ordinary):
        return
    perfect, endings = report.analysis.matchups, words.shares(play.endings)
    lengths = {"rounds": play.mean_rounds, "perfect": perfect.mean_rounds}
    yield from paragraphs(
        say("balance.level.lead", level=naming.named("level", play.level)),
        *play.caveats,
        say("balance.level.fights", draws=play.draws, endings=endings, **lengths),
        say("balance.level.traps" if play.traps else "balance.level.no_traps", n=len(play.traps)),
    )
    fighters = [
        (
            *(words.fighter(fighter), words.score(score), words.score(perfect.ranking[fighter])),
            number(score - perfect.ranking[fighter], signed=True),
        )
        for fighter, score in list(play.ranking.items())[:MOST_NAMED]
    ]
    yield Table(columns("fighter", "at_level", "perfect", "change"), fighters)
    rows = [
        (words.plan(p.name), words.score(p.score), number(p.share, 0), number(p.cost))
        for p in play.plans
    ]
    header = columns("plan", "score", "enough", "mean_cost")
    yield Table(header, rows, caption=say("balance.level.plans"))

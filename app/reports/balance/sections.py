"""The sections of a balance report that describe its rules: plans, actions, matchups and prices."""

from collections.abc import Iterator
from dataclasses import replace

from ....env.words import capital, phrases, say
from ....eval.balance import Report, naming
from ....eval.balance.actions import ChoiceResult
from ....eval.balance.analysis import Analysis
from ....eval.balance.findings import with_and_without
from ....eval.balance.matchups import Matchups
from ..outline import Block, Chart, Group, Paragraph, Table, paragraphs, side_by_side
from . import charts, words
from .sources import Sources
from .words import MOST_NAMED, columns, number, title

BASELINES = ("weapon", "clothing", "counter")  # the kinds of price that need explaining


def plans(analysis: Analysis, full: bool) -> Iterator[Block]:
    results, limits = analysis.plans, analysis.study.thresholds
    yield Paragraph(words.plans(analysis))
    if not (results and analysis.plan_table):
        return
    yield Paragraph(words.mix(analysis))
    if full:
        yield Paragraph(say("balance.plans.enough", limit=naming.amount(limits.plan_cost)))
        shares, label = {p.name: p.share for p in results}, say("balance.axis.enough")
        line = limits.dominant_share
        svg = charts.bars(shares, label, line=line, top=100, digits=0, names=words.plan)
        yield Chart(svg, say("balance.plans.line"))
    rows = [
        (
            *(words.plan(p.name), number(p.share, 0), number(p.mean_cost), number(p.greatest_cost)),
            words.fighter(p.counter.opponent) if p.counter else say("balance.nobody_at_all"),
        )
        for p in results
    ]
    yield Table(columns("plan", "enough", "mean_cost", "greatest", "counter"), rows, (0, 4))
    if not full:
        return
    for p in results:
        attacks = ", ".join(map(words.action, p.attacks)) or say("balance.plans.only_defending")
        plan = say("balance.part_of", owner=capital(words.plan(p.name)), part=attacks)
        yield Paragraph(f"{plan}. {words.counter(p, analysis.study)}")
    names, plan_of = [p.name for p in results], words.plan
    costs = {
        fighter: {p.name: p.cost_by_fighter[fighter] for p in results}
        for fighter in list(results[0].cost_by_fighter)[:MOST_NAMED]
    }
    worst = max(10.0, *(cost for row in costs.values() for cost in row.values()))
    suits = charts.heat_map(
        costs, names, say("balance.plans.costs"), (worst, -worst), 1, (words.fighter, plan_of)
    )
    table = charts.heat_map(
        analysis.plan_table.scores, names, say("balance.plans.table"), (0, 100), 1, (plan_of,) * 2
    )
    yield side_by_side(Group(title("suits"), [suits]), Group(title("plan_table"), [table]))


def actions(analysis: Analysis, sources: Sources, full: bool) -> Iterator[Block]:
    survey, study = analysis.survey, analysis.study
    lead = say("balance.actions.lead" if full else "balance.actions.brief")
    yield Paragraph(f"{lead} {words.weighing(survey)}")
    yield from paragraphs(*words.paid_defences(analysis))
    if full:
        yield side_by_side(*charts.actions(analysis.actions))
    rows, nobody = [], say("balance.nobody_at_all")
    for a in analysis.actions:
        numbers = number(a.mean_worth, 2), words.worth(a, study), number(a.uses, 2)
        best_for = nobody if a.greatest_worth < 0.005 else a.greatest_in.words
        rows.append([words.tagged(a, study.rules), *numbers, words.state(a), *[best_for] * full])
    header = [*columns("action", "mean_worth", "greatest", "uses"), ""]
    yield Table(header + columns("worth_most") * full, rows, (0, 4, 5))
    if not full:
        return
    if not sources.titles:
        blocks = paragraphs(say("balance.actions.commands"))
        for a in analysis.actions:
            banned, _ = with_and_without(survey, a.greatest_in, frozenset({a.name}))
            blocks.append(Paragraph(sources.command(banned), "command"))
        yield Group(title("commands"), blocks, "folded")
    yield Group(title("choices"), [block for one in analysis.choices for block in _choice(one)])


def _choice(choice: ChoiceResult) -> Iterator[Block]:
    options = capital(say("balance.choice.of", options=naming.actions(choice.options)))
    costs = (f"{words.action(a)}\xa0{number(cost, 2)}" for a, cost in choice.greatest_cost.items())
    yield Paragraph(f"{options}. {words.choice(choice)}")
    yield Paragraph(f"{say('balance.choice.costs')} {', '.join(costs)}.", "muted")


def matchups(analysis: Analysis, full: bool) -> Iterator[Block]:
    found = analysis.matchups
    yield Paragraph(words.matchups(analysis))
    if not full:
        rows = [(words.fighter(name), words.score(score)) for name, score in found.ranking.items()]
        yield Table(columns("fighter", "mean_score"), rows[:MOST_NAMED])
        return
    if len(found.scores) > MOST_NAMED:
        label, ends = say("balance.column.mean_score"), charts.ends(found.ranking)
        svg = charts.bars(ends, label, top=100, names=words.fighter)
        yield Chart(svg, say("balance.matchups.ranking"))
    else:
        yield from _pair_by_pair(found)
    endings = {words.action(name): share for name, share in found.endings.items()}
    endings[say("balance.draw")] = found.draws
    yield side_by_side(
        Group(title("lengths"), [Chart(charts.lengths(found.by_round))]),
        Group(title("endings"), [Chart(charts.bars(endings, say("balance.axis.endings")))]),
    )


def _pair_by_pair(found: Matchups) -> Iterator[Block]:
    names = list(dict.fromkeys([*found.ranking, *found.scores]))

    def heat_map(part: str, span: tuple[float, float] | None, digits: int) -> Table:
        table = {name: getattr(found, part)[name] for name in names}
        caption = say(f"balance.matchups.{part}")
        return charts.heat_map(table, names, caption, span, digits, (words.fighter,) * 2)

    scores = heat_map("scores", (0, 100), 0)
    means = (number(found.ranking.get(name), 0) for name in names)
    yield replace(
        scores,
        header=[*scores.header, *columns("mean")],
        rows=[[*row, mean] for row, mean in zip(scores.rows, means, strict=True)],
        shades=[[*row, None] for row in scores.shades],
    )
    widest = max(5.0, *(abs(edge) for row in found.edges.values() for edge in row.values()))
    yield Group(title("edges"), [heat_map("edges", (-widest, widest), 0)], "folded")
    yield Group(title("rounds"), [heat_map("rounds", None, 1)], "folded")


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
    shown = report.prices[:MOST_NAMED]
    label_of = {price.name: phrases().text(price.words) for price in shown}.__getitem__
    means = {price.name: price.mean for price in shown}
    svg = charts.bars(means, say("balance.axis.added"), signed=True, names=label_of)
    basis = say(f"balance.prices.{'contested' if report.analysis.survey.contested else 'all'}")
    kinds = dict.fromkeys(price.kind for price in shown if price.kind in BASELINES)
    baselines = (say(f"balance.prices.baseline.{kind}") for kind in kinds)
    yield side_by_side(Chart(svg, " ".join([basis, *baselines])), table)
    fighters = list(dict.fromkeys(name for price in shown for name in price.next_for))
    gains = {
        name: {price.name: price.next_for[name] for price in shown if name in price.next_for}
        for name in fighters[:MOST_NAMED]
    }
    reach = max([5.0, *(abs(gain) for row in gains.values() for gain in row.values())])
    labels = words.fighter, label_of
    yield charts.heat_map(gains, [*means], say("balance.prices.next"), (-reach, reach), 1, labels)


def bare_hands(report: Report, full: bool) -> Iterator[Block]:
    if result := report.bare_hands:
        yield Paragraph(words.bare_hands_question(result))
        table = Table(columns("weapon", "zone", "no_zone"), words.bare_hands(result))
        if full:
            yield side_by_side(
                table, Chart(charts.bare_hands(result), say("balance.bare_hands.lines"))
            )
        else:
            yield table

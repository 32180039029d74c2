"""A report as sentences and tables, which the terminal, the page and a saved file all show."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ....env.words import capital, phrases, say
from ....eval.balance import Finding, Report, naming
from ....eval.balance.actions import ActionResult
from ....eval.balance.analysis import Analysis
from . import words
from .sources import Sources
from .words import figure


@dataclass(frozen=True)
class FindingCard:
    severity: str
    label: str
    headline: str
    detail: str
    commands: list[str]


@dataclass(frozen=True)
class Section:
    title: str = ""
    lines: Sequence[str] = ()
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    left: Sequence[int] = (0,)
    """The columns that hold words."""
    cards: Sequence[FindingCard] = ()


@dataclass(frozen=True)
class Outline:
    title: str
    lede: str
    verdict: str
    sections: list[Section] = field(default_factory=list)


def columns(*keys: str) -> list[str]:
    return [say(f"balance.column.{key}") for key in keys]


def report_outline(report: Report, sources: Sources) -> Outline:
    analysis = report.analysis
    sections = [_findings(Section(), report.findings, sources, report)]
    if change := report.comparison:
        lines = words.comparison(change)
        lines += [capital(words.change(name, *pair)) for name, pair in change.changes.items()]
        title = say(
            f"balance.title.{'since' if report.looks_back else 'change'}",
            rules=sources.against_name,
        )
        new = [] if report.looks_back else change.appear
        sections.append(_findings(Section(title, lines), new, sources.changed))
    sections += [_plans(analysis), _actions(analysis), _matchups(analysis)]
    sections += level(report)
    if report.prices:
        rows = [
            (phrases().text(p.words), figure(p.mean, signed=True), figure(p.greatest))
            for p in report.prices
        ]
        header = columns("purchase", "points", "greatest")
        sections.append(Section(say("balance.title.prices"), [words.prices(report)], header, rows))
    if result := report.bare_hands:
        title, lines = say("balance.title.bare_hands"), [words.bare_hands_question(result)]
        header = columns("weapon", "zone", "no_zone")
        sections.append(Section(title, lines, header, words.bare_hands(result)))
    if report.readings:
        lines = [words.readings(report), *(words.brought(report, its) for its in report.readings)]
        sections.append(Section(say("balance.title.readings"), lines))
    return Outline(
        say("balance.title.report", roster=sources.roster_name),
        f"{say('balance.under', rules=sources.rules_name)} {words.basis(analysis.survey)}",
        words.verdict(analysis.study, report.findings),
        sections,
    )


STANDOFFS_SHOWN = 3


def _findings(
    section: Section, findings: list[Finding], sources: Sources, report: Report | None = None
) -> Section:
    """A flaw can stall dozens of pairs, and they must not bury the other findings."""
    text, cards = phrases().text, []
    standoffs = [finding for finding in findings if finding.kind == "standoff"]
    shown, folded = standoffs[:STANDOFFS_SHOWN], standoffs[STANDOFFS_SHOWN:]
    for finding in findings:
        if finding.kind == "standoff" and finding not in shown:
            continue
        notes = [text(finding.detail), words.robustness(report, finding) if report else ""]
        if folded and finding is shown[-1]:
            pairs = [words.pair(other.evidence["fighters"]) for other in folded[:30]]
            notes.append(say("balance.more_standoffs", pairs=pairs + ["…"] * (len(folded) > 30)))
        label, detail = say(f"balance.severity.{finding.severity}"), " ".join(filter(None, notes))
        commands = [command for command, _ in sources.checks(finding)]
        cards.append(FindingCard(finding.severity, label, text(finding.headline), detail, commands))
    return Section(section.title, section.lines, cards=cards)


def _plans(analysis: Analysis) -> Section:
    rows = [
        (
            *(words.plan(p.name), figure(p.share, 0), figure(p.mean_cost), figure(p.greatest_cost)),
            words.fighter(p.counter.opponent) if p.counter else say("balance.nobody_at_all"),
        )
        for p in analysis.plans
    ]
    lines = [words.plans(analysis), *([words.mix(analysis)] if rows else ())]
    header = columns("plan", "enough", "mean_cost", "greatest", "counter")
    return Section(say("balance.title.plans"), lines, header, rows, (0, 4))


def _actions(analysis: Analysis) -> Section:
    rows = [
        (
            *(_tagged(a, analysis), figure(a.mean_worth, 2), words.worth(a, analysis.study)),
            *(figure(a.uses, 2), words.state(a)),
        )
        for a in analysis.actions
    ]
    lines = [f"{say('balance.actions.brief')} {words.weighing(analysis.survey)}"]
    header = [*columns("action", "mean_worth", "greatest", "uses"), ""]
    return Section(say("balance.title.actions"), lines, header, rows, (0, 4))


def _tagged(action: ActionResult, analysis: Analysis) -> str:
    name, tag = words.action(action.name), words.origin(action, analysis.study.rules)
    return say("balance.part_of", owner=name, part=say(f"page.tag.{tag}")) if tag else name


def _matchups(analysis: Analysis) -> Section:
    ranking = list(analysis.matchups.ranking.items())[: words.MOST_NAMED]
    rows = [(words.fighter(name), words.score(score)) for name, score in ranking]
    title, lines = say("balance.title.matchups"), [words.matchups(analysis)]
    return Section(title, lines, columns("fighter", "mean_score"), rows)


def level(report: Report) -> list[Section]:
    """How ordinary players fare, beside perfect ones."""
    if not (play := report.ordinary):
        return []
    perfect, name = report.analysis.matchups, naming.named("level", play.level)
    lines = [
        say("balance.level.lead", level=name),
        *map(phrases().text, play.caveats),
        say(
            "balance.level.fights",
            rounds=play.mean_rounds,
            perfect=perfect.mean_rounds,
            draws=play.draws,
            endings=words.shares(play.endings),
        ),
        say("balance.level.traps", n=len(play.traps))
        if play.traps
        else say("balance.level.no_traps"),
    ]
    fighters = [
        (
            *(words.fighter(fighter), words.score(score), words.score(perfect.ranking[fighter])),
            figure(score - perfect.ranking[fighter], signed=True),
        )
        for fighter, score in list(play.ranking.items())[: words.MOST_NAMED]
    ]
    plans = [
        (words.plan(p.name), words.score(p.score), figure(p.share, 0), figure(p.cost))
        for p in play.plans
    ]
    title, header = say("balance.title.level"), columns("fighter", "at_level", "perfect", "change")
    sections = [Section(title, lines, header, fighters)]
    if plans:
        header = columns("plan", "score", "enough", "mean_cost")
        sections.append(Section("", [say("balance.level.plans")], header, plans))
    return sections

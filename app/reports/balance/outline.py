"""The outline of a balance report: its findings, what other rules change, and how to read it."""

from collections.abc import Iterator, Sequence
from typing import Any

from ....env.model.rules import Rules
from ....env.words import capital, phrases, say
from ....eval.balance import Finding, Report, naming
from ....eval.balance.analysis import RulesChange, Shift
from ....eval.balance.settings import differences
from ..outline import Block, Group, Outline, Paragraph, Table, paragraphs, side_by_side
from . import charts, sections, words
from .sources import Sources
from .words import MOST_NAMED, columns, number, title

# A flaw can stall dozens of pairs, and they must not bury the other findings.
STANDOFFS_SHOWN, STANDOFFS_NAMED, STANDOFFS_FOLDED = 3, 30, 60
MOST_COMPARED = 80


def report_outline(report: Report, sources: Sources, full: bool = False) -> Outline:
    analysis, change = report.analysis, report.comparison
    is_abridged = report.quick and analysis.study.rules.base == "standard"
    heading = title("since" if report.looks_back else "change", rules=sources.against_name)
    parts = {
        heading: _comparison(report, change, sources, full) if change else (),
        title("plans"): sections.plans(analysis, full),
        title("actions"): sections.actions(analysis, sources, full),
        title("matchups"): sections.matchups(analysis, full),
        title("level"): sections.level(report),
        title("prices"): sections.prices(report, full),
        title("bare_hands"): sections.bare_hands(report, full),
        title("readings"): _readings(report, sources, full) if report.readings else (),
        "": [Paragraph(say("balance.quick"), "muted")] * is_abridged,
        title("terms"): _terms(report, sources) if full else (),
    }
    return Outline(
        title("report", roster=sources.roster_name),
        f"{say('balance.under', rules=sources.rules_name)} {words.basis(analysis.survey)}",
        words.verdict(analysis.study, report.findings),
        [
            Group("", list(_cards(report.findings, sources, full, report))),
            *(Group(name, list(blocks)) for name, blocks in parts.items()),
        ],
    )


def _cards(
    findings: list[Finding], sources: Sources | None, full: bool, report: Report | None = None
) -> Iterator[Block]:
    """With the `report`, each says whether it holds under the other readings."""

    def card(finding: Finding) -> Group:
        note = words.robustness(report, finding) if report else ""
        blocks = paragraphs(f"{phrases().text(finding.detail)} {note}".rstrip())
        for command, outcome in sources.checks(finding) if sources else ():
            blocks += [Paragraph(outcome * full, "muted"), Paragraph(command, "command")]
        label = say(f"balance.severity.{finding.severity}")
        return Group(finding.headline, blocks, "card", finding.severity, label)

    standoffs = [finding for finding in findings if finding.kind == "standoff"]
    shown, folded = standoffs[:STANDOFFS_SHOWN], standoffs[STANDOFFS_SHOWN:]
    for finding in findings:
        if finding.kind != "standoff" or finding in shown:
            yield card(finding)
        if folded and finding is shown[-1] and full:
            rest = Paragraph(say("balance.rest_in_json") * (len(folded) > STANDOFFS_FOLDED))
            cards: list[Block] = [*map(card, folded[:STANDOFFS_FOLDED]), rest]
            yield Group(say("balance.folded", n=len(folded)), cards, "folded")
        elif folded and finding is shown[-1]:
            pairs = [words.pair(other.evidence["fighters"]) for other in folded[:STANDOFFS_NAMED]]
            pairs += ["…"] * (len(folded) > STANDOFFS_NAMED)
            yield Paragraph(say("balance.more_standoffs", pairs=pairs))


def _comparison(
    report: Report, change: RulesChange, sources: Sources, full: bool
) -> Iterator[Block]:
    looks_ahead = not report.looks_back
    if full and looks_ahead:
        yield Paragraph(words.verdict(report.analysis.study, change.after.findings), "strong")
    yield from paragraphs(*words.comparison(change))
    if full:
        yield _edits(report, change.changes, "before", "after")
    else:
        yield from paragraphs(*(capital(words.change(k, *v)) for k, v in change.changes.items()))
    if looks_ahead:
        yield Group(title("appear"), list(_cards(change.appear, sources.changed, full)))
    if not (full and change.changes):
        return
    yield Group(title("gains"), [side_by_side(*charts.gains(change))])
    if words.is_weighed_in_part(report.analysis.survey):
        yield Paragraph(say("balance.change.sampled"), "muted")
    yield side_by_side(
        _shifts("plan_enough", change.plan_shares, "balance.plan", 0),
        _shifts("fights", change.overall, "balance.overall"),
    )
    tables = [
        _shifts("mean_score", change.fighters, "fighter"),
        _shifts("mean_worth", change.action_worth, "action", 2),
        _shifts("uses", change.action_uses, "action", 2),
    ]
    yield Group(title("every_figure"), tables, "folded")
    if looks_ahead:
        yield Paragraph(say("balance.change.rest", rules=sources.rules_name), "muted")


def _shifts(heading: str, shifts: Sequence[Shift], kind: str, digits: int = 1) -> Table:
    rows = [
        (
            words.name_of(kind, shift.name),
            *(number(value, digits) for value in (shift.before, shift.after)),
            number(shift.change, digits, signed=True),
        )
        for shift in shifts
    ]
    return Table(columns(heading, "before", "after", "change"), rows)


def _edits(report: Report, edits: dict[str, tuple[Any, Any]], before: str, after: str) -> Table:
    books = [report.analysis.study.rules]
    books += [report.comparison.after.study.rules] if report.comparison else []
    rows = [[words.setting(name), *(words.value(v, name) for v in edits[name])] for name in edits]
    if books[0].base == "blank":
        return Table(columns("setting", before, after), rows)
    for row, name in zip(rows, edits, strict=True):
        row.insert(1, words.source(name, *books))
    return Table(columns("setting", "source", before, after), rows, (0, 1))


def _readings(report: Report, sources: Sources, full: bool) -> Iterator[Block]:
    yield Paragraph(f"{say('balance.readings.lead') * full} {words.readings(report)}".lstrip())
    if full:
        yield _under_each_reading(report)
    for reading in report.readings:
        yield Paragraph(words.brought(report, reading))
        if full and (new := report.brought_by(reading)):
            name, tally = naming.reading(reading.name), words.tally(new)
            summary = say("balance.readings.summary", name=name, tally=tally)
            cards = list(_cards(new, sources.reading(reading.name), full))
            yield Group(summary, cards, "folded", new[0].severity)


def _under_each_reading(report: Report) -> Table:
    analyses = [report.analysis, *(reading.analysis for reading in report.readings)]
    found, absent = say("balance.readings.found"), say("balance.readings.absent")
    rows = [
        [finding.headline, *(found if its.echo_of(finding) else absent for its in analyses)]
        for finding in report.analysis.findings[:MOST_COMPARED] + report.latent[:MOST_COMPARED]
    ]
    shares = [{plan.name: plan.share for plan in its.plans} for its in analyses]
    for plan in report.analysis.study.plans:
        heading = say("balance.plan_enough", plan=naming.plan(plan))
        rows.append([heading, *(number(its.get(plan), 0) for its in shares)])
    for key, signed in (("mean_rounds", False), ("first_move_edge", True)):
        cells = (number(getattr(its.matchups, key), signed=signed) for its in analyses)
        rows.append([say(f"balance.overall.{key}"), *cells])
    names = (naming.reading(reading.name) for reading in report.readings)
    return Table(["", *columns("these_rules"), *names], rows)


def _terms(report: Report, sources: Sources) -> Iterator[Block]:
    study = report.analysis.study
    margin = study.thresholds.contested
    is_shipped = study.rules.base == "standard"
    for term in ("score", "pairing", "bans", *["rules"] * is_shipped):
        low, high = naming.amount(margin), naming.amount(100 - margin)
        meaning = say(f"balance.term.{term}.means", low=low, high=high)
        yield Group(say(f"balance.term.{term}"), paragraphs(meaning))
    if is_shipped:
        tags = {tag: f"page.tag.{tag}.means" for tag in ("book", "reading", "house")}
        for tag, key in (tags | {"yours": "balance.term.yours"}).items():
            yield Paragraph(f"{capital(say(f'page.tag.{tag}'))}. {say(key)}")
        edits = _edits(report, differences(Rules(), study.rules), "default", "these_rules")
        yield Group(title("edits"), [edits])
    sheets = list(study.fighters.values())[:MOST_NAMED]
    heading = title("fighters", shown=len(sheets), all=len(study.fighters))
    yield Group(heading, [words.roster(sheets, study.rules)], "folded")
    if not sources.titles:
        yield Paragraph(say("balance.again"))
        yield Paragraph(sources.balance(report), "command")

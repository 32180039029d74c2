"""A balance report in the terminal: the findings, then the main figures."""

from collections import Counter

from rich.text import Text

from ....eval.balance import Finding, Report
from ....eval.balance.analysis import Analysis
from ....eval.balance.knobs import describe, spell
from ...console import out, print_table
from . import words
from .sources import Sources
from .words import figure

STYLES = {"serious": "bold red", "notable": "bold yellow", "minor": "bold"}
STANDOFFS_SHOWN = 3


def print_report(report: Report, sources: Sources) -> None:
    analysis = report.analysis
    out.print(f"Balance of {sources.roster_name} under {sources.rules_name}", style="bold")
    out.print(words.basis(analysis.survey), style="dim")
    out.print()
    out.print(words.verdict(analysis), style="bold")
    notes = {finding.key: words.robustness(report, finding) for finding in analysis.findings}
    _findings(analysis.findings, sources, notes)

    if comparison := report.comparison:
        _heading(f"Changing to {sources.against}", *words.comparison(comparison))
        for name, (before, after) in comparison.changes.items():
            out.print(f"  {name}: {spell(before)} → {spell(after)}", style="dim")
        _findings(comparison.appear, sources.changed, {})

    _plans(analysis)
    _actions(analysis)
    _heading("Matchups", words.matchups(analysis))
    if report.prices:
        _heading("Prices", words.prices(report))
        rows = [(p.name, figure(p.mean, signed=True), figure(p.greatest)) for p in report.prices]
        print_table(["purchase", "points", "at most"], rows)
    if report.bare_hands:
        _heading("Bare hands against a weapon", words.bare_hands_question(report.bare_hands))
        print_table(["weapon", "with the zone", "without"], words.bare_hands(report.bare_hands))
    if report.readings:
        _heading("Readings of the rulebook", words.readings(report))
        for reading in report.readings:
            new = [finding.headline for finding in report.brought_by(reading)]
            more = [f"And {len(new) - 3} more."] * (len(new) > 3)
            title = f"{reading.name} ({describe(reading.changes)})."
            _indented(" ".join([title, *(new[:3] or ["Nothing new."]), *more]))

    out.print()
    if report.quick:
        out.print("Run without --quick for prices and for the other readings of the rulebook.")
    if sources.out:
        out.print(f"The page with charts: {sources.out / 'report.html'}", soft_wrap=True)
    else:
        out.print("Add --out FOLDER for a page with charts, and for JSON and CSV files.")


def _heading(title: str, *lines: str) -> None:
    out.print()
    out.print(title, style="bold underline")
    for line in lines:
        out.print(line)


def _indented(text: str) -> None:
    for line in Text(text).wrap(out, max(10, out.width - 2)):
        out.print(f"  {line.plain.rstrip()}")


def _findings(findings: list[Finding], sources: Sources, notes: dict[tuple[str, str], str]) -> None:
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[finding.kind] += 1
        if finding.kind == "standoff" and seen["standoff"] > STANDOFFS_SHOWN:
            if seen["standoff"] == STANDOFFS_SHOWN + 1:
                rest = [f.subject for f in findings if f.kind == "standoff"][STANDOFFS_SHOWN:]
                out.print(f"\nMore standoffs: {', '.join(rest[:30])}{', …' * (len(rest) > 30)}.")
            continue
        out.print(f"\n[{finding.severity}] {finding.headline}", style=STYLES[finding.severity])
        _indented(f"{finding.detail} {notes.get(finding.key, '')}")
        for command, _ in sources.checks(finding):
            out.print(f"  {command}", style="cyan", soft_wrap=True)


def _plans(analysis: Analysis) -> None:
    _heading("Plans", words.plans(analysis))
    if analysis.plans:
        print_table(
            ["plan", "enough in, %", "average cost", "greatest", "counter"],
            [
                (
                    *(p.name, figure(p.share, 0), figure(p.mean_cost), figure(p.greatest_cost)),
                    p.counter.opponent if p.counter else "nobody",
                )
                for p in analysis.plans
            ],
            left=(0, 4),
        )
        out.print(words.mix(analysis))


def _actions(analysis: Analysis) -> None:
    _heading("Actions", f"The points lost when each is banned. {words.weighing(analysis.survey)}")
    print_table(
        ["action", "average worth", "greatest", "uses a fight", ""],
        [
            (
                *(a.name, figure(a.mean_worth, 2), figure(a.greatest_worth, 2)),
                *(figure(a.uses, 2), words.state(a)),
            )
            for a in analysis.actions
        ],
        left=(0, 4),
    )

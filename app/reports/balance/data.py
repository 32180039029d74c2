"""A balance report for scripts and spreadsheets: JSON and CSV."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from pydantic import BaseModel

from ....env.files import save_rules
from ....env.model.techniques import Effect
from ....env.words import Message, phrases
from ....eval.balance import Finding, Report, Study
from ....eval.balance.analysis import Analysis, RulesChange, Shift
from ....eval.balance.causes import Cause, causes_of, findings_of
from ....eval.balance.duels import engine
from ..output import write_csv, write_json
from . import change, words
from .findings import Leading
from .sources import Sources

FORMAT = 1

CsvFile = tuple[str, list[str], list[list[object]]]


def plain(value: Any) -> Any:
    """Results as JSON values. An estimate's interval stands beside it, as KEY_interval."""
    if isinstance(value, Message):
        return phrases().text(value)
    if isinstance(value, Effect):
        return value.written()
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        entries = {}
        for key, inner in value.items():
            entries[str(key)] = plain(inner)
            if interval := getattr(inner, "interval", None):
                entries[f"{key}_interval"] = plain(interval)
        return entries
    if isinstance(value, list | tuple):
        return [plain(inner) for inner in value]
    return round(float(value), 6) + 0.0 if isinstance(value, float) else value


def study_json(study: Study) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "engine": engine(),
        "sampled": study.sampled,
        "pairs": len(study.pairs),
        "possible_pairs": study.possible_pairs,
        "rules": study.rules.changes(),
        "thresholds": study.thresholds,
    }


def report_json(report: Report, sources: Sources) -> Any:
    analysis = report.analysis
    result = study_json(analysis.study) | _analysis(analysis, report.causes, sources)
    for entry, finding in zip(result["findings"], report.findings, strict=True):
        entry["fails_under"] = report.fails_under(finding) if report.is_tested(finding) else None
        entry["holds_under"] = {
            reading.name: _checks(echo, sources.reading(reading.name))
            for reading in report.readings
            if (echo := reading.analysis.echo_of(finding))
        }
    traps = [entry for entry in result["findings"] if entry["kind"] == "trap"]
    return plain(
        result
        | {
            "leading": [its.as_json() for its in Leading.all_of(report, sources)],
            "quick": report.quick,
            "command": sources.balance(report),
            "fighters": [fighter.model_dump() for fighter in analysis.study.fighters.values()],
            "prices": report.prices,
            "level": report.ordinary and vars(report.ordinary) | {"traps": traps},
            "readings": [
                {
                    "name": reading.name,
                    "changes": reading.changes,
                    "findings": _findings(reading.analysis.findings, sources.reading(reading.name)),
                    "plans": reading.analysis.plans,
                }
                for reading in report.readings
            ],
            "comparison": report.comparison and _comparison(report.comparison, sources),
        }
    )


def _analysis(analysis: Analysis, causes: list[Cause], sources: Sources) -> dict[str, Any]:
    survey, findings = analysis.survey, findings_of(causes)
    leads = {id(its): cause.lead for cause in causes for its in cause.findings[1:]}
    entries = _findings(findings, sources)
    for entry, finding in zip(entries, findings, strict=True):
        lead = leads.get(id(finding))
        entry["part_of"] = lead and {"kind": lead.kind, "subject": lead.subject}
    return {
        "verdict": words.verdict(analysis.study, causes),
        "findings": entries,
        "pairings": len(survey.pairings),
        "contested": len(survey.contested),
        "weighed": len(survey.weighed),
        "left_out": survey.left_out,
        "plans": analysis.plans,
        "plan_table": analysis.plan_table,
        "actions": analysis.actions,
        "choices": analysis.choices,
        "matchups": analysis.matchups,
    }


def _findings(findings: list[Finding], sources: Sources | None) -> list[dict[str, Any]]:
    entries = []
    for finding in findings:
        checks = _checks(finding, sources)
        command = checks[0]["command"] if checks else None
        told = {key: value for key, value in vars(finding).items() if key != "cases"}
        entries.append(plain(told) | {"command": command, "checks": checks})
    return entries


def _checks(finding: Finding, sources: Sources | None) -> list[dict[str, Any]]:
    return [plain(c) | {"command": sources and sources.command(c)} for c in finding.checks]


def _shifts(comparison: RulesChange) -> dict[str, list[Shift]]:
    parts = ("fighters", "action_worth", "action_uses", "plan_shares", "overall")
    return {part: getattr(comparison, part) for part in parts}


def _comparison(comparison: RulesChange, sources: Sources) -> dict[str, Any]:
    after = comparison.after
    return {
        "verdict": change.verdict(comparison),
        "summary": change.summary(comparison),
        "changes": {
            name: {"before": before, "after": after}
            for name, (before, after) in comparison.changes.items()
        },
        "appear": _findings(comparison.appear, sources.changed),
        "go": _findings(comparison.go, sources),
        "stay": _findings(comparison.stay, sources.changed),
        **{
            part: [plain(shift) | {"change": shift.change} for shift in shifts]
            for part, shifts in _shifts(comparison).items()
        },
        "after": _analysis(after, causes_of(after.findings, after.study), sources.changed),
    }


def write_files(report: Report, sources: Sources) -> None:
    """Those that its commands name, and in its folder the CSV files."""
    for leading in Leading.all_of(report, sources):
        if leading.scene_file:
            write_json(leading.scene_file, leading.scene)
        if leading.rules_file and leading.found.remedy:
            save_rules(leading.found.remedy.study.rules, leading.rules_file)
    if not sources.out:
        return
    for name, header, rows in _tables(report, sources):
        write_csv(sources.out / f"{name}.csv", header, plain(rows))
    for reading in report.readings:
        if (its := sources.reading(reading.name)) and its.rules:
            save_rules(reading.analysis.study.rules, its.rules)


def with_interval(value: float | None) -> tuple[float | None, ...]:
    """Three cells. The last two are empty for an exact value."""
    return value, *(getattr(value, "interval", None) or (None, None))


def _tables(report: Report, sources: Sources) -> Iterator[CsvFile]:
    analysis = report.analysis
    yield (
        "findings",
        ["severity", "kind", "subject", "headline", "detail", "readings", "command"],
        [
            [
                *(f.severity, f.kind, f.subject, f.headline, f.detail),
                words.robustness(report, f),
                next(map(sources.command, f.checks), None),
            ]
            for f in report.findings
        ],
    )
    replies = list(analysis.study.plans)
    table = analysis.plan_table
    yield (
        "plans",
        [
            *("plan", "attacks", "share", "share_low", "share_high"),
            *("mean_cost", "mean_cost_low", "mean_cost_high", "greatest_cost", "counter", "mix"),
            *(f"score_against_{reply}" for reply in replies),
        ],
        [
            [
                *(p.name, " ".join(p.attacks), *with_interval(p.share)),
                *(*with_interval(p.mean_cost), p.greatest_cost, p.counter and p.counter.opponent),
                *((table.mix[p.name], *table.scores[p.name].values()) if table else ()),
            ]
            for p in analysis.plans
        ],
    )
    yield (
        "actions",
        ["action", "verdict", "mean_worth", "low", "high", "greatest_worth", "uses", "legal_in"],
        [
            [a.name, a.verdict, *with_interval(a.mean_worth), a.greatest_worth, a.uses, a.legal_in]
            for a in analysis.actions
        ],
    )
    yield _pairings(analysis)
    # These are written even when empty, so that none is left over from an earlier report.
    yield (
        "prices",
        ["purchase", "kind", "mean", "low", "high", "least", "greatest"],
        [[p.name, p.kind, *with_interval(p.mean), p.least, p.greatest] for p in report.prices],
    )
    level = report.ordinary.scores if report.ordinary else {}
    perfect = analysis.matchups.scores
    yield (
        "level",
        ["fighter", "opponent", "score", "perfect_score"],
        [[a, b, score, perfect[a][b]] for a in level for b, score in level[a].items()],
    )
    shifts = _shifts(report.comparison) if report.comparison else {}
    yield (
        "comparison",
        ["measure", "name", "before", "after", "change"],
        [[part, s.name, s.before, s.after, s.change] for part in shifts for s in shifts[part]],
    )


def _pairings(analysis: Analysis) -> CsvFile:
    survey, contested = analysis.survey, set(analysis.survey.contested)
    bans = {f"cost_of_{plan}": analysis.study.ban_of(plan) for plan in analysis.study.plans}
    bans |= {f"worth_of_{action.name}": frozenset({action.name}) for action in analysis.actions}
    header = ["fighter", "opponent", "moves", "score", "draws", "rounds", "contested", *bans]
    rows: list[list[object]] = [
        [
            *(p.fighter, p.opponent, ("first", "second")[p.side], survey.score(p)),
            *(100 * survey.record(p).draw, survey.record(p).rounds, p in contested),
            *(survey.costs[ban].get(p) for ban in bans.values()),
        ]
        for p in survey.pairings
    ]
    return "pairings", header, rows

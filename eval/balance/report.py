"""Everything that the designer's report says."""

from dataclasses import dataclass

from ...env.model.rules import Rules
from ...env.words import Message
from . import naming
from .analysis import Analysis, RulesChange, analyse, compare
from .causes import Cause, causes_of, findings_of
from .explanations import Explanation, explain
from .findings import Finding
from .lab import Lab
from .ordinary import OrdinaryPlay, check_level, play_at
from .prices import Price
from .readings import Reading, try_readings
from .study import Study

# A quick report weighs every action in this many pairs. Its findings still rest on all of them.
QUICK_PAIRS = 10
MOST_LEADING = 5


@dataclass(frozen=True)
class Report:
    analysis: Analysis
    quick: bool
    comparison: RulesChange | None
    prices: list[Price]
    readings: list[Reading]
    causes: list[Cause]
    """Of these rules and the traps, those that matter most first."""
    leading: list[Explanation]
    """The first few. In a comparison, those that the change brings come before them."""
    ordinary: OrdinaryPlay | None = None

    @property
    def findings(self) -> list[Finding]:
        """All of the causes' findings, most serious first."""
        return findings_of(self.causes)

    @property
    def looks_back(self) -> bool:
        """Whether the comparison leads up to these rules, and not away from them."""
        return self.comparison is not None and self.comparison.after is self.analysis

    def is_tested(self, finding: Finding) -> bool:
        """Whether it was looked for under the other readings."""
        return bool(self.readings) and finding in self.analysis.findings

    def fails_under(self, finding: Finding) -> list[str]:
        """The readings under which a finding does not hold."""
        tested = self.readings if self.is_tested(finding) else ()
        return [reading.name for reading in tested if not reading.shows(finding)]


def balance(
    study: Study,
    lab: Lab | None = None,
    *,
    quick: bool = False,
    against: Rules | None = None,
    all_readings: bool = False,
    level: str | None = None,
    since: Rules | None = None,
) -> Report:
    """Judge a study, and what would change under the rules `against`.

    With `since` instead, the comparison is of what has changed since those rules.

    A quick report has the same findings, but tries no readings. With a `level` the report
    adds how such players fare.
    """
    if level is not None:
        check_level(level)
    lab = lab or Lab()
    other = against or since
    changed = study.under(other) if other else None
    weighed = QUICK_PAIRS if quick else len(study.pairs)
    analysis = analyse(study, lab, weighed, Message("balance.stage.duels"))
    comparison = None
    if changed:
        label = Message("balance.stage.other_rules")
        theirs = analyse(changed, lab, weighed, label)
        comparison = compare(analysis, theirs) if against else compare(theirs, analysis)
    with naming.labelled(study.rules, other):
        ordinary = None if level is None else play_at(level, analysis.survey, lab)
        causes = causes_of([*analysis.findings, *(ordinary.traps if ordinary else ())], study)
        chosen = _leading(causes, analysis, comparison)
        with lab.stage(Message("balance.stage.remedies")):
            leading = [explain(cause, its, lab) for cause, its in chosen]
    readings = [] if quick else try_readings(analysis, lab, all_readings)
    return Report(analysis, quick, comparison, analysis.prices, readings, causes, leading, ordinary)


def _leading(
    causes: list[Cause], analysis: Analysis, change: RulesChange | None
) -> list[tuple[Cause, Analysis]]:
    """Each with the analysis that found it. What a change would end is told with the change."""
    if change is None:
        return [(cause, analysis) for cause in causes[:MOST_LEADING]]
    if change.after is analysis:
        ranked = sorted(causes, key=lambda cause: cause.lead not in change.appear)
        return [(cause, analysis) for cause in ranked[:MOST_LEADING]]
    after = causes_of(change.after.findings, change.after.study)
    new = [(cause, change.after) for cause in after if cause.lead in change.appear]
    kept = [(cause, analysis) for cause in causes if cause.lead not in change.go]
    return [*new, *kept][:MOST_LEADING]

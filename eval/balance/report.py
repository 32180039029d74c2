"""Everything that the designer's report says."""

from dataclasses import dataclass

from ...env.model.rules import Rules
from ...env.words import Message
from . import naming
from .analysis import Analysis, RulesChange, analyse, compare
from .bare_hands import BareHands, face_weapons
from .findings import Finding, by_severity
from .lab import Lab
from .ordinary import OrdinaryPlay, check_level, play_at
from .prices import Price
from .readings import Reading, try_readings
from .study import Study

# A quick report weighs every action in this many pairs. Its findings still rest on all of them.
QUICK_PAIRS = 10


@dataclass(frozen=True)
class Report:
    analysis: Analysis
    quick: bool
    comparison: RulesChange | None
    prices: list[Price]
    bare_hands: BareHands | None
    readings: list[Reading]
    ordinary: OrdinaryPlay | None = None

    @property
    def findings(self) -> list[Finding]:
        """Those of perfect play and the traps, most serious first."""
        return by_severity(
            [*self.analysis.findings, *(self.ordinary.traps if self.ordinary else ())]
        )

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

    def brought_by(self, reading: Reading) -> list[Finding]:
        """Its findings that these rules lack. An action that it switches off is no news."""
        return [
            finding
            for finding in reading.analysis.findings
            if not self.analysis.echo_of(finding)
            and finding.evidence.get("reason") != "switched_off"
        ]

    @property
    def latent(self) -> list[Finding]:
        """The findings that only other readings show."""
        brought = (finding for its in self.readings for finding in self.brought_by(its))
        return list({finding.headline: finding for finding in brought}.values())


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

    A quick report has the same findings, but tries no readings and no bare hands. With a `level`
    the report adds how such players fare.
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
    with naming.labelled(study.rules):
        ordinary = None if level is None else play_at(level, analysis.survey, lab)
    bare_hands = None if quick else face_weapons(study, lab)
    readings = [] if quick else try_readings(analysis, lab, all_readings)
    return Report(analysis, quick, comparison, analysis.prices, bare_hands, readings, ordinary)

"""Everything that the designer's report says."""

from dataclasses import dataclass

from ...env.model.rules import Rules
from .analysis import Analysis, RulesChange, analyse, compare
from .findings import Finding
from .lab import Lab
from .prices import BareHands, Price, face_weapons, find_prices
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

    def fails_under(self, finding: Finding) -> list[str]:
        """The readings under which a finding does not hold."""
        return [reading.name for reading in self.readings if not reading.shows(finding)]

    def brought_by(self, reading: Reading) -> list[Finding]:
        """Its findings that these rules lack. An action that it switches off is no news."""
        known = self.analysis.keys
        return [
            finding
            for finding in reading.analysis.findings
            if finding.key not in known and finding.evidence.get("reason") != "switched_off"
        ]

    @property
    def latent(self) -> list[Finding]:
        """The findings that only other readings show."""
        return list({f.key: f for its in self.readings for f in self.brought_by(its)}.values())


def balance(
    study: Study,
    lab: Lab | None = None,
    *,
    quick: bool = False,
    against: Rules | None = None,
    all_readings: bool = False,
) -> Report:
    """Judge a study, and what would change under the rules `against`.

    A quick report has the same findings, but no prices and no readings.
    """
    lab = lab or Lab()
    changed = study.under(against) if against else None
    weighed = QUICK_PAIRS if quick else len(study.pairs)
    analysis = analyse(study, lab, weighed, "Solving the duels")
    comparison = None
    if changed:
        comparison = compare(analysis, analyse(changed, lab, weighed, "Solving the other rules"))
    if quick:
        return Report(analysis, quick, comparison, [], None, [])
    prices, bare_hands = find_prices(analysis.survey, lab), face_weapons(study, lab)
    readings = try_readings(analysis, lab, all_readings)
    return Report(analysis, quick, comparison, prices, bare_hands, readings)

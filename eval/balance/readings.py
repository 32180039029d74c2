"""Whether the findings survive the other ways to read the rulebook."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from ...env.model.rules import Rules
from ...env.model.tags import READINGS
from ...env.words import Message
from . import naming
from .analysis import Analysis
from .book import is_the_shipped_game
from .findings import Finding
from .lab import Lab


@dataclass(frozen=True)
class Reading:
    name: str
    changes: dict[str, Any]
    analysis: Analysis

    def shows(self, finding: Finding) -> bool:
        return self.analysis.echo_of(finding) is not None


def other_readings(rules: Rules, combined: bool = False) -> dict[str, dict[str, Any]]:
    """Each doubtful point read the other way; on request, every combination of them too.

    The doubts are about the shipped game's rulebook, so another book has none.
    """
    single = {}
    for name, changes in READINGS.items() if is_the_shipped_game(rules) else ():
        if rules.but(**changes) == rules:
            single[f"not_{name}"] = {key: getattr(Rules(), key) for key in changes}
        else:
            single[name] = changes
    return {
        "+".join(names): {key: value for name in names for key, value in single[name].items()}
        for count in range(1, len(single) + 1 if combined else 2)
        for names in combinations(single, count)
    }


def try_readings(analysis: Analysis, lab: Lab, combined: bool = False) -> list[Reading]:
    rules, readings = analysis.study.rules, []
    for name, changes in other_readings(rules, combined).items():
        label = Message("balance.stage.reading", reading=naming.reading(name))
        found = analysis.findings_under(rules.but(**changes), lab, label)
        readings.append(Reading(name, changes, found))
    return readings

"""A flaw in a sentence, with its evidence and the duels that prove it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from ...env.words import Message
from .duels import FREE, Ban
from .study import Pairing
from .survey import Survey

Severity = Literal["serious", "notable", "minor"]
SEVERITIES: tuple[Severity, ...] = ("serious", "notable", "minor")


@dataclass(frozen=True)
class Check:
    """A duel that anyone can solve again, and the first mover's score in it."""

    first: str
    second: str
    banned: tuple[tuple[str, ...], tuple[str, ...]]
    score: float


@dataclass(frozen=True)
class Variation:
    """The first fighter with each of some values on its sheet, over both orders of turns."""

    first: str
    second: str
    key: str
    values: tuple[int | str | None, ...]
    scores: tuple[float, ...]


@dataclass(frozen=True)
class Examination:
    """A level's exact gap on the roster, which lists a habit at so many points."""

    level: str
    points: float


@dataclass(frozen=True)
class Finding:
    kind: str
    subject: str
    severity: Severity
    headline: str
    detail: str
    evidence: dict[str, Any]
    checks: tuple[Check | Variation | Examination, ...]

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.subject

    def implies(self, other: "Finding") -> bool:
        """Whether all that the other's headline says is true under this one's rules.

        The key is not enough: under other rules another option may be the one that is always right.
        """
        unmissed = other.evidence.get("reason") == "worthless"
        return self.key == other.key and (self.headline == other.headline or unmissed)


def by_severity(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: SEVERITIES.index(finding.severity))


def check(survey: Survey, pairing: Pairing, ban: Ban = FREE) -> Check:
    bans = pairing.bans(ban)
    banned = tuple(sorted(bans[0])), tuple(sorted(bans[1]))
    return Check(*pairing.duel, banned, survey.record(pairing).score_under(bans))


def with_and_without(survey: Survey, pairing: Pairing, ban: Ban) -> tuple[Check, Check]:
    return check(survey, pairing, ban), check(survey, pairing)


def among(survey: Survey, contested: bool = False) -> Message:
    """`the 124 contested pairings`, to follow `of`."""
    kind = "sampled_" * survey.study.sampled + ("contested" if contested else "pairings")
    return Message(f"balance.of.{kind}", n=len(survey.contested if contested else survey.pairings))

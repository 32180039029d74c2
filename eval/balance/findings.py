"""A flaw in a sentence, with its evidence and the duels that prove it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from ...env.words import Message
from .duels import FREE, Ban
from .study import Pairing
from .survey import Survey

Severity = Literal["serious", "notable", "minor"]
SEVERITIES: tuple[Severity, ...] = ("serious", "notable", "minor")

FAIR_ROSTER = 5  # fewer fighters than this may share a quirk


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
class Support:
    """In how many pairings a finding shows, and for how many fighters."""

    pairings: int
    of_pairings: int
    contested: bool
    """Whether only the contested pairings could show it."""
    fighters: int
    of_fighters: int

    @property
    def grade(self) -> Literal["none", "thin", "partial", "broad"]:
        if not self.pairings:
            return "none"
        if self.of_fighters < FAIR_ROSTER:
            return "thin"
        is_common = 2 * self.pairings > self.of_pairings and 2 * self.fighters > self.of_fighters
        return "broad" if is_common else "partial"


@dataclass(frozen=True)
class Finding:
    kind: str
    subject: str
    severity: Severity
    headline: str
    detail: str
    evidence: dict[str, Any]
    checks: tuple[Check | Variation | Examination, ...]
    support: Support
    cases: tuple[Pairing, ...]
    """The pairings in which to show it and to try a change, the clearest first."""
    points: float = 0.0
    """What is at stake, by which those of one severity are ranked."""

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


def support_of(survey: Survey, shows: Collection[Pairing], contested: bool = False) -> Support:
    tried = survey.contested if contested else survey.pairings
    fighters, of_fighters = (len({p.fighter for p in some}) for some in (shows, survey.pairings))
    return Support(len(shows), len(tried), contested, fighters, of_fighters)


def closest(survey: Survey, pairings: Iterable[Pairing]) -> list[Pairing]:
    """The closest fights first, and those of a fighter with its double last."""
    contested = set(survey.contested)
    return sorted(
        pairings,
        key=lambda p: (p not in contested, p.fighter == p.opponent, abs(survey.score(p) - 50)),
    )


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

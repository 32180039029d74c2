"""Findings of one cause, taken together and ranked."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...env.model.rules import Rules
from .book import readers_of
from .findings import SEVERITIES, Finding, by_severity
from .repertoire import attacks_of, blows_of
from .setups import chain_of, enablers_of
from .study import Study

# Of the findings of one cause, the first of these kinds speaks for the rest.
_SPEAKERS = (
    "dominant", "first_move", "standoff", "best_fighter", "lopsided", "best_equipment",
    "best_skill", "dead", "no_choice", "weak", "dump_skill", "trap",
)  # fmt: skip


@dataclass(frozen=True)
class Cause:
    findings: tuple[Finding, ...]

    @property
    def lead(self) -> Finding:
        return self.findings[0]

    @property
    def severity(self) -> str:
        return min((finding.severity for finding in self.findings), key=SEVERITIES.index)

    def subjects(self, kind: str) -> list[str]:
        return [finding.subject for finding in self.findings if finding.kind == kind]


def causes_of(findings: Sequence[Finding], study: Study) -> list[Cause]:
    """By severity, then by the points at stake, then by how much each explains."""
    dead = {finding.subject for finding in findings if finding.kind == "dead"}
    # A roster can have thousands of standoffs, and they are one finding whatever else there is.
    groups = [[its for its in findings if its.kind == "standoff"]]
    others = [its for its in findings if its.kind != "standoff"]
    groups += [[finding] for finding in others]
    for effect in others:
        # One cause each, or a finding with two would make one of them both.
        likely = sorted(others, key=lambda its: (its.kind == "best_skill", its.kind != "dominant"))
        causes = (c for c in likely if c is not effect and _follows_from(effect, c, study, dead))
        if cause := next(causes, None):
            mine, theirs = (next(g for g in groups if its in g) for its in (effect, cause))
            if mine is not theirs:
                theirs += mine
                mine.clear()

    def voice(finding: Finding) -> tuple[int, int, int]:
        is_dead = finding.kind == "dead"
        steps = len(_upstream(finding.subject, study.rules, dead)) if is_dead else 0
        return _SPEAKERS.index(finding.kind), steps, SEVERITIES.index(finding.severity)

    def weight(cause: Cause) -> tuple[float, ...]:
        points = max(finding.points for finding in cause.findings)
        is_untried = not cause.lead.support.pairings
        kind = _SPEAKERS.index(cause.lead.kind)
        return SEVERITIES.index(cause.severity), -points, -len(cause.findings), is_untried, kind

    return sorted((Cause(tuple(sorted(group, key=voice))) for group in groups if group), key=weight)


def _follows_from(effect: Finding, cause: Finding, study: Study, dead: set[str]) -> bool:
    rules, subject = study.rules, effect.subject
    match effect.kind, cause.kind:
        case ("dominant", "dominant") | ("lopsided", "first_move" | "best_fighter"):
            return True
        case "dead", "dominant":
            is_a_side_line = subject in study.plans and subject not in blows_of(rules)
            return subject in study.ban_of(cause.subject) and not is_a_side_line
        case "dead", "dead":
            return cause.subject in _upstream(subject, rules, dead)
        case "weak", "dead":
            heads = heads_of(subject, study)
            blocked = (each for head in heads for each in enablers_of(head, rules) if each <= dead)
            return cause.subject in set(heads).union(*blocked)
        case "no_choice", "dead":
            return cause.subject in effect.evidence["others"]
        case "trap", "dead" | "trap":
            return subject == cause.subject
        case "dump_skill", "dead":
            readers = {place.row for place in readers_of(rules)[subject]}
            return cause.subject in readers and readers <= dead
        case "dump_skill", "best_skill":
            return bool(readers_of(rules)[subject])
        case "best_equipment", "best_fighter":
            slot, rival = effect.evidence["priced"], cause.cases[0].opponent
            own, theirs = (getattr(study.fighters[who], slot) for who in (cause.subject, rival))
            return bool(own == subject != theirs)
    return False


def _upstream(action: str, rules: Rules, dead: set[str]) -> set[str]:
    """The dead actions that would have to come before one."""
    before = set[str]().union(*(each for each in enablers_of(action, rules) if each <= dead))
    if action in rules.own_techniques:
        before |= chain_of(action, rules, attacks_of(rules))
    return before & dead - {action}


def heads_of(plan: str, study: Study) -> list[str]:
    """The attacks that a plan is built on."""
    attacks = study.plans[plan]
    if plan in attacks or not attacks:
        return [plan]
    return [attack for attack in attacks if attack in blows_of(study.rules)] or list(attacks)


def findings_of(causes: Sequence[Cause]) -> list[Finding]:
    """Most serious first."""
    return by_severity(finding for cause in causes for finding in cause.findings)

"""The leading findings as cards and as data, and the lesser ones in a line each."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ....env.files.scenes import scene_document
from ....env.folders import cache_folder
from ....env.model.scenes import Scene
from ....env.words import phrases, say
from ....eval.balance import Report, naming
from ....eval.balance.causes import Cause
from ....eval.balance.explanations import Explanation
from ..outline import Block, Group, Paragraph, Play
from . import reasons, words
from .sources import Sources

MOST_PAIRS = 12  # of standoffs, by name


@dataclass(frozen=True)
class Leading:
    """One leading finding of a report, in the language being spoken."""

    report: Report
    found: Explanation
    sources: Sources
    """Of the rules under which it was found."""
    place: int

    @classmethod
    def all_of(cls, report: Report, sources: Sources) -> list["Leading"]:
        return [
            cls(report, its, sources if its.analysis is report.analysis else sources.changed, at)
            for at, its in enumerate(report.leading, 1)
        ]

    def card(self, full: bool) -> Group:
        cause, change = self.found.cause, self.report.comparison
        blocks: list[Block] = [
            Paragraph(cause.lead.detail),
            Paragraph(_with_it(cause), lead=say("finding.title.with_it")),
            Paragraph(reasons.why(self.found), lead=say("finding.title.why")),
            Paragraph(reasons.remedy(self.found), lead=say("finding.title.remedy")),
            Paragraph(self._support(), lead=say("finding.title.support")),
            self.play,
        ]
        if full:
            blocks.append(Group(say("finding.title.checks"), [*self._checks()], "folded"))
        label = say(f"balance.severity.{cause.severity}")
        if change and cause.lead in change.appear:
            label = say("finding.new", severity=label)
        return Group(words.headline(cause), blocks, "card", cause.severity, label)

    def as_json(self) -> dict[str, Any]:
        cause, remedy, example = self.found.cause, self.found.remedy, self.found.example
        change = remedy and {
            "setting": remedy.lever.name,
            "before": remedy.lever.present,
            "after": remedy.value,
            "file": self.rules_file and str(self.rules_file),
        }
        return {
            "kind": cause.lead.kind,
            "subject": cause.lead.subject,
            "severity": cause.severity,
            "headline": words.headline(cause),
            "findings": [{"kind": its.kind, "subject": its.subject} for its in cause.findings],
            "why": reasons.why(self.found),
            "remedy": reasons.remedy(self.found),
            "change": change,
            "support": self._support(),
            "play": {
                "command": self.play.command,
                "scene": self.play.scene,
                "side": self.play.side,
                "action": example.sought.action,
                "scores": example.scores,
            },
        }

    def _support(self) -> str:
        lead, study = self.found.cause.lead, self.found.analysis.study
        counts, kind = lead.support, lead.kind
        key = {"dead": "open", "no_choice": "open", "trap": "open", "best_fighter": "wins"}
        pairings = "sampled_" * study.sampled + ("contested" if counts.contested else "pairings")
        shows = say(
            f"finding.support.{key.get(kind, 'shows')}",
            shown=counts.pairings,
            pairings=say(f"balance.of.{pairings}", n=counts.of_pairings),
            fighters=counts.fighters,
            all=counts.of_fighters,
        )
        grade = say(f"finding.support.{counts.grade}", n=len(study.fighters))
        told = shows * bool(counts.pairings), grade, words.robustness(self.report, lead)
        return " ".join(filter(None, told))

    @cached_property
    def scene(self) -> dict[str, Any]:
        position = self.found.example.position
        (one, other), rules = position.game.fighters, position.game.rules
        return scene_document(Scene(sides=((one,), (other,)), rules=rules, position=str(position)))

    @property
    def scene_file(self) -> Path | None:
        """For a position that the roster's and the rules' own files cannot give."""
        digest = hashlib.sha256(json.dumps(self.scene).encode()).hexdigest()[:8]
        roster, name = self.found.analysis.study.fighters, f"position-{digest}.json"
        if self.sources.titles:
            return Path(name)
        if all(roster[one.name] == one for one in self.found.example.position.game.fighters):
            return None
        return (self.sources.out or cache_folder()) / "positions" / name

    @property
    def play(self) -> Play:
        position, side = self.found.example.position, self.found.example.sought.side
        text = say("finding.play", fighter=naming.fighter(position.game.fighters[side].name))
        command = self.sources.play(position, side, self.scene_file)
        return Play(
            text, command, self.scene, side + 1, str(self.scene_file) * bool(self.sources.titles)
        )

    @property
    def rules_file(self) -> Path | None:
        """Where a report with a folder keeps the rules that the remedy makes."""
        remedy, out = self.found.remedy, self.sources.out
        if not (remedy and out) or remedy.lever.fighter:
            return None
        return out / "changes" / f"{self.place}.yaml"

    def _checks(self) -> Iterator[Block]:
        for command, outcome in self.sources.checks(self.found.cause.lead):
            yield from (Paragraph(outcome, "muted"), Paragraph(command, "command"))
        if self.rules_file:
            yield Paragraph(say("finding.compare"), "muted")
            yield Paragraph(self.sources.comparing(self.rules_file), "command")


def _with_it(cause: Cause) -> str:
    """The other findings of a cause, but for those that its headline names."""
    lead, *others = cause.findings
    if lead.kind == "standoff" and others:
        pairs = [words.pair(its.evidence["fighters"]) for its in others[:MOST_PAIRS]]
        return say("balance.more_standoffs", pairs=pairs + ["…"] * (len(others) > MOST_PAIRS))
    dead = [its for its in cause.findings if its.kind == "dead"]
    told = [words.dead(dead[words.MOST_DEAD :] if lead.kind == "dead" else dead)]
    told += [phrases().text(its.headline) for its in others if its.kind != "dead"]
    return " ".join(told).strip()


def lesser(report: Report) -> Iterator[Block]:
    change, led = report.comparison, [its.cause for its in report.leading]
    for cause in report.causes:
        if cause not in led and not (change and cause.lead in change.go):
            yield Paragraph(f"{words.headline(cause)} {_with_it(cause)}".rstrip())

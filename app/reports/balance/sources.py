"""The files that a balance report was made from, and the commands that reproduce its figures."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from ....eval.balance import Finding, Report, Thresholds
from ....eval.balance.findings import Check
from ....eval.balance.study import PLANS, count_pairs
from ...console import command_line


@dataclass(frozen=True)
class Sources:
    """Paths are as the user typed them, so the commands run where the report was asked for."""

    roster: Path | None = None
    rules: Path | None = None
    against: Path | None = None
    out: Path | None = None
    seed: int = 0

    @property
    def roster_name(self) -> str:
        return self.roster.name if self.roster else "the shipped fighters"

    @property
    def rules_name(self) -> str:
        return str(self.rules or "the default rules")

    @property
    def changed(self) -> "Sources":
        """The same, under the rules of `--against`."""
        return replace(self, rules=self.against, against=None)

    def reading(self, name: str) -> "Sources | None":
        """The same under a reading, whose rules file the report writes if it has a folder."""
        return replace(self, rules=self.out / "readings" / f"{name}.yaml") if self.out else None

    def solve(self, check: Check) -> str:
        words = ["solve", self._fighter(check.first), self._fighter(check.second)]
        words += ["--rules", _path(self.rules)] if self.rules else []
        for side, actions in zip(("first", "second"), check.banned, strict=True):
            words += [word for action in actions for word in ("--ban", f"{side}:{action}")]
        return command_line(words)

    def checks(self, finding: Finding) -> list[tuple[str, str]]:
        """Each command, with what it will show in the terms that `randori solve` uses."""
        return [(self.solve(check), _outcome(check)) for check in finding.checks]

    def comparing(self) -> str:
        return command_line(["balance", *self._files(), "--quick"])

    def balance(self, report: Report) -> str:
        """The command that makes the same report again."""
        study, words = report.analysis.study, ["balance", *self._files()]
        words += ["--quick"] * report.quick
        words += ["--all-readings"] * any("+" in reading.name for reading in report.readings)
        words += ["--no-mirrors"] * (study.possible_pairs < count_pairs(len(study.fighters)))
        for name, attacks in study.plans.items():
            if PLANS.get(name) != attacks:
                words.append(f"--plan={name}={','.join(attacks)}")
        for name, value in vars(study.thresholds).items():
            if value != getattr(Thresholds, name):
                words += [f"--{name.replace('_', '-')}", f"{value:g}"]
        words += ["--sample", str(len(study.pairs))] * study.sampled
        words += ["--seed", str(self.seed)] * bool(self.seed)
        return command_line(words)

    def _files(self) -> list[str]:
        paths = {option: getattr(self, option) for option in ("roster", "rules", "against", "out")}
        return [word for key, path in paths.items() if path for word in (f"--{key}", _path(path))]

    def _fighter(self, name: str) -> str:
        return f"{_path(self.roster)}:{name}" if self.roster else name


def _path(path: Path) -> str:
    """A path that no shell takes for an option."""
    return os.path.join(".", path) if str(path).startswith("-") else str(path)


def _outcome(check: Check) -> str:
    names = (check.first, check.second)
    if check.first == check.second:
        names = ("the first mover", "its double")
    held = [name for name, ban in zip(names, check.banned, strict=True) if ban]
    lead = f"With the ban on {held[0]}" if held else "With both free"
    return f"{lead}, {names[0]} scores {check.score:.2f} and {names[1]} {100 - check.score:.2f}:"

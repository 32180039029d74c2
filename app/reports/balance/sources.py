"""The files that a balance report was made from, and the commands that reproduce its results."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from ....env.play.game import Position
from ....env.words import phrases, say
from ....eval.balance import Finding, Report, Thresholds, naming
from ....eval.balance.findings import Check, Examination, Variation
from ....eval.balance.knobs import spell
from ....eval.balance.repertoire import plans_of
from ....eval.balance.study import count_pairs
from ...console import command_line


@dataclass(frozen=True)
class Sources:
    """Paths are as the user typed them, so the commands run where the report was asked for."""

    roster: Path | None = None
    rules: Path | None = None
    against: Path | None = None
    out: Path | None = None
    seed: int = 0
    titles: tuple[str, str, str] | None = None
    """For a report made on the page, which has no files and so no commands: what to call its
    fighters, its rules and the other rules."""

    @property
    def roster_name(self) -> str:
        if self.titles:
            return phrases().text(self.titles[0])
        return self.roster.name if self.roster else say("balance.shipped")

    @property
    def rules_name(self) -> str:
        if self.titles:
            return phrases().text(self.titles[1])
        return str(self.rules or say("balance.default_rules"))

    @property
    def against_name(self) -> str:
        return phrases().text(self.titles[2]) if self.titles else str(self.against)

    @property
    def changed(self) -> "Sources":
        """The same, under the rules of `--against`."""
        return replace(self, rules=self.against, against=None)

    def reading(self, name: str) -> "Sources | None":
        """The same under a reading, whose rules file the report writes if it has a folder."""
        if self.titles:
            return self
        return replace(self, rules=self.out / "readings" / f"{name}.yaml") if self.out else None

    def command(self, check: Check | Variation | Examination) -> str:
        rules = ["--rules", _path(self.rules)] if self.rules else []
        if isinstance(check, Examination):
            roster = ["--roster", _path(self.roster)] if self.roster else []
            few = ["--against", "random", "--fights", "2"]
            return command_line(["eval", check.level, *roster, *rules, "--exact", *few])
        pair = [self._fighter(check.first), self._fighter(check.second)]
        if isinstance(check, Variation):
            knob = f"{check.first}.{check.key}={','.join(map(spell, check.values))}"
            last = ["--"] * knob.startswith("-") + [knob]
            return command_line(["sweep", "--fighters", *pair, *rules, *last])
        words = ["solve", *pair, *rules]
        for side, actions in zip(("first", "second"), check.banned, strict=True):
            words += [word for action in actions for word in ("--ban", f"{side}:{action}")]
        return command_line(words)

    def checks(self, finding: Finding) -> list[tuple[str, str]]:
        """Each command, with what it will show."""
        checks = () if self.titles else finding.checks
        return [(self.command(check), _outcome(check)) for check in checks]

    def play(self, position: Position, side: int, scene: Path | None) -> str:
        """The command that sets a player down in a duel's position, or in a scene file of it."""
        if scene:
            fight = ["--scene", _path(scene)]
        else:
            fight = [self._fighter(sheet.name) for sheet in position.game.fighters]
            fight += ["--rules", _path(self.rules)] if self.rules else []
            fight += ["--position", str(position)]
        asks = ["--ask-defence"] * (position.phase == "defend")
        return command_line(["play", *fight, "--side", side + 1, "--bot", "perfect", *asks])

    def comparing(self, other: Path | None) -> str:
        return command_line(
            ["balance", *replace(self, against=other, out=None)._files(), "--quick"]
        )

    def balance(self, report: Report) -> str:
        """The command that makes the same report again."""
        study, words = report.analysis.study, ["balance", *self._files()]
        words += ["--quick"] * report.quick
        words += ["--level", report.ordinary.level] if report.ordinary else []
        words += ["--all-readings"] * any("+" in reading.name for reading in report.readings)
        words += ["--no-mirrors"] * (study.possible_pairs < count_pairs(len(study.fighters)))
        for name, attacks in study.plans.items():
            if plans_of(study.rules).get(name) != attacks:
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


def _outcome(check: Check | Variation | Examination) -> str:
    if isinstance(check, Examination):
        return say("balance.check.habit", points=check.points)
    first, second = naming.fighter(check.first), naming.fighter(check.second)
    if check.first == check.second:
        second = say("balance.double")
    if isinstance(check, Variation):
        cases = [
            say("balance.check.case", value=naming.value(value, check.key), score=score)
            for value, score in zip(check.values, check.scores, strict=True)
        ]
        trait = naming.trait(check.key)
        return say("balance.check.varied", first=first, second=second, trait=trait, cases=cases)
    held = [name for name, ban in zip((first, second), check.banned, strict=True) if ban]
    lead = say("balance.check.banned", name=held[0]) if held else say("balance.check.free")
    own, theirs = (phrases().score(score, 2) for score in (check.score, 100 - check.score))
    return say(
        "balance.check.solved", lead=lead, first=first, second=second, own=own, theirs=theirs
    )

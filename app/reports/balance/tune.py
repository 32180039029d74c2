"""The result of tuning, as an outline and as JSON."""

from pathlib import Path
from typing import Any

from ....env.words import say
from ....eval.balance import Study, naming
from ....eval.balance.goals import Attainment
from ....eval.balance.settings import variables_of
from ....eval.balance.tune import Trial, Tuning
from ..outline import Group, Outline, Paragraph, Table, paragraphs
from . import words
from .data import plain, study_json
from .sources import Sources


def verdict(tuning: Tuning) -> str:
    if found := tuning.found:
        if not found.changes:
            return say("tune.already")
        return say("tune.found", changes=naming.settings(found.changes))
    if len(tuning.trials) == tuning.combinations:
        return say("tune.none", n=tuning.combinations)
    return say("tune.none_yet", tried=len(tuning.trials), n=tuning.combinations)


def tuning_json(tuning: Tuning, study: Study, file: Path) -> Any:
    def trial_json(trial: Trial | None) -> dict[str, Any] | None:
        if trial is None:
            return None
        return {"changes": trial.changes, "steps": trial.steps, "goals": trial.standings}

    return plain(
        study_json(study)
        | {
            "found": tuning.found is not None,
            "verdict": verdict(tuning),
            "changes": tuning.found and tuning.found.changes,
            "file": str(file) if tuning.found else None,
            "goals": [goal.words for goal in tuning.goals],
            "before": tuning.before,
            "closest": trial_json(tuning.found or tuning.closest),
            "combinations": tuning.combinations,
            "trials": [trial_json(trial) for trial in tuning.trials],
        }
    )


def tuning_outline(tuning: Tuning, study: Study, sources: Sources) -> Outline:
    rows = [(naming.settings(trial.changes), _result(trial)) for trial in tuning.trials]
    sections = [Group("", [Table([say("tune.tried"), say("tune.result")], rows, (0, 1))])]
    if best := tuning.found or tuning.closest:
        present = variables_of(study.rules)
        lines = [] if tuning.found else [say("tune.closest", changes=naming.settings(best.changes))]
        for name, value in best.changes.items():
            lines.append(words.change(name, present.get(name), value))
            if study.rules.base == "standard":
                lines[-1] += f" ({say(f'tune.whose.{words.tag_of(name, study.rules)}')})"
        blocks = paragraphs(*lines)
        for goal, old, new in zip(tuning.goals, tuning.before, best.standings, strict=False):
            both = zip(words.columns("before", "after"), (old, new), strict=True)
            told = paragraphs(*(f"{when}: {_told(standing)}" for when, standing in both))
            blocks.append(Group(say("tune.goal_line", goal=goal.words), told, "card"))
        sections.append(Group("", blocks))
    if tuning.found:
        written = Paragraph(say("tune.written", file=sources.against))
        sections.append(
            Group("", [written, Paragraph(sources.comparing(sources.against), "command")])
        )
    return Outline("", words.sampling(study), verdict(tuning), sections)


def _result(trial: Trial) -> str:
    if not trial.standings:
        return say("tune.impossible")
    return say("tune.meets_all") if trial.met else _told(trial.standings[-1])


def _told(standing: Attainment) -> str:
    return say("tune.met" if standing.met else "tune.missed", how=standing.words)

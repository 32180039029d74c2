"""The result of tuning, in the terminal and as JSON."""

from pathlib import Path
from typing import Any

from ....env.words import say
from ....eval.balance import Study, naming
from ....eval.balance.goals import Attainment
from ....eval.balance.settings import harms_of, settings_of
from ....eval.balance.tune import Trial, Tuning
from ...console import out, print_table
from . import words
from .data import plain, study_json
from .page import tag_of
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


def print_tuning(tuning: Tuning, study: Study, sources: Sources) -> None:
    out.print(words.sampling(study), style="dim")
    rows = [(naming.settings(trial.changes), _result(trial)) for trial in tuning.trials]
    print_table([say("tune.tried"), say("tune.result")], rows, left=(0, 1))
    out.print()
    out.print(verdict(tuning), style="bold")
    best = tuning.found or tuning.closest
    if best is None:
        return
    if not tuning.found:
        out.print(say("tune.closest", changes=naming.settings(best.changes)))
    for name, value in best.changes.items():
        change = words.change(
            name, (settings_of(study.rules) | harms_of(study.rules)).get(name), value
        )
        out.print(f"  {change} ({say(f'tune.whose.{tag_of(name, study.rules)}')})")
    for goal, old, new in zip(tuning.goals, tuning.before, best.standings, strict=False):
        out.print(say("tune.goal_line", goal=goal.words))
        out.print(f"  {say('balance.column.before')}: {_told(old)}")
        out.print(f"  {say('balance.column.after')}: {_told(new)}")
    if tuning.found:
        out.print()
        out.print(say("tune.written", file=sources.against))
        out.print(f"  {sources.comparing()}", style="cyan", soft_wrap=True)


def _result(trial: Trial) -> str:
    if not trial.standings:
        return say("tune.impossible")
    return say("tune.meets_all") if trial.met else _told(trial.standings[-1])


def _told(standing: Attainment) -> str:
    return say("tune.met" if standing.met else "tune.missed", how=standing.words)

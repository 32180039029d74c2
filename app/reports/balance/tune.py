"""The result of tuning, in the terminal and as JSON."""

from pathlib import Path
from typing import Any

from ....eval.balance import Study
from ....eval.balance.analysis import settings_of
from ....eval.balance.goals import Standing
from ....eval.balance.knobs import describe, spell
from ....eval.balance.tune import Trial, Tuning
from ...console import out, print_table
from . import words
from .data import plain, study_json
from .page import tag_of
from .sources import Sources

WHOSE = {
    "book": "its default is the rulebook's",
    "reading": "a matter of how the rulebook is read",
    "house": "a house rule",
}


def verdict(tuning: Tuning) -> str:
    if found := tuning.found:
        if not found.changes:
            return "The rules already meet every goal, so nothing needs to change."
        return f"The smallest change that meets every goal is {describe(found.changes)}."
    if len(tuning.trials) == tuning.combinations:
        return (
            f"No change was found: none of the {words.count(tuning.combinations, 'combination')} "
            "meets every goal. Widen the ranges, name more settings or ease a goal."
        )
    return (
        f"No change was found among the smallest {len(tuning.trials)} of the "
        f"{tuning.combinations:,} combinations. Raise --tries to go on; what was tried is cached."
    )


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
            "goals": [str(goal) for goal in tuning.goals],
            "before": tuning.before,
            "closest": trial_json(tuning.found or tuning.closest),
            "combinations": tuning.combinations,
            "trials": [trial_json(trial) for trial in tuning.trials],
        }
    )


def print_tuning(tuning: Tuning, study: Study, sources: Sources) -> None:
    out.print(words.sampling(study), style="dim")
    rows = [
        (
            describe(t.changes) or "no change",
            _result(t),
        )
        for t in tuning.trials
    ]
    print_table(["tried", "result"], rows, left=(0, 1))
    out.print()
    out.print(verdict(tuning), style="bold")
    best = tuning.found or tuning.closest
    if best is None:
        return
    if not tuning.found:
        out.print(f"The closest was {describe(best.changes) or 'no change'}.")
    for name, value in best.changes.items():
        before = spell(settings_of(study.rules)[name])
        out.print(f"  {name}: {before} → {spell(value)} ({WHOSE[tag_of(name)]})")
    for goal, old, new in zip(tuning.goals, tuning.before, best.standings, strict=False):
        out.print(f"Goal: {goal}\n  before: {_told(old)}\n  after:  {_told(new)}")
    if tuning.found:
        out.print(f"\nThe rules are in {sources.against}. To see what else they change:")
        out.print(f"  {sources.comparing()}", style="cyan", soft_wrap=True)


def _result(trial: Trial) -> str:
    if not trial.standings:
        return "not allowed, or too large to solve"
    return "meets every goal" if trial.met else _told(trial.standings[-1])


def _told(standing: Standing) -> str:
    return f"{'met' if standing.met else 'missed'}: {standing.words}"

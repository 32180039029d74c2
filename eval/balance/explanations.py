"""For a leading finding: a position that shows it, and a change that was solved to end it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from ...env.errors import RandoriError
from ...env.words import Message
from .analysis import Analysis
from .causes import Cause
from .lab import Lab
from .levers import Lever, edited_first
from .showing import Shown, show, show_the_fault
from .study import Study
from .suspects import suspects
from .trials import Trials

MOST_LEVERS = 6


class Remedy(NamedTuple):
    lever: Lever
    value: Any
    outcome: str
    study: Study


@dataclass(frozen=True)
class Explanation(Shown):
    tried: tuple[Lever, ...]
    """Those that were turned in vain."""
    remedy: Remedy | None


def explain(cause: Cause, analysis: Analysis, lab: Lab) -> Explanation:
    shown = show(cause, analysis, lab)
    levers = tuple(edited_first([*suspects(shown)], analysis.study.rules)[:MOST_LEVERS])
    for at, lever in enumerate(levers):
        if remedy := _least_turn(lever, analysis.study, partial(_tried, shown, lab)):
            example = show_the_fault(shown, lever.fault, lab).example
            others = tuple(other for other in levers[:at] if other.name != lever.name)
            return Explanation(cause, analysis, shown.pairing, example, others, remedy)
    return Explanation(cause, analysis, shown.pairing, shown.example, levers, None)


def _least_turn(lever: Lever, study: Study, trial: Callable[[Study], str | None]) -> Remedy | None:
    """By bisection, after the farthest value has shown that the lever is any use."""
    found, low, high = None, 0, len(lever.values)
    while low < high:
        at = (low + high) // 2 if found else high - 1
        try:
            outcome = trial(changed := lever.turned(study, lever.values[at]))
        except RandoriError:  # the rules refuse that value, or the solver the duel
            high = at
            continue
        if outcome:
            found, high = Remedy(lever, lever.values[at], outcome, changed), at
        else:
            low = at + 1
    return found


def _tried(found: Shown, lab: Lab, changed: Study) -> Message | None:
    lead, trials = found.cause.lead, Trials(found.analysis, changed, lab)
    match lead.kind:
        case "dead":
            return trials.pays(frozenset({lead.subject}), lead.cases)
        case "no_choice":
            return trials.pays(frozenset(lead.evidence["others"]), lead.cases)
        case "weak":
            return trials.is_viable(lead)
        case "dominant":
            return trials.falls_short(lead)
        case "first_move":
            return trials.is_fair(found.pairing)
        case "standoff":
            return trials.fights(found.cause.findings)
        case "best_fighter":
            return trials.is_beatable(lead.subject)
        case "lopsided":
            return trials.is_in_doubt(found.pairing)
        case "best_equipment":
            return trials.has_rivals(lead)
        case "trap":
            return trials.is_no_mistake(found.example, found.pairing)
    return trials.shares_out(lead)

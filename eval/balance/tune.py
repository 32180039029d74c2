"""The smallest change to some settings that meets a designer's goals."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ...env.errors import RandoriError, TooLargeError
from ...env.model.rules import Rules
from ...env.words import Message
from . import naming
from .goals import Attainment, TuningGoal
from .knobs import Knob, Value, turn
from .lab import Lab
from .study import Study


@dataclass(frozen=True)
class Trial:
    changes: dict[str, Value]
    steps: int
    rules: Rules | None
    """None for a combination that the rules do not allow, or that cannot be solved."""
    standings: list[Attainment]
    """By goal, as far as the first that is missed."""

    @property
    def met(self) -> bool:
        return bool(self.standings) and self.standings[-1].met


@dataclass(frozen=True)
class Tuning:
    goals: Sequence[TuningGoal]
    before: list[Attainment]
    trials: list[Trial]
    combinations: int

    @property
    def found(self) -> Trial | None:
        return self.trials[-1] if self.trials[-1].met else None

    @property
    def closest(self) -> Trial | None:
        judged = [trial for trial in self.trials if trial.standings]
        return min(judged, key=lambda t: (-len(t.standings), t.standings[-1].miss), default=None)


def tune(
    study: Study,
    knobs: Sequence[Knob],
    goals: Sequence[TuningGoal],
    lab: Lab | None = None,
    tries: int = 40,
) -> Tuning:
    """Try the smallest changes first, so that the first to succeed is a smallest.

    A change's size is its steps from the present values, summed. Put the cheapest goals first.
    """
    lab = lab or Lab()
    for knob in knobs:
        if knob.fighter:
            raise RandoriError(Message("tune.on_a_sheet", name=knob.name))
    with lab.stage(Message("balance.stage.present")):
        before = [goal.judge(study, lab) for goal in goals]
    trials: list[Trial] = []
    for steps, values in islice(_by_size(knobs), tries):
        changes = {k.name: v for k, v in zip(knobs, values, strict=True) if v != k.present}
        with lab.stage(Message("balance.stage.trying", changes=naming.settings(changes))):
            trials.append(Trial(changes, steps, *_judge(study, knobs, values, goals, lab)))
        if trials[-1].met:
            break
    return Tuning(goals, before, trials, count_combinations(knobs))


def count_combinations(knobs: Sequence[Knob]) -> int:
    return math.prod(len({knob.present, *knob.values}) for knob in knobs)


def _judge(
    study: Study,
    knobs: Sequence[Knob],
    values: Sequence[Value],
    goals: Sequence[TuningGoal],
    lab: Lab,
) -> tuple[Rules | None, list[Attainment]]:
    try:
        changed = turn(study, knobs, values)
    except RandoriError:
        return None, []
    standings: list[Attainment] = []
    try:
        for goal in goals:
            standings.append(goal.judge(changed, lab))
            if not standings[-1].met:
                break
    except TooLargeError:
        return None, []
    return changed.rules, standings


def _by_size(knobs: Sequence[Knob]) -> Iterator[tuple[int, list[Value]]]:
    """Every combination, smallest first. Of equals, the one that touches fewer settings."""
    # Leaving a setting alone is always an option.
    ladders = [sorted(dict.fromkeys((k.present, *k.values)), key=k.steps_to) for k in knobs]

    def values_at(rungs: tuple[int, ...]) -> list[Value]:
        return [ladder[rung] for ladder, rung in zip(ladders, rungs, strict=True)]

    def entry(rungs: tuple[int, ...]) -> tuple[int, int, tuple[int, ...]]:
        steps = [k.steps_to(value) for k, value in zip(knobs, values_at(rungs), strict=True)]
        # Reversed, so that among equals the settings named first are tried first.
        return sum(steps), sum(map(bool, steps)), rungs[::-1]

    start = (0,) * len(knobs)
    frontier, seen = [entry(start)], {start}
    while frontier:
        steps, _, reversed_rungs = heapq.heappop(frontier)
        rungs = reversed_rungs[::-1]
        yield steps, values_at(rungs)
        for at, ladder in enumerate(ladders):
            higher = (*rungs[:at], rungs[at] + 1, *rungs[at + 1 :])
            if higher[at] < len(ladder) and higher not in seen:
                seen.add(higher)
                heapq.heappush(frontier, entry(higher))

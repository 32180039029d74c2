"""`randori tune`: the smallest change to the rules that meets a goal."""

import re
from pathlib import Path
from typing import Annotated

import typer

from ...env.errors import RandoriError, shown
from ...env.words import Message
from ..console import print_json
from . import balance_options as shared
from .options import Jobs, Json, RosterFile, RulesFile

NOT_FOUND = 1

_ROUNDS = re.compile(r"(\d{1,3}(?:\.\d+)?) *(?:\.\.|-|–) *(\d{1,3}(?:\.\d+)?)")


def tune(
    context: typer.Context,
    settings: Annotated[
        list[str],
        typer.Argument(metavar="SETTING[=VALUES]..."),
    ],
    no_dominant: Annotated[bool, typer.Option("--no-dominant")] = False,
    even: Annotated[tuple[str, str] | None, typer.Option(metavar="A B")] = None,
    within: Annotated[float, typer.Option(metavar="POINTS")] = 5,
    rounds: Annotated[
        str | None,
        typer.Option(metavar="LOW..HIGH"),
    ] = None,
    no_standoff: Annotated[bool, typer.Option("--no-standoff")] = False,
    viable: Annotated[list[str] | None, typer.Option(metavar="PLAN")] = None,
    useful: Annotated[list[str] | None, typer.Option(metavar="ACTION")] = None,
    no_dominant_build: Annotated[int | None, typer.Option(metavar="POINTS", min=0)] = None,
    lowest: shared.Lowest = 1,
    highest: shared.Highest = 30,
    like: shared.Like = None,
    skills: shared.Skills = None,
    cost: shared.Costs = None,
    most_health: shared.MostHealth = 100,
    roster: RosterFile = None,
    rules: RulesFile = None,
    out: Annotated[Path, typer.Option(metavar="FILE", dir_okay=False)] = Path("tuned.yaml"),
    tries: Annotated[int, typer.Option(metavar="N", min=1)] = 40,
    plan: shared.Plans = None,
    mirrors: shared.Mirrors = True,
    plan_cost: shared.PlanCost = 2,
    dominant_share: shared.DominantShare = 85,
    weak_share: shared.WeakShare = 2,
    contested: shared.Contested = 5,
    dead_worth: shared.DeadWorth = 0.1,
    standoff_draws: shared.StandoffDraws = 50,
    sample: shared.Sample = None,
    seed: shared.SampleSeed = 0,
    yes: shared.Yes = False,
    jobs: Jobs = None,
    scheduler: shared.Scheduler = None,
    as_json: Json = False,
) -> None:
    """Find the smallest change to some settings that meets all your goals."""
    from ...env.files import check_writable, load_roster, save_rules
    from ...env.play.cautions import warn_of
    from ...eval.balance import Study, read_knobs
    from ...eval.balance import goals as goal
    from ...eval.balance import tune as tuning
    from ...eval.balance.effort import PROBED_PAIRS, Pace
    from ...eval.builds import Budget, Space, read_costs, read_skills
    from ...eval.builds.space import PLAIN
    from ...eval.builds.verdict import NoDominantBuild
    from ..reports.balance.sources import Sources
    from ..reports.balance.tune import tuning_json, tuning_outline
    from ..reports.terminal import print_outline

    present = shared.rules_for(context, rules)
    if not 0 <= within <= 50:
        raise RandoriError(Message("tune.bad_within", given=f"{within:g}"))
    # The cheapest come first, because a trial ends at the first goal that it misses.
    goals: list[goal.TuningGoal] = []
    sheets = []
    if even:
        one, other = shared.fighters_named(even, roster, present)
        goals.append(goal.Even(one, other, within))
        sheets = list(Study.of_two(one, other, present).fighters.values())
    goals += [goal.Length(*_span(rounds))] if rounds is not None else []
    goals += [goal.NoStandoff()] * no_standoff
    goals += [goal.Viable(name) for name in viable or ()]
    goals += [goal.Useful(name) for name in useful or ()]
    goals += [goal.NoDominantPlan()] * no_dominant
    of_duels, space = list(goals), None
    if no_dominant_build is None:
        building = ("lowest", "highest", "like", "skills", "cost", "most_health")
        shared.refuse_without(context, "--no-dominant-build", *building)
    else:
        (sheet,) = shared.fighters_named([like], roster, present) if like else (PLAIN,)
        costs, chosen = read_costs(cost or (), present), read_skills(skills or (), present)
        budget = Budget(no_dominant_build, lowest, highest, sheet, costs, most_health, only=chosen)
        space = Space.of(budget, present)
        sheets = sheets or [space.builds[space.landmarks()[0]]]
        goals.append(NoDominantBuild(space.budget))
    if not goals:
        raise RandoriError(Message("tune.no_goal"))
    if needs_roster := any(not isinstance(one, goal.Even) for one in of_duels):
        sheets = load_roster(roster, present)
    warn_of(present, sheets)
    study_of = shared.studies(context, sheets, present, mirrors=mirrors or not needs_roster)
    probe = study_of(sample=PROBED_PAIRS)
    knobs, out = read_knobs(settings, probe), out.expanduser()
    check_writable(out.parent)
    if rules and out.exists() and out.samefile(rules.expanduser()):
        raise RandoriError(Message("tune.same_file", file=str(out)))

    with shared.open_lab(jobs, scheduler) as lab:
        trials = min(tries, tuning.count_combinations(knobs))
        if space:
            shared.agree_to_search(space, lab, 0, yes, trials)
        study = probe
        if needs_roster:
            pairs = shared.pairs_to_solve(probe, sample)
            seconds = trials * pairs * Pace.of(probe).survey() / lab.runner.workers
            study = study_of(sample=shared.agree_to(seconds, pairs, sample, yes))
        result = tuning.tune(study, knobs, goals, lab, tries)

    if result.found and result.found.rules:
        save_rules(result.found.rules, out)
    if as_json:
        print_json(tuning_json(result, study, out))
    else:
        print_outline(tuning_outline(result, study, Sources(roster, rules, against=out)))
    if not result.found:
        raise typer.Exit(NOT_FOUND)


def _span(text: str) -> tuple[float, float]:
    span = _ROUNDS.fullmatch(text.strip())
    if not span or float(span[1]) > float(span[2]):
        raise RandoriError(Message("tune.bad_rounds", text=shown(text)))
    return float(span[1]), float(span[2])

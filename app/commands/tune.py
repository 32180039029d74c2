"""`randori tune`: the smallest change to the rules that meets a goal."""

import re
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ...env.errors import RandoriError, shown
from ..console import print_json
from . import balance_options as shared
from .options import Jobs, Json, RosterFile, RulesFile

NOT_FOUND = 1

_ROUNDS = re.compile(r"(\d{1,3}(?:\.\d+)?) *(?:\.\.|-|–) *(\d{1,3}(?:\.\d+)?)")


def tune(
    settings: Annotated[
        list[str],
        typer.Argument(
            metavar="SETTING[=VALUES]...",
            help="What may change, such as breath or throat_penalty=2..8. "
            "With no values, up to 4 steps each way.",
        ),
    ],
    no_dominant: Annotated[
        bool, typer.Option("--no-dominant", help="Goal: no plan is dominant.")
    ] = False,
    even: Annotated[
        tuple[str, str] | None, typer.Option(metavar="A B", help="Goal: these two score near 50.")
    ] = None,
    within: Annotated[
        float, typer.Option(metavar="POINTS", help="How near to 50 is near enough.")
    ] = 5,
    rounds: Annotated[
        str | None,
        typer.Option(metavar="LOW..HIGH", help="Goal: the average fight lasts this many rounds."),
    ] = None,
    no_standoff: Annotated[
        bool, typer.Option("--no-standoff", help="Goal: no pair stalls.")
    ] = False,
    viable: Annotated[
        list[str] | None, typer.Option(metavar="PLAN", help="Goal: this plan is not weak.")
    ] = None,
    useful: Annotated[
        list[str] | None, typer.Option(metavar="ACTION", help="Goal: this action is not dead.")
    ] = None,
    roster: RosterFile = None,
    rules: RulesFile = None,
    out: Annotated[
        Path, typer.Option(metavar="FILE", dir_okay=False, help="The rules file to write.")
    ] = Path("tuned.yaml"),
    tries: Annotated[
        int, typer.Option(metavar="N", min=1, help="The most combinations to try.")
    ] = 40,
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
    """Find the smallest change to some settings that meets all your goals, as a rules file.

    When there is none it says so, writes nothing and exits with status 1.
    """
    from ...env.files import check_writable, load_roster, load_rules, save_rules
    from ...eval.balance import Study, Thresholds, read_knobs, read_plans
    from ...eval.balance import goals as goal
    from ...eval.balance import tune as tuning
    from ...eval.balance.effort import PROBED_PAIRS, survey_solves
    from ..reports.balance.sources import Sources
    from ..reports.balance.tune import print_tuning, tuning_json

    present = load_rules(rules)
    if not 0 <= within <= 50:
        raise RandoriError(f"--within must be from 0 to 50 points, but is {within:g}.")
    # The cheapest come first, because a trial ends at the first goal that it misses.
    goals: list[goal.Goal] = []
    if even:
        goals.append(goal.Even(*shared.two_fighters(even, roster, present), within))
    goals += [goal.Length(*_span(rounds))] if rounds is not None else []
    goals += [goal.NoStandoff()] * no_standoff
    goals += [goal.Viable(name) for name in viable or ()]
    goals += [goal.Useful(name) for name in useful or ()]
    goals += [goal.NoDominantPlan()] * no_dominant
    if not goals:
        raise RandoriError(
            "Name a goal: --no-dominant, --even A B, --rounds 5..8, --no-standoff, --viable PLAN "
            "or --useful ACTION."
        )
    limits = Thresholds(
        plan_cost, dominant_share, weak_share, contested, dead_worth, standoff_draws
    )
    study_of = partial(
        Study.of,
        load_roster(roster, present),
        present,
        plans=read_plans(plan or ()),
        thresholds=limits,
        mirrors=mirrors,
        seed=seed,
    )
    probe = study_of(sample=PROBED_PAIRS)
    knobs, out = read_knobs(settings, probe), out.expanduser()
    check_writable(out.parent)
    if rules and out.exists() and out.samefile(rules.expanduser()):
        raise RandoriError(f"{out} holds the rules being tuned. Give --out another name.")

    with shared.open_lab(jobs, scheduler) as lab:
        if len(goals) == 1 and isinstance(only := goals[0], goal.Even):  # no roster is needed
            study = Study.of_two(only.one, only.other, present)
        else:
            pairs = shared.pairs_to_solve(probe, sample)
            solves = min(tries, tuning.count_combinations(knobs)) * survey_solves(probe)
            seconds = shared.forecast(probe, lab, pairs, solves)
            study = study_of(sample=shared.agree_to(seconds, pairs, sample, yes))
        result = tuning.tune(study, knobs, goals, lab, tries)

    if result.found and result.found.rules:
        save_rules(result.found.rules, out)
    if as_json:
        print_json(tuning_json(result, study, out))
    else:
        print_tuning(result, study, Sources(roster, rules, against=out))
    if not result.found:
        raise typer.Exit(NOT_FOUND)


def _span(text: str) -> tuple[float, float]:
    span = _ROUNDS.fullmatch(text.strip())
    if not span or float(span[1]) > float(span[2]):
        raise RandoriError(f"--rounds takes a rising range such as 5..8, not {shown(text)}.")
    return float(span[1]), float(span[2])

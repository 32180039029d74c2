"""`randori sweep`: vary one or two settings or skills, and plot what happens."""

from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from ..console import out as terminal
from ..console import print_json
from . import balance_options as shared
from .options import Jobs, Json, OptionalOut, Pair, RosterFile, RulesFile


def sweep(
    what: Annotated[
        list[str],
        typer.Argument(
            metavar="SETTING=VALUES...",
            help="One or two, such as breath=2..6, knife.damage=1,3 or abel.health=8..20:4.",
        ),
    ],
    fighters: Pair = None,
    roster: RosterFile = None,
    rules: RulesFile = None,
    out: OptionalOut = None,
    plan: shared.Plans = None,
    mirrors: shared.Mirrors = True,
    plan_cost: shared.PlanCost = 2,
    dominant_share: shared.DominantShare = 85,
    contested: shared.Contested = 5,
    standoff_draws: shared.StandoffDraws = 50,
    sample: shared.Sample = None,
    seed: shared.SampleSeed = 0,
    yes: shared.Yes = False,
    jobs: Jobs = None,
    scheduler: shared.Scheduler = None,
    as_json: Json = False,
) -> None:
    """Vary one or two settings or skills, for two fighters or a roster, and plot the result.

    With --out it writes the charts, sweep.html, beside JSON and CSV files.
    """
    from ...env.files import check_writable, load_roster, load_rules
    from ...eval.balance import Study, Thresholds, read_knobs, read_plans
    from ...eval.balance import sweep as sweeping
    from ...eval.balance.effort import PROBED_PAIRS, survey_solves
    from ..reports.balance.sources import Sources
    from ..reports.balance.sweep import SweepReport

    present, plans, sources = load_rules(rules), read_plans(plan or ()), Sources(roster, rules)
    limits = Thresholds(plan_cost, dominant_share, standoff_draws=standoff_draws)
    if fighters:
        two = Study.of_two(*shared.two_fighters(fighters, roster, present), present)
        sheets, mirrors, contested = list(two.fighters.values()), False, 0
        who = " against ".join(two.fighters)
    else:
        sheets, who = load_roster(roster, present), f"All the duels of {sources.roster_name}"
    limits = replace(limits, contested=contested)
    study_of = partial(
        Study.of, sheets, present, plans=plans, thresholds=limits, mirrors=mirrors, seed=seed
    )
    probe = study_of(sample=PROBED_PAIRS)
    knobs = read_knobs(what, probe)
    solves = sweeping.count_points(knobs) * survey_solves(probe)
    if out:
        out = out.expanduser()
        check_writable(out)

    with shared.open_lab(jobs, scheduler) as lab:
        pairs = shared.pairs_to_solve(probe, sample)
        seconds = shared.forecast(probe, lab, pairs, solves)
        study = study_of(sample=shared.agree_to(seconds, pairs, sample, yes))
        points = sweeping.sweep(study, knobs, lab)

    report = SweepReport(study, knobs, points, f"{who}, under {sources.rules_name}.")
    if out:
        report.write(out)
    if as_json:
        print_json(report.as_json())
        return
    report.show()
    hint = f"The charts: {out / 'sweep.html'}" if out else "Add --out FOLDER for charts."
    terminal.print(hint, soft_wrap=True)

"""`randori sweep`: vary one or two settings or skills, and plot what happens."""

from typing import Annotated

import typer

from ...env.words import say
from . import balance_options as shared
from .options import Jobs, Json, OptionalOut, Pair, RosterFile, RulesFile, writable


def sweep(
    context: typer.Context,
    what: Annotated[list[str], typer.Argument(metavar="SETTING=VALUES...")],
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
    """Vary one or two settings or skills, for two fighters or a roster."""
    from ...env.files import load_roster
    from ...env.play.cautions import warn_of
    from ...eval.balance import Study, naming, read_knobs
    from ...eval.balance import sweep as sweeping
    from ...eval.balance.effort import PROBED_PAIRS, Pace
    from ..reports.balance.sources import Sources
    from ..reports.balance.sweep import SweepReport
    from ..reports.output import deliver

    present, sources = shared.rules_for(context, rules), Sources(roster, rules)
    if fighters:
        one, other = shared.fighters_named(fighters, roster, present)
        two = Study.of_two(one, other, present)
        sheets, mirrors, contested = list(two.fighters.values()), False, 0
        first, second = map(naming.fighter, two.fighters)
        who = say("balance.versus", one=first, other=second)
    else:
        sheets, who = (
            load_roster(roster, present),
            say("sweep.all_duels", roster=sources.roster_name),
        )
    warn_of(present, sheets)
    study_of = shared.studies(context, sheets, present, mirrors=mirrors, contested=contested)
    probe = study_of(sample=PROBED_PAIRS)
    knobs = read_knobs(what, probe)
    surveys = sweeping.count_points(knobs)
    out = writable(out)

    with shared.open_lab(jobs, scheduler) as lab:
        pairs = shared.pairs_to_solve(probe, sample)
        seconds = surveys * pairs * Pace.of(probe).survey() / lab.runner.workers
        study = study_of(sample=shared.agree_to(seconds, pairs, sample, yes))
        points = sweeping.sweep(study, knobs, lab)

    report = SweepReport(study, knobs, points, say("sweep.lede", who=who, rules=sources.rules_name))
    if out:
        report.write_table(out)
    deliver("sweep", report.outline, report.as_json(), out, as_json)

"""`randori balance`: the designer's report."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..console import out as terminal
from ..console import print_json
from . import balance_options as shared
from .options import Jobs, Json, OptionalOut, RosterFile, RulesFile


def balance(
    roster: RosterFile = None,
    rules: RulesFile = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="RULES", help="Show what changing to this rules file would do."),
    ] = None,
    out: OptionalOut = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="The same findings, without prices and readings.")
    ] = False,
    plan: shared.Plans = None,
    all_readings: Annotated[
        bool, typer.Option("--all-readings", help="Try the rulebook's readings combined too.")
    ] = False,
    mirrors: shared.Mirrors = True,
    plan_cost: shared.PlanCost = 2,
    dominant_share: shared.DominantShare = 85,
    weak_share: shared.WeakShare = 2,
    contested: shared.Contested = 5,
    dead_worth: shared.DeadWorth = 0.1,
    standoff_draws: shared.StandoffDraws = 50,
    first_move: shared.FirstMove = 30,
    estimate: Annotated[
        bool, typer.Option("--estimate", help="Only say how long the report would take.")
    ] = False,
    sample: shared.Sample = None,
    seed: shared.SampleSeed = 0,
    yes: shared.Yes = False,
    jobs: Jobs = None,
    scheduler: shared.Scheduler = None,
    as_json: Json = False,
) -> None:
    """Find dominant plans, dead actions and standoffs; show what a rule change does.

    With --out it writes a page to open in a browser, report.html, beside JSON and CSV files.
    """
    from ...env.files import check_writable, load_roster, load_rules
    from ...eval import balance as analyser
    from ...eval.balance.effort import PROBED_PAIRS, report_solves
    from ..reports.balance.data import report_json, write_data
    from ..reports.balance.page import write_report_page
    from ..reports.balance.sources import Sources
    from ..reports.balance.terminal import print_report

    if quick and all_readings:
        raise typer.BadParameter("--quick tries no readings. Leave out one of the two options.")
    present = load_rules(rules)
    proposed = load_rules(against) if against else None
    limits = analyser.Thresholds(
        plan_cost, dominant_share, weak_share, contested, dead_worth, standoff_draws, first_move
    )
    study_of = partial(
        analyser.Study.of,
        load_roster(roster, present),
        present,
        plans=analyser.read_plans(plan or ()),
        thresholds=limits,
        mirrors=mirrors,
        seed=seed,
    )
    if out:
        out = out.expanduser()
        check_writable(out)

    with shared.open_lab(jobs, scheduler) as lab:
        probe = study_of(sample=PROBED_PAIRS)
        pairs = shared.pairs_to_solve(probe, sample)
        solves = report_solves(probe, pairs, quick, against is not None, all_readings)
        seconds = shared.forecast(probe, lab, pairs, solves)
        if estimate:
            _print_estimate(pairs, seconds, lab.runner.workers, as_json)
            return
        study = study_of(sample=shared.agree_to(seconds, pairs, sample, yes))
        report = analyser.balance(
            study, lab, quick=quick, against=proposed, all_readings=all_readings
        )

    sources = Sources(roster, rules, against, out, seed)
    result = report_json(report, sources)
    if out:
        write_data(out, report, sources, result)
        write_report_page(out / "report.html", report, sources)
    if as_json:
        print_json(result)
    else:
        print_report(report, sources)


def _print_estimate(pairs: int, seconds: float, workers: int, as_json: bool) -> None:
    if as_json:
        print_json({"pairs": pairs, "seconds": round(seconds), "workers": workers})
    else:
        terminal.print(
            f"Pairs of fighters: {pairs:,}. Workers: {workers}. With nothing cached the report "
            f"will take roughly {shared.duration(seconds)}."
        )

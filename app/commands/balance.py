"""`randori balance`: the designer's report."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...env.errors import RandoriError
from ...env.words import Message, say
from ..console import out as terminal
from ..console import print_json
from . import balance_options as shared
from .options import Jobs, Json, OptionalOut, RosterFile, RulesFile, SceneFile, writable

if TYPE_CHECKING:
    from ...eval.balance import Lab


START = 10  # seconds, past which a start was compiling, and will not do so again

# Beside --scene, these are all that count.
_FOR_SCENES = {"scene", "fights", "rules", "out", "seed", "jobs", "scheduler", "as_json"}


def balance(
    context: typer.Context,
    roster: RosterFile = None,
    rules: RulesFile = None,
    against: Annotated[Path | None, typer.Option(metavar="RULES")] = None,
    out: OptionalOut = None,
    quick: Annotated[bool, typer.Option("--quick")] = False,
    level: Annotated[str | None, typer.Option("--level", metavar="LEVEL")] = None,
    scene: SceneFile = None,
    fights: Annotated[int | None, typer.Option(metavar="N", min=2, max=1_000_000)] = None,
    plan: shared.Plans = None,
    all_readings: Annotated[bool, typer.Option("--all-readings")] = False,
    mirrors: shared.Mirrors = True,
    plan_cost: shared.PlanCost = 2,
    dominant_share: shared.DominantShare = 85,
    weak_share: shared.WeakShare = 2,
    contested: shared.Contested = 5,
    dead_worth: shared.DeadWorth = 0.1,
    standoff_draws: shared.StandoffDraws = 50,
    first_move: shared.FirstMove = 30,
    best_fighter: shared.BestFighter = 70,
    best_skill: shared.BestSkill = 3,
    dump_skill: shared.DumpSkill = 10,
    best_equipment: shared.BestEquipment = 10,
    trap_cost: shared.TrapCost = 1,
    estimate: Annotated[bool, typer.Option("--estimate")] = False,
    sample: shared.Sample = None,
    seed: shared.SampleSeed = 0,
    yes: shared.Yes = False,
    jobs: Jobs = None,
    scheduler: shared.Scheduler = None,
    as_json: Json = False,
) -> None:
    """Find the flaws of some rules and fighters, or weigh the tactics of a scene."""
    from ...env.files import load_roster
    from ...env.play.cautions import warn_of
    from ...eval import balance as analyser
    from ...eval.balance.effort import PROBED_PAIRS, Pace
    from ..reports.balance.data import report_json, write_files
    from ..reports.balance.outline import report_outline
    from ..reports.balance.sources import Sources
    from ..reports.output import deliver

    out = writable(out)
    if scene is not None:
        shared.refuse_beside(context, "--scene", *context.params.keys() - _FOR_SCENES)
        with shared.open_lab(jobs, scheduler) as lab:
            _weigh_scene(scene, rules, lab, fights, seed, out, as_json)
        return
    shared.refuse_without(context, "--scene", "fights")
    if level is None:
        shared.refuse_without(context, "--level", "trap_cost")
    if quick and all_readings:
        raise RandoriError(Message("balance.no_effect", option="--all-readings", beside="--quick"))
    proposed = shared.rules_for(context, against) if against else None
    present = shared.rules_for(context, rules)
    if all_readings and present.base == "blank":
        told = Message("balance.only_with", option="--all-readings", needed="base: standard")
        raise RandoriError(told)
    warn_of(present, sheets := load_roster(roster, present))
    study_of = shared.studies(context, sheets, present)

    with shared.open_lab(jobs, scheduler) as lab:
        probe = study_of(sample=PROBED_PAIRS)
        pairs = shared.pairs_to_solve(probe, sample)
        pace = Pace.of(probe)
        each = pace.report(pairs, quick, against is not None, all_readings)
        each += pace.level() if level else 0
        # Starting takes as long again next time, and about as much goes on finishing.
        seconds = pairs * each / lab.runner.workers + min(2 * time.process_time(), START)
        if estimate:
            _print_estimate(pairs, seconds, lab.runner.workers, as_json)
            return
        study = study_of(sample=shared.agree_to(seconds, pairs, sample, yes))
        report = analyser.balance(
            study, lab, quick=quick, against=proposed, all_readings=all_readings, level=level
        )

    sources = Sources(roster, rules, against, out, seed)
    write_files(report, sources)
    outline = partial(report_outline, report, sources)
    deliver("report", outline, report_json(report, sources), out, as_json)


def _print_estimate(pairs: int, seconds: float, workers: int, as_json: bool) -> None:
    if as_json:
        print_json({"pairs": pairs, "seconds": round(seconds), "workers": workers})
    else:
        takes = shared.duration(seconds)
        terminal.print(say("balance.estimate", pairs=pairs, workers=workers, time=takes))


def _weigh_scene(
    scene: str,
    rules: Path | None,
    lab: "Lab",
    fights: int | None,
    seed: int,
    out: Path | None,
    as_json: bool,
) -> None:
    from ...env.files import load_scene
    from ...env.play.cautions import warn_of_games
    from ...env.play.game import Game
    from ...eval.balance import naming
    from ...eval.balance.teams import weigh_tactics
    from ..reports.balance.teams import teams_json, teams_outline
    from ..reports.output import deliver

    warn_of_games(game := Game.of(load_scene(scene, rules)))
    report = weigh_tactics(game, lab, fights, seed)
    with naming.labelled(report.game.rules):
        deliver("teams", lambda _: teams_outline(report, scene), teams_json(report), out, as_json)

"""`randori builds`: the best ways to spend a budget of points."""

from typing import Annotated

import typer

from ...env.errors import RandoriError
from ...env.words import Message
from . import balance_options as shared
from .options import Jobs, Json, OptionalOut, RosterFile, RulesFile, writable


def builds(
    context: typer.Context,
    points: Annotated[int | None, typer.Option(metavar="N", min=0, max=10_000)] = None,
    lowest: shared.Lowest = 1,
    highest: shared.Highest = 30,
    like: shared.Like = None,
    skills: shared.Skills = None,
    cost: shared.Costs = None,
    most_health: shared.MostHealth = 100,
    against: Annotated[list[str] | None, typer.Option(metavar="FIGHTER")] = None,
    own: Annotated[str | None, typer.Option("--next", metavar="FIGHTER")] = None,
    roster: RosterFile = None,
    rules: RulesFile = None,
    out: OptionalOut = None,
    yes: shared.Yes = False,
    jobs: Jobs = None,
    scheduler: shared.Scheduler = None,
    as_json: Json = False,
) -> None:
    """Find the best builds for a budget, against each other or against given enemies."""
    from ...env.files import load_roster
    from ...env.play.cautions import warn_of
    from ...eval.balance.prices import Purchase
    from ...eval.builds import Budget, Space, read_costs, read_skills
    from ...eval.builds.space import PLAIN
    from ..reports.balance.builds import BuildsReport
    from ..reports.balance.sources import Sources
    from ..reports.output import deliver

    present = shared.rules_for(context, rules)
    if own is not None:
        shared.refuse_beside(context, "--next", "like", "lowest")
    elif points is None:
        raise RandoriError(Message("builds.no_points"))
    costs, base = read_costs(cost or (), present), like if own is None else own
    if Purchase("health") not in costs:
        shared.refuse_without(context, "--cost health=POINTS", "most_health")
    (sheet,) = (PLAIN,) if base is None else shared.fighters_named([base], roster, present)
    points = 1 if points is None else points
    only = read_skills(skills or (), present)
    budget = Budget(points, lowest, highest, sheet, costs, most_health, own is not None, only)
    space = Space.of(budget, present)
    enemies = shared.fighters_named(against or (), roster, present)
    if not enemies and (roster or budget.on_top):
        enemies = load_roster(roster, present)
    warn_of(present, [space.builds[space.landmarks()[0]], *enemies])
    out = writable(out)

    with shared.open_lab(jobs, scheduler) as lab:
        shared.agree_to_search(space, lab, len(enemies), yes)
        report = BuildsReport.of(space, enemies, lab)
    outline = report.outline(Sources(roster, rules))
    deliver("builds", lambda _: outline, report.as_json(), out, as_json)

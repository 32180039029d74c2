"""`randori eval`: compare agents."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...env.errors import RandoriError
from ...env.words import Message, say
from ..console import err, print_json, progress
from .options import Jobs, Json, OptionalOut, Pair, RosterFile, RulesFile, Seed, writable

if TYPE_CHECKING:
    from ...env.files import RulesSource
    from ...eval.compare.gaps import Gaps
    from ...eval.comparison import AgentSource, Comparison

MAX_FIGHTS = 10_000_000

# What `compare_with_bots` affords: intervals of about half a point.
QUICK_FIGHTS = 20_000


def evaluate(
    agents: Annotated[
        list[str],
        typer.Argument(metavar="AGENT..."),
    ],
    pair: Pair = None,
    roster: RosterFile = None,
    scenes: Annotated[
        list[str] | None,
        typer.Option("--scene", metavar="FILE"),
    ] = None,
    random: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=1000),
    ] = None,
    mirror: Annotated[bool, typer.Option("--mirror")] = False,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="AGENT"),
    ] = None,
    fights: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MAX_FIGHTS),
    ] = None,
    exact: Annotated[
        bool,
        typer.Option("--exact"),
    ] = False,
    out: OptionalOut = None,
    rules: RulesFile = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Compare agents against the same opponents, and against each other."""
    from ...agents import load_agent
    from ...env.play.cautions import warn_of_games
    from ...eval.comparison import compare
    from ...eval.schedules import Schedule
    from ..reports.comparison.output import present, to_json, write_report

    chosen = {"--fighters": pair, "--scene": scenes, "--random": random}
    chosen_names = [name for name, given in chosen.items() if given]
    chosen_names += ["--roster"] if roster else ["--mirror"] if mirror else []
    if len(chosen_names) > 1:
        raise RandoriError(Message("compare.error.two_schedules", options=chosen_names))

    # Names and the folder are checked before any long work.
    against = against and [name for text in against for name in _split(text)]
    players = {name: load_agent(name) for name in (*agents, *(against or ()))}
    out = writable(out)
    with stages() as stage:
        if pair:
            schedule = Schedule.duel(*pair, rules)
        elif scenes:
            schedule = Schedule.scenes(_scenes(scenes, rules), rules)
        elif random:
            finding = stage(say("compare.stage.finding"))
            schedule = Schedule.random(random, rules, jobs=jobs, progress=finding)
        else:
            schedule = (
                Schedule.mirrors(roster, rules) if mirror else Schedule.roster(roster, rules, seed)
            )
        warn_of_games(*schedule.games)
        comparison = compare(
            [players[name] for name in agents],
            schedule,
            against=None if against is None else [players[name] for name in against],
            fights=fights,
            seed=seed,
            exact=exact,
            jobs=jobs,
            progress=stage,
        )
    if not as_json:
        present(comparison, out)
        return
    if out:
        err.print(say("compare.report", path=write_report(comparison, out)), soft_wrap=True)
    print_json(to_json(comparison))


def compare_with_bots(
    agents: Sequence["AgentSource"],
    folder: Path,
    *,
    seed: int = 0,
    fights: int = QUICK_FIGHTS,
    pairs: int | None = None,
    jobs: int | None = None,
    gaps_of_bots: Callable[[], "Gaps"] | None = None,
) -> "Comparison":
    """Print how agents and the scripted bots compare over the roster, and write the report.

    The gaps cover every contested pairing, or only so many of the most even `pairs`. Where the
    bots' own are found elsewhere, `gaps_of_bots` gives them.
    """
    from ...agents import BOTS, load_agent
    from ...eval.compare.gaps import measure_gaps
    from ...eval.comparison import compare
    from ...eval.schedules import Schedule
    from ..reports.comparison.output import present

    schedule = Schedule.roster()
    solved = schedule if pairs is None else schedule.most_even(pairs) if pairs else None
    with stages() as stage:
        comparison = compare(
            [*agents, *BOTS], schedule, fights=fights, seed=seed, jobs=jobs, progress=stage
        )
        if solved:
            judged = [*map(load_agent, agents if gaps_of_bots else [*agents, *BOTS])]
            gaps = measure_gaps(judged, solved, jobs, stage(say("compare.stage.solving")))
            theirs = gaps_of_bots().agents if gaps_of_bots else {}
            comparison = replace(comparison, gaps=replace(gaps, agents=gaps.agents | theirs))
    present(comparison, folder, brief=True)
    return comparison


@contextmanager
def stages() -> Iterator[Callable[[str], Callable[..., None]]]:
    """Progress bars in turn: naming a stage takes down the bar of the one before."""
    with ExitStack() as bars:

        def begin(label: str) -> Callable[..., None]:
            bars.close()
            return bars.enter_context(progress(label))

        yield begin


def _split(text: str) -> list[str]:
    return [text] if os.path.exists(text) else [name.strip() for name in text.split(",")]


def _scenes(texts: list[str], rules: "RulesSource") -> list[str]:
    from ...env.files import scenes_for

    names = (name for text in texts for name in _split(text))
    return [scene for name in names for scene in (scenes_for(rules) if name == "all" else [name])]

"""What `balance`, `sweep` and `tune` share: their options, and the check before a long run."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...env.errors import RandoriError
from ..console import err, progress

if TYPE_CHECKING:
    from ...env.model.fighters import Fighter
    from ...env.model.rules import Rules
    from ...eval.balance import Lab, Study

log = logging.getLogger(__name__)

WORTH_SAYING = 60  # seconds
WORTH_ASKING = 30 * 60
SAMPLE_SECONDS = 10 * 60
FEWEST_SAMPLED = 20


def _threshold(name: str, unit: str, meaning: str) -> Any:
    return typer.Option(f"--{name}", metavar=unit, help=meaning)


PlanCost = Annotated[
    float, _threshold("plan-cost", "POINTS", "A plan is enough where it costs less than this.")
]
DominantShare = Annotated[
    float,
    _threshold(
        "dominant-share",
        "PERCENT",
        "A plan is dominant when it is enough in this share of the contested pairings.",
    ),
]
WeakShare = Annotated[
    float, _threshold("weak-share", "PERCENT", "A plan is weak when it is enough in fewer.")
]
Contested = Annotated[
    float, _threshold("contested", "POINTS", "A pairing is contested when both score this much.")
]
DeadWorth = Annotated[
    float, _threshold("dead-worth", "POINTS", "An action is dead when it is never worth this.")
]
StandoffDraws = Annotated[
    float, _threshold("standoff-draws", "PERCENT", "More draws than this make a standoff.")
]
FirstMove = Annotated[
    float, _threshold("first-move", "POINTS", "Flag an average first mover's edge of this size.")
]

Plans = Annotated[
    list[str] | None,
    typer.Option(
        "--plan",
        metavar="NAME=ATTACKS",
        help="A plan of your own, such as mixed=strike,grab,throw. May be repeated.",
    ),
]
Mirrors = Annotated[
    bool, typer.Option("--mirrors/--no-mirrors", help="Let each fighter meet its own double too.")
]
Sample = Annotated[
    int | None,
    typer.Option("--sample", metavar="N", min=2, help="Solve only N random pairs of fighters."),
]
SampleSeed = Annotated[
    int, typer.Option("--seed", metavar="N", min=0, help="The same seed draws the same pairs.")
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Do the work on this Dask cluster."),
]
Yes = Annotated[bool, typer.Option("--yes", help="Go ahead even if it will take very long.")]


@contextmanager
def open_lab(jobs: int | None, scheduler: str | None) -> Iterator["Lab"]:
    from ...eval.balance import Cache, Lab, open_runner

    cache = Cache()
    with open_runner(jobs, scheduler) as runner:
        yield Lab(runner, cache, _progress)


def _progress(label: str, total: float | None) -> AbstractContextManager[Callable[..., None]]:
    if not err.is_terminal:  # where no bar is drawn, a log still shows how far the run is
        log.info("%s...", label)
    return progress(label, total)


def two_fighters(
    names: tuple[str, str], roster: Path | None, rules: "Rules"
) -> tuple["Fighter", "Fighter"]:
    """With a roster, its fighters can be named without the file's name."""
    from ...env.files import load_fighter, load_roster

    listed = {f.name.casefold(): f for f in load_roster(roster, rules)} if roster else {}
    one, other = (listed.get(name.casefold()) or load_fighter(name, rules) for name in names)
    return one, other


def pairs_to_solve(probe: "Study", sample: int | None) -> int:
    return min(sample or probe.possible_pairs, probe.possible_pairs)


def forecast(probe: "Study", lab: "Lab", pairs: int, solves: float) -> float:
    """The seconds that so many solves of each duel will take, with nothing cached."""
    from ...eval.balance.effort import seconds_per_pair

    return seconds_per_pair(probe) * solves * pairs / lab.runner.workers


def agree_to(seconds: float, pairs: int, sample: int | None, yes: bool) -> int | None:
    """Say how long it will take, and return the sample to use. Past half an hour, ask first."""
    fights = "One pair" if pairs == 1 else f"{pairs:,} pairs"
    words = f"{fights} of fighters will take roughly {duration(seconds)}, less if cached."
    if seconds < WORTH_ASKING or yes:
        if seconds >= WORTH_SAYING:
            log.info("%s", words)
        return sample
    fewer = max(FEWEST_SAMPLED, int(pairs * SAMPLE_SECONDS / seconds))
    if fewer >= pairs:
        raise RandoriError(f"{words} Add --yes to go ahead, or ask for less.")
    offer = f"A random sample of {fewer} pairs would take {duration(seconds * fewer / pairs)}."
    if not (sys.stdin and sys.stdin.isatty() and err.is_terminal):
        raise RandoriError(f"{words} {offer} Add --sample {fewer}, or --yes to solve them all.")
    err.print(f"{words} {offer}")
    return fewer if typer.confirm("Use the sample?", default=True, err=True) else sample


def duration(seconds: float) -> str:
    for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{max(2, seconds):.0f} seconds"

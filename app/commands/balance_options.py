"""What the designer's commands share: their options, and the check before a long run."""

import logging
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...env.errors import RandoriError
from ...env.words import Message, phrases, say
from ..console import err, progress

if TYPE_CHECKING:
    from ...env.model.fighters import Fighter
    from ...env.model.rules import Rules
    from ...eval.balance import Lab, Study
    from ...eval.builds import Space

log = logging.getLogger(__name__)

WORTH_SAYING = 60  # seconds
WORTH_ASKING = 30 * 60
SAMPLE_SECONDS = 10 * 60
FEWEST_SAMPLED = 20


def _option(name: str, unit: str | None = None, **limits: Any) -> Any:
    key = name.partition("/")[0].replace("-", "_")
    return typer.Option(f"--{name}", metavar=unit, help=f"help.design.{key}", **limits)


PlanCost = Annotated[float, _option("plan-cost", "POINTS")]
DominantShare = Annotated[float, _option("dominant-share", "PERCENT")]
WeakShare = Annotated[float, _option("weak-share", "PERCENT")]
Contested = Annotated[float, _option("contested", "POINTS")]
DeadWorth = Annotated[float, _option("dead-worth", "POINTS")]
StandoffDraws = Annotated[float, _option("standoff-draws", "PERCENT")]
FirstMove = Annotated[float, _option("first-move", "POINTS")]
BestFighter = Annotated[float, _option("best-fighter", "POINTS")]
BestSkill = Annotated[float, _option("best-skill", "TIMES")]
DumpSkill = Annotated[float, _option("dump-skill", "PERCENT")]
BestEquipment = Annotated[float, _option("best-equipment", "POINTS")]
TrapCost = Annotated[float, _option("trap-cost", "POINTS")]

Plans = Annotated[list[str] | None, _option("plan", "NAME=ATTACKS")]
Mirrors = Annotated[bool, _option("mirrors/--no-mirrors")]
Sample = Annotated[int | None, _option("sample", "N", min=2)]
SampleSeed = Annotated[int, _option("seed", "N", min=0)]
Scheduler = Annotated[str | None, _option("scheduler", "ADDRESS")]
Yes = Annotated[bool, _option("yes")]

Lowest = Annotated[int, _option("min", "DICE")]
Highest = Annotated[int, _option("max", "DICE")]
Like = Annotated[str | None, _option("like", "FIGHTER")]
Costs = Annotated[list[str] | None, _option("cost", "THING=POINTS")]
Skills = Annotated[list[str] | None, _option("skills", "SKILL,SKILL")]
MostHealth = Annotated[int, _option("max-health", "N", min=1, max=100)]


def rules_for(context: typer.Context, source: "Path | Rules | None") -> "Rules":
    """Some rules, whose labels the command uses from here on."""
    from ...env.files import load_rules
    from ...eval.balance import naming

    rules = load_rules(source)
    context.with_resource(naming.labelled(rules))
    return rules


def refuse_beside(context: typer.Context, chosen: str, *names: str) -> None:
    """Refuse options that would have no effect beside the one `chosen`."""
    for option in _typed(context, names):
        raise RandoriError(Message("balance.no_effect", option=option, beside=chosen))


def refuse_without(context: typer.Context, needed: str, *names: str) -> None:
    for option in _typed(context, names):
        raise RandoriError(Message("balance.only_with", option=option, needed=needed))


def _typed(context: typer.Context, names: Iterable[str]) -> Iterator[str]:
    for option in context.command.params:
        source = context.get_parameter_source(option.name or "")
        if option.name in names and source and source.name == "COMMANDLINE":
            yield option.opts[0]


@contextmanager
def open_lab(jobs: int | None, scheduler: str | None) -> Iterator["Lab"]:
    from ...eval.balance import Cache, Lab, open_runner

    cache = Cache()
    with open_runner(jobs, scheduler) as runner:
        yield Lab(runner, cache, _progress)


def _progress(label: str, total: float | None) -> AbstractContextManager[Callable[..., None]]:
    if not err.is_terminal:  # where no bar is drawn, a log still shows how far the run is
        log.info("%s...", phrases().text(label))
    return progress(label, total)


def fighters_named(names: Iterable[str], roster: Path | None, rules: "Rules") -> list["Fighter"]:
    """With a roster, its fighters can be named without the file's name."""
    from ...env.files import load_fighter, load_roster

    listed = {f.name.casefold(): f for f in load_roster(roster, rules)} if roster else {}
    return [listed.get(name.casefold()) or load_fighter(name, rules) for name in names]


def studies(
    context: typer.Context, sheets: Sequence["Fighter"], rules: "Rules", **instead: Any
) -> Callable[..., "Study"]:
    """`Study.of` with the command's plans, thresholds, mirrors and seed, awaiting a `sample`."""
    from ...eval.balance import Study, Thresholds, read_plans

    given = context.params | instead
    limits = Thresholds(**{name: given[name] for name in vars(Thresholds()) if name in given})
    plans, mirrors, seed = read_plans(given["plan"] or (), rules), given["mirrors"], given["seed"]
    return partial(
        Study.of, sheets, rules, plans=plans, thresholds=limits, mirrors=mirrors, seed=seed
    )


def pairs_to_solve(probe: "Study", sample: int | None) -> int:
    return min(sample or probe.possible_pairs, probe.possible_pairs)


def agree_to(seconds: float, pairs: int, sample: int | None, yes: bool) -> int | None:
    """Say how long it will take, and return the sample to use. Past half an hour, ask first."""
    words = Message("balance.takes", n=pairs, time=duration(seconds))
    fewer = max(FEWEST_SAMPLED, int(pairs * SAMPLE_SECONDS / max(seconds, 1)))
    if seconds < WORTH_ASKING or yes or fewer >= pairs:
        agree_to_all(seconds, words, yes)
        return sample
    offer = Message("balance.sample_takes", n=fewer, time=duration(seconds * fewer / pairs))
    if not (sys.stdin and sys.stdin.isatty() and err.is_terminal):
        raise RandoriError(Message("balance.add_sample", takes=words, offer=offer, sample=fewer))
    err.print(phrases().text(words), phrases().text(offer))
    return fewer if typer.confirm(say("balance.use_sample"), default=True, err=True) else sample


def agree_to_all(seconds: float, words: Message, yes: bool) -> None:
    """The same for work that cannot be sampled."""
    if seconds >= WORTH_ASKING and not yes:
        raise RandoriError(Message("balance.add_yes", takes=words))
    if seconds >= WORTH_SAYING:
        log.info(words)


def agree_to_search(space: "Space", lab: "Lab", enemies: int, yes: bool, times: int = 1) -> None:
    from ...eval.balance import Study
    from ...eval.balance.effort import Pace

    pace = Pace.of(Study.of([space.builds[space.landmarks()[0]]], space.rules))
    seconds = times * pace.search(len(space.builds), enemies) / lab.runner.workers
    words = Message("builds.takes", n=len(space.builds), time=duration(seconds))
    agree_to_all(seconds, words, yes)


def duration(seconds: float) -> Message:
    for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * size:
            return Message(f"balance.time.{unit}", n=round(seconds / size))
    return Message("balance.time.seconds", n=round(max(2, seconds)))

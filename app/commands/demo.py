"""`randori demo`"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from ...env.words import say
from ..console import err, out, progress
from .eval import MAX_FIGHTS, QUICK_FIGHTS, compare_with_bots
from .options import OptionalOut, Seed
from .train import Steps, follow

Fights = Annotated[int, typer.Option(metavar="N", min=1, max=MAX_FIGHTS)]
Pairs = Annotated[int | None, typer.Option(metavar="N", min=0)]


def demo(
    folder: OptionalOut = None,
    seed: Seed = 0,
    steps: Steps = None,
    fights: Fights = QUICK_FIGHTS,
    pairs: Pairs = None,
) -> None:
    """Train an agent from scratch, then compare it with the scripted bots."""
    from ...agents.networks.learned import agent_of
    from ...training import Run, load_recipe

    recipe = load_recipe("demo").but(seed=seed)
    folder = folder or next(path for path in _folders() if not path.exists())
    run = Run.start(recipe.but(steps=steps or recipe.steps), folder)
    err.print(say("train.demo", folder=folder), soft_wrap=True)
    follow(run)
    agent = agent_of("new agent", run.model())
    if pairs is None:
        out.print(_ceiling())
    compare_with_bots([agent], folder, seed=seed, fights=fights, pairs=pairs)


def _ceiling() -> str:
    """What perfect play scores, without which the new agent's margin cannot be read."""
    from ...agents import load_agent
    from ...eval.compare.head_to_head import exact_table
    from ...eval.compare.schedules import Schedule

    agents = [load_agent("perfect"), load_agent("tactician")]
    with progress(say("train.ceiling_stage"), None) as report:
        table = exact_table(agents, Schedule.roster(), progress=report, matches=[(0, 1)])
    return say("train.ceiling", score=table["perfect"]["tactician"])


def _folders() -> Iterator[Path]:
    return (Path("runs", f"demo-{number}") for number in count(1))

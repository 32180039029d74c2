"""`randori demo`"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from ...env.words import say
from ..console import err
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
    compare_with_bots([agent], folder, seed=seed, fights=fights, pairs=pairs)


def _folders() -> Iterator[Path]:
    return (Path("runs", f"demo-{number}") for number in count(1))

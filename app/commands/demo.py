"""`randori demo`"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from ..console import err
from .eval import MAX_FIGHTS, QUICK_FIGHTS, compare_with_bots
from .options import OptionalOut, Seed
from .train import Steps, follow

Fights = Annotated[int, typer.Option(metavar="N", min=1, max=MAX_FIGHTS, help="Against each bot.")]


def demo(
    folder: OptionalOut = None, seed: Seed = 0, steps: Steps = None, fights: Fights = QUICK_FIGHTS
) -> None:
    """Train an agent from scratch, then compare it with the scripted bots (about 3 minutes).

    The run and the report go to a new folder under runs/, unless --out names one.
    """
    from ...agents.networks.learned import agent_of
    from ...training import Run, load_recipe

    recipe = load_recipe("demo").but(seed=seed)
    folder = folder or next(path for path in _folders() if not path.exists())
    run = Run.start(recipe.but(steps=steps or recipe.steps), folder)
    err.print(
        f"Training a new agent by MaskablePPO, on the shipped fighters, in {folder}", soft_wrap=True
    )
    follow(run)
    compare_with_bots([agent_of("new agent", run.model())], folder, seed=seed, fights=fights)


def _folders() -> Iterator[Path]:
    return (Path("runs", f"demo-{number}") for number in count(1))

"""`randori demo`"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...env.words import say
from ..console import err, out, progress
from .eval import MAX_FIGHTS, QUICK_FIGHTS, compare_with_bots
from .options import OptionalOut, Seed
from .train import Steps, follow

if TYPE_CHECKING:
    from ...agents import Agent
    from ...eval.compare.gaps import Gaps

Fights = Annotated[int, typer.Option(metavar="N", min=1, max=MAX_FIGHTS)]
Pairs = Annotated[int | None, typer.Option(metavar="N", min=0)]


def demo(
    folder: OptionalOut = None,
    seed: Seed = 0,
    steps: Steps = None,
    fights: Fights = QUICK_FIGHTS,
    pairs: Pairs = None,
) -> None:
    """Train an agent from scratch, compare it with the scripted bots, and tell its tactics."""
    from ...agents.learned import agent_of
    from ...eval.workers import meanwhile
    from ...training import Run, load_recipe

    recipe = load_recipe("demo").but(seed=seed)
    folder = folder or next(path for path in _folders() if not path.exists())
    run = Run.start(recipe.but(steps=steps or recipe.steps), folder)
    err.print(say("train.demo", folder=folder), soft_wrap=True)
    if pairs is not None:
        follow(run)
        agent = agent_of("new agent", run.model())
        compare_with_bots([agent], folder, seed=seed, fights=fights, pairs=pairs)
        _print_tactics(agent, seed)
        return
    # Training uses one core, and leaves another for all that does not depend on it.
    with meanwhile(_ceiling, _gaps_of_bots) as (ceiling, gaps_of_bots):
        follow(run)
        with progress(say("train.ceiling_stage"), None):
            score = ceiling()
        out.print(say("train.ceiling", score=score))
        agent = agent_of("new agent", run.model())
        compare_with_bots([agent], folder, seed=seed, fights=fights, gaps_of_bots=gaps_of_bots)
    _print_tactics(agent, seed)


def _print_tactics(agent: "Agent", seed: int) -> None:
    from ...eval.compare.usual_moves import usual_moves
    from ...eval.schedules import CASES, Schedule
    from ..reports.usual_moves import tactics_lines

    *cases, _ = CASES  # but armed against armed
    schedule = Schedule.roster()
    out.print()
    for line in tactics_lines({case: usual_moves(agent, schedule, case, seed) for case in cases}):
        out.print(line)


def _ceiling() -> float:
    """What perfect play scores, without which the new agent's margin cannot be read."""
    from ...agents import load_agent
    from ...eval.head_to_head import exact_table
    from ...eval.schedules import Schedule

    agents = [load_agent("perfect"), load_agent("tactician")]
    return exact_table(agents, Schedule.roster(), jobs=1, matches=[(0, 1)])["perfect"]["tactician"]


def _gaps_of_bots() -> "Gaps":
    from ...agents import BOTS, load_agent
    from ...eval.compare.gaps import measure_gaps
    from ...eval.schedules import Schedule

    return measure_gaps([load_agent(name) for name in BOTS], Schedule.roster(), jobs=1)


def _folders() -> Iterator[Path]:
    return (Path("runs", f"demo-{number}") for number in count(1))

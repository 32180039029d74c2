"""`randori drill`: single decisions to practise, and the progress made."""

from typing import Annotated

import typer

from ...env.errors import RandoriError, suggest
from ..console import out
from .fights import Language
from .options import OptionalSeed

_THEMES = (
    "mistakes (your own), closing, keeping_distance, escaping_choke, breaking_free, using_grip, "
    "on_the_ground or pressing. Without it, a mix."
)


def drill(
    theme: Annotated[str | None, typer.Option(metavar="NAME", help=_THEMES)] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many positions.")] = 5,
    seed: OptionalSeed = None,
    language: Language = None,
    progress: Annotated[
        bool, typer.Option("--progress", help="Show your progress over time instead.")
    ] = False,
    reset: Annotated[
        bool, typer.Option("--reset", help="Set the progress file aside and start afresh.")
    ] = False,
) -> None:
    """Find the best move in positions from your own mistakes and from themes."""
    import numpy as np

    from ...eval import coach
    from ..terminal import debrief, drilling
    from ..wording import Wording

    words = Wording(language or "en")
    themes = (drilling.MISTAKES, *coach.THEMES)
    if theme is not None and theme not in themes:
        raise RandoriError(f"There is no theme '{theme}'. {suggest(theme, themes)}")
    if reset:
        old = coach.set_progress_aside()
        key = "terminal.set_aside" if old else "progress.empty"
        out.print(words.say(key, path=old), soft_wrap=True)
    elif progress:
        debrief.show_progress(words, coach.load_progress())
    else:
        drilling.run_drills(words, theme, count, np.random.default_rng(seed))

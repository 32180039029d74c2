"""`randori drill`: single decisions to practise, and the progress made."""

from pathlib import Path
from typing import Annotated

import typer

from ...env.errors import RandoriError, suggest
from ...env.words import Message
from ..console import out
from .fights import Language
from .options import OptionalSeed, RulesFile


def drill(
    theme: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1)] = 5,
    rules: RulesFile = None,
    roster: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    seed: OptionalSeed = None,
    language: Language = None,
    progress: Annotated[bool, typer.Option("--progress")] = False,
    reset: Annotated[bool, typer.Option("--reset")] = False,
) -> None:
    import numpy as np

    from ...env.files import load_roster, load_rules
    from ...eval import coach
    from ..terminal import debrief, drilling
    from ..wording import Wording

    words = Wording(language or "en")
    themes = (drilling.MISTAKES, *coach.ALL_THEMES)
    if theme is not None and theme not in themes:
        raise RandoriError(Message("drill.no_theme", theme=theme, hint=suggest(theme, themes)))
    if reset:
        old = coach.set_progress_aside()
        key = "terminal.set_aside" if old else "progress.empty"
        out.print(words.say(key, path=old), soft_wrap=True)
    elif progress:
        debrief.show_progress(words, coach.load_progress(), rules)
    else:
        in_force, rng = load_rules(rules), np.random.default_rng(seed)
        fighters = load_roster(roster, in_force) if roster else []
        drilling.run_drills(words, theme, count, rng, in_force, fighters)

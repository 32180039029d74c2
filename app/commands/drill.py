"""`randori drill`: single decisions to practise, and the progress made."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...env.errors import RandoriError, suggest
from ...env.words import Message, speaking
from ..console import out
from .fights import Language
from .options import OptionalSeed, RulesFile

if TYPE_CHECKING:
    import numpy as np

    from ...env.model.fighters import Fighter
    from ...env.model.rules import Rules
    from ..wording import Wording


def drill(
    theme: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1)] = 5,
    rules: RulesFile = None,
    roster: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    seed: OptionalSeed = None,
    language: Language = None,
    today: Annotated[bool, typer.Option("--today")] = False,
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
    if today and theme:
        raise RandoriError(Message("today.own_themes"))
    if reset:
        old = coach.set_progress_aside()
        key = "terminal.set_aside" if old else "progress.empty"
        out.print(words.say(key, path=old), soft_wrap=True)
    elif progress:
        debrief.show_progress(words, coach.load_progress(), rules)
    else:
        in_force, rng = load_rules(rules), np.random.default_rng(seed)
        fighters = load_roster(roster, in_force) if roster else []
        if today:
            _practise_today(words, rng, in_force, fighters, rules)
        else:
            drills = drilling.chosen_drills(theme, count, rng, in_force, fighters)
            drilling.run_drills(words, drills, count)


def _practise_today(
    words: "Wording",
    rng: "np.random.Generator",
    rules: "Rules",
    fighters: Sequence["Fighter"],
    given: str | Path | None,
) -> None:
    from ...agents import load_agent
    from ...eval import coach
    from ...eval.coach.situations import DEFENDING
    from ..session.notes import Practice
    from ..terminal import board, drilling, saves
    from ..terminal.bout import Bout
    from .play import see_through

    plan = coach.today(coach.load_progress(), rules)
    board.show_heading(words.say("today.title"))
    board.show_lines([" ".join(words.today(plan))])
    drills = drilling.daily_drills(rng, rules, fighters)
    if not (plan.is_duel_next or drilling.run_drills(words, drills, plan.drills)):
        return
    fight, theme = coach.daily_duel(coach.load_progress(), rng, rules, fighters)
    board.show_heading(words.say("today.duel_title"))
    board.show_lines([words.duel(theme, plan.level)])
    options = Practice(bot=plan.level, language=words.language, auto_defence=theme != DEFENDING)
    with speaking(words.language):
        see_through(Bout(fight, options, load_agent(plan.level), saves.new_path(None)), given)
    if (plan := coach.today(coach.load_progress(), rules)).is_done:
        out.print()
        board.show_lines([" ".join(words.today(plan))], "bold")

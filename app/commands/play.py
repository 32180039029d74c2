"""`randori play`: a practice fight in the terminal."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...env.errors import FileError, RandoriError
from ...env.words import Message, speaking
from ..console import err, out
from .fights import Language, PositionText, Side, position_from
from .options import OptionalFirst, OptionalSecond, OptionalSeed, RulesFile, SceneFile

if TYPE_CHECKING:
    from ..terminal.bout import Bout


def play(
    first: OptionalFirst = None,
    second: OptionalSecond = None,
    bot: Annotated[str | None, typer.Option(metavar="AGENT")] = None,
    scene: SceneFile = None,
    side: Side = None,
    position: PositionText = None,
    rules: RulesFile = None,
    seed: OptionalSeed = None,
    language: Language = None,
    coach: Annotated[
        bool | None,
        typer.Option("--coach/--no-coach"),
    ] = None,
    real_dice: Annotated[bool | None, typer.Option("--real-dice/--app-dice")] = None,
    auto_defence: Annotated[
        bool | None,
        typer.Option("--auto-defence/--ask-defence"),
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    resume: Annotated[str | None, typer.Option(metavar="RECORD")] = None,
    step: Annotated[
        int | None,
        typer.Option(metavar="N", min=0),
    ] = None,
) -> None:
    from ...agents import load_agent, warn_of_caveats
    from ...env.play.fight import Fight
    from ...eval.coach import retry
    from ..session.notes import Practice, read_setup
    from ..terminal import saves
    from ..terminal.bout import Bout

    path = None
    if resume is None:
        if step is not None:
            raise RandoriError(Message("terminal.step_alone"))
        start = position_from(first, second, scene, rules, position)
        fight = Fight(start.game if position is None else start, seed=seed)  # It rolls initiative.
        options = Practice()
    else:
        if any(given is not None for given in (first, scene, rules, position)):
            raise RandoriError(Message("terminal.own_fighters"))
        if seed is not None and step is None:
            raise RandoriError(Message("terminal.own_seed"))
        record = saves.find(resume)
        fight = Fight.load(record)
        setup = read_setup(fight, str(record))
        options = Practice.of(setup, fight.game)
        if step is not None:
            fight = retry(fight, step, seed=seed)
        elif save is None and setup.bot is not None:
            path = record  # A fight from the page goes on as a copy: its server may be running.
    typed = {
        "side": None if side is None else side - 1,
        "bot": os.path.abspath(bot) if bot and os.path.isfile(bot) else bot,
        "language": language,
        "coach": coach,
        "real_dice": real_dice,
        "auto_defence": auto_defence,
    }
    options = options.model_copy(update={k: v for k, v in typed.items() if v is not None})
    agent = load_agent(options.bot)
    warn_of_caveats(agent, fight.game)
    with speaking(options.language):
        see_through(Bout(fight, options, agent, path or saves.new_path(save)), rules)


def see_through(bout: "Bout", given: str | Path | None) -> None:
    from ...eval import coach
    from ..terminal import debrief, saves

    words, fight = bout.words, bout.fight
    try:
        bout.run()
    except (EOFError, KeyboardInterrupt, FileError) as stop:
        if bout.is_saved:  # On a full disk too, up to the last step that was shown.
            again = saves.command("play", "--resume", bout.path)
            out.print(f"\n{words.say('terminal.saved')} {again}", soft_wrap=True)
        if isinstance(stop, EOFError):
            return
        raise
    review = coach.review(fight, bout.session.own_side, exact=bout.exact)
    lesson = coach.lesson(review, coach.earlier_choices(fight))
    debrief.show_review(words, fight, review, lesson, bout.path, given)
    out.print(f"\n  {words.say('terminal.saved_as', path=bout.path)}", style="dim", soft_wrap=True)
    try:
        if coach.record_fight(fight, review).mistakes:
            rules = fight.game.rules
            offer = debrief.drill_offer(words, "terminal.practise", "mistakes", rules, given)
            out.print(f"  {offer}", soft_wrap=True)
    except FileError as error:  # The fight itself is saved, and has had its review.
        err.print(words.text(error), style="yellow", soft_wrap=True)

"""A round of drills."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...env.errors import MalformedError
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play.moves import Move
from ...eval import coach
from ...eval.coach.drills import OWN_MISTAKE
from ..console import out
from ..wording import Wording
from ..wording.shipped_names import position_in
from . import board
from .asking import ask, command_in, move_in

MISTAKES = "mistakes"


def run_drills(words: Wording, drills: Iterable[coach.Drill], count: int) -> bool:
    """Each answer is recorded as it is given, so leaving early loses nothing. False if one left."""
    right = tried = 0
    try:
        for drill in drills:
            title = words.say("terminal.drill", number=drill.daily or tried + 1, count=count)
            board.show_heading(f"{title} · {words.theme(drill.theme)}")
            shown = replace(drill, position=position_in(words, drill.position))
            answer = coach.answer(shown, _question(words, shown), exact=drill.exact)
            coach.record_drill(replace(answer, drill=drill))  # A mistake is known by its names too.
            right, tried = right + answer.correct, tried + 1
            _show_answer(words, answer)
        if not tried:
            out.print(words.say("terminal.no_mistakes"))
    except EOFError:
        return False
    finally:
        if tried:
            out.print()
            out.print(words.say("terminal.tally", right=right, tried=tried), style="bold")
    return True


def daily_drills(
    rng: np.random.Generator, rules: Rules, fighters: Sequence[Fighter]
) -> Iterator[coach.Drill]:
    """Those that are left of the day's practice."""
    while not coach.today(progress := coach.load_progress(), rules).is_duel_next:
        yield coach.daily_drill(progress, rng, rules, fighters)


def chosen_drills(
    theme: str | None,
    count: int,
    rng: np.random.Generator,
    rules: Rules,
    fighters: Sequence[Fighter],
) -> Iterator[coach.Drill]:
    """With no theme, one's own mistakes take turns with the themes."""
    for number in range(count):
        progress, drill = coach.load_progress(), None
        if theme is None and number % 2 == 0:
            drill = coach.mistake_drill(progress, rng, exact=True)
        wanted = OWN_MISTAKE if theme == MISTAKES else theme
        drill = drill or coach.next_drill(
            progress, wanted, rng, exact=True, rules=rules, fighters=fighters
        )
        if drill is None:
            return
        yield drill


def _question(words: Wording, drill: coach.Drill) -> Move:
    board.show_sheets(words, drill.position.game)
    out.print()
    board.show_fighters(words, drill.position)
    out.print()
    board.show_lines([words.drill(drill)], "bold")
    board.show_moves(words, drill.position, drill.moves)
    while True:
        text = ask(words.say("terminal.answer"))
        if command_in(text) == "quit":
            raise EOFError
        try:
            if text:
                return move_in(words, text, drill.position, drill.moves, "unknown_answer")
        except MalformedError as error:
            board.show_lines([words.text(error)], "yellow")


def _show_answer(words: Wording, answer: coach.Answer) -> None:
    position = answer.drill.position
    board.show_lines([words.answer(answer)], "bold green" if answer.correct else "bold red")
    board.show_lines(words.reasons(answer), depth=4)
    out.print()
    board.show_ranking(words, position, answer.moves)

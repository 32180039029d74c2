"""After the fight: its review, and the progress made over many."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.table import Table
from rich.text import Text

from ...env.model.examples import STANDARD, rulebook_name
from ...env.model.rules import Rules
from ...env.play.fight import Fight
from ...eval.coach import AREAS, Lesson, Progress, Review, explain, standing_lesson
from ..console import out, print_table
from ..wording import Wording
from ..wording.shipped_names import name_in, position_in
from . import board, saves

MOVES_SHOWN = 3
FIGHTS_SHOWN = 10
_ROWS = 8


def show_review(
    words: Wording,
    fight: Fight,
    review: Review,
    lesson: Lesson | None,
    path: Path,
    given: str | Path | None = None,
) -> None:
    """`given` is the `--rules` of the command that began the fight, if that is known."""
    names = _names(words, [fight.game.names[row] for row in fight.game.team(review.side)])
    board.show_heading(words.say("terminal.review", names=names))
    board.show_lines(words.review(review))
    if fight.steps:
        _show_title(words.say("terminal.graph"))
        marked = [one.step for one in review.marked if one.step is not None]
        for line in _graph(review.scores, marked, out.width - 8):
            out.print(line, no_wrap=True)

    grid = Table.grid(padding=(0, 3))
    grid.add_column()
    grid.add_column(justify="right")
    *parts, end = words.split(review)
    for label, figure in parts:
        grid.add_row(label, figure)
    grid.add_row(*end, style="bold")
    out.print()
    board.indented(grid)

    if review.costliest:
        _show_title(words.say("terminal.costliest"))
    for decision in review.costliest[:MOVES_SHOWN]:
        verdict = replace(decision.verdict, position=position_in(words, decision.verdict.position))
        told = words.decision(replace(decision, verdict=verdict))
        board.show_lines([told], board.GRADE_STYLES[verdict.grade])
        board.show_lines(words.explanation(explain(verdict)), depth=4)
        if decision.step is None:
            continue
        side = () if review.own else ("--side", review.side + 1)
        again = saves.command("play", "--resume", path, "--step", decision.step, *side)
        out.print(f"    {words.say('terminal.retry')} {again}", style="dim", soft_wrap=True)
    out.print()
    board.show_lines([words.dice_check(review)], "bold red" if review.false_rolls else "dim")
    _show_lesson(words, lesson, fight.game.rules, given)


def drill_offer(
    words: Wording, key: str, theme: str, rules: Rules | None, given: str | Path | None
) -> str:
    """A command that drills under the same rules. A record holds its rules, but not their file."""
    source = given or (STANDARD if rules is None else rulebook_name(rules))
    options = () if source in (None, STANDARD) else ("--rules", source)
    label = words.say(key) if source else words.say("terminal.add_rules")
    return f"{label} {saves.command('drill', *options, '--theme', theme)}"


def _show_lesson(
    words: Wording, lesson: Lesson | None, rules: Rules | None, given: str | Path | None
) -> None:
    if lesson:
        rule, *why = words.lesson(lesson)
        _show_title(words.lesson_title(lesson))
        board.show_lines([rule], "bold cyan")
        board.show_lines(why, depth=4)
        offer = drill_offer(words, "terminal.drill_it", lesson.theme, rules, given)
        out.print(f"    {offer}", style="dim", soft_wrap=True)


def show_progress(words: Wording, progress: Progress, given: str | Path | None = None) -> None:
    for line in words.progress(progress):
        out.print(line)
    if progress.own_fights:
        rows = (
            (
                f"{fight.when.astimezone():%Y-%m-%d}",
                f"{_names(words, fight.fighters)} — {_names(words, fight.opponents)}",
                words.name("result", fight.result)
                + (f" ({words.say('terminal.retried')})" if fight.retried else ""),
                _figure(words, fight.loss_per_decision, fight.exact),
            )
            for fight in progress.own_fights[-FIGHTS_SHOWN:]
        )
        header = [words.say(f"terminal.{k}") for k in ("date", "fight", "result", "per_decision")]
        out.print()
        print_table(header, rows, title=words.say("terminal.fights"), left=(0, 1, 2))
    _show_areas(words, progress)
    if weaknesses := progress.weaknesses():
        header = [words.say(f"terminal.{k}") for k in ("theme", "decisions", "lost")]
        themes = (
            (
                words.theme(w.theme),
                w.decisions,
                _figure(words, w.loss, w.exact),
                w.theme,
            )
            for w in weaknesses
        )
        out.print()
        print_table([*header, "--theme"], themes, title=words.say("terminal.weak"), left=(0, 3))
    _show_lesson(words, standing_lesson(progress.choices()), None, given)


def _show_areas(words: Wording, progress: Progress) -> None:
    rows = []
    for area in AREAS:
        if losses := progress.losses(area)[-FIGHTS_SHOWN:]:
            exact = progress.trend_is_exact(area)
            means = (
                "—" if one is None else _figure(words, one, exact) for one in progress.trend(area)
            )
            course = "  ".join(words.points(one.per_decision) for one in losses)
            rows.append((words.say(f"area.{area}"), *means, course))
    if rows:
        header = ["", *(words.say(f"progress.{k}") for k in ("before", "lately", "by_fight"))]
        out.print()
        print_table(header, rows, title=words.say("progress.areas"), left=(0, 3))


def _names(words: Wording, names: Sequence[str]) -> str:
    return words.listed(name_in(words, name) for name in names)


def _figure(words: Wording, points: float, exact: bool) -> str:
    return words.points(points) + ("" if exact else f" ({words.say('estimate')})")


def _show_title(title: str) -> None:
    out.print()
    board.show_lines([title], "bold")


def _graph(scores: Sequence[float], marked: Sequence[int], room: int) -> list[Text]:
    """Columns of blocks. A long fight is sampled, and a short one stretched."""
    width = max(min(room, 72, 3 * len(scores)), 2)
    last = len(scores) - 1
    columns = [scores[round(column * last / (width - 1))] for column in range(width)]
    blocks = board.signs(" ▁▂▃▄▅▆▇█", "    #####")
    lines = []
    for row in reversed(range(_ROWS)):
        label = {_ROWS - 1: "100", _ROWS // 2: "50", 0: "0"}.get(row, "")
        line = Text.assemble((f"  {label:>3} ", "dim"))
        for score in columns:
            eighths = min(max(round((score / 100 * _ROWS - row) * 8), int(row == 0)), 8)
            line.append(blocks[eighths], "green" if score >= 50 else "red")
        lines.append(line)
    if marks := {round(step * (width - 1) / last) for step in marked}:
        under = "".join("^" if column in marks else " " for column in range(width))
        lines.append(Text(" " * 6 + under, style="yellow"))
    return lines

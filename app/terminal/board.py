"""A fight as it goes: the fighters, the moves open, and each step."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from ...agents import Rated
from ...env.kernel.dice import worth
from ...env.play.fight import Roll, Step
from ...env.play.game import Game, Position
from ...env.play.moves import Move, Option
from ...eval.coach import happening
from ...eval.coach.happenings import ENDURE
from ..console import out, print_table
from ..wording import Wording
from ..wording.shipped_names import position_in, step_in

SIDE_STYLES = ("bold cyan", "bold magenta")
GRADE_STYLES = {
    "best": "green",
    "good": "green",
    "doubtful": "yellow",
    "mistake": "dark_orange",
    "blunder": "bold red",
}
_BAR = 12


def signs(fine: str, plain: str) -> str:
    """Drawing characters, or their stand-ins on a console that lacks them."""
    return fine if out.encoding.startswith("utf") else plain


def indented(content: RenderableType, style: str = "none", depth: int = 2) -> None:
    out.print(Padding(content, (0, 0, 0, depth), expand=False), style=style)


def show_lines(lines: Iterable[str], style: str = "none", depth: int = 2) -> None:
    for line in lines:
        indented(Text(line), style, depth)


def show_heading(title: str) -> None:
    out.print()
    out.print(Rule(Text(title, style="bold"), align="left", style="dim"))


def show_sheets(words: Wording, game: Game) -> None:
    game, grid = position_in(words, game.start()).game, _grid("left", "left")
    for row, fighter in enumerate(game.fighters):
        grid.add_row(
            _name(game, row),
            ", ".join([words.sheet(fighter, game.rules), *_parts(words, game, row)]),
        )
    indented(grid)


def show_fighters(words: Wording, position: Position) -> None:
    position = position_in(words, position)
    game, grid = position.game, _grid("left", "left", "right", "left")
    for row in (*game.team(0), *game.team(1)):
        status, full = position.status(row), game.fighters[row].health
        has_won = position.is_over and not status.out
        facts = [] if has_won else words.condition(position, row)
        counters = [Text(one, style="bold") for one in words.counters(position, row)]
        condition = Text(", ").join([*counters, *map(Text, facts)])
        if not status.out and any(position.status(h).grip == "throat" for h in status.held_by):
            breath = f"{words.say('terminal.breath')} {status.breath}/{game.rules.breath}, "
            condition = Text.assemble((breath, "bold red"), condition)
        cells = _name(game, row), _bar(status.health, full), f"{status.health}/{full}", condition
        grid.add_row(*cells, style="dim" if status.out else None)
    indented(grid)
    if not position.is_over:
        show_lines(filter(None, [words.floor(position)]))
        show_lines((objective.text for objective in words.objectives(position)), "yellow")


def show_moves(words: Wording, position: Position, moves: Sequence[Move]) -> None:
    """The numbered menu, with each move's chance, price and pool."""
    position = position_in(words, position)
    options = {option.move: option for option in position.options()}
    grid = _grid("right", "left", "right", "left")
    for number, move in enumerate(moves, 1):
        pool = options[move].pool
        grid.add_row(
            Text(str(number), style="bold"),
            words.move(position, move),
            words.percent(options[move].chance) if pool else "",
            _details(words, position, options[move]),
        )
    out.print()
    indented(grid)


def show_unavailable(words: Wording, position: Position) -> None:
    position, grid = position_in(words, position), _grid("left", "left")
    for option in position.options(unavailable=True):
        if not option.legal:
            grid.add_row(words.move(position, option.move), words.unavailable(option))
    indented(grid if grid.row_count else Text(words.say("terminal.all_open")), "dim")


def show_ranking(words: Wording, position: Position, moves: Sequence[Rated]) -> None:
    position = position_in(words, position)
    options = {option.move: option for option in position.options()}
    rows = []
    for rated in moves:
        option = options[rated.move]
        odds = (
            words.percent(option.chance) if option.pool else "",
            _details(words, position, option),
        )
        figures = words.score(rated.score), words.points(rated.score - moves[0].score)
        rows.append((words.move(position, rated.move), *figures, *odds))
    header = [words.say(f"terminal.{key}") for key in ("move", "score", "loss", "chance", "pool")]
    print_table(header, rows, left=(0, 4))


def show_step(words: Wording, step: Step, index: int) -> None:
    """The figures of every step, with narration where an action starts and where it ends."""
    step = step_in(words, step)
    event, line = happening(step), Text(words.log_line(step), style="dim")
    story = Text(words.narration(step, index), style="italic")
    if isinstance(step.event, Roll):
        _light_successes(line, words.faces(step), step.event, step.before.game)
        indented(line, depth=4)
        if event.kind != "threatens":
            indented(story)
    else:
        defence = step.before.game.rules.defences.get(event.defence or "")
        if story and (not event.defence or (defence and defence.narration_attempt)):
            indented(story)
        indented(line, depth=4)
        if event.defence == ENDURE:
            indented(story)


def _details(words: Wording, position: Position, option: Option) -> Text:
    notes = Text(", ".join(words.move_notes(position, option)))
    pool = Text(words.pool(option.pool) if option.pool else "", style="dim")
    return Text("; ").join(filter(None, (notes, pool)))


def _light_successes(line: Text, shown: list[str], roll: Roll, game: Game) -> None:
    at = line.plain.find(" ".join(shown) + ":")
    for text, face in zip(shown, roll.faces or (), strict=True):
        if successes := worth(game.rules, face):
            line.stylize(f"not dim bold {'green' if successes > 0 else 'red'}", at, at + len(text))
        at += len(text) + 1


def _parts(words: Wording, game: Game, row: int) -> list[str]:
    """A fighter's place in its side's nerve and cover."""
    role = game.roles[row]
    found = [words.say("part.leader")] * role.leader
    if role.morale is not None:
        found.append(words.say("part.morale" if role.morale else "part.follower", n=role.morale))
    if role.behind:
        found.append(words.say("part.behind", names=[game.names[one] for one in role.behind]))
    return found


def _name(game: Game, row: int) -> Text:
    return Text(game.names[row], style=SIDE_STYLES[game.sides[row]])


def _bar(health: int, full: int) -> Text:
    filled = min(-(-_BAR * health // full), _BAR)
    solid, hollow = signs("█", "#"), signs("░", ".")
    colour = "green" if 2 * health > full else "yellow" if 4 * health > full else "red"
    return Text.assemble((solid * filled, colour), (hollow * (_BAR - filled), "dim"))


def _grid(*justify: str) -> Table:
    grid = Table.grid(padding=(0, 2))
    for side in justify:
        grid.add_column(
            justify="right" if side == "right" else "left", overflow="fold", min_width=1
        )
    return grid

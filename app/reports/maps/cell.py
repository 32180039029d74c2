"""One cell of a strategy map: its moves in order, with their reasons."""

from dataclasses import dataclass

from ....agents import Agent
from ....env.play.game import Position
from ....env.words import capital, say
from ....eval import coach
from ...wording import Wording
from ...wording.shipped_names import position_in
from .. import labels
from ..outline import Group, Outline, Paragraph, Table, paragraphs


@dataclass(frozen=True)
class CellMove:
    action: str
    label: str
    score: float
    loss: float
    reason: str
    probability: float | None
    """That the agent makes it."""


@dataclass(frozen=True)
class Cell:
    position: str
    title: str
    moves: list[CellMove]
    """Best first."""
    why: list[str]
    """The case for the best move."""
    cost: float | None
    """The points that the agent loses here, on average."""
    verdict: str
    """The same in words, or empty."""


def cell_at(position: Position, agent: Agent | None, words: Wording) -> Cell:
    """The position must be one that can be solved."""
    position, words = position_in(words, position), words.under(position.game.rules)
    hint, played = coach.hint(position, exact=True), agent.odds(position) if agent else None
    moves = [
        CellMove(
            rated.move.action,
            capital(words.move(position, rated.move)),
            rated.score,
            max(hint.score - rated.score, 0.0),
            words.motive(coach.motive(position, rated.move, exact=True)),
            None if played is None else played.get(rated.move, 0.0),
        )
        for rated in hint.moves
    ]
    cost, verdict = None, ""
    if agent:
        cost = sum(move.loss * (move.probability or 0.0) for move in moves)
        key = "map.cell.agent" if round(cost, 1) else "map.agrees"
        verdict = words.say(key, agent=labels.agent(agent.name), points=cost)
    me, names = position.mover, position.game.names
    title = words.say(
        "map.cell.title",
        name=names[me],
        health=position.status(me).health,
        enemy=names[1 - me],
        enemy_health=position.status(1 - me).health,
    )
    return Cell(str(position), title, moves, words.hint(hint)[1:], cost, verdict)


def cell_outline(cell: Cell, lede: str, practice: str, words: Wording) -> Outline:
    """`practice` is the command that plays on from it."""
    columns = ["move", "score", "loss", *["plays"] * (cell.cost is not None), "reason"]
    rows = [
        [
            move.label,
            words.score(move.score),
            words.points(-move.loss),
            *([] if move.probability is None else [words.percent(move.probability)]),
            move.reason,
        ]
        for move in cell.moves
    ]
    table = Table([say(f"map.cell.{key}") for key in columns], rows, (0, len(columns) - 1))
    return Outline(
        cell.title,
        lede,
        "",
        [
            Group("", [table]),
            Group("", paragraphs(*cell.why, cell.verdict)),
            Group("", [Paragraph(say("map.cell.practise")), Paragraph(practice, "command")]),
        ],
    )

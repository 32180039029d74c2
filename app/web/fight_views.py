"""A whole fight as the API shows it: in full, safe for players, and as a log to export."""

from collections.abc import Hashable
from itertools import groupby
from weakref import WeakKeyDictionary

from pydantic import BaseModel, Field

from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play.fight import Step
from ..wording import Wording
from . import views
from .advice import Advice, Proposal, proposal
from .seats import Seat
from .table import Mark, Mode, Settings, TableFight
from .views import LogLine, Moment, OptionView, Players, PoolView

# Wording the whole log afresh would take most of a move's time in a long fight.
_worded: WeakKeyDictionary[TableFight, dict[Hashable, list[tuple[Step, LogLine]]]]
_worded = WeakKeyDictionary()


class FightView(BaseModel):
    id: str
    revision: int = Field(description="Send it with the next change, which a stale one refuses.")
    mode: Mode
    seed: int
    settings: Settings
    seats: list[Seat]
    sheets: list[Fighter]
    rules: Rules
    position: str = Field(description="The short text form, which `randori advise` reads too.")
    moment: Moment
    frames: list[Moment] = Field(description="The moment after each step this request added.")
    options: list[OptionView] = Field(description="The moves now, legal or not.")
    pool: PoolView | None = Field(description="The dice that are due, if any.")
    autopilot_decides: bool
    proposal: Proposal | None = Field(description="At the table, when the autopilot decides.")
    log: list[LogLine] = Field(description="One line for each step.")
    marks: dict[int, Mark] = Field(description="The coach's grades, by step.")
    undone: int = Field(description="The steps that can be redone.")
    exact: bool = Field(description="Whether the duel is solved yet. If not, advice is estimated.")
    advice: Advice | None = Field(default=None, description="The hint, or the move's verdict.")
    rethink: bool = Field(default=False, description="The move was held back: repeat or `insist`.")


class PlayersView(BaseModel):
    """Of all but the people's fighters on side 0, it has no skills, health, pools or odds."""

    revision: int
    moment: Moment
    log: list[LogLine]


def fight_view(
    id_: str, table: TableFight, words: Wording, *, since: int, exact: bool
) -> FightView:
    fight, position, setup = table.fight, table.position, table.setup
    proposed = None
    if setup.mode == "table" and table.autopilot_decides:
        proposed = proposal(position, table.proposal(), words, len(fight.steps))
    return FightView(
        id=id_,
        revision=setup.revision,
        mode=setup.mode,
        seed=fight.seed,
        settings=setup.settings,
        seats=table.seats,
        sheets=list(fight.game.fighters),
        rules=fight.game.rules,
        position=str(position),
        moment=views.moment(position, words),
        frames=[views.moment(step.after, words) for step in fight.steps[since:]],
        options=views.options_view(position, words),
        pool=views.pool_view(position.pool, words) if position.needs_roll else None,
        autopilot_decides=table.autopilot_decides,
        proposal=proposed,
        log=_log(table, words, None),
        marks=dict(setup.marks),
        undone=len(fight.undone),
        exact=exact,
    )


def players_view(table: TableFight, words: Wording) -> PlayersView:
    players = _players(table)
    return PlayersView(
        revision=table.setup.revision,
        moment=views.moment(table.position, words, players),
        log=_log(table, words, players),
    )


def log_text(table: TableFight, words: Wording, *, safe: bool) -> str:
    """The story and the figures, a paragraph to a round. The safe form has no sheets or seed."""
    game = table.fight.game
    teams = (", ".join(game.names[row] for row in game.team(side)) for side in (0, 1))
    heading = [" — ".join(teams)]
    if not safe:
        start = table.fight.start.game
        heading += [
            f"{n}: {words.sheet(s)}" for n, s in zip(start.names, start.fighters, strict=True)
        ]
        heading.append(words.say("log.seed", seed=table.fight.seed))
    paragraphs = [heading]
    log = _log(table, words, _players(table) if safe else None)
    for number, lines in groupby(log, lambda line: line.round):
        told = (f"{line.narration}\n    {line.text}" for line in lines)
        paragraphs.append([words.say("log.round", round=number), *told])
    paragraphs.append([words.outcome(table.position)])
    return "\n\n".join("\n".join(lines) for lines in paragraphs).rstrip() + "\n"


def _players(table: TableFight) -> list[int]:
    # A GM may run a foe by hand, so a person's fighter is open only if it is of the party.
    return [row for row in table.people if table.fight.game.sides[row] == 0]


def _log(table: TableFight, words: Wording, players: Players) -> list[LogLine]:
    audience = words.language, None if players is None else tuple(players)
    worded = _worded.setdefault(table, {}).setdefault(audience, [])
    steps = table.fight.steps
    # A step is never changed, only undone, so the lines are good up to the last one they share.
    while worded and (len(worded) > len(steps) or worded[-1][0] is not steps[len(worded) - 1]):
        worded.pop()
    for at in range(len(worded), len(steps)):
        worded.append((steps[at], views.log_line(steps[at], at, words, players)))
    return [line for _, line in worded]

"""What a player has done over time: fights, drills, and the mistakes still to be mended."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from filelock import FileLock, Timeout
from pydantic import Field

from ...agents import appraise
from ...env.errors import FileError, RandoriError
from ...env.files import check_format, load_rules, read_document, validate, write_atomically
from ...env.folders import data_folder
from ...env.model.checked import Checked
from ...env.model.fighters import Fighter
from ...env.play.fight import Fight
from ...env.play.game import Game
from ...env.play.position import Position
from .drills import OWN_MISTAKE, TOLERANCE, Answer, Drill, drill_at
from .grading import was_warned
from .reviewing import Review

FORMAT = 1

# The oldest entries make way, so that the file stays within what the readers accept.
MOST_FIGHTS = 2000
MOST_DRILLS = 5000
MOST_MISTAKES = 200

MENDED_AFTER = 2
"""Right answers in a row that take a mistake off the list."""

_Count = Annotated[int, Field(ge=0)]


class FightEntry(Checked):
    id: str
    when: datetime
    fighters: tuple[str, ...]
    opponents: tuple[str, ...]
    result: Literal["won", "lost", "drawn", "unfinished"]
    decisions: _Count
    loss: Annotated[float, Field(ge=0)]
    """The points that all those decisions lost."""
    doubtful: _Count
    mistakes: _Count
    blunders: _Count
    exact: bool

    @property
    def loss_per_decision(self) -> float:
        return self.loss / max(self.decisions, 1)


class DrillEntry(Checked):
    when: datetime
    theme: str
    correct: bool


class SavedPosition(Checked):
    """A position with all that is needed to set it up again."""

    fighters: tuple[Fighter, ...]
    sides: tuple[int, ...]
    order: tuple[int, ...]
    modifiers: tuple[int, ...]
    rules: dict[str, Any]
    text: str

    @classmethod
    def of(cls, position: Position) -> "SavedPosition":
        game = position.game
        return cls(
            fighters=game.fighters,
            sides=game.sides,
            order=game.order,
            modifiers=game.modifiers,
            rules=game.rules.changes(),
            text=str(position),
        )

    def position(self) -> Position:
        game = Game(self.fighters, self.sides, self.order, load_rules(self.rules), self.modifiers)
        return Position.parse(game, self.text)


class Mistake(Checked):
    moment: SavedPosition
    streak: _Count = 0
    """Right answers in a row."""


class Progress(Checked):
    """Each list has its oldest entry first."""

    fights: tuple[FightEntry, ...] = ()
    drills: tuple[DrillEntry, ...] = ()
    mistakes: tuple[Mistake, ...] = ()

    def themes(self) -> dict[str, tuple[int, int]]:
        """The right answers and the attempts in each theme tried."""
        tally: dict[str, tuple[int, int]] = {}
        for drill in self.drills:
            right, tried = tally.get(drill.theme, (0, 0))
            tally[drill.theme] = right + drill.correct, tried + 1
        return tally

    def trend(self, span: int = 5) -> tuple[float | None, float | None]:
        """Points lost per decision in the `span` fights before the latest, and in the latest."""
        return _mean_loss(self.fights[-2 * span : -span]), _mean_loss(self.fights[-span:])


def progress_path(folder: Path | None = None) -> Path:
    """Each player has a folder. By default it is the data folder."""
    return (folder or data_folder()) / "progress.json"


def load_progress(folder: Path | None = None) -> Progress:
    """The saved progress. A damaged file raises FileError, and is left as it is."""
    path = progress_path(folder)
    if not path.exists():
        return Progress()
    try:
        data = check_format(read_document(path), "progress", FORMAT, str(path))
        return validate(Progress, data, str(path))
    except FileError as error:
        raise _damaged(str(error)) from None


def _damaged(problem: str) -> FileError:
    return FileError(
        f"{problem}\nThe progress file was left as it is. Mend it, or set it aside and start "
        "afresh: randori drill --reset"
    )


def set_progress_aside(folder: Path | None = None) -> Path | None:
    """Start afresh. The old file is renamed, never deleted; this is its new path."""
    with _writing(folder):
        path = progress_path(folder)
        if not path.exists():
            return None
        names = (path.with_name(f"progress-old-{number}.json") for number in count(1))
        return path.rename(next(name for name in names if not name.exists()))


def record_fight(fight: Fight, review: Review, folder: Path | None = None) -> Progress:
    """Add a reviewed fight and its mistakes, also those taken back after the coach's warning.

    Recording the same fight again replaces its entry. Fights are told apart by their seed, their
    start and, if it is there, the note `started`.
    """
    game, grades = fight.game, review.grades
    identity = f"{fight.seed} {fight.start} {fight.start.game.names} {fight.notes.get('started')}"
    entry = FightEntry(
        id=hashlib.sha256(identity.encode()).hexdigest()[:16],
        when=_now(),
        fighters=tuple(game.names[row] for row in game.team(review.side)),
        opponents=tuple(game.names[row] for row in game.team(1 - review.side)),
        result=review.result,
        decisions=len(review.decisions),
        loss=round(abs(review.split.yours), 3),
        doubtful=grades["doubtful"],
        mistakes=grades["mistake"],
        blunders=grades["blunder"],
        exact=review.exact,
    )
    with _writing(folder):
        old = load_progress(folder)
        fights, mistakes = list(old.fights), list(old.mistakes)
        ids = [known.id for known in fights]
        if entry.id in ids:
            at = ids.index(entry.id)
            fights[at] = entry.model_copy(update={"when": fights[at].when})
            if fights[at] == old.fights[at]:
                return old  # Opening a review again must not bring back mended mistakes.
        else:
            fights.append(entry)
        rethought = (d for d in review.decisions if was_warned(fight, d.verdict.position))
        for decision in (*review.costliest, *rethought):
            moment = SavedPosition.of(decision.verdict.position)
            if all(known.moment != moment for known in mistakes):
                mistakes.append(Mistake(moment=moment))
        return _save(folder, fights, old.drills, mistakes)


def record_drill(answer: Answer, folder: Path | None = None) -> Progress:
    """Count an attempt. A position answered wrongly comes back until it is mended."""
    moment = SavedPosition.of(answer.drill.position)
    entry = DrillEntry(when=_now(), theme=answer.drill.theme, correct=answer.correct)
    with _writing(folder):
        old = load_progress(folder)
        known = next((mistake for mistake in old.mistakes if mistake.moment == moment), None)
        mistakes = [mistake for mistake in old.mistakes if mistake is not known]
        if not answer.correct:
            mistakes.append(Mistake(moment=moment))
        elif known and known.streak + 1 < MENDED_AFTER:
            mistakes.append(Mistake(moment=moment, streak=known.streak + 1))
        return _save(folder, old.fights, [*old.drills, entry], mistakes)


def mistake_drill(progress: Progress, rng: np.random.Generator, *, exact: bool) -> Drill | None:
    """The mistake that has waited longest, or None when all are mended."""
    for number, mistake in enumerate(progress.mistakes, 1):
        try:
            position = mistake.moment.position()
        except RandoriError as error:
            raise _damaged(f"{progress_path()}: mistakes, item {number}: {error}") from None
        appraisal = appraise(position, exact=exact)
        # What an estimate called a mistake may turn out to be no choice at all.
        if appraisal.moves and appraisal.moves[0].score - appraisal.moves[-1].score > TOLERANCE:
            return drill_at(position, OWN_MISTAKE, rng, appraisal.exact)
    return None


@contextmanager
def _writing(folder: Path | None) -> Iterator[None]:
    """One writer at a time, since the page and a terminal may both have something to add."""
    lock = progress_path(folder).with_suffix(".lock")
    try:
        with FileLock(lock, timeout=10):
            yield
    except Timeout:
        raise FileError(
            f"{lock}: another Randori holds this lock. Close it and try again."
        ) from None
    except OSError as error:
        raise FileError(f"{progress_path(folder)}: cannot be written. {error.strerror}.") from error


def _save(
    folder: Path | None,
    fights: Sequence[FightEntry],
    drills: Sequence[DrillEntry],
    mistakes: Sequence[Mistake],
) -> Progress:
    progress = Progress(
        fights=tuple(fights[-MOST_FIGHTS:]),
        drills=tuple(drills[-MOST_DRILLS:]),
        mistakes=tuple(mistakes[-MOST_MISTAKES:]),
    )
    data = {"format": FORMAT, **progress.model_dump(mode="json")}
    write_atomically(progress_path(folder), json.dumps(data, ensure_ascii=False) + "\n")
    return progress


def _mean_loss(fights: Sequence[FightEntry]) -> float | None:
    decisions = sum(fight.decisions for fight in fights)
    return sum(fight.loss for fight in fights) / decisions if decisions else None


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)

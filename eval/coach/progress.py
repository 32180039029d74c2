"""The progress file: reading it, adding to it, and setting it aside."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from ...env.errors import FileError
from ...env.files import check_format, read_stored, validate, write_stored
from ...env.folders import data_folder
from ...env.places import system_reason
from ...env.play.fight import Fight
from ...env.words import Message
from .choices import Choice
from .drills import Answer
from .grading import earns_mark, was_warned
from .history import (
    RECENT_FIGHTS,
    REST_DRILLS,
    DrillEntry,
    FightEntry,
    Progress,
    SavedPosition,
    Slip,
    now,
)
from .reviewing import RETRIED, Review
from .situations import theme_of
from .unasked import was_handed_over

# Each format only adds keys, with defaults, so an older file reads as it is.
FORMAT = 3

# The oldest entries make way, so that the file stays quick to read.
MOST_FIGHTS = 2000
MOST_DRILLS = 5000
MOST_MISTAKES = 200
MOST_CHOICES = 100

MENDED_AFTER = 2
"""Right answers in a row that take a mistake off the list."""


def progress_path(folder: Path | None = None) -> Path:
    """Each player has a folder. By default it is the data folder."""
    return (folder or data_folder()) / "progress.json"


def load_progress(folder: Path | None = None) -> Progress:
    """The saved progress. A damaged file raises FileError, and is left as it is."""
    path = progress_path(folder)
    if not path.exists():
        return Progress()
    try:
        data = check_format(read_stored(path), "progress", FORMAT, str(path))
        return validate(Progress, data, str(path))
    except FileError as error:
        raise FileError(Message("progress.damaged", problem=error)) from None


def set_progress_aside(folder: Path | None = None) -> Path | None:
    """Start afresh. The old file is renamed, never deleted; this is its new path."""
    with _writing(folder):
        path = progress_path(folder)
        if not path.exists():
            return None
        names = (path.with_name(f"progress-old-{number}.json") for number in count(1))
        return path.rename(next(name for name in names if not name.exists()))


def _fight_id(fight: Fight) -> str:
    """Fights are told apart by their seed, their start and, if it is there, the note `started`."""
    identity = f"{fight.seed} {fight.start} {fight.start.game.names} {fight.notes.get('started')}"
    return hashlib.sha256(identity.encode()).hexdigest()[:16]


def earlier_choices(fight: Fight, folder: Path | None = None) -> list[Choice]:
    """Those of the recent fights before this one. A damaged file must not hold up a review."""
    try:
        return load_progress(folder).choices(before=_fight_id(fight))
    except FileError:
        return []


def record_fight(fight: Fight, review: Review, folder: Path | None = None) -> Progress:
    """Add a reviewed fight and its mistakes, also those taken back after the coach's warning.

    Recording it again changes nothing, unless it has gone another way since. Nor does recording
    one that was set aside.
    """
    entry = _entry(fight, review)
    with _writing(folder):
        old = load_progress(folder)
        fights, mistakes = list(old.fights), list(old.mistakes)
        if known := next((one for one in fights if one.id == entry.id), None):
            if known.ending == entry.ending or (not known.ending and known.result == entry.result):
                return old
            fights[fights.index(known)] = entry.model_copy(update={"when": known.when})
        elif _was_set_aside(entry.id, folder):
            return old
        else:
            fights.append(entry)
        rethought = (
            decision
            for decision in review.decisions
            if was_warned(fight, decision.verdict.position)
            # The warning may have come from an estimate that the solver does not bear out.
            and earns_mark(decision.moves[0].score - decision.moves[-1].score)
        )
        for decision in (*review.costliest, *rethought):
            moment = SavedPosition.of(decision.verdict.position)
            if all(mistake.moment != moment for mistake in mistakes):
                mistakes.append(Slip(moment=moment))
        return _save(folder, fights, old.drills, mistakes)


def _entry(fight: Fight, review: Review) -> FightEntry:
    game, grades = fight.game, review.grades
    course = " ".join(map(str, fight.replay()))
    return FightEntry(
        id=_fight_id(fight),
        when=now(),
        fighters=tuple(game.names[row] for row in game.team(review.side)),
        opponents=tuple(game.names[row] for row in game.team(1 - review.side)),
        result=review.result,
        decisions=len(review.decisions),
        loss=round(abs(review.split.yours), 3),
        doubtful=grades["doubtful"],
        mistakes=grades["mistake"],
        blunders=grades["blunder"],
        exact=review.exact,
        retried=bool(fight.notes.get(RETRIED)),
        handed_over=was_handed_over(fight),
        ending=hashlib.sha256(course.encode()).hexdigest()[:8],
        choices=tuple(decision.choice for decision in review.decisions[-MOST_CHOICES:]),
    )


def _was_set_aside(id_: str, folder: Path | None) -> bool:
    # Searched as bytes, since a file is often set aside because it no longer reads.
    old_files = progress_path(folder).parent.glob("progress-old-*.json")
    return any(id_.encode() in path.read_bytes() for path in old_files)


def record_drill(answer: Answer, folder: Path | None = None) -> Progress:
    """Count an attempt. A position answered wrongly rests, and comes back until it is mended."""
    moment = SavedPosition.of(answer.drill.position)
    entry = DrillEntry(
        when=now(),
        theme=answer.drill.theme,
        correct=answer.correct,
        about=theme_of(answer.drill.position),
        loss=round(answer.verdict.loss, 3),
        exact=answer.exact,
    )
    with _writing(folder):
        old = load_progress(folder)
        known = next((mistake for mistake in old.mistakes if mistake.moment == moment), None)
        mistakes = [
            mistake.model_copy(update={"rest": max(mistake.rest - 1, 0)})
            for mistake in old.mistakes
            if mistake is not known
        ]
        streak = known.streak + 1 if known and answer.correct else 0
        if not answer.correct or 0 < streak < MENDED_AFTER:
            mistakes.append(Slip(moment=moment, streak=streak, answered=now(), rest=REST_DRILLS))
        return _save(folder, old.fights, [*old.drills, entry], mistakes)


@contextmanager
def _writing(folder: Path | None) -> Iterator[None]:
    """One writer at a time, since the page and a terminal may both have something to add."""
    path = progress_path(folder)
    try:
        with FileLock(path.with_suffix(".lock"), timeout=10):
            yield
    except Timeout as error:
        raise FileError(Message("progress.locked", path=error.lock_file)) from None
    except OSError as error:
        problem = Message("progress.unwritable", path=path, reason=system_reason(error))
        raise FileError(problem) from error


def _save(
    folder: Path | None,
    fights: Sequence[FightEntry],
    drills: Sequence[DrillEntry],
    mistakes: Sequence[Slip],
) -> Progress:
    older = [
        fight.model_copy(update={"choices": ()}) if fight.choices else fight
        for fight in fights[-MOST_FIGHTS:-RECENT_FIGHTS]
    ]
    progress = Progress(
        fights=(*older, *fights[-RECENT_FIGHTS:]),
        drills=tuple(drills[-MOST_DRILLS:]),
        mistakes=tuple(mistakes[-MOST_MISTAKES:]),
    )
    data = {"format": FORMAT, **progress.model_dump(mode="json")}
    write_stored(progress_path(folder), data)
    return progress

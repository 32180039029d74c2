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
from .areas import losses_by_area
from .choices import Choice
from .daily import level_of
from .drills import Answer
from .first_choices import was_warned
from .grading import earns_mark
from .history import (
    RECENT_FIGHTS,
    REST_DRILLS,
    DrillEntry,
    FightEntry,
    Progress,
    Slip,
    now,
)
from .reviewing import RETRIED, Decision, Review
from .situations import theme_of
from .slips import merged, slipped
from .unasked import was_handed_over

# Each format adds keys, with defaults. `_migrated` fills in those that can be worked out.
FORMAT = 4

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
        stored = read_stored(path)
        progress = validate(
            Progress, check_format(stored, "progress", FORMAT, str(path)), str(path)
        )
    except FileError as error:
        raise FileError(Message("progress.damaged", problem=error)) from None
    return progress if stored.get("format") == FORMAT else _migrated(progress)


def _migrated(old: Progress) -> Progress:
    """Before format 4 each round had a mistake of its own, and a fight had no areas."""
    fights = (one.model_copy(update={"areas": losses_by_area(one.choices)}) for one in old.fights)
    return Progress(fights=tuple(fights), drills=old.drills, mistakes=merged(old.mistakes))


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
    """Add a reviewed fight and its mistakes, also those that were taken back.

    Recording it again changes nothing, unless it has gone another way since. Nor does recording
    one that was set aside.
    """
    entry = _entry(fight, review)
    with _writing(folder):
        old = load_progress(folder)
        fights = list(old.fights)
        if known := next((one for one in fights if one.id == entry.id), None):
            if known.ending == entry.ending or (not known.ending and known.result == entry.result):
                return old
            fights[fights.index(known)] = entry.model_copy(update={"when": known.when})
        elif _was_set_aside(entry.id, folder):
            return old
        else:
            fights.append(entry)
        missed = (one.verdict.position for one in (*review.marked, *_warned(fight, review)))
        mistakes = merged([*old.mistakes, *map(slipped, missed)])
        return _save(folder, fights, old.drills, mistakes)


def _warned(fight: Fight, review: Review) -> Iterator[Decision]:
    for one in review.decisions:
        # The warning may have come from an estimate that the solver does not bear out.
        at_stake = one.moves[0].score - one.moves[-1].score
        if was_warned(fight, one.verdict.position) and earns_mark(at_stake):
            yield one


def _entry(fight: Fight, review: Review) -> FightEntry:
    game, grades = fight.game, review.grades
    choices = [decision.choice for decision in review.counted]
    course = " ".join(map(str, fight.replay()))
    return FightEntry(
        id=_fight_id(fight),
        when=now(),
        fighters=tuple(game.names[row] for row in game.team(review.side)),
        opponents=tuple(game.names[row] for row in game.team(1 - review.side)),
        result=review.result,
        decisions=len(choices),
        loss=round(sum(decision.verdict.loss for decision in review.counted), 3),
        doubtful=grades["doubtful"],
        mistakes=grades["mistake"],
        blunders=grades["blunder"],
        exact=review.exact,
        retried=bool(fight.notes.get(RETRIED)),
        handed_over=was_handed_over(fight),
        ending=hashlib.sha256(course.encode()).hexdigest()[:8],
        choices=tuple(choices[-MOST_CHOICES:]),
        areas=losses_by_area(choices),
        daily=level_of(fight),
    )


def _was_set_aside(id_: str, folder: Path | None) -> bool:
    # Searched as bytes, since a file is often set aside because it no longer reads.
    old_files = progress_path(folder).parent.glob("progress-old-*.json")
    return any(id_.encode() in path.read_bytes() for path in old_files)


def record_drill(answer: Answer, folder: Path | None = None) -> Progress:
    """Count an attempt. A position answered wrongly rests, and comes back until it is mended."""
    slip = slipped(answer.drill.position)
    entry = DrillEntry(
        when=now(),
        theme=answer.drill.theme,
        correct=answer.correct,
        about=theme_of(answer.drill.position),
        loss=round(answer.verdict.loss, 3),
        exact=answer.exact,
        daily=answer.drill.daily is not None,
    )
    with _writing(folder):
        old = load_progress(folder)
        known = next((one for one in old.mistakes if one.moment.is_like(slip.moment)), None)
        mistakes = [
            mistake.model_copy(update={"rest": max(mistake.rest - 1, 0)})
            for mistake in old.mistakes
            if mistake is not known
        ]
        streak = known.streak + 1 if known and answer.correct else 0
        if not answer.correct or 0 < streak < MENDED_AFTER:
            state = {"streak": streak, "answered": now(), "rest": REST_DRILLS}
            mistakes.append((known or slip).model_copy(update=state))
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

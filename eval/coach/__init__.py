"""The coach: grades, hints, reasons, reviews, drills and progress, as values with no language.

Reasons and motives read a move's `env.summary`.

Scores are points from 0 to 100. Whatever judges takes `exact`: True solves the duel if it can be
solved, False asks the learned network at once. Each result has `.exact`, which says what it got.
`randori.app.wording.Wording` puts every result into words.

During a fight:
    hint(fight, exact=)             -> Hint: the best move, all moves rated, and why
    grade(fight, move, exact=)      -> Verdict on a move not yet played; `.marked` offers a rethink
    explain(verdict)                -> Explanation: why `verdict.best` beats `verdict.move`
    obvious(position, exact=)       -> the forced or obvious defence, or None
    motive(position, move)          -> Motive: an NPC's reason for any legal move
    happening(step)                 -> Happening: what a step did
`hint` and `grade` take a Fight or a bare Position. Give them the Fight: they write the advice into
its notes, so that it is not marked down later, and the next save keeps it. A marked move is noted
too, and counts as the first choice even if another is played; `remember_choice` notes any move.

After it:
    review(fight, side, exact=)     -> Review: scores, verdicts, costliest moves, split, dice check
    lesson(review, earlier)         -> Lesson: one rule of thumb; `earlier_choices(fight)` feeds it
    retry(fight, step)              -> a new Fight from just before that step, with fresh dice

Practice:
    theme_drill(theme, rng, exact=) -> Drill on one of `themes_under(rules)`; it takes `rules` too
    mistake_drill(progress, rng, exact=) -> Drill from one's own mistakes, or None
    next_drill(progress, theme, rng, exact=) -> either; with no theme it leans to the weak ones
    answer(drill, move, exact=)     -> Answer
    justify(answer)                 -> Explanation, for a right answer as for a wrong one
    today(progress, rules)          -> Today: what is left of the day's practice
    daily_drill(progress, rng, rules), daily_duel(progress, rng, rules): its next part
    load_progress()                 -> Progress; FileError if the file is damaged
    record_fight(fight, review), record_drill(answer), set_progress_aside()
The last four take a `folder`, for a player whose progress is not in the data folder.
"""

from .areas import AREAS, areas_under
from .daily import Today, daily_drill, daily_duel, today
from .drills import TOLERANCE, Answer, Drill, answer, theme_drill
from .explaining import Explanation, Hint, explain, hint, justify
from .first_choices import remember_choice
from .grading import GRADES, THRESHOLDS, Verdict, grade, obvious
from .happenings import Happening, happening
from .history import Progress
from .lessons import Lesson, lesson, standing_lesson
from .motives import Motive, motive
from .progress import (
    earlier_choices,
    load_progress,
    progress_path,
    record_drill,
    record_fight,
    set_progress_aside,
)
from .reason import Reason
from .reviewing import Decision, Review, Split, retry, review
from .scheduling import mistake_drill, next_drill
from .situations import ALL_THEMES, THEMES, themes_under

__all__ = [
    "ALL_THEMES",
    "AREAS",
    "GRADES",
    "THEMES",
    "THRESHOLDS",
    "TOLERANCE",
    "Answer",
    "Decision",
    "Drill",
    "Explanation",
    "Happening",
    "Hint",
    "Lesson",
    "Motive",
    "Progress",
    "Reason",
    "Review",
    "Split",
    "Today",
    "Verdict",
    "answer",
    "areas_under",
    "daily_drill",
    "daily_duel",
    "earlier_choices",
    "explain",
    "grade",
    "happening",
    "hint",
    "justify",
    "lesson",
    "load_progress",
    "mistake_drill",
    "motive",
    "next_drill",
    "obvious",
    "progress_path",
    "record_drill",
    "record_fight",
    "remember_choice",
    "retry",
    "review",
    "set_progress_aside",
    "standing_lesson",
    "theme_drill",
    "themes_under",
    "today",
]

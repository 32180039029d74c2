"""A day's practice: the drills that are due, and then a duel from where the player is weakest.

All of it follows from the progress, so the page and the terminal carry on from each other.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

import numpy as np

from ...agents import LEVELS
from ...env.errors import RandoriError
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play.fight import Fight
from . import history
from .drills import Drill, theme_drill
from .history import DrillEntry, Progress, Slip
from .openings import opening, usual_fighter
from .scheduling import mistake_drill
from .situations import themes_under

DRILLS = 6
NOTE = "daily"

# With this many fights of one's own choosing, half of them won, the first duel is a level up.
_SEASONED = 3


@dataclass(frozen=True)
class Today:
    answered: int
    """Of the drills that come before the next duel."""
    due: int
    """How many of the others are the player's own mistakes."""
    theme: str | None
    """The one that has lately cost most. None while nothing has."""
    level: str
    """The next duel's opponent."""
    duels: int
    """Those already fought today."""
    days: int
    """Of practice in a row, up to today or yesterday."""
    is_first: bool
    """Nothing is known of the player yet."""
    drills: int

    @property
    def is_done(self) -> bool:
        return bool(self.duels) and not self.answered

    @property
    def is_duel_next(self) -> bool:
        return self.answered >= self.drills


def today(progress: Progress, rules: Rules) -> Today:
    answered = min(len(_answered(progress)), DRILLS)
    days = Counter(_day(fight.when) for fight in progress.fights if fight.daily)
    themes = themes_under(rules)
    return Today(
        answered=answered,
        due=min(sum(map(_is_due, progress.mistakes)), DRILLS - answered),
        theme=next((one.theme for one in progress.weaknesses() if one.theme in themes), None),
        level=next_level(progress),
        duels=days[present_day()],
        days=_in_a_row(set(days)),
        is_first=not (progress.fights or progress.drills),
        drills=DRILLS,
    )


def daily_drill(
    progress: Progress, rng: np.random.Generator, rules: Rules, fighters: Sequence[Fighter] = ()
) -> Drill:
    """A mistake that is due, or else a theme not yet met today: the costliest, or least tried."""
    answered = _answered(progress)
    if drill := mistake_drill(progress, rng, exact=True, is_due=_is_due):
        return replace(drill, daily=len(answered) + 1)
    met = Counter(one.theme for one in answered)
    tried = Counter(one.theme for one in progress.drills)
    lost = {one.theme: one.loss for one in progress.weaknesses()}
    *themes, last = sorted(themes_under(rules), key=lambda t: (met[t], -lost.get(t, 0), tried[t]))
    for theme in themes:
        with suppress(RandoriError):  # These rules may leave a theme no choices.
            drill = theme_drill(theme, rng, exact=True, rules=rules, fighters=fighters)
            break
    drill = drill or theme_drill(last, rng, exact=True, rules=rules, fighters=fighters)
    return replace(drill, daily=len(answered) + 1)


def daily_duel(
    progress: Progress,
    rng: np.random.Generator,
    rules: Rules,
    fighters: Sequence[Fighter] = (),
    hero: Fighter | None = None,
) -> tuple[Fight, str | None]:
    """A fight in which the player has side 0, and the theme of its start, if it has one.

    The player's sheet is `hero`, or else that of their latest fight, where it suits the theme.
    """
    plan = today(progress, rules)
    hero = hero or usual_fighter(progress, rules, fighters)
    start, theme = opening(plan.theme, rules, fighters, hero, rng)
    fight = Fight(start, seed=int(rng.integers(10**9)))
    fight.notes[NOTE] = plan.level
    return fight, theme


def level_of(fight: Fight) -> str | None:
    """The opponent's, if the fight is the duel of a day's practice."""
    level = fight.notes.get(NOTE)
    return level if level in LEVELS else None


def next_level(progress: Progress) -> str:
    """One up after a won duel and one down after a lost one, so that about half are won."""
    fights = [fight for fight in progress.own_fights if not fight.retried]
    for fight in reversed(fights):
        if fight.daily in LEVELS:
            step = {"won": 1, "lost": -1}.get(fight.result, 0)
            return LEVELS[min(max(LEVELS.index(fight.daily) + step, 0), len(LEVELS) - 1)]
    won = sum(fight.result == "won" for fight in fights)
    return LEVELS[len(fights) >= _SEASONED and 2 * won >= len(fights)]


def present_day() -> date:
    return _day(history.now())


def _day(moment: datetime) -> date:
    return moment.astimezone().date()


def _answered(progress: Progress) -> list[DrillEntry]:
    """Today's drills, since its latest duel."""
    since = max((fight.when.timestamp() for fight in progress.fights if fight.daily), default=0)
    day = present_day()
    daily = (one for one in progress.drills if one.daily and one.when.timestamp() > since)
    return [one for one in daily if _day(one.when) == day]


def _is_due(mistake: Slip) -> bool:
    """One that was answered today comes back tomorrow, when it has had time to be forgotten."""
    return mistake.answered is None or _day(mistake.answered) < present_day()


def _in_a_row(days: set[date]) -> int:
    last = present_day() - timedelta(present_day() not in days)
    return next(count for count in range(len(days) + 1) if last - timedelta(count) not in days)

"""Which drill comes next: a mistake that has rested, or a theme in which the player loses."""

from collections.abc import Callable, Sequence

import numpy as np

from ...agents import appraise
from ...env.errors import FileError, RandoriError
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play.game import Position
from ...env.words import Message
from .drills import OWN_MISTAKE, Drill, drill_at, theme_drill
from .grading import earns_mark
from .history import Progress, Slip
from .rounds import in_round
from .situations import THEMES, theme_of, themes_under

LEANING = 2 / 3
"""The share of mixed drills that is dealt by the points lost. The rest fall evenly."""


def next_drill(
    progress: Progress,
    theme: str | None,
    rng: np.random.Generator,
    *,
    exact: bool,
    rules: Rules | None = None,
    fighters: Sequence[Fighter] = (),
) -> Drill | None:
    """A drill on a theme, on OWN_MISTAKE, or with None on any. None if no mistake is left.

    While all the mistakes rest, a fresh position on the theme of one of them stands in. A
    mistake keeps the rules under which it was made; `rules` and `fighters` are for the themes.
    """
    if theme == OWN_MISTAKE:
        if drill := mistake_drill(progress, rng, exact=exact):
            return drill
        resting = next((at for at, one in enumerate(progress.mistakes) if one.resting), None)
        if resting is None:
            return None
        position = _positions(progress, resting)[0]
        theme, rules, fighters = theme_of(position), position.game.rules, position.game.fighters
    elif theme is None and progress.weaknesses():
        chances = theme_probabilities(progress, themes_under(rules or Rules()))
        theme = list(chances)[rng.choice(len(chances), p=list(chances.values()))]
    else:
        return theme_drill(theme, rng, exact=exact, rules=rules, fighters=fighters)
    try:
        return theme_drill(theme, rng, exact=exact, rules=rules, fighters=fighters)
    except RandoriError:  # Nobody asked for that theme, and these rules may leave it no choices.
        return theme_drill(None, rng, exact=exact, rules=rules, fighters=fighters)


def theme_probabilities(progress: Progress, themes: Sequence[str] = THEMES) -> dict[str, float]:
    """The chance of each theme in a mixed drill."""
    losses = {one.theme: one.loss for one in progress.weaknesses()}
    total = sum(losses.get(theme, 0.0) for theme in themes)
    if not total:
        return dict.fromkeys(themes, 1 / len(themes))
    even = (1 - LEANING) / len(themes)
    return {theme: even + LEANING * losses.get(theme, 0.0) / total for theme in themes}


def mistake_drill(
    progress: Progress,
    rng: np.random.Generator,
    *,
    exact: bool,
    is_due: Callable[[Slip], bool] = lambda mistake: not mistake.resting,
) -> Drill | None:
    """The mistake that has waited longest, or None when all are mended or resting."""
    for at, mistake in enumerate(progress.mistakes):
        for position in _positions(progress, at) if is_due(mistake) else ():
            appraisal = appraise(position, exact=exact)
            # What an estimate called a mistake may turn out to be no choice at all.
            if appraisal.moves and earns_mark(appraisal.moves[0].score - appraisal.moves[-1].score):
                return drill_at(position, OWN_MISTAKE, rng, appraisal.exact)
    return None


def _positions(progress: Progress, at: int) -> list[Position]:
    """A mistake's position in each of its rounds."""
    mistake = progress.mistakes[at]
    try:
        position = mistake.moment.position()
        return [position, *(in_round(position, number) for number in mistake.other_rounds)]
    except RandoriError as error:
        problem = Message("progress.bad_mistake", number=at + 1, problem=error)
        raise FileError(Message("progress.damaged", problem=problem)) from None

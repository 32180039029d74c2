"""The fights that a value network learns from: drawn rulebooks, sheets, goals and sizes of side."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ..agents.search.expectimax import Evaluator
from ..env.arena import joined, take
from ..env.batch.dealing import initial_states
from ..env.kernel.endings import last_round
from ..env.kernel.layout import MELEE, OVER, Array
from ..env.kernel.tables import rulebook
from ..env.model.rules import Rules
from ..env.play.game import Game
from ..env.play.seating import alternating
from ..eval.compare.drawn import FRAIL, HEALTH_RANGE, TOUGH, Draw
from ..eval.compare.drawn_mechanics import draw_mechanics
from .config import Recipe
from .curriculum import LATE, LOPSIDED


class Size(NamedTuple):
    share: float  # of the scenarios of groups
    least: int  # fighters in all
    most: int
    fights: float  # as a share of the recipe's
    turns: int  # as a multiple of the recipe's rollout


DUELS = Size(0.0, 2, 2, 1.0, 1)
GROUPS = (
    Size(0.33, 3, 3, 0.65, 1),
    Size(0.37, 4, 4, 0.5, 1),
    Size(0.27, 5, 8, 0.125, 2),
    Size(0.03, 9, 16, 0.04, 4),
)

# Of the drawn rulebooks, the share with counters, defences and damage of their own.
MECHANICS = 0.6
# The ranges of health, each as likely. A frail group's fight is short, so its end is reached.
HEALTHS = (FRAIL,) * 5 + (HEALTH_RANGE,) * 10 + (TOUGH,)
DUEL_HEALTHS = HEALTHS[4:]

# In place of LOPSIDED where long fights are preferred, since the network may well be wrong.
LONG_AND_LOPSIDED = 0.2
# That preference is a strong one, so there is a candidate for each so many turns to be played.
TURNS_A_CANDIDATE = 5
# At this mean skill in melee, a long fight is of half the interest that it would be at none.
UNSKILLED = 2.8


class Scenario(NamedTuple):
    """Fights that can be played side by side: of one rulebook, and one class of size."""

    rules: Rules
    size: Size
    fights: int
    turns: int
    deal: Callable[[int], Array]
    """So many opening states."""


def draw_scenario(recipe: Recipe, evaluator: Evaluator, rng: np.random.Generator) -> Scenario:
    """It prefers the openings that the evaluator calls even, since no move matters in the rest."""
    draw, size = Draw(rng), DUELS
    if game := recipe.game:
        size = next(each for each in (DUELS, *GROUPS) if len(game.sides) <= each.most)
    elif draw.chance(recipe.groups):
        shares = np.array([each.share * (each.least <= recipe.most_fighters) for each in GROUPS])
        size = GROUPS[rng.choice(len(GROUPS), p=shares / shares.sum())]
    fights, turns = max(round(recipe.fights * size.fights), 1), recipe.rollout * size.turns
    if game:
        return Scenario(recipe.rules, size, fights, turns, partial(initial_states, game, rng=rng))
    count = fights * (1 + turns // TURNS_A_CANDIDATE if recipe.long_fights else 1) + 6
    rules, openings = candidates(recipe, draw, size, count)
    book = rulebook(rules)
    for state in openings[:: round(1 / LATE)]:
        state["round"] = draw.between(1, last_round(book[0], state))
    openings = take(openings, np.flatnonzero(openings["phase"] != OVER))
    values, lengths = evaluator(book, openings).T
    interest = 1 + LOPSIDED - values**2
    if recipe.long_fights:
        interest = long_and_unskilled(openings, values, lengths)

    def deal(count: int) -> Array:
        return take(openings, rng.choice(len(openings), count, p=interest / interest.sum()))

    return Scenario(rules, size, fights, turns, deal)


def candidates(recipe: Recipe, draw: Draw, size: Size, count: int) -> tuple[Rules, Array]:
    """A rulebook, and (count,) opening states under it."""
    if size is DUELS and not recipe.variety:
        # Plain duels can be dealt in a batch, where drawing each took a third of the run.
        goals = 0 if recipe.roster else draw.rng.binomial(count, recipe.duel_goals)
        openings = [draw.game(recipe.rules, (1, 1), goals=1).opening for _ in range(goals)]
        return recipe.rules, joined([*openings, recipe.duels()(draw.rng, count - goals)])
    rules = _rules(recipe, draw)
    return rules, joined(_game(recipe, draw, rules, size).opening for _ in range(count))


def long_and_unskilled(openings: Array, values: Array, lengths: Array) -> Array:
    """(n,): the interest of fights to a network that is searched with.

    The search sees a short fight to its end. Of the long ones, those with small pools are the
    hardest to evaluate, since there one die decides which techniques are any use.
    """
    melee = openings["fighters"]["skills"][..., MELEE].sum(axis=1) / openings["count"]
    interest: Array = (1 + LONG_AND_LOPSIDED - values**2) * lengths / (1 + (melee / UNSKILLED) ** 2)
    return interest


def _rules(recipe: Recipe, draw: Draw) -> Rules:
    if recipe.roster:
        return recipe.rules
    if draw.chance(recipe.variety):
        return draw_mechanics(draw) if draw.chance(MECHANICS) else draw.rules()
    # It would forget all but that book's own few weapons.
    is_odd = recipe.rules.base == "standard" and draw.chance(0.5)
    return draw.with_odd_gear(recipe.rules) if is_odd else recipe.rules


def _game(recipe: Recipe, draw: Draw, rules: Rules, size: Size) -> Game:
    fighters = draw.between(size.least, min(size.most, recipe.most_fighters))
    smaller = max(fighters - 8, 1, fighters // 4), fighters // 2
    first = max(draw.between(*smaller), draw.between(*smaller))
    sizes = draw.pick((first, fighters - first), (fighters - first, first))
    if not recipe.roster:
        goals = recipe.duel_goals if fighters == 2 else recipe.group_goals
        health = draw.pick(*DUEL_HEALTHS if fighters == 2 else HEALTHS)
        return draw.game(rules, sizes, goals, health, natures=True)
    sides = (0,) * sizes[0] + (1,) * sizes[1]
    sheets = tuple(draw.pick(*recipe.roster) for _ in sides)
    return Game(sheets, sides, alternating(sides, draw.between(0, 1)), rules, (0,) * fighters)

"""The general network, trained as in `values` but over drawn rulebooks, goals and sizes of side.

Fights are played a table at a time: one rulebook, and one class of size. Since the rules differ
from table to table, what is remembered is the network's inputs and not the positions.
"""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from ..agents.networks import inputs
from ..agents.networks.general import GeneralValuation, describe
from ..agents.networks.models import MEMBER_WIDTHS, observation_version, pooled_width
from ..agents.networks.valuation import mover_signs
from ..agents.search.expectimax import Expectimax
from ..env.arena import joined, take
from ..env.batch.sampling import new_streams
from ..env.kernel.endings import last_round
from ..env.kernel.layout import OVER, Array
from ..env.kernel.tables import rulebook
from ..env.model.rules import Rules
from ..env.play.game import Game
from ..env.play.seating import alternating
from ..eval.compare.drawn import Draw
from .curriculum import LATE, LOPSIDED, TURNS_A_CANDIDATE, long_and_unskilled
from .networks import perceptron
from .recipe import Recipe
from .temporal_difference import ValueTrainer, play_out


class Size(NamedTuple):
    share: float  # of the group tables
    least: int  # fighters in all
    most: int
    fights: float  # as a share of a table of duels
    turns: int  # as a multiple of the recipe's rollout


DUELS = Size(0.0, 2, 2, 1.0, 1)
GROUPS = (
    Size(0.55, 3, 3, 0.5, 1),
    Size(0.17, 4, 4, 0.33, 1),
    Size(0.25, 5, 8, 0.075, 2),
    Size(0.03, 9, 16, 0.025, 4),
)
# Group positions are dear to play, so each is learned from this many times as often.
GROUP_WEIGHT = 3.0
# An error of this share of a win doubles how often a position is learned from, up to a limit.
SURPRISE, MOST_SURPRISES = 0.005, 6.0


class Examples(NamedTuple):
    members: Array
    sizes: Array
    fights: Array
    targets: Array
    weights: Array


def _member_width(recipe: Recipe) -> int:
    return MEMBER_WIDTHS[observation_version("general", recipe.particulars)]


def _steps(tables: Iterable[Examples]) -> int:
    return sum(len(each.targets) for each in tables)


class GeneralNetwork(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.member = perceptron([_member_width(recipe), *recipe.member_layers])
        self.pooled = pooled_width(recipe.member_layers[-1])
        self.main = perceptron([inputs.FIGHT_FEATURES + 2 * self.pooled, *recipe.layers, 2])

    def forward(self, members: Any, sizes: Any, fights: Any) -> Any:
        encoded, sizes = self.member(members).relu(), sizes.ravel()
        keys = encoded[:, : self.pooled - encoded.shape[1]] * members[:, inputs.IS_KEY, None]
        side = torch.repeat_interleave(sizes)
        rows = torch.hstack([encoded * sizes.rsqrt()[side, None], keys])
        sides = torch.zeros(len(sizes), self.pooled).index_add(0, side, rows)
        return self.main(torch.hstack([fights, sides.view(len(fights), -1)]))


class GeneralLearner(ValueTrainer):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, GeneralNetwork(recipe))
        self._deal_duels = recipe.dealer()

    def learn(
        self, until: int, rng: np.random.Generator, report: Callable[[int], None]
    ) -> dict[str, float]:
        """The replay starts empty, so that a checkpoint need not hold it."""
        recipe, errors, replay = self.recipe, [], deque[Examples]()
        with ThreadPoolExecutor(1) as second_core:
            coming: Future[list[Examples]] | None = None
            while self.steps < until:
                tables = coming.result() if coming else self._next_tables(until, rng)()
                self.steps += (played := _steps(tables))
                replay.extend(tables)
                while _steps(replay) > recipe.replay and len(replay) > 1:
                    replay.popleft()
                examples = Examples(*map(np.concatenate, zip(*replay, strict=True)))
                shape = max(recipe.epochs * played // recipe.batch, 1), recipe.batch
                odds = examples.weights / examples.weights.sum()
                batches = rng.choice(len(odds), shape, p=odds)
                # From here only one thread draws random numbers, so a seed still fixes the run.
                if recipe.two_cores and self.steps < until:
                    coming = second_core.submit(self._next_tables(until, rng))
                errors += self._learn_from(examples, batches)
                report(self.steps)
        return {"error": float(np.sqrt(np.mean(errors))) * 100}

    def _learn_from(self, examples: Examples, batches: Array) -> list[float]:
        members, sizes, fights, targets, _ = examples
        counts, errors = sizes.sum(axis=1), []
        firsts = counts.cumsum() - counts
        for picked in batches:
            some = counts[picked]
            rows = np.repeat(firsts[picked] - some.cumsum() + some, some) + np.arange(some.sum())
            seen = map(torch.from_numpy, (members[rows], sizes[picked], fights[picked]))
            errors.append(self.update(self.network(*seen), targets[picked]))
        return errors

    def _next_tables(self, until: int, rng: np.random.Generator) -> Callable[[], list[Examples]]:
        """The job of playing an eighth of the replay, by a copy of the network as it is now."""
        judge = GeneralValuation(self.stacks())
        wanted = min(max(self.recipe.replay // 8, 1), until - self.steps)

        def play() -> list[Examples]:
            tables: list[Examples] = []
            while _steps(tables) < wanted:
                tables.append(self.play_a_table(judge, rng))
            return tables

        return play

    def play_a_table(self, judge: GeneralValuation, rng: np.random.Generator) -> Examples:
        recipe, draw, size = self.recipe, Draw(rng), DUELS
        if draw.chance(recipe.groups):
            shares = np.array(
                [each.share * (each.least <= recipe.most_fighters) for each in GROUPS]
            )
            size = GROUPS[rng.choice(len(GROUPS), p=shares / shares.sum())]
        count, turns = max(round(recipe.fights * size.fights), 1), recipe.rollout * size.turns
        choice = count * (1 + turns // TURNS_A_CANDIDATE if recipe.long_fights else 1) + 6
        book, openings = self._candidates(draw, size, choice)
        for state in openings[:: round(1 / LATE)]:
            state["round"] = draw.between(1, last_round(book[0], state))
        openings = take(openings, np.flatnonzero(openings["phase"] != OVER))
        values, lengths = judge(book, openings).T
        interest = 1 + LOPSIDED - values**2
        if recipe.long_fights:
            interest = long_and_unskilled(openings, values, lengths)

        def deal(count: int) -> Array:
            return take(openings, rng.choice(len(openings), count, p=interest / interest.sum()))

        look, streams = partial(Expectimax, book, evaluator=judge), new_streams(rng, count)
        states, targets, _ = play_out(deal(count), deal, look, recipe, turns, rng, streams)
        weights = np.full(len(states), 1.0 if size is DUELS else GROUP_WEIGHT)
        if recipe.prioritised:
            scores = (1 + judge(book, states)[:, 0] * mover_signs(states)) / 2
            weights *= 1 + np.minimum(abs(scores - targets[:, 0]) / SURPRISE, MOST_SURPRISES)
        return Examples(*describe(book, states, _member_width(recipe)), targets, weights)

    def _candidates(self, draw: Draw, size: Size, count: int) -> tuple[Array, Array]:
        """A table's rulebook, and some openings under it."""
        recipe = self.recipe
        if size is DUELS and not recipe.variety:
            # Plain duels can be dealt in a batch, where drawing each took a third of the run.
            rules = recipe.rules
            goals = 0 if recipe.roster else draw.rng.binomial(count, recipe.duel_goals)
            openings = [draw.game(rules, (1, 1), goals=1).opening for _ in range(goals)]
            openings.append(self._deal_duels(draw.rng, count - goals))
        else:
            rules = self._rules(draw)
            openings = [self._game(draw, rules, size).opening for _ in range(count)]
        return rulebook(rules), joined(openings)

    def _rules(self, draw: Draw) -> Rules:
        recipe = self.recipe
        if recipe.roster:
            return recipe.rules
        if draw.chance(recipe.variety):
            return draw.rules()
        # Under one rulebook it would forget all but that book's own few weapons.
        return recipe.rules if recipe.variety else draw.with_odd_gear(recipe.rules)

    def _game(self, draw: Draw, rules: Rules, size: Size) -> Game:
        fighters = draw.between(size.least, min(size.most, self.recipe.most_fighters))
        first = draw.between(max(fighters - 8, 1, fighters // 4), fighters // 2)
        sizes = draw.pick((first, fighters - first), (fighters - first, first))
        if not self.recipe.roster:
            goals = self.recipe.duel_goals if fighters == 2 else self.recipe.group_goals
            return draw.game(rules, sizes, goals)
        sides = (0,) * sizes[0] + (1,) * sizes[1]
        sheets = tuple(draw.pick(*self.recipe.roster) for _ in sides)
        return Game(sheets, sides, alternating(sides, draw.between(0, 1)), rules, (0,) * fighters)

"""Measuring a model while it trains, on pairings that no published result uses."""

from functools import partial
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ..agents import BOTS, load_agent
from ..agents.adapters.exported import ExportedPolicy
from ..agents.learned import Learned, agent_of, built_in_network
from ..agents.networks.models import Model
from ..agents.search.depth import BULK_BUDGET
from ..agents.search.expectimax import Evaluator
from ..agents.search.rounding import trimmed
from ..env.arena import Arena
from ..env.batch.dealing import USUAL_SIDE, fixed, random_scenes
from ..env.kernel.layout import Array
from ..env.kernel.tables import rulebook
from ..env.model.rules import Rules
from ..eval.compare.gaps import gap
from ..eval.compare.pairings import TUNING, contested_pairings
from .config import Recipe
from .scenarios import draw_scenario
from .self_play import play_out, target_trees

MOST_SCENARIOS = 40


class CurvePoint(NamedTuple):
    steps: int
    seconds: float
    """Of processor time, spent on learning alone."""
    score: float
    """Against the scripted bots, sampled."""
    margin: float
    """Half the width of the score's 95% interval."""
    gap: float | None
    """The exact mean, if the recipe asks for it."""
    error: float | None = None
    """A value network's Bellman error: how far its estimates are from what it finds by looking one
    turn ahead, as a root mean square in points. No dice enter it."""


class Validation:
    """The same fights and pairings at every checkpoint of every run, so that points compare."""

    def __init__(self, recipe: Recipe) -> None:
        self.rules = rulebook(recipe.rules)
        self.bots = [load_agent(name) for name in BOTS]
        count = max(recipe.curve_fights // (2 * len(BOTS)), 1)
        side = min(max(recipe.most_fighters // 2, 2), USUAL_SIDE)
        scenes = random_scenes(recipe.rules, recipe.roster, side)
        deal = scenes if recipe.groups > 0.5 else recipe.duels()
        deal = fixed([game]) if (game := recipe.game) else deal
        self.openings = deal(np.random.default_rng(TUNING), count)
        self.pairings = contested_pairings(recipe.curve_gaps, TUNING, recipe.rules)
        self.positions = _positions(recipe) if recipe.method == "value" else []

    def measure(self, model: Model | ExportedPolicy, seconds: float) -> CurvePoint:
        agent = agent_of("trainee", model, BULK_BUDGET)
        rng, scores = np.random.default_rng(TUNING), []
        for bot in self.bots:
            for side, players in enumerate([(agent, bot), (bot, agent)]):
                winners = Arena(self.rules, self.openings, rng).play_out(players).winners
                scores.append(100 * (winners == side) + 50 * (winners < 0))
        margin = NormalDist().inv_cdf(0.975) * np.std(scores) / np.sqrt(np.size(scores))
        gaps = [gap(agent, game) for game in self.pairings]
        mean_gap = float(np.mean(gaps)) if gaps else None
        error = self._error(agent.evaluator) if isinstance(agent, Learned) else None
        return CurvePoint(
            model.card.steps, seconds, float(np.mean(scores)), float(margin), mean_gap, error
        )

    def _error(self, network: Evaluator) -> float:
        errors = []
        for rules, states in self.positions:
            book = trimmed(rulebook(rules))
            errors.append(target_trees(book, network, states).estimates - network(book, states))
        return 50 * float(np.sqrt(np.mean(np.concatenate(errors)[:, 0] ** 2)))


def _positions(recipe: Recipe) -> list[tuple[Rules, Array]]:
    """Of fights such as the recipe learns from. The shipped network plays them, for every run."""
    few, rng = recipe.but(fights=min(recipe.fights, 8), rollout=24), np.random.default_rng(TUNING)
    found = []
    for _ in range(min(max(recipe.curve_fights // 4, 1), MOST_SCENARIOS)):
        scenario = draw_scenario(few, built_in_network(), rng)
        search = partial(target_trees, trimmed(rulebook(scenario.rules)), built_in_network())
        states, *_ = play_out(scenario.deal(scenario.fights), scenario, search, few, rng)
        found.append((scenario.rules, states))
    return found

"""Rewards with the luck taken out, for a policy that learns beside a trained value network."""

import functools
import math
from typing import Any

import numpy as np
import torch
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from ..agents.networks.models import Model
from ..agents.networks.shipped import network_named
from ..agents.networks.value import ValueNetwork
from ..agents.search.expectimax import Expectimax
from ..env.arena import take
from ..env.errors import RandoriError
from ..env.kernel.layout import OVER, Array
from ..env.kernel.tables import rulebook
from ..env.words import Message
from .config import Recipe
from .value import ValueLearner

# In place of a model's name: the run first trains a small value network of its own.
OWN = "own"
OWN_RECIPE: dict[str, Any] = {
    "method": "value",
    "member_layers": (48, 24),
    "layers": (64,),
    "fights": 256,
    "rollout": 12,
    "batch": 512,
    "epochs": 2,
    "learning_rate": 0.004,
    "replay": 30_000,
}
# Its steps, as a share of the policy's and at most.
OWN_SHARE, OWN_STEPS = 0.65, 400_000

# Larger searches spill out of the processor's cache.
AT_ONCE = 256


class AdvantageRewards(VecEnvWrapper):
    """Rewards each move with its advantage: its estimated value, less that of the best move.

    Both are averaged exactly over the dice of the turn. Over a fight they add up to its result,
    apart from the luck, the opponent's errors and the evaluator's own.
    """

    def __init__(self, env: VecEnv, recipe: Recipe) -> None:
        super().__init__(env)
        self.recipe, self.rules = recipe, rulebook(recipe.rules)
        if recipe.judge not in (None, OWN):
            model = Model.load(network_named(str(recipe.judge), recipe.rules))
            if model.card.kind == "policy":
                raise RandoriError(Message("recipe.judge", name=recipe.judge))
            self.evaluator = ValueNetwork(model)

    @functools.cached_property
    def evaluator(self) -> ValueNetwork:
        """A run's own evaluator follows from its seed, so a resumed run can train it again."""
        steps = min(math.ceil(OWN_SHARE * self.recipe.steps), OWN_STEPS)
        recipe = self.recipe.but(**OWN_RECIPE, steps=steps)
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(recipe.seed)
            learner = ValueLearner(recipe)
            learner.learn(recipe.steps, np.random.default_rng(recipe.seed), lambda _: None)
        return ValueNetwork(learner.model())

    def reset(self) -> Array:
        return np.asarray(self.venv.reset())

    def step_async(self, actions: Array) -> None:
        self._rewards = np.zeros(self.num_envs, np.float32)
        playing = np.flatnonzero(self.states["phase"] != OVER)
        for fights in np.split(playing, range(AT_ONCE, len(playing), AT_ONCE)):
            trees = Expectimax(self.rules, take(self.states, fights), self.evaluator)
            made = trees.by_move(trees.trace.values)[np.arange(len(fights)), actions[fights]]
            self._rewards[fights] = -abs(made - trees.estimates[:, 0])
        self.venv.step_async(actions)

    def step_wait(self) -> VecEnvStepReturn:
        observations, _, ended, infos = self.venv.step_wait()
        return observations, self._rewards, ended, infos

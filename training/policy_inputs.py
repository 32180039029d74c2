"""What a policy in training reads, and what it is saved as."""

from typing import Any, Protocol

import numpy as np
from gymnasium import spaces
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from ..agents import Agent
from ..agents.adapters.exported import ExportedCard, ExportedPolicy, log_scaled
from ..agents.adapters.exported_agent import ExportedAgent
from ..agents.networks import version1
from ..agents.networks.models import Layers, Model
from ..agents.networks.policies import PolicyAgent
from ..env.gym.observers import Observer
from ..env.kernel.layout import Array
from ..env.kernel.tables import rulebook
from .config import Recipe

Stacks = dict[str, Layers]
"""The policy's layers under `main`, and the critic's under `critic`."""

# The steps of random play from which each feature's scale is taken.
SAMPLED_STEPS = 24
# A rare flag has a tiny deviation, so no feature may span more than this many of its units.
WIDEST = 6


class Inputs(Protocol):
    """The network is shown each feature less its `mean`, in units of its `deviation`."""

    env_version: int | None
    mean: Array
    deviation: Array

    def of_states(self, states: Array) -> Array:
        """(n, features): (n,) states as whoever must decide sees them."""

    def of_step(self, env: VecEnv, observations: Array) -> Array:
        """(n, features): the fights of an environment that has just given `observations`."""

    def model(self, stacks: Stacks, steps: int) -> Model | ExportedPolicy: ...
    def opponent(self, stacks: Stacks) -> Agent: ...


class Observations:
    """The version 1 environment's observations, as any user's policy gets them."""

    env_version: int | None = 1

    def __init__(self, recipe: Recipe, sampled: VecEnv) -> None:
        """`sampled` is an environment of the recipe's fights, in which it plays a little."""
        observer = Observer.behind(sampled.observation_space)
        assert observer is not None
        self.recipe, self.observer, self.rules = recipe, observer, rulebook(recipe.rules)
        rng = np.random.default_rng(recipe.seed)
        sampled.seed(recipe.seed)
        seen: list[Any] = [sampled.reset()]
        for _ in range(SAMPLED_STEPS):
            masks = np.array(sampled.env_method("action_masks"))
            seen.append(sampled.step((masks * (1 + rng.random(masks.shape))).argmax(axis=1))[0])
        sample = log_scaled(np.concatenate(seen)).astype(float)
        spread = np.maximum(sample.std(axis=0), np.ptp(sample, axis=0) / WIDEST)
        self.varies = np.ptp(sample, axis=0) > 0
        self.mean = sample.mean(axis=0).astype(np.float32)
        self.deviation = np.where(self.varies, spread, 1).astype(np.float32)

    def of_states(self, states: Array) -> Array:
        return log_scaled(self.observer.observe(self.rules, states)[0])

    def of_step(self, env: VecEnv, observations: Array) -> Array:
        return log_scaled(observations)

    def model(self, stacks: Stacks, steps: int) -> ExportedPolicy:
        card = ExportedCard(
            observer=self.observer,
            activations=("ReLU",) * len(self.recipe.layers),
            masked=True,
            algorithm="MaskablePPO",
            steps=steps,
            logarithmic=True,
            safest_defences=self.recipe.routine > 0,
            training=self.recipe.card("policy", self.observer.version, steps),
        )
        return ExportedPolicy(card, stacks["main"], critic=stacks["critic"])

    def opponent(self, stacks: Stacks) -> Agent:
        return ExportedAgent("self", self.model(stacks, 0), explores=True)


class StoredInputs:
    """The frozen inputs of a policy that an earlier release saved, for going on with its run."""

    env_version: int | None = None

    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.rules = recipe, rulebook(recipe.rules)
        self.mean = np.zeros(version1.DECISION_WIDTH, np.float32)
        self.deviation = np.ones_like(self.mean)

    def of_states(self, states: Array) -> Array:
        return version1.encode_decisions(self.rules, states)

    def of_step(self, env: VecEnv, observations: Array) -> Array:
        return self.of_states(env.get_attr("states", 0)[0])

    def model(self, stacks: Stacks, steps: int) -> Model:
        return Model(self.recipe.card("policy", version1.VERSION, steps), stacks)

    def opponent(self, stacks: Stacks) -> Agent:
        return PolicyAgent("self", self.model(stacks, 0))


class Standardised(VecEnvWrapper):
    def __init__(self, env: VecEnv, inputs: Inputs) -> None:
        super().__init__(env, spaces.Box(-np.inf, np.inf, inputs.mean.shape, np.float32))
        self.inputs = inputs

    def reset(self) -> Array:
        return self._shown(self.venv.reset())

    def step_wait(self) -> VecEnvStepReturn:
        # No fight is ever truncated, so PPO never reads the terminal observations in `infos`.
        observations, rewards, ended, infos = self.venv.step_wait()
        return self._shown(observations), rewards, ended, infos

    def _shown(self, observations: Any) -> Array:
        features = self.inputs.of_step(self.venv, observations)
        shown: Array = (features - self.inputs.mean) / self.inputs.deviation
        return shown


def folded(layers: Layers, inputs: Inputs) -> Layers:
    """Layers that read standardised features, as layers that read the features themselves."""
    (weight, bias), *rest = layers
    weight = weight / inputs.deviation[:, None]
    return [(weight, bias - inputs.mean @ weight), *rest]


def unfolded(layers: Layers, inputs: Inputs) -> Layers:
    (weight, bias), *rest = layers
    return [(weight * inputs.deviation[:, None], bias + inputs.mean @ weight), *rest]

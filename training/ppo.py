"""MaskablePPO on the batched environment, against the scripted bots and its own past selves."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.vec_env import VecEnv
from torch import nn

from ..agents.adapters.exported import ExportedPolicy, load_model
from ..agents.networks.models import Model, forward
from ..agents.networks.value import ValueNetwork, mover_signs
from ..agents.search.expectimax import Evaluator
from ..env.errors import RandoriError
from ..env.gym.observers import Observer
from ..env.kernel.endings import last_round
from ..env.kernel.layout import Array
from ..env.kernel.tables import rulebook
from ..env.words import Message
from .advantages import Recorded, action_values, note_advantages
from .config import Recipe
from .curriculum import instructive, openings, under_way
from .league import League
from .networks import Optimiser, adopt, export, linears
from .policy_inputs import (
    Inputs,
    Observations,
    Stacks,
    Standardised,
    StoredInputs,
    folded,
    unfolded,
)
from .vec_env import FightVecEnv

# In place of a model's name: the policy's own critic is the judge.
OWN = "own"
# The fights in which the features' scales are measured.
SAMPLED_FIGHTS = 256


class LogBarrierPolicy(MaskableActorCriticPolicy):
    """Its bonus for varied play is the mean log-probability of the legal moves, not the entropy.

    The entropy lets a move that is mostly bad become so rare that it is never tried where it is
    good. This bonus grows without limit as a probability nears 0.
    """

    def evaluate_actions(
        self, obs: torch.Tensor, actions: torch.Tensor, action_masks: Any = None
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        legal = action_masks.bool()
        logits = self.action_net(self.mlp_extractor.forward_actor(obs))
        logs = logits.masked_fill(~legal, -1e8).log_softmax(dim=1)
        values = self.value_net(self.mlp_extractor.forward_critic(obs))
        return values, logs.gather(1, actions[:, None])[:, 0], (logs * legal).sum(1) / legal.sum(1)


def batched_env(recipe: Recipe, version: int | None = 1) -> FightVecEnv:
    """The public environment of a recipe's fights, some of which are under way when dealt."""
    sheets = None if recipe.scene else list(recipe.roster) or "random"
    env = FightVecEnv(
        recipe.fights,
        sheets,
        sheets,
        recipe.rules,
        scene=recipe.scene,
        shaping=recipe.shaping,
        discount=recipe.gamma,
        routine=recipe.routine,
        version=version,
    )
    env.set_dealer(under_way(openings(recipe), recipe.rules))
    return env


class PolicyLearner:
    def __init__(self, recipe: Recipe, env: VecEnv | None = None) -> None:
        self.recipe, self.rules, self.league = recipe, rulebook(recipe.rules), League(recipe)
        self.remaining = 1.0
        """The share of the learning rate and of the entropy bonus that is left."""
        self._judge = _judge_of(recipe)
        inputs = Observations(recipe, batched_env(recipe.but(fights=SAMPLED_FIGHTS, routine=0.0)))
        self._build(inputs, env)
        # A feature that training never varies must not sway the policy where it does vary.
        for first, *_ in self._layers().values():
            first.weight.detach()[:, ~inputs.varies] = 0

    def _build(self, inputs: Inputs, env: VecEnv | None = None) -> None:
        recipe, self.inputs = self.recipe, inputs
        fights = env or batched_env(recipe, inputs.env_version)
        self._recorded = Recorded(fights) if recipe.judge else None
        self.env = Standardised(self._recorded or fights, inputs)
        self.ppo = MaskablePPO(
            LogBarrierPolicy,
            self.env,
            learning_rate=lambda _: recipe.learning_rate * max(self.remaining, 0.01),
            n_steps=recipe.rollout,
            batch_size=recipe.batch,
            n_epochs=recipe.epochs,
            gamma=recipe.gamma,
            gae_lambda=recipe.gae_lambda,
            policy_kwargs={"net_arch": list(recipe.layers), "activation_fn": nn.ReLU},
            device="cpu",
        )
        # A result lies between -1 and 1, and most fights are near one end or the other.
        self.ppo.policy.value_net = nn.Sequential(self.ppo.policy.value_net, nn.Tanh())  # type: ignore[assignment]
        stacks = self._layers().values()
        hidden = [layer for layers in stacks for layer in layers[:-1]]
        self.ppo.policy.optimizer = Optimiser(hidden, [layers[-1] for layers in stacks])  # type: ignore[assignment]
        self.ppo.set_logger(Logger(None, []))
        observer = Observer.behind(fights.observation_space)
        assert observer is not None
        self.observer = observer
        if isinstance(fights, FightVecEnv):
            deal = under_way(openings(recipe), recipe.rules)
            fights.set_dealer(instructive(deal, _last_round(recipe), self._values))

    @property
    def steps(self) -> int:
        return self.ppo.num_timesteps

    def _layers(self) -> dict[str, list[nn.Linear]]:
        policy = self.ppo.policy
        return {
            "main": linears(policy.mlp_extractor.policy_net, policy.action_net),
            "critic": linears(policy.mlp_extractor.value_net, policy.value_net),
        }

    def stacks(self) -> Stacks:
        return {name: folded(export(each), self.inputs) for name, each in self._layers().items()}

    def model(self) -> Model | ExportedPolicy:
        return self.inputs.model(self.stacks(), self.steps)

    def adopt(self, model: Model | ExportedPolicy) -> None:
        if isinstance(model, ExportedPolicy):
            fitted = model.fitted(self.observer, 0.0)
            stacks = {"main": fitted.layers, "critic": fitted.critic}
        elif model.card.kind == "policy" and not self.recipe.scene:
            self._build(StoredInputs(self.recipe))
            stacks = model.stacks
        else:
            raise ValueError(model.card.kind)
        for name, layers in self._layers().items():
            adopt(layers, unfolded(stacks[name], self.inputs))

    def evaluator(self) -> Evaluator:
        """The judge, or else the critic as it is now."""
        critic = self.stacks()["critic"]

        def estimates(rules: Array, states: Array) -> Array:
            values = np.tanh(forward(critic, self.inputs.of_states(states))[:, 0])
            return np.column_stack([values * mover_signs(states), np.zeros(len(states))])

        return self._judge or estimates

    def _values(self, states: Array) -> Array:
        return self.evaluator()(self.rules, states)[:, 0]

    def learn(
        self, until: int, rng: np.random.Generator, report: Callable[[int], None]
    ) -> dict[str, float]:
        self.league.elders.append(self.stacks())
        self.env.seed(int(rng.integers(2**31)))
        self.ppo._last_obs = None  # so that the fights restart from that seed

        def ended() -> None:
            self._judge_rollout(rng)
            report(self.steps)

        callback = _EachRollout(lambda: self._prepare_rollout(rng), ended)
        self._prepare_rollout(rng)
        self.ppo.learn(until - self.steps, callback, log_interval=None, reset_num_timesteps=False)  # type: ignore[arg-type]
        logged = self.ppo.logger.name_to_value
        return {name: float(logged[f"train/{name}"]) for name in ("value_loss", "entropy_loss")}

    def _prepare_rollout(self, rng: np.random.Generator) -> None:
        recipe = self.recipe
        self.remaining = max(1 - self.steps / recipe.steps, 0.0)
        self.ppo.ent_coef = recipe.entropy * self.remaining
        rollouts = self.steps // (recipe.rollout * recipe.fights)
        if rollouts % recipe.snapshot_every == 0:
            self.league.admit(self.stacks())
        self.env.env_method("set_opponent_policy", self.league.opponents(self.inputs.opponent, rng))

    def _judge_rollout(self, rng: np.random.Generator) -> None:
        if self._recorded is None:
            return
        buffer, evaluator = self.ppo.rollout_buffer, self.evaluator()
        moves, actor = self.observer.moves(self.recipe.rules), export(self._layers()["main"])
        for step, states in enumerate(self._recorded.decisions):
            values = action_values(self.rules, states, evaluator, moves)
            logits = forward(actor, buffer.observations[step])
            note_advantages(buffer, step, values, logits, rng)
        self._recorded.decisions.clear()

    def state(self) -> dict[str, Any]:
        state = {
            "steps": self.steps,
            "policy": self.ppo.policy.state_dict(),
            "optimiser": self.ppo.policy.optimizer.state_dict(),
            **self.league.state(),
        }
        if isinstance(self.inputs, Observations):
            state["scales"] = torch.tensor(np.array([self.inputs.mean, self.inputs.deviation]))
        return state

    def restore(self, state: dict[str, Any]) -> None:
        if "scales" in state:
            self.inputs.mean, self.inputs.deviation = state["scales"].numpy()
        else:
            self._build(StoredInputs(self.recipe))
        self.ppo.num_timesteps = state["steps"]
        self.ppo.policy.load_state_dict(state["policy"])
        self.ppo.policy.optimizer.load_state_dict(state["optimiser"])
        self.league.restore(state)


def _last_round(recipe: Recipe) -> int:
    game = recipe.game
    return last_round(game.rulebook[0], game.opening[0]) if game else recipe.rules.round_limit


def _judge_of(recipe: Recipe) -> ValueNetwork | None:
    if recipe.judge is None or recipe.judge == OWN:
        return None
    model = load_model(recipe.judge)
    if isinstance(model, ExportedPolicy) or model.card.kind == "policy":
        raise RandoriError(Message("recipe.judge", name=recipe.judge))
    return ValueNetwork(model)


class _EachRollout(BaseCallback):
    def __init__(self, prepare: Callable[[], None], ended: Callable[[], None]) -> None:
        super().__init__()
        self.prepare, self.ended = prepare, ended

    def _on_rollout_start(self) -> None:
        if self.n_calls:  # the first is prepared before the fights are dealt
            self.prepare()

    def _on_rollout_end(self) -> None:
        self.ended()

    def _on_step(self) -> bool:
        return True
